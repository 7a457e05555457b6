"""Dates in an alphabet that writes an ordinal with a hyphen: 2018-yil 4-oktabr."""

from collections.abc import Iterator

import regex

from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment
from tuzet.text.words import fold, match_case

_DIGIT = regex.compile(r"\d")
_NOT_IN_A_NUMBER = r"(?<![\w$€£]|\d[.,:])"


class MonthNames(Rule):
    stage, rule, table = "orthography", "month-names", "dates"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._respelt = self.pack["dates"]["respelt"]
        self._pattern = regex.compile(rf"(?<!\w)({'|'.join(self._respelt)})\w*", regex.IGNORECASE)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        for match in self._pattern.finditer(segment.masked):
            if month := self._respelt.get(match[1].lower()):
                new = match_case(match[1], month) + match[0][len(match[1]) :]
                yield segment.edit(*match.span(), new, f"the month is spelt {month}")


class Dates(Rule):
    stage, rule, table = "orthography", "dates", "dates"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = self.pack["dates"]
        months = "|".join([*table["months"], *table["respelt"]])
        ending = rf"(?P<ending>{'|'.join(table['endings'])}|)(?![\w'’‘`-])"
        self._day = regex.compile(
            rf"{_NOT_IN_A_NUMBER}(?:0?[1-9]|[12]\d|3[01])(?P<gap> |- | - )(?P<month>(?:{months}){ending})",
            regex.IGNORECASE,
        )
        self._year = regex.compile(
            rf"{_NOT_IN_A_NUMBER}(?P<number>1\d{{3}}|20\d\d|2100)(?P<gap> |- | - ){table['year']}{ending}"
            rf"(?= (?P<next>[\w'’‘`]+)|)",
            regex.IGNORECASE,
        )
        self._date_follows = regex.compile(rf",? (?:\d\d?[- ])?(?:{months}){ending}", regex.IGNORECASE)
        self._year_precedes = regex.compile(rf"(?<={table['year']}\w*,? )", regex.IGNORECASE)
        self._durations = {fold(word) for word in table["durations"]}

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        if not _DIGIT.search(text):
            return
        for match in self._year.finditer(text):
            if self._is_year(match, text):
                yield segment.edit(*match.span("gap"), "-", "a year is an ordinal and takes a hyphen")
        for match in self._day.finditer(text):
            if match["month"].lower() not in self._table["ambiguous"] or self._is_day(match, segment):
                yield segment.edit(*match.span("gap"), "-", "a day of the month is an ordinal and takes a hyphen")

    def _is_year(self, match: regex.Match[str], text: str) -> bool:
        """As against a number of years: 1500 yil davomida."""
        number, ending = int(match["number"]), match["ending"].lower()
        if ending in self._table["points"] or self._date_follows.match(text, match.end()):
            return True
        if fold(match["next"] or "").lower().startswith(tuple(self._durations)):
            return False
        return number % 100 != 0 and (number > 1700 or number % 10 != 0)

    def _is_day(self, match: regex.Match[str], segment: Segment) -> bool:
        in_source = regex.search(r"\b(?:May|ма[йяе])\b", segment.source or "")
        return bool(in_source or self._year_precedes.match(segment.masked, match.start()))
