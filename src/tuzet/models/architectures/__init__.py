"""One module for each `--arch`.

Its `build(tokenizer, **sizes)` returns an untrained model, and is told `translator` if it takes that. `LEARNING_RATE`
suits a new one. If it has `start_as_a_copier(model)`, a new editor passes through that. If it has `Steps` (see
`drafting.py`), and is named after the model type, its editors decode from a draft.
"""

import inspect
import pkgutil
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

from transformers import PreTrainedModel, PreTrainedTokenizerBase

from tuzet.errors import unknown


def architectures() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__)]


def architecture(name: str) -> ModuleType:
    if name not in architectures():
        raise unknown("architecture", name, architectures())
    return import_module(f"{__name__}.{name}")


def build_model(
    arch: str, tokenizer: PreTrainedTokenizerBase, sizes: Mapping[str, Any], editor: bool = True
) -> PreTrainedModel:
    module = architecture(arch)
    parameters = inspect.signature(module.build).parameters
    options = [name for name in list(parameters)[1:] if name != "translator"]
    for name in sizes.keys() - options:
        raise unknown(f"option of {arch}", name, options)
    model = module.build(tokenizer, **sizes, **({"translator": not editor} if "translator" in parameters else {}))
    if editor and hasattr(module, "start_as_a_copier"):
        module.start_as_a_copier(model)
    # Left unset, generate() stops at 20 tokens.
    model.generation_config.max_length = tokenizer.model_max_length
    return model
