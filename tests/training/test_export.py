"""Post-edits for other tools, and a language model's report as post-edits."""

import json

import pytest
from causal import CHATML, tiny_causal

from tuzet import Memory, PostEditor, learn
from tuzet.llm import Client

CYRILLIC = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхижклмнопщрстувшчыз")


def with_foreign_sources(rows):
    """No check has anything against these."""
    return [row | {"src": row["src"].translate(CYRILLIC)} for row in rows]


def read(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@pytest.fixture
def exported(toy, tmp_path, tuzet):
    """Exports `rows` with a memory that has learned those very rows."""

    def export(rows, format):
        table, output = toy.write(tmp_path / "pairs.jsonl", rows), tmp_path / f"{format}.jsonl"
        learn(Memory("en"), table)[0].save(tmp_path / "memory.json")
        done = tuzet("data", "export", table, "--format", format, "--memory", tmp_path / "memory.json", "-o", output)
        assert done.code == 0, done.err
        return output

    return export


def test_a_chat_row_is_the_prompt_of_edit_with_a_memory_that_lacks_it(toy, exported):
    rows = toy.pairs(6)
    examples = read(exported(rows, "chat"))
    assert [each["messages"][-1] for each in examples] == [{"role": "assistant", "content": row["pe"]} for row in rows]
    for row, example in zip(rows, examples, strict=True):
        sent, (others, _) = [], learn(Memory("en"), [each for each in rows if each is not row])
        client = Client(schema=False, show=sent.append)
        PostEditor("en", model="http://localhost/v1#unasked", memory=others, llm=client).edit(row["mt"], row["src"])
        assert sent == [example["messages"][:-1]]


def test_a_preference_is_for_the_post_edit_over_what_was_wrong(toy, exported):
    rows = toy.pairs(6)
    found = [
        (each["chosen"][0]["content"], each["rejected"][0]["content"]) for each in read(exported(rows, "preference"))
    ]
    assert found == [(row["pe"], row["mt"]) for row in rows if row["pe"] != row["mt"]] != []


@pytest.mark.parametrize(
    ("format", "output", "message"),
    [
        ("preference", "out.jsonl", "1 lines were right"),
        ("chat", "out.csv", ".jsonl"),
        ("chat", "pairs.jsonl", "pairs"),
    ],
)
def test_a_refused_export_writes_nothing(toy, tmp_path, refused, format, output, message):
    table = toy.write(tmp_path / "pairs.jsonl", rows := [{"src": "dog red", "mt": "red dog", "pe": "red dog"}])
    assert message in refused("data", "export", table, "--lang=en", "--format", format, "-o", tmp_path / output)
    assert [read(path) for path in tmp_path.iterdir()] == [rows]


@pytest.mark.slow
@pytest.mark.parametrize(("format", "method"), [("chat", "SFT"), ("preference", "DPO")])
def test_trl_trains_on_the_file_as_it_is(toy, exported, tmp_path, format, method):
    import datasets
    import trl

    path = exported(toy.pairs(12), format)
    rows = datasets.load_dataset("json", data_files=str(path), split="train", cache_dir=tmp_path)
    settings = {"max_steps": 6, "learning_rate": 1e-2, "logging_steps": 1, "use_cpu": True, "bf16": False}
    arguments = getattr(trl, f"{method}Config")(tmp_path / "out", report_to="none", **settings)
    base = str(tiny_causal(tmp_path / "base", template=CHATML))
    trainer = getattr(trl, f"{method}Trainer")(base, args=arguments, train_dataset=rows)
    trainer.train()
    first, *_, last = (entry["loss"] for entry in trainer.state.log_history if "loss" in entry)
    assert len(trainer.train_dataset) == len(rows) and last < first


@pytest.fixture
def report(toy, llm, tmp_path, tuzet):
    """Has a language model post-edit `rows`, but for the first, for which it gives nothing."""

    def write(rows, *options):
        table = toy.write(tmp_path / "mt.jsonl", [{"src": row["src"], "mt": row["mt"]} for row in rows])
        answers = {row["src"]: row["pe"] for row in rows} | {rows[0]["src"]: ""}
        llm.by_source(answers.get)
        tuzet("edit", table, "--lang=en", "--model", llm.name, *options, "--report", tmp_path / "report.jsonl")
        return tmp_path / "report.jsonl"

    return write


def test_a_language_models_report_is_learned_from_where_its_answer_stands(toy, report, tmp_path, tuzet):
    rows = with_foreign_sources(toy.pairs(8))
    assert tuzet("learn", report(rows), "--lang=en", "-o", tmp_path / "memory.json").code == 0
    learned = {(pair.src, pair.mt, pair.pe) for pair in Memory.load(tmp_path / "memory.json").pairs}
    assert learned == {(row["src"], row["mt"], row["pe"]) for row in rows[1:]}


def test_lines_that_no_model_has_read_are_not_learned_as_right(toy, report, tmp_path, refused):
    path = report(toy.pairs(8), "--share=50%")
    assert "has no post-edits" in refused("learn", path, "--lang=en", "-o", tmp_path / "memory.json")


@pytest.mark.slow
def test_a_small_model_is_trained_on_that_report(toy, report, tmp_path, tuzet):
    options = [
        "--lang=en",
        f"--from={tiny_causal(tmp_path / 'base')}",
        "--lora",
        "--set=steps=2",
        "-o",
        tmp_path / "run",
    ]
    done = tuzet("train", "--data", report(with_foreign_sources(toy.pairs(40))), *options)
    assert done.code == 0 and "39 rows; dropped 1: empty pe" in done.err, done.err
