"""A calibrated gate, as a memory or a model's manifest stores it."""

from __future__ import annotations

import gzip
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.io.settings import Settings
from tuzet.learning.gate.trees import Features, Trees, row_count

if TYPE_CHECKING:
    import numpy as np

ANY_KIND = "*"
ONLY_SUGGESTED = 100.0
"""A threshold that no candidate reaches, for a kind that is worth proposing all the same."""
SUGGEST_FROM = 0.2
"""The usual gain, in words, from which a candidate that is not made is suggested."""
SHIPPED = Path(__file__).with_name("shipped.json.gz")
"""Written by train/build_gate.py."""


@dataclass(frozen=True)
class Gate(Settings):
    """Predicts what a candidate gains, in words, and says how much is enough.

    Attributes:
        thresholds: The gain that each kind of candidate needs in order to be made. `*` stands for every kind that is
            not listed. A kind without a threshold is never made.
        trees: The model of the gain. With None, every candidate is expected to gain nothing.
        weights: A linear term that is added to the trees' prediction. Older gates are converted to this.
        suggest_from: The gain from which a candidate that is not made is suggested. With None, none is.
    """

    thresholds: dict[str, float] = field(default_factory=dict)
    trees: Trees | None = None
    weights: dict[str, float] = field(default_factory=dict)
    suggest_from: float | None = None

    def threshold(self, kind: str) -> float:
        return self.thresholds.get(kind, self.thresholds.get(ANY_KIND, math.inf))

    def predict(self, groups: Sequence[Features]) -> list[np.ndarray]:
        """For each group of candidates, such as those of a sentence, the gain to expect of each."""
        import numpy as np

        gains = self.trees.predict(groups) if self.trees else [np.zeros(row_count(group)) for group in groups]
        for group, own in zip(groups, gains, strict=True):
            for name in self.weights.keys() & group.keys():
                own += self.weights[name] * np.nan_to_num(group[name])
        return gains


OPEN = Gate({ANY_KIND: 0.0})
"""Accepts every candidate. The rules of safety still hold."""


@cache
def shipped_gate() -> Gate:
    """The gate of a memory that has too few post-edits to fit its own."""
    stored = json.loads(gzip.decompress(SHIPPED.read_bytes()))
    return Gate(**stored | {"trees": Trees(**stored["trees"])})
