import shutil
import subprocess
import sys
from dataclasses import replace
from functools import partial
from types import SimpleNamespace

import pytest
import regex
from huggingface_hub import HfApi, ModelCard

from tuzet.hub import stage
from tuzet.inference.folders import WEIGHTS
from tuzet.inference.manifest import Manifest


def test_no_training_text_checkpoint_or_path_goes_with_a_model(toy, trained, tmp_path):
    model = trained("gru")
    assert stage(model, "me/editor", tmp_path) == "model"
    sent = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert not any(
        text.encode() in sent for text in [str(model.parent), "pairs.jsonl", *(row["mt"] for row in toy.pairs(50))]
    )
    assert {path.name for path in model.iterdir()} - {path.name for path in tmp_path.iterdir()} == {
        "memory.json",
        "logs",
        "history.json",
    }


def test_the_card_has_the_scores_of_the_model_alone_if_its_memory_stays_behind(trained, tmp_path):
    stage(trained("gru"), "me/editor", tmp_path)
    card = ModelCard.load(tmp_path / "README.md")
    results = {result.metric_name: result.metric_value for result in card.data.eval_results}
    assert card.data.language == ["en"] and results["TER (model)"] < results["TER (untouched MT)"]
    assert "| model " in card.text and "| memory" not in card.text


def test_the_memory_goes_when_asked_and_the_card_then_has_its_scores(trained, tmp_path):
    model = shutil.copytree(trained("gru"), tmp_path / "model")
    replace(Manifest.load(model), with_memory=True, source_lang="ru").save(model)
    stage(model, "me/editor", tmp_path, with_memory=True, licence="MIT")
    card = ModelCard.load(tmp_path / "README.md")
    assert {"TER (memory alone)", "TER (memory and model)"} < {each.metric_name for each in card.data.eval_results}
    assert (tmp_path / "memory.json").is_file() and "holds the training pairs as text" in card.text
    assert (card.data.language, card.data.license) == (["en", "ru"], "mit") and "from `ru` into `en`" in card.text


def test_a_dataset_takes_a_licence_and_names_both_its_languages(toy, tmp_path, tuzet, refused):
    text = "Бүгін ауа райы өте жақсы болады деп күтілуде"
    row = {"src": "The weather is expected to be very good today", "mt": text, "pe": text}
    card = tuzet(
        "push", toy.write(tmp_path / "rows.jsonl", [row]), "me/rows", "--dry-run", "--license", "CC BY 4.0"
    ).out
    assert "license: cc-by-4.0" in card and "language:\n- kk\n- en\n" in card
    assert "has the licence apache-2.0" in refused(
        "push", WEIGHTS / "kk-light", "me/x", "--license", "mit", "--dry-run"
    )


@pytest.mark.slow
def test_push_imports_no_torch(toy, tmp_path):
    code = """import sys, tuzet.cli
assert not any(tuzet.cli.main(["push", path, "me/x", "--dry-run"]) for path in sys.argv[1:])
assert not {"torch", "transformers"} & sys.modules.keys()"""
    paths = [WEIGHTS / "kk-light", WEIGHTS / "estimator", toy.write(tmp_path / "rows.jsonl", toy.pairs(3))]
    subprocess.run([sys.executable, "-c", code, *paths, toy.root / "demo"], check=True, stdout=subprocess.DEVNULL)


def test_a_shipped_editor_can_be_published(tmp_path):
    stage(WEIGHTS / "kk-full", "me/tuzet-kk-full", tmp_path)
    card = ModelCard.load(tmp_path / "README.md")
    assert card.data.license == "apache-2.0" and "KazNERD" in card.text and "pip install" in card.text


def test_the_model_index_credits_the_model_with_none_of_the_rules_gain(tmp_path):
    stage(WEIGHTS / "kk-full", "me/tuzet-kk-full", tmp_path)
    results = {each.metric_name: each.metric_value for each in ModelCard.load(tmp_path / "README.md").data.eval_results}
    assert {name.partition(" (")[2] for name in results} == {"rules alone)", "rules and model)"}
    assert results["TER (rules and model)"] == pytest.approx(results["TER (rules alone)"], abs=0.1)
    assert "the model added nothing to the rules" in (tmp_path / "README.md").read_text("utf-8")


def test_a_licence_that_is_no_hub_id_is_caught_before_any_upload(tmp_path, tuzet, refused):
    folder = shutil.copytree(WEIGHTS / "kk-light", tmp_path / "model")
    replace(Manifest.load(folder), license="CC BY 4.0").save(folder)
    assert "license: cc-by-4.0" in tuzet("push", folder, "me/editor", "--dry-run").out
    replace(Manifest.load(folder), license="apache2").save(folder)
    assert "did you mean apache-2.0" in refused("push", folder, "me/editor", "--dry-run")


def test_other_things_are_refused(tmp_path, refused):
    assert "not a finished model" in refused("push", tmp_path, "me/x", "--dry-run")
    assert "not a Hub id" in refused("push", tmp_path, "a/b/c")


@pytest.mark.parametrize(
    ("path", "status", "body", "said"),
    [
        ("/api/repos/create", 402, {"error": "Storage limit reached"}, "status 402 (Storage limit reached)"),
        ("/api/repos/create", 401, {"error": "Bad token"}, "(Bad token); `hf auth login` gives access"),
        ("/api/validate-yaml", 400, {"errors": [{"message": '"language" is not valid'}]}, '"language" is not valid'),
    ],
)
def test_the_hubs_own_reason_is_shown(hub, refused, monkeypatch, path, status, body, said):
    monkeypatch.setattr("tuzet.hub.HfApi", partial(HfApi, endpoint=hub.url, token="test"))
    hub.refusals[path] = status, body
    assert refused("push", WEIGHTS / "kk-light", "me/editor").endswith(said)


@pytest.mark.slow
def test_a_model_goes_up_private_and_the_code_in_its_card_runs(hub, trained):
    pushed = hub.python("-m", "tuzet", "push", trained("gru"), "me/editor")
    assert pushed.returncode == 0 and hub.repos["me/editor"].private, pushed.stderr
    card = hub.repos["me/editor"].files["README.md"].decode()
    code, *others = regex.findall(r"```python\n(.*?)```", card, regex.DOTALL)
    assert len(others) == 2 and "library_name: tuzet" in card
    for other in others:
        assert (done := hub.python("-c", other)).returncode == 0, done.stderr
    used = hub.python("-c", code + "print(editor.edit('the colour cat sees the dog').text)")
    assert used.stdout.splitlines()[-1:] == ["the color cat sees the dog"], used.stderr


@pytest.mark.slow
def test_a_dataset_goes_up_and_loads_by_its_id_but_never_into_a_public_repository_unasked(hub, toy, tmp_path):
    table = toy.write(
        tmp_path / "pairs.jsonl", [row | {"document": "/home/someone/secret.docx"} for row in toy.pairs(3)]
    )
    hub.repos["me/pairs"] = SimpleNamespace(private=False, files={})
    done = hub.python("-m", "tuzet", "push", table, "me/pairs")
    assert (done.returncode, hub.repos["me/pairs"].files) == (2, {}) and "is public" in done.stderr
    assert hub.python("-m", "tuzet", "push", table, "me/pairs", "--public").returncode == 0
    loaded = hub.python("-c", "from tuzet.data import Table; print(list(Table('me/pairs', streaming=True)))")
    assert loaded.stdout == f"{toy.pairs(3)}\n", loaded.stderr


@pytest.mark.slow
def test_the_space_goes_up_with_the_package_beside_it(hub, toy):
    pushed = hub.python("-m", "tuzet", "push", toy.root / "demo", "me/demo")
    assert pushed.returncode == 0 and hub.repos["me/demo"].private, pushed.stderr
    assert {"app.py", "requirements.txt", "tuzet/models/weights/kk-full/model.safetensors"} <= hub.repos[
        "me/demo"
    ].files.keys()
