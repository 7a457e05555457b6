"""Places, abbreviations, synonyms and people's names, and the user's changes to them."""

from functools import cache
from pathlib import Path
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.errors import InputError
from tuzet.languages.pack import Pack, load_pack
from tuzet.rules.dictionaries.entries import FOLDER, read_rows, shipped
from tuzet.rules.dictionaries.synonyms import is_supported
from tuzet.text.edits import apply_edits

LANGS = ["kk", "uz"]


@cache
def editor(lang: str, **options: Any) -> PostEditor:
    return PostEditor(lang, neural=False, **options).only("orthography", "dictionaries")


def pack(lang: str) -> Pack:
    found = load_pack(lang)
    assert found
    return found


def styled(lang: str, folder: Path, style: str, **options: Any) -> PostEditor:
    (folder / "style.yaml").write_text(style, encoding="utf-8")
    return PostEditor(lang, neural=False, style=folder / "style.yaml", **options)


def texts(post_editor: PostEditor, lines: list[str], sources: list[str] | None = None) -> list[str]:
    return [result.text for result in post_editor.edit(lines, sources)]


@pytest.mark.parametrize(
    ("lang", "mt", "text"),
    [
        ("kk", "Қазахстан аумағында Алтаи тауы орналасқан.", "Қазақстан аумағында Алтай тауы орналасқан."),
        ("kk", "Алматe қаласы көне.", "Алматы қаласы көне."),
        ("kk", "Ол Алматeге және Алтаидан келді.", "Ол Алматыға және Алтайдан келді."),
        ("kk", "Казахстан Республикасының заңы бар.", "Қазақстан Республикасының заңы бар."),
        ("kk", "Ол Москвада тұрып, Россиядан кетті.", "Ол Мәскеуде тұрып, Ресейден кетті."),
        ("kk", "Олар Павладарға және Өзбекстнға барды.", "Олар Павлодарға және Өзбекстанға барды."),
        ("kk", "Оған россиялық ғалымдар келді.", "Оған ресейлік ғалымдар келді."),
        ("kk", "Ол Саудовская Аравияға барды.", "Ол Сауд Арабиясына барды."),
        ("kk", "Кеше Макрон Китайға барды.", "Кеше Макрон Қытайға барды."),
        ("kk", "Ол London-да тұрды.", "Ол Лондонда тұрды."),
        ("kk", "КАЗАХСТАН ЖАҢАЛЫҚТАРЫ", "ҚАЗАҚСТАН ЖАҢАЛЫҚТАРЫ"),
        ("kk", "Біз Қазақстанге келдік.", "Біз Қазақстанға келдік."),
        ("kk", "Елші США-ға барды.", "Елші АҚШ-қа барды."),
        ("kk", "Бұл ЕС-қа және МВДға қатысты.", "Бұл ЕО-ға және ІІМ-ге қатысты."),
        ("kk", "Елші АҚШ-ға барды.", "Елші АҚШ-қа барды."),
        ("kk", "Бұл ВИЧ-инфекция туралы.", "Бұл АИТВ-инфекция туралы."),
        ("kk", "Самолеттер аэропортқа қонды.", "Ұшақтар әуежайға қонды."),
        ("kk", "Балалар мектепқа барды.", "Балалар мектепке барды."),
        ("uz", "U Tashkentdan Bukharaga keldi.", "U Toshkentdan Buxoroga keldi."),
        ("uz", "U New Yorkga va Chicago'ga bordi.", "U Nyu-Yorkka va Chikagoga bordi."),
        ("uz", "Evropa Ittifoqiga evropaliklar kirdi.", "Yevropa Ittifoqiga yevropaliklar kirdi."),
        ("uz", "WHO yangi hisobot chiqardi.", "JSST yangi hisobot chiqardi."),
        ("uz", "Bu AQShning va EU'ning qarori.", "Bu AQSHning va YIning qarori."),
        ("uz", "Bu erda vaktsina etarli.", "Bu yerda vaksina yetarli."),
        ("uz", "Yangi kontseptsiyani tushuntirdi.", "Yangi konsepsiyani tushuntirdi."),
        ("uz", "У Ташкентда яшайди ва СШАга боради.", "У Тошкентда яшайди ва АҚШга боради."),
        ("uz", "Ular Taşkentga borişdi.", "Ular Toşkentga borişdi."),
    ],
)
def test_corrected(lang: str, mt: str, text: str) -> None:
    result = editor(lang).edit(mt)
    assert result.text == text
    assert all(edit.reason[0].islower() and not edit.reason.endswith(".") for edit in result.edits)
    assert editor(lang).edit(text).text == text


@pytest.mark.parametrize(
    ("lang", "mt"),
    [
        ("kk", ""),
        ("kk", "Бұл туралы New York Times газеті мен Bank of America жазды."),
        ("kk", "Ол «Россия» арнасын көрді."),
        ("kk", "Кешке Paris Hilton мен Алмат келді."),
        ("kk", "Ол Лондон (London) қаласында тұрады."),
        ("kk", "Ол Сингапурде де, Сингапурда да болды."),
        ("kk", "Бүгін US Open және UN Women туралы айтылды."),
        ("kk", "Мұны ДДСҰ (WHO) айтты."),
        ("kk", "Бұл ҚР-дың да, ҚР-ның да заңы."),
        ("kk", "Файл {Казахстан} ішінде тұр."),
        ("kk", "Аккаунтқа кіріңіз."),
        ("uz", "Kecha Washington Post va China Daily shunday yozdi."),
        ("uz", "Uchrashuvga George Washington va Paris Hilton keldi."),
        ("uz", "Vaqt mintaqasi Osiyo/Tokyo qilib tanlandi."),
        ("uz", "U erini sevadi va erga tegdi."),
        ("uz", "Bu MID va YES tugmalari haqida."),
        ("uz", "Hillari kecha keldi."),
        ("uz", "Bu studentsiz auditoriya edi."),
    ],
)
def test_left_alone(lang: str, mt: str) -> None:
    assert editor(lang).edit(mt).text == mt


@pytest.mark.parametrize(
    ("source", "word"), [("He came here.", "yerga"), ("She got married here.", "erga"), (None, "erga")]
)
def test_the_source_settles_an_ambiguous_word(source: str | None, word: str) -> None:
    assert editor("uz").edit("U bu erga keldi.", source).text == f"U bu {word} keldi."


def test_a_contested_abbreviation_is_flagged() -> None:
    result = editor("uz").edit("Ishni FBI tekshirdi.")
    assert not result.edits
    assert [(flag.severity, result.text[flag.start : flag.end]) for flag in result.flags] == [("warning", "FBI")]


@pytest.mark.parametrize(
    ("lang", "mt", "text"),
    [
        ("kk", "WHO бұл туралы хабарлады.", "ДДСҰ (Дүниежүзілік денсаулық сақтау ұйымы) бұл туралы хабарлады."),
        ("kk", "ЗҚАИ-ның ескертпесі!", "ЗҚАИ (Заңнама және құқықтық ақпарат институты)-ның ескертпесі!"),
        ("kk", "DNS пен IP-мекен-жай керек.", "DNS (Домендік атаулар жүйесі) пен IP-мекен-жай керек."),
        ("kk", "Ол БҰҰ-на жазды.", "Ол БҰҰ (Біріккен Ұлттар Ұйымы)-на жазды."),
        ("kk", "Біріккен Ұлттар Ұйымына (БҰҰ) жазды.", "Біріккен Ұлттар Ұйымына (БҰҰ) жазды."),
        ("uz", "BMTga xat yozdi.", "BMT (Birlashgan Millatlar Tashkiloti)ga xat yozdi."),
        ("uz", "DNSга уланиш керак.", "DNS (домен номлари тизими)га уланиш керак."),
    ],
)
def test_expansion(lang: str, mt: str, text: str) -> None:
    expanding = editor(lang, expand_abbreviations=True)
    assert expanding.edit(mt).text == text
    assert expanding.edit(text).text == text


def test_only_the_first_mention_of_an_input_is_expanded() -> None:
    lines = ["BMT va BMT keldi.", *["Ha."] * 1100, "BMT ketdi."]
    first, *_, last = texts(editor("uz", expand_abbreviations=True), lines)
    assert (first, last) == ("BMT (Birlashgan Millatlar Tashkiloti) va BMT keldi.", "BMT ketdi.")


def test_without_a_source_the_usual_spelling_of_a_name_is_only_suggested() -> None:
    lines = ["Кеше Пейлин келді.", "Біз Пэйлинге айттық.", "Бүгін Пейлин кетті."]
    results = editor("kk", document=True).edit(lines)
    assert [result.text for result in results] == lines
    assert [(flag.kind, flag.suggestions) for flag in results[1].flags] == [("persons", ("Пейлинге",))]
    assert not editor("kk").edit(lines)[1].flags


def test_the_source_shows_which_spellings_are_one_name() -> None:
    lines = ["Kecha Bayden keldi.", "Biz Bidenga aytdik.", "Bugun Bayden ketdi."]
    sources = ["Biden came yesterday.", "We told Biden.", "Today Biden left."]
    assert texts(editor("uz", document=True), lines, sources)[1] == "Biz Baydenga aytdik."


def test_a_transcribed_name_is_not_made_a_copy_of_the_source():
    lines = ["Kecha Biden keldi.", "Biz Baydenga aytdik.", "Bugun Biden ketdi."]
    results = editor("uz", document=True).edit(lines, ["Biden came yesterday.", "We told Biden.", "Today Biden left."])
    assert [result.text for result in results] == lines and results[1].flags[0].suggestions == ("Bidenga",)


@pytest.mark.parametrize(
    ("lines", "sources"),
    [
        (["Кеше Иванов келді.", "Бүгін Иванова келді."], ["Вчера пришёл Иванов.", "Сегодня пришла Иванова."]),
        (["Кеше Крис келді.", "Бүгін Харрис келді."], ["Harris came.", "Harris came again."]),
        (["Кеше Марат Смит келді.", "Бүгін Дэвид Смитт келді."], ["Marat Smith came.", "Today David Smith came."]),
        (["Кеше Скотсон мен Скоттсон келді."], None),
    ],
)
def test_different_people_stay_apart(lines: list[str], sources: list[str] | None) -> None:
    assert texts(editor("kk", document=True), lines, sources) == lines


def test_a_style_adds_and_removes_entries(tmp_path: Path) -> None:
    style = """
dictionaries:
  places: {add: [{target: Қонаев, avoid: Қапшағай}], remove: [Москва]}
  persons: {add: [{target: Ердоған, avoid: [Эрдоган]}]}
  abbreviations: {add: [{target: ДДҰ, avoid: ДДСҰ}]}
  synonyms: {remove: [ұшақ]}
"""
    result = styled("kk", tmp_path, style).edit("Кеше Эрдоганды WHO самолетпен Москвадан Капчагайға әкелді.")
    assert result.text == "Кеше Ердоғанды ДДҰ самолетпен Москвадан Қонаевқа әкелді."


def test_a_style_switches_a_rule_off(tmp_path: Path) -> None:
    result = styled("uz", tmp_path, "rules: {places: false}").edit("WHO vakili Germany safarida.")
    assert result.text == "JSST vakili Germany safarida."


@pytest.mark.parametrize("style", ["dictionaries: {towns: {}}", "dictionaries: {places: {add: [{target: ' '}]}}"])
def test_a_bad_style_is_named(tmp_path: Path, style: str) -> None:
    with pytest.raises(InputError, match=r"style\.yaml: dictionaries\."):
        styled("kk", tmp_path, style)


def test_terms_are_known_words() -> None:
    setup = editor("kk").setup
    assert setup and {"казахстан", "қазақстан", "самолет", "ұшақ", "ддсұ"} <= setup.known


@pytest.mark.parametrize("lang", LANGS)
def test_sizes_and_support(lang: str) -> None:
    abbreviations = shipped(pack(lang), "abbreviations")
    assert len(abbreviations) >= 150
    assert all(entry.full and entry.action in ("replace", "flag", "expand") for entry in abbreviations)
    synonyms = list(read_rows(pack(lang).folder / FOLDER / "synonyms.tsv"))
    assert len(synonyms) >= 100
    assert all(is_supported(int(row["target_count"]), int(row["avoid_count"])) for row in synonyms)


@pytest.mark.parametrize("lang", LANGS)
def test_no_rule_changes_what_a_dictionary_writes(lang: str) -> None:
    entries = [entry for name in ("places", "abbreviations", "synonyms") for entry in shipped(pack(lang), name)]
    written = [text.strip("*") for entry in entries for text in (entry.target, entry.full) if text]
    results = editor(lang).only("dictionaries").edit(written)
    assert [(result.mt, result.text) for result in results if result.edits] == []


@pytest.mark.parametrize("lang", LANGS)
@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(data=st.data())
def test_a_second_pass_changes_nothing(lang: str, data: st.DataObject) -> None:
    entries = [entry for name in ("places", "abbreviations", "synonyms") for entry in shipped(pack(lang), name)]
    variants = [variant.strip("*") for entry in entries for variant in (*entry.avoid, *entry.english)]
    words = st.builds(
        pack(lang).morphology.inflect, st.sampled_from(variants), st.sampled_from([(), ("DAT",), ("PL", "GEN")])
    )
    expanding = editor(lang, expand_abbreviations=True).only("dictionaries")
    result = expanding.edit(", ".join(data.draw(st.lists(words, max_size=4))))
    assert apply_edits(result.mt, result.edits) == result.text
    assert expanding.edit(result.text).text == result.text


@settings(max_examples=80, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(LANGS), st.lists(st.sampled_from([*"-'ʻ«»()/ .İß1", "США", "WHO", "Алтаи", "New", "York", "ga"]))
)
def test_any_text_is_accepted(lang: str, pieces: list[str]) -> None:
    result = editor(lang, document=True, expand_abbreviations=True).edit("".join(pieces), "New York")
    assert apply_edits(result.mt, result.edits) == result.text
