"""Repetition loops, the typical failure of a neural translator.

People repeat words too: for effect, in songs, in codes and across the cells of a row. A repeat is removed only with
more copies than such a use would have. The `loop` check flags what is left.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import regex

from tuzet.languages.identification import source_table
from tuzet.languages.morphology.grammar import MAIN_CASES
from tuzet.languages.numerals import Numerals, numerals_of
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup
from tuzet.text.edits import Edit, Span, apply_edits, compose
from tuzet.text.protected import MASK
from tuzet.text.segment import Segment
from tuzet.text.words import SIMPLE_WORD

MAX_PERIOD = 40
# Removing one loop can uncover another around it.
MAX_ROUNDS = 6
# A phrase of this many words is not said twice running unless the source repeats itself.
LONG_PHRASE = 3
# An irregular loop: a line ends in this many words, none of them new, with each used this often on average.
TAIL, TAIL_USES = 25, 4
# Digits, numerals and single letters repeat in tables and codes. They need this many copies, and a source with none.
MANY = 10
# The copies that no speaker means, of a word that is repeated for effect: with a source that has no repeat, and
# with no source.
FOR_EFFECT, FOR_EFFECT_UNAIDED = 6, 12
# The same for a phrase with punctuation between its copies, as in a refrain.
REFRAIN, REFRAIN_UNAIDED = 4, 6
# A word that has a syllable five times running is at least this long.
STUTTERING_WORD = 15

# A translator may also loop on underscores.
TOKEN = regex.compile(rf"(?:{SIMPLE_WORD.pattern}|_)++")
_STUTTER = regex.compile(r"(\p{Ll}{2,12}?)\1{4,}+")
# A run of text between markup, tabs, aligned columns, quotation marks and the separators of a table or a list.
_CELL = re.compile(rf"""(?:[^\s,{MASK}|;/"«»“”]|, | (?! ))+""")

Cut = tuple[Span, Reason]


class Loop(NamedTuple):
    """The words from `first` up to `end` are `copies` of a phrase of `period` words, and maybe part of one more."""

    first: int
    end: int
    period: int
    copies: int


def find_loops(words: Sequence[str]) -> list[Loop]:
    """Each run of three or more copies of a phrase, or of two copies of a long one."""
    pairs = list(pairwise(words))
    if len(set(pairs)) == len(pairs):
        return []
    periods, seen = set[int](), dict[tuple[str, str], list[int]]()
    for index, pair in enumerate(pairs):
        earlier = seen.setdefault(pair, [])
        periods.update(index - other for other in earlier[-3:])
        earlier.append(index)
    found = []
    taken = [False] * len(words)
    for period in sorted(periods.intersection(range(MAX_PERIOD + 1))):
        first = 0
        for index in range(period, len(words) + 1):
            if index == len(words) or words[index] != words[index - period]:
                copies = (index - first) // period
                if copies >= (2 if period >= LONG_PHRASE else 3) and not all(taken[first:index]):
                    found.append(Loop(first, index, period, copies))
                    taken[first:index] = [True] * (index - first)
                first = index - period + 1
    return sorted(found)


def _stale_tail(words: Sequence[str]) -> int | None:
    """Where a long, repetitive end with no new word begins."""
    if len(words) <= TAIL:
        return None
    # The last word may have been cut short by the length limit.
    firsts = {word: index for index, word in reversed(list(enumerate(words[:-1])))}
    start = max(firsts.values()) + 1
    tail = words[start:]
    stale = len(tail) >= max(TAIL, TAIL_USES * len(set(tail))) and any(word.startswith(words[-1]) for word in firsts)
    return start if stale else None


class _Source:
    """How much the source of a line repeats itself."""

    def __init__(self, segment: Segment) -> None:
        self._segment, self.text = segment, segment.source or ""

    @cached_property
    def words(self) -> list[str]:
        return TOKEN.findall(self.text.lower())

    @cached_property
    def copies(self) -> int:
        """The copies in its longest loop."""
        return max((loop.copies for loop in find_loops(self.words)), default=0)

    @cached_property
    def doubles_a_word(self) -> bool:
        return any(one == other for one, other in pairwise(self.words))

    @cached_property
    def has_no_repeat(self) -> bool:
        """There is a source, and it neither repeats a word or a pair of words, nor speaks of repeating."""
        table = source_table(self._segment)
        if table and regex.search(table.repeating, self.text):
            return False
        pairs = list(pairwise(self.words))
        return bool(self.words) and len(set(pairs)) == len(pairs) and not self.doubles_a_word


class Loops(Rule):
    """Leaves one copy of a word, a phrase or a syllable that goes round in a loop."""

    stage, rule = "orthography", "loops"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._never_doubled = frozenset(self.pack.tables.never_doubled)
        self._for_effect = frozenset(self.pack.tables.repeated_for_effect)

    @cached_property
    def _numerals(self) -> Numerals | None:
        return numerals_of(self.pack)

    def edits(self, segment: Segment) -> list[Edit]:
        text, source = segment.masked, _Source(segment)
        made: list[Edit] = []
        for _ in range(MAX_ROUNDS):
            if not self._may_loop(text):
                break
            cuts: list[Edit] = []
            for (start, end), reason in sorted(self._cuts(text, source), key=lambda cut: cut[0]):
                if not cuts or start >= cuts[-1].end:
                    cuts.append(Edit(start, end, text[start:end], "", reasons=(reason,)))
            if not cuts:
                break
            made, text = compose(segment.masked, made, cuts), apply_edits(text, cuts)
        return made

    def _may_loop(self, text: str) -> bool:
        """A quick test that clears most lines: a loop has a word twice, or is inside a long word."""
        chunks = [chunk.rstrip(",.:!?") for chunk in text.lower().split()]
        return len(set(chunks)) < len(chunks) or len(max(chunks, key=len, default="")) >= STUTTERING_WORD

    def _cuts(self, text: str, source: _Source) -> Iterator[Cut]:
        words = TOKEN.findall(text.lower())
        if len(max(words, key=len, default="")) >= STUTTERING_WORD:
            yield from _stutters(text, source)
        pairs = list(pairwise(words))
        if len(set(pairs)) == len(pairs) and not any(one == other for one, other in pairs):
            return
        for cell in _CELL.finditer(text):
            tokens = list(TOKEN.finditer(text, *cell.span()))
            yield from self._cuts_in_cell(tokens, source)

    def _cuts_in_cell(self, tokens: Sequence[regex.Match[str]], source: _Source) -> Iterator[Cut]:
        words = [token[0].lower() for token in tokens]
        loops = find_loops(words)
        for loop in loops:
            if loop.copies > 2 * source.copies and loop.copies >= self._copies_needed(loop, tokens, source):
                span = tokens[loop.first + loop.period - 1].end(), tokens[_last_word(loop, words)].end()
                yield span, Reason("loop-of-phrase", copies=loop.copies)
        tail = _stale_tail(words)
        if tail is not None and len(set(source.words)) * 2 > len(source.words):
            regular = any(loop.end - loop.first > 0.8 * (len(words) - tail) for loop in loops)
            if not regular:
                yield (tokens[tail - 1].end(), tokens[-1].end()), Reason("loop-of-few-words")
        for first, second in pairwise(tokens):
            doubled = second[0] in self._never_doubled and first[0].lower() == second[0] and _gap(first, second) == " "
            if doubled and not source.doubles_a_word:
                yield (first.end(), second.end()), Reason("word-doubled")

    def _copies_needed(self, loop: Loop, tokens: Sequence[regex.Match[str]], source: _Source) -> float:
        """From how many copies on this repeat is degenerate."""
        unit = [token[0].lower() for token in tokens[loop.first : loop.first + loop.period]]
        if not any(map(self._is_worded, unit)):
            return MANY if source.words and not source.copies else float("inf")
        copies = tokens[loop.first : loop.first + loop.period * loop.copies]
        gaps = {_gap(copies[index - 1], copies[index]) for index in range(loop.period, len(copies), loop.period)}
        spaced = gaps == {" "}
        meant = all(map(self._is_said_for_effect, unit)) or self._is_uttered(loop, tokens)
        if loop.period == 1:
            if not spaced or meant or (loop.first == 0 and loop.end == len(tokens)):
                return FOR_EFFECT if source.has_no_repeat else FOR_EFFECT_UNAIDED
            return 3 if source.has_no_repeat or self._has_case_ending(unit[0]) else 4
        if loop.period >= LONG_PHRASE and source.has_no_repeat and len(source.words) > 1.5 * loop.period:
            return 2 if spaced and _is_copied_exactly(copies, loop.period) else 3
        if spaced and not meant:
            return 3
        # A loop stops in mid-phrase, at the length limit. A refrain does not.
        cut_short = loop.end == len(tokens) and (loop.end - loop.first) % loop.period != 0
        return REFRAIN if source.has_no_repeat or cut_short else REFRAIN_UNAIDED

    def _is_uttered(self, loop: Loop, tokens: Sequence[regex.Match[str]]) -> bool:
        """Whether a repeat is an exclamation, follows a colon, or stands before a word such as "said"."""
        text = tokens[0].string
        if text.startswith("!", tokens[loop.end - 1].end()) or text.endswith(": ", 0, tokens[loop.first].start()):
            return True
        return loop.end < len(tokens) and self.pack.to_working(tokens[loop.end][0]) in self.pack.tables.quotatives

    def _is_worded(self, word: str) -> bool:
        """Whether it is a word, and no digit, numeral or single letter."""
        if len(word) < 2 or not any(map(str.isalpha, word)):
            return False
        return self._numerals is None or self._numerals.value_of(word) is None

    def _is_said_for_effect(self, word: str) -> bool:
        """An intensifier, an interjection, or a syllable such as la."""
        word = self.pack.to_working(word)
        return len(word) <= 3 or not self._for_effect.isdisjoint((word, self.pack.morphology.analyze(word).stem))

    def _has_case_ending(self, word: str) -> bool:
        analysis = self.pack.morphology.analyze(self.pack.to_working(word))
        return analysis.known and not MAIN_CASES.isdisjoint(analysis.tags)


def _gap(first: regex.Match[str], second: regex.Match[str]) -> str:
    return first.string[first.end() : second.start()]


def _is_copied_exactly(copies: Sequence[regex.Match[str]], period: int) -> bool:
    """Whether the second copy has the letters and the punctuation of the first."""
    text = copies[0].string
    return text.startswith(text[copies[0].start() : copies[period - 1].end()], copies[period].start())


def _last_word(loop: Loop, words: Sequence[str]) -> int:
    """The last word to remove. A loop that runs to the end of the line stops in mid-phrase, or in mid-word."""
    if loop.copies > 2:
        if loop.end == len(words):
            return loop.end - 1
        if loop.end == len(words) - 1 and words[loop.end - loop.period].startswith(words[-1]):
            return loop.end
    return loop.first + loop.period * loop.copies - 1


def _stutters(text: str, source: _Source) -> Iterator[Cut]:
    """A syllable repeated inside a word. A word that is nothing but a short syllable is laughter, or a code."""
    for word in TOKEN.finditer(text):
        if len(word[0]) < STUTTERING_WORD:
            continue
        for match in _STUTTER.finditer(text, *word.span()):
            syllable = match[1]
            if len(set(syllable)) < 2 or len(match[0]) < STUTTERING_WORD or _STUTTER.search(source.text[:1000]):
                continue
            if len(syllable) > 3 or match.start() - word.start() > len(syllable):
                yield (match.end(1), match.end()), Reason("loop-of-syllable")
