"""The paragraphs of a Word document, with the runs of text that a reader sees."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tuzet.documents.bilingual import code_of
from tuzet.documents.office import Package
from tuzet.documents.passages import BREAK, OBJECT, Fragment, looking
from tuzet.documents.xmltree import Element, elements

_CHARACTERS = {"br": BREAK, "cr": BREAK, "tab": Fragment("\t"), "ptab": Fragment("\t"), "noBreakHyphen": Fragment("‑")}
_CHARACTERS |= {"softHyphen": Fragment("\u00ad")}
_CHARACTERS |= dict.fromkeys(["drawing", "pict", "object", "sym", "oMath", "oMathPara", "AlternateContent"], OBJECT)
_CHARACTERS |= dict.fromkeys(["footnoteReference", "endnoteReference", "ruby", "fldSimple"], OBJECT)
_UNSEEN = ("rPr", "lang", "noProof")
_UNREAD = ("pPr", "rPr", "sdtPr", "del", "moveFrom")


class Stretch(NamedTuple):
    """The text of one `t` element, or one character that Word writes as an element of its own.

    Attributes:
        pieces: The text.
        element: The `t` element, if it is one.
        lang: The language that its run is marked with, if any.
    """

    pieces: list[Fragment]
    element: Element | None = None
    lang: str | None = None

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


class Paragraph(NamedTuple):
    """A paragraph that has text, with the XML `part` that holds it and its `element` there."""

    place: str
    part: str
    element: Element
    stretches: list[Stretch]

    @property
    def is_drawn(self) -> bool:
        """Whether it is DrawingML's, as on a canvas, and not Word's own."""
        return bool(self.element.parent and self.element.parent.name in ("txBody", "rich"))


def read_paragraphs(package: Package, xml: Mapping[str, str]) -> list[Paragraph]:
    """Those of the parts whose `xml` is given, the main one first.

    Hidden text is left out. It is not for a reader, so it must not reach a review sheet or a translation server.
    """
    main = next(iter(xml))
    hidden = _hidden_styles(package, main)
    paragraphs = []
    for part, text in xml.items():
        name = "" if part == main else f"{part.rpartition('/')[2].removesuffix('.xml')}, "
        outermost = elements(text, f"{package.path}, {part}", ("p",))
        may_hide = bool(hidden) or "vanish" in text
        for number, element in enumerate((p for outer in outermost for p in outer.walk() if p.name == "p"), 1):
            found = _stretches(element, [], hidden if may_hide else None)
            stretches = [stretch for stretch in found if stretch.text]
            if any(piece.escape and piece.text.strip() for stretch in stretches for piece in stretch.pieces):
                paragraphs.append(Paragraph(f"{name}paragraph {number}", part, element, stretches))
    return paragraphs


def _stretches(element: Element, fields: list[bool], hidden: set[str] | None) -> Iterator[Stretch]:
    """`fields` says of each open field whether its result is prose. `hidden` is None if nothing can be hidden."""
    is_hidden = hidden is not None and element.name == "r" and _is_hidden(element, hidden)
    for child in element.children:
        if not isinstance(child, Element) or child.name in _UNREAD:
            continue
        if is_hidden and (child.name == "t" or child.name in _CHARACTERS):
            continue
        if child.name == "t" and all(fields) and not _is_code(element):
            look = _look(element, fields)
            yield Stretch(list(looking(look, child.pieces(), style=look)), child, _language(element))
        elif child.name == "t":
            yield Stretch([Fragment(child.text, hidden=True)], child)
        elif child.name in _CHARACTERS:
            yield Stretch([_CHARACTERS[child.name]])
        elif child.get("fldCharType") == "begin":
            fields.append(False)
        elif child.get("fldCharType") == "end":
            del fields[-1:]
        elif child.name == "instrText" and fields:
            fields[-1] |= child.text.lstrip().startswith(("HYPERLINK", "TOC"))
        else:
            yield from _stretches(child, fields, hidden)


def _language(run: Element) -> str | None:
    tags = [mark.get("val") for properties in run.all("rPr") for mark in properties.all("lang")]
    return code_of(tags[0]) if tags and tags[0] else None


def _look(run: Element, fields: list[bool]) -> str:
    """Word also starts a new run where nothing that a reader sees changes."""
    properties = (each for holder in run.all("rPr") for each in holder.walk() if each.name not in _UNSEEN)
    return repr([run.parent and run.parent.start, len(fields), *((each.name, each.attributes) for each in properties)])


def _styles(run: Element) -> Iterator[str]:
    """The ids of its own style and of its paragraph's."""
    holders = [run.first("rPr"), (run.above("p") or run).first("pPr")]
    return (style.get("val") for holder in holders if holder for style in holder.all("rStyle", "pStyle"))


def _is_code(run: Element) -> bool:
    """By the styles that Word and pandoc give to code."""
    return any("Code" in style or style in ("VerbatimChar", "HTMLPreformatted", "MacroText") for style in _styles(run))


def _vanishes(element: Element) -> bool | None:
    """Whether a run or a style hides its text. None if it does not say."""
    marks = (mark for properties in element.all("rPr") for mark in properties.all("vanish"))
    return next((mark.get("val") not in ("0", "false", "off") for mark in marks), None)


def _hidden_styles(package: Package, main: str) -> set[str]:
    """The ids of the styles that hide text, themselves or through the style that they are based on."""
    parts = [part for part in package.related(main, "styles") if "vanish" in package.text(part)]
    styles = {style.get("styleId"): style for part in parts for style in package.elements(part, "style")}
    heirs = defaultdict(list)
    for name, style in styles.items():
        if _vanishes(style) is None and (base := style.first("basedOn")):
            heirs[base.get("val")].append(name)
    hidden = [name for name, style in styles.items() if _vanishes(style)]
    for name in hidden:
        hidden += heirs.pop(name, [])
    return set(hidden)


def _is_hidden(run: Element, styles: set[str]) -> bool:
    """`styles` are those that hide text. A text box is hidden with the run that holds it."""
    own, outer = _vanishes(run), run.above("r")
    is_hidden = not styles.isdisjoint(_styles(run)) if own is None else own
    return is_hidden or bool(outer and _is_hidden(outer, styles))
