import json
import subprocess
import sys
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest

from tuzet import InputError, PostEditor, apply_edits
from tuzet.stages.style import Style

CASES = [json.loads(line) for line in Path(__file__).with_name("cases.jsonl").read_text("utf-8").splitlines()]
editor = cache(PostEditor)


def check(case, result):
    assert result.flags if case.get("flagged") else result.text == case["text"]


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['lang']} {case['kind']}")
def test_each_case_alone(case):
    check(case, PostEditor(case["lang"], glossary=case.get("glossary")).edit(case["mt"], case.get("source")))


@pytest.mark.parametrize("lang", ["kk", "uz"])
def test_the_cases_of_a_language_together(lang):
    cases = [case for case in CASES if case["lang"] == lang and "glossary" not in case]
    results = editor(lang).edit([case["mt"] for case in cases], [case.get("source") for case in cases])
    for case, result in zip(cases, results, strict=True):
        check(case, result)


def test_any_subset_of_the_edits_can_be_made():
    result = editor("uz").edit("Majlis 2018 yil 4 oktyabrda O'zbekistonda tugadi .")
    assert len(result.edits) == 5 and all(edit.reason and edit.stage for edit in result.edits)
    texts = {apply_edits(result.mt, subset) for size in range(6) for subset in combinations(result.edits, size)}
    assert len(texts) == 2**5 and {result.mt, result.text} <= texts


def test_an_edit_over_an_earlier_one_keeps_both_reasons():
    (edit,) = editor("kk").edit("Бұл жаңа бaгдарлама.").edits
    assert (edit.after, edit.stage) == ("бағдарлама", "orthography+spelling")
    assert len(edit.reason.split("; ")) == 2


def test_a_line_of_two_thousand_words_keeps_its_tail():
    words = [f"{word} {number}" for number in range(250) for word in ("бүгін біз", "үлкен қалаға барып келдік")]
    line = " ".join(words) + " және жаңа багдарлама қабылдадық."
    assert editor("kk").edit(line).text == line.replace("багдарлама", "бағдарлама")


def test_a_text_of_several_lines_keeps_its_line_ends():
    assert editor("uz").edit("bo'sh\r\n\r\nto'la\n").text == "boʻsh\r\n\r\ntoʻla\n"


def test_the_light_level_has_no_dictionaries():
    assert [editor("uz", level=level).edit("WHO hisobot chiqardi.").text[:3] for level in ("light", "full")] == [
        "WHO",
        "JSS",
    ]


def test_a_language_without_a_pack_is_only_checked():
    result = editor("de").edit('Er hat "drei" Katzen .', "He has 4 cats.")
    assert (result.edits, [flag.kind for flag in result.flags]) == ([], ["number"])


@pytest.mark.parametrize(
    ("tag", "code"), [("kaz", "kk"), ("kk-KZ", "kk"), ("kaz_Cyrl", "kk"), ("uzn_Latn", "uz"), ("uz-Cyrl", "uz")]
)
def test_language_tags(tag, code):
    assert PostEditor(tag, neural=False).lang == code


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"lang": "kz"}, "did you mean kk"),
        ({"lang": "kazakhstan"}, "not a language code"),
        ({"lang": "kk", "level": "heavy"}, "unknown level"),
        ({"lang": "kk", "style": Style(rules={"qoutes": False})}, "did you mean quotes"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(InputError, match=message):
        PostEditor(**options)


@pytest.mark.parametrize("lang", ["kk", "uz"])
def test_every_step_can_be_switched_off_by_name(lang):
    options = {
        "document": True,
        "expand_abbreviations": True,
        "script": "latin",
        "glossary": [{"source": "a", "target": "b"}],
    }
    off = dict.fromkeys((step.rule for step in PostEditor(lang, **options).steps), False)
    assert PostEditor(lang, style=Style(rules=off), **options).steps == []


def test_rules_alone_do_not_import_torch():
    code = "import sys, tuzet; tuzet.PostEditor('kk', neural=False).edit('Сәлем .'); print('torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
