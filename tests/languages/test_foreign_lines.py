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
