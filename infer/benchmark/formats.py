"""`tuzet edit` on the same lines in every format. Plain text is the yardstick for what a format itself costs."""

import csv
import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from html import escape
from pathlib import Path
from tempfile import TemporaryDirectory

import docx
import openpyxl
import polib
import pyarrow
import pyarrow.parquet
from running import Usage, run
from samples import LARGE, SMALL, Row, distinct_rows

from tuzet.documents import FORMATS
from tuzet.evaluation.tables import Table

Writer = Callable[[Path, Sequence[Row]], object]


def templated(head: str, item: str, tail: str = "", quote: Callable[[str], str] = str) -> Writer:
    """Writes `item` for each row, filled with its `src` and `mt`, its number `n` and a `time`."""

    def write(path: Path, rows: Sequence[Row]) -> None:
        items = (
            item.format(n=n, time=f"{n // 3600:02}:{n // 60 % 60:02}:{n % 60:02}", src=quote(src), mt=quote(mt))
            for n, (src, mt, _) in enumerate(rows, 1)
        )
        path.write_text(head + "".join(items) + tail, "utf-8")

    return write


def records(rows: Iterable[Row]) -> list[dict[str, str]]:
    return [row._asdict() for row in rows]


def write_jsonl(path: Path, rows: Sequence[Row]) -> None:
    path.write_text("".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records(rows)), "utf-8")


def write_delimited(path: Path, rows: Sequence[Row], delimiter: str) -> None:
    with path.open("w", encoding="utf-8", newline="") as stream:
        csv.writer(stream, delimiter=delimiter).writerows([Row._fields, *rows])


def write_docx(path: Path, rows: Sequence[Row]) -> None:
    document = docx.Document()
    last = document.add_paragraph()
    for row in rows:
        last.insert_paragraph_before(row.mt)
    document.save(str(path))


def write_xlsx(path: Path, rows: Sequence[Row]) -> None:
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for row in (Row._fields, *rows):
        sheet.append(row)
    workbook.save(path)


def xml(text: str) -> str:
    return escape(text, quote=False)


def android(text: str) -> str:
    return xml(text).replace("'", r"\'").replace('"', r"\"")


WITHOUT_SOURCE: dict[str, Writer] = {
    "text": templated("", "{mt}\n"),
    "markdown": templated("", "{mt}\n\n"),
    "html": templated("<html><body>\n", "<p>{mt}</p>\n", "</body></html>", xml),
    "srt": templated("", "{n}\n{time},000 --> {time},900\n{mt}\n\n"),
    "vtt": templated("WEBVTT\n\n", "{time}.000 --> {time}.900\n{mt}\n\n", quote=xml),
    "docx": write_docx,
    "json": lambda path, rows: path.write_text(json.dumps({f"key{n}": row.mt for n, row in enumerate(rows)}, indent=1)),
    "android": templated("<resources>\n", '<string name="key{n}">{mt}</string>\n', "</resources>", android),
}
WITH_SOURCE: dict[str, Writer] = {
    "tsv": partial(write_delimited, delimiter="\t"),
    "csv": partial(write_delimited, delimiter=","),
    "jsonl": write_jsonl,
    "xlsx": write_xlsx,
    "po": templated("", 'msgctxt "{n}"\nmsgid "{src}"\nmsgstr "{mt}"\n\n', quote=polib.escape),
    "xliff": templated(
        '<xliff version="1.2"><file source-language="en" target-language="kk"><body>\n',
        '<trans-unit id="{n}"><source>{src}</source><target>{mt}</target></trans-unit>\n',
        "</body></file></xliff>",
        xml,
    ),
    "tmx": templated(
        '<tmx version="1.4"><header srclang="en"/><body>\n',
        '<tu><tuv xml:lang="en"><seg>{src}</seg></tuv><tuv xml:lang="kk"><seg>{mt}</seg></tuv></tu>\n',
        "</body></tmx>",
        xml,
    ),
}
# These cannot be edited, so they are loaded.
TABLES: dict[str, Writer] = {
    "json-array": lambda path, rows: path.write_text(json.dumps(records(rows))),
    "parquet": lambda path, rows: pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records(rows)), path),
}
_TERM = '<langSet xml:lang="{}"><tig><term>{}</term></tig></langSet>'
TERM_BASE = templated(
    "<martif><text><body>\n",
    f"<termEntry>{_TERM.format('en', '{src}')}{_TERM.format('kk', '{mt}')}</termEntry>\n",
    "</body></text></martif>",
    lambda text: " ".join(sorted(filter(str.isalpha, text.split()), key=len)[-2:]) or "term",
)


def measured(name: str, rows: Sequence[Row], folder: Path) -> Usage:
    path = folder / f"input{FORMATS[name].suffixes[0] if name in FORMATS else '.txt'}"
    (WITHOUT_SOURCE | WITH_SOURCE | TABLES | {"tbx": TERM_BASE})[name](path, rows)
    if name in TABLES:
        return run("data", "pairs", path, "-o", folder / "pairs.jsonl")
    if name == "tbx":
        write_jsonl(table := folder / "table.jsonl", rows)
        return run("edit", table, "--lang", "kk", "--glossary", path, "-o", table)
    return run("edit", path, "--lang", "kk", "-o", path)


def tables() -> Iterator[Table]:
    groups = {
        "without a source": list(WITHOUT_SOURCE),
        "with its source": list(WITH_SOURCE),
        "loaded by `data pairs`": list(TABLES),
        "as a glossary, with a term for each line": ["tbx"],
    }
    if missing := FORMATS.keys() - {name for names in groups.values() for name in names}:
        raise SystemExit(f"no sample for {', '.join(sorted(missing))}")
    rows = [["Format", "", f"{SMALL} lines: seconds", f"{LARGE:,}: seconds", "CPU seconds", "Peak MB"]]
    samples = [distinct_rows(count) for count in (SMALL, LARGE)]
    with TemporaryDirectory() as folder:
        for group, names in groups.items():
            for name in names:
                small, large = (measured(name, sample, Path(folder)) for sample in samples)
                rows.append([name, group, f"{small.seconds:.1f}", *large.cells()])
    yield Table("Formats", rows)
