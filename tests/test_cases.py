"""Inputs of the kinds that real MT and bug reports show, with their right results. They are model-written.

text: the result is exactly that; with `or_flagged`, a flag that suggests it will do.
same: it differs from `mt` in nothing but the form of apostrophes, quotes and dashes.
forbid: it does not contain that.
flagged: it has a flag of this kind, whose message has these words. clean: it has no error flag.
unflagged: it has no flag.
"""

import json
from functools import cache
from pathlib import Path

import pytest

from tuzet import Memory, Pair, PostEditor, Unit, learn
from tuzet.text.words import fold

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()]
editor = cache(PostEditor)


def suggested(result):
    return [result.text[: f.start] + new + result.text[f.end :] for f in result.flags for new in f.suggestions]


def check(case, result):
    assert case.keys() & {"text", "same", "forbid", "flagged", "clean", "unflagged"}
    if case.get("or_flagged"):
        assert case["text"] in [result.text, *suggested(result)]
    elif "text" in case:
        assert result.text == case["text"]
    if case.get("same"):
        assert fold(result.text) == fold(case["mt"])
    if "forbid" in case:
        assert case["forbid"] not in result.text
    if "flagged" in case:
        kind, words = case["flagged"]
        assert any(flag.kind == kind and words in flag.message for flag in result.flags), result.flags
    if case.get("clean"):
        assert [flag for flag in result.flags if flag.severity == "error"] == []
    if case.get("unflagged"):
        assert result.flags == []


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['lang']} {case['kind']}")
def test_each_case_alone(case):
    chain = PostEditor(case["lang"], glossary=case["glossary"]) if "glossary" in case else editor(case["lang"])
    check(case, chain.edit(case["mt"], case.get("source")))


MEMORY_CASES = [
    json.loads(line) for line in (Path(__file__).parent / "learning" / "cases.jsonl").read_bytes().splitlines()
]


@pytest.mark.parametrize("case", MEMORY_CASES, ids=lambda case: f"{case['lang']} {case['kind']}")
def test_each_case_of_a_memory(case):
    pairs = [Pair(mt, pe, source) for source, mt, pe in case.get("pairs", ())]
    memory, _ = learn(Memory(case["lang"]), pairs, units=[Unit(*unit) for unit in case.get("tm", ())])
    check(case, PostEditor(case["lang"], memory=memory).edit(case["mt"], case.get("source")))


@pytest.mark.parametrize("lang", ["kk", "uz"])
def test_the_cases_of_a_language_together(lang):
    cases = [case for case in CASES if case["lang"] == lang and "glossary" not in case]
    results = editor(lang).edit([case["mt"] for case in cases], [case.get("source") for case in cases])
    for case, result in zip(cases, results, strict=True):
        check(case, result)
