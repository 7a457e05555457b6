"""Symbols of the source that a translator's Unicode normalisation flattened: 14½ to 141⁄2, № to No, км² to км2."""

import unicodedata
from collections.abc import Iterator

import regex

from tuzet.reasons import Reason
from tuzet.rules.base import Rule
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment

_SYMBOL = regex.compile(r"[¼-¾⅐-⅞№²³]")
_FLATTENED = regex.compile(r"\d⁄\d|(?<!\w)No(?= ?\d)|(?<=(?<!\p{L})[kкcсs]?[mм])[23](?!\w|[.,]\d)")


class Symbols(Rule):
    """Restores a symbol only if the source has it, and does not have its flat form as well."""

    stage, rule = "orthography", "symbols"

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not segment.source or segment.source.isascii():
            return
        symbols = {unicodedata.normalize("NFKC", symbol): symbol for symbol in _SYMBOL.findall(segment.source)}
        if not symbols:
            return
        as_in_source = set(_FLATTENED.findall(segment.source))
        for match in _FLATTENED.finditer(segment.masked):
            if (symbol := symbols.get(match[0])) and match[0] not in as_in_source:
                yield segment.edit(*match.span(), symbol, Reason("source-symbol", symbol=symbol))
