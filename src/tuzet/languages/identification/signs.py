"""The words, spellings and letters that give other languages away."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

import regex

from tuzet.languages.traits import traits
from tuzet.text.words import WORD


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


class Neighbour:
    """A language that resembles a pack's, by its `code`."""

    def __init__(self, code: str) -> None:
        self.code, own = code, traits()[code]
        self._words, self._letters = frozenset(own.common_words.split()), own.telltale_letters

    def signs(self, text: str) -> list[str]:
        """The words of `text` that are its own. A spelling counts only beside one of its letters or frequent words."""
        lower = text.lower()
        if not any(map(lower.__contains__, self._letters)) and self._words.isdisjoint(lower.split()):
            return []
        return [word for word in WORD.findall(text) if self._is_sign(word.lower())]

    def _is_sign(self, word: str) -> bool:
        is_lettered = not set(self._letters).isdisjoint(word)
        return word in self._words or is_lettered or bool(_spellings()[self.code].search(word))


@cache
def resembling(writing: str) -> list[Neighbour]:
    """The languages that resemble a `writing` such as `uz-Cyrl`."""
    return [Neighbour(code) for code, own in traits().items() if own.resembles == writing]
