"""The words, spellings and letters that give other languages away."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import regex

from tuzet.io.settings import read_yaml


@dataclass
class Signs:
    """One entry of `signs.yaml`, which describes the keys."""

    words: str = ""
    spellings: str = "(?!)"
    letters: str = ""


@cache
def _signs() -> dict[str, Signs]:
    return {code: Signs(**entry) for code, entry in read_yaml(Path(__file__).with_name("signs.yaml")).items()}


@cache
def common_words() -> dict[str, list[str]]:
    """Frequent words of other languages, each with the languages it belongs to."""
    found: dict[str, list[str]] = {}
    for code, signs in _signs().items():
        for word in signs.words.split():
            found.setdefault(word, []).append(code)
    return found


def votes(words: Iterable[str]) -> Counter[str]:
    """How many different frequent words of each language are among these lower-case `words`."""
    common = common_words()
    return Counter(code for word in dict.fromkeys(words) for code in common.get(word, ()))


@cache
def _spellings() -> dict[str, regex.Pattern[str]]:
    return {code: regex.compile(signs.spellings) for code, signs in _signs().items()}


def spelt_like(word: str, but: str) -> str | None:
    """The language whose spelling a lower-case `word` has, other than the language `but`."""
    return next((code for code, pattern in _spellings().items() if code != but and pattern.search(word)), None)


def lettered_like(letters: Iterable[str]) -> str | None:
    """The language that one of these `letters` names."""
    return next((code for code, signs in _signs().items() if not set(signs.letters).isdisjoint(letters)), None)


def telltale_letters(code: str) -> str:
    """The letters that tell the language of this `code` from its neighbours."""
    return _signs().get(code, Signs()).letters
