"""`python train/recalibrate.py RUN [--harm N]`: fit a trained editor's memory and gates again, without training.

Run it where the run was trained, since its recipe names its data.
"""

import logging
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path

from tuzet.inference.manifest import Manifest
from tuzet.io.settings import read_settings
from tuzet.learning.editor import Editor
from tuzet.training.folder import RECIPE
from tuzet.training.recipe import Phase, Recipe
from tuzet.training.tasks.edit import EditTask


def recalibrate(run: Path, harm: float | None = None) -> None:
    """With `harm`, that takes the place of the recipe's."""
    recipe = Recipe.from_dict(read_settings(run / RECIPE), run / RECIPE)
    recipe = replace(recipe, harm=recipe.harm if harm is None else harm)
    if recipe.validation.text and not any(phase.pairs for phase in recipe.phases):
        # A gate for noise needs none of the training text, which takes minutes to read.
        recipe = replace(recipe, phases=[Phase(text=recipe.validation.text)])
    task = EditTask(recipe)
    task.load_data()
    replace(Manifest.load(run), rewrites=bool(len(task.splits.validation)), seen={}).save(run)
    editor = Editor.load(run)
    task.manifest = editor.manifest
    task.calibrate(editor, run)
    editor.manifest.save(run)


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("tuzet").setLevel(logging.INFO)
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    parser.add_argument("--harm", type=float)
    recalibrate(**vars(parser.parse_args()))
