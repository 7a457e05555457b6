"""Tables as the loaders read them."""

import csv
import json
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet.documents.columns import Schema
from tuzet.documents.tables import read_table
from tuzet.errors import InputError

PAIRS = Schema({"src": ["src", "source"], "mt": ["mt", "machine translation"], "pe": ["pe"]}, ["mt", "pe"])
TRICKY = ["null", "NA", "None", "007", "1.50", "2020-01-01", '"Ол келді', '"Абай" романы', "a\u2028b", "true"]


def cells(path, **options):
    return [tuple(row.cells.values()) for row in read_table(path, PAIRS, options.get("encoding"))]


def write(path, rows):
    records = [dict(zip(rows[0], row, strict=False)) for row in rows[1:]]
    if path.suffix == ".tsv":
        path.write_text("".join("\t".join(row) + "\n" for row in rows))
    elif path.suffix == ".csv":
        with path.open("w", newline="") as stream:
            csv.writer(stream).writerows(rows)
    elif path.suffix == ".jsonl":
        path.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records))
    elif path.suffix == ".json":
        path.write_text(json.dumps(records, indent=1))
    elif path.suffix == ".xlsx":
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        book.save(path)
    else:
        import pyarrow.parquet

        pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records), path)
    return path


@pytest.mark.parametrize("suffix", [".tsv", ".csv", ".jsonl", ".json", ".xlsx", ".parquet"])
def test_every_cell_is_its_text_and_a_changed_file_gives_the_new_rows(tmp_path, suffix):
    path = write(tmp_path / f"a{suffix}", [("mt", "pe"), *zip(TRICKY, reversed(TRICKY), strict=True)])
    assert cells(path) == list(zip(TRICKY, reversed(TRICKY), strict=True))
    assert cells(write(path, [("PE", "Machine_Translation"), ("b", "a")])) == [("a", "b")]


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("a.csv", "mt;pe\r\na, b;c\r\n", [("a, b", "c")]),
        ("a.csv", "mt,pe\ra,b\rc,d\r", [("a", "b"), ("c", "d")]),
        ("a.csv", "sep=;\nmt;pe\na;b\n", [("a", "b")]),
        ("a.csv", "Export, May\n\nmt,pe,\na,b,\n,,\nmt,pe,\nc,d,\n", [("a", "b"), ("c", "d")]),
        ("a.csv", 'mt, pe\na, "b, c"\n', [("a", "b, c")]),
        ("a.tsv", 'mt\tpe\n"a\nb"\t"say ""c"""\n', [("a\nb", 'say "c"')]),
        ("a.tsv", 'mt\tpe\n"a"\t"b\n"c"\td"\n', [('"a"', '"b'), ('"c"', 'd"')]),
        ("a.tsv", 'mt\tpe\n  \na\t"""b"""\n', [("a", '"b"')]),
        ("a.json", '{"mt": "a", "pe": "b"}\n{"mt": "c", "pe": "d"}', [("a", "b"), ("c", "d")]),
        ("a.tsv", "mt\tpe\na\rb\tc\n", [("a\rb", "c")]),
        ("a.jsonl", '{"mt": 1.50, "pe": null}\n\n{"x": {"mt": "a", "pe": "b"}}', [("1.50", ""), ("a", "b")]),
    ],
)
def test_tables_as_people_save_them(tmp_path, name, text, expected):
    (tmp_path / name).write_bytes(text.encode("utf-8-sig"))
    assert cells(tmp_path / name) == expected


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tsv", "mt\tpe\na\tb\nc\td\te\n", "a.tsv, line 3: 3 fields where the header has 2"),
        ("a.tsv", "mt\tpe\na\n", "line 2: 1 fields"),
        ("a.tsv", "", "no column 'mt'"),
        ("a.csv", 'mt,pe\na,"b\nc,d\n', "line 2: broken quoting"),
        ("a.csv", "mt,pe,MT\na,b,c\n", "two columns are headed"),
        ("a.csv", "a,b\nc,d\n", r"no column 'mt' in the header \('a', 'b'\)"),
        ("a.jsonl", '{"mt": "a", "pe": "b"}\n{"mt": \n', "line 2: not valid JSON"),
        ("a.jsonl", '{"mt": ["a"], "pe": "b"}', "holds a list"),
        ("a.jsonl", '{"mt": "\\ud800", "pe": "b"}', "lone surrogate"),
        ("a.jsonl", "[" * 5000, "too deep"),
        ("a.jsonl", '[{"mt": "a"}]', "name the file .json"),
        ("a.json", '{\n"mt": "a"}', "expected a JSON array"),
        ("a.json", '[{"mt": "a", "pe": "b"}, 3]', "item 2: expected a JSON object"),
        ("a.json", "[\n{,}]", "line 2: not valid JSON"),
        ("a.parquet", "mt,pe", "not a readable Parquet file"),
        ("a.xlsx", "mt,pe", "not a readable XLSX file"),
        ("a.docx", "", "not a table"),
    ],
    ids=range(17),
)
def test_bad_tables(tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        cells(tmp_path / name)


def test_a_code_page_must_be_named(tmp_path):
    (path := tmp_path / "a.csv").write_bytes("mt,pe\nқала,ауыл\n".encode("kz1048"))
    assert cells(path, encoding="kz1048") == [("қала", "ауыл")]
    with pytest.raises(InputError, match=r"line 2.*--encoding"):
        cells(path)


@settings(derandomize=True, database=None, deadline=None, max_examples=60)
@given(st.lists(st.tuples(*[st.text('aқ ",;\t\n').map(lambda text: f"x{text}")] * 2), min_size=1, max_size=4))
def test_any_csv_reads_back(tmp_path_factory, rows):
    assert cells(write(tmp_path_factory.getbasetemp() / "any.csv", [("mt", "pe"), *rows])) == rows


def test_a_workbook_shows_its_cells_below_a_title_on_a_later_sheet(tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Read me"])
    sheet = book.create_sheet()
    for row in [["Title"], [], ["mt", "pe"], [7, 1.5], [datetime(2020, 1, 1), True], [], [0.1 + 0.2, "a_x000D_b"]]:
        sheet.append(row)
    sheet["A4"].number_format, sheet["B4"].number_format = "000", "0.00"
    book.save(path := tmp_path / "a.xlsx")
    assert cells(path) == [("007", "1.50"), ("2020-01-01", "TRUE"), ("0.3", "a\rb")]
    assert next(read_table(path, PAIRS)).place == "row 4"


def repacked(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(path, "w") as archive:
        for name, data in parts.items():
            archive.writestr(name, data.replace(old, new))
    return path


def test_a_formula_reads_as_its_stored_result(tmp_path):
    path = write(tmp_path / "a.xlsx", [("mt", "pe"), ("a", "b"), ("c", "=1+1")])
    with pytest.raises(InputError, match="cell B3: a formula without a stored result"):
        cells(path)
    assert cells(repacked(path, b"</f>", b"</f><v>2</v>")) == [("a", "b"), ("c", "2")]


def test_a_sheet_has_a_last_row(tmp_path, monkeypatch):
    monkeypatch.setattr("tuzet.documents.xlsx.MAX_ROWS", 2)
    with pytest.raises(InputError, match="more than 2 rows"):
        cells(write(tmp_path / "a.xlsx", [("mt", "pe"), ("a", "b"), ("c", "d")]))


def test_a_workbook_with_an_entity_is_refused(tmp_path):
    path = write(tmp_path / "a.xlsx", [("mt", "pe"), ("a", "b")])
    with pytest.raises(InputError, match="entity 'e' is not expanded"):
        cells(repacked(path, b"<worksheet", b" " * 5000 + b'<!DOCTYPE worksheet [<!ENTITY e "x">]><worksheet'))
