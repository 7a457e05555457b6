"""Spans that are not language and must come out as they went in. docs/reference/placeholders.md lists them."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

import regex

from tuzet.text.icu import find_choices
from tuzet.text.pack_words import pack_words
from tuzet.text.words import APOSTROPHES

MASK = "\ufffc"

# %s, %2$d, %(name)s, %.2f and Apple's %#@key@. After a number, % is a percentage: 5%ga.
PRINTF = (
    r"%(?:(?P<position>\d{1,3})\$|(?<!(?<!%\d?)\d%)(?P<mapping>\(\w+\)|<\w+>)?)"
    r"(?:(?P<conversion>#@\w+@)|[-+#0]{0,2}(?:[,'](?=[\d.l]|[df](?![ao])))?(?:\d{1,3}|\*)?(?P<precision>\.(?:\d+|\*))?"
    r"(?P<conversion>(?:hh|ll|[hljtzq])[diouxX]|[lL]f|(?!L\d)[a-zA-Z@]))"
)
# %PATH%, %name% and Drupal's %name. %sdan is a directive with an ending.
PERCENT_NAME = (
    r"%(?<!\d%)(?:[A-Z][A-Z\d_]++%|[a-zA-Z_]\w++%(?![\w(%])|[A-Z][A-Z_]{3,}+"
    r"|(?![sdiuf]|[hljtzq]l?[diuxf])[a-z_]{3,}+(?:%(?!%))?)"
)
# What MT makes of %1$s, %(name)s and %d.
SPACED_OUT = (
    r"%(?:(?= ?\d* ?\$ | \d* ?\$|\d+ \$) ?(?:\d{1,2} ?\$ ?[sdfSD@]|\$ ?\d)"
    r"|(?= |\(\w+\) ) ?\(\w+\) ?[sd]\b|(?<![\d}] ?%) [sd@](?![\w'’ʻ-]))"
)
_MAGNITUDES = "|".join(["[mb]illi|trilli|милли|млн|млрд|тыс", *pack_words("magnitudes")])
# $NAME, $NAME$, $1, ^1, [NAME], Vue's @:key and Swift's \(name). $2 is an argument, but $2 million is money.
SIGIL_NAME = (
    rf"(?:\$|\^(?<!\w\^))\d(?!\d|[.,]\d|(?:m|bn|k)\b| ?(?:{_MAGNITUDES}))"
    r"|\$[A-Za-z_][A-Za-z\d_]*+(?:\$(?![A-Z]))?|\[[A-Z][A-Z\d_]++\]|@(?:\.[a-z]++)?:[A-Za-z_](?:[\w.]*\w)?"
    r"|\\\([A-Za-z_][\w.]*+\)(?![^(]{0,300}\\\))"
)
# Laravel's :name. Any other colon is written close to the word before it.
COLON_NAME = r""":(?<=(?:^|[\s(\[/#$№–—-]|<\w++>)["'«“‘]?:)[A-Za-z_][A-Za-z\d_]*+"""
NESTED_KEY = r"\$t\((?:[^()]++|\([^()]*+\))*+\)"
# $2.5 + x$ and $x$, but not the words between two prices or two variables.
MATHS = (
    r"\$(?<![\w$%]\$)(?![\s{(]|t\(|[A-Z_]{2})(?=[^$]{0,300}[-+*/=^_<>\\(]|\d*[A-Za-z]\$)"
    r"(?:\\[a-zA-Z]++(?:\{[^{}$]*+\})?|[A-Za-z\p{Greek}]{1,3}+(?!\p{L})|[^\p{L}$\n]){1,300}+(?<![\s(\[/<=-])\$(?![\d{A-Z])"
)

_URL_TAIL = r"""(?:[^\s<>"«»“”]*[^\s<>"«»“”.,;:!?)\]'’])?"""
_BRACES = r"\{(?:[^{}]++|\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\})*+\}"
_NAME_PART = r"[\w'’ʻʼ-]"


class _Syntax(NamedTuple):
    """One kind of span. `pattern` is tried only on a line that has its `sign`."""

    kind: str
    sign: str
    pattern: str


# Of two that start at one place, the earlier row is taken.
_SYNTAXES = (
    # A backtick that follows a letter is an Uzbek apostrophe.
    _Syntax("code", "`", r"(?<![\w`])(?P<ticks>`{1,3})[^`]++(?P=ticks)|^\s*+```[\w+#-]*+"),
    _Syntax("code", "</", r"<(?P<element>code|pre|kbd|samp|tt|script|style)\b[^<>]*+>.{0,2000}?</(?P=element)>"),
    _Syntax("code", "$", rf"\$\$[^$]++\$\$|{MATHS}"),
    _Syntax("code", "\\", r"\\\([^\n]{1,300}?\\\)|\\\[[^\n]{1,300}?\\\]"),
    _Syntax("tag", "<", r"""<!--.{0,2000}?-->|</?(?:[\p{L}!?](?:"[^"<]*+"|[^<>])*+|\d+/?)>"""),
    _Syntax("escape", "&", r"&(?:[A-Za-z]\w*+|#\d+|#x[\da-fA-F]+);"),
    _Syntax("escape", "\\", r"""\\(?:u[\da-fA-F]{4}|[ntr'"\\])"""),
    _Syntax("escape", "''", r"'{2,}+"),
    _Syntax("escape", "](", r"(?<=\]\()[^\s()]++(?=[) ])"),
    _Syntax("url", "://", rf"(?<![\w+.-])[A-Za-z][A-Za-z+.-]{{1,20}}://{_URL_TAIL}"),
    _Syntax("url", "www.", rf"(?<![\w+.-])www\.{_URL_TAIL}"),
    _Syntax("url", "mailto:", rf"(?<![\w+.-])mailto:{_URL_TAIL}"),
    _Syntax("address", "@", r"(?<![\w.+'-])[\w.+'-]++@[\w-]++(?:\.[\w-]++)++"),
    _Syntax("placeholder", "%", rf"%%|{SPACED_OUT}|{PERCENT_NAME}|{PRINTF}|%(?<!(?<!%\d?)\d%)L?\d++"),
    _Syntax("placeholder", "{", rf"[$%#]?{_BRACES}"),
    _Syntax("placeholder", "$t(", NESTED_KEY),
    *(_Syntax("placeholder", sign, SIGIL_NAME) for sign in "$^[@\\"),
    _Syntax("placeholder", "[[", r"\[\[[^\[\]]*+\]\]"),
    _Syntax("placeholder", ":", COLON_NAME),
    *(_Syntax("address", sign, rf"{sign}(?<![\w&].)\p{{L}}[\w'’ʻʼ]*+") for sign in "@#"),
    _Syntax("path", "/", rf"(?<![\w/<])(?:~/|\.{{0,2}}/(?=[\w.])){_URL_TAIL}"),
    _Syntax("path", "\\", rf"(?<![\w/<])(?:[A-Za-z]:\\|\\\\){_URL_TAIL}"),
    # File and host names; a capital after the dot is a sentence that lost its space.
    _Syntax(
        "path",
        ".a",
        rf"(?<![\w./\\'’ʻʼ-])(?:{_NAME_PART}++[./\\])*?{_NAME_PART}++\.[a-z][a-z\d]{{1,4}}"
        rf"(?![\w'’ʻʼ]*+\.?\p{{Ll}})(?:/{_URL_TAIL})?",
    ),
    _Syntax("version", ".0", r"(?<![\w.])(?:[vV]\d++(?:\.\d++)++|\d++(?:\.\d++){2,})"),
    _Syntax("identifier", "=", r"(?<![\w-])--?[a-z][a-z-]*+=\S++"),
    _Syntax("identifier", "--", r"(?<![\w-])--[a-z][a-z-]*+"),
    # snake_case, and words that carry a menu accelerator.
    *(_Syntax("identifier", sign, r"(?<!\w)[^\W_]*+[_&]\w++(?![\w]*;)") for sign in "_&"),
    _Syntax("identifier", "a(", r"""(?<![\w.])[A-Za-z][\w.]*+\((?:["'][^()]*+)?\)"""),
)
# Most lines have no sign at all. The standard library's engine finds that out several times faster.
_ANY_SIGN = re.compile(r"[`<&\\@#%$^{\[/_=]|[.:]\w|--|''|\((?:[)\"']|(?<=\]\())")
# The signs that stand for a class of characters.
_SIGN_PATTERNS = {".a": re.compile(r"\.(?<=\w\.)[a-z]"), ".0": re.compile(r"\.\d"), "a(": re.compile(r"""\([)"']""")}

_compiled = cache(regex.compile)
_SOFTWARE_KINDS = frozenset({"placeholder", "icu", "tag", "code", "escape", "identifier"})
_ENDING = regex.compile(rf"(?:[-{APOSTROPHES}]?\p{{L}}+)*")
_STAND_IN = re.compile(rf"</?\d+/?>|{MASK}")
_QUOTING_ESCAPES = ("\\'", '\\"', "''")
_WORD_BEFORE = regex.compile(rf"(?r)\p{{L}}[\p{{L}}{APOSTROPHES}]{{0,60}}")
_FORMAT = regex.compile(r"""=\s?["']|"\s?:\s*["\[{\d]|^\s*"[^"]*",\s*$|"[,;]"|^\s*(?:msgid|msgstr)\b|^\s{2,}".*"$""")


class Protected(NamedTuple):
    """A span that no edit may touch. Its `kind` is one of the table in docs/reference/placeholders.md."""

    start: int
    end: int
    kind: str


def find_markup(text: str) -> list[Protected]:
    """The placeholders, tags, code, URLs, addresses, paths, versions and identifiers of `text`, without endings."""
    if not _ANY_SIGN.search(text):
        return []
    choices = find_choices(text)
    found = [Protected(*span, "icu") for choice in choices for span in choice.syntax()]
    found += [Protected(at, at + 1, "placeholder") for choice in choices for at in choice.counts]
    if not found:
        return list(_scan(text))
    return sorted([*found, *_scan(mask(text, found, " "))])


def _scan(text: str) -> Iterator[Protected]:
    """The matches of `_SYNTAXES` from left to right, none overlapping another."""
    upcoming = [
        (match, kind)
        for kind, sign, pattern in _SYNTAXES
        if (_SIGN_PATTERNS[sign].search(text) if sign in _SIGN_PATTERNS else sign in text)
        and (match := _compiled(pattern).search(text))
    ]
    while upcoming:
        first, kind = min(upcoming, key=lambda each: each[0].start())
        yield Protected(*first.span(), kind)
        upcoming = [
            (later, kind)
            for match, kind in upcoming
            if (later := match if match.start() >= first.end() else match.re.search(text, first.end()))
        ]


def find_protected(text: str, patterns: Iterable[regex.Pattern[str]] = ()) -> list[Protected]:
    """The markup of `text` and the matches of the user's `patterns`, each with the ending written on it."""
    found = find_markup(text)
    found += [Protected(*match.span(), "user") for pattern in patterns for match in pattern.finditer(text) if match[0]]
    return sorted(_with_its_word(text, span) for span in found)


def _with_its_word(text: str, span: Protected) -> Protected:
    """The span with its ending. An escaped apostrophe takes its whole word, whose halves are no words."""
    start, end, kind = span
    if kind == "escape" and text[start:end] in _QUOTING_ESCAPES and (word := _WORD_BEFORE.match(text, 0, start)):
        is_closing_quote = not text[end : end + 1].isalpha() and text[start - 1] not in "oOgG"
        if is_closing_quote:
            return span
        start = word.start()
    elif kind in ("tag", "escape", "icu"):
        return span
    ending = _ENDING.match(text, end)
    return Protected(start, ending.end() if ending else end, kind)


def mask(text: str, spans: Iterable[Protected], filler: str = MASK) -> str:
    """`text` at the same length, with `filler` for every character of `spans`."""
    characters = list(text)
    for start, end, _ in spans:
        characters[start:end] = filler * (end - start)
    return "".join(characters)


def shown_length(text: str) -> int:
    """The characters of `text` that a reader sees, without the stand-ins for a file's tags, such as `<1/>`."""
    return len(_STAND_IN.sub("", text))


def is_software(spans: Iterable[Protected]) -> bool:
    """Whether a line's markup shows it to be a software string, which has its own habits of punctuation."""
    return any(span.kind in _SOFTWARE_KINDS for span in spans)


def is_data(text: str) -> bool:
    """Whether the line is JSON, CSV, a config entry or the like, where quotes and commas are syntax."""
    return _FORMAT.search(text) is not None
