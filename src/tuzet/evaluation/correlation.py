"""How well estimates agree with people's judgements. Each measure is 0 where one side does not vary."""

import numpy as np
from numpy.typing import ArrayLike


def pearson(first: ArrayLike, second: ArrayLike) -> float:
    """For two lists of truth values this is Matthews's correlation (MCC), the usual measure of word tags."""
    values = np.array([first, second], float)
    if values.shape[1] < 2 or not np.ptp(values, axis=1).all():
        return 0.0
    return float(np.corrcoef(values)[0, 1])


def spearman(first: ArrayLike, second: ArrayLike) -> float:
    """The rank correlation of `first` and `second`."""
    return pearson(_ranks(first), _ranks(second))


def _ranks(values: ArrayLike) -> np.ndarray:
    """Equal values share their mean rank."""
    _, places, counts = np.unique(values, return_inverse=True, return_counts=True)
    return (np.cumsum(counts) - (counts - 1) / 2)[places]


def auc(values: ArrayLike, positive: ArrayLike) -> float:
    """The chance that a `positive` item has a higher value than another item. A tie counts as half."""
    ordered, is_positive = np.asarray(values), np.asarray(positive, bool)
    others = np.sort(ordered[~is_positive])
    below = sum(others.searchsorted(ordered[is_positive], side) for side in ("left", "right")) / 2
    return float(np.mean(below) / len(others))
