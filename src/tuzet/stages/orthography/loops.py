"""Repetition loops, the typical failure of a neural translator."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import regex

from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit, apply_edits, compose
from tuzet.text.protected import MASK
from tuzet.text.segment import Segment

MAX_PERIOD = 40
# Removing one loop can uncover another around it.
MAX_ROUNDS = 6
# A phrase of this many words is not said twice running unless the source says it twice.
LONG_PHRASE = 3
# An irregular loop: a line ends in this many words, none of them new, with each used this often on average.
TAIL, TAIL_USES = 25, 4
# Digits and single letters repeat in tables, so they need this many copies, and a source that has none.
MANY = 10

TOKEN = regex.compile(r"\w++(?:['’‘]\w++)*+")
_LONG_WORD = regex.compile(r"(?<!\w)\w{15,}+")
_STUTTER = regex.compile(r"(\p{Ll}{2,12}?)\1{4,}+")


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


def _stale_tail(words: Sequence[str]) -> int:
    """Where a long, repetitive end with no new word begins; the length of the line if there is none."""
    # The last word may have been cut short by the length limit.
    firsts = {word: index for index, word in reversed(list(enumerate(words[:-1])))}
    start = max(firsts.values(), default=0) + 1
    tail = words[start:]
    stale = len(tail) >= max(TAIL, TAIL_USES * len(set(tail))) and any(word.startswith(words[-1]) for word in firsts)
    return start if stale else len(words)


class Loops(Rule):
    stage, rule = "orthography", "loops"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._never_doubled = frozenset(self.pack.tables.never_doubled)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        words = TOKEN.findall(text.lower())
        distinct = len(set(words)) == len(words)
        if distinct and max(map(len, words), default=0) < 15:
            return
        made: list[Edit] = []
        for _ in range(MAX_ROUNDS):
            cuts: list[Edit] = []
            for start, end, reason in sorted(self._cuts(text, words, segment.source or "")):
                removed = text[start:end]
                if start >= (cuts[-1].end if cuts else 0) and MASK not in removed and "\t" not in removed:
                    cuts.append(Edit(start, end, removed, "", reasons=(reason,)))
            if not cuts:
                break
            made, text = compose(segment.masked, made, cuts), apply_edits(text, cuts)
            words = TOKEN.findall(text.lower())
        yield from made

    def _cuts(self, text: str, words: list[str], source: str) -> Iterator[tuple[int, int, Reason]]:
        loops = find_loops(words)
        doubled = [n for n, (one, two) in enumerate(pairwise(words)) if one == two and one in self._never_doubled]
        tail = _stale_tail(words) if len(words) > TAIL else len(words)
        tokens = list(TOKEN.finditer(text)) if loops or doubled or tail < len(words) else []
        if len(tokens) == len(words):
            if loops or tail < len(words):
                source_words = TOKEN.findall(source.lower())
                yield from self._loops(text, tokens, loops, source_words)
                regular = any(loop.end - loop.first > 0.8 * (len(words) - tail) for loop in loops)
                if tail < len(words) and not regular and len(set(source_words)) * 2 > len(source_words):
                    yield tokens[tail - 1].end(), tokens[-1].end(), Reason("loop-of-few-words")
            for n in doubled:
                if text[tokens[n].end() : tokens[n + 1].start()].isspace() and tokens[n + 1][0].islower():
                    yield tokens[n].end(), tokens[n + 1].end(), Reason("word-doubled")
        for word in _LONG_WORD.finditer(text) if max(map(len, words), default=0) >= 15 else ():
            for match in _STUTTER.finditer(text, *word.span()):
                if len(set(match[1])) > 1 and len(match[0]) >= 15 and not _STUTTER.search(source[:1000]):
                    yield match.end(1), match.end(), Reason("loop-of-syllable")

    def _loops(
        self, text: str, tokens: Sequence[regex.Match[str]], loops: Sequence[Loop], source: Sequence[str]
    ) -> Iterator[tuple[int, int, Reason]]:
        in_source = max((loop.copies for loop in find_loops(source)), default=0)
        source_repeats = not source or len(set(pairwise(source))) < len(source) - 1
        for first, end, period, copies in loops:
            unit = tokens[first : first + period]
            gap = text[unit[-1].end() : tokens[first + period].start()]
            # People repeat a word for effect, with commas or hyphens between: жоқ, жоқ, жоқ.
            needed = 3 if gap.isspace() or period > 3 else 6 if period == 1 else 4
            if period >= LONG_PHRASE and not source_repeats and len(source) > 1.5 * period and self._twice(text, unit):
                needed = 2
            if copies < needed or copies <= 2 * in_source:
                continue
            worded = any(len(token[0]) > 1 and token[0].isalpha() for token in unit)
            if not worded and (copies < MANY or not source or in_source):
                continue
            # A loop that runs to the end of the line stops in mid-phrase, at the length limit.
            last = end - 1 if end == len(tokens) and copies > 2 else first + period * copies - 1
            if copies > 2 and end == len(tokens) - 1 and tokens[end - period][0].startswith(tokens[end][0]):
                last = end
            yield unit[-1].end(), tokens[last].end(), Reason("loop-of-phrase", copies=copies)

    @staticmethod
    def _twice(text: str, unit: Sequence[regex.Match[str]]) -> bool:
        """Whether the phrase comes again letter for letter, after a space or a comma."""
        phrase, end = text[unit[0].start() : unit[-1].end()], unit[-1].end()
        return text.startswith((f" {phrase}", f", {phrase}"), end)
