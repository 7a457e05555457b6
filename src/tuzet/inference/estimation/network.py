"""Running an estimator on pairs of sentences."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tuzet.errors import failing_as
from tuzet.inference.backend import token_batches
from tuzet.inference.estimation.config import GRAPH, open_folder
from tuzet.inference.estimation.encoding import Encoded, PairEncoder
from tuzet.inference.estimation.weights import graph_weights
from tuzet.inference.estimation.words import word_means, word_similarity
from tuzet.inference.manifest import Manifest
from tuzet.inference.onnx_backend import open_session

# Small batches stay in the CPU's cache, and larger ones are no faster.
BATCH_TOKENS = 400
# As in MQM, a point for each minor error, and a segment with this many points is as bad as can be.
MOST_EDITS = 25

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
    """The chance that it has an error of meaning."""

    def links(self) -> list[tuple[int, int]]:
        """The numbers of each source word and target word that are the closest to each other."""
        closest = self.target.similarity.argmax(axis=1).tolist()
        return [
            (one, other)
            for one, other in enumerate(self.source.similarity.argmax(axis=1).tolist())
            if closest[other] == one
        ]


class Network:
    """An estimator on ONNX Runtime. It downloads the base encoder if need be.

    Args:
        folder: The estimator's.
        manifest: For a folder that has none yet.
    """

    def __init__(self, folder: Path, manifest: Manifest | None = None) -> None:
        self.manifest, self._config, base = open_folder(folder, manifest)
        with failing_as(f"{folder} holds no estimator that can be loaded"):
            self.encoder = PairEncoder(base)
            self._session = open_session(folder / GRAPH, graph_weights(folder, self._config, base))

    def run(self, pairs: Sequence[Pair]) -> list[PairEstimate]:
        """Each side needs a word, and has at most `manifest.max_tokens` pieces."""
        estimates = {}
        for numbers in token_batches([len(source.ids) + len(target.ids) for source, target in pairs], BATCH_TOKENS):
            outputs = self._session.run(None, self.encoder.batch([pairs[number] for number in numbers]))
            for number, *own in zip(numbers, *outputs, strict=True):
                estimates[number] = pair_estimate(pairs[number], *own)
        return [estimates[number] for number in range(len(pairs))]

    def score(self, estimate: PairEstimate) -> float:
        """From 0 to 100. With `effort`, the mean of the assessment, the share of words kept, and the fewness of edits.

        Edits are counted in the source, which is the same for every translation of it.
        """
        parts = [estimate.assessment]
        if self._config.effort:
            parts += 1 - estimate.hter, 1 - float(estimate.source.edited.sum()) / MOST_EDITS
        return 100 * float(np.clip(parts, 0, 1).mean())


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
