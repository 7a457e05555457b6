"""A letter n-gram model: how much a string looks like a word of the language."""

from collections.abc import Mapping

ORDER = 4
EDGE = "#"
UNSEEN = -12.0
BACKOFF = "*"


class LetterModel:
    """Absolute discounting with backoff. A key ending in ``*`` holds the backoff weight of a context."""

    def __init__(self, table: Mapping[str, float]) -> None:
        self._table = table

    def log_probability(self, word: str) -> float:
        """Of the whole string, its end included."""
        text = EDGE + word + EDGE
        return sum(self._next(text[max(0, end - ORDER) : end]) for end in range(2, len(text) + 1))

    def prefixes(self, word: str) -> list[float]:
        """The log-probability of ``word[:n]`` as a whole string, for each n."""
        text = EDGE + word
        scores, total = [UNSEEN], 0.0
        for end in range(2, len(text) + 1):
            gram = text[max(0, end - ORDER) : end]
            total += self._next(gram)
            scores.append(total + self._next(gram[1 - ORDER :] + EDGE))
        return scores

    def _next(self, gram: str) -> float:
        table, penalty = self._table, 0.0
        while gram:
            if gram in table:
                return penalty + table[gram]
            penalty += table.get(gram[:-1] + BACKOFF, 0.0)
            gram = gram[1:]
        return penalty + UNSEEN
