from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from tuzet.errors import InputError
from tuzet.io.settings import read_settings, read_yaml, validate
from tuzet.languages.morphology.grammar import Grammar
from tuzet.languages.morphology.schema import GrammarTables, SandhiTable
from tuzet.languages.pack import Pack, load_pack
from tuzet.languages.speller.channel import Channel, Confusion, Slip
from tuzet.languages.speller.prefixes import Prefixes
from tuzet.languages.speller.schema import ConfusionTable, SpellingTables
from tuzet.languages.speller.verdict import ONLY_SUGGEST, Option, verdict_of
from tuzet.reasons import Reason

QUICK = settings(max_examples=80, derandomize=True, deadline=None, database=None)


def pack(lang: str) -> Pack:
    found = load_pack(lang)
    assert found
    return found


CHANNELS = {lang: Channel(pack(lang).folder / "spelling.yaml", pack(lang).morphology.grammar) for lang in ("kk", "uz")}


def confusions(lang: str, typed: str, intended: str) -> list[tuple[Confusion, ...]]:
    return [made for word, made in CHANNELS[lang].undo_confusions(typed, intended.startswith) if word == intended]


@pytest.mark.parametrize(
    ("lang", "typed", "intended", "kind", "reason"),
    [
        ("kk", "казак", "қазақ", "lost-letter", "misspelt with к for қ"),
        ("kk", "бүл", "бұл", "typo", "misspelt with ү for ұ"),
        ("uz", "togri", "toʻgʻri", "lost-letter", "misspelt with o for oʻ; g for gʻ"),
        ("uz", "malumot", "maʼlumot", "lost-letter", "misspelt with ʼ left out"),
        ("uz", "ishta", "ishda", "ending", "misspelt with t for d"),
    ],
)
def test_confusions(lang: str, typed: str, intended: str, kind: str, reason: str) -> None:
    (made,) = confusions(lang, typed, intended)
    slip = CHANNELS[lang].confused(made)
    assert (slip.kind, str(slip.reason)) == (kind, reason)


@pytest.mark.parametrize(
    ("lang", "typed", "intended"), [("kk", "бала", "бала"), ("kk", "дала", "бала"), ("uz", "uyta", "uyda")]
)
def test_what_is_no_confusion(lang: str, typed: str, intended: str) -> None:
    assert confusions(lang, typed, intended) == []


@QUICK
@given(st.text("абқ", min_size=1, max_size=4), st.text("абқ", min_size=1, max_size=4))
def test_a_slip_of_the_fingers_is_one_edit(typed: str, intended: str) -> None:
    assert (CHANNELS["kk"].slipped(typed, intended) is not None) == (OSA.distance(typed, intended) == 1)


@QUICK
@given(st.lists(st.text("абқ", max_size=4)), st.text("абқ", min_size=1, max_size=3))
def test_prefixes_answer_as_a_scan_would(words: list[str], prefix: str) -> None:
    prefixes, longer = Prefixes(words), [word for word in words if word.startswith(prefix)]
    assert (prefix in prefixes) == bool(longer)
    assert prefixes.next_letters(prefix) == "".join(sorted({word[len(prefix) :][:1] for word in longer}))


def option(word: str, odds: float, systematic: bool = True, caution: float = 0.0) -> Option:
    return Option(word, odds, Slip(4.0, "typo", Reason("letter-doubled", letter="a"), systematic), caution)


@pytest.mark.parametrize(
    ("options", "correction", "suggestions"),
    [
        ([option("a", 4.0)], "a", ("a",)),
        ([option("a", 4.0, systematic=False)], None, ("a",)),
        ([option("a", 9.0), option("b", 8.0), option("c", 0.0)], None, ("a", "b")),
        ([option("a", 30.0, caution=ONLY_SUGGEST)], None, ("a",)),
        ([option("a", -1.0)], None, ()),
    ],
)
def test_the_standard_of_evidence(options: list[Option], correction: str | None, suggestions: tuple[str, ...]) -> None:
    verdict = verdict_of(options)
    assert (verdict.correction and verdict.correction.word, verdict.suggestions) == (correction, suggestions)


def test_a_models_support_only_tips_a_near_miss() -> None:
    assert verdict_of([option("a", 3.0)]).supported("a").correction.word == "a"
    assert verdict_of([option("a", 3.0)]).supported("b").correction is None
    assert verdict_of([option("a", 0.0)]).supported("a").correction is None
    assert verdict_of([option("a", -1.0)]).supported("a").suggestions == ("a",)


@pytest.mark.parametrize("lang", CHANNELS)
def test_the_tables_have_the_declared_types_and_no_key_twice(lang: str) -> None:
    for name, kind, key, entry in [
        ("spelling", SpellingTables, "confusions", ConfusionTable),
        ("grammar", GrammarTables, "sandhi", SandhiTable),
    ]:
        path = pack(lang).folder / f"{name}.yaml"
        read_settings(path)
        assert all(validate(entry, each, path) for each in getattr(validate(kind, read_yaml(path), path), key))


@pytest.mark.parametrize(
    ("name", "right", "wrong", "message"),
    [
        ("spelling", "swap:", "swop:", "costs: unknown key 'swop'"),
        ("spelling", "keyboard:", "keybord:", "confusions: unknown key 'keybord'"),
        ("grammar", "lexical:", "lexcal:", "sandhi: unknown key 'lexcal'"),
        ("grammar", "LOC: copula ATTR", "LOC: copula ATR", "unknown tag 'ATR'"),
        ("grammar", "{vowel: м, else", "{vowl: м, else", "final sound 'vowl'"),
    ],
)
def test_a_misspelt_key_is_an_error(tmp_path: Path, name: str, right: str, wrong: str, message: str) -> None:
    path = tmp_path / f"{name}.yaml"
    path.write_text((pack("kk").folder / path.name).read_text("utf-8").replace(right, wrong), "utf-8")
    with pytest.raises(InputError, match=message):
        Grammar(path) if name == "grammar" else Channel(path, pack("kk").morphology.grammar)


def test_candidates_come_best_first_in_the_case_of_the_word() -> None:
    candidates = pack("kk").speller.candidates("Багдарлама")
    assert candidates[0][0] == "Бағдарлама"
    assert candidates[0][1] > 0.9


@pytest.mark.parametrize("word", ["", "5", "АҚШ", "Google", "а" * 500])
def test_what_is_not_a_word_has_no_candidates(word: str) -> None:
    assert pack("kk").speller.candidates(word) == []


def test_a_term_is_kept_but_its_ending_is_corrected() -> None:
    speller = pack("kk").speller
    kept, corrected = speller.check(["багдарламаны", "мектепқа"], {"багдарлама", "мектеп"})
    assert kept is None
    assert corrected and corrected.correction.word == "мектепке"


@QUICK
@given(
    st.sampled_from(["бағдарлама", "мектептерге", "жұмысшылар", "әлеуметтік"]),
    st.integers(0, 9),
    st.sampled_from(["", "а", "қ", "тт"]),
)
def test_candidates_are_words_and_their_posteriors_sum_to_at_most_one(word: str, at: int, letters: str) -> None:
    candidates = pack("kk").speller.candidates(word[:at] + letters + word[at + 1 :])
    assert all(pack("kk").morphology.is_word(candidate) for candidate, _ in candidates)
    assert sum(posterior for _, posterior in candidates) <= 1 + 1e-9


@QUICK
@given(
    st.lists(st.text(max_size=12) | st.text("аәқкыіoʻʼgA5-", max_size=12), max_size=6), st.sampled_from(["kk", "uz"])
)
def test_any_words_get_a_verdict_each(words: list[str], lang: str) -> None:
    assert len(pack(lang).speller.check(words)) == len(words)
