"""The edits that a memory's proposers offer for one sentence."""

from bisect import bisect_left, bisect_right
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from rapidfuzz.distance import Postfix, Prefix

from tuzet.learning.corpus import FuzzyMatch, Term
from tuzet.learning.store import Learned
from tuzet.learning.tokens import TOKEN, Sentence

Origin = Literal["tm", "pe"]
"""Where evidence comes from: the translation memory or the post-edits."""


class MatchVote(NamedTuple):
    """A fuzzy match that differs from the MT by an edit.

    Attributes:
        target: The match's target, with its source.
        left, right: How many tokens before and after the edit the two have in common.
        likeness: The similarity of its target and the MT.
    """

    origin: Origin
    match: FuzzyMatch
    target: Sentence
    left: int
    right: int
    likeness: float


class TermVote(NamedTuple):
    """A term that the user gives for the source's `word`."""

    origin: Origin
    word: str
    term: Term


class BeamVote(NamedTuple):
    """An output of the editor that differs from the MT by an edit.

    Attributes:
        rank: Its place among the outputs, from 0.
        whole: Whether the edit is all that differs.
    """

    rank: int
    target: Sentence
    whole: bool
    has_read_source: bool


@dataclass(eq=False, slots=True)
class Candidate:
    """An edit, with all that speaks for it.

    Attributes:
        start, end, after: The span of the sentence, and what takes its place.
        first, last, tokens: The same in tokens.
    """

    start: int
    end: int
    after: str
    first: int
    last: int
    tokens: tuple[str, ...]
    patterns: list[Learned] = field(default_factory=list)
    matches: list[MatchVote] = field(default_factory=list)
    terms: list[TermVote] = field(default_factory=list)
    beams: list[BeamVote] = field(default_factory=list)

    @property
    def is_remembered(self) -> bool:
        """Whether the user's own text speaks for it, and not an editor alone."""
        return bool(self.patterns or self.matches or self.terms)

    @property
    def targets(self) -> list[Sentence]:
        """The whole translations that have it."""
        return [vote.target for vote in self.matches] + [vote.target for vote in self.beams]

    @property
    def change(self) -> tuple[int, int, str]:
        return self.start, self.end, self.after


class Candidates:
    """The candidates for a sentence. Proposers that offer the same change share one."""

    def __init__(self, sentence: Sentence) -> None:
        self.sentence = sentence
        self._by_change: dict[tuple[int, int, tuple[str, ...] | str], Candidate] = {}
        self._by_span: dict[tuple[int, int, str], Candidate] = {}

    def all(self) -> list[Candidate]:
        return [candidate for candidate in self._by_change.values() if self._changes(candidate)]

    def _changes(self, candidate: Candidate) -> bool:
        return self.sentence.text[candidate.start : candidate.end] != candidate.after

    def add(self, start: int, end: int, after: str) -> Candidate:
        """The candidate that puts `after` in the place of a span."""
        if (start, end, after) not in self._by_span:
            new = self._candidate(start, end, after)
            spacing_alone = new.first == new.last and not new.tokens
            change = (start, end, after) if spacing_alone else (new.first, new.last, new.tokens)
            self._by_span[start, end, after] = self._by_change.setdefault(change, new)
        return self._by_span[start, end, after]

    def _candidate(self, start: int, end: int, after: str) -> Candidate:
        sentence, text = self.sentence, self.sentence.text
        while start < end and after[:1] == text[start] == " ":
            start, after = start + 1, after[1:]
        while start < end and after[-1:] == text[end - 1] == " ":
            end, after = end - 1, after[:-1]
        # An edit may join or split the tokens that it touches, so they are read again.
        first, last = bisect_left(sentence.ends, start), bisect_right(sentence.starts, end)
        left, right = sentence.gap(first, last)
        old, new = sentence.tokens[first:last], TOKEN.findall(text[left:start] + after + text[end:right])
        head = Prefix.similarity(old, new)
        tail = Postfix.similarity(old[head:], new[head:])
        return Candidate(start, end, after, first + head, last - tail, tuple(new[head : len(new) - tail]))
