import json

import pytest
import torch
import yaml
from safetensors.torch import load_file

from tuzet import PostEditor
from tuzet.inference.manifest import Manifest
from tuzet.learning.editor import Editor
from tuzet.training import budget
from tuzet.training.recipe import Phase, Recipe
from tuzet.training.tasks import task_class


def test_the_folder_records_the_run(trained):
    folder = trained("gru")
    assert {"model.safetensors", "recipe.yaml", "data.json", "loss.png", "memory.json"} <= {
        p.name for p in folder.iterdir()
    }
    assert list(folder.glob("logs/*/events.out.tfevents*")) and not (folder / "checkpoints").exists()
    assert (folder / "model.safetensors").stat().st_mode == (folder / "config.json").stat().st_mode
    systems = {system["name"]: system for system in json.loads((folder / "results.json").read_text())["new"]["systems"]}
    assert list(systems) == ["untouched MT", "memory", "model", "memory + model"]
    assert systems["model"]["ter"] < systems["untouched MT"]["ter"] / 2


def test_a_finished_run_is_reported_again_and_another_is_refused(trained, tuzet, refused):
    recipe, weights = trained("gru").with_name("recipe.yaml"), trained("gru") / "model.safetensors"
    before = weights.stat().st_mtime_ns
    assert "The model beat the untouched MT" in tuzet("train", recipe).out
    assert "holds another run (it differs in seed)" in refused("train", recipe, "--seed", 2)
    assert "is not a training run" in refused("train", recipe, "--output", recipe.parents[1])
    assert weights.stat().st_mtime_ns == before


def test_an_untrained_model_says_that_it_did_not_win_and_changes_nothing(toy, tmp_path, tuzet):
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(60))
    done = tuzet("train", toy.recipe(tmp_path, "marian", steps=100_000), "--max-minutes", 1e-9)
    assert "The model did not beat the untouched MT" in done.out
    assert "--memory" in done.err and "--model" not in done.err
    assert PostEditor("en", model=Editor.load(tmp_path / "model")).edit("the colour cat").edits == []


def test_an_interrupted_run_resumes_to_the_same_weights(toy, tmp_path, tuzet, monkeypatch):
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(60))
    (text := tmp_path / "clean.txt").write_text("\n".join(row["pe"] for row in toy.pairs(60, seed=5)))
    phases = [
        {"text": [str(text)], "steps": 4, "evaluations": 1},
        {"pairs": [str(tmp_path / "pairs.jsonl")], "steps": 9, "evaluations": 3, "batch_tokens": 100},
    ]
    recipe = toy.recipe(tmp_path, phases=phases, model={"width": 16, "embedding": 16, "dropout": 0.2})
    assert tuzet("train", recipe, "--output", tmp_path / "whole").code == 0

    def interrupt(self, args, state, control, **_):
        if state.global_step == 7:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(budget.Budget, "on_step_begin", interrupt)
        assert tuzet("train", recipe).code == 130
    half_written = tmp_path / "model/checkpoints/phase-2/checkpoint-8"
    half_written.mkdir()
    (half_written / "trainer_state.json").write_text('{"global_')
    steps = []
    monkeypatch.setattr(
        budget.Budget, "on_step_begin", lambda self, args, state, *_, **__: steps.append(state.global_step)
    )
    assert tuzet("train", recipe).code == 0
    whole, resumed = (load_file(tmp_path / name / "model.safetensors") for name in ("whole", "model"))
    assert steps == [6, 7, 8] and all(torch.equal(whole[name], resumed[name]) for name in whole)


def test_a_test_set_that_overlaps_is_refused_before_anything_is_written(toy, tmp_path, refused):
    test = toy.write(tmp_path / "test.jsonl", [row | {"src": row["src"].upper() + "!"} for row in toy.pairs(3)])
    assert "3 test rows" in refused("train", toy.recipe(tmp_path), "--test", test)
    assert not (tmp_path / "model").exists()


def test_a_script_that_the_tokenizer_never_saw_is_learned(toy, trained, tmp_path, tuzet):
    letters = str.maketrans("abcdefghijklmnopqrstuvwxyz", "कखगघचछजझटठडढणतथदधनपफबभमयरल")
    toy.write(
        tmp_path / "pairs.jsonl", [{key: row[key].translate(letters) for key in ("mt", "pe")} for row in toy.pairs(400)]
    )
    done = tuzet("train", toy.recipe(tmp_path, steps=80, lang="hi", **{"from": str(trained("gru"))}))
    assert "gets a new one" in done.err and "The model beat" in done.out


def test_a_run_from_an_earlier_one_carries_its_memory_on(toy, trained, tmp_path, tuzet):
    toy.write(tmp_path / "pairs.jsonl", [{"mt": f"grey cat {n}", "pe": f"gray cat {n}"} for n in range(12)])
    assert tuzet("train", toy.recipe(tmp_path, steps=1, **{"from": str(trained("gru"))})).code == 0
    editor = PostEditor("en", memory=tmp_path / "model/memory.json")
    assert editor.edit("a grey colour").text == "a gray color"


def test_a_translation_memory_goes_into_the_runs_memory_and_its_segments_are_not_new(toy, tmp_path, tuzet, refused):
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(40))
    known = {"src": "eine graue Katze", "mt": "a grey cat", "pe": "a gray cat"}
    test = toy.write(tmp_path / "test.jsonl", [known, {"src": "ein Hund", "mt": "a dog", "pe": "a dog"}])
    tm = toy.write(tmp_path / "tm.jsonl", [{"src": known["src"], "tgt": known["pe"]}])
    recipe = toy.recipe(tmp_path, steps=1)
    assert "tm is for" in refused("train", recipe, "--tm", tm, "--task", "translate", "--source-lang", "de")
    done = tuzet("train", recipe, "--tm", tm, "--test", test)
    assert "New segments: 1 " in done.out and "Repeated segments" in done.out and "--memory" in done.err
    editor = PostEditor("en", memory=tmp_path / "model/memory.json")
    assert editor.edit(known["mt"], known["src"]).text == known["pe"]


def test_with_only_data_it_starts_from_the_shipped_editor_and_keeps_the_house_style(tmp_path, tuzet, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [f"Bu {number}-o'quvchining yangi kitobi." for number in range(30)]
    (tmp_path / "edits.csv").write_text(
        "Machine translation;Post-edit\n" + "".join(f"{line};{line}\n" for line in lines)
    )
    done = tuzet("train", "--data", "edits.csv", "--max-minutes", 1e-9, "--lora")
    assert "the adapter will be merged" in done.err
    assert "starting from uz-full; its licence is apache-2.0" in done.err
    assert Manifest.load(tmp_path / "runs/edits").rules == {"apostrophes": "ascii"}
    assert PostEditor("uz", model="runs/edits").edit("Bu bo'sh .").text == "Bu bo'sh."


def test_a_model_trained_on_clean_text_alone_is_calibrated_on_noise(toy, tmp_path, tuzet):
    (text := tmp_path / "clean.txt").write_text("\n".join(row["pe"] for row in toy.pairs(800)))
    phases = [{"text": [str(text)], "steps": 200, "batch_tokens": 300, "learning_rate": 0.01, "evaluations": 1}]
    assert (
        tuzet("train", toy.recipe(tmp_path, phases=phases, noise={"kinds": {"typo": 1}, "rate": 0.5, "rare": 0})).code
        == 0
    )
    texts = ["the small hosue and the river", "the small house and the river"]
    assert [result.text for result in PostEditor("en", model=tmp_path / "model").edit(texts)] == [texts[1]] * 2


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"epocs": 3}, "epocs: unknown key"),
        ({"phases": []}, "phases"),
        ({"lang": "kz"}, "did you mean kk"),
        ({"task": "translate"}, "needs source_lang"),
        ({"task": "edti"}, "did you mean edit"),
        ({"lang": ""}, "needs `lang`"),
        ({"task": "mlm"}, "learns from `text` alone"),
        ({"version": 2}, "version 2 is newer"),
        ({"drop_mt": 0.6, "match_as_mt": 0.4}, "must leave some share for the MT"),
        ({"phases": [{"pairs": ["a.tsv"], "jackknife": 0.1}]}, "jackknife is for a later phase"),
        ({"lora": {}}, "need a model to start"),
        ({"max_minutes": -1}, "max_minutes"),
        ({"phases": [{"pairs": ["missing.tsv"]}]}, "missing.tsv: no such file"),
    ],
)
def test_bad_recipes(toy, tmp_path, refused, keys, message):
    assert message in refused("train", toy.recipe(tmp_path, **keys))


def test_every_committed_recipe_is_valid(toy):
    paths = list((toy.root / "train/recipes").rglob("*.yaml"))
    recipes = [Recipe.from_dict({"output": "runs"} | yaml.safe_load(path.read_text("utf-8")), path) for path in paths]
    assert len([task_class(recipe.task)(recipe) for recipe in recipes]) > 20


def test_the_learning_rate_ends_at_zero_by_steps_or_by_the_clock():
    clock = budget.Budget(Phase(text=["x"]), seconds=60)
    clock.plan(1000)
    assert 0 < clock.rate(0) < clock.rate(300) == 1 > clock.rate(900) > clock.rate(1000) == 0
    clock.elapsed = 60
    assert clock.rate(300) == 0


@pytest.mark.slow
def test_two_ranks_train_as_one_that_accumulates_two_batches(toy, tmp_path, tuzet, two_ranks):
    # Five validation rows of unequal length, in an odd number of batches.
    five = toy.write(tmp_path / "five.jsonl", [{"mt": "cat " * n, "pe": "cat " * n} for n in (1, 9, 30, 70, 160)])
    keys = {"steps": 8, "validation": {"pairs": [five]}}
    assert (
        tuzet(
            "train",
            toy.recipe(tmp_path, phase={"accumulation": 2, "batch_tokens": 150}, **keys),
            "-o",
            tmp_path / "one",
        ).code
        == 0
    )
    table = two_ranks("train/train.py", toy.recipe(tmp_path, phase={"batch_tokens": 150}, **keys))
    assert table.count("New segments") == 1
    one, two = (load_file(tmp_path / name / "model.safetensors") for name in ("one", "model"))
    assert max((one[name] - two[name]).abs().mean() for name in one) < 1e-3


def test_a_run_whose_loss_is_not_finite_stops(toy, tmp_path, refused):
    assert "loss is not finite" in refused("train", toy.recipe(tmp_path, steps=4, phase={"learning_rate": 1e30}))
    assert not (tmp_path / "model" / "tuzet.json").exists()


@pytest.mark.slow
@pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
@pytest.mark.parametrize("arch", ["gru", "marian"])
def test_on_a_gpu(trained, arch):
    editor = PostEditor("en", model=trained(arch))
    assert editor.edit("the colour cat sees the dog").text == "the color cat sees the dog"
    assert torch.cuda.max_memory_allocated() > 0
