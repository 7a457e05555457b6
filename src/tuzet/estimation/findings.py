"""From the estimates for the words of a pair to the spans that are worth a person's time.

The tuned view says how likely each word is to be wrong or unmatched, and the untuned view which words belong together.
The lexicon clears names, function words and known translations. docs/meaning.md says how the thresholds were chosen.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tuzet.estimation.lexicon import Lexicon
from tuzet.inference.estimation.network import PairEstimate, WordEstimates

OMISSION, MISTRANSLATION, ADDITION = "omission", "mistranslation", "addition"

# A word joins an unmatched span from this chance on.
JOINS = 0.15
# What the chances of a span's content words must add up to.
UNMATCHED = {OMISSION: 0.8, ADDITION: 2.0}
# The odds from which a word is flagged as mistranslated, for each word of the line: each may be a false alarm.
ODDS_A_WORD = 0.65
# The chance from which a negation that one side alone has is flagged.
NEGATED = 0.6
# What a word's chance of being unmatched adds to that of being mistranslated.
UNMATCHED_SHARE = 0.5
# How much a source word's doubt counts beside its similarity, in the choice of a wrong word's counterpart.
DOUBT_WEIGHT = 0.4
# Words that are more alike than this are not held to differ, whatever the lexicon says.
SYNONYMS = 0.85
# From this chance of an error on, a pair shows its likeliest one even if that is below the thresholds,
# though no word with less than this share of them.
SURE_ERROR, WEAKEST = 0.99, 0.25

Words = range
"""Consecutive words of one side."""


@dataclass(frozen=True)
class Finding:
    """Words of the source, the translation or both that the estimator doubts."""

    kind: str
    source: Words | None
    target: Words | None
    strength: float = 1.0
    """Its evidence, as a share of what a flag needs."""


def find_errors(estimate: PairEstimate, lexicon: Lexicon) -> list[Finding]:
    """The omissions, additions and mistranslations of one pair."""
    pair = _Pair(estimate, lexicon)
    candidates = [*pair.omissions(), *pair.additions(), *pair.wrong_words()]
    found = [finding for finding in candidates if finding.strength >= 1]
    if not found and candidates and estimate.error >= SURE_ERROR:
        found = [max(candidates, key=lambda finding: finding.strength)]
    omitted, added, wrong = (
        [own for own in found if own.kind == kind] for kind in (OMISSION, ADDITION, MISTRANSLATION)
    )
    taken = {word for finding in added for word in finding.target or ()}
    wrong = _joined([finding for finding in wrong if taken.isdisjoint(finding.target or ())])
    if len(omitted) == len(added) == 1:
        # Something is gone and something else has come: the one stands for the other.
        return [Finding(MISTRANSLATION, omitted[0].source, added[0].target), *wrong]
    return [*omitted, *added, *wrong]


class _Pair:
    """The candidates of each kind, strong or weak."""

    def __init__(self, estimate: PairEstimate, lexicon: Lexicon) -> None:
        self._source, self._target, self._lexicon = estimate.source, estimate.target, lexicon
        self._originals, self._written = estimate.source.sentence.words, estimate.target.sentence.words
        self._links = {word: original for original, word in estimate.links()}

    def omissions(self) -> Iterator[Finding]:
        for run, evidence in _unmatched(self._source, self._is_lost):
            yield Finding(OMISSION, run, None, evidence / UNMATCHED[OMISSION])

    def additions(self) -> Iterator[Finding]:
        for run, evidence in _unmatched(self._target, self._is_new):
            yield Finding(ADDITION, None, run, evidence / UNMATCHED[ADDITION])

    def _is_lost(self, word: int) -> bool:
        """Whether a source word has meaning of its own, and is not a name that the translation spells its own way."""
        original, closest = self._originals[word], self._written[self._source.similarity[word].argmax()]
        return self._lexicon.is_content_in_source(original) and not self._lexicon.transcribes(original, closest)

    def _is_new(self, word: int) -> bool:
        written, closest = self._written[word], self._originals[self._target.similarity[word].argmax()]
        return self._lexicon.is_content(written) and not self._lexicon.transcribes(closest, written)

    def wrong_words(self) -> Iterator[Finding]:
        source, target, lexicon = self._source, self._target, self._lexicon
        eligible = [lexicon.is_content_in_source(word) or word[0].isdigit() for word in self._originals]
        closeness = target.similarity + DOUBT_WEIGHT * source.wrong + np.where(eligible, 0, -1)
        odds = ODDS_A_WORD * sum(word[0].isalnum() for word in self._written)
        needed = max(odds / (1 + odds), NEGATED)
        for word, counterpart in enumerate(closeness.argmax(axis=1).tolist()):
            evidence = target.wrong[word] + UNMATCHED_SHARE * target.unmatched[word]
            strength = float(evidence / needed)
            if self._is_contradicted(word):
                strength, counterpart = max(strength, 1), self._links[word]
            elif target.wrong[word] >= NEGATED and self._polarity_differs(word):
                strength = max(strength, 1)
            elif strength < WEAKEST or self._is_cleared(word, counterpart):
                continue
            yield Finding(MISTRANSLATION, self._with_negation(counterpart), range(word, word + 1), strength)

    def _with_negation(self, word: int) -> Words:
        """A source word with the negation before it, or a negation with the word after it: `не работает`."""
        words, is_negative = self._originals, self._lexicon.is_negative
        if word and is_negative(words[word - 1]):
            return range(word - 1, word + 1)
        if is_negative(words[word]) and word + 1 < len(words) and words[word + 1][0].isalpha():
            return range(word, word + 2)
        return range(word, word + 1)

    def _polarity_differs(self, word: int) -> bool:
        """Whether the word is negative, or the model doubts a negation of the source."""
        doubted = (self._originals[number] for number in np.flatnonzero(self._source.wrong >= NEGATED / 2))
        written = self._written[word]
        return written[0].isalpha() and any(map(self._lexicon.is_negative, (written, *doubted)))

    def _is_contradicted(self, word: int) -> bool:
        """The encoder can hardly tell one crop or one animal from another, but the lexicon can."""
        if word not in self._links or self._target.similarity[word, self._links[word]] >= SYNONYMS:
            return False
        original, written, lexicon = self._originals[self._links[word]], self._written[word], self._lexicon
        return (
            original.islower()
            and lexicon.is_content_in_source(original)
            and lexicon.contradicts(original, written)
            and not any(lexicon.translates(original, other) for other in self._written)
            and not any(lexicon.translates(other, written) for other in self._originals)
        )

    def _is_cleared(self, word: int, counterpart: int) -> bool:
        original, written, lexicon = self._originals[counterpart], self._written[word], self._lexicon
        if not (lexicon.is_content(written) or written[0].isdigit()):
            return True
        return any(test(original, written) for test in (lexicon.transcribes, lexicon.translates, lexicon.misspells))


def _unmatched(side: WordEstimates, counts: Callable[[int], bool]) -> Iterator[tuple[Words, float]]:
    """Runs of unmatched words, with the sum of the chances of those that `counts`. A run bridges one other word."""
    words = [number for number, word in enumerate(side.sentence.words) if word[0].isalnum()]
    runs: list[list[int]] = []
    for place in np.flatnonzero(side.unmatched[words] >= JOINS).tolist():
        if runs and place - runs[-1][-1] <= 2:
            runs[-1].append(place)
        else:
            runs.append([place])
    for run in runs:
        if evidence := sum(side.unmatched[words[place]] for place in run if counts(words[place])):
            yield range(words[run[0]], words[run[-1]] + 1), float(evidence)


def _joined(findings: Sequence[Finding]) -> list[Finding]:
    """Neighbouring wrong words as one finding, if their counterparts are the same or neighbours too."""
    joined: list[tuple[Words, Words]] = []
    for source, target in ((own.source, own.target) for own in findings if own.source and own.target):
        if (
            joined
            and joined[-1][1].stop == target.start
            and joined[-1][0].start - 1 <= source.start <= joined[-1][0].stop
        ):
            earlier, first = joined.pop()
            source = range(min(earlier.start, source.start), max(earlier.stop, source.stop))
            target = range(first.start, target.stop)
        joined.append((source, target))
    return [Finding(MISTRANSLATION, source, target) for source, target in joined]
