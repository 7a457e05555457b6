"""A translation that is much shorter than its source."""

from collections.abc import Iterator

import regex

from tuzet.languages.sources import source_abbreviations
from tuzet.stages.checks.base import Check, Line
from tuzet.text.protected import MASK
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences

# Kazakh and Uzbek are about as long as English or Russian. With a sentence fewer and under this share, one is gone.
SHORT = 0.75
# Under this share a short one may be gone, or two may have been merged.
SHORTISH = 0.9
# Under this share something is missing even from one sentence, if the source has at least this many characters.
VERY_SHORT = 0.4
LONG_SOURCE = 60

_WIDE = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")
_STOP = regex.compile(r"""[.!?…;।؟。]["»”)]?(?:\s++\S|(?<=。).)""")


def length(masked: str) -> int:
    """In characters outside markup; a Chinese, Japanese or Korean one says as much as three letters."""
    return len(masked.strip()) - masked.count(MASK) + (0 if masked.isascii() else 2 * len(_WIDE.findall(masked)))


class DroppedSentence(Check):
    rule = "dropped-sentence"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if not line.comparable:
            return
        expected, found = length(line.source_masked), length(line.masked)
        if found >= SHORTISH * expected:
            return
        if found >= VERY_SHORT * expected and not _STOP.search(line.source_masked):
            return
        spans = split_sentences(line.source_masked, source_abbreviations())
        # One word, such as "Sorry." or "Mr.", is often merged into the next sentence.
        sentences = sum(" " in line.source_masked[start:end] for start, end in spans)
        written = len(_STOP.findall(line.masked)) + 1
        if written < sentences:
            message = f"the source has {sentences} sentences, and the shorter translation has {written}"
            yield self.flag(message, None, "error" if found < SHORT * expected else "warning")
        elif found < VERY_SHORT * expected and expected >= LONG_SOURCE:
            yield self.flag("the translation is much shorter than the source", None, "warning")
