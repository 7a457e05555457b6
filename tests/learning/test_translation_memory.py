"""A translation memory alone, judged by the shipped gate."""

from dataclasses import replace
from random import Random

import pytest
from rapidfuzz.distance import Indel

from tuzet import PostEditor, apply_edits, learn
from tuzet.learning import Memory, Pair, Unit
from tuzet.learning.corpus import Corpus
from tuzet.learning.tokens import prefix

SEGMENTS = {
    "Select the invoice that you want to confirm.": "Растағыңыз келетін шотты таңдаңыз.",
    "The invoice is sent to the customer.": "Шот тұтынушыға жіберіледі.",
    "Open the invoice.": "Шотты ашыңыз.",
    "Each invoice has a number.": "Әрбір шоттың нөмірі бар.",
    "Add a line to the invoice.": "Шотқа жол қосыңыз.",
    "A new invoice is created every month.": "Жаңа шот ай сайын жасалады.",
    "You cannot delete a confirmed invoice.": "Расталған шотты жою мүмкін емес.",
    "Save the project before you close the window.": "Терезені жаппас бұрын жобаны сақтаңыз.",
    "The project has a budget.": "Жобаның бюджеті бар.",
    "The customer can open the project.": "Тұтынушы жобаны аша алады.",
    "Enter the password and then press the green button.": "Құпиясөзді енгізіп, жасыл түймені басыңыз.",
    "The report is saved in the folder.": "Есеп қалтада сақталады.",
}


@pytest.fixture(scope="module")
def memory():
    return learn(Memory("kk"), units=[Unit(*segment) for segment in SEGMENTS.items()])[0]


@pytest.fixture(scope="module")
def editor(memory):
    return PostEditor("kk", neural=False, memory=memory)


def advised(result):
    """The text with the memory's suggestions taken too."""
    text = result.text
    for flag in reversed([flag for flag in result.flags if flag.kind == "learned-edits"]):
        text = text[: flag.start] + flag.suggestions[0] + text[flag.end :]
    return text


def test_a_source_that_comes_again_gets_its_translation(editor):
    result = editor.edit("Фактура клиентке жіберіледі.", "The invoice is  sent to the customer.")
    assert result.text == "Шот тұтынушыға жіберіледі."
    assert result.edits[0].reason == "your translation memory has this sentence"


def test_a_correction_comes_before_the_translation_memory(memory):
    memory, _ = learn(memory, [Pair("Фактураны ашыңыз.", "Шот-фактураны ашыңыз.", "Open the invoice.")])
    assert (
        PostEditor("kk", memory=memory).edit("Фактураны ашыңыз.", "Open the invoice.").text == "Шот-фактураны ашыңыз."
    )


def test_a_close_match_gives_its_wording_with_the_match_as_the_reason(editor):
    result = editor.edit("Рапорт папкада сақталады.", "The report is saved in a folder.")
    assert result.text == "Есеп қалтада сақталады."
    assert result.edits[0].reason == (
        "as in a 87% match in your memory, “The report is saved in the folder.”, repaired for: the → a"
    )


def test_what_differs_in_the_source_is_not_taken_from_the_match(editor):
    mt = "Құпиясөзді енгізіп, қызыл түймені басыңыз."
    assert editor.edit(mt, "Enter the password and then press the red button.").text == mt


def test_a_consistent_term_is_inflected_to_fit(editor):
    result = editor.edit("Есеп фактуралардан жасалады.", "A report is created from invoices.")
    assert advised(result) == "Есеп шоттардан жасалады."
    reasons = [edit.reason for edit in result.edits] + [flag.message for flag in result.flags]
    assert any("your translation memory has this for “invoices” in" in reason for reason in reasons)


def test_a_veto_stops_every_proposer(memory):
    editor = PostEditor("kk", neural=False, memory=replace(memory, never=["рапорт"]))
    result = editor.edit("Рапорт папкада сақталады.", "The report is saved in a folder.")
    assert advised(result).startswith("Рапорт")


def test_without_a_source_it_changes_nothing(editor):
    assert editor.edit("Рапорт папкада сақталады.").edits == []


def test_a_memory_in_another_alphabet_writes_nothing_into_a_line():
    units = [Unit(f"Open the {name} file now.", f"Ҳозир {name} файлини очинг.") for name in ("PDF", "CSV", "XML")]
    editor = PostEditor("uz", neural=False, memory=learn(Memory("uz"), units=units)[0])
    for name in ("PDF", "DOC"):
        result = editor.edit(f"Endi {name} faylini oching.", f"Open the {name} file now.")
        assert advised(result) == result.mt


def test_any_mix_of_its_words_replays_and_keeps_its_placeholders(editor):
    random, words = Random(1), [*" ".join(SEGMENTS.values()).split(), "{name}", '"', "(", "5"]
    for source, target in [*SEGMENTS.items()] * 4:
        mt = " ".join(random.choice([word, word, random.choice(words)]) for word in target.split())
        result = editor.only("memory").edit(mt, f"Now {source}")
        assert apply_edits(mt, result.edits) == result.text
        assert (result.text.count("{name}"), result.text.count("5")) == (mt.count("{name}"), mt.count("5"))


def test_retrieval_finds_the_closest_source():
    random = Random(2)
    words = [f"w{number}" for number in range(300)]
    sources = [random.choices(words, k=random.randint(4, 12)) for _ in range(500)]
    corpus = Corpus(list(map(" ".join, sources)), ["x"] * len(sources), prefix)
    for source in sources[:30]:
        query = [*source[1:], "new"]
        best = max(Indel.normalized_similarity(query, other) for other in sources)
        assert corpus.nearest(query, 3)[0][1] == pytest.approx(best)


TMX = """<?xml version="1.0"?><tmx version="1.4"><header srclang="en"/><body>
<tu><tuv xml:lang="en"><seg>Save the new project.</seg></tuv>
<tuv xml:lang="kk"><seg>Жаңа жобаны сақтаңыз.</seg></tuv></tu>
</body></tmx>"""
PO = 'msgid "Close the last window."\nmsgstr "Соңғы терезені жабыңыз."\n\nmsgid "Not translated"\nmsgstr ""\n'


def test_the_command_reads_several_files_and_a_second_run_adds_nothing_twice(tmp_path, tuzet):
    files = {"a.tmx": TMX, "b.po": PO, "c.tsv": "src\ttgt\nOpen the old invoice.\tЕскі шотты ашыңыз.\n"}
    options = []
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
        options += "--tm", tmp_path / name
    for _ in range(2):
        run = tuzet("learn", *options, "--lang", "kk", "-o", tmp_path / "m.json")
        assert run.code == 0 and "3 translated ones; the shipped gate" in run.err
    assert [unit.tgt for unit in Memory.load(tmp_path / "m.json", "kk").units] == [
        "Жаңа жобаны сақтаңыз.",
        "Соңғы терезені жабыңыз.",
        "Ескі шотты ашыңыз.",
    ]


def test_the_command_refuses_nothing_to_learn_from(tmp_path, refused):
    assert "or a translation memory as --tm" in refused("learn", "-o", tmp_path / "m.json")
    (empty := tmp_path / "a.tsv").write_text("src\ttgt\nOpen it.\t\n")
    assert "a.tsv: no segment has both" in refused("learn", "--tm", empty, "--lang", "kk", "-o", tmp_path / "m.json")
    assert not (tmp_path / "m.json").exists()
