"""Fitting a memory's gate to its post-edits, by cross-validation."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from tuzet.inference.gate.objective import HARM, Objective
from tuzet.inference.gate.ranker import Ranker
from tuzet.learning.candidates import Candidate
from tuzet.learning.corpus import Corpus
from tuzet.learning.decision import Decider
from tuzet.learning.scoring import expected_gains
from tuzet.learning.store import DEFAULT_THRESHOLD, Pair
from tuzet.learning.tokens import Sentence
from tuzet.learning.trials import Trials
from tuzet.learning.wording import Proposed, Wording
from tuzet.text.edits import Edit
from tuzet.text.guard import allows
from tuzet.text.protected import find_protected
from tuzet.text.segment import Segment
from tuzet.text.words import fold as fold_typography

FOLDS = 8
"""Each is a run of neighbouring pairs, since those of one document would flatter each other."""
RANKER_FOLDS = 3
MAX_HELD_OUT = 4000
WITHOUT_SOURCE = 5
"""Every fifth sentence is also shown without its source, as a line may come."""
MIN_OWN, MAX_SHIPPED = 200, 1000
"""A ranker is fitted from the first number of sentences on, and the shipped one competes with it up to the second."""
MIN_CANDIDATES = 150
THRESHOLDS = (0.35, 0.5, 0.65, 0.8, 1.0, 1.3, 1.7, 2.2)
STANDARD_ERRORS = 2.0
MATERIAL, CAUTIOUS = 0.02, 1.3
"""A gate that mends less than the first share of the wrong words gets a threshold of at least the second number.

So small a gain comes from matters of taste, such as one conjunction for another, which the next translator reverses.
"""


class Example:
    """A sentence, with what a `wording` that has not seen it has `proposed`, and what each candidate would gain.

    What is proposed may be for a draft of the sentence. `gain_of` always compares with the MT.
    """

    def __init__(self, pair: Pair, wording: Wording, fold: int = 0, proposed: Proposed | None = None) -> None:
        self.pair, self.fold = pair, fold
        self.proposed = proposed or wording.propose(Sentence(pair.mt, pair.src, wording.stem))
        self.draft = self.proposed.sentence.text
        objective = Objective(self.draft, pair.pe)
        self.gains = np.array([objective.gain(*each.change) for each in self.proposed.candidates])
        # Where rules set the typography anyway, a gate gets no credit for it.
        self._shown: Callable[[str], str] = fold_typography if wording.pack else str
        self._mt = self._shown(pair.mt)
        self._objective = Objective(self._mt, self._shown(pair.pe))
        self.errors = self._objective.errors
        segment = Segment(self.draft, pair.src or None)
        segment.protect(find_protected(self.draft))
        self._decider = Decider(self.proposed, wording, partial(_passes_the_guard, segment))

    def edited(self, expected: np.ndarray, threshold: float) -> str:
        """The sentence as the gate would leave it."""
        return self.proposed.sentence.edited(self._decider.edits(expected, threshold))

    def gain_of(self, edited: str) -> tuple[float, float]:
        """In words and in characters."""
        return self._objective.gains(0, len(self._mt), self._shown(edited))


def _passes_the_guard(segment: Segment, candidate: Candidate) -> bool:
    start, end, after = candidate.change
    return allows(segment, Edit(start, end, segment.text[start:end], after))


class Outcome(NamedTuple):
    """What one threshold does to the held-out sentences.

    Attributes:
        texts: The sentences as it leaves them.
        gains: For each, what it gained in words and in characters.
        harm: As `HARM`.
    """

    threshold: float
    texts: list[str]
    gains: np.ndarray
    harm: float = HARM

    @property
    def worth(self) -> float:
        total = self.gains.sum(axis=1)
        return float(np.where(total > 0, total, self.harm * total).sum())

    @property
    def is_clear_gain(self) -> bool:
        """Words and characters both gain significantly, and far more sentences get better than worse."""
        words = self.gains[:, 0]
        return is_significant(self.gains) and bool((words > 0).sum() >= self.harm * (words < 0).sum())


def is_significant(gains: np.ndarray) -> bool:
    """Whether the `gains` of some sentences add up to more than chance would give, in words and in characters."""
    return bool((gains.sum(axis=0) > STANDARD_ERRORS * np.sqrt((gains**2).sum(axis=0))).all())


class Fold(NamedTuple):
    """Some sentences, with the wording and the ranker that were learned without them. None is the shipped ranker."""

    pairs: Sequence[Pair]
    wording: Wording
    ranker: Ranker | None


class Calibration(NamedTuple):
    """A gate, and what it made of the held-out sentences.

    Attributes:
        ranker: None for the shipped one.
        threshold: None if no edit can be trusted.
        held_out: The sentences, with `edited` for their MT after the gate's edits.
        folds: The same sentences, for an editor's gate to be fitted to.
    """

    ranker: Ranker | None
    threshold: float | None
    held_out: list[Pair]
    edited: list[str]
    folds: Sequence[Fold] = ()


def calibrate(lang: str, pairs: Sequence[Pair], trials: Trials, translation_memory: Corpus | None) -> Calibration:
    """The gate that gains most on `pairs`, each edited with what was learned without its fold.

    Args:
        lang: The language of the MT.
        pairs: The post-edits, as `sentence_pairs` gives them.
        trials: Their patterns.
        translation_memory: From `index_units`.
    """
    examples, sourceless, parts = [], [], []
    for fold, rows, wording in folds(lang, pairs, trials, translation_memory):
        parts.append(Fold(pairs[rows.start : rows.stop], wording, None))
        examples += [Example(pairs[row], wording, fold) for row in rows]
        stripped = [Pair(pairs[row].mt, pairs[row].pe) for row in rows[::WITHOUT_SOURCE] if pairs[row].src]
        sourceless += [Example(pair, wording, fold) for pair in stripped]

    def calibration(ranker: Ranker | None, outcome: Outcome | None) -> Calibration:
        if not outcome:
            return Calibration(ranker, None, [], [], parts)
        return Calibration(ranker, outcome.threshold, [each.pair for each in examples], outcome.texts, parts)

    # Pairs without sources cannot teach a ranker what fuzzy matches are worth.
    teaching = [each for each in examples if each.pair.src or not translation_memory]
    if len(teaching) < MIN_OWN or sum(len(each.gains) for each in teaching) < MIN_CANDIDATES:
        # Too few to show a gain, so the shipped gate stands unless they show a loss.
        return calibration(None, next((each for each in _shipped_outcomes(examples) if each.worth >= 0), None))
    outcomes, rankers = held_out_outcomes(examples, sourceless, fit)
    own = best_outcome(outcomes, examples)
    shipped = best_outcome(_shipped_outcomes(examples), examples) if len(examples) < MAX_SHIPPED else None
    if shipped and (not own or shipped.worth > own.worth):
        return calibration(None, shipped)
    parts = [part._replace(ranker=rankers.get(fold % RANKER_FOLDS)) for fold, part in enumerate(parts)]
    return calibration(fit([*examples, *sourceless]), own)


def folds(
    lang: str, pairs: Sequence[Pair], trials: Trials, translation_memory: Corpus | None
) -> Iterator[tuple[int, range, Wording]]:
    """Each fold's number and rows, with the wording that was learned without them. The newest pairs come first."""
    size = min(math.ceil(len(pairs) / FOLDS), MAX_HELD_OUT // RANKER_FOLDS)
    for fold, end in enumerate(range(len(pairs), max(len(pairs) - MAX_HELD_OUT + size - 1, 0), -size)):
        rows = range(max(end - size, 0), end)
        others = [*pairs[: rows.start], *pairs[rows.stop :]]
        yield fold, rows, Wording(lang, trials.learned(rows), others, translation_memory)


def fit(examples: Sequence[Example]) -> Ranker:
    """The ranker for the candidates of `examples`."""
    return Ranker.fit([each.proposed.features for each in examples], np.concatenate([each.gains for each in examples]))


def held_out_outcomes(
    examples: Sequence[Example],
    sourceless: Sequence[Example],
    fit: Callable[[Sequence[Example]], Ranker],
    thresholds: Sequence[float] = THRESHOLDS,
) -> tuple[list[Outcome], dict[int, Ranker]]:
    """Each threshold's outcome, where each sentence is scored by a ranker that was fitted without its fold.

    Args:
        examples: Those that are fitted to and scored.
        sourceless: Further ones, which are only fitted to.
        fit: Makes a ranker.
        thresholds: Those to try.

    Returns:
        The outcomes, and the rankers by their fold.
    """
    expected: dict[Example, np.ndarray] = {}
    rankers = {}
    for part in range(RANKER_FOLDS):
        inside = [each for each in examples if each.fold % RANKER_FOLDS == part]
        outside = [each for each in [*examples, *sourceless] if each.fold % RANKER_FOLDS != part]
        if not any(len(each.gains) for each in outside):
            return [], {}
        rankers[part] = fit(outside)
        expected.update(zip(inside, expected_gains([each.proposed for each in inside], rankers[part]), strict=True))
    return [_outcome(examples, [expected[each] for each in examples], threshold) for threshold in thresholds], rankers


def best_outcome(outcomes: Sequence[Outcome], examples: Sequence[Example]) -> Outcome | None:
    """The clear gain that is worth most."""
    needed = MATERIAL * sum(each.errors for each in examples)
    if not any(each.gains[:, 0].sum() >= needed for each in outcomes):
        outcomes = [each for each in outcomes if each.threshold >= CAUTIOUS]
    return max((each for each in outcomes if each.is_clear_gain), key=lambda each: each.worth, default=None)


def _shipped_outcomes(examples: Sequence[Example]) -> list[Outcome]:
    """Those of the shipped ranker, from its own threshold up."""
    expected = expected_gains([each.proposed for each in examples], None)
    return [_outcome(examples, expected, threshold) for threshold in THRESHOLDS if threshold >= DEFAULT_THRESHOLD]


def _outcome(examples: Sequence[Example], expected: Sequence[np.ndarray], threshold: float) -> Outcome:
    texts = [each.edited(gains, threshold) for each, gains in zip(examples, expected, strict=True)]
    return outcome_of(examples, texts, threshold)


def outcome_of(examples: Sequence[Example], texts: list[str], threshold: float) -> Outcome:
    """That of a `threshold` which has turned the MT of `examples` into `texts`."""
    gains = [each.gain_of(text) for each, text in zip(examples, texts, strict=True)]
    return Outcome(threshold, texts, np.array(gains).reshape(-1, 2))
