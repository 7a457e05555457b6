from functools import cache

import pytest

from tuzet import Memory, Pair, PostEditor
from tuzet.checks.units import SIZES
from tuzet.checks.untranslated import _bilingual_lexicon
from tuzet.estimation.ranking import with_checks
from tuzet.languages.pack import load_pack
from tuzet.languages.traits import traits
from tuzet.rules.style import Protect, Style
from tuzet.text.protected import Protected
from tuzet.text.segment import Context


@cache
def editor(lang, document=False):
    return PostEditor(lang, neural=False, document=document).only("checks")


@pytest.mark.parametrize(
    ("kind", "lang", "source", "mt"),
    [
        ("empty", "uz", "Please close the door.", ""),
        ("empty", "hi", "Please close the door.", " "),
        ("untranslated", "kk", "The committee will meet again next week.", "The committee will meet again next week."),
        ("untranslated", "uz", "Save the file", "Save the file"),
        ("wrong-language", "kk", None, "Бүгүн аба ырайы абдан жакшы болуп жатат, ошондуктан биз сейилдөөгө чыктык."),
        ("wrong-script", "kk", None, "بۇگىن اۋا رايى وتە جاقسى بولىپ تۇر."),
        ("number", "kk", "They are 21, 25 and 30 years old.", "Олар 21 және 25 жаста."),
        ("number", "uz", "It was built in 1996.", "U 1966-yilda qurilgan."),
        ("number", "uz", "It rose by 3.5 percent.", "U 5,3 foizga oshdi."),
        ("number", "kk", "It has 20,000 readers.", "Оның 20 000 000 оқырманы бар."),
        ("number", "kk", "It cost 5 billion dollars.", "Ол 5 миллион доллар тұрды."),
        ("number", "kk", "There are 25 pupils.", "Онда отыз бес оқушы бар."),
        ("number", "kk", "It starts at 3 p.m.", "Ол сағат 16:00-де басталады."),
        ("number", "kk", "Install version 3.11.2 now.", "Қазір 3.12.2 нұсқасын орнатыңыз."),
        ("number", "hi", "There are 125 pupils.", "वहाँ १२६ छात्र हैं।"),
        ("placeholder", "uz", "The file {name} was saved.", "Fayl saqlandi."),
        ("placeholder", "uz", "The file {name} was saved.", "{nom} fayli saqlandi."),
        ("placeholder", "kk", "Copy %s to %s.", "%s көшіріңіз."),
        ("placeholder", "kk", "Copy %1$s to %2$s.", "%1$s файлын %1$s ішіне көшіріңіз."),
        ("placeholder", "kk", "Copy the file.", "%d файлды көшіріңіз."),
        ("tag", "kk", "Press <b>Save</b>.", "<b>Сақтау түймесін басыңыз."),
        ("tag", "kk", "<b><i>Save</i></b>", "<b><i>Сақтау</b></i>"),
        ("url", "uz", "See https://example.org/help.", "https://example.org/yordam sahifasini koʻring."),
        ("url", "uz", "Write to help@example.org.", "Bizga xat yozing."),
        ("dropped-sentence", "kk", "We came home late. Everybody was already asleep.", "Біз үйге кеш келдік."),
        ("loop", "kk", None, "Ол келді, келді, келді, келді, келді."),
        ("gibberish", "uz", None, "Bu qwrtz xkplm zzvbn prtgh mnbvk."),
        ("gibberish", "kk", None, "Ол <unk> кітабын оқыды."),
        ("gibberish", "uz", "Thank you.", "Rahmat, bugun biz bozorga bordik va u yerdan juda koʻp narsa sotib oldik."),
    ],
)
def test_errors(kind, lang, source, mt):
    result = editor(lang).edit(mt, source)
    assert result.text == mt
    assert {(flag.kind, flag.severity) for flag in result.flags} == {(kind, "error")}


@pytest.mark.parametrize(
    ("kind", "lang", "source", "mt"),
    [
        ("wrong-script", "kk", None, "Bügın aua raiy öte jaqsy bolyp tūr."),
        ("wrong-script", "kk", "We opened the door.", "Біз есікті 打开 аштық."),
        ("number", "uz", "Many people came.", "40 kishi keldi."),
        ("number", "de", "There are 12 pupils.", "Es gibt zwölf Schüler."),
        (
            "untranslated",
            "uz",
            "He said that they would come back to the city soon, and left.",
            "U shunday dedi va ketdi: they would come back, ular albatta tez orada shaharga qaytib keladi.",
        ),
    ],
)
def test_warnings(kind, lang, source, mt):
    assert {(flag.kind, flag.severity) for flag in editor(lang).edit(mt, source).flags} == {(kind, "warning")}


@pytest.mark.parametrize(
    ("lang", "source", "mt"),
    [
        ("kk", "", ""),
        ("kk", None, ""),
        ("kk", "Google Chrome", "Google Chrome"),
        ("uz", "OK", "OK"),
        ("uz", "%1$s / %2$s", "%1$s / %2$s"),
        ("kk", "There are 25 pupils.", "Онда жиырма бес оқушы бар."),
        ("kk", "She came 3rd.", "Ол үшінші болып келді."),
        ("kk", "All 3 came.", "Үшеуі де келді."),
        ("uz", "It has 1,250 pages.", "Unda bir ming ikki yuz ellik sahifa bor."),
        ("uz", "Bring 2 books.", "Ikkita kitob olib keling."),
        ("uz", "Bring 2 books.", "Иккита китоб олиб келинг."),
        ("kk", "There are twelve pupils.", "Онда 12 оқушы бар."),
        ("kk", "It cost $350,000.", "Ол 350 мың доллар тұрды."),
        ("kk", "It cost $2 million.", "Ол 2 миллион доллар тұрды."),
        ("uz", "It cost $5 today.", "Bugun u 5 dollar turdi."),
        ("uz", "It has 1.5 million readers.", "Uning 1 500 000 oʻquvchisi bor."),
        ("kk", "It starts at 3 p.m.", "Ол сағат 15:00-де басталады."),
        ("kk", "It starts at 7:30 pm.", "Ол сағат 19.30-да басталады."),
        ("uz", "Начало в 18:00.", "Kechki soat 6 da boshlanadi."),
        ("kk", "It is 10 miles away.", "Ол 16 шақырым жерде."),
        ("kk", "In the 19th century.", "XIX ғасырда."),
        ("kk", "In the 1980s.", "80-жылдары."),
        ("kk", "Due on 12/25/2020.", "Мерзімі 2020 жылғы 25 желтоқсан."),
        ("kk", "Copy %s to %d.", "%2$d ішіне %1$s көшіріңіз."),
        ("uz", "Sent to %1$s by {name}.", "{name} uni %1$sga yubordi."),
        ("uz", "{n, plural, one{# file} other{# files}}", "{n, plural, other{# ta fayl}}"),
        ("kk", "Usage: run <file>", "Қолданылуы: run <файл>"),
        ("kk", '<a title="Home">Go</a>', '<a title="Үй">Өту</a>'),
        ("uz", "Go to https://example.org.", "https://example.orgga oʻting."),
        ("kk", "We came home late. All were asleep.", "Біз үйге кеш келдік, бәрі ұйықтап жатты."),
        ("kk", "No, no, no, no, no.", "Жоқ, жоқ, жоқ, жоқ, жоқ."),
        ("kk", None, "Оған table-cell, table-row немесе inline-block мәнін беріңіз."),
    ],
)
def test_passes(lang, source, mt):
    assert editor(lang).edit(mt, source).flags == []


def test_a_locked_span_is_ordinary_text():
    checker = editor("kk")
    segment = checker.segment("Онда жиырма бес оқушы бар.", "There are 25 pupils.")
    segment.protected = [Protected(5, 15, "locked")]
    segment.apply([])
    assert not [flag for step in checker.steps for flag in step.flags(segment)]


def test_a_span_that_the_user_protects_is_ordinary_text():
    checker = PostEditor("uz", neural=False, style=Style(protect=Protect(words=["yigirma besh"]))).only("checks")
    assert not checker.edit("Unda yigirma besh bet bor.", "It has 25 pages.").flags


def test_one_term_translated_two_ways():
    source = ["Enter the password.", "The password is wrong.", "Change your password."]
    mt = ["Құпиясөзді енгізіңіз.", "Бұл пароль қате.", "Құпиясөзіңізді өзгертіңіз."]
    results = editor("kk", document=True).edit(mt, source)
    assert [[(flag.kind, result.text[flag.start : flag.end]) for flag in result.flags] for result in results] == [
        [],
        [("inconsistent-term", "пароль")],
        [],
    ]
    assert not any(result.flags for result in editor("kk").edit(mt, source))


def test_the_users_own_term_is_the_usual_one_though_it_is_the_rarer():
    mt, source = ["Парольді өзгертіңіз.", "Пароль қате.", "Пароль тым қысқа."], ["Change the password."]
    source += ["The password is wrong.", "The password is too short."]
    memory = Memory("kk", pairs=[Pair(mt[0], "Құпиясөзді өзгертіңіз.", source[0])])
    results = PostEditor("kk", neural=False, document=True, memory=memory).edit(mt, source)
    assert [any(flag.kind == "inconsistent-term" for flag in each.flags) for each in results] == [False, True, True]


def test_one_line_translated_two_ways_needs_no_pack():
    results = editor("de", document=True).edit(["Speichern", "Sichern", "Speichern"], ["Save"] * 3)
    assert [len(result.flags) for result in results] == [0, 1, 0]


@pytest.mark.parametrize(
    "mt",
    [
        "{n, plural, one {# ta soʻz} few {# ta soʻz} other {# ta soʻz}}",
        "Yuklash\tYuklash\tYuklash",
        "<li>Yangi</li><li>Yangi</li><li>Yangi</li>",
        "imzo     imzo     imzo",
    ],
)
def test_a_word_in_several_cells_is_no_loop(mt):
    assert editor("uz").only("checks").edit(mt).flags == []


@pytest.mark.parametrize(
    ("mt", "limit", "over"),
    [
        ("Kodlarni skanerlash", 19, False),
        ("Kodlarni skanerlash", 18, True),
        ("<1>Kodlarni</1> skanerlash<2/>", 19, False),
    ],
)
def test_a_limit_of_length_counts_what_a_reader_sees(mt, limit, over):
    (result,) = editor("uz").stream([mt], contexts=[Context(limit=limit)])
    assert [flag.kind for flag in result.flags] == ["length-limit"] * over


@pytest.mark.parametrize(
    ("limit", "text"), [(30, "Yillik toʻlov narxi €20 turadi"), (40, "Yillik toʻlov narxi 20 yevro turadi")]
)
def test_no_edit_breaks_a_limit(limit, text):
    chain = PostEditor("uz", neural=False)
    (result,) = chain.stream(
        ["Yillik to'lov narxi €20 turadi"], ["The yearly plan costs €20"], (), [Context(limit=limit)]
    )
    assert (result.text, result.flags) == (text, [])


def test_a_change_of_script_is_made_whole_and_flagged_if_it_breaks_a_limit():
    (result,) = PostEditor("uz", neural=False, script="latin").stream(["Шаҳар боғи"], contexts=[Context(limit=10)])
    assert (result.text, [flag.kind for flag in result.flags]) == ("Shahar bogʻi", ["length-limit"])


def test_the_suggestions_of_a_wrapper_or_a_repeat_leave_the_translation():
    source, right = "The shop is closed today.", "Дүкен бүгін жабық."
    for mt in (f"Translation: {right}", f"{right}<|im_end|>", f"{right} {right}"):
        (flag,) = editor("kk").edit(mt, source).flags
        assert (mt[: flag.start] + flag.suggestions[0] + mt[flag.end :]).strip() == right


def test_an_untranslated_label_needs_review_whatever_its_score():
    copied, poor = editor("uz").edit(["Upgrade Required", "Bekor qilish"], ["Upgrade Required", "Cancel"])
    assert with_checks(90.0, copied.flags) < with_checks(30.0, poor.flags) == 30


def test_every_language_with_units_names_the_same_ones():
    names = [own.units.keys() for own in traits().values() if own.units]
    assert len(names) == 4 and all(each == names[0] for each in names)
    assert {unit for sizes in SIZES.values() for unit in sizes} <= names[0]


@pytest.mark.parametrize("lang", ["kk", "uz"])
def test_the_bilingual_lexicon_is_sorted_as_its_search_needs(lang):
    rows = [row.split("\t") for row in _bilingual_lexicon(load_pack(lang))]
    order = [(source, -float(odds)) for source, _, odds in rows]
    assert order and order == sorted(order)
