"""The step of the chain in which proposers offer candidates and a gate judges them."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

from tuzet.learning.decision import Decider
from tuzet.learning.gate.gate import Gate
from tuzet.learning.limits import Limits
from tuzet.learning.opened import OpenMemory
from tuzet.learning.proposers.base import Proposer, expected_gains, propose
from tuzet.learning.sentence import Sentence, split_line
from tuzet.rules.base import Proposal, Step
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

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
        for at in range(0, len(sentences), BATCH):
            proposed = propose(sentences[at : at + BATCH], self._proposers, self._gate)
            for each, gains in zip(proposed, expected_gains(proposed, self._gate), strict=True):
                found[each.sentence.line] += Decider(each, self._limits).proposals(gains, self._gate)
        return list(found.values())

    def _open_sentences(self, segment: Segment) -> Iterable[Sentence]:
        sentences = split_line(segment, self._memory.index)
        return (each for each in sentences if not segment.is_confirmed((each.start, each.start + len(each.text))))

    def flags(self, segment: Segment) -> Iterable[Flag]:
        return [flag for proposer in self._proposers for flag in proposer.flags(segment)]
