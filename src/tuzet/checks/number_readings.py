"""The numbers of a translation and of its source, each with the values that it may rightly have on the other side."""

from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from functools import cache
from typing import NamedTuple

import regex

from tuzet.languages.numerals import Numeral, Numerals, roman_values, source_numerals
from tuzet.languages.schema import SourceTable
from tuzet.languages.sources import source_tables
from tuzet.text.edits import Span
from tuzet.text.numbers import MAX_DIGITS, NUMBER, value

# From a thousand to a trillion.
POWERS = (3, 6, 9, 12)

_DIGITS = r"\d++"
_IN_A_WORD = r"(?<=\p{L}|\p{Lu}-)|\d\p{Lu}"
_HOUR = r"(?<![\d:.])\d\d?:[0-5]\d(?!\d)"
_MINUTES = r"(?<=\d:)00(?!\d)"
_DATE_PART = r"(?<=\d/|\d{4}-)|\d\d?/\d"
_MORE_PARTS = r"[.,]\d"
_DOTTED_DATE = r"\d\d?\.\d\d\.\d{2,4}"
_RESTATED = r"(?<=\p{L} \()[\d.,]++ \p{Ll}++\)|[\d.,]++ \p{Ll}++ \(\d"
_EXPONENT = r"(?<=(?<!\p{L})[kкcсs]?[mм])[23](?!\d)"
_DECADE = r"\d{3}0(?:['’]?s|-[хе])\b"
_RANGE_END = r"(?<=(\d\d)\d\d[-–/])\d\d(?!\d)"
# The first number of a range shares what follows the second.
_REST_OF_RANGE = r"(?:(?: ?[-–—] ?| \w{1,3} )\d[\d.,:]{0,12})?[ \u00a0-]?"

_compiled = cache(regex.compile)


class Number(NamedTuple):
    """A number in digits or in words."""

    start: int
    end: int
    written: str
    value: Decimal
    """Its likeliest value, without a word such as "million" after its digits."""
    readings: frozenset[Decimal]
    """The other side has it if it has any of these…"""
    parts: frozenset[Decimal]
    """…or all of these, since 9.30 may be two numbers."""
    scale: Decimal = Decimal(1)
    """The value of the word such as "million" after its digits."""
    in_words: bool = False
    optional: bool = False
    """The other side need not have it: zero minutes, or a month that may be named."""
    doubtful: bool = False
    """It is part of a name, or restates a measure in another unit."""
    convertible: bool = False
    """It is a measure that a translator may convert."""
    is_hour: bool = False

    def is_among(self, values: set[Decimal]) -> bool:
        """Whether a side that says these `values` has this number."""
        return self.optional or not self.readings.isdisjoint(values) or self.parts <= values


class Side(NamedTuple):
    """The numbers of a text, and every value that it says in any way, each at its place."""

    numbers: list[Number]
    values: list[tuple[int, Iterable[Decimal]]]

    def within(self, span: Span) -> "Side":
        """The part of it that is in one sentence."""
        start, end = span
        numbers = [number for number in self.numbers if start <= number.start < end]
        return Side(numbers, [(place, values) for place, values in self.values if start <= place < end])

    def lacking_in(self, other: "Side") -> list[Number]:
        """Its numbers that `other` does not have."""
        values = {each for _, values in other.values for each in values}
        return [number for number in self.numbers if not number.is_among(values)]


def read_source(text: str, language: str | None) -> Side:
    """The numbers of a source. Words are read, and units known, only if `language` is a usual source language."""
    table = source_tables().get(language or "")
    numerals = list(source_numerals(language).find(text)) if language and table else []
    found = [_source_number(match, language) for match in NUMBER.finditer(text)]
    # A capital inside a line shows a name: Six Flags.
    found += [number for number in _worded(numerals, text) if number.written.islower() or number.start < 2]
    numbers = [_with_unit(number, text, table) for number in found]
    values = [(number.start, number.readings | number.parts) for number in numbers]
    return Side(numbers, [*values, *((each.start, each.parts) for each in numerals), *roman_values(text)])


def read_translation(text: str, numerals: Numerals | None, spellings: Mapping[str, str]) -> Side:
    """The numbers of a translation.

    Args:
        text: The translation.
        numerals: The words of its language, if it has a pack.
        spellings: The working spelling of words whose alphabet has been changed.
    """
    found = list(numerals.find(text, spellings)) if numerals else []
    totals = {numeral.start: numeral.value for numeral in found if not numeral.in_words}
    numbers = [_translated_number(match, totals.get(match.start())) for match in NUMBER.finditer(text)]
    values = [(match.start(), _plain(match) | _parts(match)) for match in NUMBER.finditer(text)]
    values += [(numeral.start, numeral.parts) for numeral in found]
    implied = numerals.implied(text, spellings) if numerals else ()
    # A bare "hundred" or "thousand" is often a figure of speech, or another word: жүз is also "face".
    numbers += [each for each in _worded(found, text) if len(each.parts) > 1 or max(each.parts) < 100]
    return Side(numbers, [*values, *roman_values(text), *implied])


def _worded(numerals: Iterable[Numeral], text: str) -> Iterator[Number]:
    """The numbers that are all in words. One is left out, since it is often an article."""
    for start, end, total, parts, in_words in numerals:
        if in_words and total > 1:
            scales = (Decimal(10) ** power for power in POWERS)
            scale = next((each for each in scales if {each, total / each} <= parts), Decimal(1))
            yield Number(start, end, text[start:end], total / scale, frozenset({total}), parts, scale, in_words=True)


def _source_number(match: regex.Match[str], language: str | None) -> Number:
    plain = _plain(match)
    # In English a comma groups thousands, and in Russian it is the decimal mark.
    likeliest = min(plain) if (match["group"] == ",") == (language == "ru") else max(plain)
    month = min(plain) <= 12 and _starts(_DATE_PART, match)
    return Number(
        *match.span(),
        match[0],
        likeliest,
        plain.union(_other_forms(match, min(plain))),
        _parts(match),
        optional=month or _starts(_MINUTES, match) or _starts(_EXPONENT, match),
        doubtful=_starts(_IN_A_WORD, match) or _starts(_RESTATED, match),
        is_hour=_starts(_HOUR, match),
    )


def _with_unit(number: Number, text: str, table: SourceTable | None) -> Number:
    """A number of the source with the readings that the words after it allow: million, weeks, miles, p.m."""

    def follows(pattern: str) -> regex.Match[str] | None:
        return _compiled(f"(?i){_REST_OF_RANGE}(?:{pattern})").match(text, number.end)

    readings = set(number.readings)
    if table:
        magnitudes = "|".join(table.magnitudes)
        if magnitude := follows(rf"({magnitudes})\b"):
            scale = Decimal(10) ** table.magnitudes.get(magnitude[1].lower(), 0)
            readings.update(each * scale for each in number.readings)
            # An m may be metres, and the first number of a range may have a scale of its own.
            if len(magnitude[1]) > 1 and not any(map(str.isdigit, magnitude[0])):
                number = number._replace(scale=scale)
        if multiple := follows(f"({'|'.join(table.multiples)})"):
            readings.add(number.value * table.multiples.get(multiple[1].lower(), 1))
        number = number._replace(
            convertible=bool(follows(rf"(?:(?:{magnitudes}) )?(?:{table.convertible})(?!\w)")),
            is_hour=number.is_hour or (number.value < 25 and bool(follows(table.clock))),
        )
    if number.is_hour:
        hour, minutes = int(number.value), number.value % 1
        for other in (hour, (hour + 12) % 24, hour % 12 or 12, hour % 12):
            readings.update((Decimal(other), other + minutes))
    return number._replace(readings=frozenset(readings))


def _other_forms(match: regex.Match[str], number: Decimal) -> Iterator[Decimal]:
    """A decade by its last digits or its century, the end of a range of years in full, a date by its day."""
    if _starts(_DECADE, match):
        yield number % 100
        yield number // 100 + 1
    if century := _compiled(_RANGE_END).match(match.string, match.start()):
        yield _decimal(century[1] + century[0])
    if _starts(_DOTTED_DATE, match):
        yield _decimal(match["whole"])


def _translated_number(match: regex.Match[str], total: Decimal | None) -> Number:
    """`total` is its value with the words that follow it, such as "million"."""
    plain = _plain(match)
    likeliest = min(plain) if match["group"] == "," else max(plain)
    readings = frozenset(number.scaleb(power) for number in plain for power in (0, *POWERS))
    scale = next((Decimal(10) ** power for power in POWERS if total in {each.scaleb(power) for each in plain}), None)
    return Number(
        *match.span(),
        match[0],
        likeliest,
        readings,
        _parts(match),
        scale or Decimal(1),
        optional=_starts(_MINUTES, match) or _starts(_EXPONENT, match),
        doubtful=_starts(_IN_A_WORD, match),
    )


def _starts(pattern: str, match: regex.Match[str]) -> bool:
    return _compiled(pattern).match(match.string, match.start()) is not None


def _decimal(digits: str) -> Decimal:
    return Decimal(digits[:MAX_DIGITS].rstrip("."))


def _plain(match: regex.Match[str]) -> frozenset[Decimal]:
    """What the digits can mean by themselves: 1,500 is a thousand and a half in English, and 1.5 in Russian."""
    number = abs(_decimal(value(match)))
    if match["group"] in (",", ".") and match[0].count(match["group"]) == 1 and not match["fraction"]:
        return frozenset({number, number / 1000})
    return frozenset({number})


def _parts(match: regex.Match[str]) -> frozenset[Decimal]:
    """The digits as several numbers, as in a time written 9.30, a date or a list; but 000 is always a group."""
    parts = _compiled(_DIGITS).findall(match[0])
    lone_decimal = match["fraction"] and not match["group"] and len(match["fraction"]) != 2
    if "000" in parts or (lone_decimal and not _compiled(_MORE_PARTS).match(match.string, match.end())):
        return _plain(match)
    return frozenset(map(_decimal, parts))
