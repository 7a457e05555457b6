"""The table of reasons, against the code that uses it."""

import ast
import pickle
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import tuzet
from tuzet import reasons
from tuzet.io.settings import read_yaml, validate
from tuzet.reasons import LANGUAGES, Entry, Reason, table

NODES = [node for path in Path(tuzet.__file__).parent.rglob("*.py") for node in ast.walk(ast.parse(path.read_bytes()))]


def test_each_reason_is_worded_in_four_languages_with_its_arguments():
    for name, entry in table().items():
        validate(Entry, vars(entry), name)
        for lang in LANGUAGES:
            used = {field for _, field, _, _ in Formatter().parse(getattr(entry, lang)) if field}
            assert used == entry.arguments.keys(), (name, lang)


def test_no_name_stands_in_two_files():
    names = Counter(name for path in Path(reasons.__file__).parent.glob("*.yaml") for name in read_yaml(path))
    assert names.most_common(1)[0][1] == 1, names.most_common(3)


def test_the_code_gives_each_reason_the_arguments_that_it_declares():
    calls = [node for node in NODES if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Reason"]
    named = [call for call in calls if isinstance(call.args[0], ast.Constant)]
    assert len(named) > 20
    for call in named:
        name = call.args[0].value
        assert {keyword.arg for keyword in call.keywords} == table()[name].arguments.keys(), name


def test_no_entry_is_unused():
    assert table().keys() - {node.value for node in NODES if isinstance(node, ast.Constant)} == set()


@pytest.mark.parametrize(
    ("lang", "text"),
    [("en", "the text seems to be in Russian, not Kazakh"), ("ru", "похоже, язык текста — русский, а не казахский")],
)
def test_a_language_is_named_in_the_language_of_the_reader(lang, text):
    assert Reason("other-language", found="ru", expected="kk").worded(lang) == text


def test_the_users_text_is_cut_and_never_read_as_a_template():
    assert str(Reason("lost-character-mark", mark="{0}" * 99)).startswith("{0}" * 19 + "{0… stands for")


def test_only_words_change_their_alphabet():
    inner = Reason("term-differs-elsewhere", usual="a")
    reason = Reason("should-be", before="b", after="c", why=(inner,)).respelt(str.upper)
    assert str(reason) == "“b” should be “c”: elsewhere the same term is “A”"
    assert pickle.loads(pickle.dumps(reason)) == reason
