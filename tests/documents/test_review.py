"""The loop with a reviewer: the review sheet, the web page, and the way back into the document."""

import csv
import json
import re
import shutil
import subprocess
import unicodedata
import zipfile
from dataclasses import replace
from pathlib import Path

import docx
import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import Flag, Reason, Result, apply_edits
from tuzet.data.pairs import Table
from tuzet.documents.columns import Schema
from tuzet.documents.review import Edited, decisions
from tuzet.documents.review.corrections import corrected
from tuzet.documents.review.slips import refuse_slipped
from tuzet.documents.tables import read_table
from tuzet.editing import open_file, open_review
from tuzet.errors import InputError
from tuzet.text.diff import diff
from tuzet.text.edits import grouped

EDIT = ["--lang", "uz", "--no-neural"]
LINES = [
    ("He reads a book.", "U kitob o'qiydi."),
    ("", ""),
    ("We built 25 schools.", "Biz 35 ta maktab qurdik."),
    ("The house is big.", "Uy katta."),
    ("=1+1 is two.", "=1+1 ikki bo'ladi."),
]
PAIRS = Schema({"mt": ["mt"], "pe": ["pe"]}, ["mt", "pe"])


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, texts in zip(("en.txt", "uz.txt"), zip(*LINES, strict=True), strict=True):
        (tmp_path / name).write_text("\n".join(texts) + "\n")
    return tmp_path


@pytest.fixture
def sheet(tuzet):
    assert tuzet("edit", "uz.txt", *EDIT, "--source", "en.txt", "--report", "review.xlsx").code == 0
    return "review.xlsx"


def rows(path, **options):
    header, *body = openpyxl.load_workbook(path, **options).active.iter_rows()
    return [{heading.value: cell for heading, cell in zip(header, row, strict=True)} for row in body]


def answer(path, **columns):
    """Type into the sheet: for each column, the new cells by segment number."""
    table = rows(path)
    for row in table:
        for heading, cells in columns.items():
            if row["№"].value in cells:
                row[heading].value = cells[row["№"].value]
    table[0]["pe"].parent.parent.save(path)


def test_the_sheet_has_the_worst_first_with_changes_marked_and_no_formula(sheet):
    table = rows(sheet, rich_text=True)
    worst, edited = table[0], next(row for row in table if row["№"].value == 1)
    assert worst["№"].value == 3 and len(table) == 4
    assert worst["What to check"].value[0].text.startswith("Error: ") and str(worst["src"].value) == LINES[2][0]
    assert [block.text for block in edited["mt"].value if hasattr(block, "font")] == ["o'qiydi"]
    assert [block.text for block in edited["Edited automatically"].value if hasattr(block, "font")] == ["oʻqiydi"]
    assert edited["pe"].value == "U kitob oʻqiydi."
    assert {cell.data_type for row in table for cell in row.values()} <= {"s", "n"}


def test_scores_sort_the_sheet_and_the_page_and_both_sides_are_marked(folder):
    file, flag = (
        open_file("uz.txt", lang="uz"),
        Flag("omission", "warning", Reason("translation-empty"), 0, 2, (), 4, 9),
    )
    edited = [Edited(f"line {score}", "The house", Result("Uy", "Uy", [], [flag], score)) for score in (80, 20.4, 50)]
    for name in ("r.xlsx", "r.html"):
        file.write_report(edited, name)
    table = rows("r.xlsx", rich_text=True)
    assert [row["Score"].value for row in table] == [20, 50, 80] and table[0]["src"].value[1].text == "house"
    page = (folder / "r.html").read_text()
    assert page.index("Score 20") < page.index("Score 50") < page.index("Score 80")
    assert "The <mark>house</mark>" in page and "<mark>Uy</mark>" in page


@pytest.mark.slow
def test_an_estimator_scores_and_sorts_the_sheet(tuzet, tiny_estimator):
    done = tuzet("edit", "uz.txt", *EDIT, "--source", "en.txt", "--estimator", tiny_estimator, "--report", "r.xlsx")
    scores = [row["Score"].value for row in rows("r.xlsx")]
    assert done.code == 0 and "was not checked" not in done.err and len(scores) == 4 and scores == sorted(scores)


@pytest.mark.parametrize("lang", ["kk", "ru", "uz"])
def test_a_sheet_in_the_reviewers_language_comes_back(tuzet, lang):
    tuzet("check", "uz.txt", "--lang", "uz", "--source", "en.txt", "--report", "r.xlsx", "--report-lang", lang)
    notes = rows("r.xlsx")[0][Reason("review-notes-heading").worded(lang)].value
    assert notes.startswith(Reason("review-error").worded(lang)) and "source" not in notes
    answer("r.xlsx", pe={4: "Uy ulkan."})
    assert "Uy ulkan." in tuzet("edit", "uz.txt", "--no-neural", "--review", "r.xlsx").out


def test_the_answer_goes_into_the_text_and_only_reviewed_rows_are_pairs(sheet, tuzet, folder):
    answer(sheet, pe={3: " Biz 25 ta\nmaktab qurdik. ", 5: None}, OK={4: "✓", 1: "later"})
    expected = "U kitob oʻqiydi.\n\nBiz 25 ta maktab qurdik.\nUy katta.\n=1+1 ikki boʻladi.\n"
    for _ in range(2):
        done = tuzet("edit", "uz.txt", "--no-neural", "--review", sheet, "-o", "uz.txt")
        assert (folder / "uz.txt").read_text() == expected and "2 of its 4 rows were reviewed" in done.err
    assert [row.cells["mt"] for row in read_table(sheet, PAIRS)] == [LINES[2][1], LINES[3][1]]


def test_learn_takes_the_sheet_as_it_is(sheet, tuzet, refused):
    assert "nobody has reviewed it" in refused("learn", sheet, "--lang", "uz", "-o", "m.json")
    answer(sheet, pe={4: "Uy ulkan."})
    assert "holds 1 corrected sentences" in tuzet("learn", sheet, "--lang", "uz", "-o", "m.json").err
    assert "Uy ulkan." in tuzet("edit", "uz.txt", *EDIT, "--memory", "m.json").out


@pytest.mark.parametrize("lost", [None, "tuzet key"])
def test_a_sheet_that_was_reordered_cut_and_saved_as_csv(sheet, tuzet, folder, lost):
    answer(sheet, pe={4: "Uy ulkan."})
    table = [{heading: cell.value for heading, cell in row.items() if heading != lost} for row in rows(sheet)]
    with (folder / "r.csv").open("w", newline="") as stream:
        writer = csv.DictWriter(stream, [*reversed(table[0])], delimiter=";")
        writer.writeheader()
        writer.writerows(row for row in reversed(table) if row["№"] != 3)
    assert tuzet("edit", "uz.txt", *EDIT, "--review", "r.csv").out.splitlines()[2:4] == [LINES[2][1], "Uy ulkan."]
    assert [row.cells["pe"] for row in read_table("r.csv", PAIRS)] == ["Uy ulkan."]


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ({"mt": {4: "Uy ulkan."}}, "corrections belong in column pe"),
        ({"Edited automatically": {4: "Uy ulkan."}}, "typed outside column pe"),
        ({"pe": {4: "=A1"}}, "a formula without a stored result"),
    ],
)
def test_a_correction_in_the_wrong_place_is_not_lost_in_silence(sheet, refused, columns, message):
    answer(sheet, **columns)
    assert message in refused("edit", "uz.txt", *EDIT, "--review", sheet)


def retype(path, change):
    """Call `change` with the worksheet, and with its rows in the order of the text."""
    table = sorted(rows(path), key=lambda row: row["№"].value)
    change(worksheet := table[0]["pe"].parent, table)
    worksheet.parent.save(path)


def as_csv(path, encoding="utf-8"):
    with Path("r.csv").open("w", newline="", encoding=encoding, errors="replace") as stream:
        csv.writer(stream, delimiter=";").writerows(openpyxl.load_workbook(path).active.values)
    return "r.csv"


@pytest.fixture
def both_refuse(refused):
    """The message with which `--review` and `learn` refuse an answer."""

    def run(path):
        message = refused("edit", "uz.txt", *EDIT, "--review", path)
        assert refused("learn", path, "--lang", "uz", "-o", "m.json") == message
        return message

    return run


@pytest.mark.parametrize(
    "slip",
    [
        lambda texts: [*texts[1:], None],
        lambda texts: [None, *texts[:-1]],
        lambda texts: [*texts[:2], texts[3], None],
        lambda texts: sorted(texts, reverse=True),
        lambda texts: [text.replace(".", "!") for text in [*texts[1:], texts[0]]],
    ],
    ids=["up", "down", "one deleted", "sorted", "corrected and shifted"],
)
def test_a_slipped_column_is_refused(sheet, both_refuse, slip):
    def change(_, table):
        for row, text in zip(table, slip([row["pe"].value for row in table]), strict=True):
            row["pe"].value = text
            row["pe"].data_type = "s" if text else "n"

    retype(sheet, change)
    assert "column pe has slipped" in both_refuse(sheet) and "has slipped" in both_refuse(as_csv(sheet))


def test_a_row_may_be_corrected_to_read_like_another(sheet):
    answer(sheet, pe={4: "U kitob oʻqiydi."})
    assert [row.cells["pe"] for row in read_table(sheet, PAIRS)] == ["U kitob oʻqiydi."]


@pytest.mark.parametrize("text", ["Biz 25 ta maktab qurdik.", "Yigirma beshta bino qurildi."])
@pytest.mark.parametrize(
    ("column", "heading"),
    [("J", None), ("J", "Corrected"), ("L", "Mening variantim"), ("I", "OK"), ("G", "What to check")],
)
def test_a_correction_in_another_column_is_refused_and_kept(sheet, both_refuse, tuzet, folder, column, heading, text):
    def change(worksheet, _):
        worksheet[f"{column}1"], worksheet[f"{column}2"] = heading, text

    answer(sheet, pe={4: "Uy ulkan."})
    retype(sheet, change)
    assert f"cell {column}2" in both_refuse(sheet) and f"cell {column}2" in both_refuse(as_csv(sheet))
    answer(sheet, pe={4: "Uy katta."})
    answered = (folder / sheet).read_bytes()
    tuzet("edit", "uz.txt", *EDIT, "--report", sheet)
    assert (folder / "review.answered.xlsx").read_bytes() == answered


@pytest.mark.parametrize(("heading", "kept"), [("What to check", "{} "), ("What to check", "{}\n"), ("src", "")])
def test_a_correction_beside_what_tuzet_wrote_is_refused(sheet, both_refuse, heading, kept):
    answer(sheet, **{heading: {3: kept.format(rows(sheet)[0][heading].value) + "Biz 25 ta maktab qurdik."}})
    assert "'Biz 25 ta maktab qurdik.' was typed outside column pe" in both_refuse(sheet)


def test_remarks_are_pointed_out_and_kept(sheet, tuzet, folder):
    def change(worksheet, table):
        worksheet["J1"], worksheet["J2"] = "My comments", "Raqamni mijozdan soʻrash kerak"
        table[0]["OK"].value, table[2]["OK"].value = "keyinroq", "yoʻq"
        table[1]["What to check"].value, table[3]["src"].value = None, "One and one is two."

    retype(sheet, change)
    done = tuzet("edit", "uz.txt", *EDIT, "--review", sheet)
    assert done.code == 0 and "the first is in row 2, cell J2" in done.err and "0 of its 4 rows" in done.err
    file = open_file("uz.txt", lang="uz")
    file.write_report(file.edit(file.editor(neural=False)), sheet)
    assert (folder / "review.answered.xlsx").exists()


def test_headings_in_another_case_are_still_the_sheets_own(sheet):
    def change(worksheet, _):
        for cell in worksheet[1]:
            cell.value = f" {cell.value.upper()} "

    answer(sheet, OK={3: "ok"})
    retype(sheet, change)
    assert [(each.reviewed, each.has_remarks) for each in open_review(sheet).decisions] == [
        (True, False),
        *[(False, False)] * 3,
    ]


def test_a_code_page_that_lacks_letters_is_not_taken_for_corrections(sheet, refused):
    message = refused("edit", "uz.txt", *EDIT, "--review", as_csv(sheet, "cp1251"), "--encoding", "cp1251")
    assert "letters have become ?" in message


def test_an_answer_in_a_code_page(tuzet, folder):
    (folder / "kk.txt").write_text("Ол барды.\n")
    (folder / "r.csv").write_text("mt,pe\nОл барды.,Олар барды.\n", "cp1251")
    done = tuzet("edit", "kk.txt", "--lang", "kk", "--no-neural", "--review", "r.csv", "--encoding", "cp1251")
    assert done.out == "Олар барды.\n"


def test_several_answers_apply_and_a_conflict_is_named(sheet, tuzet, refused):
    shutil.copy(sheet, "other.xlsx")
    answer(sheet, pe={4: "Uy ulkan."})
    answer("other.xlsx", pe={3: "Biz 25 ta maktab qurdik."})
    command = ["edit", "uz.txt", *EDIT, "--review", sheet, "--review", "other.xlsx"]
    assert tuzet(*command).out.splitlines()[2:4] == ["Biz 25 ta maktab qurdik.", "Uy ulkan."]
    answer("other.xlsx", pe={4: "Uy keng."})
    assert re.search(r"review.xlsx, row \d and other.xlsx, row \d .*'Uy ulkan.' and 'Uy keng.'", refused(*command))


def test_rows_not_reached_in_a_sheet_of_check_are_edited(tuzet):
    tuzet("check", "uz.txt", "--lang", "uz", "--source", "en.txt", "--worst", "5", "--report", "r.xlsx")
    answer("r.xlsx", pe={4: "Uy ulkan."})
    lines = tuzet("edit", "uz.txt", *EDIT, "--review", "r.xlsx").out.splitlines()
    assert lines == ["U kitob oʻqiydi.", "", LINES[2][1], "Uy ulkan.", "=1+1 ikki boʻladi."]


def test_equal_rows_without_keys_take_linear_time(folder, monkeypatch):
    (folder / "r.csv").write_text("mt,pe\n" + "Uy katta.,Uy ulkan.\n" * 300)
    review, calls = open_review("r.csv"), []
    monkeypatch.setattr(decisions, "comparable", lambda text: calls.append(text) or text)
    assert len(review.match([("line", "Uy katta.", None)] * 300, "uz.txt")) == 300 and len(calls) < 20 * 300


def test_a_row_says_what_was_proposed(sheet):
    answer(sheet, pe={1: "U kitob oʻqidi."}, OK={5: "ok"})
    assert sorted((row["mt"], row["proposed"], row["pe"]) for row in Table(sheet)) == [
        ("=1+1 ikki bo'ladi.", "=1+1 ikki boʻladi.", "=1+1 ikki boʻladi."),
        ("U kitob o'qiydi.", "U kitob oʻqiydi.", "U kitob oʻqidi."),
    ]


SPACED = ["U o'z o'g'lini ko'rdi.", "Uy katta , bog' keng , yo'l  uzun .", "Biz keldik,ular ketdi."]


def saved_by_excel(path):
    """Without the runs that are only white space and lack `xml:space`. Gives their number."""
    with zipfile.ZipFile(path) as archive:
        parts = {name: re.subn(rb"<t>\s+</t>", b"<t/>", archive.read(name)) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, (data, _) in parts.items():
            archive.writestr(name, data)
    return sum(dropped for _, dropped in parts.values())


def test_a_sheet_has_no_space_that_excel_drops(tuzet, folder):
    (folder / "uz.txt").write_text("\n".join(SPACED))
    tuzet("edit", "uz.txt", *EDIT, "--report", "r.xlsx")
    assert saved_by_excel("r.xlsx") == 0 and sorted(row["mt"].value for row in rows("r.xlsx")) == sorted(SPACED)


def test_a_released_sheet_is_read_after_excel_has_dropped_its_spaces(tuzet, folder):
    (folder / "uz.txt").write_text("\n".join(SPACED))
    shutil.copy(Path(__file__).parents[1] / "stored/1/review.xlsx", "r.xlsx")
    assert saved_by_excel("r.xlsx") > 5
    answer("r.xlsx", pe={1: "U oʻz qizini koʻrdi."}, OK={2: "ok"})
    proposed = ["U oʻz oʻgʻlini koʻrdi.", "Uy katta, bogʻ keng, yoʻl  uzun.", "Biz keldik, ular ketdi."]
    assert sorted((row["mt"], row["proposed"]) for row in Table("r.xlsx")) == [*zip(SPACED, proposed[:2], strict=False)]
    assert tuzet("edit", "uz.txt", *EDIT, "--review", "r.xlsx").out.splitlines() == [
        "U oʻz qizini koʻrdi.",
        *proposed[1:],
    ]


def test_a_sheet_of_another_text_is_refused_and_never_overwritten(sheet, refused, folder):
    (folder / "other.txt").write_text((folder / "uz.txt").read_text().replace("katta", "kichik"))
    assert "made from another text" in refused("edit", "other.txt", *EDIT, "--review", sheet, "-o", "out.txt")
    assert not (folder / "out.txt").exists()
    assert "would be overwritten" in refused("edit", "uz.txt", *EDIT, "--review", sheet, "--report", sheet)


def test_a_new_report_keeps_an_answered_sheet_of_its_name(sheet, tuzet, folder):
    tuzet("edit", "uz.txt", *EDIT, "--report", sheet)
    answer(sheet, pe={4: "Uy ulkan."})
    answered = (folder / sheet).read_bytes()
    assert "kept as review.answered.xlsx" in tuzet("edit", "uz.txt", *EDIT, "--report", sheet).err
    assert [path.read_bytes() for path in folder.glob("review.answered*")] == [answered]


def test_a_reviewers_slip_is_pointed_out(sheet, tuzet):
    answer(sheet, pe={3: "Biz 52 ta maktab qurdik."})
    done = tuzet("edit", "uz.txt", *EDIT, "--source", "en.txt", "--review", sheet)
    assert "52 ta" in done.out and "line 3, as reviewed" in done.err


def round_trip(tuzet, name, corrections):
    assert tuzet("edit", name, *EDIT, "--report", "r.xlsx").code == 0
    answer("r.xlsx", pe=corrections)
    done = tuzet("edit", name, *EDIT, "--review", "r.xlsx", "-o", name)
    assert done.code == 0, done.err
    return done.err


@pytest.mark.parametrize(
    ("name", "before", "typed", "after"),
    [
        ("a.md", "Bu **katta** uy, `ls` ham\nbor.\n", "Bu ulkan eski bino, `ls` ham bor.", None),
        ("a.html", "<p>Bu <b>katta</b> uy</p>", "Bu ulkan <uy> & bog", "<p>Bu <b>ulkan</b> &lt;uy&gt; &amp; bog</p>"),
        ("a.srt", "1\n00:00:01,000 --> 00:00:02,000\nBiz kecha\nkeldik\n", "Ular bugun ertalab ketishdi", None),
        ("a.csv", "src,mt\nHouse,\n", "Uy, joy", 'src,mt\nHouse,"Uy, joy"\n'),
        ("a.tsv", "src\tmt\nHouse\tUy\n", "Uy\tva\njoy", "src\tmt\nHouse\tUy va joy\n"),
        ("a.jsonl", '{"src": "House", "mt": null}\n', 'U "y"', '{"src": "House", "mt": "U \\"y\\""}\n'),
    ],
    ids=range(6),
)
def test_a_correction_keeps_the_markup(tuzet, folder, name, before, typed, after):
    (path := folder / name).write_text(before)
    round_trip(tuzet, name, {1: typed})
    if after:
        assert path.read_text() == after
    else:
        assert [segment.text for segment in open_file(path, lang="uz")] == [typed]
        assert [path.read_text().count(mark) for mark in "\n*`"] == [before.count(mark) for mark in "\n*`"]


def test_a_correction_that_cannot_be_placed_is_reported_and_not_half_made(tuzet, folder):
    (path := folder / "a.md").write_text("Bu `ls` buyrug'i.\n")
    assert "has to be put in by hand: Bu boshqa narsa." in round_trip(tuzet, "a.md", {1: "Bu boshqa narsa."})
    assert path.read_text() == "Bu `ls` buyrugʻi.\n"


def test_a_correction_that_swaps_two_links_is_reported(tuzet, folder):
    page = '<p><a href="/terms">Shartlarni</a> va <a href="/privacy">maxfiylik siyosatini</a> koʻring.</p>'
    (path := folder / "a.html").write_text(page)
    assert "has to be put in by hand" in round_trip(tuzet, "a.html", {1: "Maxfiylik siyosatini va shartlarni koʻring."})
    assert path.read_text() == page


def test_corrections_go_into_a_docx_and_a_workbook(tuzet):
    document = docx.Document()
    document.add_paragraph("Bu ").add_run("katta").bold = True
    document.paragraphs[0].add_run(" uy.")
    document.save("a.docx")
    round_trip(tuzet, "a.docx", {1: "Bu ulkan eski bino."})
    bold = [run.text for run in docx.Document("a.docx").paragraphs[0].runs if run.bold]
    assert docx.Document("a.docx").paragraphs[0].text == "Bu ulkan eski bino." and bold == ["ulkan"]

    book = openpyxl.Workbook()
    for row in [("English", "Uzbek", "n"), ("House", None, 1), ("A\nB", "Bir\nIkki", 2), ("Plus", "Musbat", 3)]:
        book.active.append(row)
    book.save("a.xlsx")
    round_trip(tuzet, "a.xlsx", {1: "Uy", 2: "Bir va ikki", 3: "+1"})
    cells = [(row["Uzbek"].value, row["Uzbek"].data_type, row["n"].value) for row in rows("a.xlsx")]
    assert cells == [("Uy", "s", 1), ("Bir va ikki", "s", 2), ("+1", "s", 3)]


TEXTS = st.text("ao' .=_x0D\t\x01😀", min_size=1, max_size=12).filter(lambda text: text.strip(" \t\x01"))


@settings(max_examples=15)
@given(st.lists(TEXTS, min_size=1, max_size=6))
def test_an_unanswered_sheet_changes_nothing_more(folder, texts):
    (folder / "any.txt").write_text("\n".join(texts))
    file = open_file("any.txt", lang="uz")
    edited = list(file.edit(editor := file.editor(neural=False)))
    file.write_report(edited, "any.xlsx")
    review = open_review("any.xlsx")
    assert list(file.edit(editor, review)) == edited and not any(each.reviewed for each in review.decisions)


@given(*[st.text("ab ,", min_size=1).map(str.strip).filter(bool)] * 2)
def test_the_edits_of_a_correction_give_its_text(before, typed):
    result = corrected(Result(before, before), typed, Reason("review-correction"))
    assert apply_edits(before, result.edits) == result.text == typed


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_the_sheet_survives_libreoffice(sheet, tuzet, folder):
    def saved_as(kind, path):
        profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", f"as-{kind}", path]
        subprocess.run(command, check=True, capture_output=True, timeout=300)
        return f"as-{kind}/review.{kind}"

    untouched = saved_as("xlsx", saved_as("ods", sheet))
    assert not any(decision.reviewed for decision in open_review(untouched).decisions)
    answer(untouched, pe={3: "Biz 25 ta maktab qurdik."}, OK={5: "ok"})
    shutil.move(untouched, sheet)
    returned = saved_as("xlsx", sheet)
    lines = tuzet("edit", "uz.txt", "--no-neural", "--review", returned).out.splitlines()
    assert lines == ["U kitob oʻqiydi.", "", "Biz 25 ta maktab qurdik.", "Uy katta.", "=1+1 ikki boʻladi."]
    assert [row.cells["mt"] for row in read_table(returned, PAIRS)] == [LINES[2][1], LINES[4][1]]


@pytest.fixture
def page():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        quiet = ["--disable-background-networking", "--disable-component-update"]
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=quiet).new_page()
        page.on("dialog", lambda dialog: dialog.accept())
        yield page


@pytest.mark.slow
def test_the_decisions_made_on_the_page_come_back(tuzet, folder, page):
    (folder / "uz.txt").write_text("😀 o'z kitobi , o'qidi\nUy katta\n</textarea> go'zal\nBog' keng\nto'g'ri\n")
    file = open_file("uz.txt", lang="uz")
    edited = list(file.edit(file.editor(neural=False)))
    flag = Flag("spelling", "warning", Reason("translation-empty"), 3, 8, ("ulkan", "kichik"))
    edited[1] = edited[1]._replace(result=replace(edited[1].result, flags=[flag]))
    file.write_report(edited, "r.html")
    page.goto((folder / "r.html").as_uri())
    line = {number: page.locator("section", has_text=f"line {number}") for number in range(1, 6)}
    line[1].get_by_text("Undo").nth(1).click()
    line[2].get_by_text("→ kichik").click()
    line[2].get_by_text("→ ulkan").click()
    line[3].get_by_role("textbox").fill("Chiroyli")
    line[4].get_by_role("checkbox").check()
    page.reload()
    with page.expect_download() as download:
        page.get_by_text("Download decisions").click()
    download.value.save_as(saved := folder / download.value.suggested_filename)
    expected = ["😀 oʻz kitobi , oʻqidi", "Uy ulkan", "Chiroyli", "Bogʻ keng"]
    assert sorted(json.loads(line)["pe"] for line in saved.read_text().splitlines()) == sorted(expected)
    assert tuzet("edit", "uz.txt", "--no-neural", "--review", saved).out.splitlines() == [*expected, "toʻgʻri"]
    assert "holds 4 corrected sentences" in tuzet("learn", saved, "--lang", "uz", "-o", "m.json").err
    assert {"Uy katta", "Bogʻ keng"} < {row["proposed"] for row in Table(saved)}


@pytest.mark.slow
def test_a_group_is_undone_whole_and_decisions_outlast_a_new_page(folder, page):
    file, mt, text = open_file("uz.txt", lang="uz"), "Bu uy juda katta", "Shu uy juda keng"

    def reload_with(*suggestions):
        flags = [Flag("spelling", "warning", Reason("translation-empty"), 4, 6, suggestions)] if suggestions else []
        file.write_report([Edited("line 1", None, Result(mt, text, grouped(diff(mt, text)), flags))], "r.html")
        page.reload() if page.url.startswith("file") else page.goto((folder / "r.html").as_uri())
        return page.get_by_role("textbox").input_value(), page.locator("[aria-pressed=true]").all_inner_texts()

    reload_with()
    page.get_by_role("button", name="Undo").last.click()
    assert reload_with("bino", "joy") == (mt, ["Undo", "Undo"])
    page.get_by_role("button", name="Undo").first.click()
    page.get_by_text("→ joy").click()
    assert reload_with("xona") == ("Shu joy juda keng", [])


def test_a_correction_that_is_by_chance_another_rows_old_text_is_no_slip():
    rows = [
        ("row 1", "Тише едешь, дальше будешь.", "You go quieter, you will be further.", "Haste makes waste."),
        ("row 2", "Поспешишь, людей насмешишь.", "Haste makes waste.", "Hurry, and people will laugh at you."),
        ("row 3", "Спасибо.", "Thank you.", "Thank you."),
    ]
    refuse_slipped(rows, "edits.tsv")
    with pytest.raises(InputError, match="row 1 has the text of row 2"):
        refuse_slipped([rows[0], (*rows[1][:3], ""), rows[2]], "edits.tsv")


@pytest.mark.parametrize(("given", "saved"), [("NFC", "NFD"), ("NFD", "NFD")])
def test_a_sheet_whose_letters_are_decomposed(tmp_path, given, saved):
    text = unicodedata.normalize(given, "src,mt\nНовый дом.,Жаңа үй.\nМой дом.,Менің үйім.\n")
    (tmp_path / "a.csv").write_text(text, "utf-8")
    file = open_file(tmp_path / "a.csv", lang="kk")
    file.write_report(file.edit(file.editor(neural=False)), tmp_path / "review.xlsx")
    book = openpyxl.load_workbook(tmp_path / "review.xlsx")
    for cell in (cell for row in book.active for cell in row if isinstance(cell.value, str)):
        cell.value = unicodedata.normalize(saved, cell.value)
    book.save(tmp_path / "review.xlsx")
    review = open_review(tmp_path / "review.xlsx")
    assert [(each.reviewed, each.has_remarks) for each in review.decisions] == [(False, False)] * 2
    assert [each.result.text for each in file.edit(file.editor(neural=False), review)] == [each.text for each in file]
