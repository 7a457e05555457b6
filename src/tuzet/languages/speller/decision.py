"""Whether to correct a word, flag it or leave it."""

import math
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tuzet.languages.morphology import Morphology
from tuzet.languages.morphology.parser import log_sum
from tuzet.languages.speller.channel import Channel, Kind
from tuzet.languages.speller.search import MAX_LENGTH, Candidate, Search
from tuzet.text.words import match_case

MIN_LENGTH = 3
MAX_SUGGESTIONS = 3
# A correction needs this posterior, and the typed word at most this one; a flag needs less.
CORRECT = 0.6
KEEP = 0.1
FLAG = 0.2
# Added to the log-probability that an unknown word is right, by its letter case and place.
LOWER_CASE, SENTENCE_INITIAL, NAME = 0.0, 3.0, 7.0
# Log-priors: of a foreign word, alone and beside another; of a sentence that is foreign or lacks the letters.
FOREIGN_WORD, FOREIGN_PHRASE = -6.0, -0.5
FOREIGN_SENTENCE, KEYBOARD_SENTENCE = -4.0, -6.0


@dataclass(frozen=True, slots=True)
class Verdict:
    """What to do about a word. With no ``correction`` it is only flagged."""

    correction: str | None
    kind: Kind
    suggestions: tuple[str, ...]
    reason: str


class Speller:
    """Checks the words of a sentence against a language's morphology and its ``spelling.yaml``."""

    def __init__(self, morphology: Morphology, folder: Path) -> None:
        self._morphology = morphology
        self._channel = Channel(folder / "spelling.yaml", morphology.grammar.alphabet)
        self._search = Search(morphology, self._channel)
        self._letters = frozenset(morphology.grammar.alphabet + "-")
        self._keyboard_lacks = frozenset(c.intended[-1] for c in self._channel.confusions if c.keyboard)
        self._confusions = lru_cache(maxsize=1 << 14)(self._search.confusions)
        self._slips = lru_cache(maxsize=1 << 14)(self._find_slips)
        self._native = lru_cache(maxsize=1 << 15)(self._native_score)
        self._foreign = lru_cache(maxsize=1 << 15)(self._foreign_score)

    def check(self, words: Sequence[str], known: Container[str] = frozenset()) -> list[Verdict | None]:
        """A verdict, or None, for each word of one sentence. ``known`` holds the user's lower-cased terms."""
        forms = self._morphology.parser.lexicon.forms
        lowered = [word.lower() for word in words]
        verdicts: list[Verdict | None] = [None] * len(words)
        suspects = [i for i, word in enumerate(lowered) if word not in forms and self._is_checked(words[i])]
        if not suspects:
            return verdicts
        keyboard = False
        if self._keyboard_lacks.isdisjoint("".join(lowered)):
            ordinary, lacking, foreign = self._sentence_scores(words)
            if foreign > max(ordinary, lacking):
                return verdicts
            keyboard = lacking > ordinary
        if keyboard:
            suspects = [i for i, word in enumerate(words) if self._is_checked(word)]
        for i in suspects:
            verdict = self._check_word(words, i, keyboard)
            if verdict and not self._is_term(lowered[i], known):
                verdicts[i] = verdict
        return verdicts

    def candidates(self, word: str) -> list[tuple[str, float]]:
        """Corrections with their posterior, best first. What they leave of 1 is the chance that the word is right."""
        lower = word.lower()
        if not lower.isalpha() or not self._is_checked(word):
            return []
        bias = LOWER_CASE if word == lower else SENTENCE_INITIAL
        ranked, _ = _posteriors(self._slips(lower), self._keep_score(lower, bias, FOREIGN_WORD))
        return [(match_case(word, candidate.word), posterior) for candidate, posterior in ranked]

    def _is_checked(self, word: str) -> bool:
        """False for abbreviations, words in other letters, and strings too long to be words."""
        plain = all(part[1:] == part[1:].lower() for part in word.split("-"))
        return plain and 1 < len(word) <= 2 * MAX_LENGTH and self._letters.issuperset(word.lower())

    def _check_word(self, words: Sequence[str], index: int, keyboard: bool) -> Verdict | None:
        parts = words[index].split("-")
        for n, part in enumerate(parts):
            if n and self._morphology.read_endings(part):
                continue
            bias = LOWER_CASE if words[index].islower() else NAME if index else SENTENCE_INITIAL
            verdict = self._judge(part, bias, self._foreign_prior(words, index), keyboard)
            if verdict and (verdict.correction or len(parts) == 1):
                whole = [*parts[:n], "{}", *parts[n + 1 :]]
                suggestions = tuple("-".join(whole).format(word) for word in verdict.suggestions)
                correction = verdict.correction and suggestions[0]
                return Verdict(correction, verdict.kind, suggestions, verdict.reason)
        return None

    def _judge(self, word: str, bias: float, foreign_prior: float, keyboard: bool) -> Verdict | None:
        lower = word.lower()
        if keyboard:
            candidates = [_free(candidate) for candidate in self._confusions(lower)]
            bias /= 2
        elif len(lower) < MIN_LENGTH or lower in self._morphology.parser.lexicon.forms:
            return None
        else:
            candidates = self._confusions(lower) if bias == NAME else self._slips(lower)
        if not candidates:
            return None
        ranked, keep = _posteriors(candidates, self._keep_score(lower, bias, foreign_prior))
        best, posterior = ranked[0]
        suggestions = tuple(match_case(word, candidate.word) for candidate, _ in ranked[:MAX_SUGGESTIONS])
        if posterior >= CORRECT and keep <= (1 - CORRECT if keyboard else KEEP):
            return Verdict(suggestions[0], best.slip.kind, suggestions, _reason(best))
        if keep <= FLAG and bias != NAME:
            return Verdict(None, best.slip.kind, suggestions, "no correction clearly wins")
        return None

    def _find_slips(self, word: str) -> list[Candidate]:
        unknown = self._morphology.parser.known_score(word) == -math.inf
        candidates = sorted([*self._confusions(word), *self._search.slips(word, unattested=unknown)], key=_score)
        return list({candidate.word: candidate for candidate in candidates}.values())

    def _keep_score(self, word: str, bias: float, foreign_prior: float) -> float:
        """The log-probability that a word is right: as a known word, a new stem or a foreign word."""
        parser = self._morphology.parser
        return log_sum(
            [parser.known_score(word), parser.unknown_score(word) + bias, self._foreign(word) + foreign_prior]
        )

    def _native_score(self, word: str) -> float:
        parser = self._morphology.parser
        return log_sum([parser.known_score(word), parser.unknown_score(word)])

    def _foreign_score(self, word: str) -> float:
        lexicon = self._morphology.parser.lexicon
        return log_sum([lexicon.foreign.get(word, -math.inf), lexicon.foreign_letters.log_probability(word) - 1.0])

    def _foreign_prior(self, words: Sequence[str], index: int) -> float:
        neighbours = [word.lower() for word in (*words[index - 1 : index], *words[index + 1 : index + 2])]
        forms = self._morphology.parser.lexicon.forms
        foreign = self._morphology.parser.lexicon.foreign
        beside = any(foreign.get(word, -math.inf) > forms.get(word, -math.inf) + 2.0 for word in neighbours)
        return FOREIGN_PHRASE if beside else FOREIGN_WORD

    def _sentence_scores(self, words: Sequence[str]) -> tuple[float, float, float]:
        """The log-probabilities of a sentence as ordinary text, as typed without the letters, and as foreign."""
        ordinary, lacking, foreign = 0.0, KEYBOARD_SENTENCE, FOREIGN_SENTENCE
        for word in (part for word in words if self._is_checked(word) for part in word.lower().split("-")):
            own = log_sum([self._native(word), self._foreign(word) + FOREIGN_WORD])
            restored = [candidate for candidate in self._confusions(word) if candidate.slip.keyboard]
            ordinary += log_sum([own, *(candidate.score for candidate in restored)])
            lacking += log_sum([own, *(_free(candidate).score for candidate in restored)])
            foreign += log_sum([self._foreign(word), own + FOREIGN_WORD])
        return ordinary, lacking, foreign

    def _is_term(self, word: str, known: Container[str]) -> bool:
        parts = [word, *word.split("-")]
        return any(stem in known for part in parts for stem in self._morphology.possible_stems(part))


def _score(candidate: Candidate) -> float:
    return candidate.score


def _free(candidate: Candidate) -> Candidate:
    """A candidate in a sentence typed without the letters, where losing them is certain."""
    return candidate._replace(slip=candidate.slip._replace(cost=0.0)) if candidate.slip.keyboard else candidate


def _posteriors(candidates: Sequence[Candidate], keep: float) -> tuple[list[tuple[Candidate, float]], float]:
    total = log_sum([keep, *map(_score, candidates)])
    ranked = sorted(candidates, key=_score, reverse=True)
    return [(candidate, math.exp(candidate.score - total)) for candidate in ranked], math.exp(keep - total)


def _reason(candidate: Candidate) -> str:
    if candidate.slip.kind == "ending":
        return f"the ending must agree in sound with {candidate.slip.note}"
    return f"misspelt with {candidate.slip.note}"
