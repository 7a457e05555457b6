"""XLIFF 1.2 and 2. `xliff_segments` finds their segments, and `xliff_writing` adds targets, states and notes."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import PureWindowsPath

import regex

from tuzet.documents.bilingual import Unit, code_of, unit_document, unit_rows, wanted_languages
from tuzet.documents.columns import Row, Schema
from tuzet.documents.contexts import make_context
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.inline import Inline, phrases_in
from tuzet.documents.passages import Splice
from tuzet.documents.xliff_segments import Segment, segments_of, translatable_units
from tuzet.documents.xliff_states import attributes_in_use, status_of
from tuzet.documents.xliff_writing import AUTHOR, as_target, notes, with_marked_targets
from tuzet.documents.xmltree import DECLARATION, Element, escaper
from tuzet.io.files import StrPath
from tuzet.text.segment import Context

_WIDTH = regex.compile(r"\d{1,9}")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    file = StoredText(path, encoding, DECLARATION)
    in_use = attributes_in_use(file.chunks())
    # Only a translation memory can be turned round. In post-edits, the target is what was edited.
    lang = wanted_languages(schema)[1] if "src" in schema.required else None

    def units() -> Iterator[Unit]:
        for segment, unit in _units(file, file.chunks(), lang):
            unit.status = status_of(segment, in_use)
            yield unit

    return unit_rows(units, schema, path)


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    file = StoredText(path, request.encoding, DECLARATION)
    xml = file.whole()
    found = list(_units(file, xml))
    document = unit_document([unit for _, unit in found], file.renderer(xml), request.lang, path)
    segments = {unit.target: segment for segment, unit in found}
    document.annotate = partial(notes, xml, escaper(file.encoding.codec), segments, mark=True)
    return document


def untranslated(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to translate into the language of `request`."""
    file = StoredText(path, request.encoding, DECLARATION)
    xml = file.whole()
    if "seg-source" in xml:
        xml = with_marked_targets(xml, translatable_units(xml, path))
    found = list(_units(file, xml))
    for segment, unit in found:
        # A marked segment whose target lacks its mark has no place of its own.
        if segment.source and (segment.target or segment.source.name == "source"):
            unit.blank = Inline(unit.place, file.encoding.codec).passage(segment.source)
            unit.blank.phrases = phrases_in(xml, segment.source, file.encoding.codec)
            unit.blank.finish = partial(as_target, xml, segment, segment.source)
        if segment.is_source_copy:
            unit.target = None
    document = unit_document([unit for _, unit in found], file.renderer(xml), request.lang, path, filling=True)
    segments = {unit.blank: segment for segment, unit in found}
    document.annotate = partial(notes, xml, escaper(file.encoding.codec), segments, mark=False)
    document.relabel = _relabel(xml, request.tag)
    return document


def _relabel(xml: str, lang: str) -> list[Splice]:
    """What names the target language, where the file does not."""
    root = regex.search(r"<(?:\w+:)?xliff\b[^>]*?(?=\ssrcLang\b)", xml)
    if root and "trgLang" not in xml[root.start() : xml.index(">", root.end())]:
        return [Splice(root.end(), root.end(), f' trgLang="{lang}"')]
    unnamed = regex.finditer(r"<(?:\w+:)?file(?=\s[^>]*?\bsource-language\b)(?![^>]*?\btarget-language\b)", xml)
    return [Splice(tag.end(), tag.end(), f' target-language="{lang}"') for tag in unnamed]


def _units(file: StoredText, xml: str | Iterable[str], lang: str | None = None) -> Iterator[tuple[Segment, Unit]]:
    """A segment whose source is in `lang`, and whose target is not, is turned round."""
    for element in translatable_units(xml, file.path):
        segments = list(segments_of(element))
        context = _context(element, is_whole=len(segments) == 1)
        for segment in segments:
            unit = _unit(segment, file.encoding.codec, lang)
            unit.context = context
            yield segment, unit


def _context(unit: Element, is_whole: bool) -> Context:
    """The name is gettext's context as Qt writes it, or Angular's meaning. A limit holds only for the whole unit."""
    names = [each for group in unit.all("context-group") for each in group.all("context")]
    names = [each for each in names if each.get("context-type").endswith("msgctxt")]
    comments = []
    for note in (unit.first("notes") or unit).all("note"):
        kind = (note.get("from") or note.get("category")).lower()
        if kind == "meaning":
            names.append(note)
        elif kind not in (AUTHOR, "location", "translator", "reviewer"):
            comments.append(note.text)
    # Without a `size-unit`, the width is in pixels.
    width = unit.inherited("maxwidth") if is_whole and unit.inherited("size-unit") == "char" else ""
    return make_context(
        names[0].text if names else "", comments, int(width) or None if _WIDTH.fullmatch(width) else None
    )


def _unit(segment: Segment, codec: str, into: str | None) -> Unit:
    element = segment.unit
    source_lang = _language(element, segment.source, "source-language", "srcLang")
    lang = _language(element, segment.target, "target-language", "trgLang")
    if into and code_of(source_lang) == into and code_of(lang) not in (into, None):
        segment = segment._replace(source=segment.target, target=segment.source, mt=None)
        source_lang, lang = lang, source_lang
    holder = element.above("file") or element
    document = holder.get("original") or holder.get("id")
    key = "/".join(filter(None, [element.get("id"), segment.id]))
    place = f"unit {key}" if key else f"line {element.line}"
    inline = Inline(place, codec)
    source, target, mt = (
        inline.passage(text) if text else None for text in (segment.source, segment.target, segment.mt)
    )
    return Unit(
        place,
        f"{PureWindowsPath(document).name}/{key}".lstrip("/"),
        source.text if source else None,
        target,
        source_lang,
        lang,
        final=segment.is_final,
        mt=mt.text if mt else None,
        document=document or None,
        date=element.get("lastchangedtimestamp") or holder.get("date") or None,
    )


def _language(unit: Element, text: Element | None, *attributes: str) -> str:
    return next(filter(None, map(unit.inherited, attributes)), text.inherited("lang") if text else "")
