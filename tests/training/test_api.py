"""Training from Python, overrides, and a task that tuzet does not know."""

import json
import sys
from pathlib import Path

import numpy as np
import pytest
import torch
import yaml
from accelerate import DistributedType, PartialState
from datasets import Dataset, DatasetDict
from safetensors.torch import load_file, save_file
from transformers import T5Config, TrainerCallback, TrainingArguments

from tuzet import InputError, PostEditor
from tuzet.inference.manifest import Manifest
from tuzet.io.settings import read_settings
from tuzet.training import train
from tuzet.training.arguments import precision
from tuzet.training.assembly import assemble, parse_setting
from tuzet.training.tasks.base import Card, Objective, Task
from tuzet.training.tasks.edit import EditTask


class Watch(TrainerCallback):
    def __init__(self):
        self.steps = []

    def on_step_end(self, args, state, control, **_):
        self.arguments = args
        self.steps.append(state.global_step)


def test_a_dataset_trains_an_editor_with_callbacks_and_training_arguments(toy, trained, tmp_path):
    rows = Dataset.from_list(toy.pairs(90)).rename_columns({"src": "Source", "pe": "Post-edit"})
    data, watch = DatasetDict(train=rows.select(range(60)), validation=rows.select(range(60, 90))), Watch()
    settings = {"lang": "en", "base": trained("gru"), "output": tmp_path / "model", "steps": 2, "max_grad_norm": 0.5}
    done = train(data, callbacks=[watch], **settings)
    assert (watch.steps, watch.arguments.max_grad_norm) == ([1, 2], 0.5)
    assert "untouched MT" in str(done) and done.results["new"]["lines"] == 6
    assert PostEditor("en", model=done.output).edit("the colour cat").text == "the color cat"
    with pytest.raises(InputError, match="differs in data"):
        train(DatasetDict(train=rows.select(range(50)), validation=data["validation"]), **settings)


def test_set_reaches_the_recipe_its_phases_and_the_training_arguments():
    content = {"lang": "kk", "phases": [{"text": ["a"], "steps": 5}, {"pairs": ["b"]}]}
    settings = ["epochs=3", "phases.1.learning_rate=1e-4", "lora.rank=8", "prefix=<2kk> ", "test=[a.tsv, b.tsv]"]
    recipe = assemble("r.yaml", content, {}, dict(map(parse_setting, [*settings, "report_to=wandb", "lang=no"])))
    assert [(phase.epochs, phase.steps, phase.learning_rate) for phase in recipe.phases] == [
        (3, None, None),
        (3, None, 1e-4),
    ]
    assert (recipe.lora.rank, recipe.prefix, recipe.test, recipe.lang) == (8, "<2kk> ", ["a.tsv", "b.tsv"], "no")
    assert recipe.training_arguments == {"report_to": "wandb"} and content["phases"][0]["steps"] == 5


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("epochs", "write it as KEY=VALUE"),
        ("epocs=3", "did you mean epochs"),
        ("phases.4.steps=1", "the recipe has no '4'"),
        ("lora.rnak=1", "lora.rnak: unknown key"),
        ("per_device_train_batch_size=8", "set a phase's `batch_tokens`"),
        ("push_to_hub=true", "use `tuzet push`"),
        ("weight_decay=much", "weight_decay must be float"),
        ("gradient_checkpointing=true", "this model has no gradient checkpointing"),
        ("report_to=nowhere", "nowhere is not supported"),
    ],
)
def test_a_bad_setting_is_refused_before_anything_is_written(toy, tmp_path, refused, setting, message):
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(20))
    assert message in refused("train", toy.recipe(tmp_path), "--set", setting)
    assert not (tmp_path / "model").exists()


class Ratios:
    """Each row's MT length and post-edit length."""

    def __init__(self, rows):
        self.lengths = np.ones(len(rows), int)
        self.mt, self.pe = (torch.tensor([[len(text) / 30] for text in rows[column]]) for column in ("mt", "pe"))
        self.asked = []

    def batch(self, indices, epoch):
        self.asked += indices
        return {"length": self.mt[indices], "labels": self.pe[indices]}


class LengthTask(Task):
    """Predicts a post-edit's length with a plain module, of which one weight is frozen."""

    needs_lang = False

    def check(self):
        pass

    def load_data(self):
        (name,) = self.recipe.phases[0].pairs
        self.rows = self.inputs.pairs(name, self.inputs.table(name, ["mt", "pe"]), ["mt", "pe"])

    def load_model(self):
        self.model = torch.nn.Linear(1, 1)
        self.model.bias.requires_grad_(False).zero_()

    def objective(self, number, phase):
        def loss(model, batch):
            return torch.nn.functional.mse_loss(model(batch["length"]).float(), batch["labels"])

        LengthTask.examples = Ratios(self.rows)
        return Objective(self.model, self.examples, Ratios(self.rows), loss, learning_rate=0.1)

    def finish(self, output):
        save_file(self.model.state_dict(), output / "model.safetensors")
        return Manifest("", task="length"), {"ratio": self.model.weight.item()}

    @classmethod
    def report(cls, results):
        return f"ratio {results['ratio']:.1f}"

    @classmethod
    def card(cls, manifest, results, repo_id):
        return Card(f"{repo_id} predicts lengths.", cls.report(results), [], pipeline_tag="other")


@pytest.fixture
def length_task(toy, tmp_path):
    """The options that train it."""
    rows = [{"mt": "a" * size, "pe": "a" * 2 * size} for size in range(1, 41)]
    data = toy.write(tmp_path / "rows.jsonl", rows)
    return ["--task", f"{__name__}:LengthTask", "--data", data, "-o", tmp_path / "model"]


def test_a_task_is_one_class_and_it_trains_and_goes_to_the_hub(length_task, tmp_path, tuzet, monkeypatch):
    assert tuzet("train", *length_task, "--set", "steps=80", "--set", "evaluations=2").out == "ratio 2.0\n"
    assert load_file(tmp_path / "model/model.safetensors")["bias"] == 0
    assert yaml.safe_load((tmp_path / "model/recipe.yaml").read_bytes())["task"] == length_task[1]
    monkeypatch.delitem(globals(), "LengthTask")
    assert "me/lengths predicts lengths." in tuzet("push", tmp_path / "model", "me/lengths", "--dry-run").out


def test_only_the_user_can_have_a_module_imported(toy, tmp_path, refused, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("their_tasks.py").write_text("open('imported', 'w').close()\nclass Theirs: ...")
    recipe = toy.recipe(tmp_path, task="their_tasks:Theirs")
    assert "give --task their_tasks:Theirs" in refused("train", recipe)
    Manifest("kk", task="their_tasks:Theirs").save(tmp_path)
    Path("results.json").write_text("{}")
    assert "has no card.json" in refused("push", tmp_path, "me/theirs", "--dry-run")
    assert not Path("imported").exists()
    assert "is not a subclass" in refused("train", recipe, "--task", "their_tasks:Theirs")
    assert Path("imported").exists()
    assert "cannot be imported" in refused("train", recipe, "--task", "their_tasks:Missing")
    assert "lacks check, finish" in refused("train", recipe, "--task", "tuzet.training.tasks.base:Task")


class HouseTask(EditTask):
    pass


def test_a_subclass_of_the_editors_task_makes_an_editor_and_its_source_language_is_found(toy, tmp_path):
    source = "Это предложение написано на русском языке, как и все остальные"
    rows = [row | {"src": f"{source} {number}"} for number, row in enumerate(toy.pairs(30))]
    toy.write(tmp_path / "pairs.jsonl", rows)
    task = HouseTask(assemble("", read_settings(toy.recipe(tmp_path)), {}, {"task": f"{__name__}:HouseTask"}))
    task.load_data()
    task.load_model()
    assert (task.manifest.task, task.manifest.source_lang) == ("edit", "ru")


@pytest.mark.parametrize(("given", "seconds"), [([], 6 * 3600), (["--set", "ddp_timeout=90"], 90)])
def test_the_timeout_is_set_where_the_process_group_is_made(length_task, tuzet, monkeypatch, given, seconds):
    def made(backend, timeout=None, **_):
        raise InputError(f"{backend} waits {timeout and timeout.total_seconds()}")

    monkeypatch.setattr(PartialState, "_shared_state", {})
    monkeypatch.setattr(PartialState, "_prepare_backend", lambda *_: ("nccl", DistributedType.MULTI_GPU))
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.distributed, "init_process_group", made)
    monkeypatch.setenv("LOCAL_RANK", "0")
    assert f"nccl waits {seconds}.0" in tuzet("train", *length_task, *given).err


def test_with_four_gpus_and_one_process_every_batch_is_trained_on(length_task, tmp_path, tuzet, monkeypatch):
    monkeypatch.setattr(TrainingArguments, "n_gpu", property(lambda _: 4))
    assert tuzet("train", *length_task, "--set", "epochs=1", "--set", "batch_tokens=5").code == 0
    assert sorted(LengthTask.examples.asked) == list(range(40))
    assert json.loads((tmp_path / "model/history.json").read_bytes())["phases"][0][-1]["step"] == 8


@pytest.mark.parametrize(("model_type", "fp16"), [("t5", False), ("mt5", False), ("marian", True)])
def test_on_a_gpu_without_bf16_t5_is_not_trained_in_fp16(monkeypatch, model_type, fp16):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "is_bf16_supported", lambda **_: False)
    model = torch.nn.Module()
    model.config = T5Config(model_type=model_type)
    assert precision(model) == {"bf16": False, "fp16": fp16}
