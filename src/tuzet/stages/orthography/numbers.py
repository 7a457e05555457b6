"""Decimal and thousands marks, and the colon of a time or a score."""

from collections.abc import Iterator

import regex

from tuzet.errors import InputError
from tuzet.languages.identification import language_of_source
from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data
from tuzet.text.segment import Segment

_END = r"(?![.,:]?\d)"
_ENGLISH_THOUSANDS = regex.compile(rf"(?<![\w.,:/])[1-9]\d{{0,2}}(?:,\d{{3}})++(?:\.\d++)?{_END}")
_WRITTEN = regex.compile(r"\d++(?:[.,]\d++)*+")
_PAIR = regex.compile(r"(?<!\d)(\d{1,3})[-–:.](\d{1,3})(?!\d)")
_POINT = regex.compile(r"\.\d")
_GROUP = regex.compile(r",\d{3}")


def _in_english(segment: Segment) -> set[str]:
    """The numbers of an English source as written: there a comma groups thousands and a point is decimal."""
    return set(_WRITTEN.findall(segment.source or "")) if language_of_source(segment) == "en" else set()


class DecimalMark(Rule):
    """Only before a unit: most `d.d` in real text are times, clauses and versions."""

    stage, rule, table = "orthography", "decimal-mark", "numbers"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = required(self.pack.tables.numbers)
        self._mark = table.decimal
        unit = rf"[ \u00a0]?(?:[%‰°₸$€£₽]|(?:{'|'.join(table.units)})|(?:{'|'.join(table.symbols)})(?!\w))"
        # The first number of a range shares the unit of the second.
        self._pattern = regex.compile(
            rf"(?<![\w.,:/])\d++\.(?P<fraction>\d++)(?=(?: ?[-–—] ?\d++(?:[.,]\d++)?)?{unit})"
        )

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not _POINT.search(segment.masked) or is_data(segment.masked):
            return
        english = _in_english(segment)
        for match in self._pattern.finditer(segment.masked):
            # 1.500 could be a thousand and a half.
            doubtful = len(match["fraction"]) == 3 and not match[0].startswith("0")
            if not doubtful or match[0] in english:
                yield segment.edit(*match.span(), match[0].replace(".", self._mark), Reason("decimal-comma"))


class ThousandsMark(Rule):
    """Only when the source settles it: alone, 12,345 is a decimal."""

    stage, rule, table = "orthography", "thousands-mark", "numbers"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        group = setup.style.setting(self.rule) or required(self.pack.tables.numbers).group
        if group not in (" ", "\u00a0", "\u202f", "\u2009"):
            raise InputError(f"rules.thousands-mark: give one space, ordinary, no-break or thin, not {group!r}")
        decimal = required(self.pack.tables.numbers).decimal if setup.style.is_on(DecimalMark.rule) else "."
        self._marks = str.maketrans({",": group, ".": decimal})
        # Professionals write 7000 but 70 000.
        self._short = self._marks if setup.style.setting(self.rule) else str.maketrans({",": "", ".": decimal})

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not segment.source or not _GROUP.search(segment.masked):
            return
        english = set[str]() if is_data(segment.masked) else _in_english(segment)
        for match in _ENGLISH_THOUSANDS.finditer(segment.masked):
            if match[0] in english:
                reason = Reason("thousands-comma")
                marks = self._short if len(match[0].partition(".")[0]) == len("1,000") else self._marks
                yield segment.edit(*match.span(), match[0].translate(marks), reason)


class Times(Rule):
    """15: 00 and 1: 0, when a word for the hour or the source shows that the two numbers belong together."""

    stage, rule, table = "orthography", "times", "clock"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._pattern = regex.compile(
            rf"(?:(?P<clock>(?<!\w)(?i:{'|'.join(self.pack.tables.clock)})) |(?<![\w.,:]))"
            rf"(?P<left>\d{{1,3}})(?P<colon> ?: )(?P<right>\d{{1,3}}){_END}"
        )

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if ": " not in segment.masked:
            return
        pairs = {(int(left), int(right)) for left, right in _PAIR.findall(segment.source or "")}
        for match in self._pattern.finditer(segment.masked):
            left, right = int(match["left"]), int(match["right"])
            time = left <= 24 and right < 60 and len(match["right"]) == 2
            if (left, right) in pairs or (time and (match["clock"] or right == 0)):
                yield segment.edit(*match.span("colon"), ":", Reason("space-in-time"))
