"""Rows into batches of about equal token count, with fresh noise in every epoch."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

import numpy as np
import torch
from datasets import Dataset
from torch import Tensor

from tuzet.data.noise import Noise
from tuzet.inference.backend import token_batches
from tuzet.models.codec import IGNORED, Codec
from tuzet.models.tokenizer import MASK
from tuzet.training.recipe import Recipe

TOO_LONG = "dropped: longer than max_tokens"
SOURCE_TOO_LONG = "kept without its source, which is too long"
MASKED_SHARE = 0.15


class Examples:
    """The rows that fit the model. A row with no `mt` is clean text, and gets one from the noise."""

    def __init__(self, rows: Dataset, codec: Codec, noise: Noise, recipe: Recipe) -> None:
        self.codec, self._noise, self._seed = codec, noise, recipe.seed
        self._rows = rows
        self.notes: Counter[str] = Counter()
        measured = [self._measure(batch) for batch in rows.iter(2000)]
        lengths, source_lengths = np.concatenate(measured, axis=1) if measured else np.zeros((2, 0), int)
        self.kept = np.flatnonzero(lengths <= recipe.max_tokens)
        fits = (lengths + source_lengths <= 2 * recipe.max_tokens)[self.kept]
        chosen = np.random.default_rng(recipe.seed).random(len(self.kept)) < recipe.source
        self.with_source = chosen & fits & (source_lengths[self.kept] > 0)
        # A source is read but not written, so it costs half as much.
        self.lengths = lengths[self.kept] + self.with_source * source_lengths[self.kept] // 2
        self.notes += {TOO_LONG: len(rows) - len(self.kept), SOURCE_TOO_LONG: int((chosen & ~fits).sum())}

    def __len__(self) -> int:
        return len(self.kept)

    def _measure(self, batch: Mapping[str, list[str]]) -> np.ndarray:
        mt, pe, src = ([len(ids) for ids in self.codec.inputs(batch[column])] for column in ("mt", "pe", "src"))
        return np.array([np.maximum(mt, pe), np.where([bool(text) for text in batch["src"]], src, 0)])

    def batch(self, indices: Sequence[int], epoch: int) -> dict[str, Tensor]:
        rows = self._rows[self.kept[indices]]
        pairs = [
            (mt, pe) if mt else self._noise.pair(pe, Random(f"{self._seed} {epoch} {index}"))
            for index, mt, pe in zip(indices, rows["mt"], rows["pe"], strict=True)
        ]
        sources = [src if shown else None for src, shown in zip(rows["src"], self.with_source[indices], strict=True)]
        inputs = self.codec.inputs([mt for mt, _ in pairs], sources)
        inputs = [self.codec.tagged(ids, tags.split()) for ids, tags in zip(inputs, rows["tags"], strict=True)]
        return self.codec.tensors(inputs, self.codec.targets([pe for _, pe in pairs]))


class MaskedExamples(Examples):
    """Clean text for masked language modelling. As in BERT, a tenth of the chosen tokens stay and a tenth are wrong."""

    def batch(self, indices: Sequence[int], epoch: int) -> dict[str, Tensor]:
        batch = self.codec.tensors(self.codec.inputs(self._rows[self.kept[indices]]["pe"]))
        ids, tokenizer = batch["input_ids"], self.codec.tokenizer
        random = np.random.default_rng([self._seed, epoch, indices[0]])
        draws = torch.from_numpy(random.random(ids.shape) / MASKED_SHARE).masked_fill(batch["attention_mask"] == 0, 2)
        # A batch with no label would have no loss.
        draws.view(-1)[draws.argmin()] = 0
        shown = torch.where(draws < 0.9, torch.from_numpy(random.integers(len(tokenizer), size=ids.shape)), ids)
        shown[draws < 0.8] = tokenizer.convert_tokens_to_ids(MASK)
        return batch | {"input_ids": shown, "labels": ids.masked_fill(draws >= 1, IGNORED)}


class Batches(torch.utils.data.Dataset[dict[str, Tensor]]):
    """Every batch of a run, in order. A batch depends on its number alone, so a resumed run sees the same ones."""

    def __init__(self, examples: Examples, tokens: int, seed: int) -> None:
        self._examples, self._tokens, self._seed = examples, tokens, seed
        self._plan = lru_cache(1)(self._shuffled)
        self._count = self._per_epoch = len(self._plan(0))

    def extend(self, count: int) -> None:
        """Run for `count` batches, and not for one epoch."""
        self._count = count

    def _shuffled(self, epoch: int) -> list[np.ndarray]:
        random = np.random.default_rng([self._seed, epoch])
        order = random.permutation(len(self._examples)).tolist()
        batches = [np.array(rows) for rows in token_batches(self._examples.lengths.tolist(), self._tokens, order)]
        return [batches[position] for position in random.permutation(len(batches))]

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, number: int) -> dict[str, Tensor]:
        epoch, position = divmod(number, self._per_epoch)
        return self._examples.batch(self._plan(epoch)[position].tolist(), epoch)
