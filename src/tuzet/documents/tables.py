"""Rows of text from a table in any format."""

from collections.abc import Iterator
from pathlib import Path

from tuzet.documents import format_of, formats
from tuzet.documents.columns import Row, Schema
from tuzet.documents.review.keys import reviewed_rows, with_review_columns
from tuzet.errors import InputError
from tuzet.io.files import StrPath


def read_table(path: StrPath, schema: Schema, encoding: str | None = None) -> Iterator[Row]:
    """The rows that have any text in the wanted columns. Of a review sheet, only those that somebody reviewed.

    Every cell is the text it shows: `NA` and `007` are not values.

    Args:
        path: The file, whose suffix gives its format.
        schema: The wanted columns.
        encoding: The file's code page, if it is not Unicode.
    """
    if "pe" not in schema.headings:
        return all_rows(path, schema, encoding)
    return reviewed_rows(all_rows(path, with_review_columns(schema), encoding), path)


def all_rows(path: StrPath, schema: Schema, encoding: str | None = None) -> Iterator[Row]:
    """`read_table`, reviewed or not."""
    if not Path(path).is_file():
        raise InputError(f"{path}: no such file")
    if not (reader := format_of(path)):
        raise InputError(f"{path}: not a table that tuzet reads ({', '.join(sorted(formats()))})")
    return (row for row in reader.rows(path, schema, encoding) if any(map(str.strip, row.cells.values())))
