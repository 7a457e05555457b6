"""What a proposer is. It offers candidates with features of its own, and leaves the decision to the gate."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tuzet.learning.gate.gate import Gate
from tuzet.learning.gate.kinds import kind_of
from tuzet.learning.sentence import Change, Sentence
from tuzet.reasons import Reason
from tuzet.text.edits import Edit
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

if TYPE_CHECKING:
    import numpy as np


@dataclass(eq=False)
class Candidate:
    """A change of a sentence that the gate has yet to judge.

    Attributes:
        start, end, after: A span of the sentence's text, and what takes its place.
        features: The proposer's own evidence, by name. Calibration finds what it is worth.
        kind: The gate has a threshold for each. By default it follows from what changes; see `gate/kinds.py`.
        reason: What a reader is told. By default it follows from what changes too.
        proven: Whether the proposer has the evidence to make it. If not, it is at most suggested.
        whole: It is another translation of the whole sentence, which is taken or left as one.
        at_least: A gain, in words, that its own record vouches for, whatever the gate's model predicts.
        confidence: A model's probability for it.
        proposer: Set by `propose`.
    """

    start: int
    end: int
    after: str
    features: dict[str, float] = field(default_factory=dict)
    kind: str = ""
    reason: Reason | None = None
    proven: bool = True
    whole: bool = False
    at_least: float = -math.inf
    confidence: float | None = None
    proposer: Proposer = field(init=False, repr=False)


class Proposer:
    """Offers candidates. Override `propose`, or `propose_all` to work in batches."""

    stage = rule = "model"
    """The names of its edits in reports."""
    rewrites = False
    """Its candidates are whole sentences. It then runs on the draft, before the rules, and otherwise after them."""

    def propose(self, sentence: Sentence) -> Iterable[Candidate]:
        """The candidates for one sentence. They may overlap."""
        return ()

    def propose_all(self, sentences: Sequence[Sentence], gate: Gate) -> Sequence[Iterable[Candidate]]:
        """The candidates for each of `sentences`. It need spend no time on a kind that `gate` never accepts."""
        return list(map(self.propose, sentences))

    def describe(self, proposed: Sequence[Proposed]) -> None:
        """Add features to the candidates of every proposer, once all have proposed."""

    def flags(self, line: Segment) -> Iterable[Flag]:
        """What a person should know of a line that it could not deal with."""
        return ()


class Proposed:
    """All the candidates for a sentence. Proposers that offer the same text share one.

    Attributes:
        features: For each feature's name, a value for each candidate, with NaN where it does not apply.
        is_confirmed: A proposer has proof that the sentence is right as it stands.
    """

    def __init__(self, sentence: Sentence, offers: Iterable[Candidate]) -> None:
        import numpy as np

        self.sentence, self.is_confirmed = sentence, False
        by_text: dict[str, Candidate] = {}
        for offer in offers:
            text = self.change(offer).text
            if text == sentence.normalised:
                self.is_confirmed |= offer.whole and offer.proven and offer.proposer.stage == "memory"
            else:
                by_text[text] = _merged(by_text[text], offer) if text in by_text else offer
        self.candidates = list(by_text.values())
        for each in self.candidates:
            each.kind = each.kind or kind_of(self.edit(each), sentence.text, sentence.pack)
        rows = [each.features | {each.kind: 1.0, "proven": each.proven} for each in self.candidates]
        names = dict.fromkeys(name for row in rows for name in row)
        self.features = {name: np.array([row.get(name, math.nan) for row in rows], np.float32) for name in names}

    def change(self, candidate: Candidate) -> Change:
        return self.sentence.change(candidate.start, candidate.end, candidate.after)

    def edit(self, candidate: Candidate) -> Edit:
        """A candidate as an edit of the sentence."""
        return Edit(
            candidate.start, candidate.end, self.sentence.text[candidate.start : candidate.end], candidate.after
        )

    def keep(self, places: Sequence[int]) -> None:
        """Drop all but the candidates at these places."""
        self.candidates = [self.candidates[place] for place in places]
        self.features = {name: values[list(places)] for name, values in self.features.items()}


def _merged(first: Candidate, second: Candidate) -> Candidate:
    """The first that is proven, with the evidence of both."""
    kept, other = (first, second) if first.proven or not second.proven else (second, first)
    kept.features = other.features | kept.features
    kept.at_least = max(kept.at_least, other.at_least) if other.proven == kept.proven else kept.at_least
    return kept


def propose(sentences: Sequence[Sentence], proposers: Sequence[Proposer], gate: Gate) -> list[Proposed]:
    """What `proposers` have for each of `sentences`, with all features."""
    offers: list[list[Candidate]] = [[] for _ in sentences]
    for proposer in proposers:
        for own, found in zip(offers, proposer.propose_all(sentences, gate), strict=True):
            for candidate in found:
                candidate.proposer = proposer
                own.append(candidate)
    proposed = list(map(Proposed, sentences, offers))
    for proposer in proposers:
        proposer.describe([each for each in proposed if each.candidates])
    return proposed


def expected_gains(proposed: Sequence[Proposed], gate: Gate) -> list[np.ndarray]:
    """For each sentence, the gain in words that `gate` expects of each candidate."""
    predicted = gate.predict([each.features for each in proposed])
    return [
        gains.clip([candidate.at_least for candidate in each.candidates])
        for each, gains in zip(proposed, predicted, strict=True)
    ]
