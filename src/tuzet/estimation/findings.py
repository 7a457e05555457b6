"""From the estimates for the words of a pair to the spans that are worth a person's time.

The tuned view says how likely each word is to be wrong or unmatched, and the untuned view which words belong together.
The lexicon clears names, function words and known translations, unless the model doubts them strongly.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from tuzet.estimation.lexicon import Lexicon
from tuzet.inference.estimation.estimates import PairEstimate, WordEstimates

OMISSION, MISTRANSLATION, ADDITION = "omission", "mistranslation", "addition"

FLAGGED = 0.58
"""From this risk on a pair shows its likely errors, or at least the likeliest one."""
JOINS = 0.15
"""A word joins an unmatched span from this chance on."""
# The evidence that a finding needs in a pair with that risk, and in any other. That of an unmatched span is the sum
# of the chances of its content words.
LIKELY = {OMISSION: 0.7, ADDITION: 2.0, MISTRANSLATION: 0.22}
SURE = {OMISSION: 2.0, ADDITION: 3.0, MISTRANSLATION: 0.9}
# The chance from which a negation that one side alone has is sure.
NEGATED = 0.6
# What a word's chance of being unmatched adds to that of being mistranslated.
UNMATCHED_SHARE = 0.5
# How much a source word's doubt counts beside its similarity, in the choice of a wrong word's counterpart.
DOUBT_WEIGHT = 0.4
# Words that are more alike than this are not held to differ, whatever the lexicon says.
SYNONYMS = 0.85
# From this chance on the model is believed over the lexicon, which knows no context.
OVERRULES = 0.3
# The counterparts of neighbouring wrong words are quoted if no more words than this stand between them.
APART = 3
# A word with less than this chance is never shown.
WEAKEST = 0.02

Words = range
"""Consecutive words of one side."""


@dataclass(frozen=True)
class Finding:
    """Words of the source, the translation or both that the estimator doubts."""

    kind: str
    source: Words | None
    target: Words | None
    evidence: float = 1.0


def find_errors(estimate: PairEstimate, risk: float, lexicon: Lexicon) -> list[Finding]:
    """The omissions, additions and mistranslations of one pair, which has this `risk` of a serious error."""
    pair, needed = _Pair(estimate, lexicon), LIKELY if risk >= FLAGGED else SURE
    candidates = [*pair.omissions(), *pair.additions(), *pair.wrong_words()]
    found = [finding for finding in candidates if finding.evidence >= needed[finding.kind]]
    if not found and candidates and risk >= FLAGGED:
        found = [max(candidates, key=lambda finding: finding.evidence / needed[finding.kind])]
    omitted, added, wrong = (
        [own for own in found if own.kind == kind] for kind in (OMISSION, ADDITION, MISTRANSLATION)
    )
    taken = {word for finding in added for word in finding.target or ()}
    wrong = list(_joined([finding for finding in wrong if taken.isdisjoint(finding.target or ())]))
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
            yield Finding(OMISSION, run, None, evidence)

    def additions(self) -> Iterator[Finding]:
        for run, evidence in _unmatched(self._target, self._is_new):
            yield Finding(ADDITION, None, run, evidence)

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
        for word, counterpart in enumerate(closeness.argmax(axis=1).tolist()):
            evidence = float(target.wrong[word] + UNMATCHED_SHARE * target.unmatched[word])
            is_clear = True
            if self._is_contradicted(word):
                evidence, counterpart = 1.0, self._links[word]
            elif target.wrong[word] >= NEGATED and self._polarity_differs(word):
                evidence = 1.0
            elif evidence < WEAKEST or self._is_cleared(word, counterpart):
                continue
            else:
                is_clear = self._is_counterpart(word, counterpart)
            original = self._with_negation(counterpart) if is_clear else None
            yield Finding(MISTRANSLATION, original, range(word, word + 1), evidence)

    def _is_counterpart(self, word: int, counterpart: int) -> bool:
        """Whether a reader may be told that the word stands for this one, and wrongly."""
        original, written = self._originals[counterpart], self._written[word]
        if self._lexicon.translates(original, written) or self._lexicon.transcribes(original, written):
            return False
        return self._links.get(word) == counterpart or self._source.wrong[counterpart] >= OVERRULES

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
        if not written[0].isalnum() or lexicon.misspells(original, written):
            return True
        if self._target.wrong[word] >= OVERRULES:
            return False
        is_content = lexicon.is_content(written) or written[0].isdigit()
        return not is_content or lexicon.transcribes(original, written) or lexicon.translates(original, written)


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


def _joined(findings: Sequence[Finding]) -> Iterator[Finding]:
    """Neighbouring wrong words as one finding."""
    sources = {word: finding.source for finding in findings for word in finding.target or ()}
    for _, run in groupby(enumerate(sources), lambda pair: pair[1] - pair[0]):
        words = [word for _, word in run]
        originals = sorted({original for word in words for original in sources[word] or ()})
        is_compact = originals and all(right - left - 1 <= APART for left, right in pairwise(originals))
        source = range(originals[0], originals[-1] + 1) if is_compact else None
        yield Finding(MISTRANSLATION, source, range(words[0], words[-1] + 1))
