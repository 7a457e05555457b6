"""Fitting a gate to clean lines and lines with synthetic errors. It accepts some kinds of edit, or nothing."""

import math
from collections.abc import Sequence, Set
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tuzet.evaluation.gain import ClearGain
from tuzet.evaluation.metrics.wer import word_distance
from tuzet.inference.gate.decision import Candidate, Gate
from tuzet.text.edits import Edit, apply_edits

# A gain is significant if it is this many standard errors above zero.
STANDARD_ERRORS = 2.0
# A wrong edit is worse than a missed one, so harm weighs more than a gain of the same size.
HARM = 1.5
# Most real lines are right, while most noisy validation lines are not, so harm to a clean one weighs more still.
HARM_TO_CLEAN = 4.0
RIDGE = 1.0


class Line(NamedTuple):
    """A validation line as the proposer saw it, what it should be, and what was proposed."""

    text: str
    pe: str
    candidates: Sequence[Candidate]


def calibrate(lines: Sequence[Line], clean_share: float, shut: Set[str] = frozenset()) -> Gate:
    """The gate that gains most on `lines`.

    Args:
        lines: The validation lines.
        clean_share: The share of clean lines that may be changed.
        shut: Kinds of edit that get no threshold, whatever they gain.
    """
    candidates = [candidate for line in lines for candidate in line.candidates]
    gains = np.array([_gain(line, candidate.edit) for line in lines for candidate in line.candidates])
    gate = Gate("some", _regression(candidates, gains))
    scores = np.array([gate.score(candidate) for candidate in candidates])
    kinds = np.array([candidate.kind for candidate in candidates])
    for kind in sorted(set(kinds.tolist()) - shut):
        threshold = _threshold(scores[kinds == kind], gains[kinds == kind])
        if threshold is not None:
            gate.thresholds[kind] = threshold
    floor = _floor(gate, [line for line in lines if line.text == line.pe], clean_share)
    raised = {kind: max(threshold, floor) for kind, threshold in gate.thresholds.items()}
    gate = replace(gate, thresholds=raised)
    clear_gain = ClearGain([line.text for line in lines], [line.pe for line in lines])
    return gate if clear_gain([_edited(line, gate) for line in lines]) > 0 else Gate("nothing")


def _gain(line: Line, edit: Edit) -> float:
    if word_distance(apply_edits(line.text, [edit]), line.pe) < word_distance(line.text, line.pe):
        return 1.0
    return -HARM_TO_CLEAN if line.text == line.pe else -HARM


def _regression(candidates: Sequence[Candidate], gains: np.ndarray) -> dict[str, float]:
    """Logistic regression by Newton's method, each edit weighted by what it gains or loses."""
    names = sorted({name for candidate in candidates for name in candidate.features})
    if not names:
        return {}
    features = np.array([[candidate.features.get(name, 0.0) for name in names] for candidate in candidates])
    weights = np.zeros(len(names))
    for _ in range(25):
        predicted = (1 + np.tanh(features @ weights / 2)) / 2
        gradient = features.T @ (np.abs(gains) * (predicted - (gains > 0))) + RIDGE * weights
        curvature = (features.T * np.abs(gains) * predicted * (1 - predicted)) @ features + RIDGE * np.eye(len(names))
        weights -= np.linalg.solve(curvature, gradient)
    return dict(zip(names, weights.round(4).tolist(), strict=True))


def _threshold(scores: np.ndarray, gains: np.ndarray) -> float | None:
    """The threshold with the highest lower confidence bound on the total gain; None if no gain is significant."""
    order = np.argsort(-scores)
    lower_bounds = gains[order].cumsum() - STANDARD_ERRORS * np.sqrt((gains[order] ** 2).cumsum())
    if lower_bounds.max() <= 0:
        return None
    return math.floor(1e4 * scores[order[lower_bounds.argmax()]]) / 1e4


def _floor(gate: Gate, clean: Sequence[Line], share: float) -> float:
    """The lowest threshold at which no more than `share` of the clean lines change."""
    highest = [max(map(gate.score, filter(gate.accepts, line.candidates)), default=-math.inf) for line in clean]
    return [*sorted(highest, reverse=True), -math.inf][int(share * len(clean))] + 1e-4


def _edited(line: Line, gate: Gate) -> str:
    return apply_edits(line.text, [candidate.edit for candidate in line.candidates if gate.accepts(candidate)])
