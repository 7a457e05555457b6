"""JSON Lines: an object a line."""

import io
import json
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import regex

from tuzet.documents.cells import Cell, in_file, table_document
from tuzet.documents.columns import Row, Schema, edited_columns, translated_columns
from tuzet.documents.contexts import make_context
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.headings import heading_key
from tuzet.documents.layout import SAMPLE
from tuzet.documents.passages import Fragment, Passage, Splice, to_fill, unescaped
from tuzet.documents.records import flatten, record_row, record_rows, settle_columns
from tuzet.errors import InputError
from tuzet.io.files import StrPath, TextFile

_TOKEN = regex.compile(r'"(?:[^"\\]++|\\.)*+"(?P<key>\s*+:)?|[][{}]|null')
_ESCAPE = regex.compile(r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u....|\\.")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    records = _records(TextFile(path, encoding).with_ends(), path)
    return record_rows(((f"line {number}", record) for number, _, _, record in records), schema, path)


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    file = StoredText(path, request.encoding)
    text = file.whole()
    schema, layout = settle_columns(_first(text, path), edited_columns(request), path)
    # A file of ASCII alone was written with escapes for everything else.
    escape = partial(_escape, only_ascii=text.isascii() and "\\u" in text)
    passages: list[Passage] = []
    for number, start, line, record in _records(io.StringIO(text, newline="\n"), path):
        row, keys = record_row(record, schema, path, f"line {number}"), list(flatten(record))
        key = keys[schema.match(keys)["mt"]]
        is_nested = key not in record or isinstance(record[key], dict)
        span = _find_value(line, key, depth=2 if is_nested else 1)
        if not span:
            passages.append(Passage(row.place, [Fragment(row.cells["mt"])], row.cells.get("src")))
            continue
        raw = line[slice(*span)][1:-1] if line[span[0]] == '"' else ""
        pieces = list(unescaped(raw, start + span[0] + 1, _ESCAPE, _unescape, escape))
        write, context = partial(_filled, line, start, key, span), make_context(row.cells.get("context", ""))
        passages.append(Cell(row.place, pieces, row.cells.get("src"), context=context, replace=in_file(write)))
    return table_document(passages, file.renderer(text), layout)


def untranslated(path: StrPath, request: Request) -> Document:
    """An object that lacks the key of the translation gains it."""
    file = StoredText(path, request.encoding)
    text, named = file.whole(), dict(request.columns or {})
    first, new_key = _first(text, path), named.get("mt") or "mt"
    if "mt" in named and not any(heading_key(key) == heading_key(new_key) for each in first for key in flatten(each)):
        named["mt"] = ""
    wanted = replace(translated_columns(request._replace(columns=named)), required=["src"])
    schema, layout = settle_columns(first, wanted, path)
    if "mt" not in schema.headings:
        schema = replace(schema, headings={**schema.headings, "mt": [new_key]})
    elif layout and "mt" in layout.columns:
        new_key = layout.headings["mt"]
    passages = []
    for number, start, line, record in _records(io.StringIO(text, newline="\n"), path):
        row, keys = record_row(record, schema, path, f"line {number}"), list(flatten(record))
        if not row.cells.get("mt", "").strip():
            key = keys[schema.match(keys)["mt"]] if "mt" in row.cells else new_key
            span = _find_value(line, key, depth=2 if key in keys and key not in record else 1)
            write, context = partial(_filled, line, start, key, span), make_context(row.cells.get("context", ""))
            passages.append(to_fill(row.place, row.cells["src"], write, context))
    return table_document(passages, file.renderer(text), layout)


def _first(text: str, path: StrPath) -> list[dict[str, Any]]:
    return [record for _, _, _, record in islice(_records(io.StringIO(text, newline="\n"), path), SAMPLE)]


def _filled(line: str, start: int, key: str, span: tuple[int, int] | None, text: str) -> list[Splice]:
    name, value = (json.dumps(each, ensure_ascii=False) for each in (key, text))
    end = start + line.rindex("}")
    return [Splice(start + span[0], start + span[1], value) if span else Splice(end, end, f", {name}: {value}")]


def parse(text: str, path: StrPath, line: int = 1) -> Any:
    """The JSON value in `text`, which starts at this `line` of the file `path`."""
    try:
        # A number stays the text it was written as: 1.50 is not 1.5.
        return json.loads(text, parse_int=str, parse_float=str, parse_constant=str)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {line + error.lineno - 1}: not valid JSON ({error.msg})") from error
    except RecursionError as error:
        raise InputError(f"{path}, line {line}: not valid JSON (too deep)") from error


def _records(lines: Iterable[str], path: StrPath) -> Iterator[tuple[int, int, str, dict[str, Any]]]:
    """Each object with its line's number, offset and text."""
    start = 0
    for number, line in enumerate(lines, 1):
        if line.strip() == "[" or line.startswith("[{"):
            raise InputError(f"{path}, line {number}: a JSON array, not an object a line; name the file .json")
        if line.strip():
            if not isinstance(record := parse(line.rstrip(), path, number), dict):
                raise InputError(f"{path}, line {number}: expected a JSON object")
            yield number, start, line, record
        start += len(line)


def _find_value(line: str, key: str, depth: int) -> tuple[int, int] | None:
    """Where the value of `key` at `depth` stands, if it is a string or null. Of two equal keys the last counts."""
    level, found, named = 0, None, False
    for token in _TOKEN.finditer(line):
        if named:
            found = token.span() if token[0][0] in '"n' and not token["key"] else None
        if token[0] in ("[", "{"):
            level += 1
        elif token[0] in ("]", "}"):
            level -= 1
        named = bool(token["key"]) and level == depth and json.loads(token[0][: -len(token["key"])]) == key
    return found


def _unescape(raw: str) -> str:
    return json.loads(f'"{raw}"')


def _escape(character: str, only_ascii: bool) -> str:
    return json.dumps(character, ensure_ascii=only_ascii)[1:-1]
