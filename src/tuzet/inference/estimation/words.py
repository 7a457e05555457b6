"""From the model's outputs for pieces to values for words."""

import numpy as np

from tuzet.inference.estimation.encoding import Encoded


def _starts(sentence: Encoded) -> np.ndarray:
    """Each word's first piece, not counting the opening marker."""
    return np.flatnonzero(np.diff(sentence.owners[:-1]))


def word_means(sentence: Encoded, values: np.ndarray) -> np.ndarray:
    """(words, n) from `values` of shape (the sentence's ids, n)."""
    starts = _starts(sentence)
    sizes = np.diff(starts, append=len(sentence.ids) - 2)
    return np.add.reduceat(values[1:-1], starts) / sizes[:, None]


def word_similarity(source: Encoded, target: Encoded, similarity: np.ndarray) -> np.ndarray:
    """(source words, target words): the cosine of the two closest pieces, from one row of the model's `similarity`."""
    split = len(source.ids)
    block = similarity[1 : split - 1, split + 1 : split + len(target.ids) - 1]
    return np.maximum.reduceat(np.maximum.reduceat(block, _starts(source), axis=0), _starts(target), axis=1)
