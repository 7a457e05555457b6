"""A translator's second try as a proposer. It has not read the draft, so the estimator says which is better."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from tuzet.estimation.ranking import with_checks
from tuzet.estimation.step import Meaning
from tuzet.languages.identification import language_of_source
from tuzet.learning.gate.gate import Gate
from tuzet.learning.gate.kinds import SENTENCE
from tuzet.learning.limits import Limits
from tuzet.learning.proposers.base import Proposer
from tuzet.learning.revision import Revised
from tuzet.learning.sentence import Sentence
from tuzet.reasons import Reason
from tuzet.text.edits import Edit
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.translation import Translator

FREER = 10.0
"""The score underrates a free style, so an answer that leaves out less may score up to so many points lower."""


class Verdict(NamedTuple):
    """What the estimator and all the checks make of a line."""

    score: float
    flags: list[Flag]
    left_out: float

    @property
    def standing(self) -> float:
        return with_checks(self.score, self.flags) or 0.0


class Retranslation(Proposer):
    """Offers a new translation where it is better than the draft.

    Args:
        load: Gives the translator from a language.
        meaning: The judge.
        limits: Has the checks.
    """

    stage = rule = "retranslation"
    rewrites = True

    def __init__(self, load: Callable[[str], Translator], meaning: Meaning, limits: Limits) -> None:
        self._translator, self._meaning, self._limits = cache(load), meaning, limits

    def propose_all(self, sentences: Sequence[Sentence], gate: Gate) -> list[list[Revised]]:
        answers = {each: self._limits.read(text, each.source) for each, text in self._answers(sentences)}
        verdicts = self._judge([*(each.segment for each in answers), *answers.values()])
        found: dict[Sentence, list[Revised]] = {each: [] for each in sentences}
        for each, answer in answers.items():
            new, old = verdicts.get(answer), verdicts.get(each.segment)
            if new and old and not answer.foreign and (reason := why_better(new, old)):
                edit = Edit(0, len(each.text), each.text, answer.text, reasons=(reason,))
                found[each].append(Revised(edit.start, edit.end, edit.after, kind=SENTENCE, edits=[edit]))
        return list(found.values())

    def _answers(self, sentences: Sequence[Sentence]) -> Iterator[tuple[Sentence, str]]:
        by_language = defaultdict(list)
        for each in sentences:
            if each.source and (language := language_of_source(each.segment)) not in (None, each.index.lang):
                by_language[language].append(each)
        for language, own in by_language.items():
            for each, text in zip(own, self._translator(language).translate([one.source for one in own]), strict=True):
                kept = (each.text[start:end] for start, end, kind in each.segment.protected if kind == "user")
                if text and len(text.splitlines()) == 1 and all(part in text for part in kept):
                    yield each, text.strip()

    def _judge(self, segments: Sequence[Segment]) -> dict[Segment, Verdict]:
        """For each segment that has a score."""
        return {
            segment: Verdict(judgement.score, [*judgement.flags, *self._limits.doubts(segment)], judgement.left_out)
            for segment, judgement in zip(segments, self._meaning.judge(segments), strict=True)
            if judgement.score is not None
        }


def why_better(new: Verdict, old: Verdict) -> Reason | None:
    """None if the `new` translation is not better than the `old`, or fails a check."""
    if any(flag.severity == "error" for flag in new.flags):
        return None
    if new.standing > old.standing:
        return Reason("retranslated", before=round(old.score), after=round(new.score))
    if not new.flags and new.left_out < old.left_out and new.standing > old.standing - FREER:
        return Reason("retranslated-fuller")
    return None
