import shutil
from pathlib import Path

import pytest
from lexicon.cleaning import drop_misspellings, drop_wrong_entries
from lexicon.counts import collocations, count_ranked, count_words
from lexicon.dictionaries import own_roots
from lexicon.induction import induce
from lexicon.sources import SOURCES, build_lexicon
from lexicon.tables import write_tables

from tuzet.data.corpora import corpus_card
from tuzet.errors import InputError
from tuzet.languages import pack
from tuzet.languages.morphology import Morphology
from tuzet.languages.morphology.lexicon import FILE_NAME, read_tables
from tuzet.languages.speller.channel import Channel

PACKS = Path(pack.__file__).parent
GRAMMAR = Morphology(PACKS / "kk").grammar
ALPHABET = GRAMMAR.alphabet
CHANNEL = Channel(PACKS / "kk" / "spelling.yaml", GRAMMAR)
TEXT = """
бала балалар балаға баланың балалары балада баладан балалардың
мектеп мектептер мектепке мектептің мектебі мектебінде мектепте мектептен
қала қалаға қаланың қаладан қалалары қалада
кел келді келеді келген келмеді келіп келсе келдім
"""


def test_words_are_counted_without_abbreviations_and_foreign_words() -> None:
    counts = count_words(["Бала бала, АҚШ-қа Google-ға қайта-қайта"], ALPHABET, weight=2)
    assert counts == pytest.approx({"бала": 2.6, "қайта": 4})


def test_a_ranked_list_counts_its_first_words_most() -> None:
    counts = count_ranked(["және", "«бала»,", "мек-", "екі сөз"], ALPHABET)
    assert list(counts) == ["және", "бала"]
    assert counts["және"] > counts["бала"]


def test_misspellings_and_foreign_words_of_the_web_are_dropped() -> None:
    edited = {"қазақ": 100.0, "өл": 10.0, "ол": 500.0, "оң": 300.0, "он": 50.0}
    web = {"казак": 5.0, "только": 9.0, "жылқы": 1.0, "қазаққ": 1.0}
    assert set(drop_misspellings(edited, web, {"только": 1.0}, CHANNEL)) == {*edited, "жылқы"}
    assert "казак" in drop_misspellings(edited, web, {}, CHANNEL, trusted={"казак"})


def test_an_induced_lexicon_knows_unseen_forms_but_no_wrong_ones(tmp_path: Path) -> None:
    shutil.copy(PACKS / "kk" / "grammar.yaml", tmp_path)
    counts = {**count_words([TEXT], ALPHABET, weight=50), "мектепқа": 1, "каладан": 1, "калаға": 1, "каланың": 1}
    tables = induce(counts, {"школа": 1.0}, GRAMMAR, roots={("өзен", "noun")})
    write_tables(drop_wrong_entries(tables, GRAMMAR, CHANNEL, count_words([TEXT], ALPHABET)), tmp_path / FILE_NAME)
    morphology = Morphology(tmp_path)
    assert morphology.analyze("мектептерімізге").stem == "мектеп"
    assert all(map(morphology.is_word, ["мектептерімізге", "келмесе", "өзендер"]))
    assert not any(map(morphology.is_word, ["мектепқа", "каладан", "кітап"]))


def test_the_file_holds_tenths_and_does_not_depend_on_order(tmp_path: Path) -> None:
    write_tables({"forms": {"а": -1.04, "б": -2.0, "ә": -1.0}}, tmp_path / "one")
    write_tables({"forms": {"ә": -1.0, "б": -2.0, "а": -1.04}}, tmp_path / "two")
    assert read_tables(tmp_path / "one") == {"forms": {"а": -1.0, "ә": -1.0, "б": -2.0}}
    assert (tmp_path / "one").read_bytes() == (tmp_path / "two").read_bytes()
    assert {path.name for path in tmp_path.iterdir()} == {"one", "two"}


@pytest.mark.parametrize("lang", SOURCES)
def test_a_shipped_lexicon_is_small_and_built_from_permitted_text(lang: str) -> None:
    assert (PACKS / lang / FILE_NAME).stat().st_size < 2_000_000
    assert {corpus_card(name).use for name in SOURCES[lang].corpora()} == {"shipped"}


@pytest.mark.parametrize("lang", SOURCES)
def test_every_listed_stem_is_in_the_shipped_lexicon(lang: str) -> None:
    own = pack.load_pack(lang)
    assert {stem for stem, _ in own_roots(own)} - own.morphology.parser.lexicon.stems == set()


def test_words_that_meet_far_more_often_than_by_chance_are_collocations() -> None:
    sentences = ["қош келдіңіз"] * 5 + ["ол келді ол кетті"] * 100 + ["сирек тіркес"]
    assert list(collocations([sentences], {"қош", "келдіңіз", "ол", "келді", "сирек", "тіркес"})) == ["қош+келдіңіз"]


def test_bad_arguments_are_refused_before_any_work(tmp_path: Path) -> None:
    with pytest.raises(InputError, match="unknown language 'ky'"):
        build_lexicon("ky")
    with pytest.raises(InputError, match="no such folder"):
        build_lexicon("kk", tmp_path / "missing" / FILE_NAME)
