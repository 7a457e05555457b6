import unicodedata
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.rules.style import Style

CORRECTIONS = [
    ("kk", "endings", "Балалар мектепқа барды.", "Балалар мектепке барды."),
    ("kk", "endings", "Бұл заңге қайшы.", "Бұл заңға қайшы."),
    ("kk", "endings", "Сөреде кітаплар тұр.", "Сөреде кітаптар тұр."),
    ("kk", "endings", "Біз қонақдарды күттік.", "Біз қонақтарды күттік."),
    ("kk", "endings", "Ол бұл әдісті қолданмаған.", "Ол бұл әдісті қолданбаған."),
    ("kk", "endings", "Балалар бүгін көлда шомылды.", "Балалар бүгін көлде шомылды."),
    ("uz", "endings", "Biz terakga suyandik.", "Biz terakka suyandik."),
    ("kk", "endings", "Елші АҚШ-ға барды.", "Елші АҚШ-қа барды."),
    ("kk", "endings", "Олардың саны 10-ге жетті.", "Олардың саны 10-ға жетті."),
    ("kk", "lost-letters", "Үкімет жаңа багдарлама қабылдады.", "Үкімет жаңа бағдарлама қабылдады."),
    ("kk", "lost-letters", "Бугин ауа райы оте жаксы.", "Бүгін ауа райы өте жақсы."),
    ("kk", "lost-letters", "Ол үйде. Биз ертен жумыска барамыз.", "Ол үйде. Біз ертең жұмысқа барамыз."),
    ("kk", "lost-letters", "Ол кайта-кайта қоңырау шалды.", "Ол қайта-қайта қоңырау шалды."),
    ("kk", "typos", "Бұл халықарлаық мәселе.", "Бұл халықаралық мәселе."),
    ("kk", "typos", "<b>Жаңа</b> жоба қабылданнды.", "<b>Жаңа</b> жоба қабылданды."),
    ("uz", "endings", "Ular qishloqga bordi.", "Ular qishloqqa bordi."),
    ("uz", "endings", "U eshikga qaradi.", "U eshikka qaradi."),
    ("uz", "endings", "Ular qişloqga bordi.", "Ular qişloqqa bordi."),
    ("uz", "endings", "Улар қишлоқга борди.", "Улар қишлоққа борди."),
    ("uz", "lost-letters", "Biz bu malumotni oʻqidik.", "Biz bu maʼlumotni oʻqidik."),
    ("uz", "typos", "Bu yerda xavfszilik muhim.", "Bu yerda xavfsizlik muhim."),
    ("uz", "typos", "Ular bolalarni ximoya qildi.", "Ular bolalarni himoya qildi."),
]


@cache
def editor(lang: str) -> PostEditor:
    return PostEditor(lang, level="light", neural=False).only("spelling")


@pytest.mark.parametrize(("lang", "rule", "mt", "text"), CORRECTIONS)
def test_corrections(lang: str, rule: str, mt: str, text: str) -> None:
    result = editor(lang).edit(mt)
    assert (result.text, result.flags) == (text, [])
    assert {(edit.stage, edit.rule) for edit in result.edits} == {("spelling", rule)}
    assert all(edit.reason[0].islower() and not edit.reason.endswith(".") for edit in result.edits)
    assert editor(lang).edit(text).edits == []


@pytest.mark.parametrize(
    ("lang", "mt"),
    [
        ("kk", ""),
        ("kk", "Цехтың бастығы институтқа барды."),
        ("kk", "Олар Люксембургтың орталығында тұрады."),
        ("kk", "Кеше Мақсатбек пен Жанибек келді."),
        ("kk", "Жиналыс сағат 9.00-ға белгіленді."),
        ("kk", "Кезек 5-ке де, 5-ге де жетті."),
        ("kk", "Көлемі 5 МБ-тан аспайды."),
        ("kk", "Олар көзбе-көз сөйлесті."),
        ("kk", "Ол «Вопросы истории и культуры» журналын оқыды."),
        ("kk", "Бүгүн аба ырайы абдан жакшы болуп жатат, ошондуктан биз сейилдөөгө чыктык."),
        ("kk", "Жаңа <b>багд</b>арлама және `багдарлама` бар."),
        ("kk", "Бұл жаңа бағдарлам…"),
        ("kk", unicodedata.normalize("NFD", "Ол қайтадан үйге келмейді.")),
        ("kk", "Жаңа бағдар\u00adлама қабыл\u00adданды."),
        ("kk", "Ол " + "бағдарлама" * 2000 + " деді."),
        ("kk", "Ол " + "кайта-" * 2000 + "кайта деді."),
        ("uz", "Ular Buffalo'dan keldi."),
        ("uz", "Bizda 5ta kitob va toʻrttagina daftar bor."),
        ("uz", "Bugun biz maktabga bordik."),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_left_alone(lang: str, mt: str) -> None:
    assert editor(lang).edit(mt).text == mt


def test_a_word_of_the_source_is_left_alone() -> None:
    mt = "Bu rookie oʻyinchi."
    assert editor("uz").edit(mt, source="He is a rookie player.").text == mt


def test_a_word_with_no_clear_correction_is_flagged() -> None:
    result = editor("kk").edit("Үкімет жаңа багдарлама туралы айтқты.")
    (flag,) = result.flags
    assert (flag.kind, flag.severity, result.text[flag.start : flag.end]) == ("spelling", "warning", "айтқты")
    assert "айтты" in flag.suggestions and "айтты" in flag.message


@pytest.mark.parametrize(
    ("lang", "mt", "word", "right"),
    [
        ("kk", "Біх ертең келеміз.", "Біх", "Біз"),
        ("kk", "Ол «багдар» сөзін түсінбеді.", "багдар", "бағдар"),
        ("uz", "Doʻkonimizga hush kelibsiz!", "hush", "xush"),
        ("uz", "Rasimlarni yuboring.", "Rasimlarni", "Rasmlarni"),
        ("uz", "Ular maktabda kup kitob oʻqidi.", "kup", "koʻp"),
        ("uz", "Дўконимизга ҳуш келибсиз!", "ҳуш", "хуш"),
    ],
)
def test_a_known_capitalised_quoted_or_short_word_gets_only_a_suggestion(lang, mt, word, right) -> None:
    result = editor(lang).edit(mt)
    (flag,) = result.flags
    assert (result.text, flag.kind, mt[flag.start : flag.end], flag.suggestions[0]) == (mt, "spelling", word, right)
    assert flag.message.startswith(f"{word} may be misspelt; perhaps {right}")


@pytest.mark.parametrize(
    ("word", "meant"),
    [("болінеді", "бөлінеді"), ("қолтанбасы", "қолтаңбасы"), ("қаталерді", "қателерді"), ("сүрады", "сұрады")],
)
def test_a_typo_is_not_mended_as_the_wrong_endings_of_another_stem(word, meant) -> None:
    result = editor("kk").edit(f"Ол мұны {word} деп жазды.")
    assert [edit.after for edit in result.edits] == [meant] or meant in result.flags[0].suggestions


@pytest.mark.parametrize("word", ["ауыстыралмайды", "қолданалмайды", "орнаталады", "қайтаралады", "шығаралмады"])
def test_a_verb_that_has_run_into_its_auxiliary_is_not_made_a_passive(word) -> None:
    mt = f"Жүйе бұл құрылғыны {word}."
    result = editor("kk").edit(mt)
    assert (result.text, [mt[flag.start : flag.end] for flag in result.flags]) == (mt, [word])


@pytest.mark.parametrize("lang", ["kk", "uz"])
def test_rare_right_words_are_left_alone_by_the_speller_and_the_shipped_editors(lang: str) -> None:
    lines = (Path(__file__).parent / f"rare_words.{lang}.txt").read_text("utf-8").splitlines()
    results = PostEditor(lang).only("spelling", "gru", "transformer").edit(lines)
    assert [(edit.before, edit.after) for result in results for edit in result.edits] == []


def test_a_glossary_term_is_known() -> None:
    own = PostEditor("kk", level="light", neural=False, glossary=[{"source": "program", "target": "багдарлама"}])
    result = own.only("spelling").edit("Үкімет багдарламаны қабылдады.")
    assert (result.edits, result.flags) == ([], [])


@pytest.mark.parametrize(
    ("off", "text"),
    [
        ("endings", "Мектепқа жаңа бағдарлама қабылданды."),
        ("lost-letters", "Мектепке жаңа багдарлама қабылданды."),
        ("typos", "Мектепке жаңа бағдарлама қабылданнды."),
        ("spelling", "Мектепқа жаңа багдарлама қабылданнды."),
    ],
)
def test_a_style_switches_each_rule(off: str, text: str) -> None:
    own = PostEditor("kk", level="light", neural=False, style=Style(rules={off: False})).only("spelling")
    result = own.edit("Мектепқа жаңа багдарлама қабылданнды.")
    assert (result.text, result.flags) == (text, [])


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.data(), st.sampled_from(CORRECTIONS))
def test_a_second_pass_changes_nothing(data: st.DataObject, case: tuple[str, str, str, str]) -> None:
    lang, _, mt, _ = case
    at = data.draw(st.integers(0, len(mt) - 1))
    once = editor(lang).edit(mt[:at] + data.draw(st.sampled_from(["", mt[at] * 2, "\u0301", "-"])) + mt[at + 1 :])
    assert editor(lang).edit(once.text).edits == []


def test_a_loan_that_the_russian_source_spells_the_same_is_left_alone():
    editor, line = PostEditor("kk", neural=False), "Зауыт каустикалық сода шығарады."
    assert [flag.kind for flag in editor.only("spelling").edit(line).flags] == ["spelling"]
    assert editor.only("spelling").edit(line, "Завод выпускает каустик.").flags == []


def test_the_reason_for_an_ending_names_the_likeliest_stem():
    (edit,) = editor("kk").edit("Іс сотда қаралды.").edits
    assert (edit.after, edit.reason) == ("сотта", "the ending must agree in sound with сот")
