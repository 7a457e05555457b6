"""Word documents: the body with its tables and text boxes, headers, footers and notes."""

from collections.abc import Iterator
from functools import partial

from tuzet.documents.document import Document, Request
from tuzet.documents.office import Package, keeping_spaces
from tuzet.documents.passages import BREAK, OBJECT, Passage, Piece, looking
from tuzet.documents.xmltree import Element, elements
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_CHARACTERS = {"br": BREAK, "cr": BREAK, "tab": Piece("\t"), "ptab": Piece("\t"), "noBreakHyphen": Piece("‑")}
_CHARACTERS |= {"softHyphen": Piece("\u00ad")}
_CHARACTERS |= dict.fromkeys(["drawing", "pict", "object", "sym", "oMath", "oMathPara", "AlternateContent"], OBJECT)
_CHARACTERS |= dict.fromkeys(["footnoteReference", "endnoteReference", "ruby", "fldSimple"], OBJECT)
_UNSEEN = ("rPr", "lang", "noProof")
_UNREAD = ("pPr", "rPr", "sdtPr", "del", "moveFrom")


def read(path: StrPath, request: Request) -> Document:
    package = Package(path, "DOCX")
    if not (main := package.parts("wordprocessingml.document.main+xml")):
        raise InputError(f"{path}: not a readable DOCX file (it has no document in it)")
    passages = []
    for part in [*main, *package.parts("header+xml", "footer+xml", "footnotes+xml", "endnotes+xml")]:
        xml, name = package.text(part), "" if part in main else f"{part.rpartition('/')[2].removesuffix('.xml')}, "
        outermost = elements(xml, f"{path}, {part}", ("p",))
        for number, paragraph in enumerate((p for outer in outermost for p in outer.walk() if p.name == "p"), 1):
            texts: list[Element] = []
            pieces = list(_pieces(paragraph, texts, []))
            if any(piece.escape and piece.text.strip() for piece in pieces):
                finish = partial(keeping_spaces, xml, texts)
                passages.append(Passage(f"{name}paragraph {number}", pieces, part=part, finish=finish))
    return Document(passages, package.rewritten, binary=True)


def _pieces(element: Element, texts: list[Element], fields: list[bool]) -> Iterator[Piece]:
    """`texts` collects the `t` elements. `fields` has an item for each open field: whether its result is prose."""
    for child in element.children:
        if not isinstance(child, Element) or child.name in _UNREAD:
            continue
        if child.name == "t":
            texts.append(child)
            prose = all(fields) and not _is_code(element)
            yield from looking(_look(element, fields), child.pieces()) if prose else [Piece(child.text, hidden=True)]
        elif child.name in _CHARACTERS:
            yield _CHARACTERS[child.name]
        elif child.get("fldCharType") == "begin":
            fields.append(False)
        elif child.get("fldCharType") == "end":
            del fields[-1:]
        elif child.name == "instrText" and fields:
            fields[-1] |= child.text.lstrip().startswith(("HYPERLINK", "TOC"))
        else:
            yield from _pieces(child, texts, fields)


def _look(run: Element, fields: list[bool]) -> str:
    """Word also starts a new run where nothing that a reader sees changes."""
    properties = (each for holder in run.all("rPr") for each in holder.walk() if each.name not in _UNSEEN)
    return repr([run.parent and run.parent.start, len(fields), *((each.name, each.attributes) for each in properties)])


def _is_code(run: Element) -> bool:
    """By the styles that Word and pandoc give to code."""
    holders = [run.first("rPr"), (run.above("p") or run).first("pPr")]
    styles = (style.get("val") for holder in holders if holder for style in holder.all("rStyle", "pStyle"))
    return any("Code" in style or style in ("VerbatimChar", "HTMLPreformatted", "MacroText") for style in styles)
