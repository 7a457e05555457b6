"""From the estimates for the words of a pair to the spans that are worth a person's time.

The tuned view says how likely each word is to be wrong or unmatched. The untuned view says which words belong together,
and a word that it finds well matched needs more evidence. The lexicon clears names, function words and known
translations. docs/meaning.md says how the thresholds were chosen.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from tuzet.inference.estimation.network import PairEstimate, WordEstimates
from tuzet.stages.meaning.lexicon import Lexicon

OMISSION, MISTRANSLATION, ADDITION = "omission", "mistranslation", "addition"

# A word joins an unmatched span from this chance on.
JOINS = 0.4
# A span is flagged when its content words' chances add up to this, or when one word's chance is this.
UNMATCHED_WORDS = {OMISSION: 1.5, ADDITION: 1.5}
UNMATCHED_WORD = {OMISSION: 0.9, ADDITION: 0.9}
# The evidence from which a word is flagged as mistranslated, and from which even a cleared word is.
WRONG, SURELY_WRONG = 0.4, 0.45
# The evidence moves by this much for each unit of coverage away from the usual.
COVERAGE_WEIGHT, USUAL_COVERAGE = 0.0, 0.7
# How much the source word's own doubt counts beside the translation's.
SOURCE_SHARE = 0.3
# How much a source word's doubt counts beside its similarity, in the choice of a wrong word's counterpart.
DOUBT_WEIGHT = 0.4

Words = range
"""Consecutive words of one side."""


@dataclass(frozen=True)
class Finding:
    kind: str
    source: Words | None
    target: Words | None


def find_errors(estimate: PairEstimate, lexicon: Lexicon) -> list[Finding]:
    """The omissions, additions and mistranslations of one pair."""
    source, target = estimate.source, estimate.target
    omitted = list(_unmatched(source, OMISSION, lambda word: _is_lost(estimate, word, lexicon)))
    added = list(_unmatched(target, ADDITION, lambda word: _is_new(estimate, word, lexicon)))
    if len(omitted) == len(added) == 1:
        # Something is gone and something else has come: the one stands for the other.
        found = [Finding(MISTRANSLATION, omitted[0], added[0])]
    else:
        found = [*(Finding(OMISSION, run, None) for run in omitted), *(Finding(ADDITION, None, run) for run in added)]
    taken = {word for run in added for word in run}
    return [*found, *_joined([finding for word, finding in _wrong_words(estimate, lexicon) if word not in taken])]


def _unmatched(side: WordEstimates, kind: str, counts: Callable[[int], bool]) -> Iterator[Words]:
    """Runs of unmatched words, with enough among them that `counts`. A run goes on over one word that is not."""
    runs: list[list[int]] = []
    for word in np.flatnonzero(side.unmatched >= JOINS).tolist():
        if not side.sentence.word(word)[0].isalnum():
            continue
        between = range(runs[-1][-1] + 1, word) if runs else ()
        if runs and sum(side.sentence.word(other)[0].isalnum() for other in between) <= 1:
            runs[-1].append(word)
        else:
            runs.append([word])
    for run in runs:
        chances = side.unmatched[[word for word in run if counts(word)]]
        if len(chances) and (chances.sum() >= UNMATCHED_WORDS[kind] or chances.max() >= UNMATCHED_WORD[kind]):
            yield range(run[0], run[-1] + 1)


def _is_lost(estimate: PairEstimate, word: int, lexicon: Lexicon) -> bool:
    """Whether a source word has meaning of its own, and is not a name that the translation spells its own way."""
    original = estimate.source.sentence.word(word)
    written = estimate.target.sentence.word(int(estimate.source.similarity[word].argmax()))
    return lexicon.is_content_in_source(original) and not lexicon.transcribes(original, written)


def _is_new(estimate: PairEstimate, word: int, lexicon: Lexicon) -> bool:
    written = estimate.target.sentence.word(word)
    original = estimate.source.sentence.word(int(estimate.target.similarity[word].argmax()))
    return lexicon.is_content(written) and not lexicon.transcribes(original, written)


def _wrong_words(estimate: PairEstimate, lexicon: Lexicon) -> Iterator[tuple[int, Finding]]:
    source, target = estimate.source, estimate.target
    source_doubt = source.wrong + source.unmatched
    is_word = np.array([source.sentence.word(word)[0].isalnum() for word in range(len(source_doubt))])
    counterparts = np.where(is_word, target.similarity + DOUBT_WEIGHT * source.wrong, -np.inf).argmax(axis=1)
    evidence = (1 - SOURCE_SHARE) * target.wrong + SOURCE_SHARE * source_doubt[counterparts]
    evidence += COVERAGE_WEIGHT * (USUAL_COVERAGE - target.coverage)
    for word in np.flatnonzero(evidence >= WRONG).tolist():
        counterpart = int(counterparts[word])
        written, original = target.sentence.word(word), source.sentence.word(counterpart)
        if not written[0].isalnum() or lexicon.transcribes(original, written):
            continue
        # A verb may be the right one and still have lost or gained a negation, as may an auxiliary.
        cleared = not lexicon.is_content(written) or lexicon.translates(original, written)
        if not cleared or target.wrong[word] >= SURELY_WRONG:
            yield word, Finding(MISTRANSLATION, range(counterpart, counterpart + 1), range(word, word + 1))


def _joined(findings: Sequence[Finding]) -> list[Finding]:
    """Neighbouring wrong words as one finding, if their counterparts are neighbours too."""
    joined: list[Finding] = []
    for finding in findings:
        last = joined[-1] if joined else finding
        assert last.source and last.target and finding.source and finding.target
        if (
            last.target.stop == finding.target.start
            and last.source.start - 1 <= finding.source.start <= last.source.stop
        ):
            source = range(min(last.source.start, finding.source.start), max(last.source.stop, finding.source.stop))
            joined[-1] = Finding(MISTRANSLATION, source, range(last.target.start, finding.target.stop))
        else:
            joined.append(finding)
    return joined
