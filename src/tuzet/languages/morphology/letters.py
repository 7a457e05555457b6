"""A letter n-gram model: how much a string looks like a word of the language."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping

ORDER = 4
EDGE = "#"
UNSEEN = -12.0
DISCOUNT = 0.8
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


def count_letters(words: Iterable[str], min_count: int = 2) -> dict[str, float]:
    """The table of a `LetterModel`, from word types."""
    grams: Counter[str] = Counter()
    for word in words:
        text = EDGE + word + EDGE
        grams.update(text[start:end] for end in range(2, len(text) + 1) for start in range(max(0, end - ORDER), end))
    totals: Counter[str] = Counter()
    freed: dict[str, float] = {}
    for gram, count in grams.items():
        totals[gram[:-1]] += count
        freed[gram[:-1]] = freed.get(gram[:-1], 0.0) + (DISCOUNT if count >= min_count else count)
    probability = {"": math.exp(UNSEEN)}
    table = {}
    for gram in sorted(grams, key=len):
        if grams[gram] >= min_count:
            context = gram[:-1]
            backoff = freed[context] / totals[context]
            probability[gram] = (grams[gram] - DISCOUNT) / totals[context] + backoff * probability[gram[1:]]
            table[gram] = math.log(probability[gram])
            table[context + BACKOFF] = math.log(backoff)
    return table
