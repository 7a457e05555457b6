"""The rows that a language model is trained on."""

from dataclasses import replace
from random import Random

import pytest

from tuzet import Memory, Pair, Unit, learn
from tuzet.training.exchanges import with_exchanges
from tuzet.training.prompts import out_of_fold, shown

PAIRS = [Pair(f"Delete the {thing}", f"Erase the {thing}") for thing in ("window", "picture")]


@pytest.fixture(scope="module")
def row():
    memory = Memory("en", units=[Unit("Удалить эту папку", "Erase this folder")])
    return shown([Pair("Delete this file", "Erase this file", "Удалить эту запись")], memory)[0]


def versions(row, pairs=PAIRS):
    return {
        (each.brief.matches[0][1], each.brief.translation, each.answer)
        for each in with_exchanges([row] * 20, pairs, Random(1))
    }


def test_a_term_changes_places_with_the_mts_word_in_the_draft_the_evidence_and_the_answer(row):
    assert versions(row) == {
        ("Erase this folder", "Delete this file", "Erase this file"),
        ("Delete this folder", "Erase this file", "Delete this file"),
    }


@pytest.mark.parametrize("match", ["Remove this folder", "Erase the erased folder"])
def test_it_stays_if_the_evidence_lacks_it_or_has_another_form(row, match):
    assert len(versions(row._replace(brief=replace(row.brief, matches=[("", match)])))) == 1


def test_one_correction_makes_no_term(row):
    assert len(versions(row, PAIRS[:1])) == 1


def test_a_row_that_the_memory_edits_comes_again_as_its_mt(toy):
    pairs = [Pair(each["mt"], each["pe"], each["src"]) for each in toy.pairs(90)]
    memory = learn(Memory("en"), pairs)[0]
    once, twice = (list(out_of_fold(pairs, memory, again)) for again in (False, True))
    edited = {each.pair for each in once if each.brief.translation != each.pair.mt}
    assert edited and len(twice) - len(once) >= len(edited)
    assert edited <= {each.pair for each in twice if each.brief.translation == each.pair.mt}
