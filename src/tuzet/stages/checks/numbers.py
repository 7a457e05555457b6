"""Numbers of the source that the translation lost or changed."""

from collections.abc import Iterator
from decimal import Decimal
from functools import cache, cached_property
from typing import NamedTuple

import regex

from tuzet.languages.identification import language_of_source
from tuzet.languages.sources import source_tables
from tuzet.reasons import Reason
from tuzet.stages.checks.base import Check, Line
from tuzet.stages.checks.numerals import MAX_DIGITS, Numerals, roman_values
from tuzet.text.numbers import NUMBER, value
from tuzet.text.protected import MASK, Protected
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

# Without a pack's numerals, a lost number up to this one may well be written as a word.
WORDED = 20
# From a thousand to a trillion.
POWERS = (3, 6, 9, 12)

_DIGIT = regex.compile(r"\d")
_DIGITS = regex.compile(r"\d++")
_IN_A_WORD = regex.compile(r"(?<=\p{L}|\p{Lu}-)|\d\p{Lu}")
_HOUR = regex.compile(r"(?<![\d:.])\d\d?:[0-5]\d(?!\d)")
_MINUTES = regex.compile(r"(?<=\d:)00(?!\d)")
_DATE_PART = regex.compile(r"(?<=\d/|\d{4}-)|\d\d?/\d")
_MORE_PARTS = regex.compile(r"[.,]\d")
_DOTTED_DATE = regex.compile(r"\d\d?\.\d\d\.\d{2,4}")
_RESTATED = regex.compile(r"(?<=\p{L} \()[\d.,]++ \p{Ll}++\)|[\d.,]++ \p{Ll}++ \(\d")
_DECADE = regex.compile(r"\d{3}0(?:['’]?s|-[хе])\b")
_RANGE_END = regex.compile(r"(?<=(\d\d)\d\d[-–/])\d\d(?!\d)")


class Context(NamedTuple):
    """What may follow a number in a source language."""

    magnitude: regex.Pattern[str]
    powers: dict[str, int]
    convertible: regex.Pattern[str]
    clock: regex.Pattern[str]
    number_word: regex.Pattern[str]


@cache
def _context(language: str | None) -> Context | None:
    if not (table := source_tables().get(language or "")):
        return None
    # The first number of a range shares what follows the second.
    rest = r"(?:(?: ?[-–—] ?| \w{1,3} )\d[\d.,:]{0,12})?[ \u00a0-]?"
    return Context(
        regex.compile(rf"{rest}({'|'.join(table.magnitudes)})\b", regex.I),
        table.magnitudes,
        regex.compile(rf"{rest}(?:(?:{'|'.join(table.magnitudes)}) )?(?:{table.convertible})(?!\w)", regex.I),
        regex.compile(rf"{rest}(?:{table.clock})", regex.I),
        regex.compile(table.number_words, regex.I),
    )


class Numbers(Check):
    rule = "number"

    @cached_property
    def _numerals(self) -> Numerals | None:
        return Numerals(self.pack) if self.pack and self.pack.tables.numerals else None

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if not line.comparable or not (_DIGIT.search(line.source) or _DIGIT.search(line.text)):
            return
        expected = list(NUMBER.finditer(_prose(line.source, line.source_markup)))
        written = list(NUMBER.finditer(_prose(line.text, line.markup)))
        context = _context(language_of_source(segment)) if expected or written else None
        if context and self._numerals:
            yield from self._magnitudes(segment, expected, context, self._numerals)
        if {match[0] for match in expected} == {match[0] for match in written}:
            return
        readings = [_readings(match, context) for match in expected]
        found = {number for match in written for number in _plain(match)}
        if not all(options & found for options in readings):
            found.update(roman_values(line.masked), *map(_parts, written))
            found |= self._numerals.values(self.working(segment)) if self._numerals else set()
        allowed = set[Decimal]().union(*readings, *map(_parts, expected), roman_values(line.source_masked))
        extra = [match for match in written if not _accounted_for(match, allowed)]
        lost = {
            match[0]: match
            for match, options in zip(expected, readings, strict=True)
            if not options & found and not _is_optional(match, found)
        }
        converted = {m[0] for m in expected if extra and context and context.convertible.match(m.string, m.end())}
        for match in lost.values():
            if match[0] not in converted:
                yield self._lost(match, extra[0] if len(extra) == len(lost) == 1 else None)
        if extra and not lost and not converted and context and not context.number_word.search(line.source):
            for match in extra:
                if max(_plain(match)) > 1 and not _IN_A_WORD.match(match.string, match.start()):
                    yield self.flag(Reason("number-added", number=match[0]), match.span(), "warning")

    def _lost(self, match: regex.Match[str], other: regex.Match[str] | None) -> Flag:
        # A digit in a name may go with the name, and a measure in brackets repeats the one before it.
        doubtful = _IN_A_WORD.match(match.string, match.start()) or _RESTATED.match(match.string, match.start())
        if other:
            message = Reason("number-differs", expected=match[0], written=other[0])
            return self.flag(message, other.span(), "warning" if doubtful else None)
        # 1 is often an article or a plural form.
        number = max(_plain(match))
        worded = number <= 1 or (self._numerals is None and (number <= WORDED or number % 10 == 0))
        return self.flag(Reason("number-missing", number=match[0]), None, "warning" if doubtful or worded else None)

    def _magnitudes(
        self, segment: Segment, expected: list[regex.Match[str]], context: Context, numerals: Numerals
    ) -> Iterator[Flag]:
        """The digits are right, but a billion has become a million."""
        found = None
        for match in expected:
            magnitude = context.magnitude.match(match.string, match.end())
            if not magnitude or len(magnitude[1]) < 2 or _DIGIT.search(magnitude[0]):
                continue
            found = numerals.values(self.working(segment)) if found is None else found
            power = context.powers.get(magnitude[1].lower(), 0)
            scales = {other for other in POWERS for number in _plain(match) if number.scaleb(other) in found}
            if scales and power in POWERS and power not in scales:
                yield self.flag(Reason("magnitude-differs", expected=match[0] + magnitude[0]))


def _prose(text: str, markup: list[Protected]) -> str:
    """The text without the markup that has checks of its own. The digits of a version or a path stay."""
    characters = list(text)
    for start, end, kind in markup:
        money = kind == "placeholder" and text[start] == "$" and text[start + 1].isdigit()
        if kind in ("placeholder", "tag", "escape", "url", "address") and not money:
            characters[start:end] = MASK * (end - start)
    return "".join(characters)


def _decimal(digits: str) -> Decimal:
    return Decimal(digits[:MAX_DIGITS].rstrip("."))


def _plain(match: regex.Match[str]) -> set[Decimal]:
    """What the digits can mean by themselves: 1,500 is a thousand and a half in English, and 1.5 in Russian."""
    found = {abs(_decimal(value(match)))}
    if match["group"] in (",", ".") and match[0].count(match["group"]) == 1 and not match["fraction"]:
        found.add(min(found) / 1000)
    return found


def _readings(match: regex.Match[str], context: Context | None) -> set[Decimal]:
    """The values that a right translation may have for a number of the source."""
    text, (start, end) = match.string, match.span()
    found = _plain(match)
    if context and (magnitude := context.magnitude.match(text, end)):
        found |= {number.scaleb(context.powers.get(magnitude[1].lower(), 0)) for number in found}
    if _HOUR.match(text, start) or (context and context.clock.match(text, end)):
        hour = int(match["whole"][:2])
        if match["whole"].isdigit() and len(match["whole"]) <= 2 and hour <= 24:
            hours = {hour, (hour + 12) % 24, hour % 12 or 12, hour % 12}
            found |= {Decimal(n) for n in hours} | {n + min(found) % 1 for n in hours}
    if _DECADE.match(text, start):
        found |= {min(found) % 100, min(found) // 100 + 1}
    if century := _RANGE_END.match(text, start):
        found.add(_decimal(century[1] + century[0]))
    return found


def _parts(match: regex.Match[str]) -> set[Decimal]:
    """The digits as several numbers, as in a time written 9.30, a date or a list; but 000 is always a group."""
    parts = _DIGITS.findall(match[0])
    lone_decimal = match["fraction"] and not match["group"] and len(match["fraction"]) != 2
    if "000" in parts or (lone_decimal and not _MORE_PARTS.match(match.string, match.end())):
        return _plain(match)
    return set(map(_decimal, parts))


def _is_optional(match: regex.Match[str], found: set[Decimal]) -> bool:
    """The zero minutes of a time, a month that may be named, or a list that only looks like one number."""
    text, start = match.string, match.start()
    month = min(_plain(match)) <= 12 and _DATE_PART.match(text, start) is not None
    day = _DOTTED_DATE.match(text, start) is not None and _decimal(match["whole"]) in found
    return month or day or _MINUTES.match(text, start) is not None or _parts(match) <= found


def _accounted_for(match: regex.Match[str], allowed: set[Decimal]) -> bool:
    """Whether a number of the translation is one of the source, perhaps before a word such as "million"."""
    scaled = {number.scaleb(power) for number in _plain(match) for power in (0, *POWERS)}
    return bool(scaled & allowed) or _parts(match) <= allowed or _MINUTES.match(match.string, match.start()) is not None
