"""A word list that answers questions about prefixes, so that a search can give up early."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import lru_cache

_LAST = "\U0010ffff"


class Prefixes:
    """The `words` in a sorted list, which takes far less memory and time to build than a trie."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = sorted(words)
        self._words.append(_LAST)
        self.next_letters = lru_cache(maxsize=1 << 14)(self._next_letters)

    def __contains__(self, prefix: str) -> bool:
        """Whether any word begins with `prefix`."""
        return self._words[bisect_left(self._words, prefix)].startswith(prefix)

    def _next_letters(self, prefix: str) -> str:
        """The letters that follow `prefix` in any word."""
        words, letters = self._words, ""
        at = bisect_left(words, prefix + "\0")
        while words[at].startswith(prefix) and words[at] != _LAST:
            letters += words[at][len(prefix)]
            at = bisect_left(words, prefix + letters[-1] + _LAST, at)
        return letters
