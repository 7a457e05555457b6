import json
import shutil

import pytest
import torch
from causal import CHATML, NO_SYSTEM, THINKING, tiny_causal
from huggingface_hub import ModelCard
from llama import needs_llama_cpp, serving, write_gguf, write_gguf_adapter
from safetensors.torch import load_file
from transformers import TrainerCallback

from tuzet import PostEditor
from tuzet.cli import main
from tuzet.hub import stage
from tuzet.inference.folders import find_model
from tuzet.llm import Brief, Client
from tuzet.models.causal import load_causal
from tuzet.training import train
from tuzet.training.answers import AnswerExamples, answer_loss

ADAPTER = "adapter_model.safetensors"
SMALL = {"steps": 4, "evaluations": 2, "batch_tokens": 400, "evidence": 60, "lora.rank": 2, "lora.dropout": 0}


def command(toy, folder, base, output="run", pairs=20, **settings):
    rows = toy.pairs(pairs + 4)
    tables = {"data": rows[4:], "validation": rows[:2], "test": rows[2:4]}
    options = [f"--{side}={toy.write(folder / f'{side}.jsonl', own)}" for side, own in tables.items()]
    options += [f"--set={key}={json.dumps(value)}" for key, value in (SMALL | settings).items()]
    return [*options, "--lang=en", f"--from={base}", "--lora", f"--output={folder / output}"]


def assert_same_adapters(one, other):
    torch.testing.assert_close(*(load_file(folder / ADAPTER) for folder in (one, other)), atol=2e-5, rtol=0)


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    return tiny_causal(tmp_path_factory.mktemp("base"), template=NO_SYSTEM + CHATML)


@pytest.fixture(scope="module")
def run(toy, base, tmp_path_factory):
    folder = tmp_path_factory.mktemp("llm")
    assert main(["train", *command(toy, folder, base, **{"lora.target_modules": ["v_proj"]})]) == 0
    return folder / "run"


def test_the_loss_is_that_of_the_answers_alone_and_no_other_logits_are_computed(base):
    model, shapes = load_causal(base, torch.float32), []
    rows = [([5, 6, 7, 8], [9, 2]), ([10], [11, 12, 2])]
    whole = [
        model(torch.tensor([prompt + answer]), labels=torch.tensor([[-100] * len(prompt) + answer])).loss * len(answer)
        for prompt, answer in rows
    ]
    model.lm_head.register_forward_hook(lambda layer, inputs, logits: shapes.append(logits.shape[:-1]))
    torch.testing.assert_close(answer_loss(model, AnswerExamples(rows, 0).batch([0, 1], 0), 0), sum(whole) / 5)
    assert shapes == [(5,)]


def test_the_run_is_an_adapter_with_a_memory_and_is_scored_beside_its_base(run, base):
    assert all(".v_proj.lora_" in name for name in load_file(run / ADAPTER))
    assert json.loads((run / "adapter_config.json").read_text())["base_model_name_or_path"] == str(base)
    results = json.loads((run / "results.json").read_text())["new"]
    assert [system["name"] for system in results["systems"]] == [
        *("untouched MT", "memory", "model", "memory + model", "memory + base, ungated", "memory + model, ungated")
    ]
    assert results["right_text"] == {"lines": 2, "reworded": 0}
    manifest = json.loads((run / "tuzet.json").read_text())
    assert (manifest["task"], manifest["license"], manifest["gate"]["thresholds"]) == ("llm", "apache-2.0", {})


def test_served_under_its_folders_name_it_gets_its_prompt_its_memory_and_its_gate(run, llm, tmp_path, refused):
    mt, source = "the old cat sees very small dog", "dog small very sees cat old the"
    local = []
    PostEditor("en", model=run, llm=Client(show=local.append)).edit(mt, source)
    llm.answer = lambda _: mt.replace("old", "red")
    result = PostEditor("en", model=llm.name.replace("#toy", f"#{run}")).edit(mt, source)
    (request,) = llm.requests
    assert [request["messages"]] == local and "response_format" not in request
    assert 0 < len("".join(llm.asked[0]["matches"][0])) <= SMALL["evidence"]
    assert result.text == mt and result.flags[0].suggestions == (mt.replace("old", "red"),)
    (tmp_path / "mt.txt").write_text("мысық\n")
    assert "edits en, not kk" in refused("edit", tmp_path / "mt.txt", "--lang", "kk", "--model", run)


def test_what_is_published_has_the_chat_template_and_no_memory(run, tmp_path):
    model = shutil.copytree(run, tmp_path / "model")
    manifest = json.loads((model / "tuzet.json").read_text()) | {"base": {"name": "owner/base", "revision": "abc"}}
    (model / "tuzet.json").write_text(json.dumps(manifest))
    (staged := tmp_path / "staged").mkdir()
    stage(model, "me/editor", staged)
    assert (staged / "chat_template.jinja").is_file() and not (staged / "memory.json").exists()
    card = ModelCard.load(staged / "README.md")
    assert (card.data.library_name, card.data.pipeline_tag) == ("peft", "text-generation")
    assert card.data.base_model == "owner/base" and "memory +" not in card.text
    assert not any(str(run.parent.parent).encode() in path.read_bytes() for path in staged.iterdir())


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"lora.target_modules": ["nowhere"]}, "lora.target_modules does not suit"),
        ({"task": "translate"}, "`drop_mt` teaches it to translate"),
        ({"task": "llm", "from": "kk-light"}, "kk-light is not a causal model"),
        ({"segment": True}, "`segment` is not for a causal model"),
        ({"text": ["a.txt"]}, "learns from `pairs` alone"),
        ({"fsdp": True, "lora.bits": 4}, "without `bits`"),
    ],
)
def test_bad_settings_leave_nothing_behind(toy, base, tmp_path, refused, settings, message):
    assert message in refused("train", *command(toy, tmp_path, base, **settings)) and not (tmp_path / "run").exists()


@pytest.mark.slow
def test_a_stopped_run_resumes_to_the_same_adapter(toy, base, tmp_path, monkeypatch):
    # As on a machine with GPUs, where every rank would read a checkpoint onto the first. Here there is no such GPU.
    monkeypatch.setattr("peft.peft_model.infer_device", lambda: "cuda:99")

    class Stop(TrainerCallback):
        def on_step_begin(self, args, state, control, **_):
            steps.append(state.global_step)
            if steps == [0, 1, 2, 3]:
                raise KeyboardInterrupt

    steps, data = [], toy.write(tmp_path / "pairs.jsonl", toy.pairs(30))
    settings = SMALL | {"base": base, "lang": "en", "drop_mt": 0.3, "steps": 6}
    with pytest.raises(KeyboardInterrupt):
        train(data, output=tmp_path / "resumed", callbacks=[Stop()], **settings)
    train(data, output=tmp_path / "resumed", callbacks=[Stop()], **settings)
    assert steps[4:] == [3, 4, 5]
    assert_same_adapters(tmp_path / "resumed", train(data, output=tmp_path / "whole", **settings).output)


@pytest.mark.slow
def test_an_earlier_run_is_trained_further_and_merged(toy, run, base, tmp_path, tuzet):
    done = tuzet("train", *command(toy, tmp_path, run, **{"lora.merge": True, "learning_rate": 1e-9}))
    assert done.code == 0 and not (tmp_path / "run" / ADAPTER).exists(), done.err
    merged, earlier = load_causal(tmp_path / "run", torch.float32), load_causal(run, torch.float32).merge_and_unload()
    torch.testing.assert_close(merged.state_dict(), earlier.state_dict(), atol=1e-6, rtol=0)
    assert not merged.model.layers[0].self_attn.v_proj.weight.allclose(
        load_causal(base, torch.float32).model.layers[0].self_attn.v_proj.weight
    )


def real_recipe(toy, folder, name):
    """A committed recipe, on a tiny model of its base's classes."""
    return toy.root / f"train/recipes/{name}.yaml", tiny_causal(folder / "base", "gemma", THINKING, hidden_size=64)


@pytest.mark.slow
def test_the_qlora_recipe(toy, tmp_path, tuzet):
    recipe, base = real_recipe(toy, tmp_path, "gemma-qlora")
    done = tuzet("train", recipe, *command(toy, tmp_path, base, accumulation=1))
    assert done.code == 0, done.err
    adapter = load_file(tmp_path / "run" / ADAPTER)
    assert all(".language_model." in name and values.any() for name, values in adapter.items())
    assert type(
        Client().model(str(tmp_path / "run")).model.get_decoder().layers[0].mlp.up_proj.base_layer
    ).__name__ == ("Linear4bit")


@pytest.mark.slow
def test_two_ranks_with_a_whole_base_each_train_as_one_that_accumulates(toy, tmp_path, tuzet, two_ranks):
    recipe, base = real_recipe(toy, tmp_path, "gemma-fsdp")
    same = {"evaluations": 1, "fsdp": False}
    two_ranks("train/train.py", recipe, *command(toy, tmp_path, base, "two", accumulation=1, **same))
    assert tuzet("train", recipe, *command(toy, tmp_path, base, "one", accumulation=2, **same)).code == 0
    assert_same_adapters(tmp_path / "one", tmp_path / "two")


STOPPED_AND_RESUMED = """
import json, sys
from contextlib import suppress
from transformers import TrainerCallback
from tuzet.training import train

class Stop(TrainerCallback):
    def on_step_begin(self, args, state, control, model, **_):
        assert type(model.get_decoder().layers[0].mlp.up_proj.base_layer.weight).__name__ == "DTensor"
        steps.append(state.global_step)
        if steps == [0, 1, 2, 3]:
            raise KeyboardInterrupt

steps, settings = [], json.loads(sys.argv[1])
with suppress(KeyboardInterrupt):
    train(callbacks=[Stop()], **settings)
train(callbacks=[Stop()], **settings)
assert steps == [0, 1, 2, 3, 2, 3], steps
"""


@pytest.mark.slow
def test_a_sharded_run_that_accumulates_resumes_to_the_same_adapter(toy, tmp_path, two_ranks):
    """transformers says that such a run cannot resume, which is so only if what it trains is sharded."""
    recipe, base = real_recipe(toy, tmp_path, "gemma-fsdp")
    data = toy.write(tmp_path / "pairs.jsonl", toy.pairs(30))
    settings = SMALL | {"data": data, "recipe": str(recipe), "base": str(base), "lang": "en"}
    (script := tmp_path / "stopped.py").write_text(STOPPED_AND_RESUMED)
    two_ranks(script, json.dumps(settings | {"output": str(tmp_path / "two"), "accumulation": 2}))
    assert_same_adapters(tmp_path / "two", train(**settings, output=tmp_path / "one", accumulation=4).output)


@pytest.mark.slow
def test_without_lora_the_whole_model_is_trained(toy, base, tmp_path):
    data = toy.write(tmp_path / "pairs.jsonl", toy.pairs(30))
    run = train(data, base=base, lang="en", steps=2, output=tmp_path / "run").output
    before, after = (load_file(folder / "model.safetensors") for folder in (base, run))
    assert not any(after[name].equal(values) for name, values in before.items())


@pytest.mark.slow
def test_two_ranks_post_edit_as_one(toy, run, tmp_path, two_ranks):
    table = toy.write(tmp_path / "mt.jsonl", rows := toy.pairs(5, seed=1))
    two_ranks("infer/post_edit.py", table, "--lang=en", f"--model={run}", "--chunk=2", "-o", tmp_path / "out.jsonl")
    expected = PostEditor("en", model=run).edit([row["mt"] for row in rows], [row["src"] for row in rows])
    found = list(map(json.loads, (tmp_path / "out.jsonl").read_text().splitlines()))
    assert [row["src"] for row in found] == [row["src"] for row in rows]
    assert [(row["text"], row["flags"]) for row in found] == [(each.text, each.to_dict()["flags"]) for each in expected]


@pytest.mark.slow
@needs_llama_cpp
def test_a_real_model_learns_and_llama_cpp_serves_its_adapter_with_the_same_answers(toy, tmp_path, tuzet):
    name, settings = "HuggingFaceTB/SmolLM2-135M-Instruct", {"steps": 20, "batch_tokens": 250, "learning_rate": 2e-3}
    done = tuzet("train", *command(toy, tmp_path, name, pairs=60, memory=False, **settings, **{"lora.rank": 8}))
    assert done.code == 0, done.err
    run, rows = tmp_path / "run", toy.pairs(8, seed=1)

    def answers(model):
        replies = dict(Client().ask(model, [Brief("en", row["src"], row["mt"]) for row in rows]))
        return [replies[place].text for place in range(len(rows))], [replies[place].sureness for place in range(8)]

    (local, sureness), base = answers(str(run)), find_model(name)
    assert sum(text == row["pe"] for text, row in zip(local, rows, strict=True)) >= 6
    adapter = write_gguf_adapter(run, base, tmp_path / "adapter.gguf")
    with serving(write_gguf(base, tmp_path / "base.gguf"), "--lora", adapter, "-c", 2048, "-t", 1) as url:
        assert answers(f"{url.partition('#')[0]}#{run}") == (local, pytest.approx(sureness, abs=0.1))
