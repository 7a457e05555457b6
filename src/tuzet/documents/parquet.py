"""Parquet."""

from collections.abc import Iterator

from tuzet.documents.columns import Row, Schema
from tuzet.documents.records import record_rows
from tuzet.errors import InputError, first_line
from tuzet.io.files import StrPath


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    from pyarrow import ArrowException, parquet

    try:
        records = (record for batch in parquet.ParquetFile(path).iter_batches(1000) for record in batch.to_pylist())
        yield from record_rows(((f"row {number}", record) for number, record in enumerate(records, 1)), schema, path)
    except (ArrowException, OSError) as error:
        raise InputError(f"{path}: not a readable Parquet file ({first_line(error)})") from error
