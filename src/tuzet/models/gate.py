"""The gate, which decides which of a model's edits are made."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tuzet.text.config import Settings
from tuzet.text.edits import Edit


class Candidate(NamedTuple):
    edit: Edit
    kind: str
    features: Mapping[str, float]


@dataclass
class Gate(Settings):
    accept: Literal["nothing", "some", "all"] = "nothing"
    weights: dict[str, float] = field(default_factory=dict)
    """A logistic regression: the log-odds that an edit helps."""
    thresholds: dict[str, float] = field(default_factory=dict)
    """The log-odds that each kind of edit needs. A kind without one is never made."""

    def is_open(self, kind: str) -> bool:
        return self.accept == "all" or (self.accept == "some" and kind in self.thresholds)

    def score(self, candidate: Candidate) -> float:
        return sum(self.weights.get(name, 0.0) * value for name, value in candidate.features.items())

    def accepts(self, candidate: Candidate) -> bool:
        if not self.is_open(candidate.kind):
            return False
        return self.accept == "all" or self.score(candidate) >= self.thresholds[candidate.kind]


def margin_features(margin: float) -> dict[str, float]:
    """The model's log-odds for an edit, capped: its very largest margins are failures to copy."""
    return {"margin": math.tanh(margin / 8) * 2, "margin is positive": float(margin > 0)}
