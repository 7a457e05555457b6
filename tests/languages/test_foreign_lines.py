import subprocess
import sys

import pytest

from tuzet import PostEditor

EDITORS = {lang: PostEditor(lang, neural=False) for lang in ("kk", "uz", "de")}


@pytest.mark.parametrize(
    ("lang", "text", "foreign"),
    [
        ("kk", "Бүгүн аба ырайы абдан жакшы болуп жатат, ошондуктан биз сейилдөөгө чыктык.", "ky"),
        ("kk", "Мы пошли в парк, потому что погода была хорошей.", "ru"),
        ("kk", "The committee will meet again next week.", "en"),
        ("uz", "Bugün hava çok güzel olduğu için yürüyüşe çıktık.", "tr"),
        ("uz", "Бүгін ауа райы өте жақсы болғандықтан біз серуенге шықтық.", "kk"),
        ("uz", "Мы пошли в парк, потому что погода была хорошей.", "ru"),
        ("de", "The committee will meet again next week.", "en"),
        ("de", "Der Ausschuss wird sich in der nächsten Woche wieder treffen.", None),
        ("kk", "", None),
        ("kk", "Бугин ауа райы оте жаксы, сондыктан биз серуенге шыктык.", None),
        ("kk", "Bügın aua raiy öte jaqsy, sondyqtan bız seruenge şyqtyq.", None),
        ("kk", "Microsoft Visual Studio Code", None),
        ("uz", "Бугун ҳаво жуда яхши, шунинг учун сайрга чиқдик.", None),
        ("uz", "Bugun havo juda yaxşi, şuning uçun sayrga çiqdik.", None),
        ("uz", "U “the best of all that we have” dedi.", None),
    ],
)
def test_foreign_language(lang, text, foreign):
    assert EDITORS[lang].segment(text).foreign == foreign


def test_no_rule_touches_a_foreign_line():
    text = 'Он сказал : "мы мы мы пошли в парк и не вернулись" .'
    assert EDITORS["kk"].edit(text).text == text


def test_usual_lines_do_not_load_the_identifier():
    code = (
        "import sys; from tuzet import PostEditor; "
        "PostEditor('kk', neural=False).edit(['Біз жұма күні 5 кітап алдық.', 'It is in the box that we sent.'], "
        "['We bought 5 books on Friday.', 'Это лежит в коробке.']); sys.exit('py3langid' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("kk", "Список покупок"),
        ("kk", "Завтра будет холодно ."),
        ("kk", "Мен сени сүйөм ."),
        ("kk", "Бугун ҳаво жуда яхши ."),
        ("uz", "Бұл телефон жақсы ."),
        ("uz", "Save your changes ."),
        ("uz", "Dosyayı açın ."),
    ],
)
def test_a_short_foreign_line_is_flagged_and_left_alone(lang, text):
    result = EDITORS[lang].edit(text)
    assert result.edits == [] and [flag.kind for flag in result.flags] == ["wrong-language"]


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("kk", "Жердiң сәнi – егiн, ердiң сәнi – бiлiм."),
        ("kk", "Шифрленген пароль"),
        ("kk", "Apple iPhone 16 Pro Max смартфоны қымбат."),
        ("uz", "Müller kecha keldi."),
        ("uz", "Xato format"),
        ("kk", "Олар көлда шомылды."),
        ("uz", 'O"zbekiston "go"zal" yurt.'),
        ("uz", "Rasimni tanlng"),
    ],
)
def test_loans_names_and_slips_make_no_line_foreign(lang, text):
    assert EDITORS[lang].segment(text).foreign is None
