"""`tuzet memory`, and what stays forgotten."""

import json

import pytest

from tuzet import Memory, PostEditor
from tuzet.data.memories import read_translation_memory
from tuzet.editing import open_file

PAIRS = [
    {"src": f"der Laster {n}", "mt": f"the lorry {verb}", "pe": f"the truck {verb}"}
    for n, verb in zip("abc", ("stops", "turns", "waits"), strict=True)
]
SEGMENTS = """src\ttgt
Offne die Rechnung jetzt\topen the invoice now
Die Rechnung ist neu\tthe invoice is new
Zahle eine Rechnung\tpay one invoice
"""


@pytest.fixture
def learn(toy, tmp_path, tuzet):
    (tmp_path / "old.tsv").write_text(SEGMENTS)
    table = toy.write(tmp_path / "job.jsonl", PAIRS)
    return lambda: tuzet("learn", table, "--tm", tmp_path / "old.tsv", "--lang", "en", "-o", tmp_path / "m.json")


@pytest.fixture
def memory(learn, tmp_path):
    assert learn().code == 0
    return tmp_path / "m.json"


def edited(memory):
    result = PostEditor("en", memory=memory).edit("the lorry rolls", "der Laster d")
    return result.text, len(result.flags)


def test_show_names_the_files_the_lessons_and_the_terms(memory, tuzet):
    out = tuzet("memory", "show", memory).out
    assert all(
        text in out for text in ("job.jsonl", "old.tsv", "lorry → truck\thelped 3×", "rechnung → invoice\t3 of 3")
    )


def test_search_finds_entries_and_lessons_in_any_case(memory, tuzet):
    kinds = [line.split("\t")[0] for line in tuzet("memory", "search", memory, "TRUCK").out.splitlines()]
    assert kinds.count("correction") == 3 and "lesson" in kinds and "segment" not in kinds
    assert tuzet("memory", "search", memory, "bicycle").code == 1


@pytest.mark.parametrize("text", ["truck", "job.jsonl"])
def test_what_is_forgotten_is_gone_from_the_file_and_stays_so(memory, learn, tuzet, text):
    assert edited(memory) == ("the truck rolls", 0)
    assert tuzet("memory", "forget", memory, text).code == 0
    assert "left out 3 entries that were forgotten" in learn().err
    assert "truck" not in memory.read_text() and len(Memory.load(memory).units) == 3
    assert edited(memory) == ("the lorry rolls", 0)


def test_a_lesson_that_was_deleted_from_the_file_stays_deleted(memory, learn):
    content = json.loads(memory.read_text())
    content["edits"] = [each for each in content["edits"] if each.get("left") or each.get("right")]
    memory.write_text(json.dumps(content))
    for _ in range(2):
        assert learn().code == 0 and edited(memory) == ("the lorry rolls", 0)
    assert len(Memory.load(memory).pairs) == 3


def test_export_writes_a_tmx_and_a_glossary_that_tuzet_reads(memory, tmp_path, tuzet, refused):
    assert tuzet("memory", "export", memory, "--source-lang", "de", "-o", tmp_path / "out.tmx").code == 0
    assert len(read_translation_memory(tmp_path / "out.tmx")[0]) == 6
    assert tuzet("memory", "export", memory, "-o", tmp_path / "terms.tsv").code == 0
    (flag,) = PostEditor("en", glossary=tmp_path / "terms.tsv").edit("pay the bill", "Zahle die Rechnung").flags
    assert "invoice" in flag.message
    assert "name it .tmx" in refused("memory", "export", memory, "-o", tmp_path / "out.docx")
    assert "TEXT is empty" in refused("memory", "forget", memory, " ")


def test_learn_says_how_much_of_a_reviewed_jobs_editing_was_saved(memory, tmp_path, tuzet):
    import openpyxl

    (table := tmp_path / "new.tsv").write_text("src\tmt\nder Laster d\tthe lorry rolls slow\n")
    file = open_file(table, lang="en")
    file.write_report(list(file.edit(file.editor(memory=memory))), sheet := tmp_path / "review.xlsx")
    book = openpyxl.load_workbook(sheet)
    column = next(cell.column for cell in book.active[1] if cell.value == "pe")
    book.active.cell(2, column).value = "the truck rolls slowly"
    book.save(sheet)
    assert (
        "needed 2 word edits, and the proposals in it, with any memory's, saved 1 (50%)"
        in tuzet("learn", sheet, "-o", memory).err
    )
