"""Word error rate: words between white space, case and punctuation kept, against the closest reference."""

from collections.abc import Sequence

from rapidfuzz.distance import Levenshtein

from tuzet.evaluation.metrics.base import Counts, Metric


def word_distance(text: str, other: str) -> int:
    """The edit distance in words between `text` and `other`."""
    return Levenshtein.distance(text.split(), other.split())


class Wer(Metric):
    """Word error rate, against the closest reference."""

    name, title = "wer", "WER"
    lower_is_better = True

    def count_line(self, hypothesis: str, references: Sequence[str]) -> Sequence[float]:
        return min((word_distance(hypothesis, reference), len(reference.split())) for reference in references)

    def score(self, totals: Counts) -> float:
        return float(100 * totals[0] / max(totals[1], 1))

    def signature(self, references: int) -> str:
        return f"nrefs:{references}|case:mixed|tok:space"
