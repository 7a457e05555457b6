"""Gradient-boosted trees that predict what a candidate gains. They are stored as LightGBM's text, not as code.

LightGBM fits them. NumPy evaluates them, since importing LightGBM takes longer than editing a short text.
"""

from __future__ import annotations

import sys
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from tuzet.errors import InputError
from tuzet.io.settings import Settings

# Every chain imports this module, and few need NumPy.
if TYPE_CHECKING:
    import numpy as np

Features = Mapping[str, "np.ndarray"]
"""Of a group of candidates: for each feature's name, a value for each candidate. NaN means that it does not apply."""

MAX_GAIN, MAX_LOSS = 6.0, 4.0
"""In words. The few candidates that rewrite a long sentence would otherwise be all that the trees fit."""
RISING = ("margin", "mean margin", "memory's gain")
"""More of the features whose names begin so is never worse. With few examples, it helps to know that."""
PARAMETERS = {
    "objective": "l2",
    "learning_rate": 0.06,
    "num_leaves": 16,
    "feature_fraction": 0.4,
    "lambda_l2": 5,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}
ROUNDS = 160
ROWS_AT_ONCE = 2000
# The bits of LightGBM's `decision_type`.
_MISSING_GOES_LEFT, _HAS_SEEN_MISSING = 2, 8


def load_lightgbm() -> Any:
    """LightGBM. Its wheels need the system's OpenMP library, which macOS and slim Linux images lack."""
    try:
        import lightgbm
    except OSError as error:
        advice = {"darwin": "run: brew install libomp", "win32": "install Microsoft's Visual C++ Redistributable"}
        raise InputError(
            f"learning needs OpenMP, which LightGBM cannot load; {advice.get(sys.platform, 'install libgomp1')}"
        ) from error
    return lightgbm


@dataclass(frozen=True)
class Trees(Settings):
    """A fitted model.

    Attributes:
        features: The names of its inputs, in order. It ignores any other feature.
        trees: In LightGBM's text format.
        checksum: The CRC-32 of `trees`.
    """

    features: list[str]
    trees: str
    checksum: int

    def __post_init__(self) -> None:
        has_its_features = f"max_feature_idx={len(self.features) - 1}\n" in self.trees
        if zlib.crc32(self.trees.encode()) != self.checksum or not has_its_features:
            raise InputError(
                "the ranker was changed or damaged; set it to null, and run `tuzet learn` on the file again"
            )

    @classmethod
    def fit(cls, groups: Sequence[Features], gains: np.ndarray) -> Trees:
        """The model of the `gains` of some candidates, from their features, one group after another."""
        lightgbm = load_lightgbm()
        # LightGBM samples features by their place, so the same text must give them in the same order.
        names = sorted({name for group in groups for name in group})
        parameters = PARAMETERS | {
            "min_data_in_leaf": min(max(len(gains) // 25, 2), 30),
            "monotone_constraints": [int(name.startswith(RISING)) for name in names],
        }
        data = lightgbm.Dataset(_matrix(groups, names), gains.clip(-MAX_LOSS, MAX_GAIN), params=parameters)
        text = lightgbm.train(parameters, data, ROUNDS).model_to_string()
        return cls(names, text, zlib.crc32(text.encode()))

    def predict(self, groups: Sequence[Features]) -> list[np.ndarray]:
        """For each group, the gain to expect of each of its candidates."""
        import numpy as np

        sizes = list(map(row_count, groups))
        if not any(sizes):
            return [np.zeros(0) for _ in groups]
        forest, matrix = _parse(self.trees), _matrix(groups, self.features)
        parts = [forest.predict(matrix[at : at + ROWS_AT_ONCE]) for at in range(0, len(matrix), ROWS_AT_ONCE)]
        return np.split(np.concatenate(parts), np.cumsum(sizes)[:-1])


class _Forest(NamedTuple):
    """The nodes of all trees in flat arrays. A leaf has the `feature` -1, and its output as its `value`."""

    roots: np.ndarray
    feature: np.ndarray
    value: np.ndarray
    missing_goes_left: np.ndarray
    left: np.ndarray
    right: np.ndarray

    def predict(self, matrix: np.ndarray) -> np.ndarray:
        import numpy as np

        nodes = np.tile(self.roots, len(matrix))  # (candidates × trees,)
        moving = np.flatnonzero(self.feature[nodes] >= 0)
        while len(moving):
            at = nodes[moving]
            values = matrix[moving // len(self.roots), self.feature[at]]
            goes_left = np.where(np.isnan(values), self.missing_goes_left[at], values <= self.value[at])
            nodes[moving] = np.where(goes_left, self.left[at], self.right[at])
            moving = moving[self.feature[nodes[moving]] >= 0]
        return self.value[nodes].reshape(len(matrix), -1).sum(axis=1)


@lru_cache(8)
def _parse(text: str) -> _Forest:
    import numpy as np

    roots: list[int] = []
    nodes: list[tuple[int, float, bool, int, int]] = []
    for block in text.partition("end of trees")[0].split("\nTree=")[1:]:
        tree = {name: values.split() for name, _, values in (line.partition("=") for line in block.splitlines())}
        root, splits = len(nodes), len(tree["split_feature"])
        roots.append(root)
        columns = (tree[name] for name in ("split_feature", "threshold", "decision_type", "left_child", "right_child"))
        for feature, threshold, flags, *children in zip(*columns, strict=True):
            # A split that never saw a missing value takes it for zero. The child ~n is the leaf n.
            missing = int(flags) & _MISSING_GOES_LEFT if int(flags) & _HAS_SEEN_MISSING else float(threshold) >= 0
            left, right = (root + (child if child >= 0 else splits + ~child) for child in map(int, children))
            nodes.append((int(feature), float(threshold), bool(missing), left, right))
        nodes += [(-1, float(value), False, 0, 0) for value in tree["leaf_value"]]
    return _Forest(np.array(roots), *map(np.array, zip(*nodes, strict=True)))


def row_count(group: Features) -> int:
    """How many candidates a group has."""
    return len(next(iter(group.values()), ()))


def _matrix(groups: Sequence[Features], names: Sequence[str]) -> np.ndarray:
    """(candidates, features), with NaN for a feature that a group lacks."""
    import numpy as np

    blocks = []
    for group in filter(row_count, groups):
        missing = np.full(row_count(group), np.nan)
        blocks.append(np.array([group.get(name, missing) for name in names], np.float32).T)
    return np.concatenate(blocks)
