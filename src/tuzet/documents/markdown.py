"""Markdown: CommonMark with tables, strikethrough and front matter."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import accumulate, groupby
from typing import TYPE_CHECKING, Any

import regex

from tuzet.documents import html
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.passages import BREAK, OBJECT, WRAP, Passage, Piece, Splice, flowed, looking, spliced
from tuzet.io.files import StrPath

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_LINE_END = regex.compile(r"\r\n?|\n")
_FRONT_MATTER = regex.compile(r"(?s)(---|\+\+\+) *(?:\r\n?|\n)(?=\S).*?[\r\n](?:\1|\.\.\.) *(?![^\r\n])")
# Footnotes, task boxes, alerts, admonitions and formulas, which CommonMark takes for text.
_EXTENSIONS = regex.compile(
    r"\[\^[^\]\s]{1,80}\]:?|\A\[[ xX]\]|\[![A-Z]+\]|(?m:^(?::::|!!!).*)"
    r"|\$\$[^$]++\$\$|\$(?![\s\d])[^$\n]{1,300}(?<! )\$"
)
_TAG = regex.compile(r"<(?P<closing>/?)(?P<name>[\w-]*)")
_ATTRIBUTE = regex.compile(r"""(translate|class)\s*=\s*["']?([^"'>]*)""")
_SYNTAX = frozenset("\\`*_[]<&|~")

Recorded = tuple[str, int, int, "list[Token]"]
"""An inline rule that matched: its name, its span and the tokens it made."""


def read(path: StrPath, request: Request) -> Document:
    file = StoredText(path, request.encoding)
    text = file.whole()
    return Document(list(_passages(text, path, file.encoding.codec)), file.renderer(text))


@cache
def _parser() -> "MarkdownIt":
    """The parser gives lines for blocks but no offsets within them, so its inline rules are made to note theirs."""
    from markdown_it import MarkdownIt

    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"]).disable("fragments_join")
    parser.core.ruler.disable(["inline", "text_join"])
    ruler = parser.inline.ruler
    for name, rule in zip(ruler.get_active_rules(), ruler.getRules(""), strict=True):
        if name != "text":
            ruler.at(name, partial(_recording, name, rule))
    return parser


def _recording(name: str, rule: "Callable[[StateInline, bool], bool]", state: "StateInline", silent: bool) -> bool:
    start, first = state.pos, len(state.tokens) + bool(state.pending)
    matched = rule(state, silent)
    if matched and not silent and state.src is state.env["content"]:
        state.env["recorded"].append((name, start, state.pos, state.tokens[first:]))
    return matched


def _inline(content: str, env: dict[str, Any]) -> "tuple[list[Token], list[Recorded]]":
    env = env | {"content": content, "recorded": []}
    return _parser().inline.parse(content, _parser(), env, []), env["recorded"]


def _passages(text: str, path: StrPath, codec: str) -> Iterator[Passage]:
    starts = [0, *(end.end() for end in _LINE_END.finditer(text)), len(text)]
    skipped = front[0] if (front := _FRONT_MATTER.match(text)) else ""
    env: dict[str, Any] = {}
    position = 0
    for token in _parser().parse("\n" * len(_LINE_END.findall(skipped)) + text[len(skipped) :], env):
        if not token.map:
            continue
        start, end = (starts[min(line, len(starts) - 1)] for line in token.map)
        if token.type == "html_block" and not text[start:end].lstrip().startswith(">"):
            yield from html.passages(text[start:end], path, codec, start, token.map[0])
        elif token.type == "inline" and token.content:
            offsets = _offsets(token.content, text, max(start, position), end)
            position = max(position, max(offsets) + 1)
            yield from _block(f"line {token.map[0] + 1}", token.content, offsets, text, env)


def _offsets(content: str, text: str, position: int, end: int) -> list[int]:
    """Where each character of a block stands in the file, or -1. The block has lost its indents and `>` marks."""
    offsets: list[int] = []
    # In a table the parser also drops the backslash before a bar.
    for part in regex.split(r"((?<!\s)[^\S\n]*+\n\s*+|\|)", content):
        found = text.find(part, position, end) if "\n" not in part else -1
        offsets += range(found, found + len(part)) if found >= 0 and part != "|" else [-1] * len(part)
        position = found + len(part) if found >= 0 else position
    return offsets


def _block(place: str, content: str, offsets: list[int], text: str, env: dict[str, Any]) -> Iterator[Passage]:
    """The passage of a block, and one for the description of each of its images."""
    # A character is text (None) until a rule claims it.
    claimed: list[Piece | None] = [
        None if at >= 0 else Piece(letter) for at, letter in zip(offsets, content, strict=True)
    ]
    images: list[Passage] = []
    formatting: set[int] = set()

    def claim(start: int, end: int, piece: Piece | None = None) -> None:
        formatting.update([] if piece else [start])
        claimed[start:end] = [piece or Piece(""), *[Piece("")] * (end - start - 1)]

    def hide(start: int, end: int) -> None:
        claimed[start:end] = [Piece(letter.replace("\n", " "), hidden=True) for letter in content[start:end]]

    untranslated: list[tuple[str, int]] = []
    for rule, start, end, tokens in _inline(content, env)[1]:
        if rule in ("escape", "entity") and tokens[0].type != "hardbreak":
            single = len(tokens[0].content) == 1 and min(offsets[start:end]) >= 0
            claim(
                start, end, Piece(tokens[0].content, offsets[start], offsets[end - 1] + 1, _escape if single else None)
            )
        elif rule in ("newline", "escape"):
            while content[start - 1 : start] == " ":
                start -= 1
            claim(start, end, BREAK if tokens[0].type == "hardbreak" else WRAP)
        elif rule in ("emphasis", "strikethrough"):
            # An asterisk that pairs with none stays a text token.
            width = (end - start) // len(tokens)
            for at, token in zip(range(start, end, width), tokens, strict=False):
                claim(at, at + width, Piece(token.content) if token.type == "text" else None)
        elif rule == "link" and (label_end := _label_end(content, start, end)):
            claim(start, start + 1)
            claim(label_end, end)
        elif rule == "image":
            claim(start, end, OBJECT)
            if (label := tokens[0].content) and _label_end(content, start + 1, end):
                images += _block(f"{place}, image", label, offsets[start + 2 : start + 2 + len(label)], text, env)
        elif rule == "html_inline" and (tag := _TAG.match(content, start)):
            name = tag["name"].lower()
            claim(start, end, BREAK if name == "br" else OBJECT if name in html.VOID else None)
            if tag["closing"] and untranslated and untranslated[-1][0] == name:
                hide(untranslated.pop()[1], end)
            elif not html.is_translated(name, dict(_ATTRIBUTE.findall(content, start, end))):
                untranslated.append((name, start))
        elif tokens:
            hide(start, end)
    for match in _EXTENSIONS.finditer(content):
        hide(*match.span())

    pieces: list[Piece] = []
    looks = list(accumulate(index in formatting for index in range(len(content))))
    for is_text, group in groupby(range(len(content)), lambda index: claimed[index] is None):
        first, *_, last = [*group] * 2
        if is_text:
            pieces.append(
                Piece(content[first : last + 1], offsets[first], offsets[last] + 1, _escape, look=looks[first])
            )
        else:
            for index in range(first, last + 1):
                pieces += looking(looks[index], filter(None, [claimed[index]]))
    if any(piece.escape and piece.text.strip() for piece in pieces):
        start = min(at for at in offsets if at >= 0)
        yield Passage(place, flowed(pieces), finish=partial(_same_markup, text, start, max(offsets) + 1, env))
    yield from images


def _label_end(content: str, start: int, end: int) -> int | None:
    """None for `[label]` and `[label][]`, where the text is also the key of the link."""
    from markdown_it.rules_inline import StateInline

    state = StateInline(content[start:end], _parser(), {"content": None}, [])
    position = start + _parser().helpers.parseLinkLabel(state, 0)
    return position if position > start and content[position:end] not in ("]", "][]") else None


def _same_markup(text: str, start: int, end: int, env: dict[str, Any], splices: list[Splice]) -> list[Splice] | None:
    """Whether an asterisk makes emphasis, or a dash a list, depends on its neighbours, so the block is parsed again."""
    before, after = (
        [
            (token.type, token.attrs)
            for token in [*_inline(block, env)[0], *_parser().parse(block)]
            if not token.type.startswith("text")
        ]
        for block in (text[start:end], spliced(text, splices, start, end))
    )
    return splices if before == after else None


def _escape(character: str) -> str:
    return f"\\{character}" if character in _SYNTAX else character
