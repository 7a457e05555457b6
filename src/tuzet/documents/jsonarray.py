"""A JSON array of objects."""

from collections.abc import Iterator

from tuzet.documents import jsonl
from tuzet.documents.columns import Row, Schema
from tuzet.documents.document import StoredText
from tuzet.documents.records import record_rows
from tuzet.errors import InputError
from tuzet.io.files import StrPath


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    file = StoredText(path, encoding)
    first = next(file.chunks(), "").lstrip().partition("\n")[0].strip()
    # `datasets` and pandas write JSON Lines under this suffix too.
    if first.startswith("{") and first.endswith("}"):
        yield from jsonl.rows(path, schema, encoding)
        return
    records = jsonl.parse(file.whole(), path)
    if not isinstance(records, list):
        raise InputError(f"{path}: expected a JSON array of objects")
    for number, record in enumerate(records, 1):
        if not isinstance(record, dict):
            raise InputError(f"{path}, item {number}: expected a JSON object")
    yield from record_rows(((f"item {number}", record) for number, record in enumerate(records, 1)), schema, path)
