from collections import Counter

import pytest

from tuzet import PostEditor
from tuzet.data.arrow import to_dataset
from tuzet.data.noise import Noise, NoiseSettings
from tuzet.inference.manifest import Manifest
from tuzet.models.codec import Codec
from tuzet.models.tokenizer import train_tokenizer
from tuzet.training.assembly import assemble
from tuzet.training.drafts import SHOWN, EditExamples, FuzzyMatches
from tuzet.training.recipe import Phase, Recipe
from tuzet.training.tasks.edit import EditTask

ROWS = [
    {"src": "open the red file", "mt": "draft one", "pe": "target one"},
    {"src": "Open the red file!", "mt": "draft two", "pe": "target two"},
    {"src": "open the blue file", "mt": "draft three", "pe": "target three"},
    {"src": "something else entirely", "mt": "draft four", "pe": "target four"},
]


def test_a_fuzzy_match_is_never_the_translation_of_the_source_itself():
    matches = FuzzyMatches(to_dataset(ROWS, SHOWN))
    assert matches("open the red file") == ["target three"]
    assert matches("something else entirely") == matches("") == []


def test_each_kind_of_draft_comes_in_its_share_and_the_target_is_always_the_post_edit():
    rows, codec = to_dataset(ROWS, SHOWN), Codec(train_tokenizer([" ".join(row.values()) for row in ROWS], 300))
    recipe = Recipe(lang="en", output="x", phases=[Phase(["x"])], source=1, match=0.5, drop_mt=0.3, match_as_mt=0.2)
    examples = EditExamples("rows", rows, codec, Noise(None, NoiseSettings()), recipe, FuzzyMatches(rows))
    batches = [examples.batch([0], epoch) for epoch in range(400)]
    assert {codec.texts(batch["labels"].tolist())[0] for batch in batches} == {"target one"}
    shown = Counter(codec.texts(batch["input_ids"].tolist())[0].strip() for batch in batches)
    source = ROWS[0]["src"]
    expected = {
        f"draft one {source}": 0.25,
        f"draft one {source} target three": 0.25,
        source: 0.15,
        f"{source} target three": 0.15,
        f"target three {source}": 0.2,
    }
    spaceless = {text.replace(" ", ""): share for text, share in expected.items()}
    assert {text.replace(" ", ""): count / 400 for text, count in shown.items()} == pytest.approx(spaceless, abs=0.06)


@pytest.fixture
def tables(toy, tmp_path):
    units = [{"src": row["src"], "tgt": row["pe"]} for row in toy.pairs(300, seed=7)]
    return toy.write(tmp_path / "pairs.jsonl", toy.pairs(200)), toy.write(tmp_path / "tm.jsonl", units)


def test_no_phase_sees_a_held_out_source_and_the_first_sees_none_that_is_to_be_jackknifed(tables):
    pairs, tm = tables
    task = EditTask(assemble("pairs", None, {"train": pairs}, {"lang": "en", "tm": [tm]}))
    task.load_data()
    first, second = (set(rows["src"]) for rows in task.phases)
    jackknifed = set(task.jackknifed[1]["src"])
    assert len(jackknifed) > 30 and jackknifed <= second and not jackknifed & first
    right = {unit.src for unit in task.right_units}
    assert len(right) > 30
    assert not {*task.splits.held_out["src"], *right} & (second | set(task.retrievable["src"]))


def test_post_edits_and_a_translation_memory_give_one_thing_to_pass_to_edit(tables, tmp_path, tuzet):
    (pairs, tm), output = tables, tmp_path / "model"
    small = ["--set", "model.width=32", "--set", "model.embedding=32", "--set", "steps=6", "--set", "evaluations=1"]
    done = tuzet("train", "--data", pairs, "--tm", tm, "--lang", "en", "-o", output, *small)
    manifest = Manifest.load(output)
    assert "held-out segments, for MT to learn from" in done.err and manifest.reads_match and manifest.translates
    assert done.err.rstrip().endswith((f"--model {output}", f"--memory {output / 'memory.json'}"))
    assert PostEditor("en", model=output).edit("a colour bird", "bird colour a").text == "a color bird"
