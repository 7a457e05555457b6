"""The segments of XLIFF 1.2 and 2, with the dialects of Trados and memoQ."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import regex

from tuzet.documents.xmltree import Element, elements
from tuzet.io.files import StrPath

_FINAL = {
    "state": ("final", "signed-off"),
    "approved": ("yes",),
    "locked": ("true", "yes", "locked"),
    "conf": ("ApprovedTranslation", "ApprovedSignOff"),
    "status": ("Reviewer1Confirmed", "Proofread"),
}
_UNTRANSLATED = {"state": ("new", "needs-translation", "initial"), "origin": ("source",), "status": ("NotStarted",)}
_ORIGINS = ("origin", "type", "match-quality", "state-qualifier", "extype", "tool", "tool-id", "source")
_MACHINE = regex.compile(
    r"(?i:(?<![a-z])[ans]?mt(?![a-z])|machine|google|deepl|microsoft.?translat|yandex|nllb|marian|apertium)|[a-z]MT\b"
)


class Segment(NamedTuple):
    """One source with its translation.

    Attributes:
        unit: The `trans-unit` or `unit` that holds it.
        id: Its own id, in a unit of several segments.
        source, target: The elements that hold its texts.
        mt: The element that holds a machine's proposal for it.
        state: The element that holds its state: the `target` in XLIFF 1.2, and the `segment` in XLIFF 2.
        trados: Its `sdl:seg`, in which Trados keeps its state.
    """

    unit: Element
    id: str
    source: Element | None
    target: Element | None
    mt: Element | None
    state: Element | None
    trados: Element | None = None

    @property
    def is_final(self) -> bool:
        return self._is_marked(_FINAL)

    @property
    def is_source_copy(self) -> bool:
        """Whether its target is only a copy of its source, which its state says is yet to be translated."""
        if not self.source or not self.target or self.source.text.split() != self.target.text.split():
            return False
        is_confirmed = self.trados is not None and self.trados.get("conf") not in ("", "Draft")
        return self._is_marked(_UNTRANSLATED) and not is_confirmed

    def _is_marked(self, values: dict[str, tuple[str, ...]]) -> bool:
        holders = [element for element in (self.unit, self.state, self.trados) if element]
        return any(element.get(name) in values[name] for element in holders for name in values)


def translatable_units(xml: str | Iterable[str], path: StrPath) -> Iterator[Element]:
    """The units of `xml` that are not marked `translate="no"`."""
    units = elements(xml, path, ("trans-unit", "unit"), ("xliff",), lenient=True)
    return (unit for unit in units if unit.inherited("translate") != "no")


def segments_of(unit: Element) -> Iterator[Segment]:
    """The segments of a `unit` of XLIFF 1.2 or 2."""
    return _segments_2(unit) if unit.name == "unit" else _segments_1(unit)


def marked(text: Element | None) -> dict[str, Element]:
    """The `mrk` elements that divide a `seg-source` or a `target` into segments, by their ids."""
    marks = [mark for mark in text.walk() if mark.get("mtype") == "seg"] if text else []
    return {mark.get("mid") or str(number): mark for number, mark in enumerate(marks, 1)}


def _segments_1(unit: Element) -> Iterator[Segment]:
    source, target = unit.first("source"), unit.first("target")
    proposals = [match for match in unit.all("alt-trans", "insertedmatch") if _is_machine(match)]
    whole = next((match.first("target") for match in proposals if not match.get("mid")), None)
    sources, targets, mts = marked(unit.first("seg-source")), marked(target), marked(whole)
    # A target that ignores the segmentation of its source is one segment.
    if not sources or (not targets and target and target.text.strip()):
        yield Segment(unit, "", source, target, whole, target)
        return
    states = {seg.get("id").replace(" ", "_x0020_"): seg for defs in unit.all("seg-defs") for seg in defs.all("seg")}
    for mid in sources | targets:
        own = next((match.first("target") for match in proposals if match.get("mid") == mid), None)
        mt = own or mts.get(mid) or (whole if len(sources) == 1 else None)
        yield Segment(unit, mid, sources.get(mid), targets.get(mid), mt, target, states.get(mid))


def _segments_2(unit: Element) -> Iterator[Segment]:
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
        yield Segment(unit, key, source, segment.first("target"), mt, segment)


def _is_machine(match: Element) -> bool:
    if match.name == "match" and match.get("type"):
        return match.get("type") == "mt"
    return any(_MACHINE.search(element.get(name)) for element in [match, *match.all("target")] for name in _ORIGINS)
