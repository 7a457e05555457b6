"""A phase's progress, by steps or by the clock, and all that follows from it."""

import math
import time
from typing import Any

import torch
from accelerate.utils import broadcast
from tqdm import tqdm
from transformers import TrainerCallback, TrainerControl, TrainerState, TrainingArguments

from tuzet.errors import InputError
from tuzet.training.recipe import Phase

WARMUP_SHARE, MAX_WARMUP = 0.05, 300
DECAY_SHARE = 0.5
LOGS = 100
CHECKPOINT_SECONDS = 300


class Budget(TrainerCallback):
    """Sets the learning rate, asks for logs, evaluations and checkpoints, and draws the progress bar.

    The clock counts only while it is ahead of the steps, so a run that fits its time budget is not changed by it.

    Args:
        phase: Gives the number of evaluations, and the patience.
        seconds: The time budget, if there is one.
    """

    def __init__(self, phase: Phase, seconds: float | None) -> None:
        self._phase, self._seconds = phase, seconds
        self._steps = 1
        self._bar = tqdm(disable=True)
        self.elapsed = 0.0

    def progress(self, step: int) -> float:
        return max(step / self._steps, self.elapsed / self._seconds if self._seconds else 0.0)

    def rate(self, step: int) -> float:
        """A factor on the learning rate: up, level, then down to zero at the end of the steps or of the time."""
        warmup = min(WARMUP_SHARE * self._steps, MAX_WARMUP)
        return max(min((step + 1) / (warmup + 1), 1.0, (1 - self.progress(step)) / DECAY_SHARE), 0.0)

    def plan(self, steps: int) -> None:
        self._steps = steps

    def on_train_begin(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        self.elapsed = self._saved = max((entry.get("seconds", 0.0) for entry in state.log_history), default=0.0)
        self._started = time.monotonic() - self.elapsed
        self._reached = self.progress(state.global_step)
        self._bar = tqdm(
            total=100,
            initial=100 * min(self._reached, 1),
            bar_format="training {percentage:3.0f}%|{bar}| {elapsed}<{remaining}{postfix}",
            disable=not state.is_world_process_zero,
            mininterval=1,
        )

    def on_step_end(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        # Every rank must stop and save at the same step, so all follow the first one's clock.
        self.elapsed = broadcast(torch.tensor(time.monotonic() - self._started, device=args.device)).item()
        before, self._reached = self._reached, self.progress(state.global_step)

        def passed(marks: int) -> bool:
            return int(self._reached * marks) > int(before * marks)

        control.should_training_stop = self._reached >= 1
        control.should_evaluate = control.should_training_stop or passed(self._phase.evaluations)
        control.should_save = control.should_evaluate or self.elapsed - self._saved > CHECKPOINT_SECONDS
        control.should_log = control.should_save or passed(LOGS)
        if control.should_save:
            self._saved = self.elapsed
        self._bar.update(100 * min(self._reached, 1) - self._bar.n)

    def on_log(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        state.log_history[-1]["seconds"] = round(self.elapsed, 1)
        latest = {key: value for entry in state.log_history for key, value in entry.items()}
        shown = {"loss": "loss", "eval_loss": "validation"}
        self._bar.set_postfix(
            {name: f"{latest[key]:.3f}" for key, name in shown.items() if key in latest}, refresh=False
        )

    def on_evaluate(self, args: TrainingArguments, state: TrainerState, control: TrainerControl, **_: Any) -> None:
        if not math.isfinite(state.log_history[-1].get("eval_loss", 0.0)):
            advice = "lower `learning_rate`, or set `bf16=false`, and give another --output"
            raise InputError(f"the validation loss is not finite at step {state.global_step}; {advice}")
        control.should_training_stop |= self.is_out_of_patience(state)

    def close(self) -> None:
        """End the bar's line, so that a message can follow."""
        self._bar.close()

    def is_out_of_patience(self, state: TrainerState) -> bool:
        """Whether the best validation loss is more than `patience` evaluations ago."""
        losses = [entry["eval_loss"] for entry in state.log_history if "eval_loss" in entry]
        if not (self._phase.patience and losses):
            return False
        return min(losses) in losses[: -self._phase.patience]
