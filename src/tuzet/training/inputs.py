"""Reading the tables and texts that a recipe names, with a hash of each."""

import hashlib
import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from datasets import Dataset

from tuzet.chain import PostEditor
from tuzet.data.arrow import join, to_dataset
from tuzet.data.clean import clean_rows
from tuzet.data.pairs import COLUMNS, LABELS, Record, Table
from tuzet.data.tally import Tally
from tuzet.errors import InputError
from tuzet.training.recipe import Recipe

log = logging.getLogger(__name__)


class Inputs:
    """A run's reader. The hashes go to `data.json`, which tells a resumed run from one with other data.

    Args:
        recipe: Gives the languages, the column headings and the encoding.
        datasets: Rows in memory, by the names that the recipe uses for them.
    """

    def __init__(self, recipe: Recipe, datasets: Mapping[str, Any]) -> None:
        self._recipe, self._datasets = recipe, datasets
        self.hashes: dict[str, dict[str, object]] = {}

    def table(self, name: str, required: Sequence[str], columns: Mapping[str, str] | None = None) -> Table:
        """The rows of an input, which must have the `required` columns. `columns` replaces the recipe's headings."""
        recipe = self._recipe
        languages = {} if columns else {"src": recipe.source_lang, "pe": recipe.lang}
        rows = self._datasets.get(name)
        return Table(name, required, columns or recipe.columns, languages, recipe.encoding, rows=rows)

    def pairs(self, name: str, rows: Iterable[Record], required: Sequence[str], extra: Sequence[str] = ()) -> Dataset:
        """Those `rows` of the input `name` that have text in every `required` column, with any `extra` columns kept."""
        tally = Tally()
        kept = to_dataset(tally.complete(rows, required), [*COLUMNS, *LABELS, *extra])
        if not tally.kept:
            raise InputError(f"{name} has no pairs ({tally}); `tuzet data pairs` adds MT to text that has none")
        log.info("%s: %s", name, tally)
        self.record(name, kept)
        return kept

    def text(self, names: Sequence[str], rules: PostEditor) -> Dataset:
        """The distinct sentences of corpora or text files, as `pe`, after the orthography of `rules`."""
        parts, seen = [], set[int]()
        for name in names:
            parts.append(to_dataset(clean_rows([name], rules, seen), COLUMNS))
            log.info("%s: %s distinct sentences in %s", name, f"{len(parts[-1]):,}", rules.lang)
            self.record(name, parts[-1])
        if names and not any(map(len, parts)):
            raise InputError(f"{', '.join(names)}: no sentence in {rules.lang}")
        return join(parts, COLUMNS)

    def record(self, name: str, rows: Dataset, columns: Sequence[str] = COLUMNS) -> None:
        """Keep an input's size and hash. The hash is of its `columns` as read, whatever the file's format."""
        digest = hashlib.sha256()
        for batch in rows.iter(2000):
            digest.update(json.dumps([batch[column] for column in columns]).encode())
        self.hashes[name] = {"rows": len(rows), "sha256": digest.hexdigest()}
