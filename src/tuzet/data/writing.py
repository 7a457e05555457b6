"""Writing rows of a corpus, whole or not at all."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import regex

from tuzet.data.pairs import COLUMNS, LABELS, Record
from tuzet.errors import InputError
from tuzet.io.files import StrPath, write_whole

SUFFIXES = (".jsonl", ".tsv")
_NOT_FOR_TSV = regex.compile(r"[\t\r\n]|^=")


def columns_of(row: Record) -> list[str]:
    """The known columns that `row` has, in their usual order."""
    return [column for column in (*COLUMNS, *LABELS) if column in row]


@contextmanager
def row_writer(path: StrPath) -> Iterator[Callable[[Record], None]]:
    """A function that writes a row: JSONL, or TSV without quoting, with the columns of the first row."""
    suffix = ".jsonl" if path == "-" else Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        raise InputError(f"{path}: a corpus is written as {' or '.join(SUFFIXES)}")
    header: list[str] = []

    def write_tsv(row: Record) -> None:
        if not header:
            header.extend(columns_of(row))
            print(*header, sep="\t", file=stream)
        cells = [row.get(column, "") for column in header]
        if bad := next(filter(_NOT_FOR_TSV.search, cells), None):
            raise InputError(
                f"{path}: TSV cannot keep {bad[:40]!r} as text (a tab, a line break or a formula); use .jsonl"
            )
        print(*cells, sep="\t", file=stream)

    def write_jsonl(row: Record) -> None:
        print(json.dumps({column: row[column] for column in columns_of(row)}, ensure_ascii=False), file=stream)

    with write_whole(path) as stream:
        yield write_tsv if suffix == ".tsv" else write_jsonl


def write_rows(path: StrPath, rows: Iterable[Record], if_none: Callable[[], str]) -> None:
    """`if_none` gives the message for a corpus without rows, which is not written."""
    with row_writer(path) as write:
        written = False
        for row in rows:
            write(row)
            written = True
        if not written:
            raise InputError(if_none())
