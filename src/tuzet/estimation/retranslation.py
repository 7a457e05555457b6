"""Sending the worst lines to a stronger system, and keeping an answer only if it is better."""

import logging
import math
from collections.abc import Callable, Sequence
from itertools import chain
from typing import NamedTuple

from tuzet.checks import checks
from tuzet.estimation.ranking import flag_points
from tuzet.estimation.step import Meaning
from tuzet.languages.identification import language_of_source
from tuzet.reasons import Reason
from tuzet.rules.base import Setup, Step
from tuzet.text.edits import Edit
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

log = logging.getLogger(__name__)

DEFAULT_SHARE = 0.3
FREER = 10.0
"""The score underrates a free style, so an answer that leaves out less may score up to so many points lower."""

Retranslate = Callable[[Sequence[tuple[str, str | None, Sequence[Flag]]]], Sequence[str | None]]
"""Given sources, each with its language and the flags on its first translation: a translation of each, or None."""


class _Verdict(NamedTuple):
    """What the estimator and all the checks make of a line."""

    score: float
    flags: list[Flag]
    left_out: float

    @property
    def standing(self) -> float:
        return self.score - flag_points(self.flags)


class Retranslation(Step):
    """It comes before the rules, so that an answer is post-edited like any other line.

    Args:
        meaning: The judge.
        retranslate: The stronger system.
        share: How much of each batch is sent to it, from 0 to 1.
        lang: The language of the translations.
        setup: For the checks, if that language has a pack.
        read: Makes a segment of a text and its source.
    """

    stage = rule = "retranslation"
    builtin, whole_line = False, True

    def __init__(
        self,
        meaning: Meaning,
        retranslate: Retranslate,
        share: float,
        lang: str,
        setup: Setup | None,
        read: Callable[[str, str | None], Segment],
    ) -> None:
        self._meaning, self._retranslate, self._share, self._read = meaning, retranslate, share, read
        self._checks = checks(lang, setup, document=False)

    def propose(self, segments: Sequence[Segment]) -> list[list[Edit]]:
        # A sentence that the user has corrected stays.
        open_lines = [segment for segment in segments if not segment.is_confirmed()]
        before = self._judge(open_lines)
        sent = sorted(before, key=lambda segment: before[segment].standing)
        del sent[math.ceil(round(self._share * len(sent), 6)) :]
        asked = [(line.source or "", language_of_source(line), before[line].flags) for line in sent]
        answers = self._retranslate(asked)
        candidates = {
            segment: self._read(answer.strip(), segment.source)
            for segment, answer in zip(sent, answers, strict=True)
            if answer and _may_replace(segment, answer.strip())
        }
        after = self._judge(list(candidates.values()))
        edits = {}
        for segment, candidate in candidates.items():
            if candidate in after and (reason := _why_better(candidate, after[candidate], before[segment])):
                start = len(segment.text) - len(segment.text.lstrip()) if segment.text.strip() else 0
                edits[segment] = [segment.edit(start, start + len(segment.text.strip()), candidate.text, reason)]
        if sent:
            log.info("%d of %d translated again, and %d answers kept", len(sent), len(before), len(edits))
        return [edits.get(segment, []) for segment in segments]

    def _judge(self, segments: Sequence[Segment]) -> dict[Segment, _Verdict]:
        """For each segment that has a score."""
        found = [check.check(segments) for check in self._checks]
        return {
            segment: _Verdict(judgement.score, list(chain(judgement.flags, *others)), judgement.left_out)
            for segment, judgement, *others in zip(segments, self._meaning.judge(segments), *found, strict=True)
            if judgement.score is not None
        }


def _may_replace(segment: Segment, answer: str) -> bool:
    kept = all(segment.text[start:end] in answer for start, end, kind in segment.protected if kind == "user")
    return kept and len(answer.splitlines()) == 1 and answer != segment.text.strip()


def _why_better(candidate: Segment, new: _Verdict, old: _Verdict) -> Reason | None:
    """None if the answer is not better, or fails a check."""
    if candidate.foreign or any(flag.severity == "error" for flag in new.flags):
        return None
    if new.standing > old.standing:
        return Reason("retranslated", before=round(old.score), after=round(new.score))
    if not new.flags and new.left_out < old.left_out and new.standing > old.standing - FREER:
        return Reason("retranslated-fuller")
    return None
