"""HTML: the text of each block, and the attributes that a reader sees."""

import html
from collections.abc import Iterator
from html.parser import HTMLParser
from itertools import accumulate, pairwise
from typing import NamedTuple

import regex

from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.limits import MAX_DEPTH
from tuzet.documents.passages import BREAK, OBJECT, WRAP, Escape, Passage, Piece, Splice, flowed, looking, unescaped
from tuzet.documents.xmltree import escaper
from tuzet.errors import InputError, first_line
from tuzet.io.files import StrPath

VOID = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr"}
)
_CODE = frozenset({"code", "kbd", "samp", "var", "tt"})
_OBJECTS = frozenset({"img", "input", "svg", "math", "sup", "sub", "rt", "rp"})
_FORMATTING = frozenset(
    {"a", "abbr", "acronym", "b", "bdi", "bdo", "big", "cite", "data", "del", "dfn", "em", "font", "i", "ins", "mark"}
    | {"nobr", "q", "ruby", "s", "small", "span", "strike", "strong", "time", "u", "wbr"}
)
_UNTRANSLATED = _CODE | _OBJECTS | {"script", "style", "pre", "textarea", "xmp", "del"}
_SELF_ENDING = frozenset({"p", "li", "dt", "dd", "tr", "td", "th", "option", "rt", "rp"})
_TRANSLATED = frozenset({"alt", "title", "placeholder", "aria-label"})

_DECLARATION = regex.compile(r"""(?i)(?:\A<\?xml\s[^>]*?encoding|<meta\s[^>]*?charset)\s*=\s*["']?(?P<name>[\w.:-]+)""")
_LANGUAGE = regex.compile(r"""(?i)<html\b[^<>]*?\slang\s*=\s*["']?\K[\w-]+""")
_SPECIAL = regex.compile(r"&#?\w{1,32}+;?|(?<![ \t])[ \t]*+[\r\n][ \t\r\n]*+")
_ATTRIBUTE = regex.compile(
    r"""(?<=[\s"'])(?P<name>[^\s="']++)\s*+=\s*+(?P<quote>["'])(?P<value>.*?)\g<quote>""", regex.S
)


class _Event(NamedTuple):
    start: int
    line: int
    kind: str
    tag: str
    attributes: dict[str, str | None]


class _Events(HTMLParser):
    """Each event lasts until the next one starts."""

    def __init__(self, text: str) -> None:
        super().__init__()
        self._starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self.events: list[_Event] = []
        self.feed(text)
        # What the parser holds back is plain text or a tag that never ends, which it would rescan at every `<`.
        self._add("other" if self.rawdata.startswith("<") else "text")
        self.events.append(_Event(len(text), 0, "other", "", {}))

    def _add(self, kind: str, tag: str = "", attrs: list[tuple[str, str | None]] | None = None) -> None:
        line, column = self.getpos()
        self.events.append(_Event(self._starts[line - 1] + column, line, kind, tag, dict(attrs or ())))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add("empty" if tag in VOID else "start", tag, attrs)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add("empty", tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        self._add("end", tag)

    def handle_data(self, data: str) -> None:
        self._add("text")

    def handle_comment(self, data: str) -> None:
        self._add("other")

    def handle_decl(self, decl: str) -> None:
        self._add("other")

    handle_pi = unknown_decl = handle_comment


def read(path: StrPath, request: Request) -> Document:
    file = StoredText(path, request.encoding, _DECLARATION)
    text = file.whole()
    named = _LANGUAGE.search(text)
    relabel = [Splice(*named.span(), request.lang)] if named and request.lang else []
    return Document(list(passages(text, path, file.encoding.codec)), file.renderer(text), relabel=relabel)


def is_translated(tag: str, attributes: dict[str, str | None], inherited: bool = True) -> bool:
    choice = (attributes.get("translate") or "").lower()
    if choice == "no" or "notranslate" in (attributes.get("class") or "").split():
        return False
    return (choice == "yes" or inherited) and (tag in VOID or tag not in _UNTRANSLATED)


def passages(text: str, path: StrPath, codec: str, offset: int = 0, lines_before: int = 0) -> Iterator[Passage]:
    """The passages of `text`, which may be a block inside another file."""
    try:
        events = _Events(text).events
    except AssertionError as error:
        raise InputError(f"{path}: not readable HTML ({first_line(error)})") from error
    opened: list[tuple[str, bool]] = []
    pieces: list[Piece] = []
    place = ""
    for (start, line, kind, tag, attributes), following in pairwise(events):
        raw, here = text[start : following.start], f"line {line + lines_before}"
        if kind == "end" or (kind == "start" and tag in _SELF_ENDING):
            _close(opened, tag, implied=kind == "start")
        translated = is_translated(tag, attributes, not opened or opened[-1][1])
        if kind == "text" and not (opened and opened[-1][0] in ("script", "style", "del")):
            found = list(looking(start, _pieces(raw, offset + start, escaper(codec))))
            pieces += found if translated else [Piece(piece.text, hidden=True) for piece in found]
            place = place or (here if translated and raw.strip() else "")
        elif tag == "br":
            pieces.append(BREAK)
        elif tag in _OBJECTS:
            pieces += [OBJECT] * (kind == "empty")
        elif tag and tag not in _FORMATTING and tag not in _CODE:
            yield from [Passage(place, flowed(pieces))] if place else []
            pieces, place = [], ""
        if attributes and translated:
            yield from _attributes(raw, offset + start, here, codec, attributes.get("name") == "description")
        if kind == "start":
            opened.append((tag, translated))
            if len(opened) > MAX_DEPTH:
                raise InputError(f"{path}, {here}: elements are nested more than {MAX_DEPTH} deep")
    yield from [Passage(place, flowed(pieces))] if place else []


def _close(opened: list[tuple[str, bool]], tag: str, implied: bool) -> None:
    """An end tag closes all inside its element. A new `li` or `td` closes the last, but not across a list or table."""
    for depth in reversed(range(len(opened))):
        name = opened[depth][0]
        if name == tag or (implied and {name, tag} in ({"dt", "dd"}, {"td", "th"})):
            del opened[depth:]
            return
        if implied and name not in _FORMATTING and name not in _SELF_ENDING:
            return


def _attributes(tag: str, start: int, place: str, codec: str, description: bool) -> Iterator[Passage]:
    for match in _ATTRIBUTE.finditer(tag):
        name = match["name"].lower()
        if match["value"].strip() and (name in _TRANSLATED or (description and name == "content")):
            pieces = _pieces(match["value"], start + match.start("value"), escaper(codec, quote=match["quote"]))
            yield Passage(f"{place}, {name}", flowed(pieces))


def _pieces(raw: str, start: int, escape: Escape) -> Iterator[Piece]:
    return unescaped(
        raw, start, _SPECIAL, lambda special: html.unescape(special) if special[0] == "&" else WRAP, escape
    )
