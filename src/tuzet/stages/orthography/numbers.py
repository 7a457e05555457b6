"""Decimal and thousands marks."""

from collections.abc import Iterator

import regex

from tuzet.errors import InputError
from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data
from tuzet.text.segment import Segment

_END = r"(?![.,:]?\d)"
_ENGLISH_THOUSANDS = regex.compile(rf"(?<![\w.,:/])[1-9]\d{{0,2}}(?:,\d{{3}})+(?:\.\d+)?{_END}")


def _settled_by_source(number: str, segment: Segment) -> bool:
    """An English source writes the same number, so its comma groups thousands and its point is decimal."""
    written = regex.search(rf"(?<![\d.,]){regex.escape(number)}{_END}", segment.source or "")
    return written is not None and segment.source_language() == "en"


class DecimalMark(Rule):
    """Only before a unit: most `d.d` in real text are times, clauses and versions."""

    stage, rule, table = "orthography", "decimal-mark", "numbers"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self.pack["numbers"]
        self._mark = table["decimal"]
        unit = rf"[ \u00a0]?(?:[%‰°₸$€£₽]|(?:{'|'.join(table['units'])})|(?:{'|'.join(table['symbols'])})(?!\w))"
        # The first number of a range shares the unit of the second.
        self._pattern = regex.compile(
            rf"(?<![\w.,:/])\d+(?P<point>\.)(?P<fraction>\d+)(?=(?: ?[-–—] ?\d+(?:[.,]\d+)?)?{unit})"
        )

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if "." not in segment.masked.rstrip("."):
            return
        for match in self._pattern.finditer(segment.masked):
            # 1.500 could be a thousand and a half.
            doubtful = len(match["fraction"]) == 3 and not match[0].startswith("0")
            if not is_data(segment.masked) and (not doubtful or _settled_by_source(match[0], segment)):
                yield segment.edit(*match.span(), match[0].replace(".", self._mark), "the decimal mark is a comma")


class ThousandsMark(Rule):
    """Only when the source settles it: alone, 12,345 is a decimal."""

    stage, rule, table = "orthography", "thousands-mark", "numbers"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        group = setup.style.setting(self.rule) or self.pack["numbers"]["group"]
        if group not in (" ", "\u00a0", "\u202f", "\u2009"):
            raise InputError(f"rules.thousands-mark: give one space, ordinary, no-break or thin, not {group!r}")
        decimal = self.pack["numbers"]["decimal"] if setup.style.is_on(DecimalMark.rule) else "."
        self._marks = str.maketrans({",": group, ".": decimal})

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not segment.source or "," not in segment.source:
            return
        for match in _ENGLISH_THOUSANDS.finditer(segment.masked):
            if _settled_by_source(match[0], segment) and not is_data(segment.masked):
                reason = "a space groups thousands, as the source's comma does; here a comma would be a decimal mark"
                yield segment.edit(*match.span(), match[0].translate(self._marks), reason)
