"""What the tasks that write text share: their model, their loss, and how the model is saved."""

import logging
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar

import numpy as np
from datasets import Dataset
from transformers import PreTrainedModel

from tuzet.errors import InputError, unknown
from tuzet.inference.folders import find_model
from tuzet.inference.manifest import Manifest
from tuzet.inference.tokenizer import Ids
from tuzet.languages.identification import detect_language
from tuzet.models.architectures import ARCHITECTURES
from tuzet.models.backends import TorchBackend
from tuzet.models.codec import Codec, model_codec
from tuzet.models.languages import target_prefix
from tuzet.models.loading import device, load_model, save_weights
from tuzet.models.loss import token_loss
from tuzet.text.codes import language_code
from tuzet.training.batches import Examples
from tuzet.training.initial_model import InitialModel, TokenizerData, base_name, new_model, pretrained_model
from tuzet.training.recipe import Phase
from tuzet.training.scoring import result_tables, verdict
from tuzet.training.tasks.base import Objective, Results, Task

log = logging.getLogger(__name__)

TOKENIZER_ROWS = 100_000


class Seq2SeqTask(Task):
    """A subclass's `load_model` calls `start`, and its `finish` calls `save`."""

    kind: ClassVar[str] = "edit"
    """What its manifest calls the model, so that the model of a user's subclass loads as any other does."""
    initial: InitialModel
    manifest: Manifest
    codec: Codec

    def check(self) -> None:
        recipe = self.recipe
        if recipe.arch not in (None, "nllb", *ARCHITECTURES):
            raise unknown("architecture", str(recipe.arch), ["nllb", *ARCHITECTURES])
        if (recipe.encoder and (recipe.arch != "bert" or recipe.base)) or "encoder" in recipe.model:
            raise InputError("`encoder` is a key of the recipe itself, for a new model of `arch: bert`")
        if (recipe.lora or recipe.new_languages) and not base_name(recipe):
            raise InputError("lora and new_languages need a model to start `from`")
        if recipe.model and recipe.base:
            raise InputError("`model` sets the sizes of a new model, and cannot go with `from`")

    def start(self, data: TokenizerData, default_arch: str, editor: bool) -> None:
        """Set `initial`, and the part of `manifest` that every such task has.

        Args:
            data: For the tokenizer.
            default_arch: For a recipe that has neither `arch` nor `from`.
            editor: As for `build_model`.
        """
        recipe = self.recipe
        if name := base_name(recipe):
            self.initial = pretrained_model(recipe, name, data)
        else:
            self.initial = new_model(recipe, recipe.arch or default_arch, data, editor)
        self.manifest = Manifest(
            recipe.lang,
            recipe.max_tokens,
            task=self.kind,
            source_lang=recipe.source_lang or detect_language(" ".join(data.context[:200])),
            prefix=recipe.prefix or target_prefix(self.initial.tokenizer, recipe.lang),
            base=self.initial.base,
            license=self.initial.license,
        )

    def token_objective(self, phase: Phase, train: Examples, validation: Examples) -> Objective:
        """Cross-entropy of the target's tokens, with the label smoothing of `phase`."""
        loss = partial(token_loss, smoothing=phase.label_smoothing)
        return Objective(self.initial.model, train, validation, loss, self.initial.learning_rate)

    @property
    def has_adapter(self) -> bool:
        return hasattr(self.initial.model, "merge_and_unload")

    def save(self, output: Path) -> PreTrainedModel:
        """Write the weights and the tokenizer. Returns the model, with any adapter merged into it."""
        model = self.initial.model
        if self.initial.save_adapter:
            save_weights(model, output)
        if self.has_adapter:
            model = model.merge_and_unload()
        if not self.initial.save_adapter:
            save_weights(model, output)
        self.initial.tokenizer.save_pretrained(output)
        return model

    def untrained_base(self, reads: str) -> tuple[TorchBackend, Codec] | None:
        """The model that the run started from, to be scored with the same decoding. It `reads` that language."""
        recipe = self.recipe
        if not (name := base_name(recipe)):
            return None
        model, tokenizer = load_model(find_model(name, recipe.revision))
        # Without the new language, its best answer is in the related one that the new code was copied from.
        related = {language_code(new): language_code(like) for new, like in recipe.new_languages.items()}
        languages = related.get(reads, reads), related.get(recipe.lang, recipe.lang)
        codec = model_codec(model, tokenizer, Manifest(recipe.lang, prefix=self.manifest.prefix), *languages)
        return TorchBackend(model.to(device()), codec), codec

    @classmethod
    def report(cls, results: Results) -> str:
        return "\n".join([*map(str, result_tables(results)), verdict(results)])


def tokenizer_sample(rows: Dataset) -> Mapping[str, list[str]]:
    """The columns of evenly spaced `rows`, enough to train a tokenizer on."""
    return rows[:: max(len(rows) // TOKENIZER_ROWS, 1)]


def token_counts(rows: Dataset, column: str, encode: Callable[[list[str]], list[Ids]]) -> np.ndarray:
    """The length that `encode` gives each text in a `column` of `rows`; 0 for an empty one."""
    counts = [
        len(ids) if text else 0
        for batch in rows.iter(2000)
        for text, ids in zip(batch[column], encode(batch[column]), strict=True)
    ]
    return np.array(counts, int)


def report_rows(name: str, kept: int, dropped: int, notes: str = "") -> None:
    """Say how many rows of `name` fit the model, and refuse to go on with none."""
    if dropped:
        notes = f"; {dropped:,} dropped: longer than max_tokens{notes}"
    if not kept:
        raise InputError(f"{name} has no rows{notes}")
    log.info("%s: %s rows%s", name, f"{kept:,}", notes)
