"""Decimal and thousands marks, and the colon of a time or a score."""

import re
from collections.abc import Iterator
from functools import cached_property

import regex

from tuzet.errors import InputError
from tuzet.languages.identification import language_of_source
from tuzet.languages.schema import required
from tuzet.languages.sources import source_tables
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup, edit_or_suggest
from tuzet.rules.dictionaries.inflection import Inflector
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data
from tuzet.text.segment import Segment

# The language of a source in which a comma groups thousands and a point is decimal.
ENGLISH = "en"
# Numbers of a list, such as 101,102, are seldom further apart than this.
LIST_STEP = 20
# A word that begins with a unit of this many letters is a form of it. Mil also begins milliy, and есе есеп.
DISTINCT_UNIT = 6

_END = r"(?![.,:]?\d)"
_ENGLISH_THOUSANDS = re.compile(rf"(?<![\w.,:/])[1-9]\d{{0,2}}(?:,\d{{3}})+(?:\.\d+)?{_END}")
_WRITTEN = re.compile(r"\d+(?:[.,]\d+)*")
_PAIR = re.compile(r"(?<!\d)(\d{1,3})[-–:.](\d{1,3})(?!\d)")
_POINT = re.compile(r"\.\d")
_GROUP = re.compile(r",\d\d\d")
_SPACED_COLON = re.compile(r": \d")


def _before(match: re.Match[str] | regex.Match[str]) -> str:
    """The last few words before a match."""
    return match.string[max(match.start() - 30, 0) : match.start()]


def _english_numbers(segment: Segment) -> dict[str, re.Match[str]]:
    """The numbers of an English source, by how they are written."""
    if language_of_source(segment) != ENGLISH:
        return {}
    return {match[0]: match for match in _WRITTEN.finditer(segment.source or "")}


class DecimalMark(Rule):
    """3.5 becomes 3,5, but only before a unit: most `d.d` in real text are times, clauses and versions."""

    stage, rule, table = "orthography", "decimal-mark", "numbers"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._table = required(self.pack.tables.numbers)

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        units = "|".join(sorted(self._table.units, key=len, reverse=True))
        symbols = "|".join(self._table.symbols)
        unit = rf"[ \u00a0]?(?:[%‰°₸$€£₽]|(?P<word>(?P<unit>{units})\w*+)|(?P<symbol>{symbols})(?!\w))"
        # The first number of a range shares the unit of the second.
        range_end = r"(?: ?[-–—] ?\d++(?:[.,]\d++)?)?"
        return regex.compile(rf"(?<![\w.,:/])(?!0\d)\d++\.(?P<fraction>\d++)(?={range_end}{unit})")

    @cached_property
    def _inflector(self) -> Inflector:
        return Inflector(self.pack)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not _POINT.search(segment.masked) or is_data(segment.masked):
            return
        for match in self._pattern.finditer(segment.masked):
            digits = len(match["fraction"])
            if match["unit"] and not self._is_form_of(match["unit"], match["word"]):
                continue
            if _before(match).lower().rstrip().endswith(tuple(self.pack.tables.clock)):
                continue
            # 12.2020 г. is a month of a year.
            if match["symbol"] and digits == 4 and not match[0].startswith("0"):
                continue
            # 1.500 could be a thousand and a half.
            if digits == 3 and not match[0].startswith("0") and match[0] not in segment.cached(_english_numbers):
                continue
            yield segment.edit(*match.span(), match[0].replace(".", self._table.decimal), Reason("decimal-comma"))

    def _is_form_of(self, unit: str, word: str) -> bool:
        if len(unit) >= DISTINCT_UNIT or not self.pack.morphology.is_word(word):
            return True
        nouns = (unit, *(noun for _, noun in self._inflector.derived(unit)))
        return any(self.pack.morphology.tags_on(noun, word) is not None for noun in nouns)


class ThousandsMark(Rule):
    """77,000 becomes 77 000 when an English source has the same number. Alone, 12,345 is a decimal."""

    stage, rule, table = "orthography", "thousands-mark", "numbers"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table, chosen = required(self.pack.tables.numbers), setup.style.setting(self.rule)
        group = chosen or table.group
        if group not in (" ", "\u00a0", "\u202f", "\u2009"):
            raise InputError(f"rules.thousands-mark: give one space, ordinary, no-break or thin, not {group!r}")
        decimal = table.decimal if setup.style.is_on(DecimalMark.rule) else "."
        self._marks = str.maketrans({",": group, ".": decimal})
        # Professionals write 7000 but 70 000.
        self._four_digit_marks = self._marks if chosen else str.maketrans({",": "", ".": decimal})

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        if not segment.source or not _GROUP.search(segment.masked) or is_data(segment.masked):
            return
        english = _english_numbers(segment)
        for match in _ENGLISH_THOUSANDS.finditer(segment.masked):
            original = english.get(match[0])
            if original is None or _is_list(original):
                continue
            marks = self._four_digit_marks if len(match[0].partition(".")[0]) == len("1,000") else self._marks
            new = match[0].translate(marks)
            yield edit_or_suggest(segment, match.span(), new, Reason("thousands-comma"), sure=_is_amount(original))


def _groups(number: re.Match[str]) -> list[str]:
    return number[0].partition(".")[0].split(",")


def _cannot_be_list(number: re.Match[str]) -> bool:
    """No item of a list begins with a zero, and no list follows a currency sign."""
    priced = _before(number).rstrip().endswith(tuple("$€£¥₸₽"))
    return priced or any(group.startswith("0") for group in _groups(number))


def _is_list(number: re.Match[str]) -> bool:
    """Whether a number of an English source is several numbers without spaces: rooms 101,102."""
    if _cannot_be_list(number):
        return False
    first, second = map(int, _groups(number)[:2])
    return 0 < second - first <= LIST_STEP or regex.search(source_tables()[ENGLISH].labels, _before(number)) is not None


def _is_amount(number: re.Match[str]) -> bool:
    """Whether a number of an English source is surely one number. 150,300 and the point (5,120) need not be."""
    table, source = source_tables()[ENGLISH], number.string
    if _cannot_be_list(number):
        return True
    counts = regex.match(table.counted, source, pos=number.end()) is not None
    uneven = len(_groups(number)[0]) < 3
    if regex.search(table.possible_labels, _before(number)):
        return counts and uneven
    return counts or uneven


class Times(Rule):
    """15: 00 and 1: 0, when a word for the hour or the source shows that the two numbers belong together."""

    stage, rule, table = "orthography", "times", "clock"

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        return regex.compile(
            rf"(?:(?P<clock>(?<!\w)(?i:{'|'.join(self.pack.tables.clock)})) |(?<![\w.,:]))"
            rf"(?P<left>\d{{1,3}})(?P<colon> ?: )(?P<right>\d{{1,3}}){_END}"
        )

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not _SPACED_COLON.search(segment.masked):
            return
        source = segment.source or ""
        pairs = {(int(left), int(right)) for left, right in _PAIR.findall(source)}
        for match in self._pattern.finditer(segment.masked):
            left, right = int(match["left"]), int(match["right"])
            is_time = left <= 24 and right < 60 and len(match["right"]) == 2
            # "At 5: 20 people" is two numbers in the source too.
            apart_in_source = f": {match['right']}" in source and right != 0
            if (left, right) in pairs or (is_time and (match["clock"] or right == 0) and not apart_in_source):
                yield segment.edit(*match.span("colon"), ":", Reason("space-in-time"))
