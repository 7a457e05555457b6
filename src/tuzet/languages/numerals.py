"""Numbers that are written in words: "жиырма бес", "two hundred", "5,5 million", "XIX"."""

import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import cache, cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

import regex

from tuzet.languages.pack import Pack
from tuzet.languages.schema import NumeralTable
from tuzet.languages.sources import source_tables
from tuzet.text.numbers import MAX_DIGITS, NUMBER, value
from tuzet.text.words import ALPHABETIC_WORD, SIMPLE_WORD

_ROMAN = re.compile(r"\b[IVXІХ]{1,7}(?![A-ZА-Я])")
_ROMAN_DIGITS = {"I": 1, "І": 1, "V": 5, "X": 10, "Х": 10}
_PUNCTUATION = ".,;:!?()«»“”\"'"


class Numeral(NamedTuple):
    """A run of words, or of digits and words, that says one number."""

    start: int
    end: int
    value: Decimal
    parts: frozenset[Decimal]
    """Each word's own value and each partial sum, since the run may be several numbers."""
    in_words: bool
    """It has no digits."""


def roman_values(text: str) -> Iterator[tuple[int, list[Decimal]]]:
    """The place of each Roman numeral in `text`, with its value."""
    for numeral in _ROMAN.finditer(text):
        digits = [_ROMAN_DIGITS[letter] for letter in numeral[0]]
        signed = (-digit if digit < after else digit for digit, after in zip(digits, [*digits[1:], 0], strict=True))
        yield numeral.start(), [Decimal(sum(signed))]


class Numerals:
    """Reads the numerals of one language.

    Args:
        value_of: The value of a lower-case word, or None if it is no numeral.
        is_bare: Whether a numeral has no ending, so that another may follow it in one number.
        joiners: Words that may stand inside a number, as in "two hundred and five".
        implied: Beginnings of words that say a number without being a numeral, as "a day" says 24.
    """

    def __init__(
        self,
        value_of: Callable[[str], Decimal | None],
        is_bare: Callable[[str], bool] = bool,
        joiners: tuple[str, ...] = (),
        implied: Mapping[str, int] | None = None,
    ) -> None:
        self.value_of = lru_cache(1 << 16)(value_of)
        self._is_bare, self._joiners = is_bare, joiners
        self._implied = implied or {}
        self._values_in = lru_cache(1 << 16)(self._chunk_values)

    @cached_property
    def _token(self) -> regex.Pattern[str]:
        return regex.compile(rf"{NUMBER.pattern}|(?P<word>{ALPHABETIC_WORD.pattern})|[,;:().!?]")

    def word_values(self, text: str) -> list[Decimal]:
        """The value of each numeral above one in `text`, word by word. This is much quicker than `find`."""
        return list(chain.from_iterable(map(self._values_in, text.split())))

    def _chunk_values(self, chunk: str) -> tuple[Decimal, ...]:
        values = map(self.value_of, chunk.strip(_PUNCTUATION).lower().split("-"))
        return tuple([number for number in values if number and number > 1])

    def implied(self, text: str, spellings: Mapping[str, str]) -> Iterator[tuple[int, list[Decimal]]]:
        """The place of each word of `text` that implies a number, with that number."""
        stems = tuple(self._implied)
        for word in SIMPLE_WORD.finditer(text):
            lower = spellings.get(word[0], word[0]).lower()
            if lower.startswith(stems):
                yield word.start(), [Decimal(self._implied[stem]) for stem in stems if lower.startswith(stem)]

    def find(self, text: str, spellings: Mapping[str, str] | None = None) -> Iterator[Numeral]:
        """Each number of `text` that has a numeral in it. `spellings` gives some words in the working alphabet."""
        run: list[tuple[regex.Match[str], Decimal]] = []
        for token in self._token.finditer(text):
            word = token["word"]
            if word:
                word = (spellings.get(word, word) if spellings else word).lower()
                number = self.value_of(word)
            else:
                number = Decimal(value(token)[:MAX_DIGITS].rstrip(".")) if token["whole"] else None
            if word in self._joiners and run and run[-1][1] >= 100:
                continue
            if run and (number is None or not word or not _continues(run[-1][1], number)):
                yield from _numeral(run)
                run = []
            if number is not None:
                run.append((token, number))
                if word and not self._is_bare(word):
                    yield from _numeral(run)
                    run = []
        yield from _numeral(run)


def _continues(last: Decimal, number: Decimal) -> bool:
    """Whether a numeral goes on the number before it: twenty five and five hundred, but not five twenty."""
    if number < 1 or (number >= 100 and number > last):
        return True
    return last >= 10 and last % 10 == 0 and len(str(int(number))) < len(str(int(last)))


def _numeral(run: list[tuple[regex.Match[str], Decimal]]) -> Iterator[Numeral]:
    if not run or not run[-1][0]["word"]:
        return
    total = group = Decimal(0)
    parts: set[Decimal] = set()
    for token, number in run:
        if token["word"] and number >= 1000:
            total, group = total + (group or 1) * number, Decimal(0)
        elif token["word"] and number == 100 and group < 20:
            group = (group or 1) * number
        else:
            group += number
        parts.update((number, total + group))
        if group:
            parts.add(group)
    yield Numeral(run[0][0].start(), run[-1][0].end(), total + group, frozenset(parts), bool(run[0][0]["word"]))


@cache
def numerals_of(pack: Pack) -> Numerals | None:
    """The numerals of a pack's language, in any of its alphabets, if it has a table of them."""
    table = pack.tables.numerals
    if table is None:
        return None
    implied = {each.write(word): number for word, number in table.implied.items() for each in pack.alphabets.values()}
    beginnings = tuple(table.words)

    def value_of(word: str) -> Decimal | None:
        if not pack.working.letters.issuperset(word):
            word = pack.to_working(word)
        return _native_value(word, pack, table) if word.startswith(beginnings) else None

    return Numerals(value_of, lambda word: pack.to_working(word) in table.words, implied=implied)


def _native_value(word: str, pack: Pack, table: NumeralTable) -> Decimal | None:
    if word in table.unless:
        return None
    for numeral in sorted(filter(word.startswith, table.words), key=len, reverse=True):
        for suffix in ("", *table.suffixes):
            rest = word[len(numeral + suffix) :]
            if word.startswith(numeral + suffix) and (not rest or pack.morphology.read_endings(rest)):
                return Decimal(str(table.words[numeral]))
    return None


@cache
def source_numerals(language: str) -> Numerals:
    """The numerals of one of the usual source languages."""
    table = source_tables()[language]
    values = {word: Decimal(str(number)) for words, number in table.numerals.items() for word in words.split()}
    return Numerals(lambda word: values.get(word.replace("ё", "е")), joiners=tuple(table.numeral_joiners))


def has_source_numeral(text: str) -> bool:
    """Whether `text` has a numeral above one of any usual source language. This is the quickest test."""
    lower = text.lower()
    for mark in f"{_PUNCTUATION}-":
        if mark in lower:
            lower = lower.replace(mark, " ")
    return not _source_words().isdisjoint(lower.replace("ё", "е").split())


@cache
def _source_words() -> frozenset[str]:
    entries = (entry for table in source_tables().values() for entry in table.numerals.items())
    return frozenset(word for words, number in entries if number > 1 for word in words.split())
