"""The step of the chain in which a stronger system revises whole segments: a language model, or a translator."""

import logging
import math
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Self

from tuzet.estimation.ranking import REVISION, need_of_review, with_checks
from tuzet.estimation.step import Meaning
from tuzet.learning.decision import Decider
from tuzet.learning.gate.gate import Gate
from tuzet.learning.limits import Limits
from tuzet.learning.opened import OpenMemory
from tuzet.learning.proposers.base import Candidate, Proposer, expected_gains, propose
from tuzet.learning.sentence import MAX_CHARACTERS, Sentence, split_line
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Step
from tuzet.text.edits import Edit
from tuzet.text.results import Flag, Result
from tuzet.text.segment import Segment
from tuzet.text.words import LETTER

if TYPE_CHECKING:
    import numpy as np

log = logging.getLogger(__name__)

MAX_SEGMENT = 4 * MAX_CHARACTERS
"""A longer one is not sent."""


@dataclass(eq=False)
class Revised(Candidate):
    """Another version of a whole sentence, which its proposer has checked.

    Attributes:
        edits: What turns the sentence into it, as one group, each with its reason.
        errors: Those that it mends, as flags on the sentence.
    """

    whole: bool = True
    edits: list[Edit] = field(default_factory=list)
    errors: list[Flag] = field(default_factory=list)


class WholeDecider(Decider):
    """A `Revised` sentence is taken or left by the gate alone."""

    def chosen(self, gains: "np.ndarray", threshold: Callable[[str], float]) -> list[Candidate]:
        scored = zip(self.proposed.candidates, gains, strict=True)
        return [each for each, gain in scored if each.proven and gain >= threshold(each.kind)][:1]


class Revision(Step):
    """Sends the segments that most need it to a `proposer` of `Revised` sentences. The rules then tidy its text.

    Args:
        name: The stage and the rule of the step.
        proposer: Its `flags` say why it left a line.
        gate: Which of its versions are made. The others are suggested.
        memory: What the proposer can look up.
        limits: What the rest of the chain asks of an edit.
        share: How much of each batch is sent, from 0 to 1.
        meaning: Ranks the segments, and adds to what is flagged in them.
        document: Each batch is one text, so a segment's neighbours go with it.
    """

    builtin, whole_line = False, True

    def __init__(
        self,
        name: str,
        proposer: Proposer,
        gate: Gate,
        memory: OpenMemory,
        limits: Limits,
        share: float = 1.0,
        meaning: Meaning | None = None,
        document: bool = False,
    ) -> None:
        self.stage = self.rule = name
        self.proposer, self._gate, self._memory, self._limits = proposer, gate, memory, limits
        self._share, self._meaning, self._document = share, meaning, document
        self._is_advising = False

    @property
    def sends_all(self) -> bool:
        return self._share == 1

    def advising(self) -> Self:
        """The step for a text that must stay as it is. It gives the errors that were found, with their corrections."""
        step = copy(self)
        step._is_advising = True
        return step

    def propose(self, segments: Sequence[Segment]) -> list[list[Proposal]]:
        found: dict[Segment, list[Proposal]] = {segment: [] for segment in segments}
        sentences = self.sentences(segments)
        for sentence in sentences:
            if max(len(sentence.text), len(sentence.source)) > MAX_SEGMENT:
                found[sentence.line].append(Flag(self.rule, "warning", Reason("segment-too-long", limit=MAX_SEGMENT)))
        sentences = self._neediest([each for each in sentences if not found[each.line]])
        proposed = propose(sentences, [self.proposer], self._gate)
        for each, gains in zip(proposed, expected_gains(proposed, self._gate), strict=True):
            is_taken = bool(WholeDecider(each, self._limits).chosen(gains, self._gate.threshold))
            for candidate in each.candidates:
                assert isinstance(candidate, Revised)
                proposals = self._proposals(candidate, is_taken)
                found[each.sentence.line] += [_in_line(proposal, each.sentence) for proposal in proposals]
        return [[*own, *self.proposer.flags(segment)] for segment, own in found.items()]

    def sentences(self, segments: Sequence[Segment]) -> list[Sentence]:
        """What of `segments` is open to revision, each with what the checks doubt in it and with its neighbours."""
        texts = ["", *(each.source or each.text for each in segments if each.text.strip() or each.source), ""]
        found, place = [], 0
        for segment in segments:
            place += bool(segment.text.strip() or segment.source)
            for sentence in self._open(segment):
                if self._document:
                    sentence.neighbours = texts[place - 1].strip(), texts[place + 1].strip()
                sentence.doubts = self._limits.doubts(sentence.segment) if sentence.text else []
                found.append(sentence)
        return found

    def _open(self, segment: Segment) -> list[Sentence]:
        """A line goes whole, unless it is very long or the user has confirmed a part of it."""
        has_words = LETTER.search(segment.masked if segment.text.strip() else segment.source or "")
        if not has_words or (segment.foreign and not segment.source):
            return []
        whole = Sentence(segment, self._memory.index)
        if not segment.is_confirmed() and len(segment.text) <= MAX_CHARACTERS:
            return [whole]
        parts = list(split_line(segment, self._memory.index))
        # A sentence that lacks its own source would have the whole line's translated in its place.
        if not parts or (whole.source and len({each.source for each in parts} - {""}) < len(parts)):
            parts = [whole]
        return [each for each in parts if not segment.is_confirmed((each.start, each.start + len(each.text)))]

    def _neediest(self, sentences: Sequence[Sentence]) -> list[Sentence]:
        """The `share` of `sentences` that is sent, in their order."""
        judgements = self._meaning.judge([each.segment for each in sentences]) if self._meaning else []
        scores = {sentence: each.score for sentence, each in zip(sentences, judgements, strict=False)}
        for sentence, judgement in zip(sentences, judgements, strict=False):
            sentence.doubts = [*sentence.doubts, *judgement.flags]
        if self.sends_all:
            return list(sentences)

        def need(each: Sentence) -> float:
            result = Result(
                each.text, each.text, flags=list(each.doubts), score=with_checks(scores.get(each), each.doubts)
            )
            return need_of_review(result, each.source, each.index.lang, each.line.source_lang)

        sent = set(sorted(sentences, key=need, reverse=True)[: math.ceil(round(self._share * len(sentences), 6))])
        log.info("the %d of %d segments most in need are sent", len(sent), len(sentences))
        return [each for each in sentences if each in sent]

    def _proposals(self, candidate: Revised, is_taken: bool) -> Iterator[Proposal]:
        if is_taken and not self._is_advising:
            yield from candidate.edits
            return
        errors = candidate.errors if self._is_advising else []
        # A model that may not edit here may not fail a check either.
        yield from errors if is_taken else (replace(flag, severity="warning") for flag in errors)
        if not (len(errors) == len(candidate.edits) == 1 and errors[0].suggestions):
            why = tuple(dict.fromkeys(reason for edit in candidate.edits for reason in edit.reasons))
            reason = Reason("memory-may-be-sentence", why=why)
            yield Flag(REVISION, "warning", reason, 0, candidate.end, (candidate.after,), whole=True)


def _in_line(proposal: Proposal, sentence: Sentence) -> Proposal:
    return proposal.moved(sentence.start) if isinstance(proposal, Edit) else flag_in_line(proposal, sentence)


def flag_in_line(flag: Flag, sentence: Sentence) -> Flag:
    """A sentence's `flag` with the offsets of its line and of that line's source."""
    return flag.moved(sentence.start, max((sentence.line.source or "").find(sentence.source), 0))
