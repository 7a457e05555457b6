"""What `tuzet eval` reads: text files, reports of `tuzet edit`, and columns of a table."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tuzet.documents.columns import Schema
from tuzet.documents.tables import read_table
from tuzet.errors import InputError, first_line
from tuzet.io.files import TextFile
from tuzet.text.edits import Edit, apply_edits

EDIT_KEYS = ("start", "end", "before", "after", "stage", "rule")


@dataclass
class Column:
    """The `lines` of a file or of a table's column, and their `name`."""

    name: str
    lines: list[str]
    mt: list[str] | None = None
    """From a report, with `edits`."""
    edits: list[list[Edit]] | None = None


def read_columns(
    names: Sequence[str], table: str | None, encoding: str | None, known: dict[str, Column] | None = None
) -> dict[str, Column]:
    """Each name is a file or, failing that, a column of `table`. All, with those `known`, must be of one length."""
    headings = {name: [name] for name in names if table and name != "-" and not Path(name).exists()}
    rows = (
        [row.cells for row in read_table(table, Schema(headings, list(headings)), encoding)]
        if table and headings
        else []
    )
    columns = (known or {}) | {
        name: Column(name, [row[name] for row in rows]) if name in headings else _read_file(name, encoding)
        for name in dict.fromkeys(names)
    }
    for column in columns.values():
        if not column.lines:
            raise InputError(f"{column.name} is empty")
    if len({len(column.lines) for column in columns.values()}) > 1:
        counts = ", ".join(f"{column.name} has {len(column.lines)}" for column in columns.values())
        raise InputError(f"the files must have the same number of lines: {counts}")
    return columns


def _read_file(name: str, encoding: str | None) -> Column:
    file = TextFile(name, encoding)
    if Path(name).suffix.lower() != ".jsonl":
        return Column(file.name, list(file))
    mt, edits, texts = [], [], []
    for number, line in enumerate(file, 1):
        if not line.strip():
            continue
        try:
            record = json.loads(line)
            mt.append(record["mt"])
            edits.append([Edit(**{key: edit[key] for key in EDIT_KEYS if key in edit}) for edit in record["edits"]])
            texts.append(apply_edits(mt[-1], edits[-1]))
        except (ValueError, KeyError, TypeError) as error:
            raise InputError(
                f"{name}, line {number}: not a line of a `tuzet edit` report ({first_line(error)}); "
                "give any other table as --data, and name its columns"
            ) from error
    return Column(name, texts, mt, edits)
