"""A term changes wherever a segment has it, or nowhere, since two words for one thing read as two things."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from tuzet.learning.gate.kinds import SYNONYM, WORDS
from tuzet.learning.proposers.base import Candidate, Proposed
from tuzet.learning.tokens import lemma

Swap = tuple[tuple[str, ...], tuple[str, ...]]
"""The lemmas of a term, and those of the term that replaces it."""


class Deciding(Protocol):
    """Decides on the candidates of one sentence."""

    proposed: Proposed

    def may_add(self, candidate: Candidate, chosen: Sequence[Candidate]) -> bool: ...


D = TypeVar("D", bound=Deciding)


def consistent(choices: dict[D, list[Candidate]]) -> dict[D, list[Candidate]]:
    """What is chosen in a segment's sentences, with each change of a term carried to all its places, or withdrawn."""
    swaps = (_swap(decider.proposed, each) for decider, chosen in choices.items() for each in chosen)
    for swap in dict.fromkeys(filter(None, swaps)):
        choices = {decider: _carried(swap, decider, chosen) for decider, chosen in choices.items()}
        if any(_keeps_old_term(swap, decider.proposed, chosen) for decider, chosen in choices.items()):
            choices = {
                decider: [each for each in chosen if _swap(decider.proposed, each) != swap]
                for decider, chosen in choices.items()
            }
    return choices


def _swap(proposed: Proposed, candidate: Candidate) -> Swap | None:
    """None unless a candidate puts one term in the place of another."""
    change, sentence = proposed.change(candidate), proposed.sentence
    if not sentence.pack or candidate.kind not in (SYNONYM, WORDS):
        return None
    old, new = (
        tuple(lemma(word, sentence.pack) for word in side if sentence.index.is_content(word))
        for side in (change.lost, change.gained)
    )
    return (old, new) if old and new else None


def _carried(swap: Swap, decider: Deciding, chosen: list[Candidate]) -> list[Candidate]:
    for other in decider.proposed.candidates:
        if _swap(decider.proposed, other) == swap and decider.may_add(other, chosen):
            chosen = [*chosen, other]
    return chosen


def _keeps_old_term(swap: Swap, proposed: Proposed, chosen: Sequence[Candidate]) -> bool:
    """Whether the old term stands at a place that none of those `chosen` touches."""
    old, lemmas, changes = swap[0], proposed.sentence.lemmas, list(map(proposed.change, chosen))
    places = (place for place in range(len(lemmas)) if tuple(lemmas[place : place + len(old)]) == old)
    return any(not any(change.first <= place < change.last for change in changes) for place in places)
