"""Gettext catalogues, and the templates that they are made from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial

import regex

from tuzet.documents.approval import FUZZY, OBSOLETE
from tuzet.documents.bilingual import Unit, note_text, unit_document, unit_rows
from tuzet.documents.columns import Row, Schema
from tuzet.documents.contexts import make_context
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.keyed import path_language
from tuzet.documents.passages import Outcome, Passage, Splice, to_fill
from tuzet.documents.plurals import singular_source, waive_count
from tuzet.documents.po_entries import NOTE, Entry, entries_of, escape, read_entries
from tuzet.documents.po_header import with_header
from tuzet.io.files import StrPath
from tuzet.text.results import Flag

_CHARSET = regex.compile(r'(?im)^"Content-Type:[^"\n]*charset=(?!CHARSET)(?P<name>[\w.:-]+)')
_LIMIT = regex.compile(r"max-length:([1-9]\d{0,8})")
_OBSOLETE = regex.compile(r"\s*#~\s*msgid\s")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    file = StoredText(path, encoding, _CHARSET)

    def units() -> Iterator[Unit]:
        yield from (unit for _, _, unit in _units(read_entries(file.chunks(lines=True), path), source_lang="en"))
        # Obsolete entries have no text here and no place among the others. A reader of memories counts them.
        if "src" in schema.required and "status" in schema.headings:
            for number, line in enumerate(file.chunks(lines=True), 1):
                if _OBSOLETE.match(line):
                    yield Unit(f"line {number}", "", None, None, status=OBSOLETE)

    return unit_rows(units, schema, path)


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    file = StoredText(path, request.encoding, _CHARSET)
    text = file.whole()
    found = list(_units(entries_of(text, path)))
    document = unit_document([unit for _, _, unit in found], file.renderer(text), request.lang, path)
    document.lang = document.lang or path_language(path)
    document.annotate = partial(_notes, {unit.target: entry for entry, _, unit in found}, mark=True)
    return document


def untranslated(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to translate into the language of `request`."""
    file = StoredText(path, request.encoding, _CHARSET)
    text = with_header(file.whole(), path, request.tag, file.encoding.codec)
    found = list(_units(entries_of(text, path)))
    for entry, form, unit in found:
        unit.blank = to_fill(unit.place, unit.source or "", partial(_filled, entry, form))
    document = unit_document([unit for _, _, unit in found], file.renderer(text), request.lang, path, filling=True)
    document.annotate = partial(_notes, {unit.blank: entry for entry, _, unit in found}, mark=False)
    return document


def _units(entries: Iterable[Entry], source_lang: str = "") -> Iterator[tuple[Entry, str, Unit]]:
    """A unit for each form of each entry. `source_lang` holds unless the header names another."""
    lang, date = "", None
    for entry in entries:
        if entry.is_header:
            header = entry.fields()
            lang, source_lang = header.get("Language", ""), header.get("X-Source-Language", source_lang)
            # A template has the words `YEAR-MO-DA` here.
            date = revised if (revised := header.get("PO-Revision-Date", ""))[:1].isdigit() else None
            continue
        key = "|".join(entry.text(keyword) for keyword in ("msgctxt", "msgid") if keyword in entry.strings)
        context = make_context(entry.text("msgctxt"), entry.comments, _limit(entry))
        status = FUZZY if "fuzzy" in entry.flags else None
        for form in entry.forms:
            target = Passage(f"line {entry.lines[form]}", entry.strings[form])
            source, final = _source(entry, form, target), "read-only" in entry.flags
            name = key + form.removeprefix("msgstr")
            unit = Unit(target.place, name, source, target, source_lang, lang, final, date=date, status=status)
            unit.context = context
            yield entry, form, unit


def _limit(entry: Entry) -> int | None:
    """Weblate's flag."""
    return next((int(match[1]) for flag in entry.flags if (match := _LIMIT.fullmatch(flag))), None)


def _source(entry: Entry, form: str, target: Passage) -> str:
    if "msgid_plural" not in entry.strings:
        return entry.text("msgid")
    # A language with one form for all numbers translates the plural.
    if form != "msgstr[0]" or len(entry.forms) == 1:
        return entry.text("msgid_plural")
    source = singular_source(target.text, entry.text("msgid"), entry.text("msgid_plural"))
    # With more forms, the first serves 21 and 31 too.
    if len(entry.forms) == 2:
        waive_count(target, source)
    return source


def _filled(entry: Entry, form: str, text: str) -> list[Splice]:
    """Fuzzy, so that msgfmt leaves it out until a person has read it."""
    first, *others = entry.strings[form]
    written = Splice(first.start, first.end, "".join(map(escape, text)))
    return [*entry.as_fuzzy(), written, *(Splice(piece.start, piece.end, "") for piece in others if piece.text)]


def _notes(entries: Mapping[Passage | None, Entry], outcomes: Sequence[Outcome], lang: str, mark: bool) -> list[Splice]:
    """Translator comments, which msgmerge keeps, in place of an earlier run's. With `mark`, an error makes it fuzzy."""
    flags: dict[Entry, list[Flag]] = defaultdict(list)
    for outcome in outcomes:
        flags[entries[outcome.passage]] += outcome.flags
    splices = []
    for entry, own in flags.items():
        comments = dict.fromkeys(f"{NOTE}{note_text(flag, lang)}{entry.newline}" for flag in own)
        splices.append(Splice(entry.start, entry.start, "".join(comments)))
        splices += [Splice(*span, "") for span in entry.notes]
        if mark and any(flag.severity == "error" for flag in own):
            splices += entry.as_fuzzy()
    return splices
