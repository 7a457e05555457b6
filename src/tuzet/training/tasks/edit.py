"""Automatic post-editing: from `mt`, and `src` where there is one, to `pe`."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
from datasets import Dataset
from torch import Tensor

from tuzet.chain import PostEditor
from tuzet.data.arrow import join, to_dataset
from tuzet.data.building import chunks
from tuzet.data.fitting import fit_noise
from tuzet.data.noise import Noise
from tuzet.data.pairs import COLUMNS, LABELS, Record
from tuzet.errors import InputError
from tuzet.inference.folders import WEIGHTS, find_model
from tuzet.inference.gate.features import count_seen
from tuzet.inference.manifest import Manifest
from tuzet.models.backends import TorchBackend
from tuzet.models.codec import Codec, lacks_separator, model_codec
from tuzet.models.export import can_export, export_onnx
from tuzet.models.loading import device
from tuzet.stages.editor import Editor
from tuzet.stages.memory import Memory, Pair, Unit
from tuzet.stages.memory.learning import MAX_PAIRS, learn
from tuzet.stages.proposers.seq2seq import Seq2SeqProposer
from tuzet.stages.style import Style
from tuzet.text.codes import language_code
from tuzet.training import gating, house_style, scoring
from tuzet.training.folder import MEMORY
from tuzet.training.initial_model import TokenizerData
from tuzet.training.recipe import Phase, Recipe
from tuzet.training.splits import hold_out, split_text, without_targets
from tuzet.training.tasks.base import Card, Objective, Results
from tuzet.training.tasks.seq2seq import Seq2SeqTask, report_rows, token_counts, tokenizer_sample

log = logging.getLogger(__name__)

# The GRU copies from its first step, so it does better until there are about this many pairs.
TRANSFORMER_FROM = 50_000
_LEVEL_OF_ARCH = {None: "full", "marian": "full", "gru": "light"}

_SUMMARY = """\
A post-editor for machine translation into `{lang}`, trained with tuzet. The model proposes edits, and the
gate in `tuzet.json` decides which are made. {source}

```python
from tuzet import PostEditor

editor = PostEditor("{lang}", model="{repo_id}")
result = editor.edit("Your machine translation.", source="Its source.")
print(result.text, result.edits)
```

Or as a `transformers` pipeline, with the same gate and rules:

```python
import tuzet.pipeline
from transformers import pipeline

print(pipeline("post-editing", model="{repo_id}")("Your machine translation."))
```"""


class EditExamples:
    """The rows that fit the model. A row with no `mt` is clean text, and gets a new one from `noise` in each epoch.

    Args:
        name: What the rows are called in messages.
        rows: With the columns `src`, `mt` and `pe`.
        codec: The model's tokenizer.
        noise: Makes errors in clean text.
        recipe: Gives `max_tokens`, `seed`, and the share of rows that are shown with their `source`.
    """

    def __init__(self, name: str, rows: Dataset, codec: Codec, noise: Noise, recipe: Recipe) -> None:
        self._rows, self._codec, self._noise, self._seed = rows, codec, noise, recipe.seed
        mt, pe, sources = (token_counts(rows, column, codec.inputs) for column in ("mt", "pe", "src"))
        lengths = np.maximum(mt, pe)
        self._kept = np.flatnonzero(lengths <= recipe.max_tokens)
        lengths, sources = lengths[self._kept], sources[self._kept]
        chosen = np.random.default_rng(recipe.seed).random(len(self._kept)) < recipe.source
        fits = lengths + sources <= 2 * recipe.max_tokens
        self._with_source = chosen & fits & (sources > 0)
        # A source is read but not written, so it costs half as much.
        self.lengths = lengths + np.where(self._with_source, sources // 2, 0)
        left_out = int((chosen & ~fits).sum())
        note = f"; {left_out:,} kept without its source, which is too long" if left_out else ""
        report_rows(name, len(self._kept), len(rows) - len(self._kept), note)

    def batch(self, indices: Sequence[int], epoch: int) -> dict[str, Tensor]:
        rows = self._rows[self._kept[indices]]
        pairs = [
            (mt, pe) if mt else self._noise.pair(pe, Random(f"{self._seed} {epoch} {index}"))
            for index, mt, pe in zip(indices, rows["mt"], rows["pe"], strict=True)
        ]
        sources = [src if shown else None for src, shown in zip(rows["src"], self._with_source[indices], strict=True)]
        inputs = self._codec.inputs([mt for mt, _ in pairs], sources)
        return self._codec.tensors(inputs, self._codec.targets([pe for _, pe in pairs]))


class EditTask(Seq2SeqTask):
    """Trains an editor, learns a memory beside it, calibrates its gate, and scores both against the untouched MT."""

    @classmethod
    def default_base(cls, lang: str, arch: str | None) -> str | None:
        name = f"{language_code(lang)}-{_LEVEL_OF_ARCH.get(arch)}"
        return name if (WEIGHTS / name).is_dir() else None

    def check(self) -> None:
        super().check()
        recipe = self.recipe
        if recipe.directions or recipe.segment or any(phase.back or phase.forward for phase in recipe.phases):
            raise InputError("directions, segment, back and forward are for `task: translate`")
        if recipe.fit_noise and not any(phase.pairs for phase in recipe.phases):
            raise InputError("fit_noise needs a phase with `pairs`")

    def load_data(self) -> None:
        recipe = self.recipe
        self.splits = hold_out(recipe, self._read)
        self.real = join(self.splits.train)
        self.units = [unit for name in recipe.tm for unit in self._read_units(name)]
        learned = house_style.learn_rules(as_pairs(self.real, house_style.MAX_PAIRS), recipe.lang)
        self.rules = PostEditor(recipe.lang, level="light", neural=False, style=Style(rules=learned))
        """The stages that come before the model, in the style of the pairs."""

        texts = [self.inputs.text(phase.text, self.rules) for phase in recipe.phases]
        validation_text = self.inputs.text(recipe.validation.text, self.rules)
        if not (len(self.splits.validation) or len(validation_text)):
            texts[-1], validation_text = split_text(texts[-1], recipe.seed)
        self.phases = [
            join([without_targets(text, self.splits.held_out["pe"]), self._after_the_rules(pairs)])
            for text, pairs in zip(texts, self.splits.train, strict=True)
        ]
        self.validation = join([validation_text, self._after_the_rules(self.splits.validation)])

    def _read(self, names: Sequence[str]) -> Dataset:
        required = ("mt", "pe")
        parts = [self.inputs.pairs(name, self.inputs.table(name, required), required) for name in names]
        return join(parts, [*COLUMNS, *LABELS])

    def _read_units(self, name: str) -> list[Unit]:
        """A translation memory has headings of its own, so the recipe's `columns` do not apply."""
        required = ("src", "pe")
        rows = self.inputs.pairs(name, replace(self.inputs.table(name, required), columns={}), required)
        return list(map(Unit, rows["src"], rows["pe"]))

    def _after_the_rules(self, rows: Dataset) -> Dataset:
        """The `mt` as the chain will show it to the model. The `pe` is the user's, and stays."""

        def edited() -> Iterator[Record]:
            for chunk in chunks(rows):
                segments = [self.rules.segment(row["mt"], row["src"] or None) for row in chunk]
                self.rules.run(segments)
                yield from (row | {"mt": segment.text} for row, segment in zip(chunk, segments, strict=True))

        return to_dataset(edited(), COLUMNS) if self.rules.pack else rows

    def load_model(self) -> None:
        recipe = self.recipe
        texts, sources = [], []
        for sample in map(tokenizer_sample, self.phases):
            texts += sample["pe"] + sample["mt"]
            sources += sample["src"][:: round(1 / recipe.source)] if recipe.source else []
        default_arch = "gru" if sum(map(len, self.phases)) < TRANSFORMER_FROM else "marian"
        self.start(TokenizerData(texts, sources), default_arch, editor=True)

        model, tokenizer = self.initial.model, self.initial.tokenizer
        self.manifest.reads_source = recipe.source > 0 and any(any(rows["src"]) for rows in self.phases)
        self.manifest.add_separator = lacks_separator(tokenizer)
        self.manifest.rules = self.rules.style.rules
        self.codec = model_codec(model, tokenizer, self.manifest, recipe.lang, recipe.lang)
        pack = self.rules.pack
        self.noise = fit_noise(self.real, pack, recipe.noise) if recipe.fit_noise else Noise(pack, recipe.noise)
        self._validation = EditExamples("validation", self.validation, self.codec, self.noise, recipe)

    def objective(self, number: int, phase: Phase) -> Objective:
        train = EditExamples(f"phase {number + 1}", self.phases[number], self.codec, self.noise, self.recipe)
        return self.token_objective(phase, train, self._validation)

    def finish(self, output: Path) -> tuple[Manifest, Results]:
        model, manifest = self.save(output), self.manifest
        if can_export(model, self.initial.tokenizer, output):
            export_onnx(model, output)
        trained = Seq2SeqProposer(TorchBackend(model.to(device()), self.codec), self.codec, manifest)
        pairs = [pair for rows in self.phases for pair in as_pairs(rows, MAX_PAIRS) if pair.mt]
        manifest.seen = count_seen([pair.mt for pair in pairs], [pair.pe for pair in pairs])
        memory = self._learn_memory(output)
        self._calibrate(Editor(trained), memory)

        untrained = self.untrained_base(self.recipe.lang) if self.has_adapter else None
        base = Seq2SeqProposer(*untrained, manifest) if untrained else None
        tests = self._tests(memory)
        return manifest, {name: scoring.editor_results(trained, base, memory, pairs) for name, pairs in tests.items()}

    def _learn_memory(self, output: Path) -> Memory:
        """A run that starts from an earlier one carries that one's memory on."""
        recipe, memory = self.recipe, Memory(self.recipe.lang)
        if not (recipe.memory and (len(self.real) or self.units)):
            return memory
        earlier = find_model(recipe.base, recipe.revision) / MEMORY if recipe.base else None
        if earlier and earlier.is_file() and Manifest.load(earlier.parent).lang == recipe.lang:
            memory = Memory.load(earlier, recipe.lang)
        log.info("learning a memory from the training pairs")
        memory, _ = learn(memory, as_pairs(self.real), units=self.units)
        memory = memory.with_house_style(self.manifest.rules)
        memory.save(output / MEMORY)
        return memory

    def _calibrate(self, editor: Editor, memory: Memory) -> None:
        log.info("calibrating the gate")
        manifest = self.manifest
        if pairs := as_pairs(self.splits.validation, gating.MAX_LINES):
            manifest.gate = gating.gate_for_pairs(editor, self.rules, pairs)
            if memory.edits or memory.units:
                with_memory = PostEditor(manifest.lang, level="light", neural=False, memory=memory)
                manifest.gate_after_memory = gating.gate_for_pairs(editor, with_memory, pairs)
        else:
            clean = as_pairs(self.validation, gating.MAX_LINES)
            manifest.gate = gating.gate_for_noise(editor, self.rules, clean, self.recipe)
        log.info("the gate accepts %s", gating.describe(manifest.gate))

    def _tests(self, memory: Memory) -> dict[str, list[Pair]]:
        """The test pairs as new and repeated ones. A segment is repeated if its source or its MT was learned."""
        known, translated = {pair.mt for pair in memory.pairs}, {unit.src for unit in memory.units}
        groups: dict[str, list[Pair]] = {"new": [], "repeated": []}
        for pair in as_pairs(self.splits.test, scoring.MAX_LINES):
            repeated = pair.mt.strip() in known or " ".join(pair.src.split()) in translated
            groups["repeated" if repeated else "new"].append(pair)
        groups["repeated"] += as_pairs(self.splits.repeated, scoring.MAX_LINES)
        return {name: pairs for name, pairs in groups.items() if pairs}

    @classmethod
    def advice(cls, output: Path) -> str | None:
        manifest, options = Manifest.load(output), []
        has_memory = (output / MEMORY).is_file()
        gate = manifest.gate_after_memory if has_memory and manifest.gate_after_memory else manifest.gate
        if gate.accept != "nothing":
            options.append(f"--model {output}")
        if has_memory:
            options.append(f"--memory {output / MEMORY}")
        if not options:
            return "the gate accepts nothing, so this model would change no text"
        return f"to use it: tuzet edit MT.txt --lang {manifest.lang} {' '.join(options)}"

    @classmethod
    def card(cls, manifest: Manifest, results: Results, repo_id: str) -> Card:
        source = "It reads the source when there is one." if manifest.reads_source else "It does not read the source."
        return Card(
            _SUMMARY.format(lang=manifest.lang, repo_id=repo_id, source=source),
            scoring.as_markdown(results),
            [
                scoring.MEASURED_ONLY_HERE,
                "It does not check meaning. Without its gate, as through `generate`, it also drops and garbles words.",
            ],
            pipeline_tag="translation",
            tags=["automatic-post-editing"],
            eval_results=scoring.eval_results(results),
        )


def as_pairs(rows: Dataset, most: int | None = None) -> list[Pair]:
    """The `rows` as pairs: all of them, or at `most` so many, evenly spaced."""
    columns = rows[:: len(rows) // most + 1 if most else 1]
    return list(map(Pair, columns["mt"], columns["pe"], columns["src"]))
