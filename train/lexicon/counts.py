"""The counts of words and of word pairs that a lexicon is induced from."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping
from itertools import pairwise

import regex

Counts = Mapping[str, float]

MAX_LENGTH = 30
# A capitalised word is a name as often as not, and a name is a poor correction for a lower-case word.
CAPITALISED = 0.3
# A pair of words is a collocation if it is seen this often, and if its score is at least this.
MIN_PAIR_COUNT = 3
MIN_PAIR_SCORE = 1.5
MAX_COLLOCATIONS = 30_000
# Taken off a pair's pointwise mutual information, since other text has other pairs.
PAIR_DISCOUNT = 1.5

_WORD = regex.compile(r"\p{L}+(?:[-’']\p{L}+)*")


def count_words(sentences: Iterable[str], alphabet: str, weight: float = 1.0) -> dict[str, float]:
    """The lower-cased words of `sentences` that are written in `alphabet`. Each occurrence counts as `weight`."""
    tokens = Counter(token for sentence in sentences for token in _WORD.findall(sentence))
    return _fold({token: count * weight for token, count in tokens.items()}, alphabet)


def count_ranked(entries: Iterable[str], alphabet: str) -> dict[str, float]:
    """Counts by Zipf's law for a list that has frequent words first. Its hyphens are mostly line breaks."""
    tokens: dict[str, float] = {}
    for rank, entry in enumerate(entries):
        words = _WORD.findall(entry)
        if len(words) == 1 and words[0].isalpha() and not entry.endswith("-"):
            tokens[words[0]] = tokens.get(words[0], 0.0) + 100_000 / (rank + 300)
    return _fold(tokens, alphabet)


def _fold(tokens: Counts, alphabet: str) -> dict[str, float]:
    letters = frozenset(alphabet)
    counts: dict[str, float] = defaultdict(float)
    for token, count in tokens.items():
        parts = token.split("-")
        # What follows an abbreviation or a foreign word is an ending, not a word.
        if all(letters.issuperset(part.lower()) and part[1:] == part[1:].lower() for part in parts):
            for part in parts:
                if len(part) <= MAX_LENGTH:
                    counts[part.lower()] += count if part.islower() else count * CAPITALISED
    return dict(counts)


def collocations(corpora: Iterable[Iterable[str]], vocabulary: Container[str]) -> dict[str, float]:
    """The `Lexicon.collocations` of the words of `vocabulary`, from the sentences of several `corpora`."""
    words: Counter[str] = Counter()
    pairs: Counter[tuple[str, str]] = Counter()
    spread: dict[tuple[str, str], float] = defaultdict(float)
    for sentences in corpora:
        own: Counter[tuple[str, str]] = Counter()
        for sentence in sentences:
            tokens = [part for token in _WORD.findall(sentence.lower()) for part in token.split("-")]
            words.update(tokens)
            own.update(pairwise(tokens))
        pairs.update(own)
        for pair, count in own.items():
            spread[pair] += math.log1p(count)
    total = words.total()
    scores = {
        (first, second): math.log((count - 1) * total / (words[first] * words[second])) - PAIR_DISCOUNT
        for (first, second), count in pairs.items()
        if count >= MIN_PAIR_COUNT and first in vocabulary and second in vocabulary
    }
    # A pair that several corpora have is likelier to be met again than one that a single law repeats.
    strong = sorted((pair for pair in scores if scores[pair] >= MIN_PAIR_SCORE), key=lambda pair: (-spread[pair], pair))
    return {"+".join(pair): float(round(scores[pair])) for pair in strong[:MAX_COLLOCATIONS]}
