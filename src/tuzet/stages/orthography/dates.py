"""Dates in an alphabet that writes an ordinal with a hyphen: 2018-yil 4-oktabr."""

import math
from collections.abc import Iterator
from functools import cache, cached_property

import regex

from tuzet.languages.identification import language_of_source
from tuzet.languages.schema import required
from tuzet.languages.sources import source_tables
from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_software
from tuzet.text.segment import Segment
from tuzet.text.words import fold, match_case

_DIGIT = regex.compile(r"\d")
_FOUR_DIGITS = regex.compile(r"\d{4}")
_NOT_IN_A_NUMBER = r"(?<![\w$€£№#]|\d[.,:])"
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_YEAR = r"(?:1\d{3}|20\d\d|2100)"
_WORD_END = r"(?![\w'’‘`-])"
_NAME_BEFORE = regex.compile(r"(?<=(?<!\w)(?P<word>\w{1,30}+) )")


@cache
def _source_pattern(language: str | None, key: str) -> regex.Pattern[str]:
    pattern = getattr(source_tables().get(language or ""), key, "(?!)YEAR")
    return regex.compile(pattern.replace("YEAR", r"(?P<year>\d{4})"))


class _DateRule(Rule):
    stage, table = "orthography", "dates"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = required(self.pack.tables.dates)
        self._months = "|".join([*table.months, *table.respelt])
        self._endings = "|".join(table.endings)

    def _applies(self, segment: Segment, digits: regex.Pattern[str]) -> bool:
        """Uzbek Cyrillic writes its dates without hyphens, and keeps the Russian names of the months."""
        script = self.pack.alphabets[str(segment.alphabet)].script
        return script == self.pack.working.script and digits.search(segment.masked) is not None


class MonthNames(_DateRule):
    rule = "month-names"

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        return regex.compile(rf"(?<!\w)({'|'.join(self._table.respelt)})\w*", regex.IGNORECASE)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        lower, respelt = segment.masked.lower(), self._table.respelt
        if not any(month in lower for month in respelt) or not self._applies(segment, self._pattern):
            return
        for match in self._pattern.finditer(segment.masked):
            if month := respelt.get(match[1].lower()):
                new = match_case(match[1], month) + match[0][len(match[1]) :]
                yield segment.edit(*match.span(), new, Reason("month-spelling", month=month))


class DateOrder(_DateRule):
    """29 sentabr, 1918 becomes 1918-yil 29-sentabr."""

    rule = "date-order"

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        return regex.compile(
            rf"{_NOT_IN_A_NUMBER}(?<![-–]|{self._table.year}\w{{0,6}},? )"
            rf"(?P<day>{_DAY})[ -](?P<month>{self._months}),? "
            rf"(?P<year>1[5-9]\d\d|20\d\d)(?![.,:]?\d)(?:[ -]{self._table.year})?"
            rf"(?:[ -]?(?P<ending>{'|'.join(required(self.pack.tables.endings).bound)}))?{_WORD_END}"
            rf"(?! {self._table.year}|[ -]\d)"
        )

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not self._applies(segment, _FOUR_DIGITS) or is_software(segment.protected):
            return
        for match in self._pattern.finditer(segment.masked):
            date = f"{match['year']}-{self._table.year} {match['day']}-{match['month']}{match['ending'] or ''}"
            yield segment.edit(*match.span(), date, Reason("date-begins-with-year"))


class YearWord(_DateRule):
    """2012da, 2014 dan beri, 2009 iyun and 2016 saylovida lack the word for the year."""

    rule = "year-word"

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        return regex.compile(
            rf"{_NOT_IN_A_NUMBER}(?<![-–/]|\d )(?P<number>{_YEAR})(?:(?P<gap>[ '’ʼ-]?)(?P<ending>{self._endings})"
            rf"{_WORD_END}|(?= (?P<month>{self._months})(?:{self._endings}|){_WORD_END})"
            r"|(?= (?P<noun>\p{Ll}[\w'’]*+)))"
        )

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not self._applies(segment, _FOUR_DIGITS):
            return
        matches = list(self._pattern.finditer(segment.masked))
        if not matches:
            return
        years, events = (
            {
                found["year"]
                for found in _source_pattern(language_of_source(segment), key).finditer(segment.source or "")
            }
            for key in ("year", "year_of")
        )
        reason, year = Reason("year-needs-word", word=self._table.year), self._table.year
        for match in matches:
            number, ending = match["number"], match["ending"]
            if ending and (number in years or (not segment.source and self._reads_as_year(match, segment.masked))):
                yield segment.edit(*match.span(), f"{number}-{year}{ending}", reason)
            elif match["month"] and (
                match["month"] not in required(self.pack.tables.calendar).homonyms or number in years
            ):
                yield segment.edit(*match.span(), f"{number}-{year}", reason)
            elif match["noun"] and number in events and int(number) % 100 and self._names_event(match["noun"]):
                yield segment.edit(*match.span(), f"{number}-{year}{self._table.attributive}", reason)

    def _reads_as_year(self, match: regex.Match[str], text: str) -> bool:
        """Not so after a name, as in Office 2016da."""
        following = match["ending"] + text[match.end() : match.end() + 20] + " "
        if not 1800 < int(match["number"]) < 2100:
            return False
        if not any(following.startswith(bare) and not following[len(bare)].isalpha() for bare in self._table.bare):
            return False
        before = _NAME_BEFORE.match(text, match.start())
        if not before or before["word"].islower():
            return True
        word, morphology = before["word"], self.pack.morphology
        english = morphology.parser.lexicon.foreign.get(word.lower(), -math.inf)
        native = morphology.is_word(word) and morphology.log_probability(word) > english
        return native and word[1:] == word[1:].lower()

    def _names_event(self, word: str) -> bool:
        analysis = self.pack.morphology.analyze(word)
        return not word.startswith(self._table.year) and "POSS3" in analysis.tags


class Dates(_DateRule):
    rule = "dates"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table, months = self._table, self._months
        ending = rf"(?P<ending>{self._endings}|){_WORD_END}"
        self._day = regex.compile(
            rf"{_NOT_IN_A_NUMBER}{_DAY}(?P<gap> |- | - )(?P<month>(?:{months}){ending})", regex.IGNORECASE
        )
        self._year = regex.compile(
            rf"{_NOT_IN_A_NUMBER}(?P<number>{_YEAR})(?P<gap> |- | - ){table.year}{ending}(?= (?P<next>[\w'’‘`]+)|)",
            regex.IGNORECASE,
        )
        self._date_follows = regex.compile(rf",? (?:\d\d?[- ])?(?:{months}){ending}", regex.IGNORECASE)
        self._year_precedes = regex.compile(rf"(?<={table.year}\w{{0,9}},? )", regex.IGNORECASE)
        self._durations = tuple(fold(word) for word in table.durations)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not self._applies(segment, _DIGIT):
            return
        text = segment.masked
        for match in self._year.finditer(text):
            if self._is_year(match, segment):
                yield segment.edit(*match.span("gap"), "-", Reason("year-hyphen"))
        for match in self._day.finditer(text):
            if match["month"].lower() not in self._table.ambiguous or self._is_day(match, segment):
                yield segment.edit(*match.span("gap"), "-", Reason("day-hyphen"))

    def _is_year(self, match: regex.Match[str], segment: Segment) -> bool:
        """As against a number of years: 1500 yil davomida."""
        number, ending = int(match["number"]), match["ending"].lower()
        if ending in self._table.points or self._date_follows.match(segment.masked, match.end()):
            return True
        following = fold(match["next"] or "").lower()
        if following.startswith(self._durations):
            return False
        if f"{ending} {following}" in self._table.bare and 1800 < number <= 2100:
            return True
        return number % 100 != 0 and (number > 1700 or number % 10 != 0)

    def _is_day(self, match: regex.Match[str], segment: Segment) -> bool:
        if self._year_precedes.match(segment.masked, match.start()):
            return True
        month = next(n for n, name in enumerate(self._table.months) if match["month"].lower().startswith(name))
        return month in segment.cached(_months_of_source)


def _months_of_source(segment: Segment) -> set[int]:
    table = source_tables().get(language_of_source(segment) or "")
    names = table.months if table else []
    return {month for month, name in enumerate(names) if regex.search(rf"\b(?:{name})\b", segment.source or "")}
