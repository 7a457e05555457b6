"""Rows that name their own columns: JSON objects, Parquet rows, Hub rows and the segments of bilingual files."""

from collections.abc import Mapping
from typing import Any

import regex

from tuzet.documents.columns import Row, Schema
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_SURROGATE = regex.compile(r"\p{Cs}")


def flatten(record: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a nested object count as columns, as in the Hub's `translation: {en: …, kk: …}`."""
    flat = {key: value for nested in record.values() if isinstance(nested, dict) for key, value in nested.items()}
    return flat | {key: value for key, value in record.items() if not isinstance(value, dict)}


def record_row(record: Mapping[str, Any], schema: Schema, name: StrPath, place: str) -> Row:
    flat = flatten(record)
    header = list(flat)
    cells = {}
    for column, position in schema.locate(header, f"{name}, {place}").items():
        value = flat[header[position]]
        if isinstance(value, list | dict | bytes):
            raise InputError(f"{name}, {place}: {header[position]!r} holds a {type(value).__name__}, not text")
        cells[column] = "" if value is None else str(value)
        if _SURROGATE.search(cells[column]):
            raise InputError(f"{name}, {place}: {header[position]!r} holds half of a character (a lone surrogate)")
    return Row(place, cells)
