"""Which segments most need a person, with the estimator or without it."""

import heapq
import math
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from tuzet.checks.length import compare_lengths
from tuzet.languages.identification.general import source_language
from tuzet.text.protected import find_protected, mask
from tuzet.text.results import Flag, Result

T = TypeVar("T")

MEANING_FLAGS = frozenset({"omission", "mistranslation", "addition"})
"""The score has already counted these."""
REVISION = "revision"
"""The kind of what a language model finds wrong."""
# The chance that a flag of another check shows a serious error which the estimator has missed.
CHANCES = {"error": 0.7, "warning": 0.0}
REVISED_CHANCES, UNTRANSLATED_CHANCE = {"error": 0.9, "warning": 0.25}, 0.99
# Without a score, the flags count in points.
ERROR, WARNING = 25.0, 4.0
MOST_WARNINGS = 4
# The reasons which say that a line has no translation at all, however well it agrees with its source.
NO_TRANSLATION, UNTRANSLATED = ("text-is-source", "model-refusal"), 75.0
# A language model has read the line, so what it finds outweighs the line's length.
REVISED = {"error": 100.0, "warning": 35.0}
# Without a score: each deviation of length below or above the usual, and each doubling of the source's length.
SHORT, LONG, DOUBLING = 8.0, 3.0, 6.0


def with_checks(score: float | None, flags: Sequence[Flag]) -> float | None:
    """The estimator's `score` of a line, lowered by the worst of the `flags` that the other checks raise."""
    if score is None:
        return None
    return round(score * (1 - max(map(_chance, flags), default=0)), 1)


def _chance(flag: Flag) -> float:
    if flag.reason.name in NO_TRANSLATION:
        return UNTRANSLATED_CHANCE
    return (REVISED_CHANCES if flag.kind == REVISION else CHANCES)[flag.severity]


def need_of_review(result: Result, source: str | None, lang: str, source_lang: str | None = None) -> float:
    """How much a result needs a person; more is worse. It only orders results, and has no scale.

    Args:
        result: With a `score` or without. Its length stands in for a missing one.
        source: Its source, if it has one.
        lang: The language of the translation.
        source_lang: That of the source, detected by default.
    """
    if result.score is not None:
        # The score has counted the flags, which only break ties.
        return 100 - result.score + flag_points(result.flags) / 10_000
    if not source or not source.strip():
        return flag_points(result.flags)
    masked = (mask(text, find_protected(text)) for text in (source, result.text))
    lengths = compare_lengths(next(masked), next(masked), source_lang or source_language(source), lang)
    odd_length = max(-SHORT * lengths.deviations, LONG * lengths.deviations)
    return odd_length + DOUBLING * math.log2(lengths.source) + flag_points(result.flags)


def flag_points(flags: Sequence[Flag]) -> float:
    """What the flags of the other checks add to the need of review of a line without a score."""
    severities = [flag.severity for flag in flags if flag.kind not in MEANING_FLAGS]
    points = ERROR * severities.count("error") + WARNING * min(severities.count("warning"), MOST_WARNINGS)
    points += max((REVISED[flag.severity] for flag in flags if flag.kind == REVISION), default=0)
    return points + UNTRANSLATED * any(flag.reason.name in NO_TRANSLATION for flag in flags)


def worst(items: Iterable[T], count: int, need: Callable[[T], float]) -> list[T]:
    """The `count` items with the greatest `need`, worst first. Only so many are held at a time."""
    return heapq.nlargest(count, items, key=need)
