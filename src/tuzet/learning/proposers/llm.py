"""A language model as a proposer of whole sentences."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tuzet.learning.acceptance import LINE_BREAK, faults
from tuzet.learning.briefs import Briefer
from tuzet.learning.explanation import Explanation
from tuzet.learning.gate.gate import Gate
from tuzet.learning.hidden import with_tags, without_tags
from tuzet.learning.limits import Limits
from tuzet.learning.proposers.base import Proposer
from tuzet.learning.revision import Revised, flag_in_line
from tuzet.learning.sentence import Sentence
from tuzet.learning.tokens import keys
from tuzet.llm import Answer, Brief, Client, Reply, read_answer
from tuzet.reasons import Reason
from tuzet.rules.glossary import Concept
from tuzet.text.composition import composed
from tuzet.text.results import MINOR, NONE, SERIOUS, Flag, Reading
from tuzet.text.segment import Segment

WORDING, PLAIN = "wording", "plain"
# The kinds of its candidates, each with what the model does in one.
KINDS = {
    SERIOUS: "names a serious error",
    MINOR: "names a minor error",
    WORDING: "follows your wording",
    PLAIN: "answers in plain text",
}
SURENESS = "sureness"
"""The feature of an answer in plain text that has its `Reply.sureness`."""
GROUNDED = 0.5
"""An answer that names no error needs the user's memory or glossary behind this share of its edits."""
FAMILIAR = 0.25
"""A memory that has this share of a draft's word pairs can tell whether a revision is more like the user's text."""
FEWER_NEW_PAIRS = {MINOR: 1, WORDING: 2}
"""By how many it then must be, for the kinds of answers that may be a matter of taste."""
MAX_REJECTED = 500
"""The characters of a rejected answer that are sent back."""

_FAILURES = {
    "cut-off": Flag("cut-off", "error", Reason("translator-cut-off")),
    "filtered": Flag("translator", "error", Reason("server-filtered")),
    "refused": Flag("translator", "error", Reason("server-refused")),
    "too-long": Flag("translator", "error", Reason("server-context")),
    "unavailable": Flag("translator", "error", Reason("server-unavailable")),
    "unsent": Flag("translator", "error", Reason("server-unavailable")),
}


class Outcome(NamedTuple):
    """What became of a sentence: its `brief`, the last `answer`, and the `faults` for which that may not be taken."""

    brief: Brief
    answer: Answer
    faults: Sequence[Flag] = ()
    sureness: float | None = None


class LlmProposer(Proposer):
    """Asks a model for each sentence, with all that is known of it, and checks the answer.

    Args:
        name: The model, as `Client.model` takes it.
        client: Asks it.
        limits: What the chain asks of an edit.
        glossary: The user's terms.
    """

    rewrites = True

    def __init__(self, name: str, client: Client, limits: Limits, glossary: Sequence[Concept] = ()) -> None:
        client.model(name)
        self._name, self._client, self._limits, self._brief = name, client, limits, Briefer(glossary)
        self._left: WeakKeyDictionary[Segment, list[Flag]] = WeakKeyDictionary()

    def propose_all(self, sentences: Sequence[Sentence], gate: Gate) -> list[list[Revised]]:
        offers: list[list[Revised]] = []
        for sentence, outcome in zip(sentences, self.outcomes(sentences), strict=True):
            if not (outcome.faults or sentence.line.edits) and sentence.text == sentence.line.text:
                sentence.line.reading = _reading(outcome.answer, sentence)
            if outcome.faults or outcome.answer.text == sentence.text:
                self._left.setdefault(sentence.line, []).extend(_why_left(sentence, outcome, gate))
                offers.append([])
            else:
                offers.append([_revised(sentence, outcome)])
        return offers

    def flags(self, line: Segment) -> Iterable[Flag]:
        """Why a line was left as it is, and any errors that the model found in it. They are given once."""
        return self._left.pop(line, [])

    def outcomes(self, sentences: Sequence[Sentence]) -> list[Outcome]:
        """Equal sentences are asked once. An answer that may not be taken is sent back once, with the reason."""
        first: dict[object, Sentence] = {}
        asked = [first.setdefault((each.text, each.source, each.line.context), each) for each in sentences]
        found: dict[Sentence, Outcome] = {}
        again = {}
        for sentence, brief, reply in self._replies((each, self._brief(each)) for each in first.values()):
            found[sentence] = outcome = self._outcome(sentence, brief, reply)
            if outcome.faults and reply.failure in (None, "cut-off"):
                # The prompt may have left the answer too little of the context.
                brief = brief.fitted(brief.size // 2) if reply.failure else brief
                why = "; ".join(dict.fromkeys(fault.message for fault in outcome.faults))
                said = with_tags(outcome.answer.text, sentence.text) or reply.text
                again[sentence] = replace(brief, rejected=(said[:MAX_REJECTED], why))
        for sentence, brief, reply in self._replies(again.items()):
            outcome, earlier = self._outcome(sentence, brief, reply), found[sentence]
            # A model that gives up has not found the draft right.
            found[sentence] = earlier if outcome.answer.text == sentence.text != "" else outcome
        return [found[sentence] for sentence in asked]

    def _replies(self, questions: Iterable[tuple[Sentence, Brief]]) -> Iterator[tuple[Sentence, Brief, Reply]]:
        """Briefs are made and answers checked while the server works on others."""
        asked: list[tuple[Sentence, Brief]] = []

        def briefs() -> Iterator[Brief]:
            for question in questions:
                asked.append(question)
                yield question[1]

        return ((*asked[place], reply) for place, reply in self._client.ask(self._name, briefs()))

    def _outcome(self, sentence: Sentence, brief: Brief, reply: Reply) -> Outcome:
        if reply.failure:
            return Outcome(brief, Answer(""), [_FAILURES[reply.failure]])
        answer = read_answer(reply.text, brief)
        answer = answer._replace(text=without_tags(answer.text, sentence.text))
        if answer.text == sentence.text != "":
            return Outcome(brief, answer)
        breaks = iter(LINE_BREAK.findall(sentence.text))
        text = LINE_BREAK.sub(lambda own: next(breaks, own[0]), composed(answer.text))
        text = self._limits.written(text, sentence)
        return Outcome(brief, answer._replace(text=text), list(faults(sentence, text, self._limits)), reply.sureness)


def _kind(answer: Answer) -> str:
    if answer.errors:
        return SERIOUS if any(error.serious for error in answer.errors) else MINOR
    return PLAIN if answer.errors is None else WORDING


def _reading(answer: Answer, sentence: Sentence) -> Reading:
    kind, errors = _kind(answer), answer.errors or ()
    verdict = {WORDING: NONE, PLAIN: NONE if answer.text == sentence.text else None}.get(kind, kind)
    wrong = tuple(error.words for error in errors if error.serious and error.words and error.kind != "omission")
    omitted = tuple(error.source for error in errors if error.source and error.kind == "omission")
    return Reading(answer.text, verdict, wrong, omitted)


def _revised(sentence: Sentence, outcome: Outcome) -> Revised:
    brief, answer, _, sureness = outcome
    explained, kind = Explanation(sentence, brief, answer), _kind(answer)
    proven = kind != WORDING or explained.grounded >= GROUNDED
    proven = proven and not (kind in FEWER_NEW_PAIRS and _is_taste(sentence, answer.text, FEWER_NEW_PAIRS[kind]))
    span, features = (0, len(sentence.text)), {SURENESS: sureness} if sureness and kind == PLAIN else {}
    return Revised(*span, answer.text, features, kind, proven=proven, edits=explained.edits, errors=explained.errors)


def _is_taste(sentence: Sentence, revision: str, margin: int) -> bool:
    """Whether the draft reads like the user's own text, and its `revision` is not closer to that by the `margin`."""
    draft, revised = (sentence.index.new_pairs(keys(text)) for text in (sentence.text, revision))
    return draft - revised < margin and draft < (1 - FAMILIAR) * (len(sentence.keys) - 1)


def _why_left(sentence: Sentence, outcome: Outcome, gate: Gate) -> Iterator[Flag]:
    """The first fault of an answer, and the errors that it names. Those are warnings unless it could have edited."""
    brief, answer, found, _ = outcome
    for fault in found[:1]:
        is_servers = fault.kind == "translator"
        yield Flag("model", "warning", fault.reason if is_servers else Reason("llm-rejected", why=fault.reason))
    is_trusted = not found and gate.threshold(SERIOUS) < math.inf
    for flag in Explanation(sentence, brief, answer._replace(text=sentence.text)).errors:
        yield flag_in_line(flag if is_trusted else replace(flag, severity="warning"), sentence)
