"""Android's `strings.xml`: strings, plurals and string arrays."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

import regex

from tuzet.documents.columns import Row, Schema
from tuzet.documents.contexts import make_context
from tuzet.documents.document import Document, KeyMark, Request, StoredText
from tuzet.documents.keyed import keyed_place, keyed_rows, path_language, source_language
from tuzet.documents.passages import BREAK, WRAP, Escape, Fragment, Passage, Splice, flowed, to_fill, unescaped
from tuzet.documents.stored_values import is_list_of_values, is_stored, say_left
from tuzet.documents.xmltree import DECLARATION, Element, TextNode, elements, end_of, escaper, inside, reference
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.text.placeholders import find_variables
from tuzet.text.segment import Context

_ESCAPES = r'\\u(?i:d[89ab][\da-f]{2}(?-i:\\u)(?=d[c-f]))?[\da-fA-F]{4}|\\[^\r\n]|"|(?<![ \t])[ \t]*+[\r\n][ \t\r\n]*+'
_SPECIAL = {True: regex.compile(_ESCAPES), False: regex.compile(rf"\\?&[^;]++;|{_ESCAPES}")}
"""By whether the text is in a CDATA section."""
_WRITTEN = {"'": "\\'", '"': '\\"', "\\": "\\\\", "\n": "\\n", "\t": "\\t"}
_REFERENCE = regex.compile(r"\s*[@?][\w*+.:/]+\s*")
_COMMENT = regex.compile(r"(?s)<!--.*?-->")
# Matched backwards from a string. A comment that ends the line before, or has a blank line below, is about another.
_COMMENT_ABOVE = regex.compile(r"(?rs)\n[ \t]*+<!--(?P<text>(?:(?!<!--).)*)-->[ \t]*+(?:\r?\n)?[ \t]*+")
# What stands around the text of a whole string, and stays around its translation.
_WRAPPED = regex.compile(
    r'(?s)\s*+(?:<!\[CDATA\[\s*+(?P<quote>"?)(?P<text>(?:(?!\]\]>).)*?)(?<!\\)(?P=quote)\s*+(?P<cdata>\]\]>)'
    r'|(?P<quote>"?)(?P<text>.*?)(?<!\\)(?P=quote))\s*+'
)


class _Resource(NamedTuple):
    """One text. Its `key` is `name`, `name[one]` in a plural, or `name[0]` in an array."""

    key: str
    element: Element
    context: Context
    mark: KeyMark | None = None

    @property
    def place(self) -> str:
        return keyed_place(self.element.line, self.key)

    @property
    def is_text(self) -> bool:
        return self.mark in (None, "optional")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    return keyed_rows(read, path, schema, encoding)


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    file = StoredText(path, request.encoding, DECLARATION)
    xml = file.whole()
    resources = list(_resources(xml, path))
    passages = [
        Passage(
            each.place,
            flowed(_Reader(xml, file.encoding.codec).pieces(each.element)),
            key=each.key,
            context=each.context,
        )
        for each in resources
        if each.is_text
    ]
    marks = {each.key: each.mark for each in resources if each.mark}
    return Document(passages, file.renderer(xml), request.lang or path_language(path), key_marks=marks)


def untranslated(path: StrPath, request: Request) -> Document:
    """Each string is written anew, since its placeholders may change places together with their `xliff:g` tags."""
    file = StoredText(path, request.encoding, DECLARATION)
    xml, passages = file.whole(), []
    for resource in (each for each in _resources(xml, path) if each.is_text):
        reader = _Reader(xml, file.encoding.codec, translating=True)
        source = "".join(piece.text for piece in flowed(reader.pieces(resource.element)))
        write = partial(_rewritten, reader, resource.element, source)
        passages.append(to_fill(resource.place, source, write, resource.context))
    return Document(passages, file.renderer(xml), source_lang=source_language(path, request))


def _resources(xml: str, path: StrPath) -> Iterator[_Resource]:
    stored = []
    for root in elements(xml, path, None):
        if root.name != "resources":
            raise InputError(
                f"{path}: XML files other than Android's strings are not supported (its root is <{root.tag}>); "
                "if it is plain text, give --format text"
            )
        end = root.start
        for element in (child for child in root.children if isinstance(child, Element)):
            comment, end = _COMMENT_ABOVE.match(xml, end, element.start), end_of(xml, element)
            if element.name not in ("string", "plurals", "string-array"):
                continue
            context = make_context(notes=[comment["text"]] if comment else [])
            name = ":".join(filter(None, [element.get("name"), element.get("product")]))
            items = [
                _Resource(f"{name}[{item.get('quantity') or index}]", item, context)
                for index, item in enumerate(element.all("item"))
            ]
            for resource in [_Resource(name, element, context)] if element.name == "string" else items:
                text = resource.element.text
                if resource.element.inherited("translatable") == "false":
                    yield resource._replace(mark="untranslatable")
                elif _REFERENCE.fullmatch(text):
                    yield resource._replace(mark="code")
                elif _is_value(element, text):
                    stored.append(resource.place)
                    yield resource._replace(mark="code")
                elif "MissingTranslation" in resource.element.inherited("ignore"):
                    yield resource._replace(mark="optional")
                else:
                    yield resource
    say_left(stored, path)


def _is_value(element: Element, text: str) -> bool:
    """Whether the `text` of a string or an item is one that the app stores."""
    name = element.get("name")
    if element.name == "string-array" and is_list_of_values(name):
        return True
    return element.name != "plurals" and is_stored([name], text.strip().replace("\\'", "'"))


class _Reader:
    """Reads one string as Android does: escapes are resolved, and bare quotes only enclose. Tags are part of the text.

    Attributes:
        markup: How the file writes each tag and each `xliff:g` element that was read, by its form in the text.
    """

    def __init__(self, xml: str, codec: str, translating: bool = False) -> None:
        self.xml, self.codec, self._translating = xml, codec, translating
        self.markup: dict[str, list[str]] = defaultdict(list)
        self._quoted = False

    def pieces(self, element: Element) -> Iterator[Fragment]:
        for child in element.children:
            if isinstance(child, TextNode):
                escape = _escaper(self.codec, child.cdata)
                yield from unescaped(child.raw, child.start, _SPECIAL[child.cdata], self._unescape, escape)
            elif child.name == "g":
                yield from self._untranslatable(child)
            else:
                start, end = inside(self.xml, child)
                yield self._fixed(self.xml[child.start : start])
                yield from self.pieces(child)
                yield self._fixed(self.xml[end : end_of(self.xml, child)])

    def _untranslatable(self, element: Element) -> list[Fragment]:
        """An `xliff:g` holds a placeholder, or a name that is not translated."""
        pieces = list(self.pieces(element))
        text = "".join(piece.text for piece in pieces)
        if self._translating:
            is_placeholder = [each.text for each in find_variables(text)] == [text]
            shown = text if is_placeholder else f"{{g{len(self.markup)}}}"
            return [self._fixed(self.xml[element.start : end_of(self.xml, element)], shown)]
        # A placeholder stays visible, so that it is checked, and repaired if it is spaced out.
        return pieces if regex.search("[%{^$]", text) else [Fragment(text, hidden=True)]

    def _fixed(self, raw: str, shown: str | None = None) -> Fragment:
        if raw:
            self.markup[shown or raw].append(raw)
        return Fragment(shown or raw)

    def _unescape(self, raw: str) -> str | Fragment:
        if raw.isspace():
            return BREAK if self._quoted else WRAP
        if raw.startswith("\\u") and len(raw) > 2:
            return bytes.fromhex(raw.replace("\\u", "")).decode("utf-16-be", errors="replace")
        written = raw[1:] if raw[0] == "\\" else raw
        character = reference(written) if len(written) > 1 else written
        if raw[0] == "\\":
            return {"n": "\n", "t": "\t"}.get(character, character)
        if character == '"':
            self._quoted = not self._quoted
            return ""
        return character


@cache
def _escaper(codec: str, cdata: bool) -> Escape:
    as_xml = escaper(codec, cdata=cdata)
    return lambda character: _WRITTEN.get(character) or as_xml(character)


def _rewritten(reader: _Reader, element: Element, source: str, translation: str) -> list[Splice] | None:
    """None if the translation lacks some of the source's markup."""
    if translation == source:
        return []
    whole = _WRAPPED.fullmatch(reader.xml, *inside(reader.xml, element))
    if not whole:
        return None
    unused = {shown: list(written) for shown, written in reader.markup.items()}
    tokens = "|".join([*map(regex.escape, sorted(unused, key=len, reverse=True)), r"(?s:.)"])
    escape = _escaper(reader.codec, False)
    written = []
    for token in regex.findall(tokens, translation):
        if unused.get(token):
            written.append(unused[token].pop(0))
        else:
            written += (each if whole["cdata"] and each in "<>&" else escape(each) for each in token)
    text = "".join(written)
    if any(unused.values()) or (whole["cdata"] and "]]>" in text):
        return None
    if not whole["quote"]:
        # Android trims a string, and takes one that starts with @ or ? for a reference.
        text = regex.sub(r"\A | \Z", r"\\u0020", regex.sub(r"\A[@?]", r"\\\g<0>", text))
    comments = [] if whole["cdata"] else _COMMENT.findall(whole["text"])
    return [Splice(*whole.span("text"), "".join([*comments, text]))]
