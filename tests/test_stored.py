"""What a release stored opens whole in every later one. The files under `stored/` are never rewritten."""

import json
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import pytest
import yaml

from tuzet import InputError, PostEditor
from tuzet.inference.manifest import Manifest
from tuzet.io.settings import read_settings
from tuzet.models import GRUConfig, GRUForConditionalGeneration
from tuzet.stages.memory import Memory
from tuzet.stages.style import Style
from tuzet.training.folder import check_free
from tuzet.training.recipe import Recipe

STORED = Path(__file__).with_name("stored") / "1"
READERS = {
    "memory.json": lambda path: asdict(Memory.load(path, "en")),
    "style.yaml": lambda path: asdict(Style.load(path)),
    "model/tuzet.json": lambda path: asdict(Manifest.load(path.parent)),
    "model/recipe.yaml": lambda path: Recipe.from_dict(read_settings(path), path).to_dict(),
}


def within(stored, read):
    if isinstance(stored, dict):
        return all(within(value, read[key]) for key, value in stored.items())
    return len(stored) == len(read) and all(map(within, stored, read)) if isinstance(stored, list) else stored == read


@pytest.mark.parametrize("name", READERS)
def test_it_opens_whole_and_a_newer_version_is_refused_by_name(tmp_path, name):
    stored = yaml.safe_load((STORED / name).read_bytes())
    assert stored["version"] == 1 and within(stored, READERS[name](STORED / name))
    (newer := tmp_path / Path(name).name).write_text(json.dumps(stored | {"version": 99, "new_key": 1}))
    with pytest.raises(InputError, match=f"{newer.name}: format version 99 is newer"):
        READERS[name](newer)


def test_a_memory_still_edits():
    results = PostEditor("en", memory=STORED / "memory.json").edit(["a grey cat", "the colour red"])
    assert [result.text for result in results] == ["a gray cat", "the color red"]


def test_a_gru_has_the_weights_that_it_was_saved_with():
    model = GRUForConditionalGeneration(GRUConfig.from_pretrained(STORED / "model"))
    assert model.num_parameters() == 1_384_595


def test_a_run_is_still_known_by_its_recipe(tmp_path):
    shutil.copytree(STORED / "model", tmp_path / "run")
    recipe = Recipe.from_dict(read_settings(STORED / "model/recipe.yaml") | {"output": str(tmp_path / "run")}, "")
    check_free(recipe)
    with pytest.raises(InputError, match="differs in seed"):
        check_free(replace(recipe, seed=2))
