"""Word documents: the body with its tables and text boxes, headers, footers and notes."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from tuzet.documents.bilingual import code_of
from tuzet.documents.document import Document, Request
from tuzet.documents.office import Package, keeping_spaces
from tuzet.documents.passages import BREAK, OBJECT, Passage, Piece, looking
from tuzet.documents.tracking import tracked
from tuzet.documents.xmltree import Element, elements
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_CHARACTERS = {"br": BREAK, "cr": BREAK, "tab": Piece("\t"), "ptab": Piece("\t"), "noBreakHyphen": Piece("‑")}
_CHARACTERS |= {"softHyphen": Piece("\u00ad")}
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

    pieces: list[Piece]
    element: Element | None = None
    lang: str | None = None

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


class Paragraph(NamedTuple):
    """A paragraph that has text, and the XML `part` that holds it."""

    place: str
    part: str
    stretches: list[Stretch]


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    package = Package(path, "DOCX")
    main = _main_part(package)
    others = package.parts("header+xml", "footer+xml", "footnotes+xml", "endnotes+xml")
    xml = {part: package.text(part) for part in [main, *others]}
    paragraphs = [paragraph for part in xml for paragraph in _paragraphs(xml[part], path, part, part == main)]
    foreign = _foreign_marks(paragraphs, request)
    passages = []
    for place, part, stretches in paragraphs:
        finish = partial(keeping_spaces, xml[part], [stretch.element for stretch in stretches if stretch.element])
        passages.append(Passage(place, list(_hiding(foreign, stretches)), part=part, finish=finish))
    return Document(passages, package.rewritten, binary=True, track=partial(tracked, package, xml, paragraphs))


def untranslated(path: StrPath, request: Request) -> Document:
    """All of a source is translated, whichever language it is marked with."""
    return read(path, request._replace(lang=None))


def _main_part(package: Package) -> str:
    """Some programs declare its type by a default for all `.xml` parts, and then only a relationship names it."""
    for part in [*package.parts("wordprocessingml.document.main+xml"), *package.related("", "officeDocument")]:
        if "wordprocessingml" in package.text(part)[:10_000]:
            return part
    raise InputError(f"{package.path}: not a readable DOCX file (it has no document in it)")


def _paragraphs(xml: str, path: StrPath, part: str, is_main: bool) -> Iterator[Paragraph]:
    name = "" if is_main else f"{part.rpartition('/')[2].removesuffix('.xml')}, "
    outermost = elements(xml, f"{path}, {part}", ("p",))
    for number, paragraph in enumerate((p for outer in outermost for p in outer.walk() if p.name == "p"), 1):
        stretches = [stretch for stretch in _stretches(paragraph, []) if stretch.text]
        if any(piece.escape and piece.text.strip() for stretch in stretches for piece in stretch.pieces):
            yield Paragraph(f"{name}paragraph {number}", part, stretches)


def _stretches(element: Element, fields: list[bool]) -> Iterator[Stretch]:
    """`fields` has an item for each open field: whether its result is prose."""
    for child in element.children:
        if not isinstance(child, Element) or child.name in _UNREAD:
            continue
        if child.name == "t" and all(fields) and not _is_code(element):
            yield Stretch(list(looking(_look(element, fields), child.pieces())), child, _language(element))
        elif child.name == "t":
            yield Stretch([Piece(child.text, hidden=True)], child)
        elif child.name in _CHARACTERS:
            yield Stretch([_CHARACTERS[child.name]])
        elif child.get("fldCharType") == "begin":
            fields.append(False)
        elif child.get("fldCharType") == "end":
            del fields[-1:]
        elif child.name == "instrText" and fields:
            fields[-1] |= child.text.lstrip().startswith(("HYPERLINK", "TOC"))
        else:
            yield from _stretches(child, fields)


def _language(run: Element) -> str | None:
    tags = [mark.get("val") for properties in run.all("rPr") for mark in properties.all("lang")]
    return code_of(tags[0]) if tags and tags[0] else None


def _foreign_marks(paragraphs: list[Paragraph], request: Request) -> set[str]:
    """The language marks whose text is left alone.

    A translated document often keeps its source's mark throughout. So a mark is not believed if it covers most of
    the document, and its text is plainly in the language that was asked for.
    """
    if not request.lang:
        return set()
    texts: dict[str | None, list[str]] = defaultdict(list)
    for paragraph in paragraphs:
        for mark, stretches in groupby(paragraph.stretches, lambda stretch: stretch.lang):
            texts[mark].append("".join(stretch.text for stretch in stretches))
    joined = {mark: " ".join(parts) for mark, parts in texts.items()}
    total = sum(map(len, joined.values()))
    foreign = set()
    for mark, text in joined.items():
        if mark and mark != request.lang:
            is_stale = len(text) > total / 2 and request.identify and request.identify(text) == request.lang
            if not is_stale:
                foreign.add(mark)
    return foreign


def _hiding(foreign: set[str], stretches: list[Stretch]) -> Iterator[Piece]:
    """The pieces of a paragraph, with its words in a `foreign` language hidden from the chain."""
    previous = " "
    for is_foreign, grouped in groupby(stretches, lambda stretch: stretch.lang in foreign):
        group = list(grouped)
        text = "".join(stretch.text for stretch in group)
        # Word marks whatever was typed on another keyboard, be it a comma or the end of a word.
        if is_foreign and any(map(str.isalpha, text)) and not (previous + text[0]).isalpha():
            yield Piece(text, hidden=True)
        else:
            yield from (piece for stretch in group for piece in stretch.pieces)
        previous = text[-1]


def _look(run: Element, fields: list[bool]) -> str:
    """Word also starts a new run where nothing that a reader sees changes."""
    properties = (each for holder in run.all("rPr") for each in holder.walk() if each.name not in _UNSEEN)
    return repr([run.parent and run.parent.start, len(fields), *((each.name, each.attributes) for each in properties)])


def _is_code(run: Element) -> bool:
    """By the styles that Word and pandoc give to code."""
    holders = [run.first("rPr"), (run.above("p") or run).first("pPr")]
    styles = (style.get("val") for holder in holders if holder for style in holder.all("rStyle", "pStyle"))
    return any("Code" in style or style in ("VerbatimChar", "HTMLPreformatted", "MacroText") for style in styles)
