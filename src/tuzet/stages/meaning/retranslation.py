"""Sending the worst lines to a stronger system, and keeping an answer only if it is better."""

import logging
import math
from collections.abc import Callable, Sequence

from tuzet.languages.identification import language_of_source
from tuzet.reasons import Reason
from tuzet.stages.base import Setup, Step
from tuzet.stages.checks import checks
from tuzet.stages.meaning.ranking import flag_points
from tuzet.stages.meaning.step import Meaning
from tuzet.text.edits import Edit
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

log = logging.getLogger(__name__)

DEFAULT_SHARE = 0.3

Retranslate = Callable[[Sequence[tuple[str, str | None, Sequence[Flag]]]], Sequence[str | None]]
"""Given sources, each with its language and the flags on its first translation: a translation of each, or None."""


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
        open_lines = [segment for segment in segments if all(span.kind != "locked" for span in segment.protected)]
        before = self._judge(open_lines)
        sent = sorted(before, key=lambda segment: _standing(*before[segment]))
        del sent[math.ceil(round(self._share * len(sent), 6)) :]
        answers = self._retranslate([(line.source or "", language_of_source(line), before[line][1]) for line in sent])
        candidates = {
            segment: self._read(answer.strip(), segment.source)
            for segment, answer in zip(sent, answers, strict=True)
            if answer and _may_replace(segment, answer.strip())
        }
        after = self._judge(list(candidates.values()))
        edits = {}
        for segment, candidate in candidates.items():
            if candidate in after and _is_better(candidate, after[candidate], before[segment]):
                reason = Reason("retranslated", before=round(before[segment][0]), after=round(after[candidate][0]))
                start = len(segment.text) - len(segment.text.lstrip()) if segment.text.strip() else 0
                edits[segment] = [segment.edit(start, start + len(segment.text.strip()), candidate.text, reason)]
        if sent:
            log.info("%d of %d translated again, and %d answers kept", len(sent), len(before), len(edits))
        return [edits.get(segment, []) for segment in segments]

    def _judge(self, segments: Sequence[Segment]) -> dict[Segment, tuple[float, list[Flag]]]:
        """The score and all the flags of each segment that has a score."""
        found = [check.check(segments) for check in self._checks]
        return {
            segment: (judgement.score, [*judgement.flags, *(flag for flags in others for flag in flags)])
            for segment, judgement, *others in zip(segments, self._meaning.judge(segments), *found, strict=True)
            if judgement.score is not None
        }


def _standing(score: float, flags: Sequence[Flag]) -> float:
    return score - flag_points(flags)


def _may_replace(segment: Segment, answer: str) -> bool:
    kept = all(segment.text[start:end] in answer for start, end, kind in segment.protected if kind == "user")
    return kept and len(answer.splitlines()) == 1 and answer != segment.text.strip()


def _is_better(candidate: Segment, new: tuple[float, list[Flag]], old: tuple[float, list[Flag]]) -> bool:
    passes = not candidate.foreign and all(flag.severity != "error" for flag in new[1])
    return passes and _standing(*new) > _standing(*old)
