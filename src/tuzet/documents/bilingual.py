"""What TMX, XLIFF and PO share: segments that have a source, a translation and languages."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from tuzet.documents.columns import Row, Schema
from tuzet.documents.document import Changes, Document
from tuzet.documents.passages import Passage
from tuzet.documents.records import record_row
from tuzet.documents.review.display import flag_in_words
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.text.codes import language_code, named_script
from tuzet.text.pack_words import abbreviations
from tuzet.text.results import Flag
from tuzet.text.segment import NO_CONTEXT, Context

_KEYS = ("id", "source", "target", "mt", "document", "date", "context", "status", "target language")


@dataclass
class Unit:
    """One segment.

    Attributes:
        place: Where it is, for messages.
        id: What names it in its file.
        source, target: Its texts, where it has them.
        source_lang, lang: Their languages, as the file writes them.
        final: The file says that it must not change.
        mt: A machine's proposal that the file keeps beside the target.
        document, date: Where it comes from, and when it was last changed.
        status: Why it is not approved, in a word of `approval.py`. None if it is, or if the file does not say.
        others: Its texts in further languages.
        blank: When the file is translated: the source, whose `finish` writes what it becomes as the target.
        context: What else the file says of it.
    """

    place: str
    id: str
    source: str | None
    target: Passage | None
    source_lang: str = ""
    lang: str = ""
    final: bool = False
    mt: str | None = None
    document: str | None = None
    date: str | None = None
    status: str | None = None
    others: dict[str, str] = field(default_factory=dict)
    blank: Passage | None = None
    context: Context = NO_CONTEXT

    def record(self) -> dict[str, str]:
        """As a row of a table."""
        target = self.target.text if self.target else None
        texts = [*self.others.items(), (self.source_lang, self.source), (self.lang, target)]
        # `id` and `mt` are also Indonesian and Maltese, which are left their full tags.
        record = {key: text for tag, text in texts if text is not None for key in _names(tag) if key not in _KEYS}
        values = (
            self.id,
            self.source,
            target,
            self.mt,
            self.document,
            self.date,
            self.context.name or None,
            self.status,
            self.lang or None,
        )
        return record | {key: value for key, value in zip(_KEYS, values, strict=True) if value is not None}


@lru_cache(maxsize=1024)
def code_of(tag: str) -> str | None:
    """The language of a file's tag. A file cannot be asked whether it meant `kk` by the country's `kz`."""
    try:
        return language_code(tag.strip())
    except InputError:
        return abbreviations().get(tag[:2].lower())


def _names(tag: str) -> list[str]:
    return [name for name in (code_of(tag), tag.lower().replace("_", "-")) if name]


def wanted_languages(schema: Schema) -> tuple[str | None, str | None]:
    """The languages that the user named for the source and the translation, unless they named the columns too."""
    clues = schema.clues
    return (clues.source_lang, clues.lang) if clues and not clues.named.get("pe") else (None, None)


def unit_rows(units: Callable[[], Iterator[Unit]], schema: Schema, path: StrPath) -> Iterator[Row]:
    """The `units` of `path` as rows. They are read twice, first to learn which columns the file has.

    A required text that some segments have is empty in the others. One that none has is an error.
    """
    headings: dict[str, None] = {}
    for unit in units():
        headings |= dict.fromkeys(unit.record())
        if schema.accepts(list(headings)):
            break
    if not headings:
        return
    header = list(headings)
    columns = schema.locate(header, path)
    blank = {header[columns[name]]: "" for name in schema.required}
    wants_id = "id" in (header[position] for position in columns.values())
    seen: Counter[int] = Counter()
    for unit in units():
        record = blank | unit.record()
        if wants_id:
            key = hash(unit.id)
            seen[key] += 1
            if seen[key] > 1:
                record["id"] = f"{unit.id}#{seen[key]}"
        yield record_row(record, schema, path, unit.place)


def unit_document(
    units: Iterable[Unit], render: Callable[[Changes], bytes], lang: str | None, path: StrPath, filling: bool = False
) -> Document:
    """The document of those `units` that are not final.

    Args:
        units: The segments of the file.
        render: Writes the file.
        lang: The language wanted. It is needed only where the file has several, or names none.
        path: The file's name, for messages.
        filling: Take the sources that have no translation, in place of the translations.
    """
    units = list(units)
    lang = choose_language({code_of(unit.lang) for unit in units}, lang, path)
    units = [unit for unit in units if code_of(unit.lang) in (lang, None)]
    passages = []
    for unit in units:
        is_translated = bool(unit.target and unit.target.text.strip())
        passage = unit.blank if filling else unit.target
        if passage and is_translated != filling and not unit.final:
            passage.source, passage.context = unit.source, unit.context
            passages.append(passage)
    sources = {code_of(unit.source_lang) for unit in units if unit.source is not None}
    scripts = set(map(named_script, {unit.lang for unit in units}))
    source_lang, script = (found.pop() if len(found) == 1 else None for found in (sources, scripts))
    return Document(passages, render, lang, source_lang, script=script)


def choose_language(codes: Iterable[str | None], lang: str | None, path: StrPath) -> str | None:
    """`lang`, or the only one of the `codes` that the file `path` names. The two must agree."""
    found = sorted(filter(None, set(codes)))
    if lang and found and lang not in found:
        raise InputError(f"{path}: its translations are in {', '.join(found)}, but --lang says {lang}")
    if not lang and len(found) > 1:
        raise InputError(f"{path}: it has translations in {', '.join(found)}; choose one with --lang")
    return lang or next(iter(found), None)


def note_text(flag: Flag, lang: str) -> str:
    """A flag on one line, worded in `lang`, for a note in the file."""
    return " ".join(f"{flag.severity} [{flag.kind}] {flag_in_words(flag, lang)}".split())
