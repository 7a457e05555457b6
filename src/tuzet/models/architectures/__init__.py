"""One module for each `--arch`. Its `build(tokenizer, **sizes)` returns an untrained model."""

import inspect
import pkgutil
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from transformers import PreTrainedModel, PreTrainedTokenizerBase

from tuzet.errors import unknown


def architectures() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]


def build_model(arch: str, tokenizer: PreTrainedTokenizerBase, sizes: Mapping[str, Any]) -> PreTrainedModel:
    if arch not in architectures():
        raise unknown("architecture", arch, architectures())
    build = import_module(f"{__name__}.{arch}").build
    options = list(inspect.signature(build).parameters)[1:]
    for name in sizes.keys() - options:
        raise unknown(f"option of {arch}", name, options)
    model = build(tokenizer, **sizes)
    # Left unset, generate() stops at 20 tokens.
    model.generation_config.max_length = tokenizer.model_max_length
    return model
