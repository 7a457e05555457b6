"""The one gate and its calibration."""

import lightgbm
import numpy as np
import pytest

from tuzet import PostEditor
from tuzet.learning import Candidate, Proposer
from tuzet.learning.fitting import examples_of
from tuzet.learning.gate.calibration import calibrate
from tuzet.learning.gate.gate import ONLY_SUGGESTED, Gate
from tuzet.learning.gate.objective import is_significant
from tuzet.learning.gate.trees import Trees
from tuzet.learning.index import MemoryIndex

LIMITS = PostEditor("en").limits


class Swaps(Proposer):
    """Offers `color` for `colour`. The number that opens the line is its evidence."""

    def __init__(self, after="color"):
        self.after = after

    def propose(self, sentence):
        start = sentence.text.index("colour")
        yield Candidate(start, start + 6, self.after, {"evidence": float(sentence.text.split()[0])}, "swap")


def examples(evidence, right, proposer=None):
    rows = [(f"{each} has the colour in it", "", right and f"{each} has the {right} in it") for each in evidence]
    return list(examples_of(rows, MemoryIndex("en"), [proposer or Swaps()], LIMITS))


def accepts(gate, evidence):
    return gate.predict([{"evidence": np.array([evidence]), "swap": np.ones(1)}])[0][0] >= gate.threshold("swap")


def test_a_proposer_that_only_harms_is_shut_out():
    assert calibrate(examples([1] * 60, "colour")).gate.thresholds == calibrate([]).gate.thresholds == {}


def test_evidence_tells_good_edits_from_bad_and_an_unseen_kind_stays_shut():
    gate = calibrate(examples([9] * 60, "color") + examples([1] * 60, "colour")).gate
    assert [accepts(gate, evidence) for evidence in (9, 1)] == [True, False]
    assert gate.threshold("deletion") == np.inf


class Recasts(Proposer):
    def propose(self, sentence):
        yield Candidate(0, len(sentence.text), "the sky has its blue color today", {"evidence": 1.0}, "recast")


@pytest.mark.parametrize(("last", "harm", "is_made"), [("today", 3, True), ("now", 3, False), ("now", 1, True)])
def test_recasts_that_only_come_closer_to_the_post_edits_are_suggestions(last, harm, is_made):
    rows = [("has colour the sky blue its", "", f"the sky has its blue color {last}")] * 60
    gate = calibrate(list(examples_of(rows, MemoryIndex("en"), [Recasts()], LIMITS)), harm=harm).gate
    assert (gate.thresholds["recast"] < ONLY_SUGGESTED) == is_made


def test_deletions_that_only_lower_ter_are_refused():
    assert calibrate(examples([1] * 60, "colours", Swaps(""))).gate.thresholds == {}


def test_right_text_raises_the_threshold_but_not_for_research():
    found = examples([9, 5, 5, 5] * 60, "color") + examples([5] * 12, None) + examples([1] * 90, None)
    strict, free = calibrate(found), calibrate(found, harm=1)
    assert (strict.right_text, free.right_text) == ((0, 102), (102, 102))
    assert [accepts(strict.gate, 9), accepts(strict.gate, 5), accepts(free.gate, 5)] == [True, False, True]


def test_right_text_does_not_outvote_the_mt_for_research():
    found = examples([5] * 60, "color") + examples([5] * 240, None)
    assert [accepts(calibrate(found, harm=harm).gate, 5) for harm in (3, 1)] == [False, True]


def test_a_prior_keeps_its_trees_and_rises_where_it_loses():
    prior = Gate({"swap": 0.5}, weights={"evidence": 0.2})
    gate = calibrate(examples([9] * 3, "color") + examples([3] * 9, "colour"), prior=prior).gate
    assert gate == Gate({"swap": 0.65}, weights=prior.weights)


@pytest.mark.parametrize(("sure_wins", "kinds"), [(2, []), (9, ["swap"])])
def test_a_new_kind_must_still_gain_clearly_once_right_text_has_raised_its_threshold(sure_wins, kinds):
    found = examples([5] * 40 + [9] * sure_wins, "color") + examples([5] * 12, None)
    assert list(calibrate(found, prior=Gate(weights={"evidence": 0.2})).gate.thresholds) == kinds


@pytest.mark.parametrize("rows", [5, 3000])
def test_the_trees_predict_what_lightgbm_does(rows):
    random = np.random.default_rng(rows)
    train, test = random.normal(size=(2, rows, 4)).astype(np.float32)
    train[::3, 0] = test[::2, 0] = test[::5, 1] = np.nan
    trees = Trees.fit([dict(zip("abcd", train.T, strict=True))], np.nan_to_num(train[:, 0], nan=2) * train[:, 1])
    (predicted,) = trees.predict([dict(zip("abcd", test.T, strict=True))])
    assert predicted == pytest.approx(lightgbm.Booster(model_str=trees.trees).predict(test))


def test_five_wins_to_none_are_the_least_that_is_significant():
    assert [is_significant(gains) for gains in ([1] * 5, [1] * 4, [1] * 9 + [-1] * 4, [])] == [
        True,
        False,
        False,
        False,
    ]
