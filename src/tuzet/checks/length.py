"""A translation that is much shorter or longer than is usual, or longer than its file allows."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import regex

from tuzet.checks.base import Check, Line
from tuzet.languages.identification import language_of_source
from tuzet.languages.schema import Traits
from tuzet.languages.sources import source_abbreviations
from tuzet.languages.traits import traits
from tuzet.reasons import Reason
from tuzet.text.protected import MASK, shown_length
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences
from tuzet.text.words import length_in_letters

# For a language whose traits give no `length`.
OTHER_LENGTH = 1.05
# The variance of the logarithm of that ratio. It is larger in a short text, and for a language that is not listed.
VARIANCE, VARIANCE_OF_SHORT, VARIANCE_OF_UNLISTED = 0.011, 1.3, 0.03
# A source of at least this many characters is flagged when its translation is this many deviations short.
LONG_SOURCE, TOO_SHORT = 40, 2.3
# With a sentence fewer and under this share of the usual length, one is gone.
SHORT = 0.72
# Under this share a short one may be gone, or two may have been merged.
SHORTISH = 0.87
# With a sentence more, over this share and by this many deviations, one was added.
LONGISH, TOO_LONG = 1.3, 1.5

_CYRILLIC = regex.compile(r"\p{Cyrillic}")
_STOP = regex.compile(r"""[.!?…;।؟。]["»”)]?(?:\s++\S|(?<=。).)""")


def length(masked: str) -> int:
    """In letters outside markup."""
    return length_in_letters(masked.strip()) - masked.count(MASK)


class Lengths(NamedTuple):
    """A translation's length against the usual one."""

    source: int
    share: float
    """Of the usual length for such a source."""
    deviations: float
    """How far that is from 1, in standard deviations; below 0 for a short translation."""


def compare_lengths(source: str, text: str, source_lang: str | None, lang: str) -> Lengths:
    """`source` and `text` have their markup masked."""
    theirs, ours = (max(length("".join(side.split())), 1) for side in (source, text))
    original, target = (traits().get(code or "") or Traits() for code in (source_lang, lang))
    ratio = target.cyrillic_length if target.cyrillic_length and _CYRILLIC.search(text) else target.length
    usual = theirs * (ratio or OTHER_LENGTH) / (original.length or OTHER_LENGTH)
    variance = VARIANCE + VARIANCE_OF_SHORT / theirs
    if not (original.length and ratio):
        variance += VARIANCE_OF_UNLISTED
    return Lengths(theirs, ours / usual, math.log(ours / usual) / math.sqrt(variance))


class DroppedSentence(Check):
    """A translation that is too short for its source."""

    rule = "dropped-sentence"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        # No language is so short that this could be too little, and most lines end here without being identified.
        if not line.comparable or len(line.masked) >= 1.1 * len(line.source_masked):
            return
        lengths = compare_lengths(line.source_masked, line.masked, language_of_source(segment), self.lang)
        if lengths.share >= SHORTISH:
            return
        spans = split_sentences(line.source_masked, source_abbreviations())
        # One word, such as "Sorry." or "Mr.", is often merged into the next sentence.
        sentences = sum(" " in line.source_masked[start:end] for start, end in spans)
        written = len(_STOP.findall(line.masked)) + 1
        if written < sentences:
            reason = Reason("fewer-sentences", expected=sentences, found=written)
            yield self.flag(reason, None, "error" if lengths.share < SHORT else "warning")
        elif lengths.deviations < -TOO_SHORT and lengths.source >= LONG_SOURCE:
            yield self.flag(Reason("much-shorter", percent=round(100 * lengths.share)), None, "warning")


class AddedSentence(Check):
    """A translation that has a sentence more than its source, and is too long for it, as with a model's remark."""

    rule, severity = "added-sentence", "warning"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if not line.comparable or len(line.masked) < LONGISH * len(line.source_masked):
            return
        sentences, written = len(_STOP.findall(line.source_masked)) + 1, len(split_sentences(line.masked))
        if written > sentences:
            lengths = compare_lengths(line.source_masked, line.masked, language_of_source(segment), self.lang)
            if lengths.share > LONGISH and lengths.deviations > TOO_LONG:
                yield self.flag(Reason("more-sentences", expected=sentences, found=written))


class LengthLimit(Check):
    """A translation that is longer than its file allows."""

    rule = "length-limit"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        return over_the_limit(segment.text, segment.context.limit)


def over_the_limit(text: str, limit: int | None) -> Iterator[Flag]:
    """The flag of `text`, if a reader sees more than `limit` characters in it."""
    if limit and (shown := shown_length(text)) > limit:
        yield Flag(LengthLimit.rule, LengthLimit.severity, Reason("over-the-limit", length=shown, limit=limit))
