"""Loading a causal language model or an adapter of one: whole, quantized, or sharded among the ranks."""

import os
from pathlib import Path
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, BitsAndBytesConfig, PreTrainedModel

from tuzet.errors import InputError, failing_as, require
from tuzet.inference.backend import DEVICE_VARIABLE
from tuzet.inference.folders import ADAPTER, find_model
from tuzet.io.settings import read_json
from tuzet.models.chat import ChatCodec
from tuzet.models.loading import device, has_bf16, load_tokenizer, quietly


def causal_device() -> str:
    """Where a causal model answers. It is large enough to be worth Apple's GPU too."""
    is_apples = DEVICE_VARIABLE not in os.environ and torch.backends.mps.is_available()
    return "mps" if is_apples else device()


def frozen_dtype(folder: Path, where: str) -> torch.dtype:
    """Of the weights that are not trained: bf16 if they were saved in 16 bits and the device has it, or else fp32.

    Never fp16, which models that were trained in bf16 can overflow.
    """
    base = base_of(folder)
    with failing_as(f"{folder} holds no model that can be loaded"), quietly():
        saved = AutoConfig.from_pretrained(find_model(*base) if base else folder, trust_remote_code=False).dtype
    return torch.bfloat16 if saved != torch.float32 and has_bf16(where) else torch.float32


def base_of(folder: Path) -> tuple[str, str | None] | None:
    """The name and the revision of the model that `folder` is an adapter of, if it is one."""
    if not (folder / ADAPTER).is_file():
        return None
    config = read_json(folder / ADAPTER)
    if not (config.get("base_model_name_or_path") and (folder / "adapter_model.safetensors").is_file()):
        raise InputError(f"{folder}: an adapter needs adapter_model.safetensors, and its base in {ADAPTER}")
    return config["base_model_name_or_path"], config.get("revision")


def load_codec(folder: Path) -> ChatCodec:
    """The tokenizer of the model in `folder`. An adapter that was saved without one has its base's."""
    if (base := base_of(folder)) and not (folder / "tokenizer_config.json").is_file():
        folder = find_model(*base)
    with failing_as(f"{folder} holds no tokenizer that can be loaded"), quietly():
        return ChatCodec(load_tokenizer(folder))


def load_causal(
    folder: Path, dtype: torch.dtype | str, bits: int | None = None, trainable: bool = False, **placement: Any
) -> PreTrainedModel:
    """The model in `folder`; for an adapter, a `PeftModel` on its base. Neither code nor pickles are loaded.

    Args:
        folder: As `transformers` or `peft` saved it.
        dtype: Of the weights, or of the arithmetic on quantized ones.
        bits: With 4, the linear layers are quantized to NF4 as they are read.
        trainable: The adapter is to be trained further.
        placement: A `device_map` or a `distributed_config`, as for `from_pretrained`.
    """
    base = base_of(folder)
    weights = find_model(*base) if base else folder
    if bits:
        require("qlora", "a model in 4 bits")
        placement["quantization_config"] = BitsAndBytesConfig(
            load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_use_double_quant=True, bnb_4bit_compute_dtype=dtype
        )
    with failing_as(f"{folder} holds no model that can be loaded"), quietly():
        model, report = AutoModelForCausalLM.from_pretrained(
            weights, dtype=dtype, use_safetensors=True, trust_remote_code=False, output_loading_info=True, **placement
        )
        if missing := report["missing_keys"]:
            raise InputError(f"{weights}: its weights do not fit its config.json ({min(missing)} is missing)")
        for layer in model.modules() if bits else ():
            # On a CPU with bf16, bitsandbytes would repack the weights at the first validation, past any more training.
            layer.support_avx512bf16_for_cpu = False
        if not base:
            return model
        from peft import PeftModel

        # Only an optimiser needs the adapter in fp32. Its arithmetic is in the base's precision in training too.
        return PeftModel.from_pretrained(
            model, folder, is_trainable=trainable, autocast_adapter_dtype=trainable, torch_device="cpu"
        )


def context_length(model: PreTrainedModel) -> float:
    """The most tokens that a prompt and its answer may have together."""
    return getattr(model.config.get_text_config(), "max_position_embeddings", None) or float("inf")
