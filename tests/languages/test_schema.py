"""The typed tables of the packs."""

import shutil
from dataclasses import asdict

import pytest

from tuzet.errors import InputError
from tuzet.estimation.lexicon import Lexicon
from tuzet.io.settings import read_yaml, validate
from tuzet.languages.facts import fact_words, facts_of
from tuzet.languages.pack import Pack, load_pack
from tuzet.languages.schema import AlphabetTable, NameTables, PackTables, Traits, parse
from tuzet.languages.traits import traits


@pytest.mark.parametrize("lang", ["kk", "uz"])
def test_the_shipped_tables_have_the_declared_types(lang):
    pack = load_pack(lang)
    assert validate(PackTables, read_yaml(pack.folder / "pack.yaml"), lang) == pack.tables
    assert validate(NameTables, vars(pack.names), lang) == pack.names
    for name, table in read_yaml(pack.folder / "alphabets.yaml").items():
        assert validate(AlphabetTable, table, name).script == pack.alphabets[name].script


def test_the_traits_have_the_declared_types():
    for code, own in traits().items():
        assert validate(Traits, asdict(own), code) == own


def test_no_language_with_a_pack_is_among_the_others():
    others = read_yaml(load_pack("kk").folder.with_name("others.yaml"))
    assert "en" in others and not any(map(load_pack, others)) and {"kk", "uz"} <= traits().keys()


@pytest.mark.parametrize("lang", sorted(fact_words()))
def test_the_memory_and_the_check_of_meaning_know_the_same_negations(lang):
    for word in traits()[lang].negation.split():
        assert facts_of(word, lang).negative and Lexicon(lang).is_negative(word), word


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"name": "X", "qoutes": {}}, "pack.yaml: unknown key 'qoutes'; did you mean quotes"),
        ({"name": "X", "quotes": {"pairs": "«»"}}, "pack.yaml: quotes: unknown key 'pairs'"),
        ({"name": "X", "quotes": {}}, "pack.yaml: quotes: the key 'pair' is missing"),
        ({"name": "X", "quotes": "«»"}, "pack.yaml: quotes: expected `key: value` lines"),
        ({}, "the key 'name' is missing"),
    ],
)
def test_a_wrong_key_is_named(content, message):
    with pytest.raises(InputError, match=message):
        parse(PackTables, content, "pack.yaml")


def test_a_table_that_needs_another_says_so():
    content = {key: own for key, own in read_yaml(load_pack("uz").folder / "pack.yaml").items() if key != "calendar"}
    with pytest.raises(InputError, match="'dates' needs the table 'calendar'"):
        parse(PackTables, content, "pack.yaml")


def test_a_pack_needs_only_a_name_and_an_alphabet(tmp_path):
    (tmp_path / "pack.yaml").write_text("name: Test\n")
    shutil.copy(load_pack("kk").folder / "alphabets.yaml", tmp_path)
    pack = Pack(tmp_path)
    assert (pack.tables.quotes, pack.names.generic, pack.renderings) == (None, "", {})
    assert pack.to_working("сөз") == "сөз"
