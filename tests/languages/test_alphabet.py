import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet.languages.pack import load_pack

UZBEK, KAZAKH = load_pack("uz"), load_pack("kk")


@pytest.mark.parametrize(
    ("latin", "new", "cyrillic"),
    [
        ("", "", ""),
        ("Oʻzbekiston", "Özbekiston", "Ўзбекистон"),
        ("Shahar", "Şahar", "Шаҳар"),
        ("AQSHga", "AQŞga", "АҚШга"),
        ("yoʻl", "yöl", "йўл"),
        ("yer", "yer", "ер"),
        ("eshik", "eşik", "эшик"),
        ("Isʼhoq", "Ishoq", "Исҳоқ"),
        ("maʼno", "maʼno", "маъно"),
        ("sentabr", "sentabr", "сентябрь"),
        ("sentabrda", "sentabrda", "сентябрда"),
        ("konstitutsiya", "konstitutsiya", "конституция"),
        ("kuryer", "kuryer", "курьер"),
    ],
)
def test_uzbek_words(latin, new, cyrillic):
    for name, word in (("latin-2026", new), ("cyrillic", cyrillic)):
        assert UZBEK.alphabets[name].write(latin) == word
        assert UZBEK.to_working(word, UZBEK.alphabets[name]) == latin


@pytest.mark.parametrize(("word", "latin"), [("Қазақстан", "Qazaqstan"), ("Ит", "İt"), ("Іле", "Ile"), ("қия", "qia")])
def test_kazakh_words(word, latin):
    assert KAZAKH.alphabets["latin"].write(word) == latin


@pytest.mark.parametrize(
    ("pack", "text", "name"),
    [
        (UZBEK, "", "latin"),
        (UZBEK, "Bu yaxshi", "latin"),
        (UZBEK, "Bu yaxşi", "latin-2026"),
        (UZBEK, "Shu kuni Björn ishga chiqdi", "latin"),
        (UZBEK, "Google Chrome Canary яхши", "cyrillic"),
        (KAZAKH, "column-count немесе column-width қосыңыз", "cyrillic"),
        (KAZAKH, "Būl jaqsy", "latin"),
        (KAZAKH, "وتە جاقسى", None),
    ],
)
def test_alphabet_of(pack, text, name):
    alphabet = pack.alphabet_of(text)
    assert (alphabet and alphabet.name) == name


@settings(max_examples=100, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(["oʻ", "gʻ", "sh", "ch", "a", "o", "g", "r", "q", "i"]), max_size=8).map("".join))
def test_the_2026_alphabet_loses_nothing(word):
    alphabet = UZBEK.alphabets["latin-2026"]
    assert alphabet.read(alphabet.write(word)) == word
