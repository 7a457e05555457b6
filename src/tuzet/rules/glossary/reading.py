"""Reads glossaries: the user's files and rows, and those that a pack ships."""

import os
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeAlias

from tuzet.documents.columns import Row, Schema
from tuzet.documents.tables import read_table
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.languages.pack import Pack
from tuzet.rules.dictionaries.entries import alternatives, read_rows

GlossaryRow: TypeAlias = Mapping[str, str | Sequence[str] | None]
Glossary: TypeAlias = StrPath | Sequence[StrPath | GlossaryRow]
"""A file or the name of a shipped glossary, or a list of those and of rows."""

FOLDER = "glossaries"


class Concept(NamedTuple):
    """A row of a glossary. The first target is the one to write; the others are accepted."""

    sources: tuple[str, ...]
    targets: tuple[str, ...]
    avoid: tuple[str, ...]


def shipped_glossaries(pack: Pack | None) -> dict[str, Path]:
    """The glossaries that come with a pack, by name."""
    return {path.stem: path for path in sorted((pack.folder / FOLDER).glob("*.tsv"))} if pack else {}


def read_glossary(glossary: Glossary, lang: str, pack: Pack | None = None) -> list[Concept]:
    """The rows in order. One with a source alone is a term that is not translated yet, and is passed over.

    Args:
        glossary: A file, the name of a shipped glossary, or a list of those and of rows.
        lang: The target language, whose code may head the column of targets.
        pack: Its pack, for the shipped glossaries and the language's name.
    """
    parts = [glossary] if isinstance(glossary, str | os.PathLike | Mapping) else glossary
    schema = _schema(lang, pack)
    concepts = []
    for number, part in enumerate(parts, 1):
        for name, (place, cells, _) in _rows(part, number, schema, pack):
            concept = Concept(*(_terms(cells.get(column, "")) for column in ("source", "target", "avoid")))
            if concept.targets or concept.avoid:
                if not (concept.targets or concept.sources):
                    raise InputError(f"{name}, {place}: neither a target nor a source for {concept.avoid[0]!r}")
                concepts.append(concept)
    return concepts


def _terms(cell: str) -> tuple[str, ...]:
    terms = alternatives(unicodedata.normalize("NFC", cell).replace("\u200b", "").replace("\ufeff", ""))
    return tuple(term for term in terms if any(map(str.isalnum, term)))


def _schema(lang: str, pack: Pack | None) -> Schema:
    names = [lang, *([pack.tables.name] if pack else [])]
    return Schema(
        {
            "target": ["target", "tgt", "target term", "translation", *names],
            "source": ["source", "src", "source term", "term", "en", "English", "ru", "Russian"],
            "avoid": ["avoid", "forbidden", "deprecated", f"{lang} avoid"],
        },
        required=["target"],
        advice={"target": "a glossary has the columns source, target and avoid"},
    )


def _rows(part: StrPath | GlossaryRow, number: int, schema: Schema, pack: Pack | None) -> Iterator[tuple[str, Row]]:
    if isinstance(part, Mapping):
        place, header = f"row {number}", list(map(str, part))
        columns, values = schema.locate(header, f"glossary, {place}"), list(part.values())
        yield "glossary", Row(place, {name: _cell(values[position], place) for name, position in columns.items()})
    elif not isinstance(part, str | os.PathLike):
        raise InputError(f"glossary, row {number}: expected a file name or a dict, not {type(part).__name__}")
    elif Path(part).is_file():
        if not (rows := list(read_table(part, schema))):
            raise InputError(f"{part}: no terms below the header")
        for row in rows:
            if len(row.cells) == 1:
                raise InputError(f"{part}: a glossary needs a column 'source' or 'avoid' beside 'target'")
            yield str(part), row
    elif path := shipped_glossaries(pack).get(str(part)):
        yield from ((str(part), Row("", cells)) for cells in read_rows(path))
    else:
        names = ", ".join(shipped_glossaries(pack))
        raise InputError(f"{part}: no such file" + (f"; the shipped glossaries are {names}" if names else ""))


def _cell(value: object, place: str) -> str:
    if value is None or isinstance(value, str):
        return value or ""
    if isinstance(value, list | tuple) and all(isinstance(term, str) for term in value):
        return "|".join(value)
    raise InputError(f"glossary, {place}: {value!r} is not text")
