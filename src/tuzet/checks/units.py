"""Numbers that have another unit than in the source, were converted wrongly, or changed places."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from tuzet.checks.base import Check, Line
from tuzet.languages.identification import language_of_source
from tuzet.languages.numerals import Numerals, has_source_numeral, numerals_of, source_numerals
from tuzet.languages.sources import source_tables
from tuzet.languages.traits import traits
from tuzet.reasons import Reason
from tuzet.text.numbers import MAX_DIGITS, NUMBER, value
from tuzet.text.protected import MASK
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

# What each unit measures, and its size. The other keys of a language's `units` are things that are counted.
SIZES: dict[str, dict[str, float | None]] = {
    "length": {"mm": 1, "cm": 10, "m": 1e3, "km": 1e6, "inch": 25.4, "foot": 305, "yard": 914, "mile": 1.609e6},
    "mass": {"mcg": 1e-6, "mg": 0.001, "g": 1, "kg": 1000, "tonne": 1e6, "ounce": 28.35, "pound": 453.6, "stone": 6350},
    "volume": {"ml": 0.001, "litre": 1, "gallon": 4.1, "pint": 0.52, "cup": 0.24},
    "dose": dict.fromkeys(["mg", "ml"]),
    "area": {"sqm": 1, "hectare": 1e4, "sqkm": 1e6, "sqft": 0.0929, "acre": 4047, "sqmile": 2.59e6},
    "temperature": dict.fromkeys(["celsius", "fahrenheit", "degree"]),
    "speed": {"knot": None},
    "time": dict.fromkeys(["second", "minute", "hour", "day", "week", "month", "year"]),
    "data": dict.fromkeys(["kb", "mb", "gb", "tb"]),
    "money": dict.fromkeys(["dollar", "euro", "pound", "rouble", "tenge", "som", "percent"]),
}
# The check of numbers lets a measure in these units have any value, since a translator may convert it.
CONVERTED = frozenset(
    [
        "inch",
        "foot",
        "yard",
        "mile",
        "ounce",
        "pound",
        "stone",
        "gallon",
        "pint",
        "cup",
        "sqft",
        "acre",
        "sqmile",
        "knot",
        "fahrenheit",
        "degree",
    ]
)
# A conversion may be rounded by this share.
ROUNDING = 0.15
# A line with more numbers is a table, in which equal values meet by chance.
MOST_NUMBERS = 12
# A date is put in another order, and its year is no duration.
YEARS = frozenset(range(1800, 2101))
START = "start"
"""The role of the first number in "from 5 to 8"."""

_SIGNS = {"$": "dollar", "€": "euro", "£": "pound", "₽": "rouble", "₸": "tenge"}
_DIGIT = re.compile(r"\d")
_PART = re.compile(r"\d[\d.,:]*|[^\W\d]+|[%°]")
_MEASURE_SHAPE = re.compile(r"n\.{0,2}u|n\.n")
# The ending on a number, the rest of its range, and then the next three words.
_FOLLOWING = regex.compile(r"(?:[-–]\d[\d.,]*+)?[ \u00a0-]?(?P<words>(?:[^\s\d,;:()]++ ?){1,3})")


class Measure(NamedTuple):
    """A number, with its unit or what it counts if that is known."""

    start: int
    end: int
    value: float
    unit: str | None
    written: str
    """With its unit."""


class Units(Check):
    """Compares what each number measures or counts with the source."""

    rule = "number"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        source = segment.source
        if not source or not self.pack or not _may_have_measure(source):
            return
        language, line = language_of_source(segment) or "", Line.of(segment)
        if language not in source_tables():
            return
        original = _measures(source, line.source_masked, language, source_numerals(language), str)
        if not 0 < len(original) <= MOST_NUMBERS or not (len(original) > 1 or original[0].unit):
            return
        numerals = numerals_of(self.pack)
        written = _measures(line.text, line.masked, self.lang, numerals, self._working)
        found = [*_other_units(original, written), *_conversions(original, written)]
        for expected, measure, reason in found:
            flag = self.flag(reason, (measure.start, measure.end))
            yield replace(flag, source_start=expected.start, source_end=expected.end)
        roles = _roles(source, original, language), _roles(line.text, written, self.lang)
        for expected, measure in () if found else _swapped(*roles):
            right, wrong = source[expected.start : expected.end], line.text[measure.start : measure.end]
            flag = self.flag(Reason("number-differs", expected=right, written=wrong), (measure.start, measure.end))
            yield replace(flag, source_start=expected.start, source_end=expected.end)

    def _working(self, words: str) -> str:
        """In the working alphabet, and without a classifier such as the Uzbek ta."""
        assert self.pack
        classifiers = self.pack.tables.counting.classifiers if self.pack.tables.counting else ()
        return " ".join(word for word in map(self.pack.to_working, words.split()) if word not in classifiers)


def _may_have_measure(source: str) -> bool:
    """A quick test that clears most lines: no unit soon follows a number, and no number follows another."""
    if not _DIGIT.search(source) and not has_source_numeral(source):
        return False
    return _MEASURE_SHAPE.search("".join(map(_shape, source.split()))) is not None


@lru_cache(1 << 16)
def _shape(chunk: str) -> str:
    """For the characters between two spaces: `n` for each number, `u` for each unit, and otherwise a dot."""
    shape = "nu" if not _SIGNS.keys().isdisjoint(chunk) else ""
    for part in _PART.findall(chunk.lower()):
        if part[0].isdigit() or has_source_numeral(part):
            shape += "n"
        elif any(_unit_pattern(language).match(part) for language in source_tables()):
            shape += "u"
    return shape or "."


def _measures(
    text: str, masked: str, lang: str, numerals: Numerals | None, spell: Callable[[str], str]
) -> list[Measure]:
    spans: dict[int, tuple[int, float]] = {}
    end = 0
    while (digit := _DIGIT.search(text, end)) and (match := NUMBER.match(text, start := digit.start())):
        end = match.end()
        # A price such as $5 looks like a placeholder.
        if masked[start] != MASK or text[start - 1 : start] == "$":
            spans[start] = end, float(value(match)[:MAX_DIGITS])
    if numerals and numerals.word_values(text):
        spans |= {each.start: (each.end, float(each.value)) for each in numerals.find(text)}
    measures = []
    for start, (end, number) in sorted(spans.items())[: MOST_NUMBERS * 2]:
        if unit := _SIGNS.get(text[start - 1 : start]):
            measures.append(Measure(start, end, number, unit, text[start - 1 : end]))
        elif following := _FOLLOWING.match(text, end, end + 60):
            unit, words = _unit(spell(following["words"].lower()), lang), following["words"].split()
            last = following.start("words") + len(words[0].rstrip(".!?"))
            measures.append(Measure(start, end, number, unit, text[start:last]))
        else:
            measures.append(Measure(start, end, number, None, text[start:end]))
    return measures


@lru_cache(1 << 14)
def _unit(words: str, lang: str) -> str | None:
    """The unit with which `words` begin."""
    found = _unit_pattern(lang).match(words)
    return found.lastgroup if found else None


@cache
def _unit_pattern(lang: str) -> re.Pattern[str]:
    units = traits()[lang].units if lang in traits() else {}
    return re.compile("(?:" + "|".join(f"(?P<{name}>{pattern})" for name, pattern in units.items()) + r")(?![\w²³])")


def _kind(one: Measure, other: Measure) -> str | None:
    """What both measure, if it is the same."""
    return next((kind for kind, sizes in SIZES.items() if one.unit in sizes and other.unit in sizes), None)


Finding = tuple[Measure, Measure, Reason]


def _unmatched(measures: Sequence[Measure], others: Sequence[Measure]) -> list[Measure]:
    said = {(other.value, other.unit) for other in others}
    return [measure for measure in measures if measure.unit and (measure.value, measure.unit) not in said]


def _other_units(original: Sequence[Measure], written: Sequence[Measure]) -> Iterator[Finding]:
    """The number is kept, but miles have become kilometres."""
    for expected in _unmatched(original, written):
        for measure in _unmatched(written, original):
            if expected.value == measure.value != 0 and _kind(expected, measure):
                # Short distances in yards are as many metres, and a degree may be on either scale.
                if (units := {expected.unit, measure.unit}) != {"yard", "m"} and "degree" not in units:
                    yield expected, measure, Reason("unit-differs", expected=expected.written)
                break


def _conversions(original: Sequence[Measure], written: Sequence[Measure]) -> Iterator[Finding]:
    """A measure that may be converted has a number which is neither its own nor its conversion."""
    lost = [each for each in original if each.unit in CONVERTED and all(each.value != w.value for w in written)]
    added = [each for each in written if all(each.value != other.value for other in original)]
    for expected in lost:
        rivals = [measure for measure in added if _kind(expected, measure)]
        wrong = [measure for measure in rivals if not _may_equal(expected, measure)]
        if same_unit := [measure for measure in wrong if measure.unit == expected.unit]:
            right, given = (each.written.split()[0] for each in (expected, same_unit[0]))
            yield expected, same_unit[0], Reason("number-differs", expected=right, written=given)
        # Feet and inches are converted together.
        elif len(rivals) == len(wrong) == 1 and sum(bool(_kind(expected, other)) for other in original) == 1:
            yield expected, wrong[0], Reason("conversion-differs", expected=expected.written, written=wrong[0].written)


def _may_equal(expected: Measure, measure: Measure) -> bool:
    if expected.unit in ("fahrenheit", "degree"):
        return any(
            other.unit != "fahrenheit" and math.isclose(abs(one.value - 32) / 1.8, other.value, rel_tol=0.05, abs_tol=2)
            for one, other in ((expected, measure), (measure, expected))
        )
    if expected.unit == measure.unit:
        # 1.500 may be read in two ways, and 2m as two million.
        return any(math.isclose(expected.value * 1000**power, measure.value) for power in range(-3, 4))
    sizes = SIZES[str(_kind(expected, measure))]
    ours, theirs = sizes[str(expected.unit)], sizes[str(measure.unit)]
    if ours is None or theirs is None:
        return True
    return math.isclose(expected.value * ours / theirs, measure.value, rel_tol=ROUNDING, abs_tol=0.5)


def _roles(text: str, measures: Sequence[Measure], lang: str) -> list[tuple[Measure, set[str]]]:
    """Each number with what tells it from the others: its unit, and whether a change starts from it."""
    measures = [each for each in measures if each.value not in YEARS]
    if len(measures) < 2:
        return []
    start = _start_pattern(lang)
    return [
        (each, {role for role in (each.unit, start.match(text, each.start) and START) if role}) for each in measures
    ]


@cache
def _start_pattern(lang: str) -> regex.Pattern[str]:
    return regex.compile(traits()[lang].range_start if lang in traits() else "(?!)", regex.IGNORECASE)


def _swapped(
    original: Sequence[tuple[Measure, set[str]]], written: Sequence[tuple[Measure, set[str]]]
) -> Iterator[tuple[Measure, Measure]]:
    """Both numbers are there, but the one stands in the role that the source gives to the other."""
    theirs, ours = ({(each.value, role) for each, roles in side for role in roles} for side in (original, written))
    in_source, in_text = ({each.value for each, _ in side} for side in (original, written))
    for measure, roles in written:
        for expected, its_roles in original if measure.value in in_source else ():
            if expected.value in in_text and any(
                (measure.value, role) not in theirs and (expected.value, role) not in ours for role in roles & its_roles
            ):
                yield expected, measure
                break
