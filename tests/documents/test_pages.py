"""What the markup of HTML, Markdown and subtitles keeps an edit from doing."""

import openpyxl
import pytest

from tuzet.editing import open_file
from tuzet.errors import InputError


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", '<p lang="ru" title="Россия">Москва</p>'),
        ("a.html", '<p>Ол <i lang="ru-RU">Россия</i> деп жазды.</p>'),
        ("a.html", '<html lang="ru"><p>Россия туралы</p></html>'),
        ("a.html", "<select><option>Россия<option>Москва</select>"),
        ("a.md", 'Ол <span lang="ru">Россия</span> деп жазды.\n'),
        ("a.md", '??? note "Толығырақ оқу"\n\n???+ tip "Кеңес алу"\n\n=== "Бірінші бет"\n'),
        ("a.md", "Мұнда $2.5 * x + 3.5 * y$ тұр.\n"),
    ],
)
def test_left_alone_without_a_flag(folder, name, text):
    assert (folder.edit(name, text, "kk"), folder.flags) == (text, [])


@pytest.mark.parametrize(
    "page",
    [
        '<div lang="ru"><p>Ол келді .</p><p lang="kk-KZ">Ол келді{}.</p></div>',
        '<html lang="en"><p>Ол келді{}.</p></html>',
        '<option value="1">Ол келді{}.</option>',
    ],
)
def test_text_in_the_language_is_edited(folder, page):
    assert folder.edit("a.html", page.format(" "), "kk") == page.format("")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.html", '<nav><a href="/1">Жүктеу</a> <a href="/2">Жүктеу</a>\n  <a href="/3">Жүктеу</a></nav>'),
        ("a.md", "[Жүктеу](1) [Жүктеу](2) [Жүктеу](3)\n"),
        ("a.html", "<p>Ол <b>үйге</b> <i>үйге</i> <u>үйге</u> барды."),
    ],
)
def test_a_repeat_is_not_removed_across_tags(folder, name, text):
    assert folder.edit(name, text, "kk") == text


@pytest.mark.parametrize("end", [" \n", "  \n", " \r\n"])
def test_spaces_may_stand_between_markup_and_a_line_end(folder, end):
    assert folder.edit("a.md", f"Ular **kecha**{end}qishloqga bordi.") == f"Ular **kecha**{end}qishloqqa bordi."


def test_a_heading_keeps_the_anchor_that_a_link_needs(folder):
    page = "[Ko{0}rish](#ornatish)\n\n## O'rnatish\n\n## O{0}chirish\n\n## O{0}qish {{#read}}\n\n[a](#read)\n"
    assert folder.edit("a.md", page.format("'")) == page.format("ʻ")
    assert [flag.kind for flag in folder.flags] == ["layout"]


def test_the_links_to_a_translated_heading_follow_it(folder):
    page = "See [it](#first-steps).\n\n# First steps\n"
    translated = folder.translate("a.md", page, answers={"First steps": "Ilk qadamlar"})
    assert translated == "SEE [IT](#ilk-qadamlar).\n\n# Ilk qadamlar\n"


def test_only_the_language_of_a_page_is_translated(folder):
    page = '<html lang="{0}"><p lang="{0}">{1} <i lang="fr">bonjour</i></p><p lang="ru">да</p><option>{1}</html>'
    assert folder.translate("a.html", page.format("en", "say")) == page.format("uz", "SAY")


def test_an_arrow_in_a_subtitle_is_text(folder):
    cues = "1\n00:00:01,000 --> 00:00:02,000\nFayl --> O{0}chirish\n1 --> 2 bo{0}ladi\n"
    assert folder.edit("a.srt", cues.format("'")) == cues.format("ʻ")
    with pytest.raises(InputError, match="line 6: expected a timing"):
        folder.edit("a.srt", cues + "\n00:00:03,000 --> soon\n")


def test_what_a_page_hides_is_edited_and_marked_in_reports(folder):
    page = """<p>Bir so'z</p><div hidden><p title="Izoh">Ikki so'z</p></div><p style="color: red; DISPLAY: none">Uch</p>
    <p>Bu <span class="a d-none">sir</span> gap</p><template><b>Besh</b></template><p style="x-display:none">Olti</p>"""
    places = [segment.place for segment in open_file(folder.save("a.html", page), lang="uz")]
    assert places == [
        *("line 1", "line 1, title (hidden)", "line 1 (hidden)", "line 1 (hidden)"),
        *("line 2 (partly hidden)", "line 2 (hidden)", "line 2"),
    ]
    assert folder.edit("a.html", page) == page.replace("so'z", "soʻz")


def test_what_a_workbook_hides_is_marked_in_reports(tmp_path, tuzet):
    book = openpyxl.Workbook()
    for sheet in (book.active, book.create_sheet("Old"), book.create_sheet("Narrow")):
        for row in (["src", "mt", "note"], ["One word", "Bir so'z"], ["Two words", "Ikki so'z"]):
            sheet.append(row)
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["C"].hidden = True
    book["Old"].sheet_state, book["Narrow"].column_dimensions["A"].hidden = "veryHidden", True
    book.save(tmp_path / "a.xlsx")
    tuzet("edit", tmp_path / "a.xlsx", "--lang", "uz", "--no-neural", "--report", tmp_path / "review.xlsx")
    cells = (str(cell.value) for row in openpyxl.load_workbook(tmp_path / "review.xlsx").active for cell in row)
    hidden = [f"cell {name} (hidden)" for name in ("Narrow!B2", "Narrow!B3", "Old!B2", "Old!B3")]
    assert sorted(cell for cell in cells if cell.startswith("cell ")) == [
        *hidden,
        "cell Sheet!B2",
        "cell Sheet!B3 (hidden)",
    ]
    tuzet(
        "edit",
        tmp_path / "a.xlsx",
        "--lang",
        "uz",
        "--no-neural",
        "--report",
        tmp_path / "a.html",
        "--report-lang",
        "ru",
    )
    assert "ячейка Sheet!B3 (скрыто)" in (tmp_path / "a.html").read_text(encoding="utf-8")
