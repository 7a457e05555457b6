"""An editor's beams under the gate that it shares with a memory."""

import json
from dataclasses import asdict

import numpy as np
import pytest

from tuzet import PostEditor, learn
from tuzet.hub import stage
from tuzet.inference.folders import WEIGHTS
from tuzet.inference.manifest import Manifest
from tuzet.inference.tokenizer import FileTokenizer
from tuzet.learning import Memory, Pair, Unit
from tuzet.learning.editor import Editor
from tuzet.learning.gate.gate import Gate
from tuzet.learning.gate.trees import Trees

TOKENIZER = FileTokenizer(WEIGHTS / "kk-full")
MARGINS = np.linspace(-5, 5, 200)
TRUSTING = asdict(Gate({"*": 0.5}, Trees.fit([{"margin with the MT": MARGINS}], np.where(MARGINS > 0, 2.0, -2.0))))


class Writes:
    """A backend that writes one text, and scores any other by the words that it shares with that."""

    def __init__(self, text):
        self.text, self.read = text, []

    def search(self, inputs, limits, beams):
        self.read += TOKENIZER.texts(inputs)
        return [{tuple(TOKENIZER.targets([self.text])[0]): 0} for _ in inputs]

    def score(self, inputs, targets):
        return [-len(set(text.split()) ^ set(self.text.split())) for text in TOKENIZER.texts(targets)]


def chain(backend, max_tokens=200, gate=TRUSTING, **options):
    gates = {"rewrites": True, "gate": gate, "gate_with_memory": gate}
    manifest = Manifest("kk", max_tokens, reads_source=True, reads_match=True, **gates)
    return PostEditor("kk", model=Editor.trained(backend, TOKENIZER, manifest), **options).only("memory", "model")


def test_a_beam_rewords_and_says_why():
    result = chain(Writes("Есепті қалтаға сақтаңыз.")).edit("Есепті бумаға сақтаңыз.", "Save the report to a folder.")
    (edit,) = result.edits
    assert (edit.before, edit.after, edit.stage) == ("бумаға", "қалтаға", "model")
    assert edit.reason and edit.confidence > 0.5


@pytest.mark.parametrize(
    ("mt", "written", "source"),
    [
        ("Ол кеше келді.", "Ол кеше келмеді.", "He came yesterday."),
        ("Ол кеше келді.", "Ол кеше келмеді.", None),
        ("Ол кеше келді.", "Мен кеше келдім.", "He came yesterday."),
        ("Ол 5 кітап алды.", "Ол 6 кітап алды.", "He took 5 books."),
        ("Ол жұма күні келді.", "Ол сенбі күні келді.", "He came on Friday."),
        ("Кеше Асқар келді.", "Кеше Марат келді.", "Askar came yesterday."),
        ("Асқар келді.", "Марат келді.", "Askar came."),
        ("{name} файлын ашыңыз.", "{user} файлын ашыңыз.", "Open the file {name}."),
        ("Ол «Абай» деді.", "Ол «Абай деді.", "He said “Abay”."),
    ],
)
def test_no_beam_changes_a_fact_without_the_source_however_sure_the_editor_is(mt, written, source):
    assert chain(Writes(written)).edit(mt, source).text == mt


@pytest.mark.parametrize(
    ("written", "is_made"), [("Есепті қалтаға сақтаңыз.", True), ("Қалтаға есепті сақтаңыз.", False)]
)
def test_a_beam_that_moves_words_needs_a_threshold_of_its_own(written, is_made):
    gate = TRUSTING | {"thresholds": {"sentence": 0.5}, "suggest_from": 0.2}
    result = chain(Writes(written), gate=gate).edit("Есепті бумаға сақтаңыз.", "Save the report to a folder.")
    assert result.text == written if is_made else [flag.suggestions for flag in result.flags] == [(written,)]


def test_a_beam_restores_a_negation_that_the_source_has():
    assert chain(Writes("Ол кеше келмеді.")).edit("Ол кеше келді.", "He did not come.").text == "Ол кеше келмеді."


def test_a_capital_that_only_opens_the_sentence_makes_no_name():
    assert chain(Writes("Қалтаны ашыңыз.")).edit("Буманы ашыңыз.", "Open the folder.").text == "Қалтаны ашыңыз."


def test_one_conjunction_may_replace_another_though_it_is_spelt_like_a_pronoun():
    written = "Есеп мен кесте сақталды."
    assert chain(Writes(written)).edit("Есеп және кесте сақталды.", "The report and table were saved.").text == written


def test_the_editor_revises_the_memorys_draft_and_the_edits_of_both_have_their_places_in_the_mt():
    pairs = [Pair(f"{word} бумасы бос.", f"{word} қалтасы бос.", f"Folder {word} is empty.") for word in "ABCD"]
    pairs.append(Pair("Ол дайын.", "Ол дайын.", "The report is quite full."))
    backend, mt = Writes("Есеп қалтасы мүлде толы."), "  Есеп бумасы әбден толы."
    result = chain(backend, memory=learn(Memory("kk"), pairs)[0]).edit(mt, "Folder Report is empty or quite full.")
    assert backend.read[0].startswith("Есеп қалтасы әбден") and result.text == "  Есеп қалтасы мүлде толы."
    assert [(mt[edit.start : edit.end], edit.stage) for edit in result.edits] == [
        ("бумасы", "memory"),
        ("әбден", "model"),
    ]


@pytest.mark.parametrize(
    ("source", "edited"),
    [("Save the monthly report.", "Есепті сақтаңыз."), ("Save the shipwrecked sailors.", "Айлық есепті сақтаңыз.")],
)
def test_no_word_goes_from_a_sentence_on_a_subject_that_the_memory_has_not_seen(source, edited):
    memory, _ = learn(Memory("kk"), units=[Unit("Save the file.", "Сақтаңыз."), Unit("A monthly report", "есеп")])
    assert chain(Writes("Есепті сақтаңыз."), memory=memory).edit("Айлық есепті сақтаңыз.", source).text == edited


def test_a_veto_holds_against_a_beam():
    editor = chain(Writes("Есепті қалтаға сақтаңыз."), memory=Memory("kk", never=["бумаға"]))
    assert editor.edit("Есепті бумаға сақтаңыз.", "Save the report to a folder.").edits == []


def test_the_editor_reads_a_fuzzy_match_and_what_the_memory_has_too_is_the_memorys_edit():
    memory = Memory("kk", units=[Unit("Save the report to a folder!", "Есепті қалтаға сақтаңыз!")])
    backend = Writes("Есепті қалтаға сақтаңыз.")
    (edit,) = chain(backend, memory=memory).edit("Есепті бумаға сақтаңыз.", "Save the report to a folder.").edits
    assert backend.read[0].endswith("Есепті қалтаға сақтаңыз!")
    assert edit.stage.startswith("memory") and "match in your memory" in edit.reason


def test_a_sentence_that_is_too_long_for_the_editor_is_not_shown_to_it():
    backend, line = Writes("Есеп."), "Есепті бумаға сақтаңыз және " * 9 + "жабыңыз."
    assert chain(backend, max_tokens=16).edit(line, "Save it.").text == line and not backend.read


def test_a_folder_brings_its_memory_by_its_name_and_never_as_an_object_or_from_the_hub(toy, trained, tmp_path):
    folder = trained("gru")
    pair = next(row for row in json.loads((folder / "memory.json").read_bytes())["pairs"] if row["mt"] != row["pe"])
    stage(folder, "me/editor", tmp_path)

    def stages(model):
        return {edit.stage for edit in PostEditor("en", model=model).edit(pair["mt"], pair["src"]).edits}

    assert Manifest.load(folder).with_memory and stages(folder) == {"memory"}
    assert stages(Editor.load(folder)) == stages(tmp_path) == {"model"}


def test_an_editor_whose_gate_found_no_gain_is_not_run():
    backend = Writes("Басқа сөйлем.")
    manifest = Manifest("kk", rewrites=True)
    assert PostEditor("kk", model=Editor.trained(backend, TOKENIZER, manifest)).edit("Ол келді.").edits == []
    assert not backend.read


def test_trees_do_not_depend_on_the_order_of_their_features():
    columns = dict(zip("abcde", np.random.default_rng(1).random((5, 60)), strict=True))
    gains = columns["a"] - columns["d"]
    assert Trees.fit([columns], gains) == Trees.fit([dict(reversed(columns.items()))], gains)
