"""What the tasks that learn from post-edits share: reading them, the memory of them, and the pairs to test on."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from datasets import Dataset

from tuzet.adaptation.intake import units_of
from tuzet.adaptation.learning import Report, learn
from tuzet.data.arrow import join
from tuzet.data.memories import read_translation_memory
from tuzet.data.pairs import COLUMNS, LABELS
from tuzet.data.split import DEFAULT_SHARE
from tuzet.inference.folders import MEMORY, find_model
from tuzet.inference.manifest import Manifest
from tuzet.learning import Memory, Pair, Unit
from tuzet.training import scoring
from tuzet.training.splits import hold_out
from tuzet.training.tasks.base import Task

log = logging.getLogger(__name__)


class PostEditingTask(Task):
    """A subclass's `load_data` calls `read_post_edits`.

    Attributes:
        splits: The post-edits.
        real: Those that are trained on, in all phases.
        units: The segments of the recipe's `tm`.
    """

    def read_post_edits(self, validation_share: float = DEFAULT_SHARE) -> dict[str, Dataset]:
        """Set the attributes. Gives the rows of each translation memory and parallel text, by its name."""
        recipe = self.recipe
        self.splits = hold_out(recipe, self._read, validation_share)
        self.real = join(self.splits.train)
        names = dict.fromkeys([*recipe.tm, *(name for phase in recipe.phases for name in phase.parallel)])
        tables = {name: self._read_parallel(name) for name in names}
        self.units = [unit for name in recipe.tm for unit in self._read_units(name, tables[name])]
        return tables

    def _read(self, names: Sequence[str]) -> Dataset:
        required = ("mt", "pe")
        parts = [self.inputs.pairs(name, self.inputs.table(name, required), required) for name in names]
        return join(parts, [*COLUMNS, *LABELS])

    def _read_parallel(self, name: str) -> Dataset:
        """A translation memory has headings of its own, so the recipe's `columns` do not apply."""
        required = ("src", "pe")
        rows = (row | {"mt": ""} for row in replace(self.inputs.table(name, required), columns={}))
        return self.inputs.pairs(name, rows, required)

    def _read_units(self, name: str, rows: Dataset) -> list[Unit]:
        """A file is read as `learn` reads it, with its contexts and dates. A published memory names no file."""
        if not Path(name).is_file():
            return units_of(list(rows))
        recipe = self.recipe
        return units_of(
            read_translation_memory(name, lang=recipe.lang, source_lang=recipe.source_lang, encoding=recipe.encoding)[0]
        )

    def learn_memory(self) -> tuple[Memory, Report | None]:
        """From all but the test pairs. A run that starts from an earlier one carries that one's memory on."""
        recipe, memory = self.recipe, Memory(self.recipe.lang)
        if not (recipe.memory and (len(self.real) or self.units)):
            return memory, None
        earlier = find_model(recipe.base, recipe.revision) / MEMORY if recipe.base else None
        if earlier and earlier.is_file() and Manifest.load(earlier.parent).lang == recipe.lang:
            memory = Memory.load(earlier, recipe.lang)
        log.info("learning a memory")
        # The validation pairs come last, since the newest are those that are cross-validated.
        pairs = as_pairs(self.real) + as_pairs(self.splits.validation)
        return learn(memory, pairs, units=self.units, harm=recipe.harm)

    def tests(self, memory: Memory) -> dict[str, list[Pair]]:
        """The test pairs as new and repeated ones. A segment is repeated if its source or its MT was learned."""
        known, translated = {pair.mt for pair in memory.pairs}, {unit.src for unit in memory.units}
        groups: dict[str, list[Pair]] = {"new": [], "repeated": []}
        for pair in as_pairs(self.splits.test, scoring.MAX_LINES):
            repeated = pair.mt.strip() in known or " ".join(pair.src.split()) in translated
            groups["repeated" if repeated else "new"].append(pair)
        groups["repeated"] += as_pairs(self.splits.repeated, scoring.MAX_LINES)
        return {name: pairs for name, pairs in groups.items() if pairs}


def as_pairs(rows: Dataset, most: int | None = None) -> list[Pair]:
    """The `rows` as pairs: all of them, or at `most` so many, evenly spaced."""
    columns = rows[:: len(rows) // most + 1 if most else 1]
    return list(map(Pair, columns["mt"], columns["pe"], columns["src"]))
