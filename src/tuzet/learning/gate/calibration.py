"""Fitting a gate, for any proposers, to sentences whose right text is known.

1. Trees are fitted to what each candidate gains, and each sentence is scored by trees that have not seen it.
2. Each kind of candidate gets the threshold at which it gains most, or none unless it gains significantly.
3. The thresholds rise until next to no right text is changed.
"""

import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tuzet.evaluation.metrics import get_metric
from tuzet.learning.decision import Decider
from tuzet.learning.gate.gate import ONLY_SUGGESTED, Gate
from tuzet.learning.gate.kinds import EXACT_RECASTS, LEAST_MATCH, MATCH, RECAST, WORDS
from tuzet.learning.gate.objective import HARM, Objective, is_significant
from tuzet.learning.gate.trees import Trees
from tuzet.learning.proposers.base import Candidate, expected_gains
from tuzet.learning.tokens import normalise
from tuzet.text.words import fold

PARTS = 3
"""The trees are cross-validated in so many parts."""
THRESHOLDS = (0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 1.0, 1.3, 1.7, 2.2, 3.0)
RIGHT_TEXT = 0.006
"""The share of right sentences that a gate may change."""
MATERIAL, CAUTIOUS = 0.02, 1.3
"""A gate that mends less than the first share of the wrong words gets thresholds of at least the second number,
and none for a memory's changes of wording.

So small a gain comes from matters of taste, such as one conjunction for another, which the next translator reverses.
"""


class Example:
    """A sentence with its candidates, from proposers that have not seen it, and its right text.

    Args:
        decider: Has the sentence and its candidates.
        right: What a person made of it. With None, the sentence is itself a person's translation.
        part: Sentences that would flatter each other, as those of one document do, have the same number.
        tolerated: The kinds that may change such a translation without counting against `RIGHT_TEXT`.
    """

    def __init__(self, decider: Decider, right: str | None, part: int, tolerated: Collection[str] = ()) -> None:
        self.decider, self.proposed, self.part = decider, decider.proposed, part % PARTS
        self.is_right_text, self.tolerated = right is None, frozenset(tolerated)
        sentence = self.proposed.sentence
        self.text, self.right = sentence.text, sentence.text if right is None else right

    @cached_property
    def gains(self) -> np.ndarray:
        """What each candidate gains."""
        sentence = self.proposed.sentence
        objective = Objective(sentence.normalised, normalise(self.right, sentence.pack))
        return np.array([objective.gain(each.start, each.end, each.after) for each in self.proposed.candidates])

    @cached_property
    def objective(self) -> Objective:
        return Objective(self.shown(self.text), self.shown(self.right))

    def shown(self, text: str) -> str:
        """Where rules set the typography anyway, a gate gets no credit for it."""
        return fold(text) if self.proposed.sentence.pack else text.replace("‟", '"')

    def gain_of(self, chosen: Sequence[Candidate]) -> tuple[float, float]:
        """What the sentence gains by these candidates, in words and in characters."""
        return self.objective.gains(0, len(self.text), self.shown(self.decider.text(chosen))) if chosen else (0, 0)


class Calibration(NamedTuple):
    """A gate, and what it made of the sentences that were held out.

    Attributes:
        gate: With no thresholds if no edit can be trusted.
        worth: The words that it gained, with a loss counted `harm` times.
        mt, pe, edited: The sentences of MT, what a person made of them, and what the gate did.
        right_text: How many right sentences it changed, and how many there were.
        part_gates: For each part, the gate whose trees have not seen it.
    """

    gate: Gate
    worth: float = 0.0
    mt: Sequence[str] = ()
    pe: Sequence[str] = ()
    edited: Sequence[str] = ()
    right_text: tuple[int, int] = (0, 0)
    part_gates: Sequence[Gate] = ()


Scored = Sequence[tuple[Example, np.ndarray]]


def calibrate(
    examples: Sequence[Example],
    *,
    harm: float = HARM,
    right_text: float = RIGHT_TEXT,
    prior: Gate | None = None,
    kinds: Collection[str] | None = None,
    teaching: Sequence[Example] = (),
) -> Calibration:
    """The gate that gains most on `examples`, within the limit on right text.

    Args:
        examples: Sentences of MT, and right ones.
        harm: As `HARM`. At 1 or less, as for research, right text neither teaches the trees nor sets a limit.
        right_text: The share of right sentences that may change.
        prior: A gate that was fitted elsewhere. Its trees are kept, and its thresholds rise where it loses here.
        kinds: The only kinds that may get a threshold.
        teaching: Further examples, which the trees are fitted to and which are not scored.
    """
    fitted = [example for example in (*examples, *teaching) if harm > 1 or not example.is_right_text]
    part_gates = [prior] * PARTS if prior else _cross_validated(fitted)
    if not part_gates:
        return Calibration(Gate())
    scored = [pair for part, gate in enumerate(part_gates) for pair in _scored(examples, part, gate)]
    mt = [(example, gains) for example, gains in scored if not example.is_right_text]
    right = [(example, gains) for example, gains in scored if example.is_right_text]
    found = {each.kind for example, _ in mt for each in example.proposed.candidates}
    if prior:
        # A kind that the prior does not know, such as a new proposer's, must show its gain.
        thresholds = _best_thresholds(mt, found - prior.thresholds.keys(), harm, THRESHOLDS)
        thresholds |= _kept_thresholds(mt, prior.thresholds, harm)
    else:
        found = found if kinds is None else found.intersection(kinds)
        thresholds = _best_thresholds(mt, found, harm, THRESHOLDS)
        if _gains(mt, Gate(thresholds))[:, 0].sum() < MATERIAL * sum(example.objective.errors for example, _ in mt):
            thresholds = _best_thresholds(mt, found - {WORDS}, harm, [each for each in THRESHOLDS if each >= CAUTIOUS])
    unraised = dict(thresholds)
    if harm > 1 and RECAST in thresholds:
        exact = (each for each in THRESHOLDS if each >= thresholds[RECAST] and _recasts_exactly(mt, each))
        thresholds[RECAST] = next(exact, ONLY_SUGGESTED)
    if harm > 1:
        thresholds = _within_limit(right, thresholds, right_text)
    if prior:
        # What a new kind has shown at a lower threshold may not hold for the few edits that the limit leaves.
        for kind in thresholds.keys() - prior.thresholds.keys():
            least = thresholds[kind]
            if least not in (unraised[kind], ONLY_SUGGESTED) and not _best_thresholds(mt, [kind], harm, [least]):
                del thresholds[kind]
    elif not _is_clear_gain(mt, Gate(thresholds), harm):
        thresholds = {kind: least for kind, least in thresholds.items() if least == ONLY_SUGGESTED}
    gate = replace(prior, thresholds=thresholds) if prior else Gate(thresholds, _fit(fitted))
    return Calibration(
        gate,
        _worth(_gains(mt, gate), harm),
        [example.text for example, _ in mt],
        [example.right for example, _ in mt],
        [example.decider.text(example.decider.chosen(gains, gate.threshold)) for example, gains in mt],
        (sum(_least_to_spare(*pair, gate) > -math.inf for pair in right), len(right)),
        [replace(each, thresholds=thresholds) for each in part_gates],
    )


def _fit(examples: Sequence[Example]) -> Trees:
    return Trees.fit([each.proposed.features for each in examples], np.concatenate([each.gains for each in examples]))


def _cross_validated(examples: Sequence[Example]) -> list[Gate]:
    """For each part, a gate fitted to the others; none at all if any part has no others to learn from."""
    others = [[each for each in examples if each.part != part and each.proposed.candidates] for part in range(PARTS)]
    return [Gate(trees=_fit(own)) for own in others] if all(others) else []


def _scored(examples: Iterable[Example], part: int, gate: Gate) -> Scored:
    own = [example for example in examples if example.part == part]
    return list(zip(own, expected_gains([example.proposed for example in own], gate), strict=True))


def _gains(scored: Scored, gate: Gate) -> np.ndarray:
    """(sentences, 2): what each gains under the thresholds of `gate`, in words and in characters."""
    gains = [example.gain_of(example.decider.chosen(expected, gate.threshold)) for example, expected in scored]
    return np.array(gains).reshape(-1, 2)


def _worth(gains: np.ndarray, harm: float) -> float:
    total = gains.sum(axis=1)
    return float(np.where(total > 0, total, harm * total).sum())


def _outcomes(scored: Scored, kind: str, thresholds: Sequence[float]) -> dict[float, np.ndarray]:
    """The `_gains` of one kind alone at each of `thresholds`, in the sentences where it has any effect."""
    least = min(thresholds, default=math.inf)
    affected = [
        (example, gains)
        for example, gains in scored
        if any(
            each.kind == kind and gain >= least for each, gain in zip(example.proposed.candidates, gains, strict=True)
        )
    ]
    return {threshold: _gains(affected, Gate({kind: threshold})) for threshold in thresholds}


def _best_thresholds(scored: Scored, kinds: Iterable[str], harm: float, tried: Sequence[float]) -> dict[str, float]:
    """For each kind that clearly gains, the threshold that is worth most. Of several that are equal, the middle one."""
    best = {}
    for kind in sorted(kinds):
        least = LEAST_MATCH if kind == MATCH and harm > 1 else 0
        outcomes = _outcomes(scored, kind, [each for each in tried if each >= least]).items()
        if clear := {threshold: _worth(gains, harm) for threshold, gains in outcomes if _gains_clearly(gains, harm)}:
            equal = [threshold for threshold, worth in clear.items() if worth == max(clear.values())]
            best[kind] = equal[len(equal) // 2]
    return best


def _recasts_exactly(scored: Scored, threshold: float) -> bool:
    """A gain in words hides the errors of a recast sentence, so it must mostly be the person's own."""
    gate = Gate({RECAST: threshold})
    made = [(example, example.decider.chosen(gains, gate.threshold)) for example, gains in scored]
    exact = [fold(example.decider.text(chosen)) == fold(example.right) for example, chosen in made if chosen]
    return sum(exact) >= EXACT_RECASTS * len(exact) > 0


def _gains_clearly(gains: np.ndarray, harm: float) -> bool:
    """Words and characters both gain significantly, and `harm` times as many sentences get better as worse."""
    words, characters = gains.T
    return is_significant(words) and is_significant(characters) and (words > 0).sum() >= harm * (words < 0).sum()


def _kept_thresholds(scored: Scored, thresholds: Mapping[str, float], harm: float) -> dict[str, float]:
    """Each of `thresholds`, raised until its kind loses nothing. So few sentences could show a loss, but no gain."""
    kept = {}
    for kind, least in thresholds.items():
        outcomes = _outcomes(scored, kind, [least, *(each for each in THRESHOLDS if each > least)])
        kept[kind] = next((each for each, gains in outcomes.items() if _worth(gains, harm) >= 0), math.inf)
    return {kind: threshold for kind, threshold in kept.items() if threshold < math.inf}


def _within_limit(right: Scored, thresholds: dict[str, float], share: float) -> dict[str, float]:
    """The `thresholds`, raised to a common floor at which no more than a `share` of the right sentences change."""
    for tolerated in sorted({example.tolerated for example, _ in right}, key=len):
        own = [pair for pair in right if pair[0].tolerated == tolerated]
        needed = sorted((_least_to_spare(*pair, Gate(thresholds)) for pair in own), reverse=True)
        floor = needed[int(share * len(own))]
        thresholds = {kind: least if kind in tolerated else max(least, floor) for kind, least in thresholds.items()}
    return thresholds


def _least_to_spare(example: Example, expected: np.ndarray, gate: Gate) -> float:
    """The least threshold that keeps a right sentence as it is; minus infinity if `gate` already does."""
    candidates, decider = example.proposed.candidates, example.decider
    chosen = decider.chosen(expected, lambda kind: math.inf if kind in example.tolerated else gate.threshold(kind))
    changing = [each for each in chosen if fold(decider.text([each])) != fold(example.text)]
    return max((round(float(expected[candidates.index(each)]) + 0.001, 3) for each in changing), default=-math.inf)


def _is_clear_gain(scored: Scored, gate: Gate, harm: float) -> bool:
    """Whether all the kinds together gain clearly, also by chrF++ itself, for which the objective only stands in."""
    chrf, changes = get_metric("chrf++"), []
    for example, expected in scored:
        if chosen := example.decider.chosen(expected, gate.threshold):
            right = [[example.shown(example.right)]]
            before, after = (
                chrf.corpus_score([example.shown(text)], right) for text in (example.text, example.decider.text(chosen))
            )
            changes.append((after - before) * len(example.right))
    return _gains_clearly(_gains(scored, gate), harm) and is_significant(changes)
