"""A table's columns are found as a person would find them."""

import csv
import json

import openpyxl
import pytest

from tuzet.data import Table
from tuzet.documents.headings import read_heading
from tuzet.editing import UnclearColumns, open_file
from tuzet.translating import open_source

ENGLISH = ["The meeting starts at 10 in the morning.", "We will build 25 new schools this year.", "Open the door."]
RUSSIAN = ["Встреча начнётся в 10 часов утра.", "В этом году мы построим 25 новых школ.", "Откройте дверь."]
KAZAKH = ["Жиын таңғы сағат 10-да басталады.", "Биыл біз 35 жаңа мектеп саламыз.", "Есікті ашыңыз ."]
UZBEK = ["Majlis ertalab soat 10 da boshlanadi.", "Bu yil 25 ta yangi maktab quramiz.", "Eshikni oching."]
KEYS = ["home.meeting", "home.schools", "door_open"]


def table(path, header, *columns, above=()):
    rows = [*above, *([header] if header else []), *zip(*columns, strict=True)]
    if path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    elif path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(dict(zip(header, row, strict=True))) + "\n" for row in rows[1:]))
    else:
        with path.open("w", newline="") as stream:
            csv.writer(stream, delimiter="\t" if path.suffix == ".tsv" else ",").writerows(rows)
    return path


def pairs(path, **options):
    return [(segment.source, segment.text) for segment in open_file(path, **options)]


@pytest.mark.parametrize(
    ("heading", "role", "lang"),
    [
        *[(name, None, "kk") for name in ("Kazakh", "kk-KZ", "kaz_Cyrl", "KZ", "Қазақша", "Қазақ тілі", "qozoqcha")],
        *[(name, None, "uz") for name in ("O‘zbekcha", "Uzbek (Latin)", "Текст на узбекском языке", "Ўзбекча")],
        *[(name, None, "en") for name in ("English (US)", "Ағылшынша", "Ingliz tili", "Английский")],
        ("Орысша", None, "ru"),
        ("Source (en-US)", "src", "en"),
        ("Исходный текст", "src", None),
        ("Asl matn", "src", None),
        ("kk_mt", "mt", "kk"),
        ("Перевод (каз.)", "translation", "kk"),
        ("Түзетілген аударма", "pe", None),
        ("Kazakh comments", "notes", "kk"),
        *[(name, None, None) for name in ("Source file", "Translation date", "English-Kazakh", "Text", "")],
    ],
)
def test_what_a_heading_says(heading, role, lang):
    assert read_heading(heading)[:2] == (role, lang)


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".jsonl"])
@pytest.mark.parametrize(
    "header",
    [("English", "Kazakh"), ("en", "kk"), ("Түпнұсқа", "Аударма"), ("Оригинал", "Перевод"), ("First", "Second")],
    ids=["names", "codes", "kk", "ru", "cells"],
)
def test_check_finds_both_columns_and_says_which(tmp_path, tuzet, suffix, header):
    path = table(tmp_path / f"a{suffix}", ["key", *reversed(header)], KEYS, KAZAKH, ENGLISH)
    done = tuzet("check", path, "--lang", "kk")
    assert done.code == 1 and "error [number]" in done.out
    assert f"the source is column {header[0]!r}, the translation is column {header[1]!r}" in done.err


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".tsv"])
@pytest.mark.parametrize("above", [[], [["Kazakh"], []]], ids=["bare", "titled"])
@pytest.mark.parametrize("header", [None, ["Old", "New"]], ids=["no header", "unknown header"])
def test_columns_that_only_their_cells_tell_apart(tmp_path, suffix, above, header):
    path = table(tmp_path / f"a{suffix}", header, RUSSIAN, KAZAKH, above=above)
    assert pairs(path) == list(zip(RUSSIAN, KAZAKH, strict=True))


def test_a_cell_that_reads_like_a_heading_is_not_the_header(tmp_path):
    path = table(tmp_path / "a.csv", ["Old", "New"], [*ENGLISH, "Draft", "English"], [*KAZAKH, "Жоба", "Ағылшын"])
    assert len(pairs(path, lang="kk")) == 5


def test_the_headings_give_the_languages(tmp_path):
    file = open_file(table(tmp_path / "a.xlsx", ["Русский", "Қазақша"], RUSSIAN, KAZAKH))
    assert (file.lang, file.source_lang, file.columns) == ("kk", "ru", {"mt": "Қазақша", "src": "Русский"})


def test_of_several_languages_the_user_is_asked_only_where_a_person_would_be(tmp_path, refused):
    path = table(tmp_path / "a.csv", ["English", "Kazakh", "Uzbek"], ENGLISH, KAZAKH, UZBEK)
    assert pairs(path, lang="uz") == list(zip(ENGLISH, UZBEK, strict=True))
    assert "could be in 'Kazakh' or 'Uzbek'; say which, as in --columns mt=Kazakh" in refused("check", path)
    path = table(path, ["English", "Russian", "Kazakh"], ENGLISH, RUSSIAN, KAZAKH)
    with pytest.raises(UnclearColumns, match="the source could be in 'English' or 'Russian'") as raised:
        open_file(path, lang="kk")
    assert raised.value.headings == ["English", "Russian", "Kazakh"]
    for options in ({"source_lang": "ru"}, {"columns": {"src": "russian"}}, {"columns": {"src": "B", "tgt": "3"}}):
        assert pairs(path, **options) == list(zip(RUSSIAN, KAZAKH, strict=True))
    assert pairs(path, columns={"src": ""})[0] == (None, KAZAKH[0])


def test_two_systems_are_not_chosen_between(tmp_path, refused):
    path = table(tmp_path / "a.csv", ["Source", "Google", "Yandex"], ENGLISH, KAZAKH, KAZAKH)
    assert "'Google' or 'Yandex'" in refused("check", path, "--lang", "kk")


def test_notes_and_keys_are_no_source(tmp_path, tuzet):
    path = table(tmp_path / "a.csv", ["Where", "Comment", "Kazakh"], KEYS, ENGLISH, KAZAKH)
    assert "no column has a source" in tuzet("check", path).err


def test_keys_that_are_sentences_are_the_source_and_comments_are_not(tmp_path):
    english, kazakh = ([" ".join([text[2]] * count) for count in range(1, 10)] for text in (ENGLISH, KAZAKH))
    path = table(tmp_path / "a.csv", ["Key", "Comment", "Kazakh"], english, english[::-1], kazakh)
    assert open_file(path).columns == {"mt": "Kazakh", "src": "Key"}


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".jsonl"])
def test_translate_finds_its_columns_in_the_same_way(tmp_path, suffix):
    path = table(tmp_path / f"a{suffix}", ["Русский", "English", "Қазақша"], RUSSIAN, ENGLISH, [KAZAKH[0], "", ""])
    assert open_source(path, "kk", columns={"src": "English"}).texts == ENGLISH[1:]
    assert open_source(path, "kk", source_lang="ru").texts == RUSSIAN[1:]


def test_a_source_file_comes_before_a_column(tmp_path):
    (source := tmp_path / "ru.txt").write_text("\n".join(RUSSIAN))
    path = table(tmp_path / "a.csv", ["English", "Kazakh"], ENGLISH, KAZAKH)
    assert pairs(path, source=source) == list(zip(RUSSIAN, KAZAKH, strict=True))


@pytest.mark.parametrize(
    ("columns", "message"),
    [
        ("mt=Kazak", "no column 'Kazak'"),
        ("source=English", "unknown column"),
        ("English", "write it as"),
        ("src=A,mt=A", "twice"),
    ],
)
def test_columns_that_are_named_wrongly(tmp_path, refused, columns, message):
    path = table(tmp_path / "a.csv", ["English", "Kazakh"], ENGLISH, KAZAKH)
    assert message in refused("check", path, "--columns", columns)


def test_every_sheet_that_has_the_table_is_edited(tmp_path, tuzet):
    book = openpyxl.Workbook()
    book.active.append([note := "Бұл кестені жұма күніне дейін тексеріп шығыңыз ."])
    for title, rows in {
        "Menu": [["English", "Kazakh"], [ENGLISH[2], KAZAKH[2]]],
        "Help": [["Help texts"], [], ["Аударма", "Түпнұсқа"], [KAZAKH[2], ENGLISH[2]], [None, ENGLISH[0]]],
    }.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(path := tmp_path / "a.xlsx")
    assert [segment.place for segment in open_file(path)] == ["cell Menu!B2", "cell Help!A4", "cell Help!A5"]
    assert "cell Help!A5: error [empty]" in tuzet("check", path).out
    assert tuzet("edit", path, "--no-neural", "-o", path).code == 0
    book = openpyxl.load_workbook(path)
    assert [book.active["A1"].value, book["Menu"]["B2"].value, book["Help"]["A4"].value] == [
        note,
        *["Есікті ашыңыз."] * 2,
    ]


ORIGINS = ["The ministry's site, as it was saved in the spring of last year", "App", "A letter"]


@pytest.mark.parametrize("suffix", [".xlsx", ".csv", ".jsonl"])
@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Reference", ["REF-001", "REF-002", "REF-003"]),
        ("Reference", ["See the style guide for this one.", "Asked the client about it.", "As on the old site."]),
        ("Corrected", ["yes", "no", "✓"]),
        ("Final", ["2024-01-02", "", "2024-03-04"]),
        ("Source", ["web", "mobile app", "web"]),
        ("Source", ["https://example.org/a", "a.docx", "b.docx"]),
        ("Source", [ORIGINS[0] * 4, *ORIGINS[:2]]),
        ("MT", ["да", "нет", "нет"]),
    ],
    ids=range(8),
)
def test_cells_outrank_their_heading(tmp_path, suffix, heading, cells):
    path = table(tmp_path / f"a{suffix}", [heading, "English", "Kazakh"], cells, ENGLISH, KAZAKH)
    expected = list(zip(ENGLISH, KAZAKH, strict=True))
    assert [(row["src"], row["pe"]) for row in Table(path, ["src", "pe"], languages={"pe": "kk"})] == expected
    assert pairs(path, lang="kk") == expected


def test_answers_are_no_post_edits(tmp_path):
    columns = ENGLISH, KAZAKH, ["yes", "no", "no"]
    path = table(tmp_path / "a.csv", ["Source", "MT", "Corrected", "Translation fix"], *columns, [KAZAKH[1], "", ""])
    assert [row["pe"] for row in Table(path)] == [KAZAKH[1], "", ""]
    with pytest.raises(UnclearColumns, match="'Corrected' holds only labels"):
        list(Table(table(path, ["Source", "MT", "Corrected"], *columns)))
    assert [row["pe"] for row in Table(path, columns={"pe": "Corrected"})] == columns[2]


@pytest.mark.parametrize("row", [("Yes", "Иә"), ("Save", "Сақтау"), ("100", "Жүз"), ("会议10点开始。", KAZAKH[0])])
def test_short_texts_are_not_labels(tmp_path, row):
    path = table(tmp_path / "a.csv", ["Source", "Target", "Comment"], *zip([*row, ENGLISH[0]]))
    assert pairs(path, lang="kk") == [row]
