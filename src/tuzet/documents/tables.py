"""Rows of text from a table in any format."""

from collections.abc import Iterator
from pathlib import Path
from typing import Protocol

from tuzet.documents import format_of, formats
from tuzet.documents.columns import Row, Schema
from tuzet.errors import InputError
from tuzet.io.files import StrPath


class Reader(Protocol):
    def rows(self, path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
        """The rows in order, every cell as the text it shows: `NA` and `007` are not values."""


def read_table(path: StrPath, schema: Schema, encoding: str | None = None) -> Iterator[Row]:
    """The rows that have any text in the wanted columns."""
    if not Path(path).is_file():
        raise InputError(f"{path}: no such file")
    if not (reader := format_of(path)):
        raise InputError(f"{path}: not a table that tuzet reads ({', '.join(sorted(formats()))})")
    return (row for row in reader.rows(path, schema, encoding) if any(map(str.strip, row.cells.values())))
