"""A weekday or a month that is not the source's.

"Through the end of June" is rightly "until 1 July", and Dushanba is also a city. So a name is corrected only where a
sentence and its source each have one, as a plain date. Any other difference is a suggestion.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, cached_property
from typing import ClassVar, NamedTuple

import regex

from tuzet.languages.aligner import aligner_for
from tuzet.languages.identification import language_of_source
from tuzet.languages.morphology.grammar import Tags
from tuzet.languages.schema import NEVER, required
from tuzet.languages.sources import source_tables
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup
from tuzet.rules.dictionaries.context import in_title, starts_sentence
from tuzet.text.alignment.evidence import evidence
from tuzet.text.edits import Span
from tuzet.text.segment import Segment
from tuzet.text.words import match_case

# The endings of "on Friday" and "Friday's", and those that show a name with another sense to be a time.
WHEN = (("LOC",), ("LOC", "ATTR"))
TIME_CASES = (("LOC",), ("ABL",))
# The log-odds, by length, numbers and names, below which two sentences do not plainly say the same.
SAME_SENTENCE = -1.5

_DAY_BEFORE = r"(?<=(?<![\d.,:])(?P<day>\d\d?)(?:-?\p{Ll}{1,4})?(?: of)?[ -])"
_DAY_AFTER = r"\.? (?P<day>\d\d?)(?![\d:]|[.,]\d)"


class Mention(NamedTuple):
    """A name in a text or a source, with its place in the week or the year, counted from 0."""

    start: int
    end: int
    number: int
    tags: Tags | None = ()
    """The endings on it; None if the word may be something else here."""


@cache
def _source_names(language: str, kind: str) -> regex.Pattern[str]:
    """A group for each name in order, and a last one for the vague words."""
    table = source_tables()[language]
    return regex.compile(rf"\b(?:{'|'.join(f'({name})' for name in [*getattr(table, kind), table.vague[kind]])})\b")


class _CalendarName(Rule):
    stage, table = "sentence", "calendar"
    kind: ClassVar[str]
    """The key of the names, in the pack's `calendar` and in a source's table."""
    corrected: ClassVar[str]
    doubted: ClassVar[str]
    """The reasons of an edit and of a flag."""

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._table = required(self.pack.tables.calendar)
        self._names: list[str] = getattr(self._table, self.kind)

    @cached_property
    def _heads(self) -> list[str]:
        """How every form of each name begins. A last consonant may be voiced before an ending: қыркүйегінде."""
        inflect = self.pack.morphology.inflect
        return [name if inflect(name, ["POSS3"]).startswith(name) else name[:-1] for name in self._names]

    @cached_property
    def _pattern(self) -> regex.Pattern[str]:
        return regex.compile(rf"(?<!\w)(?:{'|'.join(f'({head})' for head in self._heads)})\w*+", regex.IGNORECASE)

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        text, source = segment.masked, segment.source
        if not source or not any(map(text.lower().__contains__, self._heads)):
            return
        language = language_of_source(segment) or ""
        if language not in source_tables():
            return
        expected = _mentions(_source_names(language, self.kind), source)
        written = _mentions(self._pattern, text)
        vague = len(self._names) in _numbers(expected)
        if vague or not expected or [each.number for each in expected] == [each.number for each in written]:
            return
        written = [mention._replace(tags=self._tags(mention, text, source)) for mention in written]
        # The names in question would mislead the aligner.
        links = aligner_for(self.pack.code).sentences(_blanked(segment.text, written), _blanked(source, expected))
        for ours, theirs in links:
            if ours and theirs:
                yield from self._compare(segment, ours, theirs, written, expected)

    def _compare(
        self, segment: Segment, ours: Span, theirs: Span, in_line: Sequence[Mention], in_source: Sequence[Mention]
    ) -> Iterator[Proposal]:
        """Proposals for the sentence at `ours`, whose source is at `theirs`, from the mentions of the whole line."""
        written, expected = _within(in_line, ours), _within(in_source, theirs)
        missing = [mention for mention in expected if mention.number not in _numbers(written)]
        for mention in written:
            if not missing or mention.tags is None or mention.number in _numbers(expected):
                continue
            span = mention.start, mention.end
            fitting = [other for other in missing if self._days_agree(segment, mention, other)]
            names = list(dict.fromkeys(self._names[other.number] for other in fitting))
            inflect = self.pack.morphology.inflect
            forms = [match_case(segment.text[slice(*span)], inflect(name, mention.tags)) for name in names]
            alone = len(written) == len(expected) == 1
            elsewhere = mention.number in _numbers(in_source) or missing[0].number in _numbers(in_line)
            if names and alone and not elsewhere and self._say_the_same(segment, ours, theirs, mention, missing[0]):
                yield segment.edit(*span, forms[0], Reason(self.corrected, name=names[0]))
            else:
                original = (fitting or missing)[0]
                flag = segment.suggest(*span, forms, Reason(self.doubted))
                yield replace(flag, source_start=original.start, source_end=original.end)

    def _days_agree(self, segment: Segment, written: Mention, expected: Mention) -> bool:
        """The month of 30 June is no advice for 1 July."""
        return self.kind == "weekdays" or _day(segment.text, written) == _day(segment.source or "", expected)

    def _say_the_same(self, segment: Segment, ours: Span, theirs: Span, written: Mention, expected: Mention) -> bool:
        """Whether both sentences give their name as a plain date, and are alike in their length, numbers and names."""
        text, source = segment.text, segment.source or ""
        if not self._is_dated(written, text) and (written.tags not in WHEN or self._has_other_sense(written, text)):
            return False
        if in_title(text, written.start, written.end) or regex.search(
            self._table.relative, _marked(text, ours, written)
        ):
            return False
        table, marked = source_tables()[str(language_of_source(segment))], _marked(source, theirs, expected)
        if not regex.search(table.plain_date, marked) or regex.search(table.relative, marked):
            return False
        profile = aligner_for(self.pack.code).profile
        sentence, original = _blanked(text, [written])[slice(*ours)], _blanked(source, [expected])[slice(*theirs)]
        return evidence(profile(sentence), profile(original)) >= SAME_SENTENCE

    def _has_other_sense(self, mention: Mention, text: str) -> bool:
        """Қазанда is also "in the pot", and Dushanbada, with its capital, "in Dushanbe"."""
        if self._table.homonyms.get(self._names[mention.number], NEVER) == NEVER:
            return False
        return self.kind == "months" or text[mention.start].isupper()

    def _is_dated(self, mention: Mention, text: str) -> bool:
        """Whether a number stands before the name, or a word such as "day" or "month" after it."""
        after = self._table.after if self.kind == "months" else self._table.after_weekday
        numbered = self.kind == "months" and regex.match(f"(?<={self._table.before})", text, pos=mention.start)
        return bool(numbered or regex.match(after, text, pos=mention.end))

    def _ends_split_name(self, mention: Mention, text: str) -> bool:
        """`chor shanba` is a Wednesday with a stray space, and no Saturday."""
        before = regex.match(r"(?<=\b(\w+) +)", text, pos=mention.start)
        return before is not None and before[1].lower() + self._names[mention.number] in self._names

    def _tags(self, mention: Mention, text: str, source: str) -> Tags | None:
        """The endings on a name, or None if the word is something else."""
        if regex.match(rf"(?<=-)(?<!\d-)|{self._table.unless}", text, pos=mention.start):
            return None
        name, word = self._names[mention.number], text[mention.start : mention.end]
        if self._ends_split_name(mention, text):
            return None
        tags = self.pack.morphology.tags_on(name, word)
        if self._is_dated(mention, text):
            return tags
        if word.istitle() and not starts_sentence(text, mention.start):
            return None
        other_sense = self._table.homonyms.get(name)
        if other_sense is None:
            return tags
        if regex.search(other_sense, source, regex.IGNORECASE):
            return None
        return tags if self.kind == "weekdays" or tags in TIME_CASES else None


class Weekday(_CalendarName):
    """On Friday: бейсенбі күні becomes жұма күні."""

    rule, kind = "weekday", "weekdays"
    corrected, doubted = "source-weekday", "weekday-not-in-source"


class Month(_CalendarName):
    """In July: iyun oyida becomes iyul oyida."""

    rule, kind = "month", "months"
    corrected, doubted = "source-month", "month-not-in-source"


def _mentions(names: regex.Pattern[str], text: str) -> list[Mention]:
    return [Mention(*match.span(), (match.lastindex or 0) - 1) for match in names.finditer(text)]


def _numbers(mentions: Sequence[Mention]) -> set[int]:
    return {mention.number for mention in mentions}


def _within(mentions: Sequence[Mention], span: Span) -> list[Mention]:
    return [mention for mention in mentions if span[0] <= mention.start < span[1]]


def _day(text: str, mention: Mention) -> int | None:
    """The day of the month that stands beside a name."""
    found = regex.match(_DAY_BEFORE, text, pos=mention.start) or regex.match(_DAY_AFTER, text, pos=mention.end)
    return int(found["day"]) if found else None


def _blanked(text: str, mentions: Sequence[Mention]) -> str:
    """`text` at the same length, with these names as words that say nothing."""
    for start, end, *_ in mentions:
        text = text[:start] + match_case(text[start], "a" * (end - start)) + text[end:]
    return text


def _marked(text: str, sentence: Span, mention: Mention) -> str:
    """The sentence with `NAME` for the mention, as the tables' `relative` patterns expect it."""
    return f"{text[sentence[0] : mention.start]}NAME{text[mention.end : sentence[1]]}"
