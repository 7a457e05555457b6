import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from score_morphology import all_endings

from tuzet.errors import InputError
from tuzet.languages.morphology import Morphology
from tuzet.languages.pack import load_pack

QUICK = settings(max_examples=80, derandomize=True, deadline=None, database=None)
NOUNS = {
    "kk": ["бала", "мектеп", "кітап", "халық", "үй", "қағаз", "адам", "тау", "көл"],
    "uz": ["bola", "maktab", "qishloq", "yurak", "shahar", "togʻ", "koʻcha"],
}


def morphology(lang: str) -> Morphology:
    pack = load_pack(lang)
    assert pack
    return pack.morphology


@pytest.mark.parametrize(
    ("lang", "word", "stem", "endings", "tags"),
    [
        ("kk", "балаларымызға", "бала", "лар ымыз ға", "PL POSS1PL DAT"),
        ("kk", "халқы", "халық", "ы", "POSS3"),
        ("kk", "Кітабынан", "Кітап", "ы нан", "POSS3 ABL"),
        ("kk", "келмеді", "кел", "ме ді", "NEG PST"),
        ("kk", "маған", "мен", "ған", "DAT"),
        ("kk", "біздің", "біз", "дің", "GEN"),
        ("kk", "АҚШ-қа", "АҚШ", "қа", "DAT"),
        ("uz", "kitoblarimizdan", "kitob", "lar imiz dan", "PL POSS1PL ABL"),
        ("uz", "qishlogʻi", "qishloq", "i", "POSS3"),
        ("uz", "odamlar", "odam", "lar", "PL"),
        ("uz", "BMTga", "BMT", "ga", "DAT"),
    ],
)
def test_analysis(lang: str, word: str, stem: str, endings: str, tags: str) -> None:
    analysis = morphology(lang).analyze(word)
    assert (analysis.stem, " ".join(analysis.endings), " ".join(analysis.tags)) == (stem, endings, tags)


def test_an_unknown_stem_is_guessed() -> None:
    analysis = morphology("kk").analyze("Зұрбұқтың")
    assert (analysis.stem, analysis.tags, analysis.known) == ("Зұрбұқ", ("GEN",), False)


@pytest.mark.parametrize(
    ("lang", "stem", "tags", "form"),
    [
        ("kk", "мектеп", "DAT", "мектепке"),
        ("kk", "мектеп", "POSS3 LOC", "мектебінде"),
        ("kk", "адам", "ABL", "адамнан"),
        ("kk", "сен", "NEG PST", "сенбеді"),
        ("kk", "көн", "AOR.NEG", "көнбес"),
        ("kk", "оқы", "PRS COP3", "оқиды"),
        ("kk", "Қазақстан Республикасы", "DAT", "Қазақстан Республикасына"),
        ("kk", "АҚШ", "DAT", "АҚШ-қа"),
        ("kk", "ТМД", "DAT", "ТМД-ға"),
        ("kk", "40", "ABL", "40-тан"),
        ("kk", "2 000", "DAT", "2 000-ға"),
        ("kk", "бала", "", "бала"),
        ("uz", "qishloq", "DAT", "qishloqqa"),
        ("uz", "yurak", "POSS1SG", "yuragim"),
        ("uz", "huquq", "POSS3", "huquqi"),
        ("uz", "shahar", "POSS3", "shahri"),
        ("uz", "NATO", "GEN", "NATOning"),
    ],
)
def test_inflection(lang: str, stem: str, tags: str, form: str) -> None:
    assert morphology(lang).inflect(stem, tags.split()) == form


def test_a_given_pronunciation_decides_the_ending() -> None:
    assert morphology("kk").inflect("АҚ", ["GEN"], spoken="ақы") == "АҚ-ның"


def test_an_unknown_tag_is_refused() -> None:
    with pytest.raises(InputError, match="did you mean DAT"):
        morphology("kk").inflect("бала", ["DATT"])


@pytest.mark.parametrize(
    ("lang", "right", "wrong"),
    [
        ("kk", "кітаптар", "кітаплар"),
        ("kk", "зақымданбаған", "зақымданмаған"),
        ("kk", "қайта-қайта", "қайта-қйта"),
        ("kk", "АҚШ-қа", "АҚШ-ге"),
        ("uz", "qishloqqa", "qishloqga"),
    ],
)
def test_well_formedness(lang: str, right: str, wrong: str) -> None:
    assert morphology(lang).is_word(right)
    assert not morphology(lang).is_word(wrong)
    assert morphology(lang).log_probability(right) > -math.inf


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("kk", "жазам оқим бармайм көргем айтсайшы келсеңізші жазғым құрығыр келісімен ашыңқырады тартқылады"),
        ("uz", "yozay koʻrgim kelayapti kelvotti borarkan bormikin qoʻyaqoldi keldiyu topmaguningizcha boʻlarmidik"),
    ],
)
def test_colloquial_and_literary_forms_are_well_formed(lang: str, words: str) -> None:
    assert [word for word in words.split() if not morphology(lang).parser.well_formed(word)] == []


def test_endings_are_read_in_any_allomorph() -> None:
    kk = morphology("kk")
    assert kk.read_endings("лерға")[0] == ("PL", "DAT")
    assert kk.read_endings("кітап") == []
    assert kk.tags_on("мектеп", "мектепқа") == ("DAT",)
    assert kk.tags_on("мектеп", "мекеме") is None


def test_the_complete_set_of_endings() -> None:
    endings = all_endings(morphology("kk").grammar, depth=3)
    assert {"ларымызға", "майды", "бейді"} <= endings
    assert "ларге" not in endings


@QUICK
@given(st.data(), st.sampled_from(sorted(NOUNS)))
def test_what_is_generated_is_read_back(data: st.DataObject, lang: str) -> None:
    engine, stem = morphology(lang), data.draw(st.sampled_from(NOUNS[lang]))
    slots = (["PL"], sorted(engine.grammar.possessives), ["GEN", "DAT", "ACC", "LOC", "ABL"])
    tags = tuple(filter(None, (data.draw(st.sampled_from(["", *slot])) for slot in slots)))
    form = engine.inflect(stem, tags)
    assert engine.is_word(form)
    assert (stem, tags) in {(analysis.stem, analysis.tags) for analysis in engine.analyses(form)}
    assert stem in engine.possible_stems(form)


@QUICK
@given(st.text() | st.text("аәқңыіутлрмАİoʻgqi-’5 ", max_size=70), st.sampled_from(sorted(NOUNS)))
def test_any_string_is_analysed(text: str, lang: str) -> None:
    assert morphology(lang).analyze(text).word == text
    assert math.isfinite(morphology(lang).log_probability(text))
