"""The values that a text says in words: "жиырма бес", "5,5 million", "XIX"."""

from collections.abc import Iterator
from decimal import Decimal
from functools import lru_cache

import regex

from tuzet.languages.pack import Pack
from tuzet.languages.schema import required
from tuzet.text.numbers import NUMBER, value

_TOKEN = regex.compile(rf"{NUMBER.pattern}|(?P<word>[\p{{L}}\p{{M}}]++)|(?P<stop>[,;:()])")
_ROMAN = regex.compile(r"(?<!\w)[IVXІХ]{1,7}(?!\p{Lu})")
_ROMAN_DIGITS = {"I": 1, "І": 1, "V": 5, "X": 10, "Х": 10}
# No quantity has more digits; a longer string is a code, and is compared as written.
MAX_DIGITS = 24


def roman_values(text: str) -> Iterator[Decimal]:
    for numeral in _ROMAN.findall(text):
        digits = [_ROMAN_DIGITS[letter] for letter in numeral]
        yield Decimal(sum(-d if d < after else d for d, after in zip(digits, [*digits[1:], 0], strict=True)))


class Numerals:
    """Reads the pack's `numerals` table."""

    def __init__(self, pack: Pack) -> None:
        self._pack, table = pack, required(pack.tables.numerals)
        self._words = {word: Decimal(str(number)) for word, number in table.words.items()}
        self._implied: dict[str, int] = table.implied
        self._unless = frozenset(table.unless)
        self._suffixes: list[str] = ["", *table.suffixes]
        self._value = lru_cache(1 << 14)(self._word_value)

    def values(self, text: str) -> set[Decimal]:
        """Each numeral, and what each run of them adds up to. `text` is in the working alphabet."""
        found: set[Decimal] = set()
        total = group = Decimal(0)
        for token in _TOKEN.finditer(text.lower()):
            word = token["word"]
            if word:
                found.update(Decimal(number) for stem, number in self._implied.items() if word.startswith(stem))
            if token["whole"]:
                number = Decimal(value(token)[:MAX_DIGITS].rstrip("."))
            elif word and (worded := self._value(word)) is not None:
                number = worded
            else:
                total = group = Decimal(0)
                continue
            if word and number >= 1000:
                total, group = total + (group or 1) * number, Decimal(0)
            elif word and number == 100 and group < 10:
                group = (group or 1) * number
            else:
                group = group + number if word else number
            found.update((number, group, total + group) if group else (number, total))
        return found

    def _word_value(self, word: str) -> Decimal | None:
        if word in self._unless:
            return None
        for numeral in sorted(filter(word.startswith, self._words), key=len, reverse=True):
            for suffix in self._suffixes:
                rest = word[len(numeral + suffix) :]
                if word.startswith(numeral + suffix) and (not rest or self._pack.morphology.read_endings(rest)):
                    return self._words[numeral]
        return None
