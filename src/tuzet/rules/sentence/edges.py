"""The capital and the closing mark, both following the source."""

from collections.abc import Iterator

import regex

from tuzet.languages.schema import NEVER
from tuzet.languages.sources import source_abbreviations
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.protected import is_data
from tuzet.text.segment import Segment
from tuzet.text.words import WORD

# A whole translation has this share of the characters of its source, give or take a few words.
CUT_SHORT, SLACK = 0.75, 20

_OPENING = r"""\s*+(?P<quote>[-–—] |["«“])?"""
_SOURCE_START = regex.compile(rf"{_OPENING}(?:\p{{Lu}}\p{{Ll}}++|\p{{Lu}}(?= \p{{Ll}}|['’]\p{{Ll}}))(?!\w)")
_LOWER_START = regex.compile(rf"{_OPENING}(?P<word>\p{{Ll}}[\p{{Ll}}ʻʼ'‘’`]*+)(?![\w\ufffc)]|\.\S)")
_SOURCE_END = regex.compile(r"(?r)(?P<word>\w{1,30})[)%]?(?P<mark>[.!?])\s*")
_END = regex.compile(r"(?r)(?P<word>\w[\w'’‘-]{0,40})(?P<mark>\.?)\s*")


class Capital(Rule):
    """A line begins with a capital if its source does."""

    stage, rule = "sentence", "capital"

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not segment.source or segment.text[:1].isupper():
            return
        start = _LOWER_START.match(segment.masked)
        if not start or not (opening := _SOURCE_START.match(segment.source)):
            return
        # A label of one word has a capital in English whatever its place; a command may have moved to the front.
        words = WORD.findall(segment.source)
        if len(words) < 2 or start["word"] in words or (start["quote"] and not opening["quote"]):
            return
        if not self.pack.morphology.is_word(self.pack.to_working(start["word"])):
            return
        position = start.start("word")
        letter = segment.text[position]
        if len(capital := letter.upper()) == 1 and capital != letter and not is_data(segment.masked):
            yield segment.edit(position, position + 1, capital, Reason("capital-as-source"))


class ClosingMark(Rule):
    """A line ends in a full stop, a question mark or an exclamation mark if its source does."""

    stage, rule = "sentence", "closing-mark"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        table = self.pack.tables.clauses
        self._question = regex.compile(table.question if table else NEVER)
        self._label = regex.compile(table.label if table else NEVER)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not segment.source or segment.source[-1] == segment.text[-1:]:
            return
        source, end = _SOURCE_END.match(segment.source), _END.match(segment.masked)
        if not source or not end or end["mark"] == source["mark"]:
            return
        mark, word = source["mark"], end["word"]
        if end["mark"]:
            if mark == "?" and self._question.fullmatch(self.pack.to_working(word)):
                yield segment.edit(*end.span("mark"), mark, Reason("question-as-source"))
            return
        # The dot of "etc." or "U.S." may end no sentence.
        abbreviated = mark == "." and (len(source["word"]) < 2 or source["word"].lower() in source_abbreviations())
        if abbreviated or (mark == "." and " " not in source.string.strip()) or is_data(segment.masked):
            return
        # A mark would hide that the translation was cut short.
        if len(segment.text) + SLACK < CUT_SHORT * len(source.string) or self._is_unfinished(word):
            return
        # A verbal noun ends a label or a heading, whatever the source had.
        if not self._label.fullmatch(self.pack.to_working(word)):
            yield segment.edit(end.end("word"), end.end("word"), mark, Reason("closing-mark-as-source"))

    def _is_unfinished(self, word: str) -> bool:
        """Whether no sentence ends in this word: half a compound, a conjunction, or an object without its verb."""
        word, clauses = self.pack.to_working(word), self.pack.tables.clauses
        if word.endswith("-") or (
            clauses and word in (*clauses.conjunctions, *clauses.coordinators) and word not in clauses.subjects
        ):
            return True
        readings = self.pack.morphology.analyses(word)
        return bool(readings) and all(reading.tags[-1:] in (("ACC",), ("GEN",)) for reading in readings)
