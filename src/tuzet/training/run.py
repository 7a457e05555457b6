"""One training run, from a recipe to a model folder. It is the same for every task."""

import json
import logging
import math
import shutil
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch
from accelerate.utils import broadcast_object_list
from transformers import TrainerCallback, set_seed

from tuzet.inference.manifest import MANIFEST
from tuzet.io.files import write_whole
from tuzet.models.loading import quietly
from tuzet.training import folder as run_folder
from tuzet.training.arguments import training_arguments
from tuzet.training.batches import Batches
from tuzet.training.cards import REPO_ID, store_card
from tuzet.training.plot import plot_losses
from tuzet.training.ranks import join_ranks
from tuzet.training.recipe import Recipe
from tuzet.training.tasks import task_class
from tuzet.training.tasks.base import Task
from tuzet.training.trainer import History, Plan, run_phase

log = logging.getLogger(__name__)


def run_recipe(
    recipe: Recipe, datasets: Mapping[str, Any] | None = None, callbacks: Sequence[TrainerCallback] = ()
) -> bool:
    """Train, or resume, and leave the model in `recipe.output`. Returns True on the one process that wrote it.

    Args:
        recipe: What to train.
        datasets: Rows in memory, by the names that the recipe uses for them.
        callbacks: Given to the trainer of each phase.
    """
    state = join_ranks(recipe.training_arguments.get("ddp_timeout"))
    if not state.is_main_process:
        logging.getLogger("tuzet").setLevel(logging.WARNING)
    output = Path(recipe.output)
    task = task_class(recipe.task)(recipe, datasets)
    run_folder.check_free(recipe)

    task.load_data()
    run_folder.check_free(recipe, task.inputs.hashes)
    if broadcast_object_list([(output / MANIFEST).is_file()])[0]:
        log.info("%s holds this run, finished", output)
        return state.is_main_process

    set_seed(recipe.seed)
    task.load_model()
    plans = [_plan(task, number, state.num_processes) for number in range(len(recipe.phases))]
    if state.num_processes == 1 and torch.cuda.device_count() > 1:
        log.info("training on one of %d GPUs; `accelerate launch` uses more", torch.cuda.device_count())

    # Nothing has been written so far, so whatever was refused has left nothing behind.
    state.wait_for_everyone()
    if state.is_main_process:
        run_folder.claim(recipe, task.inputs.hashes)
    state.wait_for_everyone()
    with run_folder.writing(output):
        with quietly():
            budgets = _time_budgets(recipe, plans)
            histories = [run_phase(plan, seconds, callbacks) for plan, seconds in zip(plans, budgets, strict=True)]
        # A task may need the memory of the model that it has trained.
        del plans
        if state.is_main_process:
            _finish(task, histories, output)
    return state.is_main_process


def _plan(task: Task, number: int, processes: int) -> Plan:
    recipe, phase = task.recipe, task.recipe.phases[number]
    objective = task.objective(number, phase)
    train = Batches(objective.train, phase.batch_tokens, recipe.seed)
    batches_a_step = phase.accumulation * processes
    if phase.steps:
        steps = phase.steps
    elif phase.epochs:
        steps = math.ceil(phase.epochs * len(train) / batches_a_step)
    else:
        steps = max(math.ceil(objective.epochs * len(train) / batches_a_step), objective.min_steps)
    train.extend(batches_a_step * steps)
    phase = replace(phase, learning_rate=phase.learning_rate or objective.learning_rate)
    folder = Path(recipe.output, run_folder.CHECKPOINTS, f"phase-{number + 1}")
    arguments = training_arguments(recipe, phase, objective.model, folder)
    return Plan(objective, phase, arguments, train, Batches(objective.validation, phase.batch_tokens, recipe.seed))


def _time_budgets(recipe: Recipe, plans: Sequence[Plan]) -> list[float | None]:
    """The seconds of each phase: `max_minutes`, shared by their tokens."""
    sizes = [len(plan.train) * plan.phase.batch_tokens for plan in plans]
    return [60 * recipe.max_minutes * size / sum(sizes) if recipe.max_minutes else None for size in sizes]


def _finish(task: Task, histories: list[History], output: Path) -> None:
    """The manifest is written last, so a folder that has one is whole."""
    plot_losses(histories, output / run_folder.PLOT)
    with write_whole(output / run_folder.HISTORY) as stream:
        json.dump({"version": 1, "phases": histories}, stream)
    manifest, results = task.finish(output)
    with write_whole(output / run_folder.RESULTS) as stream:
        json.dump(results, stream, indent=1, ensure_ascii=False)
    if card := task.card(manifest, results, REPO_ID):
        store_card(card, task.files, output)
    # safetensors writes files that only their owner can read.
    for weights in output.glob("*.safetensors"):
        shutil.copymode(output / run_folder.RESULTS, weights)
    manifest.save(output)
    shutil.rmtree(output / run_folder.CHECKPOINTS)
