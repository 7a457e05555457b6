"""What a sentence as a whole says about its words: that it is foreign, or was typed without the special letters."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from tuzet.languages.morphology.parser import Parser, log_sum
from tuzet.languages.speller.channel import Channel
from tuzet.languages.speller.search import Search
from tuzet.languages.speller.unknown import FOREIGN_WORD, foreign_score

# Log-priors: of a foreign sentence, and of one typed without the special letters.
FOREIGN_SENTENCE = -4.0
PLAIN_KEYBOARD_SENTENCE = -6.0
# One word that lacks a letter says nothing about the keyboard.
MIN_RESTORED = 2
# A sentence with this many unknown words, and more of them than known ones, is in a related language or a dialect.
MANY_UNKNOWN = 4


class Typing(Enum):
    """How a sentence was written."""

    ORDINARY = auto()
    PLAIN_KEYBOARD = auto()
    FOREIGN = auto()


class _WordScores(NamedTuple):
    """The log-probability of a word under each kind of `Typing`."""

    ordinary: float
    plain_keyboard: float
    foreign: float
    restored: bool
    """It is likelier with its special letters put back."""
    known: bool


class SentenceModel:
    """Tells the `Typing` of a sentence.

    Args:
        parser: The language's parser, with the lexicon.
        channel: Its error model, which names the special letters.
        search: The search over both.
    """

    def __init__(self, parser: Parser, channel: Channel, search: Search) -> None:
        self._parser, self._search = parser, search
        self._special = frozenset(confusion.intended[-1] for confusion in channel.confusions if confusion.keyboard)
        self._scores = lru_cache(maxsize=1 << 13)(self._word_scores)

    def typing(self, words: Sequence[str]) -> Typing:
        """`words` are those of the sentence that are in the language's letters, without hyphens."""
        lowered = [word.lower() for word in words]
        if self._special.isdisjoint("".join(lowered)):
            scores = [self._scores(word) for word in lowered]
            ordinary = sum(score.ordinary for score in scores)
            plain = PLAIN_KEYBOARD_SENTENCE + sum(score.plain_keyboard for score in scores)
            if FOREIGN_SENTENCE + sum(score.foreign for score in scores) > max(ordinary, plain):
                return Typing.FOREIGN
            restored = {word: score for word, score in zip(lowered, scores, strict=True) if score.restored}
            if plain > ordinary and len(restored) >= MIN_RESTORED and not all(s.known for s in restored.values()):
                return Typing.PLAIN_KEYBOARD
        known = [self._parser.known_score(word) > -math.inf for word in words if word.islower()]
        if known.count(False) >= max(MANY_UNKNOWN, known.count(True) + 1):
            return Typing.FOREIGN
        return Typing.ORDINARY

    def _word_scores(self, word: str) -> _WordScores:
        parser = self._parser
        own = parser.known_score(word)
        known = own > -math.inf
        if known:
            foreign = parser.lexicon.foreign.get(word, -math.inf)
        else:
            own, foreign = parser.unknown_score(word), foreign_score(word, parser.lexicon)
        own = log_sum([own, foreign + FOREIGN_WORD])
        restored = self._search.restorations(word)
        return _WordScores(
            ordinary=log_sum([own, *(candidate.score for candidate in restored)]),
            plain_keyboard=log_sum([own, *(candidate.prior for candidate in restored)]),
            foreign=log_sum([foreign, own + FOREIGN_WORD]),
            restored=any(candidate.prior > own for candidate in restored),
            known=word in parser.lexicon.forms,
        )
