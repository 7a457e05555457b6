"""A calibrated gate, as it is stored in a model's manifest."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from tuzet.inference.gate.kinds import KINDS
from tuzet.io.settings import Settings
from tuzet.text.edits import Edit


class Candidate(NamedTuple):
    """A proposed edit with all that the gate judges it by."""

    edit: Edit
    kind: str
    features: Mapping[str, float]


@dataclass
class Gate(Settings):
    """Decides which of a proposer's edits are made."""

    accept: Literal["nothing", "some", "all"] = "nothing"
    """With `some`, the weights and thresholds decide."""
    weights: dict[str, float] = field(default_factory=dict)
    """A logistic regression on the features, which gives the log-odds that an edit helps."""
    thresholds: dict[str, float] = field(default_factory=dict)
    """The log-odds that each kind of edit needs. A kind without a threshold is never made."""

    def open_kinds(self) -> set[str]:
        """The kinds of edit that can be accepted."""
        if self.accept == "nothing":
            return set()
        return set(KINDS if self.accept == "all" else self.thresholds)

    def score(self, candidate: Candidate) -> float:
        """The log-odds that the edit helps."""
        return sum(self.weights.get(name, 0.0) * value for name, value in candidate.features.items())

    def accepts(self, candidate: Candidate) -> bool:
        if candidate.kind not in self.open_kinds():
            return False
        return self.accept == "all" or self.score(candidate) >= self.thresholds[candidate.kind]
