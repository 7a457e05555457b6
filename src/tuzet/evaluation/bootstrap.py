"""Paired bootstrap resampling, with sacreBLEU's sample count, seed and p-value."""

from collections.abc import Sequence

import numpy as np

from tuzet.evaluation.metrics.base import Counts, Metric

SAMPLES, SEED = 1000, 12345


def resample(tables: Sequence[Counts]) -> list[Counts]:
    """For each table of line counts, its totals in each resample. All get the same resamples, which pairs them."""
    random, size, joined = np.random.default_rng(SEED), len(tables[0]), np.hstack(tables)
    totals = np.array([np.bincount(random.integers(size, size=size), minlength=size) @ joined for _ in range(SAMPLES)])
    return np.hsplit(totals, np.cumsum([table.shape[1] for table in tables[:-1]], dtype=int))


def scores(metric: Metric, totals: Counts) -> Counts:
    """The score of `metric` for each row of `totals`."""
    return np.array([metric.score(row) for row in totals])


def interval(samples: Counts) -> tuple[float, float]:
    """95%."""
    low, high = np.percentile(samples, [2.5, 97.5])
    return float(low), float(high)


def p_value(difference: float, resampled: Counts, lines: int) -> float:
    """The chance of so large a difference between two systems that are alike, from its resampled values.

    A handful of `lines` resample to themselves, so it is never below the chance that all favour one system.
    """
    sizes = np.abs(resampled)
    return max(float((np.sum(sizes - sizes.mean() >= abs(difference)) + 1) / (len(sizes) + 1)), 2.0 ** (1 - lines))
