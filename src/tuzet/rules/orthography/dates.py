"""Dates in an alphabet that writes an ordinal with a hyphen: 2018-yil 4-oktabr.

The hyphen, the word for the year and the order of a date all say what a number is. They are written only where the
text or its source shows that already.
"""

import re
from collections.abc import Iterator
from functools import cache, cached_property

import regex

from tuzet.languages.identification import source_table
from tuzet.languages.morphology.grammar import THIRD_PERSON, VERB
from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup, edit_or_suggest
from tuzet.rules.dictionaries.context import WORD_AFTER, WORD_BEFORE, in_title
from tuzet.rules.orthography.years import SourceYears, source_years
from tuzet.text.edits import Edit
from tuzet.text.protected import is_software
from tuzet.text.segment import Segment
from tuzet.text.words import fold, match_case

# The years that a text is likely to speak of without saying so.
RECENT_YEARS = range(1900, 2100)
# A number of years is mostly a multiple of this.
ROUND = 50

_DIGIT = re.compile(r"\d")
_FOUR_DIGITS = re.compile(r"\d\d\d\d")
_NOT_IN_A_NUMBER = r"(?<![\w$€£№#]|\d[.,:])"
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_YEAR = r"(?:1\d{3}|20\d\d|2100)"
_WORD_END = r"(?![\w'’‘`-])"
_NEXT_WORD = r"(?= (?P<next>[\w'’‘`]+)|)"


class _DateRule(Rule):
    stage, table = "orthography", "dates"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = required(self.pack.tables.dates)
        self._months = "|".join([*table.months, *table.respelt])
        self._endings = "|".join(table.endings)
        self._durations = tuple(fold(word) for word in table.durations)

    def _in_working_script(self, segment: Segment) -> bool:
        """Uzbek Cyrillic writes its dates without hyphens, and keeps the Russian names of the months."""
        return self.pack.alphabets[str(segment.alphabet)].script == self.pack.working.script

    def _shows_duration(self, next_word: str | None) -> bool:
        return fold(next_word or "").lower().startswith(self._durations)

    def _follows_name(self, text: str, position: int) -> bool:
        """Whether the number at `position` may be part of a product's name: Office 2016, iPhone 15."""
        before = WORD_BEFORE.search(text, max(position - 30, 0), position)
        if not before or before[1].islower() or before[1].isdigit():
            return False
        word, morphology = before[1], self.pack.morphology
        if not word.istitle() or word in self.pack.tables.foreign.names.split():
            return not word.isupper() or not morphology.is_word(word.lower())
        in_english = morphology.parser.lexicon.foreign.get(word.lower())
        return in_english is not None and in_english > morphology.log_probability(word)


class MonthNames(_DateRule):
    """Oktyabr becomes oktabr."""

    rule = "month-names"

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        names = "|".join(self._table.respelt)
        return regex.compile(rf"(?<!\w)(?P<month>{names})(?P<ending>{self._endings}|)(?!\w)", regex.IGNORECASE)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text, respelt = segment.masked, self._table.respelt
        if not any(map(text.lower().__contains__, respelt)) or not self._in_working_script(segment):
            return
        for match in self._pattern.finditer(text):
            month = respelt.get(match["month"].lower())
            if month and not in_title(text, *match.span()):
                new = match_case(match["month"], month) + match["ending"]
                yield segment.edit(*match.span(), new, Reason("month-spelling", month=month))


class DateOrder(_DateRule):
    """29 sentabr, 1918 becomes 1918-yil 29-sentabr. A date may also stand before an amount: 5-may, 2000 soʻm."""

    rule = "date-order"

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        year = self._table.year
        endings = "|".join(required(self.pack.tables.endings).bound)
        return regex.compile(
            rf"{_NOT_IN_A_NUMBER}(?<![-–]|{year}\w{{0,6}},? )(?P<day>{_DAY})[ -](?P<month>{self._months}),? "
            rf"(?P<year>1[5-9]\d\d|20\d\d)(?![.,:]?\d)(?P<year_word>[ -]{year})?"
            rf"(?:[ -]?(?P<ending>{endings}))?{_WORD_END}(?! {year}|[ -]\d){_NEXT_WORD}"
        )

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        text = segment.masked
        if not _FOUR_DIGITS.search(text) or not self._in_working_script(segment) or is_software(segment.protected):
            return
        for match in self._pattern.finditer(text):
            source, year = segment.cached(source_years), match["year"]
            if year in source.durations or self._shows_duration(match["next"]):
                continue
            stated = bool(match["year_word"]) or match["next"] in self._table.day_words
            may_be_amount = not match["ending"] and self._may_be_counted(match["next"])
            sure = stated or (year in source.certain and not may_be_amount)
            if stated or year in source.certain or not may_be_amount:
                date = f"{year}-{self._table.year} {match['day']}-{match['month']}{match['ending'] or ''}"
                yield edit_or_suggest(segment, match.span(), date, Reason("date-begins-with-year"), sure=sure)

    def _may_be_counted(self, word: str | None) -> bool:
        """Whether the word after a number may be what it counts: a unit, or any lower-case word but a verb."""
        if word is None:
            return False
        numbers = self.pack.tables.numbers
        if numbers and word.lower().startswith(tuple(numbers.units)):
            return True
        return word.islower() and self.pack.morphology.analyze(word).word_class != VERB


class YearWord(_DateRule):
    """2012da, 2014 dan beri, 2009 iyun and 2016 saylovida lack the word for the year."""

    rule = "year-word"

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        return regex.compile(
            rf"{_NOT_IN_A_NUMBER}(?<![-–/]|\d )(?P<number>{_YEAR})"
            rf"(?:[ '’ʼ-]?(?P<ending>{self._endings}){_WORD_END}{_NEXT_WORD}"
            rf"|(?= (?P<month>{self._months})(?:{self._endings}|){_WORD_END})"
            r"|(?= (?P<noun>\p{Ll}[\w'’]*+)))"
        )

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        if not _FOUR_DIGITS.search(segment.masked) or not self._in_working_script(segment):
            return
        reason = Reason("year-needs-word", word=self._table.year)
        for match in self._pattern.finditer(segment.masked):
            year = f"{match['number']}-{self._table.year}"
            if match["noun"]:
                if self._names_event(match["noun"]) and match["number"] in segment.cached(source_years).of_events:
                    yield segment.edit(*match.span(), year + self._table.attributive, reason)
            elif self._is_year(match, segment):
                yield segment.edit(*match.span(), year + (match["ending"] or ""), reason)
            elif self._may_be_year(match, segment):
                yield segment.suggest(*match.span(), [year + (match["ending"] or "")], reason)

    def _is_year(self, match: regex.Match[str], segment: Segment) -> bool:
        source, number = segment.cached(source_years), match["number"]
        if number in source.certain or (number in source.deadlines and self._is_followed_by(match, self._table.until)):
            return True
        if not self._is_followed_by(match, self._table.of_time):
            return False
        if segment.source:
            return number in source.possible
        return self._looks_like_year(match, segment.masked)

    def _may_be_year(self, match: regex.Match[str], segment: Segment) -> bool:
        if segment.source:
            return match["number"] in segment.cached(source_years).possible
        if match["month"]:
            dated = match["month"] not in required(self.pack.tables.calendar).homonyms
        else:
            dated = self._is_followed_by(match, [*self._table.bare, *self._table.until])
        return dated and self._looks_like_year(match, segment.masked)

    @staticmethod
    def _is_followed_by(match: regex.Match[str], phrases: list[str]) -> bool:
        return match["ending"] in phrases or f"{match['ending']} {match['next']}" in phrases

    def _looks_like_year(self, match: regex.Match[str], text: str) -> bool:
        before = text[max(match.start() - 30, 0) : match.start()].lower().rstrip()
        is_time = before.endswith(tuple(self.pack.tables.clock))
        return 1800 < int(match["number"]) < 2100 and not is_time and not self._follows_name(text, match.start())

    def _names_event(self, word: str) -> bool:
        return not word.startswith(self._table.year) and THIRD_PERSON in self.pack.morphology.analyze(word).tags


class Dates(_DateRule):
    """The hyphen of a year and of a day: 2018 yil 4 oktabr. A number of years has none: 1500 yil davomida."""

    rule = "dates"

    @cached_property
    def _ending(self) -> str:
        return rf"(?P<ending>{self._endings}|){_WORD_END}"

    @cached_property
    def _day(self) -> regex.Pattern[str]:
        month = rf"(?P<month>(?P<name>{self._months}){self._ending})"
        return regex.compile(rf"{_NOT_IN_A_NUMBER}(?P<number>{_DAY})(?P<gap> |- | - ){month}", regex.IGNORECASE)

    @cached_property
    def _year(self) -> regex.Pattern[str]:
        return regex.compile(
            rf"{_NOT_IN_A_NUMBER}(?P<number>{_YEAR})(?P<gap> |- | - ){self._table.year}{self._ending}{_NEXT_WORD}"
            rf"(?P<date>(?=,? (?:\d\d?[- ])?(?:{self._months})(?:{self._endings}|){_WORD_END}))?",
            regex.IGNORECASE,
        )

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        if _DIGIT.search(segment.masked) and self._in_working_script(segment):
            yield from self._years(segment)
            yield from self._days(segment)

    def _years(self, segment: Segment) -> Iterator[Proposal]:
        for match in self._year.finditer(segment.masked):
            source, number = segment.cached(source_years), match["number"]
            if match["date"] is not None:
                sure = True
            elif self._counts_years(match, source):
                continue
            elif number in source.certain | source.possible | source.of_events:
                sure = True
            else:
                sure = self._is_year_unaided(int(number), match["ending"].lower(), segment)
            if sure:
                yield segment.edit(*match.span("gap"), "-", Reason("year-hyphen"))
            elif int(number) % ROUND or match["ending"]:
                yield self._suggest_hyphen(segment, match, Reason("year-hyphen"))

    def _counts_years(self, match: regex.Match[str], source: SourceYears) -> bool:
        if match["number"] in source.durations:
            return match["number"] not in source.certain
        if match.string[max(match.start() - 30, 0) : match.start()].lower().split()[-1:] == [self._table.every]:
            return True
        if match["ending"] in self._table.points:
            return False
        # 2018 yil davomida is "during 2018", and 1344 yil davomida "for 1344 years".
        during = (match["next"] or "").startswith(tuple(self._table.during))
        return self._shows_duration(match["next"]) or (during and int(match["number"]) not in RECENT_YEARS)

    def _is_year_unaided(self, number: int, ending: str, segment: Segment) -> bool:
        if ending in self._table.points:
            return True
        recent = number in RECENT_YEARS
        if recent and number % (100 if ending else ROUND):
            return True
        # A source that has no such year has said the number in words: two thousand years.
        if segment.source and str(number) not in segment.source:
            return False
        # Any other year is spoken of in the past. What takes 1602 years is said in the present.
        tags = self.pack.morphology.analyze(segment.words[-1][0]).tags
        return bool(ending) and (recent or number % ROUND != 0) and set(tags).isdisjoint(self._table.present)

    def _days(self, segment: Segment) -> Iterator[Proposal]:
        text = segment.masked
        for match in self._day.finditer(text):
            # In "the number rose to 15 in June" the month has a word for "month" after it, which a date has not.
            month_word = regex.match(required(self.pack.tables.calendar).after, text, pos=match.end())
            if self._follows_year(text, match.start()) or self._source_has_date(match, segment):
                yield segment.edit(*match.span("gap"), "-", Reason("day-hyphen"))
            elif month_word or (match["month"].lower() in self._table.ambiguous and not self._ends_phrase(match)):
                continue
            elif self._follows_name(text, match.start()):
                if not segment.source:
                    yield self._suggest_hyphen(segment, match, Reason("day-hyphen"))
            else:
                yield segment.edit(*match.span("gap"), "-", Reason("day-hyphen"))

    def _ends_phrase(self, match: regex.Match[str]) -> bool:
        """Whether a finite verb follows, so that the word is no adjective: 9 mayda keldi, but 9 mayda baliq."""
        following = WORD_AFTER.match(match.string, match.end())
        clauses = self.pack.tables.clauses
        tags = self.pack.morphology.analyze(following[1]).tags if following else ()
        return bool(clauses and tags and tags[-1] in clauses.finite)

    def _follows_year(self, text: str, position: int) -> bool:
        words = text[max(position - 20, 0) : position].lower().replace("-", " ").split()
        return bool(words) and words[-1].startswith(self._table.year)

    def _source_has_date(self, match: regex.Match[str], segment: Segment) -> bool:
        source, name = source_table(segment), match["name"].lower()
        name = self._table.respelt.get(name, name)
        if not source or name not in self._table.months:
            return False
        dates = _source_dates(source.months[self._table.months.index(name)]).finditer(segment.source or "")
        return any(int(date["day"]) == int(match["number"]) for date in dates)

    @staticmethod
    def _suggest_hyphen(segment: Segment, match: regex.Match[str], reason: Reason) -> Proposal:
        hyphenated = f"{match['number']}-{segment.text[match.end('gap') : match.end()]}"
        return segment.suggest(*match.span(), [hyphenated], reason)


@cache
def _source_dates(name: str) -> regex.Pattern[str]:
    """A day of the month whose `name` is this pattern, as a source writes it."""
    day = r"(?P<day>\d\d?)(?!\d)"
    return regex.compile(rf"\b{day}(?:-?\p{{Ll}}{{1,2}})?(?: of)? (?:{name})\b|\b(?:{name})\.? {day}")
