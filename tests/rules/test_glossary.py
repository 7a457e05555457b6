"""The user's terms."""

from functools import cache
from pathlib import Path
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.errors import InputError
from tuzet.languages.pack import load_pack
from tuzet.rules.glossary import Concept, read_glossary, shipped_glossaries
from tuzet.text.results import Result

ROWS = {
    "kk": [
        {"source": "password|пароль", "target": "құпиясөз", "avoid": "пароль"},
        {"source": "account", "target": "тіркелгі", "avoid": "аккаунт"},
        {"source": "bank account", "target": "шот"},
        {"source": "download", "target": "жүктеу", "avoid": "қотару"},
        {"source": "card", "target": "банк картасы", "avoid": "карточка"},
        {"target": "iPhone", "avoid": "айфон|Iphone"},
        {"target": "C++", "avoid": "Си++"},
        {"target": "самолет"},
        {"source": "key", "target": "кілт", "avoid": "ключ"},
        {"source": "wrench", "target": "сомын кілті", "avoid": "ключ"},
    ],
    "uz": [
        {"source": "section", "target": "bo'lim", "avoid": "razdel"},
        {"target": "qishloq", "avoid": "selo"},
        {"target": "цех", "avoid": "ustaxona"},
        {"target": "McDonald's", "avoid": "Makdonalds"},
        {"source": "Chrome", "target": "Chrome", "avoid": "Xrom"},
    ],
    "de": [{"source": "password", "target": "Passwort", "avoid": "Kennwort"}],
}


@cache
def editor(lang: str, script: str | None = None) -> PostEditor:
    return PostEditor(lang, neural=False, glossary=ROWS[lang], script=script)


def messages(result: Result) -> list[str]:
    return [flag.message for flag in result.flags if flag.kind == "glossary"]


@pytest.mark.parametrize(
    ("lang", "mt", "text"),
    [
        ("kk", "", ""),
        ("kk", "Парольді енгізіңіз.", "Құпиясөзді енгізіңіз."),
        ("kk", "Аккаунтқа кіріңіз.", "Тіркелгіге кіріңіз."),
        ("kk", "ПАРОЛЬДІ ЕНГІЗІҢІЗ", "ҚҰПИЯСӨЗДІ ЕНГІЗІҢІЗ"),
        ("kk", "Оның паролін парoльсіз ашты.", "Оның құпиясөзін құпиясөзсіз ашты."),
        ("kk", "Файлды қотарыңыз.", "Файлды жүктеңіз."),
        ("kk", "Ақша карточкаға түсті.", "Ақша банк картасына түсті."),
        ("kk", "Айфон мен Iphone үшін Си++ керек.", "iPhone мен iPhone үшін C++ керек."),
        ("kk", "Құпиясөзға қараңыз.", "Құпиясөзге қараңыз."),
        ("kk", "Ол самолетпен келді.", "Ол самолетпен келді."),
        ("kk", "Мұнда {пароль} тұр.", "Мұнда {пароль} тұр."),
        ("uz", "Razdelga va bo'limga o'ting.", "Boʻlimga va boʻlimga oʻting."),
        ("uz", "Ular seloga borişdi.", "Ular qişloqqa borişdi."),
        ("uz", "Устахонада Хромни очинг.", "Цехда Chromeни очинг."),
        ("uz", "U Makdonalds oldida turdi.", "U McDonald's oldida turdi."),
        ("de", "Das Kennwort ist falsch.", "Das Passwort ist falsch."),
    ],
)
def test_terms_are_inflected_to_fit(lang: str, mt: str, text: str) -> None:
    result = editor(lang).edit(mt)
    assert (result.text, messages(result)) == (text, [])
    assert not editor(lang).edit(text).edits


@pytest.mark.parametrize(
    ("source", "mt", "missing"),
    [
        ("Enter your passwords.", "Кодтарды енгізіңіз.", True),
        ("Войдите с паролем.", "Кодпен кіріңіз.", True),
        ("Enter your passwords.", "Құпиясөздеріңізді енгізіңіз.", False),
        ("Enter the password.", "Парольді енгізіңіз.", False),
        ("Download the file.", "Файлды жүктеңіз.", False),
        ("Open a bank account.", "Шот ашыңыз.", False),
        ("Call the accountant.", "Есепшіні шақырыңыз.", False),
    ],
)
def test_a_missing_term_is_flagged(source: str, mt: str, missing: bool) -> None:
    assert bool(messages(editor("kk").edit(mt, source))) == missing


def test_a_change_of_alphabet_loses_no_term() -> None:
    assert not messages(editor("kk", "latin").edit("Парольді енгізіңіз.", "Enter the password."))


def test_the_source_chooses_between_rows() -> None:
    assert editor("kk").edit("Ключті алыңыз.", "Take the key.").text == "Кілтті алыңыз."
    unsettled = editor("kk").edit("Ключті алыңыз.")
    assert not unsettled.edits
    assert len(messages(unsettled)) == 1


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.tsv", "source\ttarget\tavoid\npassword\tқұпиясөз\tпароль|код\nnew term\t\t\n"),
        ("a.csv", "\ufeffAvoid;Source;Target\r\nпароль | код;password;құпиясөз \r\n"),
        ("a.csv", "Terms\n\nen,kk,avoid\npassword,құпиясөз,пароль|код\n"),
    ],
)
def test_files(tmp_path: Path, name: str, content: str) -> None:
    (tmp_path / name).write_bytes(content.encode())
    assert read_glossary(tmp_path / name, "kk") == [Concept(("password",), ("құпиясөз",), ("пароль", "код"))]


def test_a_file_without_terms_is_refused(tmp_path: Path) -> None:
    (tmp_path / "a.tsv").write_bytes(b"source\ttarget\tavoid\n")
    with pytest.raises(InputError, match=r"a\.tsv"):
        read_glossary(tmp_path / "a.tsv", "kk")


def test_glossaries_combine_and_the_first_wins() -> None:
    glossary: list[Any] = [{"source": "account", "target": "шот", "avoid": "аккаунт"}, "software-native"]
    result = PostEditor("kk", neural=False, glossary=glossary).edit("Аккаунтқа браузермен кіріңіз.")
    assert result.text == "Шотқа шолғышпен кіріңіз."


@pytest.mark.parametrize("lang", ["kk", "uz"])
def test_shipped_glossaries_load(lang: str) -> None:
    pack = load_pack(lang)
    assert shipped_glossaries(pack)
    assert all(read_glossary(name, lang, pack) for name in shipped_glossaries(pack))


@pytest.mark.parametrize(
    ("glossary", "message"),
    [
        ("softwar", "softwar: no such file; the shipped glossaries are general-native"),
        ([{"source": "a"}], "row 1: no column 'target'"),
        ([{"target": "а"}, {"target": 5}], "row 2: 5 is not text"),
        ([{"target": "", "avoid": "код"}], "row 1: neither a target nor a source"),
        ([7], "row 1: expected a file name or a dict"),
    ],
)
def test_bad_glossaries(glossary: Any, message: str) -> None:
    with pytest.raises(InputError, match=message):
        PostEditor("kk", neural=False, glossary=glossary)


@settings(max_examples=40, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from([("пароль", "құпиясөз"), ("аккаунт", "тіркелгі")]),
    st.sampled_from([(), ("PL",)]),
    st.sampled_from([(), ("POSS3",), ("POSS2POL",), ("POSS1PL",)]),
    st.sampled_from([(), ("GEN",), ("DAT",), ("ACC",), ("LOC",), ("ABL",), ("INS",)]),
)
def test_every_form_keeps_its_endings(
    pair: tuple[str, str], number: tuple[str, ...], owner: tuple[str, ...], case: tuple[str, ...]
) -> None:
    pack = editor("kk").pack
    assert pack
    variant, target = (pack.morphology.inflect(stem, number + owner + case) for stem in pair)
    assert editor("kk").only("glossary").edit(variant).text == target


@pytest.mark.parametrize(
    ("source", "mt", "text", "suggested"),
    [
        (None, "Ол үйде қалады.", "Ол үйде қалады.", []),
        (None, "Ол қаланы аралады.", "Ол шаһарды аралады.", []),
        (None, "Біз үйде қаламыз.", "Біз үйде қаламыз.", [("шаһарымыз",)]),
        ("We stay at home.", "Біз үйде қаламыз.", "Біз үйде қаламыз.", []),
        ("This is our city.", "Бұл біздің қаламыз.", "Бұл біздің шаһарымыз.", []),
    ],
)
def test_a_verb_that_looks_like_a_term_stays(source: str | None, mt: str, text: str, suggested: list[Any]) -> None:
    glossary = [{"source": "city", "target": "шаһар", "avoid": "қала"}]
    result = PostEditor("kk", neural=False, glossary=glossary).only("glossary").edit(mt, source)
    assert (result.text, [flag.suggestions for flag in result.flags]) == (text, suggested)
