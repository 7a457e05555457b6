"""What a release stored opens whole in every later one. The files under `stored/` are never rewritten."""

import json
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import pytest
import yaml

from tuzet import InputError, Pair, PostEditor, learn
from tuzet.hub import stage
from tuzet.inference.manifest import Manifest
from tuzet.io.settings import read_settings
from tuzet.learning import Memory
from tuzet.learning.editor import Editor
from tuzet.models.backends import TorchBackend
from tuzet.models.codec import Codec
from tuzet.models.export import export_onnx
from tuzet.models.loading import load_model
from tuzet.rules.style import Style
from tuzet.training.folder import check_free
from tuzet.training.recipe import Recipe
from tuzet.training.tasks import task_class
from tuzet.translation import load_translator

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
    assert stored.pop("version") == 1
    # A gate is converted, which the tests of editing below check.
    kept = {key: value for key, value in stored.items() if not key.startswith("gate")}
    assert within(kept, READERS[name](STORED / name))
    (newer := tmp_path / Path(name).name).write_text(json.dumps(stored | {"version": 99, "new_key": 1}))
    with pytest.raises(InputError, match=f"{newer.name}: format version 99 is newer"):
        READERS[name](newer)


def test_a_memory_still_edits():
    results = PostEditor("en", memory=STORED / "memory.json").edit(["a grey cat", "the colour red"])
    assert [result.text for result in results] == ["a gray cat", "the color red"]


@pytest.fixture(scope="module")
def version_2(tmp_path_factory):
    """A model folder of format version 2, with a ranked gate, and a memory that has its own ranker."""
    folder = tmp_path_factory.mktemp("version-2")
    shutil.unpack_archive(STORED.with_name("2") / "model.tar.xz", folder, filter="data")
    return folder / "model"


def test_a_memory_of_version_2_opens_whole_edits_and_grows(version_2):
    stored, memory = json.loads((version_2 / "memory.json").read_bytes()), Memory.load(version_2 / "memory.json")
    assert stored.pop("version") == 2 and within(stored, asdict(memory))
    assert PostEditor("en", memory=memory).edit("a colour cat", "cat colour a").text == "a color cat"
    assert len(learn(memory, [Pair("a grey cat", "a gray cat")])[0].pairs) == len(stored["pairs"]) + 1


def test_an_editor_of_version_2_edits_with_its_memory_and_without(version_2):
    for model, stage_name in [(version_2, "memory"), (Editor.load(version_2), "model")]:
        (edit,) = (
            PostEditor("en", model=model).edit("the colour dog likes the tree", "tree the likes dog colour the").edits
        )
        assert (edit.after, edit.stage) == ("color", stage_name)


# Tiny models of each architecture that release 0.1.0 trained, and what it made of some lines with them.
MODELS = STORED / "models"
OUTPUTS = json.loads((MODELS / "outputs.json").read_bytes())


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_models_weights_give_the_scores_that_they_gave(name):
    model, tokenizer = load_model(MODELS / name)
    codec, lines = Codec(tokenizer), OUTPUTS[name]["inputs"]
    scores = TorchBackend(model, codec).score(codec.inputs(lines), codec.targets(lines))
    assert scores == pytest.approx(OUTPUTS[name]["log_probabilities_of_copies"], abs=2e-3)


@pytest.mark.parametrize("exported", [False, True])
@pytest.mark.parametrize("name", ["gru-editor", "marian-editor"])
def test_an_editor_makes_the_edits_that_it_made_with_or_without_an_export(tmp_path, name, exported):
    folder, stored = shutil.copytree(MODELS / name, tmp_path / name), OUTPUTS[name]
    if exported:
        export_onnx(load_model(folder)[0], folder)
    results = PostEditor("en", model=folder).stream(stored["inputs"], stored["sources"])
    found = [(result.text, [edit.confidence for edit in result.edits]) for result in results]
    assert found == list(zip(stored["outputs"], stored["confidences"], strict=True))


@pytest.mark.parametrize("name", ["gru-translator", "lstm-translator", "bert-translator"])
def test_a_translator_writes_what_it_wrote(name):
    stored = OUTPUTS[name]
    assert load_translator(str(MODELS / name), "en", stored["lang"]).translate(stored["inputs"]) == stored["outputs"]


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_models_recipe_suits_its_task_and_the_model_can_be_published(tmp_path, name):
    recipe = Recipe.from_dict(read_settings(MODELS / name / "recipe.yaml"), name)
    assert task_class(recipe.task)(recipe).recipe.arch == name.split("-")[0]
    assert stage(MODELS / name, "me/model", tmp_path) == "model"


def test_a_run_is_still_known_by_its_recipe(tmp_path):
    shutil.copytree(STORED / "model", tmp_path / "run")
    recipe = Recipe.from_dict(read_settings(STORED / "model/recipe.yaml") | {"output": str(tmp_path / "run")}, "")
    check_free(recipe)
    with pytest.raises(InputError, match="differs in seed"):
        check_free(replace(recipe, seed=2))
