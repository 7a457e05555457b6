"""The step of the chain in which proposers offer candidates and a gate judges them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from tuzet.learning.consistency import consistent
from tuzet.learning.decision import Decider
from tuzet.learning.gate.gate import Gate
from tuzet.learning.limits import Limits
from tuzet.learning.opened import OpenMemory
from tuzet.learning.proposers.base import Proposer, expected_gains, propose
from tuzet.learning.sentence import Sentence, split_line
from tuzet.rules.base import Proposal, Step
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

if TYPE_CHECKING:
    import numpy as np

LEARNED_EDITS = ("memory", "learned-edits")
"""The stage and the rule of a memory's proposers."""
BATCH = 200
"""Sentences whose evidence is held at once."""


class Learned(Step):
    """Makes the candidates that a gate accepts, and suggests the near misses.

    Args:
        name: The stage and the rule of the step.
        proposers: Gives the proposers, which are made only when there is something to edit.
        gate: Judges their candidates.
        memory: What the proposers and the rules of safety can look up.
        limits: What the rest of the chain asks of an edit.
    """

    builtin, whole_line, holds = False, True, "draft"

    def __init__(
        self,
        name: tuple[str, str],
        proposers: Callable[[], Sequence[Proposer]],
        gate: Gate,
        memory: OpenMemory,
        limits: Limits,
    ) -> None:
        self.stage, self.rule = name
        self._make_proposers, self._gate, self._memory, self._limits = proposers, gate, memory, limits

    @cached_property
    def _proposers(self) -> Sequence[Proposer]:
        return self._make_proposers()

    def propose(self, segments: Sequence[Segment]) -> list[list[Proposal]]:
        found: dict[Segment, list[Proposal]] = {segment: [] for segment in segments}
        sentences = [sentence for segment in segments for sentence in self._open_sentences(segment)]
        for line, scored in groupby(self._scored(sentences), lambda pair: pair[0].proposed.sentence.line):
            gains = dict(scored)
            choices = {decider: decider.chosen(own, self._gate.threshold) for decider, own in gains.items()}
            for decider, chosen in (consistent(choices) if len(choices) > 1 else choices).items():
                found[line] += decider.proposals(chosen, gains[decider], self._gate)
        return list(found.values())

    def _scored(self, sentences: Sequence[Sentence]) -> Iterator[tuple[Decider, "np.ndarray"]]:
        for at in range(0, len(sentences), BATCH):
            proposed = propose(sentences[at : at + BATCH], self._proposers, self._gate)
            deciders = (Decider(each, self._limits) for each in proposed)
            yield from zip(deciders, expected_gains(proposed, self._gate), strict=True)

    def _open_sentences(self, segment: Segment) -> Iterable[Sentence]:
        sentences = split_line(segment, self._memory.index)
        return (each for each in sentences if not segment.is_confirmed((each.start, each.start + len(each.text))))

    def flags(self, segment: Segment) -> Iterable[Flag]:
        return [flag for proposer in self._proposers for flag in proposer.flags(segment)]
