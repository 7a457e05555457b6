import pytest
import regex

from tuzet.text.protected import MASK, find_protected, is_data, mask


@pytest.mark.parametrize(
    ("text", "spans"),
    [
        ("", []),
        ("Fayl %1$sga yuborildi.", [("%1$sga", "placeholder")]),
        ("{count} файл", [("{count}", "placeholder")]),
        ("{n, plural, one{# a} other{# b}} bor", [("{n, plural, one{# a} other{# b}}", "placeholder")]),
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
