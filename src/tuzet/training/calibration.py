"""Fitting a gate to validation pairs, anywhere from accepting nothing to accepting the whole rewrite."""

import math
from collections.abc import Sequence, Set
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from rapidfuzz.distance import Levenshtein

from tuzet.evaluation.gain import ClearGain
from tuzet.evaluation.metrics.wer import word_distance
from tuzet.models.gate import Candidate, Gate
from tuzet.text.edits import Edit, apply_edits

# A kind of edit is opened only as far as its gain stands this many standard errors above nothing.
CAUTION = 2.0
# A wrong edit is worse than a missed one; and most real lines are right, while most noisy ones are not.
HARM, HARM_TO_CLEAN = 1.5, 4.0
RIDGE = 1.0


class Line(NamedTuple):
    """A validation line as the model saw it, what it should be, and what the model proposed."""

    text: str
    pe: str
    candidates: Sequence[Candidate]


def calibrate(lines: Sequence[Line], clean_share: float | None, shut: Set[str] = frozenset()) -> Gate:
    """The best gate. With a `clean_share` the pairs are synthetic, and it bounds the right lines that may change."""
    found = [(line, candidate) for line in lines for candidate in line.candidates]
    gains = np.array([_gain(line, candidate.edit, clean_share is not None) for line, candidate in found])
    gate = Gate("some", _regression([candidate for _, candidate in found], gains))
    scores = np.array([gate.score(candidate) for _, candidate in found])
    kinds = np.array([candidate.kind for _, candidate in found])
    for kind in sorted(set(kinds.tolist()) - shut):
        if (threshold := _threshold(scores[kinds == kind], gains[kinds == kind])) is not None:
            gate.thresholds[kind] = threshold
    if clean_share is None:
        return _best([gate, Gate("all")], lines)
    floor = _floor(gate, [line for line in lines if line.text == line.pe], clean_share)
    return _best([replace(gate, thresholds={kind: max(at, floor) for kind, at in gate.thresholds.items()})], lines)


def _gain(line: Line, edit: Edit, synthetic: bool) -> float:
    """Words and characters both count, or dropping a wrong word would always look like a gain."""
    edited = apply_edits(line.text, [edit])
    if synthetic:
        mended = word_distance(edited, line.pe) < word_distance(line.text, line.pe)
        return 1.0 if mended else -(HARM_TO_CLEAN if line.text == line.pe else HARM)
    words = word_distance(line.text, line.pe) - word_distance(edited, line.pe)
    characters = Levenshtein.distance(line.text, line.pe) - Levenshtein.distance(edited, line.pe)
    gain = float(np.clip(words + characters / 5, -4, 4))
    return gain if gain > 0 else HARM * gain - 0.1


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
    """The score above which the edits surely gain most; None if at no score they surely gain."""
    order = np.argsort(-scores)
    sure = gains[order].cumsum() - CAUTION * np.sqrt((gains[order] ** 2).cumsum())
    return math.floor(1e4 * scores[order[sure.argmax()]]) / 1e4 if sure.max() > 0 else None


def _floor(gate: Gate, clean: Sequence[Line], share: float) -> float:
    """The lowest threshold at which no more than `share` of the clean lines change."""
    tops = [max(map(gate.score, filter(gate.accepts, line.candidates)), default=-math.inf) for line in clean]
    return [*sorted(tops, reverse=True), -math.inf][int(share * len(clean))] + 1e-4


def _best(gates: Sequence[Gate], lines: Sequence[Line]) -> Gate:
    gain = ClearGain([line.text for line in lines], [line.pe for line in lines])
    gains = [
        gain(
            [apply_edits(line.text, [found.edit for found in line.candidates if gate.accepts(found)]) for line in lines]
        )
        for gate in gates
    ]
    return gates[gains.index(max(gains))] if max(gains) > 0 else Gate("nothing")
