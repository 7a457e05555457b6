"""Counts and distributions of a corpus."""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random

from tuzet.data.pairs import COLUMNS, Record
from tuzet.evaluation.metrics import get_metric
from tuzet.evaluation.tables import Table

WORDS = (0, 5, 10, 20, 30, 50, 100)
TER = (0, 10, 20, 30, 50, 70, 100)
TER_SAMPLE = 2000
"""TER is slow, so it is measured on a seeded sample."""
MAX_TER_WORDS = 200
BAR = 30


def stats(rows: Iterable[Record]) -> Iterator[Table]:
    """The tables that `tuzet data stats` prints for `rows`."""
    lengths: dict[str, Counter[int]] = {column: Counter() for column in COLUMNS}
    sample: list[tuple[str, str]] = []
    random, total, unchanged, scorable = Random(1), 0, 0, 0
    for row in rows:
        total += 1
        counts = {column: len(row[column].split()) for column in COLUMNS if column in row}
        for column, count in counts.items():
            lengths[column][count] += 1
        unchanged += row.get("mt") == row["pe"]
        if "mt" in row and 0 < counts["pe"] <= MAX_TER_WORDS and counts["mt"] <= MAX_TER_WORDS:
            place = scorable if scorable < TER_SAMPLE else random.randrange(scorable + 1)
            scorable += 1
            if place < TER_SAMPLE:
                sample[place : place + 1] = [(row["mt"], row["pe"])]
    lengths = {column: counts for column, counts in lengths.items() if counts}
    summary = [
        [column, f"{counts.total() - counts[0]:,}", f"{sum(n * k for n, k in counts.items()):,}", f"{max(counts):,}"]
        for column, counts in lengths.items()
    ]
    yield Table(f"{total:,} rows, {unchanged:,} left unchanged", [["Column", "Segments", "Words", "Longest"], *summary])
    for column, counts_of_length in lengths.items():
        yield _histogram(f"Length of {column}", "Words", counts_of_length, WORDS)
    if sample:
        ter = get_metric("ter")
        counted = ter.count([mt for mt, _ in sample], [[pe for _, pe in sample]])
        title = f"TER of mt against pe: {ter.score(counted.sum(0)):.2f}, on {len(sample):,} rows"
        yield _histogram(title, "TER", Counter(math.ceil(ter.score(line)) for line in counted), TER)


def _histogram(title: str, unit: str, counts: Counter[int], tops: Sequence[int]) -> Table:
    bins: Counter[int] = Counter()
    for value, count in counts.items():
        bins[bisect_left(tops, value)] += count
    labels = ["0", *(f"{low + 1}–{high}" for low, high in pairwise(tops)), f"over {tops[-1]}"]
    rows = [[label, f"{bins[n]:,}", "█" * round(BAR * bins[n] / max(bins.values()))] for n, label in enumerate(labels)]
    return Table(title, [[unit, "Rows", ""], *rows])
