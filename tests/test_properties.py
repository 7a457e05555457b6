"""What holds for the whole chain, on any text."""

import unicodedata
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tuzet import PostEditor, apply_edits
from tuzet.text.protected import find_protected

editor = cache(PostEditor)
LANGUAGES = pytest.mark.parametrize("lang", ["kk", "uz"])
WORDS = {
    "kk": "ол үйге мектепқа бaлалар багдарлама жумысына келді келді бірақ "
    "ООН WHO Москва Алматыга АҚШ-ге Трамп ёлка бейсенбі",
    "uz": "u uyga maktabqa o'z tog' bo'ldi keldi keldi lekin AQSh "
    "WHO Moscow Toshkentda oktyabr yil sentyabrda hukumt Ўзбек",
}
MARKS = [
    *",.?:\"'-()«»$%\t\n\r\u00ad\u200b\u00a0\u2028\u0301\ufeff",
    " - ",
    "🙂",
    "👩\u200d💻",
    "2018",
    "4",
    "3.5",
    "12,500",
]
MARKUP = ["%1$s", "{name}", "<b>", "</b>", "https://example.org/o'z", "`x  y`", "a@b.kz"]
SOURCES = st.sampled_from([None, "The WHO and the UN met in Moscow on Friday, 4 October 2018.", "В США 12,500 домов."])


def texts(lang):
    plain = st.sampled_from(WORDS[lang].split())
    decomposed = plain.map(lambda word: unicodedata.normalize("NFD", word))
    hyphenated = plain.map(lambda word: f"{word[:2]}\u00ad{word[2:]}")
    word = st.one_of(plain, plain, plain, decomposed, hyphenated, st.sampled_from(MARKS + MARKUP), st.text(max_size=4))
    return st.lists(st.tuples(word, st.sampled_from([" ", " ", " ", ""])).map("".join), max_size=12).map("".join)


@LANGUAGES
@settings(max_examples=20)
@given(st.data())
def test_edits_replay_and_neither_order_nor_batching_changes_a_line(lang, data):
    rows = data.draw(st.lists(st.tuples(texts(lang), SOURCES), min_size=1, max_size=3))
    mt, sources = map(list, zip(*rows, strict=True))
    results = editor(lang).edit(mt, sources)
    outcomes = [(result.text, result.flags) for result in results]
    assert outcomes == [(result.text, result.flags) for result in editor(lang).edit(mt[::-1], sources[::-1])][::-1]
    assert outcomes == [(result.text, result.flags) for result in (editor(lang).edit(*row) for row in rows)]
    for result in results:
        check(result)


def check(result):
    """Replaying the edits touches nothing else, so what no edit covers survives."""
    assert apply_edits(result.mt, result.edits) == result.text
    assert all(edit.reason and edit.before != edit.after for edit in result.edits)
    assert all(result.text.count(end) == result.mt.count(end) for end in "\r\n")
    for line in result.mt.replace("\r", "\n").split("\n"):
        assert all(line[start:end] in result.text for start, end, _ in find_protected(line))


@LANGUAGES
@settings(max_examples=250)
@given(st.data(), SOURCES)
def test_the_rules_change_nothing_on_a_second_pass(lang, data, source):
    rules = editor(lang, neural=False)
    check(result := rules.edit(data.draw(texts(lang)), source))
    again = rules.edit(result.text, source)
    # These sources translate nothing, so whether one is trusted can turn on an edit.
    assume(not any(flag.kind == "alignment" for flag in [*result.flags, *again.flags]))
    assert again.text == result.text


@LANGUAGES
@settings(max_examples=60)
@given(st.data(), SOURCES)
def test_no_stage_undoes_another(lang, data, source):
    line = data.draw(texts(lang)).replace("\r", " ").replace("\n", " ")
    segment, made = editor(lang).segment(line, source), set()
    for step in editor(lang).steps:
        before = set(made)
        editor(lang).run([segment], [step])
        made = {(edit.start, edit.end) for edit in segment.edits}
        # An edit that is undone drops out of the composed ones; one that is built on stays inside another.
        assert all(any(start <= old[0] and old[1] <= end for start, end in made) for old in before), step.rule
