"""Scored readings of a lower-case word, and its probability."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tuzet.languages.morphology.generation import Generator
from tuzet.languages.morphology.grammar import NOUN, VERB, Grammar, Lexeme, Tags
from tuzet.languages.morphology.lexicon import Lexicon
from tuzet.languages.morphology.segmentation import MAX_ENDING, Segmenter
from tuzet.text.words import MAX_WORD

MIN_STEM = 2
# Log-shares of running text: forms never seen in training, and stems never seen, by class.
UNSEEN_FORM = math.log(0.15)
NEW_STEM = {NOUN: math.log(0.02), VERB: math.log(0.001)}
# A new stem is a loan more often than not, and the spelling of a loan can mislead about harmony.
OTHER_HARMONY = math.log(0.03)


class Reading(NamedTuple):
    """A lexeme with tags; ``morphs`` and ``form`` are their right spelling."""

    score: float
    lexeme: Lexeme
    tags: Tags
    morphs: list[str]
    form: str


class Parser:
    """Joins the grammar with the lexicon."""

    def __init__(self, grammar: Grammar, generator: Generator, segmenter: Segmenter, lexicon: Lexicon) -> None:
        self._grammar = grammar
        self._generator = generator
        self._segmenter = segmenter
        self.lexicon = lexicon
        self._irregular = {"".join(morphs): key for key, morphs in grammar.irregular.items()}
        self._irregular_heads = tuple(self._irregular)
        self.readings = lru_cache(maxsize=1 << 11)(self._readings)
        self.known_score = lru_cache(maxsize=1 << 15)(self._known_score)

    def well_formed(self, word: str) -> list[Reading]:
        """The readings on known stems that spell the word, best first."""
        return [reading for reading in self.readings(word) if reading.form == word]

    def is_predicate(self, reading: Reading) -> bool:
        """Whether a `reading` ends as a finite verb does, and so can close a sentence."""
        return bool(reading.tags) and reading.tags[-1] in self._grammar.finite

    def variants_that_spell(self, word: str, reading: Reading) -> list[Lexeme]:
        """The stem of a `reading` in each other harmony or stability that would make `word` right as it stands."""
        variants = self._generator.variants(reading.lexeme.stem, reading.lexeme.word_class)
        return [variant for variant in variants if "".join(self._generator.morphs(variant, reading.tags)) == word]

    def _readings(self, word: str) -> list[Reading]:
        """Readings on known stems, best first, those in wrong allomorphs included."""
        if len(word) > MAX_WORD:
            return []
        lexicon, read = self.lexicon, self._segmenter.read
        readings = [
            self._reading(score, lexeme, tags)
            for stem, rest in self._segmenter.splits(word)
            if stem in lexicon.stems
            for lexeme, score in lexicon.lexemes(stem)
            for tags in read(lexeme.word_class, rest)
        ]
        if word.startswith(self._irregular_heads):
            readings += self._irregular_readings(word)
        return sorted(readings, reverse=True)

    def guesses(self, word: str) -> list[Reading]:
        """Well-formed readings on stems that the lexicon need not hold, best first."""
        grammar = self._grammar
        letters = self.lexicon.letters.prefixes(word)
        readings = []
        for stem, rest in self._segmenter.splits(word):
            if rest and (len(stem) < MIN_STEM or grammar.vowels.isdisjoint(stem)):
                continue
            for word_class, prior in NEW_STEM.items():
                if chains := self._segmenter.read(word_class, rest):
                    usual = grammar.harmony(stem)
                    score = prior + letters[min(len(stem), len(word))]
                    for harmony in grammar.series:
                        lexeme = Lexeme(stem, word_class, harmony)
                        penalty = 0.0 if harmony == usual else OTHER_HARMONY
                        readings += [self._reading(score + penalty, lexeme, tags) for tags in chains]
        return sorted((reading for reading in readings if reading.form == word), reverse=True)

    def _known_score(self, word: str) -> float:
        """The log-probability of a word as an attested form or a form of a known stem; else minus infinity."""
        if word in self.lexicon.forms:
            return self.lexicon.forms[word]
        return UNSEEN_FORM + log_sum(reading.score for reading in self.well_formed(word))

    def unknown_score(self, word: str) -> float:
        """The log-probability of a word as a new stem with attested endings. Harmony is not checked."""
        letters, endings = self.lexicon.letters.prefixes(word), self.lexicon.endings
        cuts = range(max(MIN_STEM, len(word) - MAX_ENDING), len(word))
        scores = [letters[cut] + endings[word[cut:]] for cut in cuts if word[cut:] in endings]
        return NEW_STEM[NOUN] + log_sum([letters[-1] + self.lexicon.chain_score(NOUN, ()), *scores])

    def _reading(self, score: float, lexeme: Lexeme, tags: Tags) -> Reading:
        morphs = self._generator.morphs(lexeme, tags)
        score += self.lexicon.chain_score(lexeme.word_class, tags)
        return Reading(score, lexeme, tags, morphs, "".join(morphs))

    def _irregular_readings(self, word: str) -> list[Reading]:
        readings = []
        for cut in range(MIN_STEM, len(word) + 1):
            if word[:cut] in self._irregular:
                stem, tag = self._irregular[word[:cut]]
                lexeme = Lexeme(stem, VERB, self._grammar.harmony(stem))
                lexeme = max(self.lexicon.lexemes(stem), key=lambda pair: pair[1], default=(lexeme,))[0]
                head = self.lexicon.forms.get(word[:cut], UNSEEN_FORM + self.unknown_score(word[:cut]))
                for chain in self._segmenter.read(tag, word[cut:]):
                    morphs = self._generator.morphs(lexeme, (tag, *chain))
                    score = head + self.lexicon.chain_score(tag, chain)
                    readings.append(Reading(score, lexeme, (tag, *chain), morphs, "".join(morphs)))
        return readings


def log_sum(scores: Iterable[float]) -> float:
    """The log of the sum of the exponentials; minus infinity for none."""
    scores = list(scores)
    top = max(scores, default=-math.inf)
    if len(scores) < 2 or top == -math.inf:
        return top
    return top + math.log(sum(math.exp(score - top) for score in scores))
