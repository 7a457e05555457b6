"""HTML: the text of each block, and the attributes that a reader sees."""

import html
import logging
from collections.abc import Iterator, Mapping
from html.parser import HTMLParser
from itertools import accumulate, pairwise
from typing import NamedTuple

import regex

from tuzet.documents.bilingual import code_of
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.limits import MAX_DEPTH
from tuzet.documents.passages import (
    BREAK,
    HIDDEN,
    OBJECT,
    PARTLY_HIDDEN,
    WRAP,
    Escape,
    Fragment,
    Passage,
    Phrase,
    Splice,
    flowed,
    looking,
    unescaped,
)
from tuzet.documents.xmltree import escaper
from tuzet.errors import InputError, first_line
from tuzet.io.files import StrPath

log = logging.getLogger(__name__)

Attributes = Mapping[str, str | None]

VOID = frozenset(
    {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "param", "source", "track", "wbr"}
)
_CODE = frozenset({"code", "kbd", "samp", "var", "tt"})
_OBJECTS = frozenset({"img", "input", "svg", "math", "sup", "sub", "rt", "rp"})
_FORMATTING = frozenset(
    {"a", "abbr", "acronym", "b", "bdi", "bdo", "big", "cite", "data", "del", "dfn", "em", "font", "i", "ins", "mark"}
    | {"nobr", "q", "ruby", "s", "small", "span", "strike", "strong", "time", "u", "wbr"}
)
_INLINE = _FORMATTING | _CODE | _OBJECTS
_UNTRANSLATED = _CODE | _OBJECTS | {"script", "style", "pre", "textarea", "xmp", "del"}
_SELF_ENDING = frozenset({"p", "li", "dt", "dd", "tr", "td", "th", "option", "rt", "rp"})
_TRANSLATED = frozenset({"alt", "title", "placeholder", "aria-label"})
_HIDING_CLASSES = frozenset({"hidden", "d-none", "is-hidden", "invisible"})

_HIDING_STYLE = regex.compile(r"(?i)(?<![\w-])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse))")
_DECLARATION = regex.compile(r"""(?i)(?:\A<\?xml\s[^>]*?encoding|<meta\s[^>]*?charset)\s*=\s*["']?(?P<name>[\w.:-]+)""")
_LANGUAGE = regex.compile(r"""(?i)(?<=<\w[^<>]{0,400}\s)(?:xml:)?lang\s*=\s*["']?\K[\w-]+""")
_PAGE_LANGUAGE = regex.compile(r"""(?i)<(?:html|body)\b[^<>]*?\slang\s*=\s*["']?\K[\w-]+""")
_SPECIAL = regex.compile(r"&#?\w{1,32}+;?|(?<![ \t])[ \t]*+[\r\n][ \t\r\n]*+")
_ATTRIBUTE = regex.compile(
    r"""(?<=[\s"'])(?P<name>[^\s="']++)\s*+=\s*+(?P<quote>["'])(?P<value>.*?)\g<quote>""", regex.S
)


class _Event(NamedTuple):
    start: int
    line: int
    kind: str
    tag: str
    attributes: Attributes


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


class Reading(NamedTuple):
    """How a page is read.

    Attributes:
        codec: The encoding of its file.
        lang: Text that is marked as another language is left alone. With None, no text is.
        translating: The text is to be translated, not edited.
    """

    codec: str
    lang: str | None = None
    translating: bool = False


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    file = StoredText(path, request.encoding, _DECLARATION)
    text = file.whole()
    found = list(passages(text, path, Reading(file.encoding.codec, request.lang)))
    if found and all(passage.foreign for passage in found):
        log.warning("%s: its `lang` attributes say that none of it is in %s, so it is left alone", path, request.lang)
    return Document(found, file.renderer(text))


def untranslated(path: StrPath, request: Request) -> Document:
    """The text in the page's own language, which is the `lang` of its `html` or `body`."""
    file = StoredText(path, request.encoding, _DECLARATION)
    text = file.whole()
    named = _PAGE_LANGUAGE.search(text)
    own = code_of(named[0]) if named else None
    found = passages(text, path, Reading(file.encoding.codec, own, translating=True))
    labels = [label for label in _LANGUAGE.finditer(text) if own and code_of(label[0]) == own]
    relabel = [Splice(*label.span(), request.tag) for label in labels if request.lang]
    return Document([passage for passage in found if not passage.foreign], file.renderer(text), relabel=relabel)


def is_translated(tag: str, attributes: Attributes, inherited: bool = True) -> bool:
    """Whether an element holds text for a reader. `inherited` is the answer for its parent."""
    choice = (attributes.get("translate") or "").lower()
    if choice == "no" or "notranslate" in (attributes.get("class") or "").split():
        return False
    return (choice == "yes" or inherited) and (tag in VOID or tag not in _UNTRANSLATED)


def language_of(attributes: Attributes) -> str | None:
    """The language that an element is marked with."""
    tag = attributes.get("lang") or attributes.get("xml:lang")
    return code_of(tag) if tag else None


def passages(text: str, path: StrPath, reading: Reading, offset: int = 0, lines_before: int = 0) -> Iterator[Passage]:
    """The passages of `text`, which may be a block that stands at `offset`, after `lines_before`, in another file."""
    try:
        events = _Events(text).events
    except AssertionError as error:
        raise InputError(f"{path}: not readable HTML ({first_line(error)})") from error
    # Templates and MT leave lang="en" on a whole page, so it is believed only if some part is marked otherwise.
    is_marked = any(language_of(event.attributes) == reading.lang for event in events)
    opened: list[_Open] = []
    block = _Block()
    for (start, line, kind, tag, attributes), following in pairwise(events):
        raw, here = text[start : following.start], f"line {line + lines_before}"
        if kind == "end" or (kind == "start" and tag in _SELF_ENDING):
            _close(opened, tag, implied=kind == "start")
        parent = opened[-1] if opened else _Open("")
        element = _opening(tag, attributes, parent, reading, is_marked) if kind in ("start", "empty") else parent
        if kind == "text" and parent.tag not in ("script", "style", "del"):
            pieces = _pieces(raw, offset + start, escaper(reading.codec))
            block.add_text(list(looking(start, pieces, parent.style)), parent, here)
        elif tag == "br":
            block.pieces.append(BREAK)
        elif tag in _OBJECTS and kind == "empty":
            block.pieces.append(OBJECT)
        elif tag and tag not in _INLINE:
            yield from block.passages()
            block = _Block()
        elif tag in _FORMATTING:
            block.add_tag(kind, tag, offset + start, offset + following.start)
        if attributes and element.translated and not element.foreign:
            for passage in _attributes(
                raw, offset + start, here, reading.codec, attributes.get("name") == "description"
            ):
                passage.place += HIDDEN * element.unseen
                yield passage
        if kind == "start":
            opened.append(element)
            if len(opened) > MAX_DEPTH:
                raise InputError(f"{path}, {here}: elements are nested more than {MAX_DEPTH} deep")
    yield from block.passages()


class _Open(NamedTuple):
    """An element that is not closed yet, with what holds for the text in it."""

    tag: str
    translated: bool = True
    foreign: bool = False
    linked: bool = False
    style: frozenset[str] = frozenset()
    unseen: bool = False


def _opening(tag: str, attributes: Attributes, parent: _Open, reading: Reading, is_marked: bool) -> _Open:
    lang = language_of(attributes)
    if lang == "en" and tag in ("html", "body") and not is_marked:
        lang = None
    foreign = lang != reading.lang if lang and reading.lang else parent.foreign
    # A form sends the text of an option that has no value.
    is_value = tag == "option" and "value" not in attributes and not reading.translating
    translated = is_translated(tag, attributes, parent.translated) and not is_value
    style = parent.style | {repr((tag, attributes))} if tag in _INLINE else frozenset()
    return _Open(tag, translated, foreign, parent.linked or tag == "a", style, parent.unseen or _hides(tag, attributes))


def _hides(tag: str, attributes: Attributes) -> bool:
    """A script may show such an element later, so its text is edited all the same."""
    classes = (attributes.get("class") or "").split()
    is_unshown = tag == "template" or "hidden" in attributes or not _HIDING_CLASSES.isdisjoint(classes)
    return is_unshown or bool(_HIDING_STYLE.search(attributes.get("style") or ""))


class _Block:
    """The text between two block-level tags."""

    def __init__(self) -> None:
        self.pieces: list[Fragment] = []
        self._place = ""
        self._foreign = self._only_links = True
        self._gaps: list[range] = []
        self._unseen: set[bool] = set()
        self._tags: list[tuple[str, int]] = []
        self._phrases: list[Phrase] = []

    def add_tag(self, kind: str, tag: str, start: int, end: int) -> None:
        if kind == "start":
            self._tags.append((tag, start))
        elif kind == "end" and self._tags and self._tags[-1][0] == tag:
            self._phrases.append(Phrase(self._tags.pop()[1], end))

    def add_text(self, pieces: list[Fragment], parent: _Open, place: str) -> None:
        if any(piece.text.strip() for piece in pieces):
            self._only_links = self._only_links and parent.linked
            self._unseen.add(parent.unseen)
            if parent.translated:
                self._place = self._place or place
                self._foreign = self._foreign and parent.foreign
        elif not parent.linked:
            self._gaps.append(range(len(self.pieces), len(self.pieces) + len(pieces)))
        is_shown = parent.translated and not parent.foreign
        self.pieces += pieces if is_shown else [Fragment(piece.text, hidden=True) for piece in pieces]

    def passages(self) -> Iterator[Passage]:
        if not self._place:
            return
        if self._only_links:
            # The links of a menu make no sentence, so they are set apart as columns are.
            for gap in reversed(self._gaps):
                is_inside = gap.start > 0 and gap.stop < len(self.pieces)
                self.pieces[gap.start : gap.stop] = [Fragment("\t")] if is_inside else []
        mark = PARTLY_HIDDEN if len(self._unseen) > 1 else HIDDEN * (True in self._unseen)
        yield Passage(self._place + mark, flowed(self.pieces), foreign=self._foreign, phrases=self._phrases)


def _close(opened: list[_Open], tag: str, implied: bool) -> None:
    """An end tag closes all inside its element. A new `li` or `td` closes the last, but not across a list or table."""
    for depth in reversed(range(len(opened))):
        name = opened[depth].tag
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


def _pieces(raw: str, start: int, escape: Escape) -> Iterator[Fragment]:
    return unescaped(
        raw, start, _SPECIAL, lambda special: html.unescape(special) if special[0] == "&" else WRAP, escape
    )
