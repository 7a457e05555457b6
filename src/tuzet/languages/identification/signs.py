"""The words, spellings and letters that give other languages away."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import regex

from tuzet.languages.traits import traits


@cache
def common_words() -> dict[str, list[str]]:
    """Frequent words, each with the languages it belongs to."""
    found: dict[str, list[str]] = {}
    for code, own in traits().items():
        for word in own.common_words.split():
            found.setdefault(word, []).append(code)
    return found


def votes(words: Iterable[str]) -> Counter[str]:
    """How many different frequent words of each language are among these lower-case `words`."""
    common = common_words()
    return Counter(code for word in dict.fromkeys(words) for code in common.get(word, ()))


@cache
def _spellings() -> dict[str, regex.Pattern[str]]:
    return {code: regex.compile(own.spellings) for code, own in traits().items()}


def spelt_like(word: str, but: str) -> str | None:
    """The language whose spelling a lower-case `word` has, other than the language `but`."""
    return next((code for code, pattern in _spellings().items() if code != but and pattern.search(word)), None)


def lettered_like(letters: Iterable[str]) -> str | None:
    """The language that one of these `letters` names."""
    return next((code for code, own in traits().items() if not set(own.telltale_letters).isdisjoint(letters)), None)
