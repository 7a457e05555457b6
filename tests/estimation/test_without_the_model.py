"""The lexicon, the check of length and the ranking, which need no estimator."""

import gzip

import pytest

from tuzet import PostEditor
from tuzet.estimation.lexicon import FILE_NAME, Lexicon
from tuzet.estimation.ranking import need_of_review, worst
from tuzet.evaluation.correlation import pearson, spearman
from tuzet.languages.pack import load_pack
from tuzet.rules.glossary import Concept
from tuzet.text.bands import band
from tuzet.text.results import Result

SOURCE = "The government has set aside more money to repair the village schools before the start of the next winter."
KAZAKH = "Үкімет келесі қыс басталғанға дейін ауыл мектептерін жөндеуге қосымша қаражат бөлді."
UZBEK = "Hukumat kelgusi qish boshlanishidan oldin qishloq maktablarini taʼmirlash uchun qoʻshimcha mablagʻ ajratdi."


@pytest.mark.parametrize(
    ("lang", "source", "word", "counted", "suggested"),
    [
        ("kk", "watermelons", "арпа", False, "қарбыздар"),
        ("kk", "watermelons", "арпаны", True, "қарбызды"),
        ("kk", "арбуза", "Арпаға", False, "Қарбызға"),
        ("uz", "hotels", "doʻkonda", False, "mehmonxonalarda"),
    ],
)
def test_a_suggestion_takes_the_endings_of_the_wrong_word(lang, source, word, counted, suggested):
    terms = [Concept(("арбуз",), ("қарбыз",), ()), Concept(("hotel",), ("mehmonxona",), ())]
    assert Lexicon(lang, terms).suggestions(source, word, counted)[0] == suggested


@pytest.mark.parametrize(("source", "word"), [("lead", "басымдық"), ("line", "желісі"), ("members", "өкілдері")])
def test_the_lexicon_suggests_nothing_for_a_word_of_many_senses(source, word):
    assert Lexicon("kk").listed(source) and Lexicon("kk").suggestions(source, word) == []


def test_the_glossary_comes_first_and_a_noun_takes_no_tense():
    assert Lexicon("kk", [Concept(("pub",), ("паб",), ())]).suggestions("pub", "қонақүйде")[0] == "пабта"
    assert Lexicon("kk").suggestions("watermelon", "келмеді") == []


def test_names_function_words_and_auxiliaries_are_no_errors():
    lexicon = Lexicon("kk")
    assert lexicon.transcribes("Birkenhead", "Бёркенхедте") and not lexicon.transcribes("Coons", "Раунс")
    assert [lexicon.is_content(word) for word in ("болды", "үшін", "оның", "мектепте")] == [False, False, False, True]
    assert [lexicon.is_content_in_source(word) for word in ("The", "который", "school")] == [False, False, True]
    assert lexicon.translates("schools", "мектептерде") and not lexicon.translates("wins", "шарап")


def test_a_loanword_or_a_misspelling_is_no_error_of_meaning():
    lexicon = Lexicon("uz")
    assert lexicon.transcribes("president", "prezidenti") and not lexicon.transcribes("president", "president")
    assert lexicon.misspells("hotel", "mexmonhonada") and not lexicon.misspells("hotel", "doʻkonda")


def test_only_unambiguous_words_contradict_each_other():
    lexicon = Lexicon("kk")
    assert lexicon.contradicts("watermelons", "арпаны") and not lexicon.contradicts("watermelons", "қарбызды")
    assert not lexicon.contradicts("play", "ойында") and not lexicon.contradicts("grapes", "жүзім")
    assert [lexicon.is_negative(word) for word in ("didn't", "келмеді", "емес", "келді")] == [True, True, True, False]


def short_flags(lang, text):
    return [flag.message for flag in PostEditor(lang, neural=False).edit(text, SOURCE).flags]


def test_length_is_judged_for_the_language_pair():
    assert short_flags("kk", KAZAKH) == short_flags("uz", UZBEK) == []
    assert short_flags("uz", "Hukumat qishloq maktablarini taʼmirlash uchun qoʻshimcha mablagʻ ajratdi.") == [
        "the translation is much shorter than the source: 64% of the usual length"
    ]
    # Kazakh is shorter than Uzbek, and may be as short as that.
    assert short_flags("kk", "Үкімет келесі қысқа дейін ауыл мектептерін жөндеуге қосымша қаражат бөлді.") == []


def test_the_worst_come_first_with_scores_and_without():
    texts = [KAZAKH, "Үкімет қосымша қаражат бөлді.", KAZAKH.replace("қыс", "2031 жылғы қыс")]
    results = PostEditor("kk", neural=False).edit(texts, [SOURCE.replace("next", "2030")] * 3)
    ranked = worst(results, 3, lambda result: need_of_review(result, SOURCE, "kk"))
    assert ranked[0].text == texts[1]
    scored = [Result(KAZAKH, KAZAKH, score=score) for score in (90, 20, 50)]
    assert [result.score for result in worst(scored, 2, lambda result: need_of_review(result, SOURCE, "kk"))] == [
        20,
        50,
    ]
    assert [band(result.score) for result in scored] == ["good", "poor", "doubtful"]


def test_correlations():
    assert pearson([1, 1, 0, 0, 0], [1, 0, 1, 0, 0]) == pytest.approx(1 / 6)
    assert spearman([1, 2, 2, 100], [1, 2, 3, 4]) == pytest.approx(0.9**0.5)
    assert pearson([1, 1], [0, 1]) == spearman([], []) == 0


@pytest.mark.parametrize("lang", ["kk", "uz"])
def test_the_bilingual_lexicon_is_sorted_for_its_binary_search(lang):
    rows = gzip.decompress((load_pack(lang).folder / FILE_NAME).read_bytes()).decode().splitlines()
    starts = [row[: row.index("\t") + 1] for row in rows]
    assert starts == sorted(starts)
