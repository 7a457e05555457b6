"""The rows that a recipe trains and validates on."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

from datasets import Dataset, concatenate_datasets

from tuzet.chain import PostEditor
from tuzet.data.arrow import to_dataset
from tuzet.data.clean import clean_text
from tuzet.data.pairs import COLUMNS, load_pairs
from tuzet.errors import InputError
from tuzet.training.recipe import Data, Recipe


@dataclass
class Material:
    phases: list[Dataset]
    validation: Dataset
    hashes: dict[str, str]


def gather(recipe: Recipe, rules: PostEditor) -> Material:
    phases = [clean_text(phase.text, rules) for phase in recipe.phases]
    return Material(phases, clean_text(recipe.validation.text, rules), {})
