"""Rows that name their own columns: JSON objects, Parquet rows, Hub rows and the segments of bilingual files."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any

import regex

from tuzet.documents.columns import Row, Schema
from tuzet.documents.layout import SAMPLE, Layout, find_columns
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_SURROGATE = regex.compile(r"\p{Cs}")


def flatten(record: Mapping[str, Any]) -> dict[str, Any]:
    """The keys of a nested object count as columns, as in the Hub's `translation: {en: …, kk: …}`."""
    flat = {key: value for nested in record.values() if isinstance(nested, dict) for key, value in nested.items()}
    return flat | {key: value for key, value in record.items() if not isinstance(value, dict)}


def settle_columns(first: Sequence[Mapping[str, Any]], schema: Schema, name: StrPath) -> tuple[Schema, Layout | None]:
    """Find the columns in the `first` records of a file. Gives a schema of their exact headings, for `record_row`."""
    if not (schema.clues and first):
        return schema, None
    flat = [flatten(record) for record in first]
    header = list(dict.fromkeys(key for record in flat for key in record))
    if "pe" in schema.required and "pe" not in header and {"mt", "text", "edits", "flags"} <= set(header):
        raise InputError(
            f"{name}: a report that nobody has reviewed has no post-edits; "
            "write it with --report review.xlsx or review.html, and give what the reviewer returns, "
            "or have a language model edit every line"
        )
    body = [[value if isinstance(value := record.get(key), str) else "" for key in header] for record in flat]
    layout = find_columns(header, body, schema, name)
    layout.announce(name)
    found = {role: [header[at]] for role, at in layout.columns.items()}
    # A key that the first records lack may still come later.
    later = {role: each for role, each in schema.headings.items() if role not in found | dict(schema.clues.named)}
    return Schema(found | later, schema.required, schema.advice), layout


def record_rows(records: Iterable[tuple[str, Mapping[str, Any]]], schema: Schema, name: StrPath) -> Iterator[Row]:
    """The rows of the file `name`, from its `records`, each with its place."""
    records = iter(records)
    first = list(islice(records, SAMPLE))
    schema, _ = settle_columns([record for _, record in first], schema, name)
    for place, record in chain(first, records):
        yield record_row(record, schema, name, place)


def record_row(record: Mapping[str, Any], schema: Schema, name: StrPath, place: str) -> Row:
    """The wanted cells of one `record`, by their exact headings. `name` and `place` are for messages."""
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
