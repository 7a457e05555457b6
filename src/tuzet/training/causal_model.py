"""The causal model that a run starts from, with its adapter, and how it is saved."""

import logging
import os
from pathlib import Path
from typing import Any

import regex
import torch
from accelerate import PartialState
from peft import LoraConfig, PeftModel, get_peft_model
from transformers import PreTrainedModel
from transformers.distributed import DistributedConfig

from tuzet.errors import InputError, failing_as
from tuzet.inference.folders import find_model
from tuzet.inference.manifest import MANIFEST, Base, Manifest
from tuzet.llm.names import is_causal
from tuzet.models.causal import base_of, frozen_dtype, load_causal, load_codec
from tuzet.models.loading import quietly, save_weights
from tuzet.training.initial_model import base_record, card_licence
from tuzet.training.recipe import Lora, Recipe

log = logging.getLogger(__name__)

LORA_RATE, WHOLE_RATE = 2e-4, 2e-5


class CausalModel:
    """What a `recipe` starts `from`. An adapter is trained further as it is, and anything else gets the recipe's.

    Attributes:
        folder: Holds the model as it was before the run.
        codec: Its tokenizer and chat template.
        model: Ready to train, on this rank's device.
        base: The whole model under it.
        license: That of its base, or else the recipe's.
        bits: As for `load_causal`.
        learning_rate: For a phase that sets none.
    """

    def __init__(self, recipe: Recipe) -> None:
        name = str(recipe.base)
        self.folder = folder = find_model(name, recipe.revision)
        if not is_causal(str(folder)):
            raise InputError(f"{name} is not a causal model, so it needs another `task`")
        earlier, below = Manifest.load(folder) if (folder / MANIFEST).is_file() else None, base_of(folder)
        self.base: Base = base_record(below[0], find_model(*below)) if below else base_record(name, folder)
        self.license = (earlier.license if earlier else card_licence(folder)) or recipe.license
        log.info("starting from %s; its licence is %s", name, self.license or "not stated")

        self._lora = lora = recipe.lora or (Lora() if below else None)
        self.bits = (lora.bits or (earlier.bits if earlier else None)) if lora else None
        self.learning_rate = LORA_RATE if lora else WHOLE_RATE
        self.codec, where = load_codec(folder), str(PartialState().device)
        dtype = frozen_dtype(folder, where) if lora else torch.float32
        self.model = load_causal(folder, dtype, self.bits, trainable=True, **self._placement(recipe, where))
        if not lora:
            return
        if not below:
            self.model = _with_adapter(self.model, lora)
        # With these, peft and vLLM find the base by themselves.
        config = self.model.active_peft_config
        config.base_model_name_or_path, config.revision = self.base.name, self.base.revision
        trained, total = self.model.get_nb_trainable_parameters()
        log.info("LoRA trains %.2f of %.1f million parameters", trained / 1e6, total / 1e6)

    def _placement(self, recipe: Recipe, where: str) -> dict[str, Any]:
        """With `fsdp`, each rank reads only its own part of each layer."""
        ranks = PartialState().num_processes
        if os.environ.get("ACCELERATE_USE_FSDP", "").lower() == "true":
            raise InputError("launch without accelerate's FSDP, as by multi_gpu.yaml, and set `fsdp: true` instead")
        if recipe.fsdp and (self.bits or not self._lora):
            raise InputError("fsdp shards a frozen base that is not quantized, so it needs `lora`, without `bits`")
        if recipe.fsdp and ranks > 1:
            return {"distributed_config": DistributedConfig(fsdp_size=ranks)}
        return {"device_map": {"": where}}

    def save(self, output: Path, scratch: Path) -> None:
        """Write the tokenizer and the weights, which it then lets go of. An adapter is merged by way of `scratch`."""
        is_merged = self._lora and self._lora.merge
        save_weights(self.model, scratch if is_merged else output)
        del self.model
        if is_merged:
            # The base in memory may be quantized or sharded, and what is saved must be neither.
            save_weights(load_causal(scratch, "auto").merge_and_unload(), output)
        # peft leaves a card that nobody has filled in.
        (output / "README.md").unlink(missing_ok=True)
        self.codec.tokenizer.save_pretrained(output)


def _with_adapter(model: PreTrainedModel, lora: Lora) -> PeftModel:
    """The layers for pictures and sound get none: no gradient reaches them, and several ranks would wait for one."""
    decoder = model.get_decoder() if model.config.get_text_config() is not model.config else None
    prefix = next((name for name, module in model.named_modules() if module is decoder), None)
    config = LoraConfig(
        task_type="CAUSAL_LM",
        r=lora.rank,
        lora_alpha=lora.alpha,
        lora_dropout=lora.dropout,
        target_modules=lora.target_modules,
        exclude_modules=rf"(?!{regex.escape(prefix)}\.).*" if prefix else None,
    )
    with failing_as("lora.target_modules does not suit this model"), quietly():
        return get_peft_model(model, config)
