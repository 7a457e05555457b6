"""Speculative decoding, with the text to edit as its own draft.

One pass of the decoder checks many tokens of the draft at once. Where the model chooses another token, that token is
kept, and decoding rejoins the draft after it. Every token kept is the model's first choice after the tokens before it,
so the output is that of greedy decoding.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from tuzet.inference.backend import Scored, padded, token_batches, until_end
from tuzet.inference.beams import beam_search, log_sum_exp
from tuzet.inference.tokenizer import Ids

# The most tokens of a row that are checked at once after its first pass.
MAX_WINDOW = 32
# How far from a difference the draft is searched for a place to rejoin it.
REACH = 12
# A pass over this many tokens takes hardly longer than one over a single token.
FREE_TOKENS = 24

State = list[Any]
"""The runtime's own tensors, each with a row for each sentence of the batch."""


@dataclass
class Hypothesis:
    """An output as it is being written."""

    draft: Ids
    limit: int
    written: Ids = field(default_factory=list)
    position: int = 0
    """Where in the draft the next token is expected."""

    def next_tokens(self, start: int, window: int) -> Ids:
        """The decoder's next input: the last token written, and the draft that is expected to follow it."""
        last = self.written[-1] if self.written else start
        return [last, *self.draft[self.position : self.position + window - 1]]

    def accept(self, choices: Ids, end: int) -> int:
        """Write the model's choices up to the first that differs from the draft. Returns how many were written."""
        for count, token in enumerate(choices, 1):
            expected = self.draft[self.position : self.position + 1]
            self.written.append(token)
            self.position += 1
            if token == end or expected != [token]:
                self._rejoin()
                return count
        return len(choices)

    def is_finished(self, end: int) -> bool:
        return self.written[-1] == end or len(self.written) >= self.limit

    def _rejoin(self) -> None:
        """Go to the nearby place where the draft has the tokens just written. If there is none, stay."""
        draft, written = self.draft, self.written
        nearby = range(max(self.position - REACH, 1), min(self.position + REACH, len(draft)))
        self.position = max(
            (place for place in nearby if draft[place - 1] == written[-1]),
            key=lambda place: (draft[max(place - 2, 0) : place] == written[-2:], -abs(place - self.position)),
            default=self.position,
        )


class SpeculativeBackend(ABC):
    """A `Backend` for any runtime that can run a model's encoder, and its decoder a few tokens at a time.

    Args:
        start: The token that the decoder starts from.
        end: The token that ends an output.
        pad: The token that fills a batch.
        threads: How many batches run at once.
    """

    batch_tokens = 500
    """On a CPU, a larger batch takes more memory and no less time."""

    def __init__(self, start: int, end: int, pad: int, threads: int = 1) -> None:
        self._start, self._end, self._pad, self._threads = start, end, pad, threads

    @abstractmethod
    def encode(self, input_ids: list[Ids], attention_mask: list[Ids]) -> State:
        """The decoder's first state for a padded batch."""

    @abstractmethod
    def decode(self, tokens: list[Ids], offsets: list[int], state: State) -> tuple[np.ndarray, State]:
        """The logits that follow each of `tokens`, and the next state.

        Args:
            tokens: A padded batch of decoder inputs.
            offsets: The position of each row's first token. What the row was given from there on is forgotten.
            state: From `encode`, or from the last call.
        """

    def rewrite(self, inputs: Sequence[Ids], drafts: Sequence[Ids], limits: Sequence[int]) -> list[Ids | None]:
        hypotheses = list(map(Hypothesis, drafts, limits))

        def write(rows: list[int]) -> None:
            self._write([hypotheses[row] for row in rows], self._first_state([inputs[row] for row in rows]))

        self._in_batches(write, list(map(len, inputs)))
        return [until_end(each.written, each.limit, self._end) for each in hypotheses]

    def search(self, inputs: Sequence[Ids], limits: Sequence[int], beams: int) -> list[Scored]:
        outputs: dict[int, Scored] = {}

        def write(rows: list[int]) -> None:
            state, own_limits = self._first_state([inputs[row] for row in rows]), [limits[row] for row in rows]
            found = beam_search(self.decode, state, own_limits, beams, self._start, self._end)
            outputs.update(zip(rows, found, strict=True))

        self._in_batches(write, list(map(len, inputs)))
        return [outputs[row] for row in range(len(inputs))]

    def score(self, inputs: Sequence[Ids], targets: Sequence[Ids]) -> list[float]:
        """An input that comes with several targets is encoded once."""
        scores = [0.0] * len(inputs)
        rows_of: dict[tuple[int, ...], list[int]] = {}
        for row, ids in enumerate(inputs):
            rows_of.setdefault(tuple(ids), []).append(row)
        groups = list(rows_of.values())

        def force(numbers: list[int]) -> None:
            state = self._first_state([inputs[groups[number][0]] for number in numbers])
            members = [(place, row) for place, number in enumerate(numbers) for row in groups[number]]
            for batch in token_batches([len(targets[row]) for _, row in members], self.batch_tokens):
                places, rows = map(list, zip(*(members[at] for at in batch), strict=True))
                shifted = padded([[self._start, *targets[row][:-1]] for row in rows], self._pad)
                logits, _ = self.decode(shifted, [0] * len(rows), [tensor[places] for tensor in state])
                for row, row_logits in zip(rows, logits, strict=True):
                    scores[row] = _log_probability(row_logits, targets[row])

        self._in_batches(force, list(map(len, rows_of)))
        return scores

    def _in_batches(self, work: Callable[[list[int]], None], lengths: Sequence[int]) -> None:
        """Call `work` on the indices of each batch."""
        batches = list(token_batches(lengths, self.batch_tokens))
        if self._threads == 1 or len(batches) < 2:
            for rows in batches:
                work(rows)
            return
        pool = ThreadPoolExecutor(self._threads)
        try:
            list(pool.map(work, batches))
        finally:
            pool.shutdown(cancel_futures=True)

    def _first_state(self, inputs: Sequence[Ids]) -> State:
        return self.encode(padded(inputs, self._pad), padded([[1] * len(ids) for ids in inputs], 0))

    def _write(self, hypotheses: list[Hypothesis], state: State) -> None:
        """Decode until every hypothesis has ended or has reached its limit."""
        window = max(len(each.draft) for each in hypotheses)
        while True:
            given = [each.next_tokens(self._start, window) for each in hypotheses]
            offsets = [len(each.written) for each in hypotheses]
            logits, state = self.decode(padded(given, self._pad), offsets, state)
            accepted = [
                each.accept(choices[: len(tokens)], self._end)
                for each, tokens, choices in zip(hypotheses, given, logits.argmax(-1).tolist(), strict=True)
            ]
            rows = [row for row, each in enumerate(hypotheses) if not each.is_finished(self._end)]
            if not rows:
                return
            if len(rows) < len(hypotheses):
                hypotheses = [hypotheses[row] for row in rows]
                state = [tensor[rows] for tensor in state]
            # Tokens past a difference are wasted, so the window follows how many were just accepted.
            usual = sum(accepted[row] for row in rows) // len(rows)
            window = min(max(usual + 2, FREE_TOKENS // len(rows)), MAX_WINDOW)


def _log_probability(logits: np.ndarray, target: Ids) -> float:
    return float((logits[np.arange(len(target)), target] - log_sum_exp(logits[: len(target)])).sum())
