"""Whether to correct a word, flag it or leave it."""

import math
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Literal

from tuzet.languages.morphology import Morphology
from tuzet.languages.morphology.parser import log_sum
from tuzet.languages.speller.channel import Channel
from tuzet.languages.speller.search import MAX_LENGTH, Candidate, Search
from tuzet.languages.speller.spoken import check_spoken
from tuzet.languages.speller.verdict import Verdict
from tuzet.text.words import match_case

Place = Literal["lower", "initial", "name"]

MIN_LENGTH = 3
# Nearly any three letters are one slip from a word.
MIN_SLIP_LENGTH = 4
MAX_SUGGESTIONS = 3
# A correction needs this posterior, and the typed word at most this one; a flag needs less.
CORRECT = 0.7
KEEP = 0.1
FLAG = 0.2
# Added to the log-probability that an unknown word is right, by its letter case and place.
UNKNOWN: dict[Place, float] = {"lower": 0.0, "initial": 3.0, "name": 7.0}
# Added for a well-formed word: a rare form of a known stem is likelier than its tag bigrams say.
WELL_FORMED = 2.0
# A capitalised or short word becomes only a word at least this common.
COMMON = -12.0
FAR_COMMONER = 2.0
# Log-priors: of a foreign word, alone and beside another; of a sentence that is foreign or lacks the letters.
FOREIGN_WORD, FOREIGN_PHRASE = -6.0, -0.5
FOREIGN_SENTENCE, KEYBOARD_SENTENCE = -4.0, -6.0
# The log-prior of a word of the contact language with endings, and its least length.
LOAN, MIN_LOAN = -2.0, 4
# A sentence with this many unknown lower-case words, and more of them than known ones, is in a related language.
MANY_UNKNOWN = 4


class Speller:
    """Checks the words of a sentence against a language's morphology and its ``spelling.yaml``."""

    def __init__(self, morphology: Morphology, folder: Path) -> None:
        self._morphology = morphology
        self._channel = Channel(folder / "spelling.yaml", morphology.grammar.alphabet)
        self._search = Search(morphology, self._channel)
        self._letters = frozenset(morphology.grammar.alphabet + "-")
        self._keyboard_lacks = frozenset(c.intended[-1] for c in self._channel.confusions if c.keyboard)
        self._judge = lru_cache(maxsize=1 << 15)(self._judge_word)
        self.restorations = lru_cache(maxsize=1 << 15)(self._restorations)
        self._evidence = lru_cache(maxsize=1 << 15)(self._word_evidence)

    def check(self, words: Sequence[str], known: Container[str] = frozenset()) -> list[Verdict | None]:
        """A verdict, or None, for each word of one sentence. ``known`` holds the user's lower-cased terms."""
        forms = self._morphology.parser.lexicon.forms
        lowered = [word.lower() for word in words]
        verdicts: list[Verdict | None] = [None] * len(words)
        suspects = []
        for i in (i for i, word in enumerate(lowered) if word not in forms):
            if self._is_checked(words[i]):
                suspects.append(i)
            elif "-" in words[i]:
                verdicts[i] = check_spoken(words[i], self._morphology, self._channel.abbreviations)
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
        elif len(suspects) >= MANY_UNKNOWN and self._is_mostly_unknown(words):
            return verdicts
        for i in suspects:
            verdict = self._check_word(words, i, keyboard)
            if verdict and not self._harms_term(words[i], verdict, known):
                verdicts[i] = verdict
        return verdicts

    def candidates(self, word: str) -> list[tuple[str, float]]:
        """Corrections with their posterior, best first. What they leave of 1 is the chance that the word is right."""
        lower = word.lower()
        if not lower.isalpha() or len(lower) > MAX_LENGTH or not self._is_checked(word):
            return []
        place: Place = "lower" if word == lower else "initial"
        keep = self._keep_score(lower, place, FOREIGN_WORD, keyboard=False)
        ranked, _ = _posteriors(self._find(lower, place, keyboard=False), keep)
        return [(match_case(word, candidate.word), posterior) for candidate, posterior in ranked]

    def _restorations(self, word: str) -> frozenset[str]:
        """The far commoner words that a lower-case word would be with the special letters that a keyboard lacks."""
        least = self._morphology.parser.known_score(word) + FAR_COMMONER
        found = self._search.attested_confusions(word) if len(word) <= MAX_LENGTH else []
        return frozenset(other.word for other in found if other.slip.keyboard and other.prior > least)

    def _is_checked(self, word: str) -> bool:
        """False for abbreviations, words in other letters, and strings too long to be words."""
        if not (1 < len(word) <= 2 * MAX_LENGTH and self._letters.issuperset(word.lower())):
            return False
        return word.islower() or all(part[1:] == part[1:].lower() for part in word.split("-"))

    def _check_word(self, words: Sequence[str], index: int, keyboard: bool) -> Verdict | None:
        word = words[index]
        place: Place = "lower" if word.islower() else "name" if index else "initial"
        foreign_prior = self._foreign_prior(words, index)
        if "-" not in word:
            return self._judge(word, place, foreign_prior, keyboard)
        parts, corrected = word.split("-"), []
        # A doubled word can have a link that no other form has: бетпе-бет, yuzma-yuz.
        if parts[0] != parts[-1] and parts[0].lower().startswith(parts[-1]):
            return None
        for n, part in enumerate(parts):
            is_ending = n and self._morphology.read_endings(part)
            verdict = None if is_ending else self._judge(part, place, foreign_prior, keyboard)
            if verdict and verdict.correction:
                parts[n] = verdict.correction
                corrected.append(verdict)
        whole = "-".join(parts)
        return Verdict(whole, corrected[0].kind, (whole,), corrected[0].reason) if corrected else None

    def _judge_word(self, word: str, place: Place, foreign_prior: float, keyboard: bool) -> Verdict | None:
        lower = word.lower()
        is_attested = lower in self._morphology.parser.lexicon.forms
        if len(lower) > MAX_LENGTH or (not keyboard and (is_attested or len(lower) < MIN_LENGTH)):
            return None
        candidates = self._find(lower, place, keyboard)
        if not candidates or self._morphology.parser.in_other_harmony(lower):
            return None
        ranked, keep = _posteriors(candidates, self._keep_score(lower, place, foreign_prior, keyboard))
        best, posterior = ranked[0]
        suggestions = tuple(match_case(word, candidate.word) for candidate, _ in ranked[:MAX_SUGGESTIONS])
        # The letter model finds a new loan as strange as a typo, so a typo must also be likely in itself.
        is_likely = best.slip.kind != "typo" or best.score >= -self._channel.costs["limit"]
        if is_likely and posterior >= CORRECT and (keep <= KEEP or (keyboard and best.slip.keyboard)):
            return Verdict(suggestions[0], best.slip.kind, suggestions, best.slip.reason)
        if keep <= FLAG and place != "name":
            return Verdict(None, best.slip.kind, suggestions, "no correction clearly wins")
        return None

    def _find(self, word: str, place: Place, keyboard: bool) -> list[Candidate]:
        """The best account of each candidate. A name or a well-formed word is not suspected of a slip."""
        search, found = self._search, self._search.attested_confusions(word)
        found += search.allomorphs(word)
        if place != "name" and self._morphology.parser.known_score(word) == -math.inf:
            found += search.unattested_confusions(word)
            if len(word) >= MIN_SLIP_LENGTH:
                found += search.slips(word)
        marks, endings = self._channel.marks, self._morphology.parser.lexicon.endings
        if any(word.partition(mark)[2] in endings for mark in marks[1:]):
            # The mark may set an ending off from a foreign word, so it must not be lost.
            found = [c for c in found if sum(map(c.word.count, marks)) >= sum(map(word.count, marks))]
        if place != "lower" or len(word) < MIN_SLIP_LENGTH:
            found = [c for c in found if c.prior >= COMMON or c.slip.kind == "ending" or (keyboard and c.slip.keyboard)]
        if keyboard:
            # Losing the letters is certain on a keyboard without them.
            found = [c._replace(slip=c.slip._replace(cost=0.0)) if c.slip.keyboard else c for c in found]
        return list({candidate.word: candidate for candidate in sorted(found, key=_score)}.values())

    def _keep_score(self, word: str, place: Place, foreign_prior: float, keyboard: bool) -> float:
        """The log-probability that a word is right: as a known word, a new stem, a foreign word or a loan."""
        parser = self._morphology.parser
        lexicon = parser.lexicon
        known = parser.known_score(word) + (0.0 if keyboard or word in lexicon.forms else WELL_FORMED)
        unknown = parser.unknown_score(word) + UNKNOWN[place] / (2 if keyboard else 1)
        loans = [
            lexicon.foreign[word[:cut]] + lexicon.endings[word[cut:]] + LOAN
            for cut in range(MIN_LOAN, len(word))
            if word[:cut] in lexicon.foreign and word[:cut] not in lexicon.stems and word[cut:] in lexicon.endings
        ]
        return log_sum([known, unknown, self._foreign_score(word) + foreign_prior, *loans])

    def _foreign_score(self, word: str) -> float:
        lexicon = self._morphology.parser.lexicon
        return log_sum([lexicon.foreign.get(word, -math.inf), lexicon.foreign_letters.log_probability(word) - 1.0])

    def _foreign_prior(self, words: Sequence[str], index: int) -> float:
        lexicon = self._morphology.parser.lexicon
        for neighbour in (*words[index - 1 : index], *words[index + 1 : index + 2]):
            word = neighbour.lower()
            if lexicon.foreign.get(word, -math.inf) > lexicon.forms.get(word, -math.inf) + 2.0:
                return FOREIGN_PHRASE
        return FOREIGN_WORD

    def _sentence_scores(self, words: Sequence[str]) -> tuple[float, float, float]:
        """The log-probabilities of a sentence as ordinary text, as typed without the letters, and as foreign."""
        parts = (part for word in words if self._is_checked(word) for part in word.lower().split("-"))
        ordinary, lacking, foreign = zip(
            (0.0, KEYBOARD_SENTENCE, FOREIGN_SENTENCE), *map(self._evidence, parts), strict=True
        )
        return sum(ordinary), sum(lacking), sum(foreign)

    def _word_evidence(self, word: str) -> tuple[float, float, float]:
        parser = self._morphology.parser
        own = parser.known_score(word)
        restored = self._search.attested_confusions(word)
        if own > -math.inf:
            foreign = parser.lexicon.foreign.get(word, -math.inf)
        else:
            own, foreign = parser.unknown_score(word), self._foreign_score(word)
            restored += self._search.unattested_confusions(word)
        own = log_sum([own, foreign + FOREIGN_WORD])
        restored = [candidate for candidate in restored if candidate.slip.keyboard]
        return (
            log_sum([own, *map(_score, restored)]),
            log_sum([own, *(candidate.prior for candidate in restored)]),
            log_sum([foreign, own + FOREIGN_WORD]),
        )

    def _is_mostly_unknown(self, words: Sequence[str]) -> bool:
        known = [self._morphology.is_word(word) for word in words if word.islower() and self._is_checked(word)]
        return known.count(False) >= max(MANY_UNKNOWN, known.count(True) + 1)

    def _harms_term(self, word: str, verdict: Verdict, known: Container[str]) -> bool:
        """Whether a verdict doubts a known term itself, and not merely the ending on it."""
        return not self._terms(word, known) <= self._terms(verdict.correction or "", known)

    def _terms(self, word: str, known: Container[str]) -> set[str]:
        parts = {word, *word.split("-")}
        return {stem for part in parts for stem in self._morphology.possible_stems(part) if stem in known}


def _score(candidate: Candidate) -> float:
    return candidate.score


def _posteriors(candidates: Iterable[Candidate], keep: float) -> tuple[list[tuple[Candidate, float]], float]:
    ranked = sorted(candidates, key=_score, reverse=True)
    total = log_sum([keep, *map(_score, ranked)])
    return [(candidate, math.exp(candidate.score - total)) for candidate in ranked], math.exp(keep - total)
