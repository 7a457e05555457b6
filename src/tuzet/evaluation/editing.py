"""What post-editing did: how many of its edits helped, how much work they saved, and what they spoiled."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import Any

from rapidfuzz.distance import Levenshtein

from tuzet.evaluation.metrics.base import References
from tuzet.evaluation.metrics.unigram import words
from tuzet.evaluation.metrics.wer import word_distance
from tuzet.text.composition import composed
from tuzet.text.edits import Edit, apply_edits


def distance(text: str, references: Sequence[str]) -> tuple[int, int]:
    """Word edits, and then character edits, to the closest reference."""
    text = composed(text)
    return min((word_distance(text, reference), Levenshtein.distance(text, reference)) for reference in references)


def harm(mt: Sequence[str], edited: Sequence[str], references: References) -> dict[str, int]:
    """What the MT had right and `edited` does not. A corpus score hides this, since gains elsewhere make up for it.

    A word or a line is right if any reference has it. A word counts as often as one reference has it.
    """
    removed = right = spoiled = 0
    for before, after, *wanted in zip(mt, edited, *references, strict=True):
        right_lines = {line.strip() for line in wanted}
        if before.strip() in right_lines:
            right += 1
            spoiled += after.strip() not in right_lines
        if before != after:
            right_words = reduce(or_, (Counter(words(line)) for line in wanted))
            removed += ((Counter(words(before)) & right_words) - Counter(words(after))).total()
    return {"right_words_removed": removed, "right_lines": right, "right_lines_spoiled": spoiled}


def edit_measures(mt: Sequence[str], edits: Sequence[Sequence[Edit]], references: References) -> dict[str, Any]:
    """Each edit is judged alone: it helped if it brings its line closer to a reference."""
    overall: Counter[str] = Counter()
    groups: dict[str, dict[str, Counter[str]]] = {"by_stage": defaultdict(Counter), "by_rule": defaultdict(Counter)}
    needed = left = 0
    for text, made, *wanted in zip(mt, edits, *references, strict=True):
        before = distance(text, wanted)
        needed += before[0]
        left += distance(apply_edits(text, made), wanted)[0] if made else before[0]
        for edit in made:
            after = distance(apply_edits(text, [edit]), wanted)
            counts = {
                "made": 1,
                "helped": after < before,
                "harmed": after > before,
                "mended": max(before[0] - after[0], 0),
            }
            overall.update(counts)
            for group, names in (("by_stage", edit.stage), ("by_rule", edit.rule)):
                for name in filter(None, names.split("+")):
                    groups[group][name].update(counts)
    return {
        **_rates(overall, needed),
        "word_edits_before": needed,
        "word_edits_saved": needed - left,
        **{group: {name: _rates(counts, needed) for name, counts in found.items()} for group, found in groups.items()},
    }


def _rates(counts: Counter[str], needed: int) -> dict[str, float]:
    return {
        **{key: int(counts[key]) for key in ("made", "helped", "harmed")},
        "precision": 100 * counts["helped"] / max(counts["made"], 1),
        "recall": min(100 * counts["mended"] / max(needed, 1), 100.0),
    }
