"""JSON, Android and WebVTT files: edited, checked against a source file, translated and loaded."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet.documents.columns import Schema
from tuzet.documents.keyed import path_language
from tuzet.documents.tables import read_table
from tuzet.editing import open_file
from tuzet.errors import InputError

ROWS = Schema({"id": ["id"], "source": ["source"], "target": ["target"]}, ["id", "target"])


def android(*strings):
    body = "\n".join(f"    {each}" for each in strings)
    return f'<resources xmlns:xliff="urn:oasis:names:tc:xliff:document:1.2">\n{body}\n</resources>\n'


def string(text, name="a"):
    return f'<string name="{name}">{text}</string>'


# § is an apostrophe that is to be mended, and ¤ is one that must stay.
EDITED = {
    "a.json": '{\n\t"o¤y": {"so¤z" : ["Bu so§z", 1.50, null]},\n\t"b": "Narx :value dan ko§p\\n\\u0041\\/B"\n}',
    "a.jsonc": '// so¤z "izoh"\n{"a": "Bu so§z", /* yo¤q */ "url": "http://a.uz",}\n',
    "a.arb": '{"@@locale": "uz", "a": "{n, plural, other{# ta so§z}}", "@a": {"description": "Bu so¤z"}}',
    "messages.json": '{"a": {"message": "Bu so§z", "description": "Bu so¤z"}}',
    "i18next.json": '{"a": {"message": "Bu so§z", "description": "Bu so§z"}, "b": "Yo§q"}',
    "a.xml": android(
        "<!-- Bu so¤z -->",
        string("Sana oralig\\§i va mablag\\§ yetarli", "o¤y"),
        string('"Bu  so§z"'),
        string("Bu so\\§z <b>ko\\§p</b> &amp; <xliff:g>so\\¤z</xliff:g>"),
        string("<![CDATA[<i>Bu so\\§z</i>]]>"),
        '<string name="b" translatable="false">so\\¤z</string>',
        '<plurals name="c"><item quantity="other">%d ta\n        so\\§z</item></plurals>',
        '<string-array name="d"><item>@string/a</item><item>Yo\\§q</item></string-array>',
    ),
    "a.vtt": "WEBVTT - so¤z\n\nNOTE so¤z\nyo¤q\n\nSTYLE\n::cue { color: red ; }\n\nso¤z\n"
    "00:01.500 --> 00:04.000 line:63% position:72%,line-left\n<v Go¤zal>Bu so§z <c.loud>ko§p</c>\n"
    "<00:02.000>yo§q &amp; <lang en>o¤zi</lang>\n\n00:05.000 --> 00:06.000\n \nBu so§z\n",
}


@pytest.mark.parametrize("name", EDITED)
@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_only_the_text_changes(folder, name, mark, newline):
    text = mark + EDITED[name].replace("¤", "'").replace("\n", newline)
    assert folder.edit(name, text.replace("§", "'")) == text.replace("\\§", "§").replace("§", "ʻ")


def test_a_file_of_escapes_gets_escapes(folder):
    assert folder.edit("a.json", json.dumps({"a": "Bu so'z ko‘p"})) == json.dumps({"a": "Bu soʻz koʻp"})


def test_the_source_is_joined_by_key(folder, caplog):
    source = folder.save("en.json", json.dumps({"menu": {"open": "Open {{file}}"}, "bye": "Bye, :name", "x": "Gone"}))
    target = json.dumps({"bye": "Xayr, :ism", "new": "Yangi", "menu.open": "{{file}} ni ochish"})
    assert folder.errors("uz.json", target, source=source) == [":ism stands where the source has :name"]
    assert "lacks 1 of the keys" in caplog.text
    with pytest.raises(InputError, match="has none of the keys"):
        folder.errors("uz.json", '{"other": "Boshqa"}', source=source)


@pytest.mark.parametrize(
    ("source", "target", "errors"),
    [
        ({"one": "One photo", "other": "%d photos"}, {"one": "%d ta rasm", "other": "%d ta rasm"}, []),
        ({"one": "%d photo", "other": "%d photos"}, {"one": "Bitta rasm", "other": "%d ta rasm"}, []),
        ({"other": "%d photos"}, {"few": "%d ta rasm", "other": "Rasmlar"}, ["the source's %d is missing"]),
        ({"one": "%d photo by %s", "other": "%d by %s"}, {"one": "%s olgan rasm"}, ["the source's %d is missing"]),
    ],
)
def test_plural_forms(folder, source, target, errors):
    source, target = (
        android('<plurals name="p">', *(f'<item quantity="{k}">{v}</item>' for k, v in forms.items()), "</plurals>")
        for forms in (source, target)
    )
    assert folder.errors("uz.xml", target, source=folder.save("en.xml", source)) == errors


def test_keys_that_are_sentences_are_the_source(folder):
    strings = {"Your order has been sent to the shop.": "Тапсырыс дүкенге жіберілді.", "Hello, :name": "Сәлем"}
    assert folder.errors("kk.json", json.dumps(strings), "kk") == ["the source's :name is missing"]


@pytest.mark.parametrize(
    ("name", "before", "after", "seen"),
    [
        (
            "app_en.arb",
            '{"@@locale": "en", "n": "{n, plural, one {# book} other {# books}}",\n"@n": {"description": "Shelf"}}',
            '{"@@locale": "uz", "n": "{n, plural, one {# BOOK} other {# BOOKS}}",\n"@n": {"description": "Shelf"}}',
            ["{1} book", "{1} books"],
        ),
        (
            "en.json",
            '{"dir": "ltr", "say": {"hi": "Say \\"hi\\"\\nto {{name}}"}, "empty": ""}',
            '{"dir": "ltr", "say": {"hi": "SAY \\"HI\\"\\nTO {{name}}"}, "empty": ""}',
            ['Say "hi"', "to {1}"],
        ),
        (
            "strings.xml",
            android(string('"Don\'t go "'), string("<![CDATA[Go <b>on</b>]]>"), string("A &amp; <b>b</b> c\\n")),
            android(string('"DON\\\'T GO "'), string("<![CDATA[GO <b>ON</b>]]>"), string("A &amp; <b>B</b> C\\n")),
            ["Don't go", "Go {1}on{2}", "A & {1}b{2} c"],
        ),
        (
            "talk.vtt",
            "WEBVTT\nLanguage: en\n\nintro\n00:01.000 --> 00:03.000 align:start\n<v Ann>Open the\ndoor &amp; go.\n",
            "WEBVTT\nLanguage: uz\n\nintro\n00:01.000 --> 00:03.000 align:start\n<v Ann>OPEN THE\nDOOR &amp; GO.\n",
            ["Open the door & go."],
        ),
    ],
)
def test_only_the_text_reaches_the_translator(folder, name, before, after, seen):
    assert (folder.translate(name, before), folder.seen) == (after, seen)


def test_android_placeholders_change_places_with_their_tags(folder):
    file, app, place = '<xliff:g id="f">%1$s</xliff:g>', "<xliff:g>Drive</xliff:g>", '<xliff:g id="p">%2$s</xliff:g>'
    answers = {"Copy {1} to {2} in {3}": "{3} ichidagi {2}ga {1}ni ko'chirish"}
    translated = folder.translate("a.xml", android(string(f"Copy {file} to {place} in {app}")), answers=answers)
    assert translated == android(string(f"{app} ichidagi {place}ga {file}ni ko\\'chirish"))


@settings(derandomize=True, database=None, deadline=None, max_examples=40)
@given(st.text("aб <>&\"'@?\\]", min_size=1).map(lambda text: " ".join(text.split())).filter(bool))
def test_a_translation_stays_text(tmp_path_factory, make_folder, answer):
    folder = make_folder(tmp_path_factory.getbasetemp())
    files = {"a.json": '{"a": "Go"}', "a.xml": android(string("Go")), "a.vtt": "WEBVTT\n\n0:01.0 --> 0:02.0\nGo\n"}
    for name, text in files.items():
        path = folder.save(name, folder.translate(name, text, answers={"Go": answer}))
        assert [segment.text for segment in open_file(path)] == [answer], name


@pytest.mark.parametrize(
    ("source_name", "source", "name", "target", "key"),
    [
        ("en.json", '{"a": {"b": "Open"}}', "uz.json", '{"a": {"b": "Ochish"}}', "a.b"),
        ("locales/en/a.json", '{"a": "Open"}', "locales/uz-Latn/a.json", '{\n"a": "Ochish"}', "a"),
        ("app_en.arb", '{"a": "Open"}', "app_uz.arb", '{"@@locale": "uz", "a": "Ochish"}', "a"),
        ("values/strings.xml", android(string("Open")), "values-uz/strings.xml", android(string("Ochish")), "a"),
        ("a.en.vtt", "WEBVTT\n\n0:01 --> 0:02\nOpen", "a.uz.vtt", "WEBVTT\n\n0:01 --> 0:02\nOchish", "0:01 --> 0:02"),
    ],
)
def test_rows_take_their_source_from_the_english_file(folder, source_name, source, name, target, key):
    path = folder.save(name, target)
    assert [row.cells for row in read_table(path, ROWS)] == [{"id": key, "target": "Ochish"}]
    folder.save(source_name, source)
    assert [row.cells for row in read_table(path, ROWS)] == [{"id": key, "source": "Open", "target": "Ochish"}]


@pytest.mark.parametrize("text", ['[{"id": "1", "target": "a"}]', '{"id": "1", "target": "a"}\n'])
def test_records_are_still_a_table(folder, text):
    assert [row.cells for row in read_table(folder.save("a.json", text), ROWS)] == [{"id": "1", "target": "a"}]


@pytest.mark.parametrize(
    ("path", "lang"),
    [
        ("res/values-b+uz+Cyrl/strings.xml", "uz"),
        ("res/values-kk-rKZ/strings.xml", "kk"),
        ("_locales/kk/messages.json", "kk"),
        ("res/values-night/strings.xml", None),
        ("it/how_to.json", None),
        ("ui.json", None),
    ],
)
def test_the_language_in_a_path(path, lang):
    assert path_language(path) == lang


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.json", '{\n"a": "b"\n"c": "d"}', "line 3: not valid JSON"),
        ("a.json", '[{"mt": "a"}]', "a list of records"),
        ("a.json", '"a"', "expected a JSON object"),
        ("a.arb", '{"@@locale": "kk", "a": "b"}', "are in kk, but --lang says uz"),
        ("a.xml", "<project/>", "its root is <project>"),
        ("a.xml", "<resources>\n<string>a & b</string></resources>", "line 2: not valid XML"),
        ("a.vtt", "00:01.000 --> 00:02.000\na", "not WebVTT"),
        ("a.vtt", "WEBVTT\n\n00:01.000 --> soon\na", "line 3: expected a timing"),
    ],
)
def test_bad_files(folder, name, text, message):
    with pytest.raises(InputError, match=message):
        folder.edit(name, text)


MULTILINGUAL = [
    {"a": {"ru": "Россия", "kk": "§"}, "b": {"ru": "Россия"}, "city": "Россия"},
    {"ru-RU": {"a": ["Россия"]}, "kk-KZ": {"a": ["§"]}, "uk": {"a": ["Россия"]}},
    {"items": [{"id": "a", "title_ru": "Россия", "title_kz": "§"}]},
    {"name": "Россия", "nameKk": "§"},
    {"a": {"RUS": "Россия", "KAZ": "§"}},
    {"a": {"Russian": "Россия", "Kazakh": "§"}},
    {"a": [{"lang": "ru", "text": "Россия"}, {"lang": "kk", "text": "§"}]},
]


@pytest.mark.parametrize("strings", MULTILINGUAL)
def test_the_other_languages_of_a_file_stay(folder, strings):
    text = json.dumps(strings, ensure_ascii=False)
    assert folder.edit("a.json", text.replace("§", "Россия"), "kk") == text.replace("§", "Ресей")


def test_a_string_in_several_languages_has_its_source_beside_it(folder):
    text = '{"a": {"en": "Hello, :name", "ru": "Привет", "uz": "§"}, "b": {"en": "Go", "uz": "Bor"}}'
    assert folder.errors("a.json", text.replace("§", "Salom")) == ["the source's :name is missing"]
    assert folder.translate("a.json", text.replace("§", "")) == text.replace("§", "HELLO, :name")


@pytest.mark.parametrize(
    "strings",
    [
        {"languages": {"en": "English", "ru": "Russian", "uz": "Uzbek"}},
        {"countries": {"ru": "Russia", "uz": "Uzbekistan", "de": "Germany"}},
        {"sign_in": "Enter", "sign_up": "Join", "sign": "Sign", "no": "No", "ok": "Fine", "fix_it": "Mend"},
        {"en": {"a": "Open"}},
        {"route": "Route", "types": {"a": "cat"}, "key": "{n}x", "url": "web address", "a": "sign-in"},
    ],
)
def test_keys_that_only_look_like_languages_or_settings_hold_text(folder, strings):
    folder.translate("a.json", json.dumps(strings))
    assert len(folder.seen) == len(open_file(folder.path / "a.json")) == json.dumps(strings).count(': "')


STORED = {
    "a.json": '{"route": "habar", "pageSlug": "o¤zbek-tili", "icon_name": "qo¤ng¤iroq", "routes": {"a": ["habar"]}, '
    '"options": [{"value": "yo¤q", "label": "yo§q"}], "code": "YO¤Q", "to": "o¤zbek-tili-darsi", "link": "So§z"}',
    "a.xml": android(
        '<string-array name="pref_values"><item>habar</item><item>Qo\\¤ng\\¤iroq</item></string-array>',
        '<string-array name="sortEntryValues"><item>eng ko\\¤p</item></string-array>',
        '<string-array name="pref_entries"><item>qo\\§ng\\§iroq</item></string-array>',
        string("so\\¤z", "pref_key_word"),
        string("So\\§z", "key_word"),
    ),
}


@pytest.mark.parametrize("name", STORED)
def test_what_an_app_stores_is_neither_edited_nor_translated(folder, caplog, name):
    text = STORED[name].replace("¤", "'")
    with caplog.at_level("INFO", "tuzet"):
        assert folder.edit(name, text.replace("§", "'")) == text.replace("\\§", "§").replace("§", "ʻ")
    assert "values that the app stores are left alone" in caplog.text
    folder.translate(name, text.replace("§", "'"))
    assert len(folder.seen) == 2


@pytest.mark.parametrize(
    ("key", "value", "is_text"),
    [
        ("pattern", "^o'[a-z]+ ,$", False),
        ("nameRegex", "[A-Z][a-z]+ so'z", False),
        ("dateFormat", "d MMMM , yyyy", False),
        ("time_format", "EEEE, d MMM 'soat' HH:mm", False),
        ("formats", {"long": "MMMM D, YYYY [at] h:mm A"}, False),
        ("dateFormat", "Date format", True),
        ("invalid_format", "Use DD.MM.YYYY", True),
        ("hint", "dd.mm.yyyy", True),
    ],
)
def test_the_pattern_of_a_date_or_a_search_is_no_text(folder, key, value, is_text):
    assert len(open_file(folder.save("a.json", json.dumps({key: value, "b": "Word"})))) == 1 + is_text
