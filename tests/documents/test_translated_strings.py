"""What `translate` takes from a file besides its text: a string's context, the script, and accelerators."""

import json

import openpyxl
import pytest

from tuzet import Memory, PostEditor, Unit, translating
from tuzet.translating import open_source
from tuzet.translation import load_translator
from tuzet.translation.accelerators import read_label

ANSWERS = {"Open": "Ochish", "Exit": "Chiqish", "Save as": "Boshqa nomda saqlash", "Open %s": "%s faylini ochish"}


def catalogue(lang, *sources):
    entries = "".join(f'\nmsgid "{source}"\nmsgstr ""\n' for source in sources)
    return f'msgid ""\nmsgstr "Language: {lang}\\n"\n{entries}'


def xliff(attributes="", notes="", lang=""):
    unit = f'<trans-unit id="1" {attributes}><source>Open</source>{notes}</trans-unit>'
    return f'<xliff><file source-language="en" {lang}><body>{unit}</body></file></xliff>'


def tmx(content):
    return f'<tmx><header srclang="en"/><body><tu>{content}<tuv xml:lang="en"><seg>Open</seg></tuv></tu></body></tmx>'


@pytest.fixture
def translate(folder, llm, tuzet):
    llm.by_source(ANSWERS)

    def run(name, text, *options, lang="uz", output="out"):
        path = folder.save(name, text) if text else folder.path / name
        command = ["translate", path, "--source-lang", "en", "--lang", lang, "--translator", llm.name, "--no-neural"]
        tuzet(*command, *options, "-o", folder.path / output)
        return (folder.path / output).read_text("utf-8", "replace")

    return run


@pytest.mark.parametrize(
    ("name", "text", "context", "limit"),
    [
        ("a.po", '#. A button\n#, max-length:9\nmsgctxt "verb"\nmsgid "Open"\nmsgstr ""\n', "verb; A button", 9),
        ("a.xlf", xliff('maxwidth="9" size-unit="char"', "<note>A button</note>"), "A button", 9),
        ("a.tmx", tmx('<prop type="x-context">verb</prop>'), "verb", None),
        (
            "a.xml",
            '<resources>\n<!-- [CHAR LIMIT=9] -->\n<string name="a">Open</string></resources>',
            "[CHAR LIMIT=9]",
            9,
        ),
        ("a.arb", '{"a": "Open", "@a": {"description": "A button"}}', "A button", None),
        ("a.csv", "src,mt,Context\nOpen,,verb\n", "verb", None),
        ("a.jsonl", '{"src": "Open", "context": "verb"}\n', "verb", None),
        ("a.xlsx", None, "verb", None),
    ],
    ids=range(8),
)
def test_a_language_model_is_told_a_strings_context(translate, tmp_path, llm, name, text, context, limit):
    if not text:
        book = openpyxl.Workbook()
        for row in ("src", "mt", "Context"), ("Open", None, "verb"):
            book.active.append(row)
        book.save(tmp_path / name)
    translate(name, text)
    assert [(asked["context"], asked.get("max_length")) for asked in llm.asked] == [(context, limit)]


def test_equal_sources_in_two_contexts_are_translated_apart(translate, llm):
    llm.answer = lambda message: {"verb": "Ochish", "state": "Ochiq"}[json.loads(message)["context"]]
    text = translate("a.po", "".join(f'msgctxt "{name}"\nmsgid "Open"\nmsgstr ""\n\n' for name in ("verb", "state")))
    assert '"verb"\nmsgid "Open"\nmsgstr "Ochish"' in text and '"state"\nmsgid "Open"\nmsgstr "Ochiq"' in text


@pytest.mark.parametrize(
    ("name", "text", "lang", "output", "label"),
    [
        ("a.po", catalogue("uz@cyrillic", "Open"), "uz", "out", "Language: uz@cyrillic"),
        ("a.pot", catalogue("", "Open"), "uz@cyrillic", "out", "Language: uz@cyrillic"),
        ("a.pot", catalogue("", "Open"), "uz", "uz_UZ@cyrillic.po", "Language: uz@cyrillic"),
        ("a.xlf", xliff(lang='target-language="uz-Cyrl-UZ"'), "uz", "out", '"uz-Cyrl-UZ"'),
        ("a.xlf", xliff(), "uz-Cyrl-UZ", "out", 'target-language="uz-Cyrl"'),
        ("a.tmx", tmx('<tuv xml:lang="uz-Latn"><seg>Ochish</seg></tuv>'), "uz-Cyrl", "out", 'lang="uz-Cyrl"'),
        ("a.html", '<html lang="en"><p>Open</p></html>', "uz_Cyrl", "out", 'lang="uz-Cyrl"'),
        ("a.arb", '{"@@locale": "en", "a": "Open"}', "uz-Cyrl", "out", '"uz_Cyrl"'),
        ("values-b+uz+Cyrl/a.xml", '<resources><string name="a">Open</string></resources>', "uz", "out", ""),
        ("a.csv", "English,Uzbek (Cyrillic)\nOpen,\n", "uz", "out", ""),
        ("a.txt", "Open", "uz-Cyrl-UZ", "out", ""),
    ],
    ids=range(11),
)
def test_the_translation_is_in_the_script_that_is_named(translate, name, text, lang, output, label):
    translated = translate(name, text, lang=lang, output=output)
    assert "Очиш" in translated and label in translated


def test_the_script_holds_without_post_editing_and_from_python(translate, folder, llm):
    assert translate("a.txt", "Open", "--raw", lang="uz@cyrillic") == "Очиш"
    assert translate("latin/a.txt", "Open", output="cyrillic.txt") == "Ochish"
    file = open_source(folder.save("a.po", catalogue("uz@cyrillic", "Open")), "uz")
    [segment] = file.translate(load_translator(llm.name, "en", "uz"), PostEditor("uz", neural=False))
    assert (segment.result.mt, segment.result.text) == ("Ochish", "Очиш")


def test_a_script_that_contradicts_the_file_is_refused(folder, refused):
    path = folder.save("a.po", catalogue("uz@cyrillic", "Open"))
    assert "in the script Cyrl, not Latn" in refused("translate", path, "--lang", "uz-Latn")


@pytest.mark.parametrize(
    ("lang", "expected"),
    [
        ("uz", ["_Ochish", "&Chiqish", "Boshq_a nomda saqlash", "%s faylini ~ochish"]),
        ("uz@cyrillic", ["_Очиш", "&Чиқиш", "_Бошқа номда сақлаш", "%s ~файлини очиш"]),
    ],
)
def test_a_label_is_translated_and_keeps_an_accelerator(translate, lang, expected):
    text = translate("a.po", catalogue(lang, "_Open", "E&xit", "Save _as", "~Open %s"))
    assert [line[8:-1] for line in text.splitlines()[2:] if line.startswith("msgstr")] == expected


def test_a_label_gets_the_memorys_accelerator_and_the_glossarys_term(make_translator):
    memory = Memory("uz", units=[Unit("Save _As", "Boshqa _nomda saqlash")])
    editor = PostEditor("uz", neural=False, memory=memory, glossary=[{"en": "folder", "uz": "jild", "avoid": "papka"}])
    translator = make_translator("uz", {"Save As": "Boshqa nomda saqlash", "New Folder": "Yangi papka"})
    results = translating.translate(["Save _As", "New _Folder"], translator, editor)
    assert [result.text for result in results] == ["Boshqa _nomda saqlash", "_Yangi jild"]


@pytest.mark.parametrize(
    "label",
    [
        "Pr_eferences",
        "Pre_view",
        "Connect _anonymously",
        "Zoom _in",
        "&OK",
        "Cu&t",
        "Save &As…",
        "_Открыть",
        "Со&хранить",
    ],
)
def test_accelerators(label):
    assert read_label(label).text == label.replace("_", "").replace("&", "")


@pytest.mark.parametrize(
    "text",
    [
        "R&D",
        "Q & A",
        "Set user_name",
        "Set user_id",
        "rock&roll",
        "_private",
        "Open it in _blank.",
        "Page_Down",
        "A&nbsp;b",
        "_Very good_",
        "~5 min",
        "See ~/bin",
        "{a_b}",
    ],
)
def test_what_is_no_accelerator(text):
    assert read_label(text) == (text, "", "")


def test_a_language_model_may_put_words_after_a_link_that_ends_the_source(translate, llm):
    llm.by_source({"Read <x1>the terms</x1>": "<x1>Shartlarni</x1> oʻqing"})
    assert translate("a.html", '<p>Read <a href="/a">the terms</a></p>') == '<p><a href="/a">Shartlarni</a> oʻqing</p>'
