"""Gradient-boosted trees that predict what an edit gains. LightGBM fits them and stores them as text, not as code."""

from __future__ import annotations

import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from tuzet.errors import InputError
from tuzet.io.settings import Settings

# Every chain imports this module, and few need NumPy or LightGBM.
if TYPE_CHECKING:
    import numpy as np

Features = Mapping[str, "np.ndarray"]
"""Of some edits: for each feature's name, a value for each edit."""

TREES = 160
MAX_GAIN, MAX_LOSS = 6.0, 4.0
"""In words. The few edits that rewrite a whole sentence would otherwise be all that the trees fit."""
PARAMETERS = {
    "objective": "l2",
    "learning_rate": 0.06,
    "num_leaves": 24,
    "min_data_in_leaf": 30,
    "feature_fraction": 0.3,
    "lambda_l2": 10,
    "max_bin": 63,
    "deterministic": True,
    "force_col_wise": True,
    "num_threads": 1,
    "verbose": -1,
}


@dataclass(frozen=True)
class Ranker(Settings):
    """A fitted model.

    Attributes:
        features: The names of its inputs, in order. It ignores any other feature.
        trees: In LightGBM's text format.
        checksum: The CRC-32 of `trees`. LightGBM may crash on a damaged model, so it never gets one.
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
    def fit(
        cls,
        groups: Sequence[Features],
        gains: np.ndarray,
        trees: int = TREES,
        rising: tuple[str, ...] = (),
        **settings: float,
    ) -> Ranker:
        """The model for some edits.

        Args:
            groups: Their features, one group after another.
            gains: What each gained.
            trees: How many are grown.
            rising: How the names of those features begin with which the prediction may only rise.
            settings: LightGBM's parameters, in place of the usual ones.
        """
        import lightgbm

        names = list(dict.fromkeys(name for group in groups for name in group))
        parameters = PARAMETERS | settings
        if rising:
            parameters["monotone_constraints"] = [int(name.startswith(rising)) for name in names]
        data = lightgbm.Dataset(_matrix(groups, names), gains.clip(-MAX_LOSS, MAX_GAIN), params=parameters)
        text = lightgbm.train(parameters, data, trees).model_to_string()
        return cls(names, text, zlib.crc32(text.encode()))

    def predict(self, groups: Sequence[Features]) -> list[np.ndarray]:
        """For each group, the gain to expect of each of its edits, in words."""
        import numpy as np

        sizes = list(map(_size, groups))
        if not any(sizes):
            return [np.zeros(0) for _ in groups]
        gains = _booster(self.trees).predict(_matrix(groups, self.features), num_threads=1)
        return np.split(gains, np.cumsum(sizes)[:-1])


@dataclass(frozen=True)
class RankedGate(Settings):
    """The gate of an editor that was trained on post-edits.

    Attributes:
        ranker: None if no edit clearly gained. The editor is then not run.
        threshold: The gain, in words, that the ranker must expect of an edit for it to be made.
    """

    ranker: Ranker | None = None
    threshold: float = 0.0


@lru_cache(4)
def _booster(trees: str) -> Any:
    import lightgbm

    return lightgbm.Booster(model_str=trees)


def _size(group: Features) -> int:
    return len(next(iter(group.values()), ()))


def _matrix(groups: Sequence[Features], names: Sequence[str]) -> np.ndarray:
    """Edits by features, with NaN for a feature that a group lacks."""
    import numpy as np

    blocks = []
    for group in filter(_size, groups):
        missing = np.full(_size(group), np.nan)
        blocks.append(np.array([group.get(name, missing) for name in names], np.float32).T)
    return np.concatenate(blocks)
