"""A sentence as proposers see it, and what a change does to its words."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from rapidfuzz.distance import Indel, Postfix, Prefix

from tuzet.languages.aligner import aligner_for
from tuzet.languages.pack import Pack
from tuzet.learning.tokens import TOKEN, analysis, is_word, key, keys, lemma, normalise
from tuzet.text.edits import Span
from tuzet.text.protected import MASK, Protected
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.sentences import split_sentences

if TYPE_CHECKING:
    import numpy as np

    from tuzet.learning.index import FuzzyMatch, MemoryIndex

MAX_CHARACTERS = 1500
"""A longer sentence is neither learned from nor edited."""
RESPELLING = 0.75
"""Two spellings of one word have at least this share of their letters in common."""


class Sentence:
    """A sentence of MT with its source, and what the user's memory has for it.

    Args:
        line: The line that it is part of.
        index: The user's memory, which may be empty.
        span, source_span: Its place in the line and in the line's source. By default it is the whole line.

    Attributes:
        text: As the line has it. A candidate's offsets are in this.
        source: Its source, or an empty string.
        start: Its offset in the line.
        segment: The sentence as a segment of its own, with its protected spans.
        doubts, neighbours: For a proposer that reads it: what the checks flag, and the texts before and after it.
    """

    def __init__(
        self, line: Segment, index: "MemoryIndex", span: Span | None = None, source_span: Span | None = None
    ) -> None:
        start, end = span or (0, len(line.text))
        self.line, self.index, self.pack = line, index, index.pack
        self.text = line.text[start:end].strip()
        self.start = start = end - len(line.text[start:end].lstrip())
        self.source = (line.source or "")[slice(*source_span or (None,))].strip()
        protected = [
            Protected(max(first - start, 0), min(last - start, len(self.text)), kind)
            for first, last, kind in line.protected
            if first < start + len(self.text) and last > start
        ]
        self.segment = replace(
            line, mt=self.text, source=self.source or None, protected=protected, held=[], edits=[], flags=[]
        )
        self.doubts: Sequence[Flag] = ()
        self.neighbours = "", ""
        self._changes: dict[tuple[int, int, str], Change] = {}

    @cached_property
    def normalised(self) -> str:
        """`text` as the memory compares it, with the same offsets."""
        return normalise(self.text, self.pack)

    @cached_property
    def spans(self) -> list[Span]:
        """Where each of its tokens stands. A token is a word or a mark."""
        return [token.span() for token in TOKEN.finditer(self.normalised)]

    @cached_property
    def tokens(self) -> list[str]:
        return [self.normalised[start:end] for start, end in self.spans]

    @cached_property
    def keys(self) -> list[str]:
        """Each token without its capitals and its typography."""
        return list(map(key, self.tokens))

    @cached_property
    def lemmas(self) -> list[str]:
        return [lemma(word, self.pack) for word in self.keys]

    @cached_property
    def source_keys(self) -> list[str]:
        return keys(self.source)

    @cached_property
    def links(self) -> "np.ndarray":
        """(source tokens, tokens): how surely each token translates each token of the source, from 0 to 1."""
        return self.index.links(self.source_keys, self.keys, in_mt=True)

    @cached_property
    def matches(self) -> "list[FuzzyMatch]":
        """The user's translations of similar sources, the closest first."""
        return self.index.matches(self.source_keys)

    def change(self, start: int, end: int, after: str) -> "Change":
        """What putting `after` in the place of a span does to the words."""
        if (start, end, after) not in self._changes:
            self._changes[start, end, after] = Change(self, start, end, after)
        return self._changes[start, end, after]


class Change:
    """A change of a sentence, in tokens.

    Attributes:
        before, text: The sentence before it and after it, normalised.
        first, last: The sentence's tokens from `first` up to `last` go.
        tokens: These come in their place.
        old, new: The keys of those that go and come.
    """

    def __init__(self, sentence: Sentence, start: int, end: int, after: str) -> None:
        self._sentence, self._pack = sentence, sentence.pack
        self.before = before = sentence.normalised
        spans = sentence.spans
        self.text = normalise(before[:start] + after + before[end:], self._pack)
        # A change may join or split the tokens that it touches, so those are read again.
        first = bisect_left(spans, start, key=lambda span: span[1])
        last = bisect_right(spans, end, key=lambda span: span[0])
        left = spans[first - 1][1] if first else 0
        right = spans[last][0] if last < len(spans) else len(before)
        old, new = sentence.tokens[first:last], TOKEN.findall(self.text[left : right + len(self.text) - len(before)])
        head = Prefix.similarity(old, new)
        tail = Postfix.similarity(old[head:], new[head:])
        self.first, self.last, self.tokens = first + head, last - tail, new[head : len(new) - tail]
        self.old, self.new = sentence.keys[self.first : self.last], list(map(key, self.tokens))

    @property
    def rest(self) -> list[str]:
        """The keys of the tokens that stay."""
        return [*self._sentence.keys[: self.first], *self._sentence.keys[self.last :]]

    @cached_property
    def removed(self) -> list[str]:
        """The words that go. One that only moves is not among them."""
        return _surplus(self.old, self.new)

    @cached_property
    def added(self) -> list[str]:
        return _surplus(self.new, self.old)

    @cached_property
    def lost(self) -> list[str]:
        """The `removed` words that do not come back in another form."""
        return self._without_counterpart(self.removed, self.added)

    @cached_property
    def gained(self) -> list[str]:
        """The `added` words that are no other form of a removed one."""
        return self._without_counterpart(self.added, self.removed)

    @cached_property
    def is_form(self) -> bool:
        """Whether it changes only spelling, capitals, spaces or marks, and so says the same."""
        old, new = ([_plain_digits(word) for word in side if is_word(word)] for side in (self.old, self.new))
        if "".join(old).replace("-", "") == "".join(new).replace("-", ""):
            return True
        return len(old) == len(new) and all(_respells(*pair, self._pack) for pair in zip(old, new, strict=True))

    def _without_counterpart(self, words: Sequence[str], others: Sequence[str]) -> list[str]:
        lemmas = {lemma(other, self._pack) for other in others}
        return [word for word in words if lemma(word, self._pack) not in lemmas]


def _surplus(words: Iterable[str], others: Iterable[str]) -> list[str]:
    return list((Counter(filter(is_word, words)) - Counter(others)).elements())


def _plain_digits(word: str) -> str:
    return word if word.isalpha() else "".join(str(unicodedata.decimal(letter, letter)) for letter in word)


def _respells(old: str, new: str, pack: Pack | None) -> bool:
    if old == new:
        return True
    if any(map(str.isdigit, old + new)) or Indel.normalized_similarity(old, new) < RESPELLING:
        return False
    if pack:
        one, other = analysis(old, pack), analysis(new, pack)
        return (one.stem, one.tags) == (other.stem, other.tags) or not pack.morphology.is_word(one.word)
    # Without a grammar, a word that gains letters at either end may have gained an affix.
    shorter, longer = sorted((old, new), key=len)
    return old[0] == new[0] and not (longer.startswith(shorter) and longer[-1].isalpha())


def split_line(line: Segment, index: "MemoryIndex") -> Iterator[Sentence]:
    """The sentences of a line that have anything to edit. If its source's do not correspond, the line is one."""
    aligner, source = aligner_for(index.lang), line.source or ""
    places = aligner.one_to_one(line.text, source) or [((0, len(line.text)), (0, len(source)))]
    if len(places) == 1 and len(line.text) > MAX_CHARACTERS:
        places = [(span, (0, len(source))) for span in split_sentences(line.text, aligner.abbreviations)]
    for (start, end), (source_start, source_end) in places:
        if line.masked[start:end].strip(f"{MASK} ") and end - start <= MAX_CHARACTERS:
            fits = source_end - source_start <= 2 * MAX_CHARACTERS
            yield Sentence(line, index, (start, end), (source_start, source_end) if fits else (0, 0))
