"""Metrics over single words: precision, recall, F, ATEC, Jaccard and cosine. Case and punctuation are ignored."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence

from tuzet.evaluation.metrics.base import Counts, Metric
from tuzet.text.words import WORD


def words(text: str) -> list[str]:
    """The words of `text`, in lower case."""
    return WORD.findall(text.lower())


def f_score(matched: float, written: float, wanted: float) -> float:
    """The F-score of `matched` words among those `written` and those `wanted`."""
    return 2 * matched / (written + wanted) if written + wanted else 1.0


class UnigramMetric(Metric):
    """A metric over lower-case words."""

    def signature(self, references: int) -> str:
        return f"nrefs:{references}|case:lc|tok:words"


class UnigramF(UnigramMetric):
    """Matches are summed over the corpus, each line against the reference that gives it the best F."""

    name, title = "f", "Unigram F"

    def matched(self, hypothesis: Sequence[str], reference: Sequence[str]) -> float:
        return (Counter(hypothesis) & Counter(reference)).total()

    def count_line(self, hypothesis: str, references: Sequence[str]) -> Sequence[float]:
        written = words(hypothesis)
        counts = ((self.matched(written, wanted), len(written), len(wanted)) for wanted in map(words, references))
        return max(counts, key=lambda count: f_score(*count))

    def score(self, totals: Counts) -> float:
        return float(100 * f_score(*totals))


class Precision(UnigramF):
    """The share of the hypothesis's words that match."""

    name, title = "precision", "Unigram precision"

    def score(self, totals: Counts) -> float:
        return float(100 * totals[0] / max(totals[1], 1))


class Recall(UnigramF):
    """The share of the reference's words that match."""

    name, title = "recall", "Unigram recall"

    def score(self, totals: Counts) -> float:
        return float(100 * totals[0] / max(totals[2], 1))


class _LineMean(UnigramMetric):
    """The mean over the lines, each against its best reference."""

    def similarity(self, hypothesis: Sequence[str], reference: Sequence[str]) -> float:
        raise NotImplementedError

    def count_line(self, hypothesis: str, references: Sequence[str]) -> Sequence[float]:
        written = words(hypothesis)
        pairs = ((written, wanted) for wanted in map(words, references))
        return max(self.similarity(*pair) if all(pair) else float(not any(pair)) for pair in pairs), 1

    def score(self, totals: Counts) -> float:
        return float(100 * totals[0] / totals[1])


class Atec(_LineMean):
    """F × max(0, 1 − 4·PosDiff), where PosDiff is the mean difference in relative position of the matched words."""

    name, title = "atec", "ATEC"

    def similarity(self, hypothesis: Sequence[str], reference: Sequence[str]) -> float:
        wanted = _positions(reference)
        gaps = [gap for word, places in _positions(hypothesis).items() for gap in _gaps(places, wanted.get(word, []))]
        if not gaps:
            return 0.0
        return f_score(len(gaps), len(hypothesis), len(reference)) * max(0.0, 1 - 4 * sum(gaps) / len(gaps))


def _positions(line: Sequence[str]) -> dict[str, list[float]]:
    positions = defaultdict(list)
    for number, word in enumerate(line, 1):
        positions[word].append(number / len(line))
    return positions


def _gaps(places: list[float], others: list[float]) -> list[float]:
    """The copies of a word are paired in order; where one side has more, with the run of them that lies nearest."""
    fewer, more = sorted([places, others], key=len)
    runs = (
        [abs(a - b) for a, b in zip(fewer, more[skip:], strict=False)] for skip in range(len(more) - len(fewer) + 1)
    )
    return min(runs, key=sum)


class Jaccard(_LineMean):
    """The mean over lines of the overlap of their sets of words."""

    name, title = "jaccard", "Jaccard"

    def similarity(self, hypothesis: Sequence[str], reference: Sequence[str]) -> float:
        return len({*hypothesis} & {*reference}) / len({*hypothesis, *reference})


class Cosine(_LineMean):
    """The mean over lines of the cosine of their word counts."""

    name, title = "cosine", "Cosine"

    def similarity(self, hypothesis: Sequence[str], reference: Sequence[str]) -> float:
        written, wanted = Counter(hypothesis), Counter(reference)
        product = sum(count * wanted[word] for word, count in written.items())
        return min(product / (math.hypot(*written.values()) * math.hypot(*wanted.values())), 1.0)
