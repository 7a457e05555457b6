"""An editor's examples. The draft that it is shown is real MT, noise, a fuzzy match or nothing."""

from collections.abc import Sequence
from random import Random

import numpy as np
from datasets import Dataset
from torch import Tensor

from tuzet.data.noise import Noise
from tuzet.data.split import source_key
from tuzet.inference.tokenizer import editor_inputs
from tuzet.learning.corpus import Encoded, Retriever
from tuzet.learning.proposers.beams import MIN_MATCH
from tuzet.learning.tokens import keys, prefix
from tuzet.models.codec import Codec
from tuzet.training.recipe import Recipe
from tuzet.training.tasks.seq2seq import report_rows, token_counts

SHOWN = ("src", "mt", "pe", "clean")
"""The columns of an example. `clean` is filled in a row of clean text, whose MT is always the recipe's noise."""
MATCHES = 3
SEARCHED = 12
"""Enough for some to be left when a row's own source comes many times."""


class FuzzyMatches:
    """For a source, the targets of similar `rows`. A row with that very source would give the answer away."""

    def __init__(self, rows: Dataset) -> None:
        distinct = dict.fromkeys(zip(rows["src"], rows["pe"], strict=True))
        self._pairs = [(source, target) for source, target in distinct if source]
        self._stems = Encoded.of(source for source, _ in self._pairs).stemmed(prefix)
        self._retriever = Retriever(self._stems)
        self._found: dict[str, list[str]] = {}

    def __call__(self, source: str) -> list[str]:
        """The closest first."""
        if source not in self._found:
            self._found[source] = self._search(source) if self._pairs and source.strip() else []
        return self._found[source]

    def _search(self, source: str) -> list[str]:
        nearest = self._retriever.nearest(self._stems.encode(map(prefix, keys(source))), SEARCHED)
        own, close = source_key({"src": source}), [self._pairs[row] for row, score in nearest if score >= MIN_MATCH]
        return [target for other, target in close if source_key({"src": other}) != own][:MATCHES]


class EditExamples:
    """The rows that fit the model. A row with no `mt` gets a new one from `noise` in each epoch.

    Args:
        name: What the rows are called in messages.
        rows: With the columns `SHOWN`.
        codec: The model's tokenizer.
        noise: Makes errors.
        recipe: Gives `max_tokens`, `seed`, and the shares `source`, `match`, `drop_mt` and `match_as_mt`.
        matches: Needed if the recipe shows any.
    """

    def __init__(
        self, name: str, rows: Dataset, codec: Codec, noise: Noise, recipe: Recipe, matches: FuzzyMatches | None = None
    ) -> None:
        self._rows, self._codec, self._noise, self._recipe, self._matches = rows, codec, noise, recipe, matches
        self.made: dict[str, str] = {}
        """MT for rows that have none, by their source."""
        mt, pe, sources = (token_counts(rows, column, codec.inputs) for column in ("mt", "pe", "src"))
        lengths = np.maximum(mt, pe)
        self._kept = np.flatnonzero(lengths <= recipe.max_tokens)
        lengths, sources = lengths[self._kept], sources[self._kept]
        chosen = np.random.default_rng(recipe.seed).random(len(self._kept)) < recipe.source
        fits = lengths + sources <= 2 * recipe.max_tokens
        self._may_translate, self._with_source = fits & (sources > 0), chosen & fits & (sources > 0)
        # A source is read but not written, so it costs half as much.
        self.lengths = lengths + np.where(self._with_source, sources // 2, 0)
        left_out = int((chosen & ~fits).sum())
        note = f"; {left_out:,} kept without its source, which is too long" if left_out else ""
        report_rows(name, len(self._kept), len(rows) - len(self._kept), note)

    def batch(self, indices: Sequence[int], epoch: int) -> dict[str, Tensor]:
        """The rows of a batch are all shown in one way, so that little of it is padding."""
        recipe, rows = self._recipe, self._rows[self._kept[indices]]
        way = Random(f"{recipe.seed} {epoch} {indices[0]} batch")
        draw, shows_match = way.random(), way.random() < recipe.match
        drops_mt, match_as_mt = draw < recipe.drop_mt, recipe.drop_mt <= draw < recipe.drop_mt + recipe.match_as_mt

        drafts, sources, matches, targets = [], [], [], []
        for place, index in enumerate(indices):
            src, mt, pe, clean = (rows[column][place] for column in SHOWN)
            random = Random(f"{recipe.seed} {epoch} {index}")
            translates = self._may_translate[index] and not clean
            found = list(self._matches(src)) if self._matches and translates else []
            with_source = self._with_source[index]
            if clean:
                mt, pe = self._noise.pair(pe, random)
            elif translates and drops_mt:
                mt, with_source = "", True
            elif found and match_as_mt:
                mt, with_source = found.pop(random.randrange(len(found))), True
            elif not mt:
                mt = self.made.get(src) or self._noise.corrupt_some(pe, random)
            drafts.append(mt)
            sources.append(src if with_source else None)
            matches.append(found[0] if found and shows_match and with_source else None)
            targets.append(pe)
        inputs = editor_inputs(self._codec, drafts, sources, matches, recipe.max_tokens)
        return self._codec.tensors(inputs, self._codec.targets(targets))
