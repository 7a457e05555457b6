"""What a file that is edited says of its strings, and what becomes of its tags."""

import openpyxl
import pytest

from tuzet import PostEditor
from tuzet.data.memories import read_translation_memory
from tuzet.documents.document import Request, read_document
from tuzet.text.diff import diff
from tuzet.text.edits import Edit, grouped
from tuzet.text.segment import Context

TEXTS = "<source>Open</source><target>Ochish</target>"


def xliff(content, attributes=""):
    unit = f'<trans-unit id="1" {attributes}>{content}</trans-unit>'
    return f'<xliff xmlns:mq="m"><file source-language="en" target-language="uz"><body>{unit}</body></file></xliff>'


def xliff_2(content):
    return f'<xliff srcLang="en" trgLang="uz"><file><unit id="1">{content}</unit></file></xliff>'


def tmx(source, target=None, props=""):
    sides = [("en", source), *([("uz", target)] if target is not None else [])]
    content = "".join(f'<tuv xml:lang="{lang}"><seg>{text}</seg></tuv>' for lang, text in sides)
    return f'<tmx><header srclang="en"/><body><tu>{props}{content}</tu></body></tmx>'


@pytest.fixture
def passages(folder):
    return lambda name, text: read_document(folder.save(name, text), Request(lang="uz")).passages


QT = '<context-group><context context-type="x-gettext-msgctxt">verb</context></context-group>'
NOTES_2 = (
    '<notes><note category="location">a.ts:3</note><note category="meaning">verb</note><note>A button</note></notes>'
)
ANDROID = """<resources>
    <!-- Menus -->

    <string name="a">Bir</string> <!-- About the first -->
    <string name="b">Ikki</string>
    <!-- Old --><!-- Older -->
    <!-- A
         button -->
    <string name="c">Uch</string>
</resources>"""


@pytest.mark.parametrize(
    ("name", "text", "contexts"),
    [
        ("a.po", '# mine\n#. A\n#. button\nmsgctxt "verb"\nmsgid "Open"\nmsgstr "Ochish"', [("verb", "A button")]),
        ("a.xlf", xliff(f'{TEXTS}{QT}<note>A button</note><note from="tuzet">x</note>'), [("verb", "A button")]),
        ("a.xlf", xliff(f'{TEXTS}<note from="meaning">verb</note>', 'resname="open"'), [("verb",)]),
        ("a.xlf", xliff(TEXTS, 'maxwidth="20" size-unit="char"'), [("", "", 20)]),
        ("a.xlf", xliff(TEXTS, 'maxwidth="20"'), [()]),
        ("a.xlf", xliff(TEXTS, 'maxwidth="wide" size-unit="char"'), [()]),
        ("a.xlf", xliff_2(f"{NOTES_2}<segment>{TEXTS}</segment>"), [("verb", "A button")]),
        ("a.tmx", tmx("Open", "Ochish", '<prop type="x-context">verb</prop>'), [("verb",)]),
        ("a.csv", "src,mt,Context\nOpen,Ochish,verb\nOpen,Ochiq,row-2\n", [("verb",), ()]),
        ("a.jsonl", '{"mt": "Ochish", "context": "verb"}', [("verb",)]),
        ("a.arb", '{"a": "Ochish", "@a": {"description": "A button", "context": "verb"}}', [("verb", "A button")]),
        ("a.json", '{"a": {"message": "Ochish", "description": "A button"}}', [("", "A button")]),
        ("a.xml", ANDROID, [(), (), ("", "A button")]),
    ],
    ids=range(13),
)
def test_contexts(passages, name, text, contexts):
    assert [passage.context for passage in passages(name, text)] == [Context(*each) for each in contexts]


def test_a_workbook_gives_its_contexts(tmp_path):
    book = openpyxl.Workbook()
    for row in ("src", "mt", "Context"), ("Open", "Ochish", "verb"), ("Open", "Ochiq", None):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    passages = read_document(tmp_path / "a.xlsx", Request(lang="uz")).passages
    assert [passage.context for passage in passages] == [Context("verb"), Context()]


@pytest.mark.parametrize(
    "wanted",
    [
        "<2/> ichiga <1/> ni surish",
        "Surish: <1/> ni <2/> ichiga <2/>",
        "Surish: <1/> ni ichiga",
        "Surish: <1/> ni <2/> ichiga <3/>",
        "Surish: <1/> ni <2/> ichiga \ufffc",
    ],
)
def test_a_sentence_that_would_change_the_tags_is_not_written(passages, wanted):
    target = 'Koʻchirish: <x id="8"/> ni <x id="9"/> ichiga'
    [passage] = passages("a.xlf", xliff(f'<source>Move <x id="8"/> to <x id="9"/></source><target>{target}</target>'))
    assert passage.fit(grouped(diff(passage.text, wanted))) == ([], [])
    assert passage.fit(diff(passage.text, wanted)) == ([], [])
    assert passage.fit([Edit(0, 0, "", "<1"), Edit(0, 10, "Koʻchirish", "/>")]) == ([], [])
    harmless = grouped(diff(passage.text, "Surish: <1/> ni <2/> ustiga"))
    assert passage.fit(harmless)[0] == harmless


def test_words_are_not_lost_on_their_way_round_a_tag(passages):
    [passage] = passages("a.xlf", xliff('<source>To <x id="4"/></source><target><x id="4"/> ga bugun ketdi</target>'))
    spelling = Edit(14, 19, "ketdi", "ketadi", "spelling")
    moving = [Edit(0, 0, "", "Bugun ", "memory"), Edit(7, 13, " bugun", "", "memory")]
    assert passage.fit([*moving, spelling])[0] == [spelling]


def test_what_memoq_tracks_as_deleted_is_left_out(passages):
    mark = '<mrk mtype="x-mq-tc" mq:tctype="{}">{}</mrk>'.format
    [passage] = passages("a.mqxliff", xliff(f"<source/><target>Soat {mark('del', 11)}{mark('ins', 10)} da</target>"))
    assert passage.text == "Soat 10 da"


def test_control_characters_are_read_and_stay_in_the_file(folder, monkeypatch):
    text = tmx("An e&#x1E;mail&#11;ca&#x1f;me\x02", "Xat&#x1E;xabar\x01 o'qildi")
    assert folder.edit("a.tmx", text) == text.replace("o'q", "oʻq")
    for size in [10**6, *range(30, 45)]:
        monkeypatch.setattr("tuzet.io.files.MAX_LINE", size)
        records, _ = read_translation_memory(folder.path / "a.tmx")
        assert records == [{"src": "An e-mail\ncame", "pe": "Xat-xabar o'qildi"}]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.po", 'msgid "Open"\nmsgstr ""\n'),
        ("a.xlf", xliff("<source>Open</source>")),
        ("a.xlf", xliff_2("<segment><source>Open</source></segment>")),
        ("a.tmx", tmx("Open")),
        ("a.tmx", tmx("Open", "")),
    ],
    ids=range(5),
)
def test_tuzets_own_translation_is_not_taken_for_an_approved_one(folder, name, text):
    records, tally = read_translation_memory(folder.save(name, folder.translate(name, text)), lang="uz")
    assert (records, tally.dropped.total()) == ([], 1)


@pytest.mark.parametrize("gap", ["\n", " \r\n\r\n"])
@pytest.mark.parametrize("room", [-2, -1, 0, 5, 9, 15])
def test_a_limit_holds_for_all_the_lines_of_a_text(gap, room):
    mt = f"Eski narxi €20 turadi.{gap}Yangi narxi €30 turadi.\n"
    source = "The old price is €20.\nThe new price is €30.\n"
    limit = len(mt) + room
    [result] = PostEditor("uz", neural=False).stream([mt], [source], contexts=[Context(limit=limit)])
    messages = [flag.message for flag in result.flags if flag.kind == "length-limit"]
    assert messages == [f"{len(result.text)} characters, where the file allows {limit}"] * (room < 0)
    assert room < 0 or len(result.text) <= limit
    assert room < 15 or "€" not in result.text


def test_a_reviewers_text_is_held_to_the_limit(folder, tuzet):
    path = folder.save("a.xlf", xliff(TEXTS, 'maxwidth="9" size-unit="char"'))
    answer = folder.save("answer.csv", "mt,pe\nOchish,Faylni ochish\n")
    assert "13 characters, where the file allows 9" in tuzet("edit", path, "--no-neural", "--review", answer).err
