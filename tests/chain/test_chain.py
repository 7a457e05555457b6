import pickle
import subprocess
import sys
import unicodedata
from functools import cache, partial
from itertools import combinations

import pytest

from tuzet import InputError, PostEditor, Reason, apply_edits
from tuzet.rules.base import Step
from tuzet.rules.style import Style
from tuzet.rules.working import InWorkingAlphabet

editor = cache(PostEditor)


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


def test_an_editor_survives_pickling_with_its_options():
    original = PostEditor("uz", neural=False, glossary=[{"target": "dastur", "avoid": "programma"}], script="cyrillic")
    assert pickle.loads(pickle.dumps(original)).edit("Yangi programma.").text == "Янги дастур."
    assert pickle.loads(pickle.dumps(original.only("glossary"))).edit("Yangi programma.").text == "Yangi dastur."


@pytest.mark.parametrize(
    ("lang", "mt", "source"),
    [
        (
            "kk",
            "Үйге бейсенбі күні 35 бала келді , жайлы ой айтты.",
            "В пятницу домой пришли 25 детей с хорошей идеей.",
        ),
        ("uz", "Ўзбекистонда 35 йирик бино қурилди .", "25 big buildings were built in Uzbekistan."),
    ],
)
def test_decomposed_text_gives_the_same_findings(lang, mt, source):
    def findings(result):
        edits = [(nfc(edit.before), edit.after, edit.rule) for edit in result.edits]
        return nfc(result.text), edits, [(f.kind, nfc(result.text[f.start : f.end])) for f in result.flags]

    nfc, nfd = partial(unicodedata.normalize, "NFC"), partial(unicodedata.normalize, "NFD")
    expected, found = editor(lang).edit(mt, source), editor(lang).edit(nfd(mt), nfd(source))
    assert expected.edits and expected.flags and findings(found) == findings(expected)
    assert found.text[:3] == nfd(mt)[:3] and apply_edits(nfd(mt), found.edits) == found.text


class Doubts(Step):
    stage, rule = "spelling", "doubts"

    def edits(self, segment):
        start = segment.text.index("kitob")
        yield segment.suggest(start, start + 5, ["shoʻx"], Reason("term-differs-elsewhere", usual="shoʻx"))


@pytest.mark.parametrize(("script", "span", "suggestion"), [(None, "kitob", "shoʻx"), ("cyrillic", "китоб", "шўх")])
def test_a_suggestion_follows_later_edits_and_the_alphabet(script, span, suggestion):
    chain = PostEditor("uz", neural=False, script=script)
    chain.steps.insert(0, Doubts())
    result = chain.edit("Bu , o'sha kitob .")
    (flag,) = result.flags
    assert (flag.kind, result.text[flag.start : flag.end], flag.suggestions) == ("doubts", span, (suggestion,))
    assert suggestion in flag.message and result.to_dict()["flags"][0]["suggestions"] == [suggestion]


def test_a_suggestion_for_a_cyrillic_line_is_in_cyrillic():
    chain = PostEditor("uz", neural=False)
    chain.steps = [InWorkingAlphabet(Doubts(), chain.setup)]
    (flag,) = chain.edit("Бу шу китоб.").flags
    assert (flag.span, flag.suggestions, flag.message) == ((6, 11), ("шўх",), "elsewhere the same term is “шўх”")
