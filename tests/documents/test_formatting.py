"""Edits that change the order of words leave each in its own link or emphasis, or are not made."""

import re
from dataclasses import replace

import docx
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tuzet import PostEditor, Reason
from tuzet.editing import open_file
from tuzet.rules.base import Step
from tuzet.text.diff import diff
from tuzet.text.edits import grouped

LINKS = '<p><a href="/terms">Шарттарды</a> және <a href="/privacy">құпиялылық саясатын</a> оқыңыз.</p>'
SWAPPED = "Құпиялылық саясатын және шарттарды оқыңыз."
UNIT = "<xliff><unit><segment><source>x</source><target>{}</target></segment></unit></xliff>"
CUE = "1\n00:00:01,000 --> 00:00:02,000\n{}\n"


class Rewriter(Step):
    stage = rule = "memory"
    builtin, whole_line = False, True

    def __init__(self, text, group):
        self.text, self.group = text, group

    def edits(self, segment):
        edits = [replace(edit, reasons=(Reason("review-correction"),)) for edit in diff(segment.text, self.text)]
        return self.group(edits)


@pytest.fixture(scope="module")
def rewrite():
    """Has a step give the one segment of a file another text; gives the names of its flags' reasons."""
    editor = PostEditor("kk", neural=False).only()

    def run(path, text, group=grouped):
        editor.steps = [Rewriter(text, group)]
        file = open_file(path, lang="kk")
        [segment] = file.edit(editor)
        file.write([segment], path)
        assert [each.text for each in open_file(path, lang="kk")] == [segment.result.text]
        return [flag.reason.name for flag in segment.result.flags if flag.kind == "layout"]

    return run


@pytest.mark.parametrize("group", [grouped, list])
@pytest.mark.parametrize(
    ("name", "content", "text"),
    [
        ("a.html", LINKS, SWAPPED),
        ("a.html", LINKS, "Құпиялылық саясатымен және шарттармен танысыңыз."),
        ("a.html", '<p><a href="a">бір </a>және <a href="b">екі </a>бар</p>', "екі және бір бар"),
        ("a.md", "[Шарттарды](/terms) және [құпиялылық саясатын](/privacy) оқыңыз.", SWAPPED),
        ("a.md", "**Шарттарды** және *құпиялылық саясатын* оқыңыз.", SWAPPED),
        ("a.xlf", UNIT.format('<pc id="1">Шарттарды</pc> және <pc id="2">құпиялылық саясатын</pc> оқыңыз.'), SWAPPED),
        ("a.srt", CUE.format("<b>Шарттарды</b> және <i>құпиялылық саясатын</i> оқыңыз."), SWAPPED),
    ],
    ids=range(7),
)
def test_swapped_phrases_are_reported_as_not_placed(tmp_path, rewrite, name, content, text, group):
    (path := tmp_path / name).write_text(content)
    assert set(rewrite(path, text, group)) == {"markup-in-the-way"}
    assert path.read_text() == content


def test_swapped_phrases_in_office_files(tmp_path, rewrite):
    paragraph = (document := docx.Document()).add_paragraph()
    paragraph.add_run("Шарттарды ").bold = True
    paragraph.add_run("және ")
    paragraph.add_run("құпиялылық саясатын ").italic = True
    paragraph.add_run("оқыңыз.")
    document.save(tmp_path / "a.docx")
    bold, italic = TextBlock(InlineFont(b=True), "Шарттарды"), TextBlock(InlineFont(i=True), "құпиялылық саясатын")
    book = openpyxl.Workbook()
    book.active["A1"], book.active["A2"] = "mt", CellRichText([bold, " және ", italic, " оқыңыз."])
    book.save(tmp_path / "a.xlsx")
    assert rewrite(tmp_path / "a.docx", SWAPPED) == rewrite(tmp_path / "a.xlsx", SWAPPED) == ["markup-in-the-way"]


@pytest.mark.parametrize(
    ("name", "content", "text", "expected"),
    [
        (
            "a.html",
            "<p>Мен <b>кітап</b> алдым кеше.</p>",
            "Кеше мен кітап алдым.",
            "<p>Кеше мен <b>кітап</b> алдым.</p>",
        ),
        ("a.html", "<p>Бұл <b>үлкен</b> үй.</p>", "Бұл үй үлкен.", "<p>Бұл үй <b>үлкен</b>.</p>"),
        ("a.md", "Оқы [шартты](t) тез\nбүгін.", "Бүгін шартты тез оқы.", "Бүгін [шартты](t) тез\nоқы."),
        ("a.md", "**Бір** және **екі үш** бар.", "Екі үш және бір бар.", "**Екі үш** және **бір** бар."),
        ("a.xlf", UNIT.format("Бұл <pc>үлкен</pc> үй."), "Бұл үй үлкен.", UNIT.format("Бұл үй <pc>үлкен</pc>.")),
    ],
    ids=range(5),
)
def test_words_move_around_a_phrase_that_keeps_its_formatting(tmp_path, rewrite, name, content, text, expected):
    (path := tmp_path / name).write_text(content)
    assert (rewrite(path, text), path.read_text()) == ([], expected)


@pytest.mark.parametrize(
    ("group", "expected"), [(grouped, "Бұл үй өте **үлкен** еді."), (list, "Сол үй өте **үлкен** еді.")]
)
def test_a_group_is_placed_whole_or_not_at_all(tmp_path, rewrite, group, expected):
    (path := tmp_path / "a.md").write_text("Бұл үй өте **үлкен** еді.")
    assert (rewrite(path, "Сол үй өте еді.", group), path.read_text()) == (["markup-in-the-way"], expected)


WORDS = ["алма", "бала", "дала", "кітап", "қалам", "терезе"]


@settings(max_examples=40)
@given(st.permutations(WORDS), st.lists(st.sampled_from(["", "a", "b"]), min_size=6, max_size=6))
def test_no_order_of_the_words_changes_their_links(tmp_path, rewrite, order, links):
    words = (f'<a href="{link}">{word}</a>' if link else word for word, link in zip(WORDS, links, strict=True))
    (path := tmp_path / "a.html").write_text(f"<p>Бұл {' '.join(words)} еді.</p>")
    rewrite(path, f"Бұл {' '.join(order)} еді.")
    found = re.findall(r'<a href="(\w)">([^<]*)</a>', path.read_text())
    linked = {word: link for link, phrase in found for word in phrase.split()}
    assert linked == {word: link for word, link in zip(WORDS, links, strict=True) if link}
