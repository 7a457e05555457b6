"""A sum in the English order, sign first, for a language that writes the currency as a word after it."""

from collections.abc import Iterator

import regex

from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data, is_software
from tuzet.text.segment import Segment


class Currencies(Rule):
    stage, rule, table = "orthography", "currencies", "currencies"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self._table = required(self.pack.tables.currencies)
        signs = regex.escape("".join(table.signs))
        magnitudes = sorted(table.magnitudes, key=len, reverse=True)
        short = "|".join(word for word in magnitudes if len(word) < 3)
        long = "|".join(word for word in magnitudes if len(word) >= 3)
        endings = "|".join(required(self.pack.tables.endings).bound)
        self._pattern = regex.compile(
            rf"(?P<sign>[{signs}])(?<![\w{signs}].|[-–—/].|\d .) ?"
            r"(?P<number>\d{1,15}+(?:[ \u00a0\u202f\u2009,]\d{3}(?!\d)){0,5}+(?:[.,]\d++)?+)"
            rf"(?:(?P<magnitude>{short})(?!\w)| ?(?P<magnitude>{long}))?+"
            rf"(?:[ '’ʼ-]?(?P<ending>{endings})(?![\w'’]))?+(?![\w{signs}/%+]|[-–—:]\w| ?[-–—] ?[\d{signs}])"
            rf"(?P<named>(?= (?:{'|'.join(table.names)})))?"
        )

    def edits(self, segment: Segment) -> Iterator[Edit]:
        matches = list(self._pattern.finditer(segment.masked))
        # A price on its own is a label or a cell of a table, not prose.
        if not matches or len(segment.words) < 4 or is_software(segment.protected) or is_data(segment.masked):
            return
        for match in matches:
            currency = self._table.signs[match["sign"]]
            words = [match["number"], self._table.magnitudes.get(match["magnitude"] or "")]
            if match["named"] is None:
                words.append(currency + (match["ending"] or ""))
            elif match["ending"]:
                continue
            yield segment.edit(*match.span(), " ".join(filter(None, words)), Reason("currency-after-sum"))
