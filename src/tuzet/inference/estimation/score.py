"""One number for a pair, from all that the model says of it."""

import numpy as np

from tuzet.inference.estimation.network import PairEstimate


def quality_score(estimate: PairEstimate) -> float:
    """From 0 to 100, and higher is better."""
    return float(np.clip(100 * estimate.assessment - 20 * estimate.error, 0, 100))
