"""Paired bootstrap resampling, with sacreBLEU's sample count, seed and p-value."""

import numpy as np

from tuzet.evaluation.metrics.base import Counts, Metric

SAMPLES, SEED = 1000, 12345


def resampled_scores(metric: Metric, counts: Counts) -> Counts:
    """The score of each resample. Systems with as many lines get the same resamples, which pairs them."""
    random, size = np.random.default_rng(SEED), len(counts)
    draws = (np.bincount(random.integers(size, size=size), minlength=size) for _ in range(SAMPLES))
    return np.array([metric.score(times @ counts) for times in draws])


def interval(samples: Counts) -> tuple[float, float]:
    """95%."""
    low, high = np.percentile(samples, [2.5, 97.5])
    return float(low), float(high)


def p_value(difference: float, resampled: Counts) -> float:
    """The chance of so large a difference between two systems that are alike, from its resampled values."""
    sizes = np.abs(resampled)
    return float((np.sum(sizes - sizes.mean() >= abs(difference)) + 1) / (len(sizes) + 1))
