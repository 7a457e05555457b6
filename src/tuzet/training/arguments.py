"""The `TrainingArguments` of a phase: tuzet's own, and those that a recipe passes through."""

from dataclasses import dataclass, fields
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

import torch
from torch import nn
from transformers import TrainingArguments
from transformers.integrations import get_reporting_integration_callbacks

from tuzet.errors import InputError, first_line, unknown
from tuzet.models.loading import half_precision, has_bf16
from tuzet.training.recipe import Phase, Recipe

OPTIMIZERS = {"adamw": "adamw_torch_fused", "rmsprop": "rmsprop"}
NEVER = 10**9

# Each item of the dataset is a whole batch, and `Budget` says when to log, evaluate and save.
_FIXED = {
    "num_train_epochs": 1,
    "per_device_train_batch_size": 1,
    "per_device_eval_batch_size": 1,
    "train_sampling_strategy": "sequential",
    "remove_unused_columns": False,
    "eval_strategy": "steps",
    "eval_steps": NEVER,
    "save_steps": NEVER,
    "logging_steps": NEVER,
    "metric_for_best_model": "loss",
    "load_best_model_at_end": True,
    "prediction_loss_only": True,
    "label_names": ["labels"],
}
# Arguments that would break the batching or be ignored, each with what takes its place.
_INSTEAD = {
    "output_dir": "set `output`",
    "num_train_epochs": "set a phase's `epochs`",
    "max_steps": "set a phase's `steps`",
    "*batch_size": "set a phase's `batch_tokens`",
    "gradient_accumulation_steps": "set a phase's `accumulation`",
    "label_smoothing_factor": "set a phase's `label_smoothing`",
    "eval_st*": "set a phase's `evaluations`",
    "save_st*": "a checkpoint is saved at each evaluation, and every five minutes",
    "warmup_steps": "the learning rate has one schedule",
    "lr_scheduler_*": "the learning rate has one schedule",
    "resume_from_checkpoint": "the same command resumes a run",
    "save_only_model": "a checkpoint must be one to resume from",
    "fsdp*": "set the recipe's `fsdp: true`",
    "*hub*": "use `tuzet push`",
}


@dataclass
class _OneDeviceArguments(TrainingArguments):
    @property
    def n_gpu(self) -> int:
        """With more, `DataParallel` would fetch a batch for each GPU, and all but the first would be lost."""
        return min(super().n_gpu, 1)


def argument_names() -> set[str]:
    """Every field of `TrainingArguments`."""
    return {each.name for each in fields(TrainingArguments) if each.init}


def precision(model: nn.Module) -> dict[str, bool]:
    """Mixed precision where the hardware and the `model` allow it. A CPU without bf16 would only emulate it."""
    if torch.cuda.is_available():
        half = half_precision(model)
        return {"bf16": half is torch.bfloat16, "fp16": half is torch.float16}
    return {"use_cpu": True, "bf16": has_bf16("cpu")}


def training_arguments(recipe: Recipe, phase: Phase, model: nn.Module, folder: Path) -> TrainingArguments:
    """The arguments that train `model` for a `phase` of a `recipe`, with its checkpoints in `folder`."""
    own = recipe.training_arguments
    for name in own:
        _check_name(name)
    defaults: dict[str, Any] = {
        "gradient_accumulation_steps": phase.accumulation,
        "learning_rate": phase.learning_rate,
        "optim": OPTIMIZERS[phase.optimizer],
        "adam_beta2": 0.98,
        # RMSprop would add the decay to the gradient, where it outweighs that of a rare word.
        "weight_decay": 0.01 if phase.optimizer == "adamw" else 0.0,
        "save_total_limit": 2,
        "ddp_find_unused_parameters": False,
        "dataloader_pin_memory": torch.cuda.is_available(),
        "disable_tqdm": True,
        "report_to": "none",
        "seed": recipe.seed,
        **precision(model),
    }
    if own.keys() & {"bf16", "fp16"}:
        defaults |= {"bf16": False, "fp16": False}
    _check_types(own)
    is_checkpointed = own.get("activation_checkpointing") or own.get("gradient_checkpointing")
    if is_checkpointed and not getattr(model, "supports_gradient_checkpointing", False):
        raise InputError("training_arguments: this model has no gradient checkpointing")
    try:
        arguments = _OneDeviceArguments(output_dir=str(folder), **_FIXED, **(defaults | own))
        # An integration that is unknown, or not installed, says so when it is made.
        for callback in get_reporting_integration_callbacks(arguments.report_to):
            callback()
    except (ValueError, TypeError, RuntimeError, ImportError) as error:
        raise InputError(f"training_arguments: {first_line(error)}") from error
    return arguments


def _check_name(name: str) -> None:
    if name not in argument_names():
        raise unknown("training argument", name, argument_names())
    advice = next((advice for pattern, advice in _INSTEAD.items() if fnmatch(name, pattern)), None)
    if advice or name in _FIXED:
        raise InputError(f"training_arguments: {name} cannot be set; {advice or 'tuzet sets it'}")


def _check_types(own: dict[str, Any]) -> None:
    """`TrainingArguments` checks none, and a string in the place of a number would fail only at the first step."""
    for each in fields(TrainingArguments):
        if each.name in own and each.type in (bool, int, float):
            allowed = (int, float) if each.type is float else each.type
            if not isinstance(own[each.name], allowed):
                raise InputError(
                    f"training_arguments: {each.name} must be {each.type.__name__}, not {own[each.name]!r}"
                )
