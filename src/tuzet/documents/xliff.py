"""XLIFF 1.2 and 2. `xliff_segments` finds their segments, and `xliff_writing` adds targets, states and notes."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import PureWindowsPath

import regex

from tuzet.documents.bilingual import Unit, unit_document, unit_rows
from tuzet.documents.columns import Row, Schema
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.inline import Inline
from tuzet.documents.passages import Splice
from tuzet.documents.xliff_segments import Segment, segments_of, translatable_units
from tuzet.documents.xliff_writing import as_target, notes, with_marked_targets
from tuzet.documents.xmltree import DECLARATION, Element, escaper
from tuzet.io.files import StrPath


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    file = StoredText(path, encoding, DECLARATION)
    return unit_rows(lambda: (unit for _, unit in _units(file, file.chunks())), schema, path)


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
            unit.blank.finish = partial(as_target, xml, segment, segment.source)
        if segment.is_source_copy:
            unit.target = None
    document = unit_document([unit for _, unit in found], file.renderer(xml), request.lang, path, filling=True)
    segments = {unit.blank: segment for segment, unit in found}
    document.annotate = partial(notes, xml, escaper(file.encoding.codec), segments, mark=False)
    document.relabel = _relabel(xml, document.lang)
    return document


def _relabel(xml: str, lang: str | None) -> list[Splice]:
    """What names the target language, where the file does not."""
    root = regex.search(r"<(?:\w+:)?xliff\b[^>]*?(?=\ssrcLang\b)", xml)
    if root and "trgLang" not in xml[root.start() : xml.index(">", root.end())]:
        return [Splice(root.end(), root.end(), f' trgLang="{lang}"')]
    unnamed = regex.finditer(r"<(?:\w+:)?file(?=\s[^>]*?\bsource-language\b)(?![^>]*?\btarget-language\b)", xml)
    return [Splice(tag.end(), tag.end(), f' target-language="{lang}"') for tag in unnamed]


def _units(file: StoredText, xml: str | Iterable[str]) -> Iterator[tuple[Segment, Unit]]:
    for element in translatable_units(xml, file.path):
        for segment in segments_of(element):
            yield segment, _unit(segment, file.encoding.codec)


def _unit(segment: Segment, codec: str) -> Unit:
    element = segment.unit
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
        _language(element, segment.source, "source-language", "srcLang"),
        _language(element, segment.target, "target-language", "trgLang"),
        final=segment.is_final,
        mt=mt.text if mt else None,
        document=document or None,
        date=element.get("lastchangedtimestamp") or holder.get("date") or None,
    )


def _language(unit: Element, text: Element | None, *attributes: str) -> str:
    return next(filter(None, map(unit.inherited, attributes)), text.inherited("lang") if text else "")
