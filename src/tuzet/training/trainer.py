"""The `transformers` trainer, with what it lacks: batches by token count, a time budget, and a task's own loss."""

import json
import shutil
from collections.abc import Sequence
from contextlib import closing, nullcontext
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path
from typing import Any

import transformers
from accelerate import PartialState
from safetensors.torch import load_file, save_file
from torch import nn
from torch.optim.lr_scheduler import LambdaLR
from torch.utils.tensorboard import SummaryWriter
from transformers import TrainerCallback, TrainerState, TrainingArguments
from transformers.integrations import TensorBoardCallback
from transformers.trainer_callback import PrinterCallback

from tuzet.inference.folders import SAFETENSORS
from tuzet.io.files import write_whole
from tuzet.models.loading import save_weights
from tuzet.training.batches import Batches
from tuzet.training.budget import Budget
from tuzet.training.cpu import tuned_for_cpu
from tuzet.training.folder import HISTORY, LOGS
from tuzet.training.recipe import Phase
from tuzet.training.tasks.base import Objective

BEST = "best.safetensors"

History = list[dict[str, float]]


@dataclass
class Plan:
    """A phase that is ready to run.

    Attributes:
        objective: The model and its loss.
        phase: The recipe's settings.
        arguments: Their `output_dir` holds the phase's checkpoints.
        train: Every batch that it will train on.
        validation: One epoch of the validation examples.
    """

    objective: Objective
    phase: Phase
    arguments: TrainingArguments
    train: Batches
    validation: Batches


class Trainer(transformers.Trainer):
    """Runs a `plan` within a `budget`, and also calls the user's `callbacks`."""

    def __init__(self, plan: Plan, budget: Budget, callbacks: Sequence[TrainerCallback]) -> None:
        # The trainer refuses to save the optimizer of a sharded model. Here only frozen weights are ever sharded.
        plan.arguments.save_only_model = True
        super().__init__(
            model=plan.objective.model,
            args=plan.arguments,
            train_dataset=plan.train,
            eval_dataset=plan.validation,
            data_collator=itemgetter(0),  # Each item of the dataset is a whole batch.
            callbacks=[budget, *callbacks],
        )
        self.args.save_only_model = False
        self.remove_callback(PrinterCallback)
        self.model_accepts_loss_kwargs = False
        self._loss, self._budget = plan.objective.loss, budget

    def create_scheduler(self, num_training_steps: int, optimizer: Any = None) -> LambdaLR:
        self._budget.plan(num_training_steps)
        self.lr_scheduler = LambdaLR(optimizer or self.optimizer, lambda step: self._budget.rate(step))
        return self.lr_scheduler

    def compute_loss(self, model: Any, inputs: dict[str, Any], return_outputs: bool = False, **_: Any) -> Any:
        loss = self._loss(model, inputs)
        return (loss, {}) if return_outputs else loss

    def _save(self, output_dir: str, state_dict: Any = None) -> None:
        if not self.args.should_save:
            # Only a sharded model's ranks get here. Reading its state frees what validation has gathered, and a rank
            # that kept that would miss the next all-gather.
            self.model.state_dict()
            return
        model, folder = self.accelerator.unwrap_model(self.model), Path(output_dir)
        if hasattr(model, "save_pretrained"):
            save_weights(model, folder)
        else:
            folder.mkdir(parents=True, exist_ok=True)
            _save_trainable(model, folder / SAFETENSORS)

    def _load_from_checkpoint(self, resume_from_checkpoint: str, model: Any = None) -> None:
        if hasattr(self.model, "merge_and_unload"):
            # Left to itself, peft reads onto the first GPU, where every other rank would then hold memory to the end.
            name = self.model.active_adapter
            self.model.load_adapter(resume_from_checkpoint, name, is_trainable=True, torch_device="cpu")
        else:
            super()._load_from_checkpoint(resume_from_checkpoint, model)

    def _load_best_model(self) -> None:
        """The first rank deletes the checkpoints without waiting, so the others get these weights from `BEST`."""
        if self.is_world_process_zero():
            self._load_from_checkpoint(self.state.best_model_checkpoint)

    def _issue_warnings_after_load(self, load_result: Any) -> None:
        """A checkpoint lacks frozen and tied weights on purpose."""


def run_phase(plan: Plan, seconds: float | None, callbacks: Sequence[TrainerCallback] = ()) -> History:
    """Train, or go on from the last checkpoint, and leave the model at its best validation loss.

    Args:
        plan: What to train.
        seconds: The time budget, if there is one.
        callbacks: The user's own.
    """
    folder = Path(plan.arguments.output_dir)
    if not (folder / HISTORY).is_file():
        _train(plan, folder, Budget(plan.phase, seconds), callbacks)
    plan.objective.model.load_state_dict(load_file(folder / BEST), strict=False)
    return json.loads((folder / HISTORY).read_bytes())


def _train(plan: Plan, folder: Path, budget: Budget, callbacks: Sequence[TrainerCallback]) -> None:
    model: Any = plan.objective.model
    if plan.objective.prepare:
        plan.objective.prepare()
    on_cpu = plan.arguments.use_cpu
    if on_cpu and plan.arguments.bf16 and hasattr(model, "set_attn_implementation"):
        # On a CPU, the backward pass of fused attention in bf16 takes as long as all the rest of a step.
        model.set_attn_implementation("eager")
    trainer = Trainer(plan, budget, callbacks)
    trainer.remove_callback(TensorBoardCallback)
    if trainer.is_world_process_zero():
        trainer.add_callback(TensorBoardCallback(SummaryWriter(folder.parents[1] / LOGS / folder.name)))
    with closing(budget), tuned_for_cpu(model) if on_cpu else nullcontext():
        trainer.train(resume_from_checkpoint=_last_checkpoint(folder))
    # Autocast would stay around `forward`, and the mark would keep the next phase from preparing the model.
    trainer.accelerator.unwrap_model(model, keep_fp32_wrapper=False)
    model._is_accelerate_prepared = False
    if trainer.is_world_process_zero():
        _save_trainable(model, folder / BEST)
        with write_whole(folder / HISTORY) as stream:
            json.dump(trainer.state.log_history, stream)
        for checkpoint in folder.glob("checkpoint-*"):
            shutil.rmtree(checkpoint)
    trainer.accelerator.wait_for_everyone()


def _last_checkpoint(folder: Path) -> str | None:
    """The newest checkpoint that was written to its end; the state is its last file."""
    with PartialState().main_process_first():
        for path in sorted(folder.glob("checkpoint-*"), key=lambda path: -int(path.name.split("-")[1])):
            try:
                state = TrainerState.load_from_json(str(path / "trainer_state.json"))
            except (OSError, ValueError):
                shutil.rmtree(path)
                continue
            # The checkpoint that ends a phase is made again, since a trainer that resumes always takes a step.
            if not state.stateful_callbacks["TrainerControl"]["args"]["should_training_stop"]:
                return str(path)
    return None


def _save_trainable(model: nn.Module, path: Path) -> None:
    save_file({name: value.detach() for name, value in model.named_parameters() if value.requires_grad}, path)
