"""What an edit gains against a post-edit. Gates are fitted to this."""

import math
from collections import Counter
from collections.abc import Iterable

from rapidfuzz.distance import Indel, Levenshtein

NGRAM = 3
LETTERS_PER_WORD = 6
OUT_OF_PLACE = 0.3
HARM = 3.0
"""A wrong edit is worse than a missed one, so a sentence's loss weighs this many times a gain of its size.

So many sentences must also get better for each one that gets worse.
"""
STANDARD_ERRORS = 2.0


def is_significant(gains: Iterable[float]) -> bool:
    """Whether the `gains` of some sentences add up to more than chance would give. Five wins to none just pass."""
    gains = list(gains)
    return sum(gains) > STANDARD_ERRORS * math.hypot(*gains)


class Objective:
    """Quick stand-ins for what an edit gains in TER and in chrF, both in words.

    Words alone would teach a gate to delete whatever may be wrong, and characters alone to add whatever may be right.

    Args:
        mt: The text that is edited.
        pe: What a person made of it.
    """

    def __init__(self, mt: str, pe: str) -> None:
        self._mt, self._words = mt, pe.split()
        self._in_mt, self._in_pe = _ngrams(mt), _ngrams(pe)
        self._sorted = sorted(self._words)
        self._distance = Levenshtein.distance(mt.split(), self._words)
        self.errors = self._word_errors(mt)
        """The words of `mt` that are wrong."""
        self._known: dict[tuple[int, int, str], tuple[float, float]] = {}

    def gains(self, start: int, end: int, after: str) -> tuple[float, float]:
        """What putting `after` in the place of a span gains in words, and in characters."""
        if (start, end, after) not in self._known:
            head, tail = self._mt[:start], self._mt[end:]
            left, right = (
                "".join(head[-2 * NGRAM :].split())[1 - NGRAM :],
                "".join(tail[: 2 * NGRAM].split())[: NGRAM - 1],
            )
            change = _ngrams(left + after + right)
            change.subtract(_ngrams(left + self._mt[start:end] + right))
            words = self.errors - self._word_errors(head + after + tail)
            self._known[start, end, after] = words, self._fit(change) / LETTERS_PER_WORD
        return self._known[start, end, after]

    def gain(self, start: int, end: int, after: str) -> float:
        """One figure for an edit, in which a right word counts in full only at its right place.

        Otherwise a gate would learn to scatter the words of a fuzzy match over the sentence.
        """
        words, characters = self.gains(start, end, after)
        edited = self._mt[:start] + after + self._mt[end:]
        in_order = self._distance - Levenshtein.distance(edited.split(), self._words)
        if in_order <= 0 < characters:
            characters *= OUT_OF_PLACE
        return min(words, in_order) + characters

    def _word_errors(self, text: str) -> float:
        """TER lets words move, so it lies between the edit distance and the distance with the order ignored."""
        words = text.split()
        matched = (len(words) + len(self._words) - Indel.distance(sorted(words), self._sorted)) / 2
        return (Levenshtein.distance(words, self._words) + max(len(words), len(self._words)) - matched) / 2

    def _fit(self, change: Counter[str]) -> float:
        """The post-edit's character n-grams that a `change` of their counts adds, less a little for length.

        chrF weighs recall most.
        """
        counts = ((self._in_mt[gram], more, self._in_pe[gram]) for gram, more in change.items() if more)
        return sum(min(old + more, wanted) - min(old, wanted) - 0.2 * more for old, more, wanted in counts)


def _ngrams(text: str) -> Counter[str]:
    letters = "".join(text.split())
    return Counter(letters[at : at + NGRAM] for at in range(len(letters) - NGRAM + 1))
