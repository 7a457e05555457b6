"""Masked language modelling: pre-training a BERT encoder on clean `text`."""

import math
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
import torch
from datasets import Dataset
from torch import Tensor
from transformers import AutoModelForMaskedLM, PreTrainedModel

from tuzet.chain import PostEditor
from tuzet.data.arrow import join
from tuzet.errors import InputError
from tuzet.inference.manifest import Manifest
from tuzet.io.settings import read_json
from tuzet.models.codec import IGNORED, Codec
from tuzet.models.loading import quietly, save_weights
from tuzet.models.loss import token_loss
from tuzet.models.tokenizer import MASK
from tuzet.training.cards import perplexity_line
from tuzet.training.folder import HISTORY
from tuzet.training.initial_model import InitialModel, TokenizerData, new_model
from tuzet.training.recipe import Phase, Recipe
from tuzet.training.splits import split_text
from tuzet.training.tasks.base import Objective, Results, Task
from tuzet.training.tasks.seq2seq import report_rows, token_counts, tokenizer_sample

MASKED_SHARE = 0.15


class MaskedExamples:
    """Sentences with tokens to predict. As in BERT, 80% of those are masked, 10% are wrong and 10% are unchanged.

    Args:
        name: What the rows are called in messages.
        rows: With the column `text`.
        codec: The model's tokenizer, which has a mask token.
        recipe: Gives `max_tokens` and `seed`.
    """

    def __init__(self, name: str, rows: Dataset, codec: Codec, recipe: Recipe) -> None:
        self._rows, self._codec, self._seed = rows, codec, recipe.seed
        lengths = token_counts(rows, "text", codec.inputs)
        self._kept = np.flatnonzero(lengths <= recipe.max_tokens)
        self.lengths = lengths[self._kept]
        report_rows(name, len(self._kept), len(rows) - len(self._kept))

    def batch(self, indices: Sequence[int], epoch: int) -> dict[str, Tensor]:
        batch = self._codec.tensors(self._codec.inputs(self._rows[self._kept[indices]]["text"]))
        ids, tokenizer = batch["input_ids"], self._codec.tokenizer
        random = np.random.default_rng([self._seed, epoch, indices[0]])
        # A token is predicted where its draw is below 1, which padding's never is.
        draws = torch.from_numpy(random.random(ids.shape) / MASKED_SHARE).masked_fill(batch["attention_mask"] == 0, 2)
        # A batch with no label would have no loss.
        draws.view(-1)[draws.argmin()] = 0
        shown = torch.where(draws < 0.9, torch.from_numpy(random.integers(len(tokenizer), size=ids.shape)), ids)
        shown[draws < 0.8] = tokenizer.convert_tokens_to_ids(MASK)
        return batch | {"input_ids": shown, "labels": ids.masked_fill(draws >= 1, IGNORED)}


def masked_objective(
    name: str, sentences: Dataset, initial: InitialModel, codec: Codec, recipe: Recipe, phase: Phase
) -> Objective:
    """Trains the encoder of `initial` under a head of its own, and validates on a part of the same text.

    Args:
        name: What the phase is called in messages.
        sentences: As `Inputs.text` gives them.
        initial: An encoder-decoder, whose decoder stays as it is.
        codec: Its tokenizer.
        recipe: Gives `max_tokens` and `seed`.
        phase: Gives the label smoothing.
    """
    train, validation = (rows.rename_column("pe", "text") for rows in split_text(sentences, recipe.seed))
    return Objective(
        _with_masked_head(initial.model.get_encoder()),
        MaskedExamples(name, train, codec, recipe),
        MaskedExamples(f"validation of {name}", validation, codec, recipe),
        partial(token_loss, smoothing=phase.label_smoothing),
        initial.learning_rate,
    )


def _with_masked_head(encoder: PreTrainedModel) -> PreTrainedModel:
    with quietly():
        model = AutoModelForMaskedLM.from_config(encoder.config)
        setattr(model, model.base_model_prefix, encoder)
        model.tie_weights()
    return model


class MaskedLanguageTask(Task):
    """Pre-trains an encoder alone. A translator's recipe can then name its folder as `encoder`."""

    def check(self) -> None:
        recipe = self.recipe
        if any(phase.pairs or phase.back or phase.forward for phase in recipe.phases):
            raise InputError("`task: mlm` learns from `text` alone")
        if recipe.validation or recipe.test:
            raise InputError("`task: mlm` holds out its own validation text, and takes no `validation` or `test`")
        if recipe.arch not in (None, "bert") or recipe.base or recipe.lora:
            raise InputError("`task: mlm` trains `arch: bert`, from nothing or from an `encoder`")

    def load_data(self) -> None:
        rules = PostEditor(self.recipe.lang, level="light", neural=False)
        self.phases = [self.inputs.text(phase.text, rules) for phase in self.recipe.phases]

    def load_model(self) -> None:
        texts = tokenizer_sample(join(self.phases))["pe"]
        self.initial = new_model(self.recipe, "bert", TokenizerData(texts, tags=[MASK]), editor=False)

    def objective(self, number: int, phase: Phase) -> Objective:
        codec = Codec(self.initial.tokenizer)
        return masked_objective(f"phase {number + 1}", self.phases[number], self.initial, codec, self.recipe, phase)

    def finish(self, output: Path) -> tuple[Manifest, Results]:
        recipe, initial = self.recipe, self.initial
        save_weights(initial.model.get_encoder(), output)
        initial.tokenizer.save_pretrained(output)
        losses = [entry["eval_loss"] for entry in read_json(output / HISTORY)["phases"][-1] if "eval_loss" in entry]
        manifest = Manifest(recipe.lang, recipe.max_tokens, task="mlm", base=initial.base, license=initial.license)
        return manifest, {"perplexity": math.exp(min(losses))}

    @classmethod
    def report(cls, results: Results) -> str:
        return perplexity_line(results)

    @classmethod
    def advice(cls, output: Path) -> str | None:
        return f"to use it: give a translator's recipe `arch: bert` and `encoder: {output}`"
