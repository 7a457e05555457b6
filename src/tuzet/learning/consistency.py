"""A term changes wherever a segment has it, or nowhere, since two words for one thing read as two things."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tuzet.learning.gate.kinds import SYNONYM, WORDS
from tuzet.learning.proposers.base import Candidate, Proposed
from tuzet.learning.tokens import lemma

if TYPE_CHECKING:
    from tuzet.learning.decision import Decider

Swap = tuple[tuple[str, ...], tuple[str, ...]]
"""The lemmas of a term, and those of the term that replaces it."""
Choices = dict["Decider", list[Candidate]]
"""For each sentence of a segment, the candidates to make."""


def consistent(choices: Choices) -> Choices:
    """The `choices`, with each change of a term carried to its other places or, where one is not safe, withdrawn."""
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


def _carried(swap: Swap, decider: "Decider", chosen: list[Candidate]) -> list[Candidate]:
    for other in decider.proposed.candidates:
        if _swap(decider.proposed, other) == swap and decider.may_add(other, chosen):
            chosen = [*chosen, other]
    return chosen


def _keeps_old_term(swap: Swap, proposed: Proposed, chosen: Sequence[Candidate]) -> bool:
    """Whether the old term stands at a place that none of those `chosen` touches."""
    old, lemmas, changes = swap[0], proposed.sentence.lemmas, list(map(proposed.change, chosen))
    places = (place for place in range(len(lemmas)) if tuple(lemmas[place : place + len(old)]) == old)
    return any(not any(change.first <= place < change.last for change in changes) for place in places)
