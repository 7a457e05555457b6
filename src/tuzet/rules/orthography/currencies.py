"""A sum in the English order, sign first, for a language that writes the currency as a word after it."""

import re
from collections.abc import Iterator
from functools import cached_property

import regex

from tuzet.languages.identification import source_table
from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup, edit_or_suggest
from tuzet.text.protected import is_data, is_software
from tuzet.text.segment import Segment

# A price among fewer words is a label or a cell of a table, not prose.
MIN_WORDS = 4

_CURRENCY_CODE = re.compile(r" \(?[A-Z]{3}(?![A-Z])")


class Currencies(Rule):
    """$250 becomes 250 dollar. Many currencies share a sign, so the word is written only where it is sure."""

    stage, rule, table = "orthography", "currencies", "currencies"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._table = required(self.pack.tables.currencies)
        self._signs = re.escape("".join(self._table.signs))
        self._any_sign = re.compile(f"[{self._signs}]")

    @cached_property
    def _sum(self) -> regex.Pattern[str]:
        signs = self._signs
        magnitudes = sorted(self._table.magnitudes, key=len, reverse=True)
        short = "|".join(word for word in magnitudes if len(word) < 3)
        long = "|".join(word for word in magnitudes if len(word) >= 3)
        endings = "|".join(required(self.pack.tables.endings).bound)
        return regex.compile(
            rf"(?P<sign>[{signs}])(?<![\w{signs}].|[-–—/].|\d .) ?"
            r"(?P<number>\d{1,15}+(?:[ \u00a0\u202f\u2009,]\d{3}(?!\d)){0,5}+(?:[.,]\d++)?+)"
            rf"(?:(?P<magnitude>{short})(?!\w)| ?(?P<magnitude>{long}))?+"
            rf"(?:[ '’ʼ-]?(?P<ending>{endings})(?![\w'’]))?+"
            # Not one end of a range, a rate or a formula.
            rf"(?![\w{signs}/%]|[-–—:]\w| ?[-–—] ?[\d{signs}]| ?[+*=^<>])"
        )

    @cached_property
    def _any_currency(self) -> regex.Pattern[str]:
        """The name of a currency, after at most two capitalised words that say whose it is: Misr funti."""
        names = "|".join([*self._table.names.values(), self._table.others])
        return regex.compile(rf"(?: \p{{Lu}}\w*+){{0,2}}? (?i:{names})")

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        text = segment.masked
        if not self._any_sign.search(text) or len(segment.words) < MIN_WORDS:
            return
        if is_software(segment.protected) or is_data(text):
            return
        reason = Reason("currency-after-sum")
        for match in self._sum.finditer(text):
            sign, ending = match["sign"], match["ending"] or ""
            amount = match["number"]
            if match["magnitude"]:
                amount += f" {self._table.magnitudes[match['magnitude']]}"
            if named := self._any_currency.match(text, match.end()):
                # The sign says nothing more than the word after it, unless that is another currency.
                if not ending and regex.match(self._table.names[sign], named[0].lstrip(), regex.IGNORECASE):
                    yield segment.edit(*match.span(), amount, reason)
            elif not _CURRENCY_CODE.match(text, match.end()) and not segment.cached(self._speaks_of_others):
                sure = sign not in self._table.shared or sign in segment.cached(_signs_in_source)
                worded = f"{amount} {self._table.signs[sign]}{ending}"
                yield edit_or_suggest(segment, match.span(), worded, reason, sure=sure)

    def _speaks_of_others(self, segment: Segment) -> bool:
        """Whether the line or its source names another currency, or a country whose currency has one of the signs."""
        if regex.search(rf"\b(?:{self._table.others}|{self._table.countries})", segment.masked, regex.IGNORECASE):
            return True
        source = source_table(segment)
        return bool(source and regex.search(source.other_currencies, segment.source or ""))


def _signs_in_source(segment: Segment) -> set[str]:
    """The shared signs whose usual currency the source has."""
    table = source_table(segment)
    patterns = table.currencies if table else {}
    return {sign for sign, pattern in patterns.items() if regex.search(pattern, segment.source or "")}
