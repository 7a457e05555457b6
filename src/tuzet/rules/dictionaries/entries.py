"""The entries of a dictionary: a pack's files, as the user's style changes them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import regex

from tuzet.io.files import TextFile
from tuzet.languages.pack import Pack
from tuzet.rules.style import Addition, Changes, Style
from tuzet.text.words import APOSTROPHES, WORD, fold

FOLDER = "dictionaries"

_FOREIGN_APOSTROPHE = regex.compile(rf"[{APOSTROPHES}](?:s$|\p{{Lu}}\p{{Ll}})")
_LAST_MARK = re.compile(r"['‘’`](?<=\w.)(?!\w)")
_OPENING_QUOTE = re.compile(r"['‘`](?<!\w.)\w")


class Entry(NamedTuple):
    """A row of any dictionary, in the working alphabet. docs/reference/dictionaries.md describes the columns."""

    target: str
    avoid: tuple[str, ...] = ()
    english: tuple[str, ...] = ()
    source: tuple[str, ...] = ()
    kind: str = ""
    full: str = ""
    spoken: str = ""
    action: str = "replace"


def alternatives(cell: str | Iterable[str]) -> tuple[str, ...]:
    """The terms of a cell, which is a list or has `|` between them."""
    parts = cell.split("|") if isinstance(cell, str) else cell
    return tuple(" ".join(part.split()) for part in parts if part.strip())


def read_rows(path: Path) -> Iterator[dict[str, str]]:
    """The rows of one of a pack's own tables, which has `#` comments and leaves out empty cells at a line's end."""
    header, *rows = (line.split("\t") for line in TextFile(path) if line and not line.startswith("#"))
    return (dict(zip(header, row, strict=False)) for row in rows)


@cache
def shipped(pack: Pack, name: str) -> list[Entry]:
    """`name.tsv`, and then the generated `name-*.tsv`."""
    folder = pack.folder / FOLDER
    paths = [*folder.glob(f"{name}.tsv"), *sorted(folder.glob(f"{name}-*.tsv"))]
    return [
        Entry(
            row["target"],
            avoid=alternatives(row.get("avoid", "")),
            english=alternatives(row.get("english", "")),
            source=alternatives(row.get("source", "")),
            kind=row.get("kind", ""),
            full=row.get("full", ""),
            spoken=row.get("spoken", ""),
            action=row.get("action") or "replace",
        )
        for path in paths
        for row in read_rows(path)
    ]


def load(pack: Pack, style: Style, name: str) -> list[Entry]:
    """The entries of the dictionary `name` as `style` changes them, the user's first."""
    changes: Changes = getattr(style.dictionaries, name)
    entries = shipped(pack, name)
    if not changes.add and not changes.remove:
        return entries
    added = [_entry(addition, pack) for addition in changes.add]
    removed = {_key(in_working(word, pack)) for word in changes.remove}
    return [*added, *_changed(entries, added, removed)]


def known_forms(terms: Iterable[str]) -> set[str]:
    """Each term, and the names in it, in lower case. The other words of a phrase may be misspelt elsewhere."""
    known = set()
    for term in terms:
        known.add(term.lower().strip("*"))
        if " " in term:
            known.update(word.lower() for word in term.split() if word[0].isupper())
    return known


def in_working(term: str, pack: Pack) -> str:
    """A term as a user typed it, in the working alphabet and with official apostrophes. McDonald's keeps its own."""
    term = WORD.sub(lambda word: word[0] if _FOREIGN_APOSTROPHE.search(word[0]) else pack.to_working(word[0]), term)
    return with_last_marks(term, pack)


def with_last_marks(text: str, pack: Pack) -> str:
    """`text` with the official apostrophe at the end of a word such as tog', unless it may close a quote."""
    table = pack.tables.apostrophes
    if not table or _OPENING_QUOTE.search(text):
        return text
    official = table.forms["official"][0]
    return _LAST_MARK.sub(lambda mark: official if text[mark.start() - 1].lower() in table.after else mark[0], text)


def _key(term: str) -> str:
    return fold(term).lower().rstrip("*")


def _entry(addition: Addition, pack: Pack) -> Entry:
    return Entry(
        in_working(addition.target.strip(), pack),
        tuple(in_working(variant, pack) for variant in alternatives(addition.avoid)),
        source=alternatives(addition.source),
        full=in_working(addition.full, pack),
        spoken=in_working(addition.spoken, pack),
        action=addition.action,
    )


def _changed(entries: Iterable[Entry], added: list[Entry], removed: set[str]) -> Iterator[Entry]:
    preferred = {_key(variant): entry for entry in added for variant in entry.avoid}
    taken = removed | set(preferred) | {_key(entry.target) for entry in added}
    for entry in entries:
        if _key(entry.target) in removed:
            continue
        # What led to a form that the user avoids now leads to the user's.
        if own := preferred.get(_key(entry.target)):
            entry = entry._replace(target=own.target, full=own.full or entry.full, spoken=own.spoken)
        yield entry._replace(
            avoid=tuple(variant for variant in entry.avoid if _key(variant) not in taken),
            english=tuple(variant for variant in entry.english if _key(variant) not in taken),
        )
