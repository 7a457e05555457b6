"""Spans that are not language and must come out as they went in."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import regex

from tuzet.text.words import APOSTROPHES

MASK = "\ufffc"

_ENDING = rf"(?:[-{APOSTROPHES}]?\p{{L}}+)*"
_URL_TAIL = r"""(?:[^\s<>"«»“”]*[^\s<>"«»“”.,;:!?)\]'’])?"""
_BRACES = r"\{(?:[^{}]++|\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\})*+\}"
_PLACEHOLDER = "|".join(
    [
        # After a digit, % is a percentage: 5%ga.
        r"(?<!\d)%(?:\d+\$|\(\w+\))?[-+#0]?\d*(?:\.\d+)?(?:hh|h|ll|l|z)?[a-zA-Z@](?:[A-Z_]*%(?![\w(]))?",
        r"(?<!\d)%\d+",
        rf"[$%#]?{_BRACES}",
        # $2 is an argument, but $2 million is money.
        r"[$^]\d(?!\d|[.,]\d|(?:m|bn|k)\b| ?(?:[mb]illi|trilli|ml[nr]|ming\b|милли|млн|млрд|мың|тыс))",
        r"\$[A-Za-z_][A-Za-z0-9_]*\$?|\[[A-Z][A-Z0-9_]+\]|\[\[[^\[\]]*+\]\]",
    ]
)
_KINDS = {
    "code": "|".join(
        [
            # A backtick that follows a letter is an Uzbek apostrophe.
            r"(?<![\w`])(?P<ticks>`{1,3})[^`]++(?P=ticks)|^\s*+```[\w+#-]*+",
            r"<(?P<element>code|pre|kbd|samp|tt|script|style)\b[^<>]*+>.{0,2000}?</(?P=element)>",
            r"\$\$[^$]++\$\$",
        ]
    ),
    "tag": r"""<!--.{0,2000}?-->|</?(?:[\p{L}!?](?:"[^"<]*+"|[^<>])*+|\d+/?)>""",
    "escape": r"&(?:[A-Za-z]\w*+|#\d+|#x[\da-fA-F]+);|\\(?:u[\da-fA-F]{4}|[ntr'\"\\])|(?<=\]\()[^\s()]++(?=[) ])",
    "url": rf"(?<![\w+.-])(?:[A-Za-z][A-Za-z+.-]{{1,20}}://|www\.|mailto:){_URL_TAIL}",
    "address": r"(?<![\w.+'-])[\w.+'-]++@[\w-]++(?:\.[\w-]++)++|(?<![\w&])[@#]\p{L}[\w'’ʻʼ]*+",
    "placeholder": _PLACEHOLDER,
    "path": "|".join(
        [
            rf"(?<![\w/<])(?:[A-Za-z]:\\|\\\\|~/|\.{{0,2}}/(?=[\w.])){_URL_TAIL}",
            # File and host names; a capital after the dot is a sentence that lost its space.
            rf"(?<![\w./\\'’ʻʼ-])(?:[\w'’ʻʼ-]++[./\\])*?[\w'’ʻʼ-]++\.[a-z][a-z\d]{{1,4}}(?![\w'’ʻʼ]*+\.?\p{{Ll}})(?:/{_URL_TAIL})?",
        ]
    ),
    "version": r"(?<![\w.])(?:[vV]\d++(?:\.\d++)++|\d++(?:\.\d++){2,})",
    "identifier": "|".join(
        [
            r"(?<![\w-])--?[a-z][a-z-]*+=\S++|(?<![\w-])--[a-z][a-z-]*+",
            # snake_case, and words that carry a menu accelerator.
            r"(?<!\w)[^\W_]*+[_&]\w++(?![\w]*;)",
            r"""(?<![\w.])[A-Za-z][\w.]*+\((?:["'][^()]*+)?\)""",
        ]
    ),
}
_PATTERN = regex.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_SOFTWARE_KINDS = frozenset({"placeholder", "tag", "code", "escape", "identifier"})
_CARRIES_ENDING = regex.compile(_ENDING)
_ANY_TRIGGER = regex.compile(r"[`<&\\@#%$^{\[/_]|\w\.\w|--|\w\(|=|\]\(")
_FORMAT = regex.compile(r"""=\s?["']|"\s?:\s*["\[{\d]|^\s*"[^"]*",\s*$|"[,;]"|^\s*(?:msgid|msgstr)\b|^\s{2,}".*"$""")


class Protected(NamedTuple):
    start: int
    end: int
    kind: str


def find_markup(text: str) -> Iterator[Protected]:
    """Placeholders, tags, code, URLs, addresses, paths, versions and identifiers, without endings."""
    if _ANY_TRIGGER.search(text):
        for match in _PATTERN.finditer(text):
            yield Protected(*match.span(), str(match.lastgroup))


def find_protected(text: str, patterns: Iterable[regex.Pattern[str]] = ()) -> list[Protected]:
    """The markup of `text` and the matches of the user's `patterns`, each with the ending written on it."""
    found = list(find_markup(text))
    found += [Protected(*match.span(), "user") for pattern in patterns for match in pattern.finditer(text) if match[0]]
    return sorted(_with_ending(text, span) for span in found)


def _with_ending(text: str, span: Protected) -> Protected:
    # The word after a tag or an escape is ordinary text.
    ending = None if span.kind in ("tag", "escape") else _CARRIES_ENDING.match(text, span.end)
    return span._replace(end=ending.end()) if ending else span


def mask(text: str, spans: Iterable[Protected]) -> str:
    """`text` at the same length, with `MASK` for every protected character."""
    characters = list(text)
    for start, end, _ in spans:
        characters[start:end] = MASK * (end - start)
    return "".join(characters)


def is_software(spans: Iterable[Protected]) -> bool:
    """Whether a line's markup shows it to be a software string, which has its own habits of punctuation."""
    return any(span.kind in _SOFTWARE_KINDS for span in spans)


def is_data(text: str) -> bool:
    """Whether the line is JSON, CSV, a config entry or the like, where quotes and commas are syntax."""
    return _FORMAT.search(text) is not None
