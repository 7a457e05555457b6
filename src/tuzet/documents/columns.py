"""Which column of a table is which."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

import regex

from tuzet.errors import InputError
from tuzet.io.files import StrPath

HEADER_WITHIN = 20
SOURCE_HEADINGS = ("src", "source", "source text", "original", "src text")
MT_HEADINGS = ("mt", "machine translation", "mt output", "mt text", "raw mt", "hypothesis", "hyp", "draft", "before")


class Row(NamedTuple):
    place: str
    """For messages: `line 7`."""
    cells: dict[str, str]
    """By the schema's names; a column that the table lacks is absent."""


@lru_cache(maxsize=4096)
def _key(name: str) -> str:
    return regex.sub(r"[\W_]+", "", name).casefold()


@dataclass(frozen=True)
class Schema:
    """The columns wanted, each with the headings that mean it, the likeliest first."""

    headings: Mapping[str, Sequence[str]]
    required: Sequence[str]
    advice: Mapping[str, str] = field(default_factory=dict)
    """What to tell a user whose table lacks that column."""

    def match(self, header: Sequence[str]) -> dict[str, int]:
        """The position in `header` of each wanted column that it has."""
        keys = [_key(heading) for heading in header]
        found: dict[str, int] = {}
        for name, headings in self.headings.items():
            positions = (keys.index(key) for key in map(_key, headings) if key in keys)
            if (position := next((p for p in positions if p not in found.values()), None)) is not None:
                found[name] = position
        return found

    def accepts(self, header: Sequence[str]) -> bool:
        found = self.match(header)
        return bool(found) and all(name in found for name in self.required)

    def locate(self, header: Sequence[str], path: StrPath) -> dict[str, int]:
        """`match`, with an error if a required column is missing or stands twice."""
        found = self.match(header)
        for name in self.required:
            if name not in found:
                shown = ", ".join(repr(heading[:30]) for heading in header[:12]) or "nothing"
                advice = f"; {self.advice[name]}" if name in self.advice else ""
                raise InputError(f"{path}: no column {self.headings[name][0]!r} in the header ({shown}){advice}")
        keys = [_key(heading) for heading in header]
        for position in found.values():
            if keys.count(keys[position]) > 1:
                raise InputError(f"{path}: two columns are headed {header[position]!r}")
        return found

    def find_header(self, rows: Iterable[Sequence[str]]) -> tuple[int, Sequence[str]]:
        """The header among the first rows of a sheet, below any title: the row with the most wanted columns."""
        ranked = (
            ((self.accepts(row), len(self.match(row)), any(row), -index), index, row) for index, row in enumerate(rows)
        )
        _, index, header = max(ranked, default=((), 0, []))
        return index, header


def translated_columns(column: str | None, lang: str | None) -> Schema:
    """The column of a table that is translated, as `src`, and the one whose empty cells are filled, as `mt`."""
    headings = [*edited_columns(column).headings["mt"], *([] if column or not lang else [lang])]
    advice = {"mt": "add an empty column for the translation, or name it with --column"}
    return Schema({"src": SOURCE_HEADINGS, "mt": headings}, ["src", "mt"], advice)


def edited_columns(column: str | None) -> Schema:
    """The column of a table that is edited, as `mt`, and its source, as `src`."""
    headings = [column] if column else [*MT_HEADINGS, "target", "target text", "tgt", "translation"]
    return Schema({"mt": headings, "src": SOURCE_HEADINGS}, ["mt"], {"mt": "name the translation's with --column"})
