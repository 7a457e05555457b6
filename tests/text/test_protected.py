import pytest
import regex

from tuzet.text.protected import MASK, find_protected, is_data, mask


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("", []),
        ("Fayl %1$sga yuborildi.", [("%1$sga", "placeholder")]),
        ("{count} файл", [("{count}", "placeholder")]),
        (
            "{n, plural, one{a} other{#ta b}} bor",
            [("{n, plural, one{", "icu"), ("} other{", "icu"), ("#ta", "placeholder"), ("}}", "icu")],
        ),
        ("  few {{who} keldi}", [("  few {", "icu"), ("{who}", "placeholder"), ("}", "icu")]),
        ("{n, plural,", [("{n, plural,", "icu")]),
        ("{0,choice,0#yoʻq|1<{0} ta}", [("{0,choice,0#yoʻq|1<{0} ta}", "placeholder")]),
        ("Kamida :min, koʻpi bilan «:max»", [(":min", "placeholder"), (":max", "placeholder")]),
        ("Izoh:yoʻq, soat 10:30, <b>Ism</b>:Ali", [("<b>", "tag"), ("</b>", "tag")]),
        ('$t(menu.cart, {"count": 2})da', [('$t(menu.cart, {"count": 2})da', "placeholder")]),
        ("%1$#@files@ va %lld%%", [("%1$#@files@", "placeholder"), ("%lld", "placeholder"), ("%%", "placeholder")]),
        ("Jild:% 2 $ s, soni:% $ 3", [("% 2 $ s", "placeholder"), ("% $ 3", "placeholder")]),
        ("Narx 50 % dan oshdi", []),
        ("so\\'zda mablag\\' bor", [("so\\'zda", "escape"), ("mablag\\'", "escape")]),
        ("ko''rib tog'' ''Ali''", [("ko''rib", "escape"), ("tog''", "escape"), ("''", "escape"), ("''", "escape")]),
        ("Agar $2.5 + x$ va $y$ning", [("$2.5 + x$", "code"), ("$y$ning", "code")]),
        ("Yuzi \\(a + b\\) ga teng", [("\\(a + b\\)", "code")]),
        ("Narxi $25 edi, endi esa 30$ - qimmat", []),
        ("Sahifa $1 ga", [("$1", "placeholder")]),
        ("Narxi $2 million", []),
        ("5%ga oshdi", []),
        ("<b>Сақтау</b>", [("<b>", "tag"), ("</b>", "tag")]),
        ("a &amp; b", [("&amp;", "escape")]),
        ("`t('logo')` qiymati", [("`t('logo')`", "code")]),
        ("```json", [("```json", "code")]),
        ("o`zbek bo`lim", []),
        ("Қараңыз: https://example.org/a.", [("https://example.org/a", "url")]),
        ("help@example.org", [("help@example.org", "address")]),
        ("/usr/bin ichida", [("/usr/bin", "path")]),
        ("192.0.2.1 серверінде", [("192.0.2.1", "version")]),
        ("kaz_Cyrl және --force", [("kaz_Cyrl", "identifier"), ("--force", "identifier")]),
    ],
)
def test_spans(text, spans):
    assert [(text[start:end], kind) for start, end, kind in find_protected(text)] == spans


def test_a_users_pattern_takes_its_ending():
    text = "Ол Tuzet-ке кірді."
    assert mask(text, find_protected(text, [regex.compile("Tuzet")])) == f"Ол {MASK * 8} кірді."


@pytest.mark.parametrize(
    ("text", "data"), [('"key": "value",', True), ('name = "x"', True), ('Ол "иә" деді.', False), ("", False)]
)
def test_is_data(text, data):
    assert is_data(text) is data
