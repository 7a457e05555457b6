"""Beam search, for any runtime that can run a decoder a token at a time."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from tuzet.inference.backend import Scored
from tuzet.inference.tokenizer import Ids

Decode = Callable[[list[Ids], list[int], list[Any]], tuple[np.ndarray, list[Any]]]


def beam_search(
    decode: Decode, state: list[Any], limits: Sequence[int], width: int, start: int, end: int
) -> list[Scored]:
    """For each sentence of a batch, up to `width` outputs, by their mean log-probability, the best first.

    A sentence's beam narrows as its hypotheses end, so poor ones that end early cannot stop the search.

    Args:
        decode: As `SpeculativeBackend.decode`.
        state: The decoder's first state.
        limits: The most tokens that each sentence's outputs may have.
        width: The number of hypotheses.
        start, end: The tokens that an output starts from and ends with.
    """
    ended: list[Scored] = [{} for _ in limits]
    # An open hypothesis to a row: its sentence, its tokens and its log-probability.
    sentences, written, totals = np.arange(len(limits)), [[start] for _ in limits], np.zeros(len(limits))
    while written:
        step = len(written[0])
        logits, new_state = decode([ids[-1:] for ids in written], [step - 1] * len(written), state)
        following = logits[:, 0]  # (rows, vocabulary)
        scores = following + (totals - log_sum_exp(following)).astype(following.dtype)[:, None]
        parents, tokens = [], []
        for sentence in np.unique(sentences):
            rows, room = np.flatnonzero(sentences == sentence), width - len(ended[sentence])
            best = np.argpartition(scores[rows].ravel(), -room)[-room:]
            for row, token in zip(rows[best // scores.shape[1]], (best % scores.shape[1]).tolist(), strict=True):
                if token == end:
                    ended[sentence][(*written[row][1:], end)] = float(scores[row, token])
                elif step < limits[sentence]:
                    parents.append(row)
                    tokens.append(token)
        # What the decoder has left as it was is the same in all the rows of a sentence.
        same_rows = np.array_equal(sentences[parents], sentences)
        state = [new if same_rows and new is old else new[parents] for old, new in zip(state, new_state, strict=True)]
        written = [[*written[row], token] for row, token in zip(parents, tokens, strict=True)]
        sentences, totals = sentences[parents], scores[parents, tokens]
    return [dict(sorted(outputs.items(), key=lambda each: -each[1] / len(each[0]))) for outputs in ended]


def log_sum_exp(logits: np.ndarray) -> np.ndarray:
    """For each row, what must be taken from its logits to make them log-probabilities."""
    top = logits.max(-1)
    return top + np.log(np.exp(logits - top[:, None]).sum(-1))
