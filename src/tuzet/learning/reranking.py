"""Fitting the gate of a trained editor, alone or with a memory, to post-edits that the editor has not seen."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from tuzet.inference.gate.ranker import RankedGate, Ranker
from tuzet.learning.calibration import (
    RANKER_FOLDS,
    Example,
    Fold,
    best_outcome,
    held_out_outcomes,
    is_significant,
    outcome_of,
)
from tuzet.learning.rewriter import Rewriter
from tuzet.learning.store import Pair
from tuzet.learning.tokens import Sentence

BATCH = 100
THRESHOLDS = (0.5, 0.8, 0.35, 1.3, 0.2, 2.0, 0.1, 0.0)
"""From the middle outwards, since the first of those that gain equally is taken."""
TREES = 400
SETTINGS = {"num_leaves": 12, "learning_rate": 0.05, "feature_fraction": 0.5, "extra_trees": True}
"""Random splits give a smoother model, which suits a few hundred sentences."""
MAX_LOSS, MAX_GAIN = 2.0, 3.0
RISING = ("margin", "mean margin", "memory's gain")
"""With few examples, it helps to know that more of these is never worse."""


class Calibrated(NamedTuple):
    """A gate, with the `Outcome.worth` of the drafts that it was given, and of what it makes of them."""

    gate: RankedGate
    before: float
    after: float


def calibrate_editor(rewriter: Rewriter, folds: Sequence[Fold], drafts: Mapping[Pair, str], harm: float) -> Calibrated:
    """The gate for `rewriter` that gains most. It has no ranker unless it gains significantly on the drafts.

    Args:
        rewriter: The editor.
        folds: Pairs that it has not seen, each with a memory that has not either.
        drafts: What that memory has made of their MT, if anything.
        harm: As `objective.HARM`.
    """
    examples = [example for fold in folds for example in _examples(rewriter, fold, drafts)]
    for place, example in enumerate(examples):
        example.fold = place * RANKER_FOLDS // len(examples)
    drafted = outcome_of(examples, [each.draft for each in examples], 0.0)._replace(harm=harm)
    outcomes = [each._replace(harm=harm) for each in held_out_outcomes(examples, [], _fit, THRESHOLDS)[0]]
    gaining = [each for each in outcomes if each.worth > drafted.worth and is_significant(each.gains - drafted.gains)]
    if outcome := best_outcome(gaining, examples):
        return Calibrated(RankedGate(_fit(examples), outcome.threshold), drafted.worth, outcome.worth)
    return Calibrated(RankedGate(), drafted.worth, drafted.worth)


def _examples(rewriter: Rewriter, fold: Fold, drafts: Mapping[Pair, str]) -> Iterator[Example]:
    pairs, wording, ranker = fold
    for at in range(0, len(pairs), BATCH):
        batch = pairs[at : at + BATCH]
        sentences = [Sentence(drafts.get(pair, pair.mt), pair.src, wording.stem) for pair in batch]
        for pair, proposed in zip(batch, rewriter.propose(sentences, wording, ranker), strict=True):
            if proposed:
                yield Example(pair, wording, proposed=proposed)


def _fit(examples: Sequence[Example]) -> Ranker:
    gains = np.concatenate([each.gains for each in examples])
    leaf = min(max(len(gains) // 25, 2), 30)
    groups = [each.proposed.features for each in examples]
    return Ranker.fit(groups, gains.clip(-MAX_LOSS, MAX_GAIN), TREES, RISING, min_data_in_leaf=leaf, **SETTINGS)
