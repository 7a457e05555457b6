"""Markdown: CommonMark with tables, strikethrough and front matter."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import unquote

import regex

from tuzet.documents import html
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.passages import BREAK, OBJECT, WRAP, Fragment, Passage, Phrase, Splice, flowed, looking, spliced
from tuzet.io.files import StrPath
from tuzet.text.edits import Span
from tuzet.text.protected import MATHS

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_LINE_END = regex.compile(r"\r\n?|\n")
_FRONT_MATTER = regex.compile(r"(?s)(---|\+\+\+) *(?:\r\n?|\n)(?=\S).*?[\r\n](?:\1|\.\.\.) *(?![^\r\n])")
# Footnotes, task boxes, alerts, admonitions and formulas, which CommonMark takes for text.
_EXTENSIONS = regex.compile(
    r"\[\^[^\]\s]{1,80}\]:?|\A\[[ xX]\]|\[![A-Z]+\]|(?m:^(?::::|!!!|\?\?\?\+? |===[!+]? \"|/// ).*)"
    rf"|\$\$[^$]++\$\$|\$(?![\s\d])[^$\n]{{1,300}}(?<! )\$|{MATHS}"
)
_TAG = regex.compile(r"<(?P<closing>/?)(?P<name>[\w-]*)")
_ATTRIBUTE = regex.compile(r"""(translate|class|lang)\s*=\s*["']?([^"'>]*)""")
_FRAGMENT = regex.compile(r"""(?:\]\(<?|\]:\s*|href=["'])#\K[^\s()<>"']++""")
_NAMED_ANCHOR = regex.compile(r"\{:?\s*#(?P<name>[^\s}]++)")
_MAX_NESTING = 100
_SYNTAX = frozenset("\\`*_[]<&|~")

Environment = dict[str, Any]
"""What markdown-it keeps of a page while it parses: the targets of its `[key]` links."""
Recorded = tuple[str, int, int, "list[Token]"]
"""An inline rule that matched: its name, its span and the tokens it made."""


class _Page(NamedTuple):
    text: str
    reading: html.Reading
    env: Environment
    links: dict[str, list[Span]]


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    return _document(path, request, translating=False)


def untranslated(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to translate into the language of `request`."""
    return _document(path, request, translating=True)


def _document(path: StrPath, request: Request, translating: bool) -> Document:
    file = StoredText(path, request.encoding)
    text = file.whole()
    reading = html.Reading(file.encoding.codec, None if translating else request.lang, translating)
    return Document(list(_passages(_Page(text, reading, {}, _links(text)), path)), file.renderer(text))


def passages(text: str, lang: str | None = None) -> list[Passage]:
    """Those of a `text` in `lang` that is in no file."""
    return list(_passages(_Page(text, html.Reading("utf-8", lang), {}, _links(text)), "the text"))


@cache
def _parser() -> "MarkdownIt":
    """The parser gives lines for blocks but no offsets within them, so its inline rules are made to note theirs."""
    from markdown_it import MarkdownIt

    parser = (
        MarkdownIt("commonmark", {"maxNesting": _MAX_NESTING})
        .enable(["table", "strikethrough"])
        .disable("fragments_join")
    )
    parser.core.ruler.disable(["inline", "text_join"])
    ruler = parser.inline.ruler
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        if name != "text":
            ruler.at(name, partial(_recording, name, rule))
    return parser


def _recording(name: str, rule: "Callable[[StateInline, bool], bool]", state: "StateInline", silent: bool) -> bool:
    start, first, had_text = state.pos, len(state.tokens), bool(state.pending)
    matched = rule(state, silent)
    if matched and not silent and state.src is state.env["content"]:
        # The text before it becomes a token too, unless that is only spaces before a line end.
        first += had_text and any(token.type == "text" for token in state.tokens[first : first + 1])
        state.env["recorded"].append((name, start, state.pos, state.tokens[first:]))
    return matched


def _inline(content: str, env: Environment) -> "tuple[list[Token], list[Recorded]]":
    env = env | {"content": content, "recorded": []}
    return _parser().inline.parse(content, _parser(), env, []), env["recorded"]


def _passages(page: _Page, path: StrPath) -> Iterator[Passage]:
    text = page.text
    starts = [0, *(end.end() for end in _LINE_END.finditer(text)), len(text)]
    skipped = front[0] if (front := _FRONT_MATTER.match(text)) else ""
    tokens = _parser().parse("\n" * len(_LINE_END.findall(skipped)) + text[len(skipped) :], page.env)
    position = 0
    for index, token in enumerate(tokens):
        if not token.map:
            continue
        start, end = (starts[min(line, len(starts) - 1)] for line in token.map)
        if token.type == "html_block" and not text[start:end].lstrip().startswith(">"):
            yield from html.passages(text[start:end], path, page.reading, start, token.map[0])
        elif token.type == "inline" and token.content:
            offsets = _offsets(token.content, text, max(start, position), end)
            position = max(position, max(offsets) + 1)
            found = _Block(page, f"line {token.map[0] + 1}", token.content, offsets).passages()
            is_heading = tokens[index - 1].type == "heading_open" and min(offsets) >= 0
            if found and is_heading and _anchor(token.content, page.env) in page.links:
                found[0].finish = partial(_keeping_links, page, offsets[0], offsets[-1] + 1)
            yield from found


def _offsets(content: str, text: str, position: int, end: int) -> list[int]:
    """Where each character of a block stands in the file, or -1. The block has lost its indents and `>` marks."""
    offsets: list[int] = []
    # In a table the parser also drops the backslash before a bar.
    for part in regex.split(r"((?<!\s)[^\S\n]*+\n\s*+|\|)", content):
        found = text.find(part, position, end) if "\n" not in part else -1
        offsets += range(found, found + len(part)) if found >= 0 and part != "|" else [-1] * len(part)
        position = found + len(part) if found >= 0 else position
    return offsets


class _Block:
    """The inline content of a paragraph, a heading or a cell.

    Args:
        page: The file that it stands in.
        place: Where, for messages.
        content: Its Markdown.
        offsets: Where each character of `content` stands in the file, or -1.
    """

    def __init__(self, page: _Page, place: str, content: str, offsets: list[int]) -> None:
        self._page, self._place, self._content, self._offsets = page, place, content, offsets
        # A character is text (None) until a rule claims it.
        self._claimed = [None if at >= 0 else Fragment(letter) for at, letter in zip(offsets, content, strict=True)]
        # Where the formatting changes: the markup that opens there, or None where some closes.
        self._formatting: dict[int, str | None] = {}
        self._ends: dict[int, int] = {}
        self._untranslated: list[tuple[str, int]] = []
        self._images: list[Passage] = []

    def passages(self) -> list[Passage]:
        """The passage of the block, if it has text, and one for the description of each of its images."""
        for recorded in _inline(self._content, self._page.env)[1]:
            self._read(*recorded)
        for match in _EXTENSIONS.finditer(self._content):
            self._hide(*match.span())
        pieces = list(self._pieces())
        if not any(piece.escape and piece.text.strip() for piece in pieces):
            return self._images
        start, end = min(at for at in self._offsets if at >= 0), max(self._offsets) + 1
        finish = partial(_same_markup, self._page, start, end)
        return [Passage(self._place, flowed(pieces), finish=finish, phrases=list(self._phrases())), *self._images]

    def _claim(self, start: int, end: int, piece: Fragment | None = None, opens: str | None = None) -> None:
        """The markup from `start` up to `end` reads as `piece`. Without one, it `opens` formatting, or closes some."""
        if not piece:
            self._formatting[start] = opens
            self._ends[start] = end
        self._claimed[start:end] = [piece or Fragment(""), *[Fragment("")] * (end - start - 1)]

    def _hide(self, start: int, end: int) -> None:
        self._claimed[start:end] = [Fragment(each.replace("\n", " "), hidden=True) for each in self._content[start:end]]

    def _read(self, rule: str, start: int, end: int, tokens: "list[Token]") -> None:
        content, offsets = self._content, self._offsets
        if rule in ("escape", "entity") and tokens[0].type != "hardbreak":
            escape = _escape if len(tokens[0].content) == 1 and min(offsets[start:end]) >= 0 else None
            self._claim(start, end, Fragment(tokens[0].content, offsets[start], offsets[end - 1] + 1, escape))
        elif rule in ("newline", "escape"):
            while content[start - 1 : start] == " ":
                start -= 1
            self._claim(start, end, BREAK if tokens[0].type == "hardbreak" else WRAP)
        elif rule in ("emphasis", "strikethrough"):
            # An asterisk that pairs with none stays a text token.
            width = (end - start) // len(tokens)
            for at, token in zip(range(start, end, width), tokens, strict=False):
                piece = Fragment(token.content) if token.type == "text" else None
                self._claim(at, at + width, piece, token.tag if token.nesting > 0 else None)
        elif rule == "link" and (label_end := _label_end(content, start, end)):
            self._claim(start, start + 1, opens=content[label_end:end])
            self._claim(label_end, end)
        elif rule == "image":
            self._claim(start, end, OBJECT)
            if (label := tokens[0].content) and _label_end(content, start + 1, end):
                label_offsets = offsets[start + 2 : start + 2 + len(label)]
                self._images += _Block(self._page, f"{self._place}, image", label, label_offsets).passages()
        elif rule == "html_inline" and (tag := _TAG.match(content, start)):
            self._read_tag(tag["name"].lower(), bool(tag["closing"]), start, end)
        elif tokens:
            self._hide(start, end)

    def _read_tag(self, name: str, closing: bool, start: int, end: int) -> None:
        piece = BREAK if name == "br" else OBJECT if name in html.VOID else None
        self._claim(start, end, piece, None if closing else self._content[start:end])
        attributes = dict(_ATTRIBUTE.findall(self._content, start, end))
        lang = self._page.reading.lang
        if closing and self._untranslated and self._untranslated[-1][0] == name:
            self._hide(self._untranslated.pop()[1], end)
        elif not html.is_translated(name, attributes) or (lang and html.language_of(attributes) not in (None, lang)):
            self._untranslated.append((name, start))

    def _phrases(self) -> Iterator[Phrase]:
        opened = []
        for start, opens in sorted(self._formatting.items()):
            if opens:
                opened.append(self._offsets[start])
            elif opened and min(span := (opened.pop(), self._offsets[self._ends[start] - 1])) >= 0:
                yield Phrase(span[0], span[1] + 1)

    def _pieces(self) -> Iterator[Fragment]:
        indices = range(len(self._content))
        looks = list(accumulate(index in self._formatting for index in indices))
        styles: list[tuple[str, ...]] = [()]
        for _, opens in sorted(self._formatting.items()):
            styles.append((*styles[-1][-_MAX_NESTING:], opens) if opens else styles[-1][:-1])
        for is_text, group in groupby(indices, lambda index: self._claimed[index] is None):
            run = list(group)
            if is_text:
                start, end = self._offsets[run[0]], self._offsets[run[-1]] + 1
                look = looks[run[0]]
                yield Fragment(self._content[run[0] : run[-1] + 1], start, end, _escape, look=look, style=styles[look])
                continue
            for index in run:
                if piece := self._claimed[index]:
                    yield from looking(looks[index], [piece], styles[looks[index]])


def _label_end(content: str, start: int, end: int) -> int | None:
    """None for `[label]` and `[label][]`, where the text is also the key of the link."""
    from markdown_it.rules_inline import StateInline

    state = StateInline(content[start:end], _parser(), {"content": None}, [])
    position = start + _parser().helpers.parseLinkLabel(state, 0)
    return position if position > start and content[position:end] not in ("]", "][]") else None


def _same_markup(page: _Page, start: int, end: int, splices: list[Splice]) -> list[Splice] | None:
    """Whether an asterisk makes emphasis, or a dash a list, depends on its neighbours, so the block is parsed again."""
    before, after = page.text[start:end], spliced(page.text, splices, start, end)
    return splices if _structure(before, page.env) == _structure(after, page.env) else None


def _structure(block: str, env: Environment) -> list[tuple[str, object]]:
    tokens = [*_inline(block, env)[0], *_parser().parse(block)]
    return [(token.type, token.attrs) for token in tokens if not token.type.startswith("text")]


def _keeping_links(page: _Page, start: int, end: int, splices: list[Splice]) -> list[Splice] | None:
    """The splices of a heading that links lead to. An edit must keep its anchor; a translation takes them along."""
    if _same_markup(page, start, end, splices) is None:
        return None
    old, new = _anchor(page.text[start:end], page.env), _anchor(spliced(page.text, splices, start, end), page.env)
    if old == new:
        return splices
    return [*splices, *(Splice(*span, new) for span in page.links[old])] if page.reading.translating else None


def _anchor(heading: str, env: Environment) -> str:
    """The anchor that GitHub gives a heading, unless it names its own."""
    if named := _NAMED_ANCHOR.search(heading):
        return named["name"]
    tokens = _inline(heading, env)[0]
    text = "".join(token.content for token in tokens if token.type in ("text", "text_special", "code_inline"))
    return regex.sub(r"[^\w -]", "", text.lower()).replace(" ", "-")


def _links(text: str) -> dict[str, list[Span]]:
    """Where each anchor of the page is linked to."""
    links: dict[str, list[Span]] = {}
    for match in _FRAGMENT.finditer(text):
        links.setdefault(unquote(match[0]).lower(), []).append(match.span())
    return links


def _escape(character: str) -> str:
    return f"\\{character}" if character in _SYNTAX else character
