import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet.languages.pack import Pack, load_pack
from tuzet.languages.speller.channel import Channel

QUICK = settings(max_examples=80, derandomize=True, deadline=None, database=None)


def pack(lang: str) -> Pack:
    found = load_pack(lang)
    assert found
    return found


CHANNELS = {
    lang: Channel(pack(lang).folder / "spelling.yaml", pack(lang).morphology.grammar.alphabet) for lang in ("kk", "uz")
}


@pytest.mark.parametrize(
    ("lang", "typed", "intended", "kind", "reason"),
    [
        ("kk", "казак", "қазақ", "lost-letter", "misspelt with к for қ"),
        ("kk", "бүл", "бұл", "typo", "misspelt with ү for ұ"),
        ("uz", "togri", "toʻgʻri", "lost-letter", "misspelt with o for oʻ and g for gʻ"),
        ("uz", "malumot", "maʼlumot", "lost-letter", "misspelt with no ʼ"),
        ("uz", "ishta", "ishda", "ending", "misspelt with t for d"),
    ],
)
def test_confusions(lang: str, typed: str, intended: str, kind: str, reason: str) -> None:
    slip = CHANNELS[lang].confused(typed, intended)
    assert slip and (slip.kind, slip.reason) == (kind, reason)
    assert CHANNELS[lang].skeleton(typed) == CHANNELS[lang].skeleton(intended)


@pytest.mark.parametrize(
    ("lang", "typed", "intended"), [("kk", "бала", "бала"), ("kk", "дала", "бала"), ("uz", "uyta", "uyda")]
)
def test_what_is_no_confusion(lang: str, typed: str, intended: str) -> None:
    assert CHANNELS[lang].confused(typed, intended) is None


@QUICK
@given(st.text("абқл", min_size=1, max_size=5))
def test_every_edit_has_a_cost(typed: str) -> None:
    channel = CHANNELS["kk"]
    assert all(math.isfinite(channel.slipped(typed, other).cost) for other in set(channel.edits(typed)) - {typed})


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
    assert corrected and corrected.correction == "мектепке"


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
