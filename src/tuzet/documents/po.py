"""Gettext catalogues."""

import codecs
import io
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial

import regex

from tuzet.documents.bilingual import Unit, unit_document, unit_rows
from tuzet.documents.columns import Row, Schema
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.passages import Passage, Piece, Splice, to_fill, unescaped
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_CHARSET = regex.compile(r'(?im)^"Content-Type:[^"\n]*charset=(?!CHARSET)(?P<name>[\w.:-]+)')
_LINE = regex.compile(
    r'\s*+(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\[\d+\])?)?\s*+(?:"(?P<string>(?:[^"\\]++|\\.)*+)"\s*+)+'
)
_ESCAPE = regex.compile(r"(?:\\[0-3]?[0-7]{1,2}|\\x[\da-fA-F]{2})++|\\.")
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v", '"': '"', "\\": "\\"}
_WRITTEN = {character: f"\\{letter}" for letter, character in _ESCAPES.items()}


@dataclass
class _Entry:
    flags: set[str] = field(default_factory=set)
    strings: dict[str, list[Piece]] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    fuzzy: Splice | None = None
    """What marks it for review."""

    def text(self, keyword: str) -> str:
        return "".join(piece.text for piece in self.strings.get(keyword, ()))

    @property
    def forms(self) -> list[str]:
        return [keyword for keyword in self.strings if keyword.startswith("msgstr")]


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    file = StoredText(path, encoding, _CHARSET)
    return unit_rows(lambda: _units(file.chunks(lines=True), path, "en"), schema, path)


def read(path: StrPath, request: Request) -> Document:
    file = StoredText(path, request.encoding, _CHARSET)
    text = file.whole()
    return unit_document(_units(io.StringIO(text, newline=""), path, ""), file.renderer(text), request.lang, path)


def untranslated(path: StrPath, request: Request) -> Document:
    file = StoredText(path, request.encoding, _CHARSET)
    text = file.whole()
    units = _units(io.StringIO(text, newline=""), path, "")
    document = unit_document(units, file.renderer(text), request.lang, path, filling=True)
    unnamed = regex.search(r'(?m)^"Language: ?\K(?=\\n")', text)
    document.relabel = [Splice(*unnamed.span(), str(document.lang))] if unnamed else []
    return document


def _filled(entry: _Entry, form: str, text: str) -> list[Splice]:
    """Fuzzy, so that msgfmt leaves it out until a person has read it."""
    first, *others = entry.strings[form]
    written = [Splice(first.start, first.end, "".join(map(_escape, text)))]
    written += [Splice(piece.start, piece.end, "") for piece in others if piece.text]
    return [entry.fuzzy, *written] if entry.fuzzy and "fuzzy" not in entry.flags else written


def _units(lines: Iterable[str], path: StrPath, source_lang: str) -> Iterator[Unit]:
    lang = ""
    for entry in _entries(lines, path):
        if not entry.text("msgid") and "msgctxt" not in entry.strings:
            header = dict(regex.findall(r"(?m)^([\w-]+): *(.*)", entry.text("msgstr")))
            lang, source_lang = header.get("Language", ""), header.get("X-Source-Language", source_lang)
            continue
        key = "|".join(entry.text(keyword) for keyword in ("msgctxt", "msgid") if keyword in entry.strings)
        for form in entry.forms:
            # A language with one form for all numbers translates the plural.
            plural = "msgid_plural" in entry.strings and (form != "msgstr[0]" or len(entry.forms) == 1)
            source, place = entry.text("msgid_plural" if plural else "msgid"), f"line {entry.lines[form]}"
            target, final = Passage(place, entry.strings[form]), "read-only" in entry.flags
            blank = to_fill(place, source, partial(_filled, entry, form))
            yield Unit(place, key + form.removeprefix("msgstr"), source, target, source_lang, lang, final, blank=blank)


def _entries(lines: Iterable[str], path: StrPath) -> Iterator[_Entry]:
    entry, keyword, end, number = _Entry(), "", 0, 0
    for number, line in enumerate(lines, 1):
        start, end = end, end + len(line)
        if not (stripped := line.strip()):
            continue
        match = _LINE.fullmatch(line)
        if entry.forms and (stripped[0] == "#" or (match and match["keyword"] in ("msgctxt", "msgid"))):
            yield entry
            entry, keyword = _Entry(), ""
        if stripped.startswith("#~"):
            entry.fuzzy = None
        elif stripped.startswith("#,"):
            entry.fuzzy = Splice(at := start + len(line.rstrip()), at, ", fuzzy")
        elif not entry.fuzzy and (stripped[0] != "#" or stripped.startswith("#|")):
            entry.fuzzy = Splice(start, start, "#, fuzzy" + line[len(line.rstrip("\r\n")) :])
        if stripped[0] == "#":
            entry.flags |= set(stripped[2:].replace(",", " ").split()) if stripped.startswith("#,") else set()
            entry.flags = set() if stripped.startswith("#~") else entry.flags
            continue
        if not match or not (keyword := match["keyword"] or keyword):
            raise InputError(f"{path}, line {number}: not valid PO (expected a keyword and a string in quotes)")
        if match["keyword"] in entry.strings or (keyword.startswith("msgstr") and "msgid" not in entry.strings):
            raise InputError(f"{path}, line {number}: not valid PO ({keyword} is out of place)")
        entry.lines.setdefault(keyword, number)
        for string, offset in zip(match.captures("string"), match.starts("string"), strict=True):
            entry.strings.setdefault(keyword, []).extend(unescaped(string, start + offset, _ESCAPE, _unescape, _escape))
    if entry.forms:
        yield entry
    elif entry.strings:
        raise InputError(f"{path}, line {number}: not valid PO (the last entry has no msgstr)")


def _unescape(raw: str) -> str:
    if raw[1] in "01234567x" and raw != "\\x":
        return codecs.decode(raw, "unicode_escape").encode("latin-1").decode(errors="replace")
    return _ESCAPES.get(raw[1], raw)


def _escape(character: str) -> str:
    return _WRITTEN.get(character, character)
