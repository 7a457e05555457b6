"""The gate, which decides which of a model's edits are made."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tuzet.io.settings import Settings
from tuzet.models.evidence import KINDS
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

    def open_kinds(self) -> set[str]:
        return set(KINDS if self.accept == "all" else self.thresholds if self.accept == "some" else ())

    def score(self, candidate: Candidate) -> float:
        return sum(self.weights.get(name, 0.0) * value for name, value in candidate.features.items())

    def accepts(self, candidate: Candidate) -> bool:
        if candidate.kind not in self.open_kinds():
            return False
        return self.accept == "all" or self.score(candidate) >= self.thresholds[candidate.kind]


def margin_features(margin: float) -> dict[str, float]:
    """The model's log-odds for an edit, capped: its very largest margins are failures to copy."""
    return {"margin": math.tanh(margin / 8) * 2, "margin is positive": float(margin > 0)}
