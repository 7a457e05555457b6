"""Loops that could not be removed safely, and text that is not language."""

import re
from collections.abc import Iterator
from dataclasses import replace

import regex
from rapidfuzz import fuzz

from tuzet.checks.base import Check, Line
from tuzet.checks.length import length
from tuzet.languages.identification import UNDETERMINED
from tuzet.languages.pack import Pack
from tuzet.reasons import Reason
from tuzet.rules.orthography.loops import LONG_PHRASE, TOKEN, find_loops
from tuzet.text.edits import Span
from tuzet.text.numbers import values
from tuzet.text.protected import MASK
from tuzet.text.results import Flag, Severity
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences
from tuzet.text.words import LETTER, LOWER_CASE_WORD

# In this many words running, language has more than this many different ones.
WINDOW, VARIETY = 20, 7
# This many copies may be meant, and this many in the hyphenated pairs of a refrain: yor-yor, yor-yor.
EMPHASIS, REFRAIN = 4, 8
# A translation is not longer than its source by this factor and this many characters.
TOO_LONG, SLACK = 2.5, 40
# With at least this many lower-case words, of which this share is unknown, a line is not language.
MIN_WORDS, UNKNOWN_SHARE = 4, 0.6
# Out of 100: two sentences of a translation say the same, and two of a source may be translated alike.
SAME, SIMILAR = 88, 70
# How many sentences back a repeat is looked for.
REACH = 8

_LONG_RUN = regex.compile(r"\p{L}{60}|(\p{L})\1{19}")
# Words rightly come again in the next column, tag or branch of a plural.
_CELL = regex.compile(rf"(?:[^\t|{MASK} ]++| (?!  ))++")
_DAMAGE = re.compile(r"\ufffd++|<unk>|⁇")


class Loop(Check):
    """Words that repeat more than the source's do."""

    rule = "loop"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        for cell in _CELL.finditer(line.masked) if line.repeats else ():
            if flag := self._find(cell[0], line):
                yield flag.moved(cell.start())
                return

    def _find(self, text: str, line: Line) -> Flag | None:
        words = TOKEN.findall(text.lower())
        if len(words) - len(set(words)) < 2:
            return None
        loops = [loop for loop in find_loops(words) if loop.copies > 2 and not words[loop.first].isdigit()]
        poor = _poor_window(words)
        if not loops and poor is None:
            return None
        source = TOKEN.findall(line.source_masked.lower())
        tokens = list(TOKEN.finditer(text))
        if len(tokens) != len(words) or _poor_window(source) is not None:
            return None
        in_source = max((loop.copies for loop in find_loops(source)), default=0)
        if loop := next((loop for loop in loops if loop.copies > in_source + 1), None):
            span = tokens[loop.first].start(), tokens[loop.end - 1].end()
            meant = REFRAIN if "-" in text[slice(*span)] else EMPHASIS
            severity: Severity = "error" if loop.copies > meant else "warning"
            return self.flag(Reason("loop-remains", copies=loop.copies), span, severity)
        if poor is not None:
            return self.flag(Reason("few-words-remain"), (tokens[poor].start(), tokens[poor + WINDOW - 1].end()))
        return None


def _poor_window(words: list[str]) -> int | None:
    """Where a stretch of very few different words begins."""
    if len(words) - len(set(words)) < WINDOW - VARIETY:
        return None
    for first in range(len(words) - WINDOW + 1):
        window = set(words[first : first + WINDOW])
        if len(window) <= VARIETY and sum(word.isalpha() for word in window) * 2 > len(window):
            return first
    return None


class WrittenTwice(Check):
    """A sentence that stands twice, or nearly so, where the source has it once."""

    rule = Loop.rule

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if not line.repeats:
            return
        sentences = _sentences(line.masked)
        repeats = _repeats(line.masked, sentences)
        if not repeats:
            return
        original = _sentences(line.source_masked)
        if line.comparable and (len(sentences) <= len(original) or _repeats(line.source_masked, original, SIMILAR)):
            return
        # More copies are a loop, which has its own flag.
        if any(loop.copies > 2 for loop in find_loops(TOKEN.findall(line.masked.lower()))):
            return
        for start, end in repeats:
            is_long = len(line.masked[start:end].split()) >= LONG_PHRASE
            if line.comparable or is_long:
                span = len(line.text[:start].rstrip()), end
                flag = self.flag(Reason("written-twice"), span, "error" if line.comparable and is_long else "warning")
                yield replace(flag, suggestions=("",))


def _sentences(text: str) -> list[Span]:
    """A label has no full stop, so two copies of one are two sentences."""
    first = text[: len(text) // 2]
    return [(0, len(first)), (len(first) + 1, len(text))] if text == f"{first} {first}" else split_sentences(text)


def _repeats(text: str, sentences: list[Span], likeness: int = SAME) -> list[Span]:
    """The sentences that say what one of the few before them says, with the same numbers."""
    said = [" ".join(TOKEN.findall(text[start:end].lower())) for start, end in sentences]
    return [
        sentences[index]
        for index, sentence in enumerate(said)
        if LETTER.search(sentence)
        and any(
            fuzz.ratio(sentence, other, score_cutoff=likeness) and values(sentence) == values(other)
            for other in said[max(index - REACH, 0) : index]
        )
    ]


class Gibberish(Check):
    """Lost characters, runs of letters, a text far longer than its source, and lines of unknown words."""

    rule = "gibberish"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if (damage := _DAMAGE.search(line.text)) and damage[0] not in line.source:
            yield self.flag(Reason("lost-character-mark", mark=damage[0]), damage.span())
        run = _LONG_RUN.search(line.masked) if max(map(len, line.chunks), default=0) >= 20 else None
        longer = line.comparable and len(line.text) > len(line.source) + SLACK
        if longer and length(line.masked) > TOO_LONG * length(line.source_masked) + SLACK:
            yield self.flag(Reason("far-too-long"))
        elif run and run[0][0].islower() and not _LONG_RUN.search(line.source):
            yield self.flag(Reason("not-a-word"), run.span(), "warning")
        elif is_mostly_unknown(segment, self.pack):
            yield self.flag(Reason("mostly-unknown"))


def is_mostly_unknown(segment: Segment, pack: Pack | None) -> bool:
    """Whether most lower-case words of a line that is in no other language are unknown to `pack`."""
    if pack is None or segment.alphabet is None or segment.foreign not in (None, UNDETERMINED):
        return False
    line, forms = Line.of(segment), pack.morphology.parser.lexicon.forms
    if sum(map(forms.__contains__, line.chunks)) > (1 - UNKNOWN_SHARE) * len(line.chunks):
        return False
    # After a hyphen it may be an ending, and a short word tells nothing.
    found = LOWER_CASE_WORD.finditer(line.masked, 0, 2000)
    words = [word[0] for word in found if len(word[0]) > 2 and not line.masked.endswith("-", 0, word.start())]
    alphabet = pack.alphabets[segment.alphabet]
    spellings = (
        segment.working_spellings.get(word) or pack.to_working(word, alphabet)
        for word in words
        if word not in line.source
    )
    unknown = sum(not pack.morphology.is_word(word) for word in spellings)
    return len(words) >= MIN_WORDS and unknown >= UNKNOWN_SHARE * len(words)
