from functools import cache

import pytest

from tuzet import PostEditor
from tuzet.errors import InputError


@cache
def editor(lang, script):
    return PostEditor(lang, neural=False, script=script)


SENTENCES = [
    {
        "latin": "Oʻzbekiston poytaxti Toshkent shahridir.",
        "latin-2026": "Özbekiston poytaxti Toşkent şahridir.",
        "cyrillic": "Ўзбекистон пойтахти Тошкент шаҳридир.",
    },
    {
        "latin": "Ular Chrome’dan {count} ta faylni <b>oʻchirdi</b>.",
        "latin-2026": "Ular Chrome’dan {count} ta faylni <b>öçirdi</b>.",
        "cyrillic": "Улар Chrome’дан {count} та файлни <b>ўчирди</b>.",
    },
    {
        "latin": "AQSHdagi togʻ haqida PDF va Photoshop maʼlumoti bor.",
        "latin-2026": "AQŞdagi toğ haqida PDF va Photoshop maʼlumoti bor.",
        "cyrillic": "АҚШдаги тоғ ҳақида PDF ва Photoshop маълумоти бор.",
    },
    {
        "latin": "U kompyuter va printerni yangi sirkka berdi.",
        "latin-2026": "U kompyuter va printerni yangi sirkka berdi.",
        "cyrillic": "У компьютер ва принтерни янги циркка берди.",
    },
]


@pytest.mark.parametrize("spellings", SENTENCES)
@pytest.mark.parametrize("origin", ["latin", "latin-2026", "cyrillic"])
@pytest.mark.parametrize("target", ["latin", "latin-2026", "cyrillic"])
def test_converts_among_the_uzbek_alphabets(spellings, origin, target):
    assert editor("uz", target).only("script").edit(spellings[origin]).text == spellings[target]


def test_kazakh_is_written_out_in_latin():
    result = editor("kk", "latin").edit("Бүгін Іле өзені туралы Google-ға хат жаздық.")
    assert result.text == "Bügın Ile özenı turaly Google-ğa hat jazdyq."
    assert not result.flags


def test_a_date_gets_its_hyphens_in_latin():
    assert editor("uz", "latin").edit("Мажлис 2018 йил 4 октябрда тугади.").text == "Majlis 2018-yil 4-oktabrda tugadi."


def test_a_name_copied_from_the_source_stays():
    result = editor("uz", "cyrillic").only("script").edit("Kecha Zorvix ochildi.", "Zorvix opened yesterday.")
    assert result.text == "Кеча Zorvix очилди."


@pytest.mark.parametrize(
    ("latin", "cyrillic"),
    [
        ("Fayl %1$sga yuborildi.", "Файл %1$sга юборилди."),
        ("{name}ning fayli %dpx", "{name}нинг файли %dpx"),
        ("Jami %dta fayl", "Жами %dта файл"),
        ("_Ochish", "_Очиш"),
        ("Chi&qish", "Чи&қиш"),
        ("Faylni _oʻchirish", "Файлни _ўчириш"),
        ("Yangi _PDF fayl", "Янги _PDF файл"),
        ("Bu fayl_nomi emas", "Бу fayl_nomi эмас"),
    ],
)
def test_an_ending_and_a_word_with_an_accelerator_are_converted(latin, cyrillic):
    for script, text, expected in ("cyrillic", latin, cyrillic), ("latin", cyrillic, latin):
        result = editor("uz", script).edit(text)
        assert (result.text, result.flags) == (expected, [])


@pytest.mark.parametrize("placeholder", [":countта", "%1га"])
def test_an_ending_that_would_rename_its_placeholder_is_flagged(placeholder):
    result = editor("uz", "latin").edit(f"Файл {placeholder} юборилди.")
    assert result.text == f"Fayl {placeholder} yuborildi."
    assert [flag.kind for flag in result.flags] == ["script"]


def test_checks_read_the_new_alphabet():
    result = editor("uz", "cyrillic").edit("Xonada yigirma besh kishi bor.", "There are 25 people in the room.")
    assert result.text == "Хонада йигирма беш киши бор."
    assert not result.flags


@pytest.mark.parametrize(("lang", "script"), [("kk", "latin-2026"), ("uz", "arabic"), ("hi", "latin")])
def test_a_script_that_the_language_lacks(lang, script):
    with pytest.raises(InputError):
        PostEditor(lang, neural=False, script=script)


@pytest.mark.parametrize("script", ["latin-2026", "cyrillic"])
@pytest.mark.parametrize("name", ["Michael", "Charles", "Chelsea", "Michelle", "Shakespeare", "Manchester", "Richard"])
def test_an_english_name_keeps_its_letters(script, name):
    assert f" {name} " in editor("uz", script).edit(f"Kecha {name} haqida gapirdi.").text


@pytest.mark.parametrize(
    ("name", "converted"),
    [("Shahzoda", "Şahzoda"), ("Chirchiq", "Çirçiq"), ("Vashington", "Vaşington"), ("Chelsi", "Çelsi")],
)
def test_a_name_in_uzbek_spelling_is_converted(name, converted):
    assert editor("uz", "latin-2026").edit(f"Kecha {name} haqida gapirdi.").text == f"Keça {converted} haqida gapirdi."


@pytest.mark.parametrize(
    ("script", "text", "expected"),
    [
        ("cyrillic", "Bu yangi kitob ва дафтар edi.", "Бу янги китоб ва дафтар эди."),
        ("cyrillic", "Бугун 2 та yangi soʻz ўргандик.", "Бугун 2 та янги сўз ўргандик."),
        ("latin", "Men kecha yangi китоб sotib oldim.", "Men kecha yangi kitob sotib oldim."),
        ("cyrillic", "Аввал git pull буйруғини ишга туширинг.", None),
        ("cyrillic", "Аввал test буйруғини ишга туширинг.", None),
        ("latin", "U menga qarab «это мой телефон» deb aytdi va ketdi.", None),
    ],
)
def test_a_lines_own_words_in_the_other_script_are_converted_and_a_quotation_is_not(script, text, expected):
    assert editor("uz", script).edit(text).text == (expected or text)
