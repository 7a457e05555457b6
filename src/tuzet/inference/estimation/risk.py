"""The chance of a serious error: a logistic model over the network's outputs, fitted to held-out verdicts."""

import math
from collections.abc import Mapping, Sequence

import numpy as np

from tuzet.inference.estimation.estimates import PairEstimate

UNFITTED = {"error": 1.0}
"""The network's own chance, as it is."""
PRIOR = 3.0
"""How hard the weights are drawn to their earlier values, which decides where there are few verdicts."""


def evidence(estimate: PairEstimate) -> dict[str, float]:
    """Each varies by a few units. Words count only as far as they are likely to need editing."""
    return {
        "bias": 1.0,
        "error": _logit(estimate.error),
        "assessment": 10 * (0.7 - estimate.assessment),
        "edited": math.log(float(estimate.target.edited.sum()) + 0.1),
    }


def risk(estimate: PairEstimate, weights: Mapping[str, float]) -> float:
    """From 0 to 1."""
    total = sum(weights.get(name, 0.0) * value for name, value in evidence(estimate).items())
    return 0.5 + 0.5 * math.tanh(total / 2)


def fit_risk(
    estimates: Sequence[PairEstimate], serious: Sequence[bool], earlier: Mapping[str, float]
) -> dict[str, float]:
    """The weights for these `estimates` and their verdicts, starting from the `earlier` ones."""
    from scipy.optimize import minimize

    rows = list(map(evidence, estimates))
    values = np.array([list(row.values()) for row in rows])  # (pairs, evidence)
    start, signs = np.array([earlier.get(name, 0.0) for name in rows[0]]), np.where(serious, -1, 1)

    def loss(weights: np.ndarray) -> float:
        return np.logaddexp(0, signs * (values @ weights)).sum() + PRIOR * np.square(weights - start).sum()

    return dict(zip(rows[0], minimize(loss, start).x.round(4).tolist(), strict=True))


def _logit(chance: float) -> float:
    return math.log((chance + 1e-4) / (1 - chance + 1e-4))
