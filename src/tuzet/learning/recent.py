"""Fuzzy matches among the post-edits that have come since a memory was indexed."""

from collections.abc import Sequence

from rapidfuzz import process
from rapidfuzz.distance import Indel

from tuzet.learning.memory import Pair
from tuzet.learning.tokens import keys, prefix

MIN_SIMILARITY = 0.25
"""A source that shares less of its stems with another, in their order, is no match for it."""
_UNKNOWN = "\0"


class RecentPairs:
    """Post-edits that are added one at a time. There are few, so a search compares a source with each of them.

    For that a source is spelt with one character for each of its stems. One thread may add while others search.
    """

    def __init__(self) -> None:
        self._letters: dict[str, str] = {}
        self._pairs: dict[tuple[str, str], tuple[str, Pair]] = {}
        """Each with its spelt source, by its MT and its source, the oldest first."""

    def add(self, pair: Pair) -> None:
        """Add a sentence, as `sentence_pairs` gives it. It replaces an earlier correction of the same."""
        stems = map(prefix, keys(pair.src))
        spelt = "".join(self._letters.setdefault(stem, chr(len(self._letters) + 1)) for stem in stems)
        self._pairs.pop((pair.mt, pair.src), None)
        self._pairs[pair.mt, pair.src] = spelt, pair

    def __contains__(self, pair: Pair) -> bool:
        """Whether it has a correction of the same sentence."""
        return (pair.mt, pair.src) in self._pairs

    def nearest(self, source: Sequence[str], count: int) -> list[tuple[Pair, float]]:
        """Up to `count` whose source is like these keys, with their similarity: the closest first, then the newest."""
        if not (source and self._pairs):
            return []
        rows = list(self._pairs.values())[::-1]
        query = "".join(self._letters.get(prefix(word), _UNKNOWN) for word in source)
        sources = [spelt for spelt, _ in rows]
        found = process.extract(
            query, sources, scorer=Indel.normalized_similarity, limit=count, score_cutoff=MIN_SIMILARITY
        )
        return [(rows[row][1], similarity) for _, similarity, row in found]
