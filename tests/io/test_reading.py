"""Words, numbers, sentences and the language of a source."""

import pytest

from tuzet.languages.identification import source_language
from tuzet.text.numbers import values
from tuzet.text.sentences import split_sentences
from tuzet.text.words import WORD, fold, match_case


def test_words_keep_their_hyphens_and_apostrophes():
    assert WORD.findall("«Oʻz» bo'lim, АҚШ-қа - 5") == ["Oʻz", "bo'lim", "АҚШ-қа", "5"]


def test_fold():
    assert fold("«oʻ» — “aʼ”") == '"o\'" - "a\'"'


@pytest.mark.parametrize(
    ("model", "word"), [("ab", "жұма"), ("Ab", "Жұма"), ("AB", "ЖҰМА"), ("A", "Жұма"), ("", "жұма")]
)
def test_match_case(model, word):
    assert match_case(model, "жұма") == word


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("", []),
        ("1 500, 1,500, 1'500 and १५००", ["1500"] * 4),
        ("3,5 or 3.5", ["3.5", "3.5"]),
        ("-4 and 10-6", ["-4", "10", "6"]),
    ],
)
def test_values(text, found):
    assert list(values(text).elements()) == found


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ("", []),
        (" Сәлем. Қалайсың? Ертең кел. ", ["Сәлем.", "Қалайсың?", "Ертең кел."]),
        ("Оны А. Ахметов жазды.", ["Оны А. Ахметов жазды."]),
        ("1. Проф. Ахметов келді. «Иә» деді.", ["1. Проф. Ахметов келді.", "«Иә» деді."]),
    ],
)
def test_sentences(text, sentences):
    assert [text[start:end] for start, end in split_sentences(text, {"проф"})] == sentences


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("", None),
        ("12:30", None),
        ("Delete selected bookmark folders", "en"),
        ("We met at the café on Friday.", "en"),
        ("Удалить выбранные папки", "ru"),
        ("Der Preis ist um 1,500 Prozent gestiegen und das ist nicht gut.", "de"),
        ("Бүгін ауа райы өте жақсы болып тұр.", "kk"),
    ],
)
def test_source_language(text, language):
    assert source_language(text) == language
