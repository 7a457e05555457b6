"""A double quote typed for an apostrophe: ro"yxat for roʻyxat, ma"no for maʼno."""

import re
from collections.abc import Iterator

from tuzet.languages.schema import required
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup
from tuzet.rules.working import apostrophe_marks
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHES, MAX_WORD

_QUOTES = '"“”'
_ANY_QUOTE = re.compile(f"[{_QUOTES}]")
_OPENING = re.compile(r'(?<![^\s(\[{:=,>\ufffc—–-])["“](?!\s)')
_LETTER = r"[^\W\d_]"
_IN_WORD = f"(?:{_LETTER}|[{APOSTROPHES}]|[{_QUOTES}](?={_LETTER}))"
_HEAD = re.compile(rf"(?<!\w){_LETTER}{_IN_WORD}*$")
_TAIL = re.compile(f"{_IN_WORD}*")


class QuoteAsApostrophe(Rule):
    """Writes the apostrophe where the word needs one and the quote closes no quotation: not in "logo"ga."""

    stage, rule, table = "orthography", "quote-as-apostrophe", "apostrophes"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        after = self._after = required(self.pack.tables.apostrophes).after
        self._mark = re.compile(f"[{_QUOTES}](?:(?<=[{after}{after.upper()}].)|(?<={_LETTER}.)(?={_LETTER}))")

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        if not self._mark.search(text):
            return
        marks = apostrophe_marks(self.setup, segment.text) or "''"
        is_open = False
        for quote in _ANY_QUOTE.finditer(text):
            position = quote.start()
            if self._mark.match(text, position) and self._is_apostrophe(text, position, is_open):
                mark = marks[0] if text[position - 1].lower() in self._after else marks[1]
                yield segment.edit(position, position + 1, mark, Reason("quote-for-apostrophe"))
            else:
                is_open = _OPENING.match(text, position) is not None

    def _is_apostrophe(self, text: str, position: int, is_open: bool) -> bool:
        head = _HEAD.search(text, max(position - MAX_WORD, 0), position)
        tail = _TAIL.match(text, position + 1, position + MAX_WORD)
        if not head or not tail:
            return False
        morphology, after = self.pack.morphology, self._spelt(tail[0])
        word = self._spelt(f"{head[0]}'{tail[0]}")
        if tail[0][:1].isupper() and not head[0].isupper():
            return False
        if head[0][-1].lower() not in self._after:
            return morphology.is_word(word) and not is_open
        if after and not morphology.read_endings(after):
            # Nothing but an ending follows a closing quote without a space.
            return morphology.is_word(word) or not is_open
        # Tog" and tog"dan, but not logo" and logo"dan.
        if len(head[0] + tail[0]) < 2 or not morphology.is_word(word):
            return False
        following = _ANY_QUOTE.search(text, tail.end())
        return not is_open or bool(following and not _OPENING.match(text, following.start()))

    def _spelt(self, word: str) -> str:
        return self.pack.with_apostrophes(_ANY_QUOTE.sub("'", word)).lower()
