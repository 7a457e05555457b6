"""The word counts that a lexicon is induced from."""

import math
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Mapping

import regex

from tuzet.languages.speller.channel import Channel
from tuzet.languages.speller.index import by_skeleton

Counts = Mapping[str, float]

MAX_LENGTH = 30
# A capitalised word is a name as often as not, and a name is a poor correction for a lower-case word.
CAPITALISED = 0.3
# The web misspells a word up to this many times as often as the costs of `spelling.yaml` say.
WEB_ERRORS = 50.0

_WORD = regex.compile(r"\p{L}+(?:[-’']\p{L}+)*")


def count_words(sentences: Iterable[str], alphabet: str, weight: float = 1.0) -> dict[str, float]:
    """Weighted counts of the lower-cased words written in an alphabet."""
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


def drop_misspellings(
    edited: Counts, web: Counts, foreign: Counts, channel: Channel, listed: Container[str] = ()
) -> dict[str, float]:
    """The counts of both kinds of text, without the words that are better explained as errors or as foreign."""
    counts = {word: edited.get(word, 0.0) + web.get(word, 0.0) for word in sorted({*edited, *web})}
    index = by_skeleton(counts, channel)

    def is_misspelt(word: str) -> bool:
        for rival in index[channel.skeleton(word)].split():
            if counts[rival] > counts[word] and (slip := channel.confused(word, rival)):
                rate = math.exp(-slip.cost)
                in_edited = edited.get(word, 0.0) <= rate * edited.get(rival, 0.0)
                if in_edited and counts[word] < WEB_ERRORS * rate * counts[rival]:
                    return True
        return False

    return {
        word: count
        for word, count in counts.items()
        if (word in edited or word not in foreign) and (word in listed or not is_misspelt(word))
    }
