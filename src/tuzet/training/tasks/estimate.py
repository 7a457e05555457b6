"""Quality estimation: tuning the estimator on verdicts, post-edits or people's scores."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from datasets import Dataset

from tuzet.data.arrow import join
from tuzet.data.pairs import COLUMNS, LABELS
from tuzet.data.quality import RATINGS, rated_pair, with_ratings
from tuzet.errors import InputError
from tuzet.inference.estimation.base import base_folder
from tuzet.inference.estimation.config import SHIPPED, TASK, EstimatorConfig, open_folder
from tuzet.inference.estimation.encoding import PairEncoder
from tuzet.inference.estimation.network import Network
from tuzet.inference.folders import WEIGHTS, find_model
from tuzet.inference.manifest import Base, Manifest
from tuzet.io.settings import validate
from tuzet.models.estimator_files import load_estimator, lora_config, new_estimator, save_estimator, saved_lora
from tuzet.training.arguments import precision
from tuzet.training.cards import agreement_table
from tuzet.training.estimation import RatedExamples, agreement, estimation_loss, risk_weights
from tuzet.training.recipe import Lora, Phase
from tuzet.training.splits import hold_out
from tuzet.training.tasks.base import Objective, Results, Task
from tuzet.training.tasks.seq2seq import report_rows

log = logging.getLogger(__name__)

NEW_RATE, TUNING_RATE = 7e-4, 3e-4
EPOCHS, MIN_STEPS = 3, 30


class EstimateTask(Task):
    """Goes on `from` an estimator, by default the shipped one, or makes a new one on an `encoder`."""

    needs_lang = False
    start: Path | None

    def check(self) -> None:
        recipe = self.recipe
        if recipe.validation.text or any(phase.text or phase.back or phase.forward for phase in recipe.phases):
            raise InputError("an estimator learns from `pairs` alone")
        if recipe.arch or (recipe.lora and recipe.lora.merge):
            raise InputError("an estimator is an adapter on a BERT encoder, and takes no `arch` or `lora.merge`")
        if recipe.encoder and recipe.base:
            raise InputError("an estimator starts `from` another or is made on an `encoder`, but not both")
        if not recipe.encoder and (recipe.model.keys() - {"effort"} or recipe.lora not in (None, Lora())):
            raise InputError("`model` and `lora` are the sizes of a new estimator, which needs an `encoder`")

    def load_data(self) -> None:
        self.splits = hold_out(self.recipe, self._read)

    def _read(self, names: Sequence[str]) -> Dataset:
        parts = []
        for name in names:
            table = replace(self.inputs.table(name, ["src", "mt"]), extra=RATINGS)
            rows = self.inputs.pairs(name, with_ratings(table, name, self.recipe.lang), ["src", "mt"], list(RATINGS))
            self.inputs.record(name, rows, [*COLUMNS, *RATINGS])
            parts.append(rows)
        return join(parts, [*COLUMNS, *LABELS, *RATINGS])

    def load_model(self) -> None:
        recipe = self.recipe
        self.start = find_model(recipe.base, recipe.revision) if recipe.base else WEIGHTS / SHIPPED
        if recipe.encoder:
            self.start = None
        if self.start:
            first, self.config, encoder = open_folder(self.start)
            # The user's own labels say what the score is to mean, unless the recipe asks for more.
            self.config = replace(self.config, effort=bool(recipe.model.get("effort")))
            base, licence = first.base, recipe.license or first.license
            self.lora, self.model = saved_lora(self.start), load_estimator(self.start)
        else:
            name, lora = str(recipe.encoder), recipe.lora or Lora()
            encoder = base_folder(name, recipe.revision)
            # A snapshot's folder in the Hub's cache is named after its commit.
            base = Base(str(encoder.resolve())) if Path(name).is_dir() else Base(name, encoder.name)
            licence, self.config = recipe.license, validate(EstimatorConfig, recipe.model, "model")
            self.lora = lora_config(lora.rank, lora.alpha, lora.dropout)
            self.model = new_estimator(encoder, self.config, self.lora)
        self.encoder = PairEncoder(encoder)
        self.manifest = Manifest(recipe.lang, recipe.max_tokens, task=TASK, base=base, license=licence)
        if not torch.cuda.is_available() and recipe.training_arguments.get("bf16", precision(self.model)["bf16"]):
            self.model.store_in_bfloat16()

    def objective(self, number: int, phase: Phase) -> Objective:
        train = self._examples(f"phase {number + 1}", self.splits.train[number])
        validation = self._examples("validation", self.splits.validation)
        rate = TUNING_RATE if self.start else NEW_RATE
        return Objective(self.model, train, validation, estimation_loss, rate, EPOCHS, MIN_STEPS)

    def _examples(self, name: str, rows: Dataset) -> RatedExamples:
        examples = RatedExamples(list(map(rated_pair, rows)), self.encoder, self.recipe.max_tokens)
        report_rows(name, len(examples.lengths), len(rows) - len(examples.lengths))
        return examples

    def finish(self, output: Path) -> tuple[Manifest, Results]:
        save_estimator(self.model, self.config, self.lora, output)
        network, validation = Network(output, self.manifest), list(map(rated_pair, self.splits.validation))
        network.config.risk = risk_weights(network, validation, self.config.risk)
        network.config.save(output)
        rows = list(map(rated_pair, self.splits.test))
        systems = {"this estimator": agreement(network, rows)}
        if self.start:
            name = "the shipped one" if self.start == WEIGHTS / SHIPPED else "the one it started from"
            systems[name] = agreement(Network(self.start), rows)
        systems["length alone"] = agreement(None, rows)
        return self.manifest, {"rows": len(rows), "systems": systems}

    @classmethod
    def report(cls, results: Results) -> str:
        return agreement_table(results)

    @classmethod
    def advice(cls, output: Path) -> str | None:
        return f"to use it: tuzet check FILE --source SOURCE --estimator {output}"
