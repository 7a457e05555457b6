"""How batches go through the chain: each by itself and on any core, but for the passes that compare lines."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import groupby, repeat
from typing import NamedTuple

from tuzet.chain.pairing import Piece, Text
from tuzet.chain.workers import Workers
from tuzet.text.results import Flag, Result
from tuzet.text.segment import Segment


@dataclass
class Batch:
    """Consecutive texts on their way through the chain.

    Attributes:
        texts: As they came in.
        segments: One for each of their `pieces`.
        advice: For each segment, the edits that were only suggested, by their place.
        flags: For each segment, what the checks have found.
        results: One for each text. A batch that has them has nothing else.
    """

    texts: list[Text] = field(default_factory=list)
    segments: list[Segment] = field(default_factory=list)
    advice: list[dict[int, Flag]] = field(default_factory=list)
    flags: list[list[Flag]] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)

    @property
    def pieces(self) -> list[Piece]:
        return [piece for text in self.texts for piece in text.pieces]

    @classmethod
    def joined(cls, batches: Sequence["Batch"]) -> "Batch":
        """One batch that shares its items with `batches`, so that a change in an item is made in both."""
        columns = zip(*(vars(batch).values() for batch in batches), strict=True)
        return cls(*([item for part in parts for item in part] for parts in columns))


class Pass(NamedTuple):
    """Something that is done to a batch. One that `is_joint` sees every line of the input, in order."""

    run: Callable[[Batch], None]
    is_joint: bool = False


Plan = Callable[[], Sequence[Pass]]
"""Gives the passes for a new input. It can be pickled, so that a worker has the same ones."""


def run_passes(plan: Plan, batches: Iterable[Batch], workers: Workers, is_document: bool) -> Iterator[Result]:
    """The results of `batches` after the passes of `plan`. They do not depend on how many `workers` there are.

    A joint pass runs in this process: on all the batches at once if they are a document, and otherwise on each in turn.
    """
    passes, separately = plan(), partial(_separately, plan)
    for is_joint, group in groupby(enumerate(passes), lambda numbered: numbered[1].is_joint):
        numbers = [number for number, _ in group]
        if is_joint:
            batches = _jointly([passes[number] for number in numbers], batches, is_document)
        else:
            batches = workers.map(separately, zip(repeat(numbers), batches))
    return (result for batch in batches for result in batch.results)


def _separately(plan: Plan, task: tuple[list[int], Batch]) -> Batch:
    passes, (numbers, batch) = plan(), task
    for number in numbers:
        passes[number].run(batch)
    return batch


def _jointly(passes: Sequence[Pass], batches: Iterable[Batch], is_document: bool) -> Iterator[Batch]:
    for parts in [list(batches)] if is_document else ([batch] for batch in batches):
        whole = Batch.joined(parts)
        for each in passes:
            each.run(whole)
        yield from [whole] if whole.results else parts
