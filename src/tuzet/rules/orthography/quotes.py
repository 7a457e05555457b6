"""Straight double quotes become the language's own."""

from collections.abc import Iterator

import regex

from tuzet.errors import InputError
from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data, is_software
from tuzet.text.segment import Segment

_QUOTE = regex.compile('"')
_OPENING = regex.compile(r'(?<![^\s(\[:—–-])"(?![\s,;:)"])')
_CLOSING = regex.compile(r'(?<=\S)"')


class Quotes(Rule):
    """Converts whole pairs, in prose. Software strings and data keep their straight quotes."""

    stage, rule, table = "orthography", "quotes", "quotes"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        chosen = setup.style.setting(self.rule)
        self._pair = chosen or required(self.pack.tables.quotes).pair
        if len(self._pair) != 2:
            raise InputError(f"rules.quotes: give an opening and a closing mark, such as «», not {self._pair!r}")
        self._software = regex.compile(required(self.pack.tables.quotes).software if not chosen else "(?!)")

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        if '"' not in text or is_software(segment.protected) or is_data(text) or self._software.search(text):
            return
        # One stray quote, or an inch mark, makes every pairing in the line doubtful.
        opened: list[int] = []
        pairs = []
        for quote in _QUOTE.finditer(text):
            if _OPENING.match(text, quote.start()):
                opened.append(quote.start())
            elif opened and _CLOSING.match(text, quote.start()):
                pairs.append((opened.pop(), quote.start()))
            else:
                return
        if opened:
            return
        for pair in pairs:
            for position, mark in zip(pair, self._pair, strict=True):
                if mark != '"':
                    yield segment.edit(position, position + 1, mark, Reason("quotation-marks", pair=self._pair))
