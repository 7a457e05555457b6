"""What an estimator says of a pair of sentences, read from its network's outputs."""

from dataclasses import dataclass

import numpy as np

from tuzet.inference.estimation.encoding import Encoded
from tuzet.inference.estimation.words import word_means, word_similarity

Pair = tuple[Encoded, Encoded]


@dataclass(frozen=True)
class WordEstimates:
    """One side of a pair, with a value for each word."""

    sentence: Encoded
    edited: np.ndarray
    """The chance that a post-editor changes the word or, in the source, its translation."""
    wrong: np.ndarray
    """The chance that it is mistranslated."""
    unmatched: np.ndarray
    """The chance that the other side has nothing for it."""
    similarity: np.ndarray
    """(its words, the other side's words), from the untuned encoder."""


@dataclass(frozen=True)
class PairEstimate:
    """All that the model says of one pair."""

    source: WordEstimates
    target: WordEstimates
    assessment: float
    """What a person would score it, out of 1."""
    hter: float
    error: float
    """The chance that it has a serious error, before calibration."""

    def links(self) -> list[tuple[int, int]]:
        """The numbers of each source word and target word that are the closest to each other."""
        closest = self.target.similarity.argmax(axis=1).tolist()
        return [
            (one, other)
            for one, other in enumerate(self.source.similarity.argmax(axis=1).tolist())
            if closest[other] == one
        ]


def pair_estimate(pair: Pair, segment: np.ndarray, pieces: np.ndarray, similarity: np.ndarray) -> PairEstimate:
    """From one row of each of the model's outputs."""
    source, target = pair
    split = len(source.ids)
    matrix = word_similarity(source, target, similarity)

    def side(sentence: Encoded, start: int, similarity: np.ndarray) -> WordEstimates:
        edited, wrong, unmatched = word_means(sentence, pieces[start : start + len(sentence.ids)]).T
        return WordEstimates(sentence, _sigmoid(edited), _sigmoid(wrong), _sigmoid(unmatched), similarity)

    assessment, hter, _ = segment.tolist()
    return PairEstimate(
        side(source, 0, matrix), side(target, split, matrix.T), assessment, hter, float(_sigmoid(segment)[2])
    )


def _sigmoid(logits: np.ndarray) -> np.ndarray:
    return 0.5 + 0.5 * np.tanh(logits / 2)
