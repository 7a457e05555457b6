"""XLIFF 1.2 and 2, with the dialects of Trados and memoQ."""

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import PureWindowsPath
from typing import NamedTuple, cast

import regex

from tuzet.documents.bilingual import Unit, unit_document, unit_rows
from tuzet.documents.columns import Row, Schema
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.inline import Inline
from tuzet.documents.passages import Splice, spliced
from tuzet.documents.xmltree import DECLARATION, Element, elements, end_of, filled, inside
from tuzet.io.files import StrPath

_FINAL = {
    "state": ("final", "signed-off"),
    "approved": ("yes",),
    "locked": ("true", "yes", "locked"),
    "conf": ("ApprovedTranslation", "ApprovedSignOff"),
    "status": ("Reviewer1Confirmed", "Proofread"),
}
_ORIGINS = ("origin", "type", "match-quality", "state-qualifier", "extype", "tool", "tool-id", "source")
_MACHINE = regex.compile(
    r"(?i:(?<![a-z])[ans]?mt(?![a-z])|machine|google|deepl|microsoft.?translat|yandex|nllb|marian|apertium)|[a-z]MT\b"
)


class _Segment(NamedTuple):
    id: str
    source: Element | None
    target: Element | None
    mt: Element | None
    marks: list[Element | None]
    """The elements that may call it final."""


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    file = StoredText(path, encoding, DECLARATION)
    return unit_rows(lambda: _units(file, file.chunks()), schema, path)


def read(path: StrPath, request: Request) -> Document:
    file = StoredText(path, request.encoding, DECLARATION)
    text = file.whole()
    return unit_document(_units(file, text), file.renderer(text), request.lang, path)


def untranslated(path: StrPath, request: Request) -> Document:
    file = StoredText(path, request.encoding, DECLARATION)
    xml = file.whole()
    document = unit_document(_units(file, xml, filling=xml), file.renderer(xml), request.lang, path, filling=True)
    root = regex.search(r"<(?:\w+:)?xliff\b[^>]*?(?=\ssrcLang\b)", xml)
    unnamed = regex.finditer(r"<(?:\w+:)?file(?=\s[^>]*?\bsource-language\b)(?![^>]*?\btarget-language\b)", xml)
    document.relabel = [Splice(tag.end(), tag.end(), f' target-language="{document.lang}"') for tag in unnamed]
    if root and "trgLang" not in xml[root.start() : xml.index(">", root.end())]:
        document.relabel = [Splice(root.end(), root.end(), f' trgLang="{document.lang}"')]
    return document


def _as_target(xml: str, source: Element, target: Element | None, splices: list[Splice]) -> list[Splice]:
    """The source, with its tags and these splices, as the content of the target."""
    content = spliced(xml, splices, *inside(xml, source))
    if target:
        return [filled(xml, target, content)]
    last = (source.parent and source.parent.first("seg-source")) or source
    tag = f"{source.tag.removesuffix('source')}target"
    state = ' state="needs-review-translation"' * bool(source.above("trans-unit"))
    return [Splice(end := end_of(xml, last), end, f"<{tag}{state}>{content}</{tag}>")]


def _units(file: StoredText, xml: str | Iterable[str], filling: str = "") -> Iterator[Unit]:
    """`filling` is the file's text, if each unit is to have a `blank`."""
    for unit in elements(xml, file.path, ("trans-unit", "unit"), ("xliff",)):
        if unit.inherited("translate") == "no":
            continue
        holder = unit.above("file") or unit
        document = holder.get("original") or holder.get("id")
        for segment in _segments_2(unit) if unit.name == "unit" else _segments_1(unit, bool(filling)):
            key = "/".join(filter(None, [unit.get("id"), segment.id]))
            place = f"unit {key}" if key else f"line {unit.line}"
            inline = Inline(place, file.encoding.codec)
            source, target, mt = (inline.passage(text) if text else None for text in segment[1:4])
            # A marked segment whose target lacks its mark has no place of its own.
            if blank := (
                source if filling and segment.source and (segment.target or segment.source.name == "source") else None
            ):
                blank.finish = partial(_as_target, filling, cast(Element, segment.source), segment.target)
            yield Unit(
                place,
                f"{PureWindowsPath(document).name}/{key}".lstrip("/"),
                source.text if source else None,
                target,
                _language(unit, segment.source, "source-language", "srcLang"),
                _language(unit, segment.target, "target-language", "trgLang"),
                final=any(mark.get(name) in _FINAL[name] for mark in segment.marks if mark for name in _FINAL),
                mt=mt.text if mt else None,
                document=document or None,
                date=unit.get("lastchangedtimestamp") or holder.get("date") or None,
                blank=blank,
            )


def _language(unit: Element, text: Element | None, *attributes: str) -> str:
    return next(filter(None, map(unit.inherited, attributes)), text.inherited("lang") if text else "")


def _segments_1(unit: Element, filling: bool) -> Iterator[_Segment]:
    source, target = unit.first("source"), unit.first("target")
    proposals = [match for match in unit.all("alt-trans", "insertedmatch") if _is_machine(match)]
    whole = next((match.first("target") for match in proposals if not match.get("mid")), None)
    sources, targets, mts = _marked(unit.first("seg-source")), _marked(target), _marked(whole)
    # A target that ignores the segmentation of its source is one segment.
    if not sources or (not targets and (filling or (target and target.text.strip()))):
        yield _Segment("", source, target, whole, [unit, target])
        return
    states = {seg.get("id").replace(" ", "_x0020_"): seg for defs in unit.all("seg-defs") for seg in defs.all("seg")}
    for mid in sources | targets:
        own = next((match.first("target") for match in proposals if match.get("mid") == mid), None)
        mt = own or mts.get(mid) or (whole if len(sources) == 1 else None)
        yield _Segment(mid, sources.get(mid), targets.get(mid), mt, [unit, target, states.get(mid)])


def _marked(text: Element | None) -> dict[str, Element]:
    marks = [mark for mark in text.walk() if mark.get("mtype") == "seg"] if text else []
    return {mark.get("mid") or str(number): mark for number, mark in enumerate(marks, 1)}


def _segments_2(unit: Element) -> Iterator[_Segment]:
    segments = unit.all("segment")
    proposals = [match for matches in unit.all("matches") for match in matches.all("match") if _is_machine(match)]
    for number, segment in enumerate(segments, 1):
        source, mt = segment.first("source"), None
        # A match points at the segment or at a marker in it, which may cover only a phrase.
        marks = [mark for mark in segment.walk() if mark.name == "mrk" and source and mark.text == source.text]
        ids = {element.get("id") for element in [segment, *marks]} - {""}
        for match in reversed(proposals):
            pointed = regex.split("[#/=]", match.get("ref"))[-1]
            if pointed in ids or (len(segments) == 1 and pointed in ("", unit.get("id"))):
                mt = match.first("target")
        key = segment.get("id") or (str(number) if len(segments) > 1 else "")
        yield _Segment(key, source, segment.first("target"), mt, [unit, segment])


def _is_machine(match: Element) -> bool:
    if match.name == "match" and match.get("type"):
        return match.get("type") == "mt"
    return any(_MACHINE.search(element.get(name)) for element in [match, *match.all("target")] for name in _ORIGINS)
