"""What holds for any text under the orthography, sentence, script and checks stages."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.text.edits import apply_edits
from tuzet.text.protected import find_protected

STAGES = ("orthography", "sentence", "script", "checks")
OPTIONS = [("kk", None), ("uz", None), ("kk", "latin"), ("uz", "cyrillic"), ("uz", "latin-2026"), ("hi", None)]
EDITORS = {
    (lang, script): PostEditor(lang, neural=False, script=script, document=True).only(*STAGES)
    for lang, script in OPTIONS
}
MARKS = [" ", " ", "  ", ",", ".", "?", ":", '"', "'", "-", " - ", "(", ")", "«", "»", "$", "\t"]
MARKUP = ["%s", "{name}", "<b>", "</b>", "https://example.org/o'z", "`x  y`"]
NUMBERS = ["2018", "4", "3.5", "12,500", "00", "1⁄2"]
WORDS = {
    "kk": ["ол", "келді", "бірақ", "үйге", "ден", "Егер", "келсе", "жұма", "пайыз", "бiр", "үшін", "АҚШ", "сағат"],
    "uz": ["u", "keldi", "lekin", "o'z", "tog'", "yil", "oktyabr", "da", "Agar", "kelsa", "juma", "foiz", "BMT", "шу"],
    "hi": ["वह", "आया", "१२"],
}
SOURCES = st.sampled_from([None, "", "It rose to 12,500 on Monday in 2018.", "Дом № 4 стоит в среду?", "<b>%s</b> ½"])
QUICK = settings(max_examples=60, deadline=None, derandomize=True, database=None)


def lines(lang):
    piece = st.sampled_from([*WORDS[lang] * 3, *MARKS, *MARKUP, *NUMBERS])
    spaced = st.lists(st.tuples(piece, st.sampled_from([" ", " ", " ", ""])).map("".join), max_size=14).map("".join)
    return spaced | st.text(max_size=40)


@pytest.mark.parametrize(("lang", "script"), OPTIONS)
@QUICK
@given(data=st.data(), source=SOURCES | st.text(max_size=20))
def test_any_text(lang, script, data, source):
    editor, mt = EDITORS[lang, script], data.draw(lines(lang))
    result = editor.edit(mt, source)
    assert apply_edits(mt, result.edits) == result.text
    for line in mt.splitlines():
        assert all(line[start:end] in result.text for start, end, _ in find_protected(line))
    assert all(flag.start is None or 0 <= flag.start <= flag.end <= len(result.text) for flag in result.flags)
    assert all(edit.reason and edit.reason[0].islower() and not edit.reason.endswith(".") for edit in result.edits)
    if script is None:
        assert editor.edit(result.text, source).text == result.text
