"""A weekday or a month that is not the source's."""

from collections.abc import Iterator
from functools import cache
from typing import ClassVar

import regex

from tuzet.languages.identification import language_of_source
from tuzet.languages.schema import required
from tuzet.languages.sources import source_tables
from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import match_case

TIME_CASES = (("LOC",), ("ABL",))

Mention = tuple[regex.Match[str], int, tuple[str, ...]]


@cache
def _source_names(language: str, kind: str) -> regex.Pattern[str]:
    """A group for each name in order, and a last one for the vague words."""
    table = source_tables()[language]
    return regex.compile(rf"\b(?:{'|'.join(f'({name})' for name in [*getattr(table, kind), table.vague[kind]])})\b")


class _CalendarName(Rule):
    stage, table = "sentence", "calendar"
    kind: ClassVar[str]
    corrected: ClassVar[str]
    doubted: ClassVar[str]

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = required(self.pack.tables.calendar)
        self._names: list[str] = getattr(table, self.kind)
        # A last consonant may be voiced before an ending: қыркүйегінде.
        inflect = self.pack.morphology.inflect
        self._heads = [name if inflect(name, ["POSS3"]).startswith(name) else name[:-1] for name in self._names]
        self._pattern = regex.compile(rf"(?<!\w)(?:{'|'.join(f'({head})' for head in self._heads)})\w*+", regex.I)
        self._unless = regex.compile(rf"(?<=-)(?<!\d-)|{table.unless}")
        self._before, self._after = regex.compile(f"(?<={table.before})"), regex.compile(table.after)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        missing, wrong = self._compare(segment)
        if len(missing) == 1 and len({index for _, index, _ in wrong}) == 1:
            name = self._names[missing.pop()]
            for match, _, tags in wrong:
                new = match_case(match[0], self.pack.morphology.inflect(name, tags))
                yield segment.edit(*match.span(), new, Reason(self.corrected, name=name))

    def flags(self, segment: Segment) -> Iterator[Flag]:
        missing, wrong = self._compare(segment)
        for match, *_ in wrong if missing else ():
            yield Flag(self.rule, "warning", Reason(self.doubted), *match.span())

    def _compare(self, segment: Segment) -> tuple[set[int], list[Mention]]:
        """The names that only the source has, and the mentions of those that only the translation has."""
        lower = segment.masked.lower() if segment.source else ""
        if not segment.source or not any(map(lower.__contains__, self._heads)):
            return set(), []
        language = language_of_source(segment) or ""
        if language not in source_tables():
            return set(), []
        named = {(match.lastindex or 0) - 1 for match in _source_names(language, self.kind).finditer(segment.source)}
        if len(self._names) in named:
            return set(), []
        found = [(match, (match.lastindex or 0) - 1) for match in self._pattern.finditer(segment.masked)]
        missing = named - {index for _, index in found}
        wrong = [
            (match, index, tags)
            for match, index in (found if missing else ())
            if index not in named and (tags := self._tags(match, self._names[index], segment.source)) is not None
        ]
        return missing, wrong

    def _tags(self, match: regex.Match[str], name: str, source: str) -> tuple[str, ...] | None:
        """The endings on a name, or None if the word is something else."""
        text = match.string
        if self._unless.match(text, match.start()):
            return None
        dated = self._before.match(text, match.start()) or self._after.match(text, match.end())
        tags = self.pack.morphology.tags_on(name, match[0])
        if dated or name not in self._table.homonyms:
            return tags
        other_sense = regex.search(self._table.homonyms[name], source, regex.IGNORECASE)
        proper = match.start() > 0 and match[0][0].isupper()
        return tags if tags in TIME_CASES and not other_sense and not proper else None


class Weekday(_CalendarName):
    rule, kind = "weekday", "weekdays"
    corrected, doubted = "source-weekday", "weekday-not-in-source"


class Month(_CalendarName):
    rule, kind = "month", "months"
    corrected, doubted = "source-month", "month-not-in-source"
