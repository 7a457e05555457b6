"""Automatic post-editing: from `mt`, and `src` where there is one, to `pe`."""

import logging
import math
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from datasets import Dataset

from tuzet.adaptation import house_style
from tuzet.chain import PostEditor
from tuzet.data.arrow import join, select, to_dataset
from tuzet.data.fitting import fit_noise
from tuzet.data.noise import Noise
from tuzet.data.pairs import COLUMNS
from tuzet.data.split import DEFAULT_SHARE
from tuzet.errors import InputError
from tuzet.inference.backend import output_limit
from tuzet.inference.folders import MEMORY, WEIGHTS
from tuzet.inference.manifest import Manifest
from tuzet.inference.onnx_backend import OnnxBackend
from tuzet.learning import Memory
from tuzet.learning.editor import Editor
from tuzet.learning.fitting import fold_of_units, held_out_units
from tuzet.learning.gate.gate import ONLY_SUGGESTED
from tuzet.learning.tokens import normalise, official
from tuzet.models.backends import TorchBackend
from tuzet.models.codec import lacks_separator, model_codec
from tuzet.models.export import can_export, export_onnx
from tuzet.models.loading import device
from tuzet.rules.style import Style
from tuzet.text.codes import language_code
from tuzet.training import gating, scoring
from tuzet.training.drafts import SHOWN, EditExamples, FuzzyMatches
from tuzet.training.initial_model import TokenizerData
from tuzet.training.recipe import Phase
from tuzet.training.splits import split_text, without_sources, without_targets
from tuzet.training.tasks.base import Objective, Results
from tuzet.training.tasks.post_editing import PostEditingTask, as_pairs
from tuzet.training.tasks.seq2seq import Seq2SeqTask, tokenizer_sample

log = logging.getLogger(__name__)

# The GRU copies from its first step, so it does better until there are about this many pairs.
TRANSFORMER_FROM = 50_000
VALIDATION_BESIDE_PARALLEL = 1 / 3
"""With parallel text to learn from, post-edits are worth more to the gate than to the model."""
REAL_SHARE, MAX_COPIES = 0.15, 3
"""Post-edits are repeated until there are so many for each row of parallel text, but no more often than this."""
MAX_JACKKNIFED = 5000
RIGHT_UNITS = 500
"""So many segments of a translation memory are kept from the model, and show its gate what to leave alone."""
_LEVEL_OF_ARCH = {None: "full", "marian": "full", "gru": "light"}

_DRAFTS = {"source": 0.95, "match": 0.7, "drop_mt": 0.4, "match_as_mt": 0.1}


class EditTask(PostEditingTask, Seq2SeqTask):
    """Trains an editor, learns a memory beside it, calibrates its gate, and scores both against the untouched MT."""

    @classmethod
    def default_recipe(cls, keys: Mapping[str, Any]) -> dict[str, Any]:
        """With a translation memory, a new GRU also learns to translate. Without, a shipped editor is fine-tuned."""
        recipe: dict[str, Any] = dict(_DRAFTS)
        shipped = f"{language_code(keys['lang'])}-{_LEVEL_OF_ARCH.get(keys.get('arch'))}"
        phase = {"pairs": keys["phases"][0]["pairs"], "batch_tokens": 2400, "label_smoothing": 0.1}
        if keys.get("tm") and not keys.keys() & {"from", "arch", "lora"}:
            recipe |= {"arch": "gru", "model": {"width": 256, "embedding": 128, "dropout": 0.2}}
            phase["learning_rate"] = 2.5e-3
        elif (WEIGHTS / shipped).is_dir() and "model" not in keys:
            recipe["from"] = shipped
        if keys.get("tm"):
            phase["parallel"] = keys["tm"]
            phases = [phase | {"epochs": 4, "evaluations": 2}, phase | {"epochs": 12, "jackknife": 0.15}]
            recipe |= {"phases": phases, "fit_noise": True, "vocab_size": 4000}
        return recipe

    def check(self) -> None:
        super().check()
        recipe = self.recipe
        if recipe.directions or recipe.segment or any(phase.back or phase.forward for phase in recipe.phases):
            raise InputError("directions, segment, back and forward are for `task: translate`")
        if recipe.phases[0].jackknife or any(
            phase.jackknife and not (phase.parallel and recipe.drop_mt) for phase in recipe.phases
        ):
            raise InputError(
                "jackknife is for a later phase with `parallel`, and a model that translates, by `drop_mt`"
            )
        if recipe.fit_noise and not any(phase.pairs for phase in recipe.phases):
            raise InputError("fit_noise needs a phase with `pairs`")

    def load_data(self) -> None:
        recipe = self.recipe
        self.has_parallel = any(phase.parallel for phase in recipe.phases)
        tables = self.read_post_edits(VALIDATION_BESIDE_PARALLEL if self.has_parallel else DEFAULT_SHARE)
        held_out = self.splits.held_out
        learned = house_style.learn_rules(as_pairs(self.real, house_style.MAX_PAIRS), recipe.lang)
        self.rules = PostEditor(recipe.lang, level="light", neural=False, style=Style(rules=learned))
        """The orthography and the speller, in the style of the pairs."""

        texts = [self.inputs.text(phase.text, self.rules) for phase in recipe.phases]
        validation_text = self.inputs.text(recipe.validation.text, self.rules)
        if not (len(self.splits.validation) or len(validation_text)):
            if not len(texts[-1]):
                raise InputError("`parallel` alone leaves nothing to validate on; give post-edits as `pairs` too")
            texts[-1], validation_text = split_text(texts[-1], recipe.seed)
        self.right_units = held_out_units(self.units, RIGHT_UNITS) if recipe.harm > 1 else []
        unseen = to_dataset(({"src": unit.src, "mt": "", "pe": unit.tgt} for unit in self.right_units), COLUMNS)
        tables = {name: without_sources(rows, unseen, quiet=True) for name, rows in tables.items()}
        parallel = {name: self._as_shown(without_sources(rows, held_out)) for name, rows in tables.items()}
        pairs = list(map(self._as_shown, self.splits.train))
        self.retrievable = join([*parallel.values(), *pairs])
        self.phases, self.jackknifed = [], []
        for phase, text, real in zip(recipe.phases, texts, pairs, strict=True):
            translations = join([parallel[name] for name in phase.parallel], SHOWN)
            copies = min(math.ceil(REAL_SHARE * len(translations) / max(len(real), 1)), MAX_COPIES) or 1
            clean = self._as_shown(without_targets(text, held_out["pe"]), clean=True)
            self.phases.append(join([clean, *[real] * copies, translations]))
            self.jackknifed.append(_jackknifed(translations, phase.jackknife))
            # The model must not have seen what it is to translate.
            self.phases[:-1] = [without_sources(rows, self.jackknifed[-1], quiet=True) for rows in self.phases[:-1]]
        self.validation = join([self._as_shown(validation_text, clean=True), self._as_shown(self.splits.validation)])

    def _as_shown(self, rows: Dataset, clean: bool = False) -> Dataset:
        """The `rows` as the model reads and writes them, which differs from the user's text in apostrophes alone."""
        if clean:
            return to_dataset((row | {"clean": "yes"} for row in rows), SHOWN)
        pack = self.rules.pack
        return to_dataset(
            (row | {side: official(normalise(row[side], pack), pack) for side in ("mt", "pe")} for row in rows), SHOWN
        )

    def load_model(self) -> None:
        recipe = self.recipe
        texts, sources = [], []
        for sample in map(tokenizer_sample, self.phases):
            texts += sample["pe"] + sample["mt"]
            sources += sample["src"][:: round(1 / recipe.source)] if recipe.source else []
        default_arch = "gru" if max(map(len, self.phases)) < TRANSFORMER_FROM else "marian"
        self.start(TokenizerData(texts, sources), default_arch, editor=not self.has_parallel)

        model, tokenizer, manifest = self.initial.model, self.initial.tokenizer, self.manifest
        manifest.reads_source = recipe.source > 0 and any(any(rows["src"]) for rows in self.phases)
        manifest.reads_match = manifest.reads_source and recipe.match > 0
        manifest.translates = manifest.reads_source and recipe.drop_mt > 0
        manifest.add_separator = lacks_separator(tokenizer)
        manifest.rules = self.rules.style.rules
        self.codec = model_codec(model, tokenizer, manifest, recipe.lang, recipe.lang)
        pack = self.rules.pack
        self.noise = fit_noise(self.real, pack, recipe.noise) if recipe.fit_noise else Noise(pack, recipe.noise)
        self.matches = FuzzyMatches(self.retrievable) if recipe.match or recipe.match_as_mt else None
        as_in_use = replace(recipe, match=float(manifest.reads_match), drop_mt=0.0, match_as_mt=0.0)
        self._validation = EditExamples("validation", self.validation, self.codec, self.noise, as_in_use, self.matches)

    def objective(self, number: int, phase: Phase) -> Objective:
        rows = self.phases[number]
        train = EditExamples(f"phase {number + 1}", rows, self.codec, self.noise, self.recipe, self.matches)
        objective = self.token_objective(phase, train, self._validation)
        if sources := list(self.jackknifed[number]["src"]):
            objective.prepare = lambda: train.made.update(self._translations(sources))
        return objective

    def _translations(self, sources: list[str]) -> dict[str, str]:
        """What the model makes of `sources` as it stands. It gets no fuzzy match, as the user's MT system gets none."""
        log.info("translating %s held-out segments, for MT to learn from", f"{len(sources):,}")
        inputs = self.codec.inputs([""] * len(sources), sources)
        fitting = [row for row, ids in enumerate(inputs) if len(ids) <= self.recipe.max_tokens]
        limits = [min(output_limit(inputs[row]), self.recipe.max_tokens) for row in fitting]
        backend = TorchBackend(self.initial.model.to(device()), self.codec)
        outputs = backend.generate([inputs[row] for row in fitting], limits)
        return {sources[row]: self.codec.texts([ids])[0] for row, ids in zip(fitting, outputs, strict=True) if ids}

    def finish(self, output: Path) -> tuple[Manifest, Results]:
        model, manifest = self.save(output), self.manifest
        exported = can_export(model, self.initial.tokenizer, output)
        if exported:
            export_onnx(model, output)
        backend = (
            OnnxBackend(output) if exported and device() == "cpu" else TorchBackend(model.to(device()), self.codec)
        )
        manifest.rewrites = bool(len(self.splits.validation))
        trained = Editor.trained(backend, self.codec, manifest)
        memory = self.calibrate(trained, output)
        untrained = self.untrained_base(self.recipe.lang) if self.has_adapter else None
        base = Editor.trained(*untrained, manifest) if untrained else None
        tests = self.tests(memory)
        return manifest, {name: scoring.editor_results(trained, base, memory, pairs) for name, pairs in tests.items()}

    def calibrate(self, editor: Editor, output: Path) -> Memory:
        """Learn the run's memory into `output`, and set the gates in the manifest of its trained `editor`."""
        memory, learned = self.learn_memory()
        if learned:
            memory.save(output / MEMORY)
        log.info("calibrating the gate")
        if pairs := as_pairs(self.splits.validation, gating.MAX_LINES):
            units = fold_of_units(self.right_units, memory)
            gating.calibrate_on_pairs(editor, self.rules, pairs, units, learned, self.recipe.harm)
        else:
            gating.calibrate_on_noise(editor, self.rules, as_pairs(self.validation, gating.MAX_LINES), self.recipe)
            editor.manifest.with_memory = learned is not None
        return memory

    @classmethod
    def advice(cls, output: Path) -> str | None:
        manifest = Manifest.load(output)
        memory = manifest.own_memory(output)
        gate = manifest.gate_with_memory if memory and manifest.gate_with_memory is not None else manifest.gate
        command = f"tuzet edit MT.txt --lang {manifest.lang}"
        if thresholds := gate.get("thresholds"):
            role = "the model only suggests; " if min(thresholds.values()) == ONLY_SUGGESTED else ""
            return f"{role}to use it{', with its memory' if memory else ''}: {command} --model {output}"
        if (output / MEMORY).is_file():
            return f"the model adds nothing to the memory; to use that: {command} --memory {output / MEMORY}"
        return "the gate accepts nothing, so this model would change no text"


def _jackknifed(rows: Dataset, share: float) -> Dataset:
    """A `share` of the `rows`, up to `MAX_JACKKNIFED`. They are neighbours, as the rows of a page are alike."""
    return select(rows, range(len(rows) - min(int(share * len(rows)), MAX_JACKKNIFED), len(rows)))
