"""JSON Lines: an object a line."""

import json
from collections.abc import Iterator

from tuzet.documents.columns import Row, Schema
from tuzet.documents.records import record_row
from tuzet.errors import InputError
from tuzet.text.files import StrPath, TextFile

SUFFIXES = (".jsonl", ".ndjson")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    for number, line in enumerate(TextFile(path, encoding), 1):
        if not line.strip():
            continue
        try:
            # A number stays the text it was written as: 1.50 is not 1.5.
            record = json.loads(line, parse_int=str, parse_float=str, parse_constant=str)
        except (json.JSONDecodeError, RecursionError) as error:
            raise InputError(f"{path}, line {number}: not valid JSON ({getattr(error, 'msg', 'too deep')})") from error
        if not isinstance(record, dict):
            raise InputError(f"{path}, line {number}: expected a JSON object")
        yield record_row(record, schema, path, f"line {number}")
