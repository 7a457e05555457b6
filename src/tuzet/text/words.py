"""Words, their letter case and their script."""

import unicodedata
from collections import Counter
from functools import cache

import regex

APOSTROPHES = "'`‘’ʻʼ´′ʹʽ‛＇"
APOSTROPHE = regex.compile(f"[{APOSTROPHES}]")
LETTER = regex.compile(r"\p{L}")
MAX_WORD = 48
"""No word has more letters."""

# Marks, soft hyphens and joiners stay inside the word, so that no fragment is taken for a word of its own.
_CHARACTER = r"[\p{L}\p{M}\p{N}\u00ad\u200b-\u200d\u2060]"
WORD = regex.compile(rf"{_CHARACTER}+(?:[-‑{APOSTROPHES}]{_CHARACTER}+)*")
"""Letters and digits, with any hyphens and apostrophes between them."""
SIMPLE_WORD = regex.compile(rf"{_CHARACTER}++(?:[{APOSTROPHES}]{_CHARACTER}++)*+")
"""The same, but it ends at a hyphen: New-York is New York, and Алматы-Москва two names."""
LETTERS = regex.compile(r"\p{L}[\p{L}\p{M}]*+")
"""A run of letters, with their marks."""
ALPHABETIC_WORD = regex.compile(rf"{LETTERS.pattern}(?:[{APOSTROPHES}]{LETTERS.pattern})*+")
"""Letters, with any apostrophes between them."""
LOWER_CASE_WORD = regex.compile(rf"(?<![\w{APOSTROPHES}])\p{{Ll}}++(?:[{APOSTROPHES}]\p{{Ll}}++)*+")
"""One that is no name, as far as its letters show."""
QUOTATION = regex.compile(r'"[^"]*+"|«[^«»]*+»|“[^“”]*+”')

_FOLDED = str.maketrans(dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("«»“”„‟", '"') | dict.fromkeys("‐‑‒–—―−", "-"))
_WIDE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_LETTER_RUNS = regex.compile(
    r"(?P<Latn>\p{Latin}+)|(?P<Cyrl>\p{Cyrillic}+)|(?P<other>\p{Lo}+|\p{Greek}+|\p{Armenian}+)"
)


def fold(text: str) -> str:
    """One form each for apostrophes, quotes and dashes, whose choice is typography and not wording."""
    return text.translate(_FOLDED)


def length_in_letters(text: str) -> int:
    """The length of `text`, in which a Chinese, Japanese or Korean character says as much as three letters."""
    return len(text) if text.isascii() else len(text) + 2 * len(_WIDE.findall(text))


def match_case(model: str, word: str) -> str:
    """`word` in capitals or with a capital first, if `model` is."""
    if model.isupper() and sum(map(str.isupper, model)) > 1:
        return word.upper()
    return word[:1].upper() + word[1:] if model[:1].isupper() else word


def script_counts(text: str) -> Counter[str]:
    """How many letters are Latin (`Latn`), Cyrillic (`Cyrl`) and of any `other` script."""
    counts: Counter[str] = Counter()
    for run in _LETTER_RUNS.finditer(text):
        counts[str(run.lastgroup)] += len(run[0])
    return counts


@cache
def script_name(letter: str) -> str:
    """`Latin`, `Cyrillic`, `Arabic`…"""
    return unicodedata.name(letter, "unknown").split()[0].title().replace("Cjk", "Chinese")
