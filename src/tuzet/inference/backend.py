"""What runs a model. Token ids go in and come out as lists, so nothing above a backend knows its runtime."""

from collections.abc import Iterator, Sequence
from typing import Protocol

from tuzet.inference.tokenizer import Ids

DEVICE_VARIABLE = "TUZET_DEVICE"
"""Names the device that torch runs a model on."""

Scored = dict[tuple[int, ...], float]
"""Some outputs for one input, each with its log-probability."""


class Backend(Protocol):
    """What decoding needs of a runtime: lists of token ids in, and lists out."""

    def rewrite(self, inputs: Sequence[Ids], drafts: Sequence[Ids], limits: Sequence[int]) -> list[Ids | None]:
        """The greedy output for each input, or None where it has not ended within its limit.

        Args:
            inputs: The encoder's inputs.
            drafts: A guess at each output. A good guess saves time, and none changes the result.
            limits: The most tokens that each output may have.
        """

    def search(self, inputs: Sequence[Ids], limits: Sequence[int], beams: int) -> list[Scored]:
        """For each input, those outputs of a search with so many `beams` that end within its limit, the best first."""

    def score(self, inputs: Sequence[Ids], targets: Sequence[Ids]) -> list[float]:
        """The log-probability of each target given its input."""


def output_limit(copy: Ids) -> int:
    """The most tokens that an editor's output may have, given the tokens of its unedited text."""
    return len(copy) * 3 // 2 + 10


def until_end(output: Ids, limit: int, end: int) -> Ids | None:
    """An output up to and including the token `end`, or None if that is not among its first `limit` tokens."""
    if end not in output[:limit]:
        return None
    return output[: output.index(end) + 1]


def padded(rows: Sequence[Ids], filler: int) -> list[Ids]:
    """The rows, filled on the right to the length of the longest."""
    width = max(map(len, rows))
    return [row + [filler] * (width - len(row)) for row in rows]


def token_batches(lengths: Sequence[int], tokens: int, order: Sequence[int] | None = None) -> Iterator[list[int]]:
    """The indices of rows, in batches of similar length.

    Args:
        lengths: The length of each row.
        tokens: The most tokens in a batch, padding included.
        order: The indices in the order that breaks ties.
    """
    batch: list[int] = []
    for index in sorted(range(len(lengths)) if order is None else order, key=lengths.__getitem__):
        if batch and (len(batch) + 1) * lengths[index] > tokens:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch
