"""What a source says of a number of four digits: that it is a year, or a number of years."""

from functools import cache
from typing import NamedTuple

import regex

from tuzet.languages.identification import source_table
from tuzet.text.segment import Segment


class SourceYears(NamedTuple):
    """The four-digit numbers of a source, by the role that it gives them."""

    certain: frozenset[str] = frozenset()
    """In 2018; 4 October 2018."""
    possible: frozenset[str] = frozenset()
    """From 1999, which may also be a price."""
    deadlines: frozenset[str] = frozenset()
    """By 2030, which is a year if the translation says "until" too."""
    of_events: frozenset[str] = frozenset()
    """The 2016 election."""
    durations: frozenset[str] = frozenset()
    """For 1,500 years."""


def source_years(segment: Segment) -> SourceYears:
    """The roles of the numbers in a segment's source. All are empty without a source in a known language."""
    table, source = source_table(segment), segment.source or ""
    if not table:
        return SourceYears()

    def find(pattern: str, *, may_count: bool) -> frozenset[str]:
        found = _compile(pattern).finditer(source)
        counts = _compile(table.counted).match
        years = (match["year"] for match in found if may_count or not counts(source, match.end("year")))
        return frozenset(regex.sub(r"\D", "", year) for year in years)

    return SourceYears(
        certain=find(table.year, may_count=False),
        possible=find(table.possible_year, may_count=False),
        deadlines=find(table.deadline, may_count=False),
        of_events=find(table.year_of, may_count=True),
        durations=find(table.duration, may_count=True),
    )


@cache
def _compile(pattern: str) -> regex.Pattern[str]:
    # 1000 is a thousand far more often than a year.
    pattern = pattern.replace("YEAR", r"(?<![\d$€£]|\d[.,])(?!1000)(?P<year>\d{4})(?![.,]?\d)")
    return regex.compile(pattern.replace("COUNT", r"(?<!\d)(?P<year>\d[, \u00a0]?\d{3})"))
