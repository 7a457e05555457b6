"""The one XML parser. It expands and fetches no entity, and knows where each piece of text stands."""

import html
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, NoReturn
from xml.parsers import expat

import regex

from tuzet.documents.limits import MAX_DEPTH
from tuzet.documents.passages import BREAK, WRAP, Escape, Fragment, Splice, unescaped
from tuzet.errors import InputError
from tuzet.io.files import StrPath

DECLARATION = regex.compile(r"""\A<\?xml\s[^>]*?encoding\s*=\s*["'](?P<name>[\w.:-]+)""")

_LINE_END = r"\r\n?|\n"
_INDENTED = r"(?<![ \t\r\n])[ \t]*+[\r\n]++[ \t][ \t\r\n]*+"
# Most texts have nothing special, which this finds out faster.
_SIGN = regex.compile(r"[\r\n&\ufdd0-\ufdef]")
_FORBIDDEN = regex.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_TAG = regex.compile(r"""<(?:"[^"]*+"|'[^']*+'|[^>"'])*+>""")
_ATTRIBUTE = regex.compile(
    r"""\s++(?:[\w.-]++:)?(?P<name>[^\s=]++)\s*+=\s*+(?:"(?P<value>[^"]*+)"|'(?P<value>[^']*+)')"""
)
_INDENT = regex.compile(r"(?r)\r?\n[ \t]*")
_CHUNK = 1 << 20

# Translation tools export Word's control characters, which XML forbids. The parser is given one of Unicode's 32
# noncharacters in the place of each, repeated to the same length.
_CONTROL = regex.compile(
    r"[\x01-\x08\x0b\x0c\x0e-\x1f]|&#(?:x0{0,4}(?i:[0-8bcef]|1[\da-f])|0{0,4}(?:[0-8]|1[124-9]|2\d|3[01]));"
)
_LONGEST_CONTROL = len("&#x00001E;")
_FIRST_NONCHARACTER = 0xFDD0
_REPLACED_CONTROL = r"(?P<control>[\ufdd0-\ufdef])(?P=control)*+"
# Word's line break, page break and non-breaking hyphen. The others do not show.
_CONTROLS_SHOWN = {0x0B: "\n", 0x0C: "\n", 0x1E: "-"}


class TextNode(NamedTuple):
    """Character data as it is written, where it starts, and whether it is a CDATA section."""

    raw: str
    start: int
    cdata: bool

    def pieces(self, codec: str = "utf-8", *, wrapped: bool = False) -> Iterator[Fragment]:
        """With `wrapped`, a line end before an indent is a pretty-printer's and reads as a space."""
        pattern = _special(self.cdata, wrapped) if _SIGN.search(self.raw) else _SIGN
        return unescaped(self.raw, self.start, pattern, _unescape, escaper(codec, cdata=self.cdata))


@cache
def _special(cdata: bool, wrapped: bool) -> regex.Pattern[str]:
    line_ends = f"{_INDENTED}|{_LINE_END}" if wrapped else _LINE_END
    return regex.compile(f"{line_ends}|{_REPLACED_CONTROL}" + ("" if cdata else "|&[^;]++;"))


def _unescape(raw: str) -> str | Fragment:
    if raw[0] == "&":
        return reference(raw)
    if not raw.isspace():
        return Fragment(_CONTROLS_SHOWN.get(ord(raw[0]) - _FIRST_NONCHARACTER, ""))
    return WRAP if raw.strip("\r\n") else BREAK


def reference(raw: str) -> str:
    """The character that `&amp;` or `&#39;` stands for."""
    if raw.startswith("&#"):
        return chr(int(raw[3:-1], 16) if raw[2] == "x" else int(raw[2:-1]))
    return html.unescape(raw)


@cache
def escaper(codec: str, *, cdata: bool = False, quote: str = "") -> Escape:
    """Writes a character as XML or HTML, by its number if `codec` lacks it.

    Args:
        codec: The file's encoding.
        cdata: The character stands in a CDATA section.
        quote: The character stands in an attribute between these quotes.
    """

    def escape(character: str) -> str:
        written = html.escape(_FORBIDDEN.sub("", character), quote=character == quote)
        written = written.encode(codec, "xmlcharrefreplace").decode(codec)
        return f"]]>{written}<![CDATA[" if cdata and written != character else written

    return escape


@dataclass(eq=False, slots=True)
class Element:
    """An element with its place in the file.

    Attributes:
        name: Without its prefix.
        tag: As it is written.
        attributes: By their names, both with and without a prefix.
        parent: None for the root.
        line, start: Where its start tag starts.
        close: Where its end tag starts.
        children: Its elements and texts, in order.
    """

    name: str
    tag: str
    attributes: dict[str, str]
    parent: "Element | None"
    line: int
    start: int
    close: int = 0
    children: "list[Element | TextNode]" = field(default_factory=list)

    def get(self, attribute: str) -> str:
        return self.attributes.get(attribute, "")

    def inherited(self, attribute: str) -> str:
        """The value here, or on the nearest element above that has one."""
        element: Element | None = self
        while element and attribute not in element.attributes:
            element = element.parent
        return element.attributes[attribute] if element else ""

    def above(self, name: str) -> "Element | None":
        element = self.parent
        while element and element.name != name:
            element = element.parent
        return element

    def all(self, *names: str) -> "list[Element]":
        """The children with one of these names."""
        return [child for child in self.children if isinstance(child, Element) and child.name in names]

    def first(self, name: str) -> "Element | None":
        return next(iter(self.all(name)), None)

    def walk(self) -> "Iterator[Element]":
        """This element and all inside it."""
        yield self
        for child in self.children:
            if isinstance(child, Element):
                yield from child.walk()

    def pieces(self) -> Iterator[Fragment]:
        for child in self.children:
            yield from child.pieces()

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces())


def inside(xml: str, element: Element) -> tuple[int, int]:
    """The span between its tags."""
    start = next(_TAG.finditer(xml, element.start)).end()
    return start, start if xml[start - 2] == "/" else element.close


def end_of(xml: str, element: Element) -> int:
    """Where its end tag ends."""
    start, end = inside(xml, element)
    return end if xml[start - 2] == "/" else xml.index(">", end) + 1


def filled(xml: str, element: Element, content: str) -> Splice:
    """What gives the element this content, even if it was written `<so/>`."""
    start, end = inside(xml, element)
    return (
        Splice(start - 2, end, f">{content}</{element.tag}>") if xml[start - 2] == "/" else Splice(start, end, content)
    )


def indent_of(xml: str, element: Element) -> str:
    """The line end and the indent before an element that starts a line; otherwise nothing."""
    match = _INDENT.match(xml, 0, element.start)
    return match[0] if match else ""


def with_attribute(xml: str, element: Element, name: str, value: str | None) -> list[Splice]:
    """What gives the element's attribute `name` a `value` that needs no escaping, or removes it for None."""
    position = element.start + len(element.tag) + 1
    while match := _ATTRIBUTE.match(xml, position):
        if match["name"] == name:
            return [Splice(*match.span(), "") if value is None else Splice(*match.span("value"), value)]
        position = match.end()
    return [] if value is None else [Splice(position, position, f' {name}="{value}"')]


def elements(
    xml: str | Iterable[str],
    name: StrPath,
    wanted: Collection[str] | None,
    roots: Collection[str] = (),
    *,
    lenient: bool = False,
) -> Iterator[Element]:
    """Each outermost element of a `wanted` name, whole. Those above it are kept without their children.

    Args:
        xml: A whole text, or the chunks of one that is streamed, whose offsets then mean nothing.
        name: The file's name, for messages.
        wanted: The names of the elements; None gives the root.
        roots: The names that the root may have, if not any.
        lenient: Accept control characters, which XML forbids.
    """
    if lenient:
        xml = "".join(_without_controls([xml])) if isinstance(xml, str) else _without_controls(xml)
    if isinstance(xml, str):
        data = xml.encode()
        builder = _Builder(name, wanted, roots, _character_offsets(data))
        chunks = (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
    else:
        builder, chunks = _Builder(name, wanted, roots, int), (chunk.encode() for chunk in xml)
    try:
        for chunk in chunks:
            builder.parser.Parse(chunk, False)
            yield from builder.done
            builder.done.clear()
        builder.parser.Parse(b"", True)
    except expat.ExpatError as error:
        raise InputError(f"{name}, line {error.lineno}: not valid XML ({expat.ErrorString(error.code)})") from error
    yield from builder.done


def _without_controls(chunks: Iterable[str]) -> Iterator[str]:
    def replaced(match: regex.Match[str]) -> str:
        control = reference(match[0]) if match[0][0] == "&" else match[0]
        return chr(_FIRST_NONCHARACTER + ord(control)) * len(match[0])

    rest = ""
    for chunk in chunks:
        text = _CONTROL.sub(replaced, rest + chunk)
        # A reference may run over the end of a chunk.
        text, rest = text[:-_LONGEST_CONTROL], text[-_LONGEST_CONTROL:]
        yield text
    yield rest


def _character_offsets(data: bytes) -> Callable[[int], int]:
    """Expat counts bytes, and only forwards."""
    read = characters = 0

    def offset(index: int) -> int:
        nonlocal read, characters
        characters, read = characters + len(data[read:index].decode()), index
        return characters

    return offset


class _Builder:
    def __init__(
        self, name: StrPath, wanted: Collection[str] | None, roots: Collection[str], offset: Callable[[int], int]
    ) -> None:
        self.name, self.wanted, self.roots, self.offset = name, wanted, roots, offset
        self.done: list[Element] = []
        self.open: list[Element] = []
        self.kept: Element | None = None
        self.raw: list[str] = []
        self.raw_start, self.cdata = 0, False
        parser = self.parser = expat.ParserCreate("utf-8")
        parser.StartElementHandler, parser.EndElementHandler = self.start, self.end
        # Text that no other handler takes arrives here as it is written, references included.
        parser.DefaultHandler = self.text
        parser.CommentHandler = lambda _: self.flush()
        parser.ProcessingInstructionHandler = lambda *_: self.flush()
        parser.StartCdataSectionHandler, parser.EndCdataSectionHandler = lambda: self.flush(True), self.flush
        parser.EntityDeclHandler = parser.SkippedEntityHandler = self.entity

    def refuse(self, problem: str) -> NoReturn:
        raise InputError(f"{self.name}, line {self.parser.CurrentLineNumber}: {problem}")

    def entity(self, name: str, *_: object) -> None:
        self.refuse(f"the entity {name!r} is not expanded; write it out")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.flush()
        name, parent = tag.rpartition(":")[2], self.open[-1] if self.open else None
        if not parent and self.roots and name not in self.roots:
            kind = next(iter(self.roots)).upper()
            self.refuse(f"not {'an' if kind[0] == 'X' else 'a'} {kind} file (its root is <{name}>)")
        if len(self.open) == MAX_DEPTH:
            self.refuse(f"elements are nested more than {MAX_DEPTH} deep")
        attributes = {key.rpartition(":")[2]: value for key, value in attributes.items()} | attributes
        start = self.offset(self.parser.CurrentByteIndex)
        element = Element(name, tag, attributes, parent, self.parser.CurrentLineNumber, start)
        if self.kept and parent:
            parent.children.append(element)
        elif self.wanted is None or name in self.wanted:
            self.kept = element
        self.open.append(element)

    def end(self, tag: str) -> None:
        self.flush()
        element = self.open.pop()
        element.close = self.offset(self.parser.CurrentByteIndex)
        if element is self.kept:
            self.done.append(element)
            self.kept = None

    def text(self, raw: str) -> None:
        if self.kept:
            if not self.raw:
                self.raw_start = self.offset(self.parser.CurrentByteIndex)
            self.raw.append(raw)

    def flush(self, cdata: bool = False) -> None:
        if self.raw:
            self.open[-1].children.append(TextNode("".join(self.raw), self.raw_start, self.cdata))
            self.raw.clear()
        self.cdata = cdata
