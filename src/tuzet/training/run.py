"""One training run, from a recipe to a model folder."""

import json
import logging
import math
import shutil
from dataclasses import replace
from pathlib import Path

import torch
from accelerate import PartialState
from accelerate.utils import broadcast_object_list
from datasets import Dataset
from transformers import AutoModelForMaskedLM, PreTrainedModel

from tuzet.data.fitting import fit_noise
from tuzet.data.noise import Noise
from tuzet.data.split import TRAIN, VALIDATION, split
from tuzet.errors import InputError
from tuzet.inference.manifest import MANIFEST
from tuzet.io.files import write_whole
from tuzet.models.loading import quietly
from tuzet.training import folder as run_folder
from tuzet.training.batches import Batches, Examples, MaskedExamples
from tuzet.training.finish import finish
from tuzet.training.material import Material, gather
from tuzet.training.plot import plot_losses
from tuzet.training.recipe import Phase, Recipe
from tuzet.training.start import Start, check_arch, start
from tuzet.training.trainer import History, run_phase

log = logging.getLogger(__name__)

# For a phase that sets neither epochs nor steps.
EPOCHS, MIN_STEPS = 10, 300


def train(recipe: Recipe) -> bool:
    """Train, or resume, and leave the model in `recipe.output`. True on the one process that wrote it."""
    state = PartialState(cpu=not torch.cuda.is_available())
    if not state.is_main_process:
        logging.getLogger("tuzet").setLevel(logging.WARNING)
    output = Path(recipe.output)
    check_arch(recipe)
    run_folder.check_free(recipe)
    material = gather(recipe)
    run_folder.check_free(recipe, material.records)
    if broadcast_object_list([(output / MANIFEST).is_file()])[0]:
        log.info("%s holds this run, finished", output)
        return state.is_main_process

    begun = start(recipe, material)
    plans = _plan(recipe, material, begun)
    state.wait_for_everyone()
    if state.is_main_process:
        run_folder.claim(recipe, material.records)
    state.wait_for_everyone()
    with run_folder.writing(output):
        histories = _run_phases(recipe, begun, plans)
        if state.is_main_process:
            plot_losses(histories, output / run_folder.PLOT)
            with write_whole(output / run_folder.HISTORY) as stream:
                json.dump({"version": 1, "phases": histories}, stream)
            finish(recipe, material, begun)
            shutil.rmtree(output / run_folder.CHECKPOINTS)
    return state.is_main_process


def _plan(recipe: Recipe, material: Material, begun: Start) -> list[tuple[Phase, Batches, Batches]]:
    """Each phase with its batches and its validation batches, which come before anything is written."""
    codec, pack = begun.codec(recipe.prefix), material.rules.pack
    noise = fit_noise(material.real, pack, recipe.noise) if recipe.fit_noise else Noise(pack, recipe.noise)

    def examples(rows: Dataset, name: str, kind: type[Examples] = Examples) -> Examples:
        made = kind(rows, codec, noise, recipe)
        notes = "".join(f"; {count:,} {note}" for note, count in made.notes.items())
        if not len(made):
            raise InputError(f"{name} has no rows{notes}")
        log.info("%s: %s rows%s", name, f"{len(made):,}", notes)
        return made

    validation = examples(material.validation, "validation")
    plans = []
    for number, (phase, rows) in enumerate(zip(recipe.phases, material.phases, strict=True), 1):
        if recipe.is_masked(phase):
            sides = split(rows, recipe.seed, test=0)
            shown, held = (
                examples(rows.select(sides.rows(side), keep_in_memory=True), f"{name} {number}", MaskedExamples)
                for side, name in ((TRAIN, "phase"), (VALIDATION, "validation of phase"))
            )
        else:
            shown, held = examples(rows, f"phase {number}"), validation
        batches = Batches(shown, phase.batch_tokens, recipe.seed)
        a_step = phase.accumulation * PartialState().num_processes
        steps = phase.steps or math.ceil((phase.epochs or EPOCHS) * len(batches) / a_step)
        batches.extend(a_step * (steps if phase.steps or phase.epochs else max(steps, MIN_STEPS)))
        phase = replace(phase, learning_rate=phase.learning_rate or begun.learning_rate)
        plans.append((phase, batches, Batches(held, phase.batch_tokens, recipe.seed)))
    return plans


def _run_phases(recipe: Recipe, begun: Start, plans: list[tuple[Phase, Batches, Batches]]) -> list[History]:
    """The time budget is shared among the phases by their tokens."""
    sizes = [len(batches) * phase.batch_tokens for phase, batches, _ in plans]
    histories = []
    for number, (plan, size) in enumerate(zip(plans, sizes, strict=True), 1):
        folder = Path(recipe.output, run_folder.CHECKPOINTS, f"phase-{number}")
        seconds = recipe.max_minutes and 60 * recipe.max_minutes * size / sum(sizes)
        with quietly():
            model = _with_masked_head(begun.model.get_encoder()) if recipe.is_masked(plan[0]) else begun.model
            histories.append(run_phase(model, *plan, folder, seconds, recipe.seed))
    return histories


def _with_masked_head(encoder: PreTrainedModel) -> PreTrainedModel:
    """A masked language model that trains this very encoder."""
    model = AutoModelForMaskedLM.from_config(encoder.config)
    setattr(model, model.base_model_prefix, encoder)
    model.tie_weights()
    return model
