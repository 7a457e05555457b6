"""Fitting the gate of a trained editor, alone or with a memory, to post-edits that the editor has not seen."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from tuzet.inference.gate.ranker import RankedGate, Ranker
from tuzet.stages.memory.calibration import RANKER_FOLDS, Example, Fold, Outcome, best_outcome, held_out_outcomes
from tuzet.stages.memory.rewriter import Rewriter
from tuzet.stages.memory.tokens import Sentence

BATCH = 100
TREES, LEAVES = 200, 8
RISING = ("margin", "mean margin", "memory's gain")
"""With few examples, it helps to know that more of these is never worse."""


class Calibrated(NamedTuple):
    """A gate, with its `outcome` on the `examples`; that is None if it has no clear gain."""

    gate: RankedGate
    examples: list[Example]
    outcome: Outcome | None


def calibrate_editor(rewriter: Rewriter, folds: Sequence[Fold]) -> Calibrated:
    """The gate for `rewriter` that gains most on the pairs of `folds`, each with a memory that has not seen it."""
    examples = []
    for pairs, wording, ranker in folds:
        for at in range(0, len(pairs), BATCH):
            batch = pairs[at : at + BATCH]
            proposed = rewriter.propose([Sentence(pair.mt, pair.src, wording.stem) for pair in batch], wording, ranker)
            examples += [
                Example(pair, wording, proposed=each) for pair, each in zip(batch, proposed, strict=True) if each
            ]
    for place, example in enumerate(examples):
        example.fold = place * RANKER_FOLDS // len(examples)
    outcome = best_outcome(held_out_outcomes(examples, [], _fit)[0], examples)
    return Calibrated(RankedGate(_fit(examples), outcome.threshold) if outcome else RankedGate(), examples, outcome)


def _fit(examples: Sequence[Example]) -> Ranker:
    gains = np.concatenate([each.gains for each in examples])
    leaf = min(max(len(gains) // 25, 2), 30)
    groups = [each.proposed.features for each in examples]
    return Ranker.fit(groups, gains, TREES, RISING, num_leaves=LEAVES, min_data_in_leaf=leaf)
