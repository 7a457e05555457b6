"""Examples into batches of about equal token count."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np
import torch
from torch import Tensor

from tuzet.inference.backend import token_batches


class Examples(Protocol):
    """A task's rows, with its collator."""

    lengths: np.ndarray
    """What each example costs, in tokens."""

    def batch(self, indices: Sequence[int], epoch: int) -> dict[str, Tensor]:
        """The examples at `indices` as padded tensors, `labels` among them. The arguments seed any randomness."""


class Batches(torch.utils.data.Dataset[dict[str, Tensor]]):
    """Every batch of a phase, in order. A batch depends on its number alone, so a resumed run sees the same ones.

    Args:
        examples: What is batched, anew in each epoch.
        tokens: The most tokens in a batch, padding included.
        seed: For the order.
    """

    def __init__(self, examples: Examples, tokens: int, seed: int) -> None:
        self._examples, self._tokens, self._seed = examples, tokens, seed
        self._epoch = lru_cache(1)(self._shuffled)
        self._count = self._per_epoch = len(self._epoch(0))

    def extend(self, count: int) -> None:
        """Run for `count` batches, and not for one epoch."""
        self._count = count

    def _shuffled(self, epoch: int) -> list[np.ndarray]:
        random = np.random.default_rng([self._seed, epoch])
        lengths = self._examples.lengths.tolist()
        order = random.permutation(len(lengths)).tolist()
        batches = [np.array(rows) for rows in token_batches(lengths, self._tokens, order)]
        return [batches[position] for position in random.permutation(len(batches))]

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> dict[str, Tensor]:
        epoch, position = divmod(number, self._per_epoch)
        return self._examples.batch(self._epoch(epoch)[position].tolist(), epoch)
