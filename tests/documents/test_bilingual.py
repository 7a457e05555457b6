"""TMX, XLIFF and PO as tables."""

import polib
import pytest

from tuzet.documents.columns import Schema
from tuzet.documents.tables import read_table
from tuzet.errors import InputError

KEYS = ("id", "source", "target", "mt", "document", "date")
EVERYTHING = Schema({key: [key] for key in KEYS}, ["source"])


@pytest.fixture
def load(tmp_path):
    def load(name, text, schema=EVERYTHING, encoding="utf-8"):
        (tmp_path / name).write_bytes(text.encode(encoding))
        return [row.cells for row in read_table(tmp_path / name, schema)]

    return load


def wanting(*keys):
    return Schema({key: [key] for key in keys}, keys)


def tmx(*units, srclang="en-US"):
    return f'<!DOCTYPE tmx SYSTEM "tmx14.dtd"><tmx><header srclang="{srclang}"/><body>{"".join(units)}</body></tmx>'


def tu(attributes="", **texts):
    sides = "".join(f'<tuv xml:lang="{lang}"><seg>{text}</seg></tuv>' for lang, text in texts.items())
    return f"<tu {attributes}>{sides}</tu>"


def xliff(units):
    file = '<file original="C:\\jobs\\a.docx" source-language="en-US" target-language="kk-KZ">'
    return f'<xliff version="1.2" xmlns:sdl="s" xmlns:mq="m">{file}<body>{units}</body></file></xliff>'


def test_tmx_gives_source_target_date_and_document(load):
    unit = tu('tuid="7" changedate="20200131T101500Z"', kk="Ит &amp; мысық", en="Dog &#38; cat")
    [row] = load("a.tmx", tmx(unit.replace("<tuv", '<prop type="x-document">pets</prop><tuv', 1)))
    assert row == {
        "id": "7",
        "source": "Dog & cat",
        "target": "Ит & мысық",
        "document": "pets",
        "date": "2020-01-31T10:15:00Z",
    }


def test_tmx_ids_are_unique_and_survive_editing_and_reordering(load):
    before = load("a.tmx", tmx(tu(en="a", kk="1"), tu(en="b", kk="2"), tu(en="a", kk="3")))
    after = load("b.tmx", tmx(tu(en="b", kk="x"), tu(en="a", kk="y"), tu(en="a", kk="z")))
    joined = {row["id"]: row["target"] for row in after}
    assert [joined[row["id"]] for row in before] == ["y", "x", "z"]


def test_three_languages_are_picked_by_code_alone(load):
    text = tmx(tu(en="one", uz="bir"), tu(en="two", kk="екі", uz="ikki"))
    assert load("a.tmx", text, wanting("en", "kk")) == [{"en": "one", "kk": ""}, {"en": "two", "kk": "екі"}]
    with pytest.raises(InputError, match=r"no column 'target'.*'uz'.*'kk'"):
        load("a.tmx", text, wanting("source", "target"))


def test_a_stream_may_be_cut_anywhere(load, monkeypatch):
    for size in range(30, 70):
        monkeypatch.setattr("tuzet.io.files.MAX_LINE", size)
        rows = load("a.tmx", tmx(tu(en="a &amp; b", kk="бір\r\nекі") * 3), wanting("source", "target"))
        assert rows == [{"source": "a & b", "target": "бір\nекі"}] * 3


def test_any_source_language_keeps_one_direction(load):
    rows = load("a.tmx", tmx(tu(en="one", kk="бір"), tu(kk="екі", en="two"), srclang="*all*"))
    assert [row["source"] for row in rows] == ["one", "two"]


def test_maltese_is_not_machine_translation(load):
    assert "mt" not in load("a.tmx", tmx(tu(en="one", mt="wieħed")))[0]


@pytest.mark.parametrize(("declared", "encoding"), [("UTF-16", "utf-16"), ("UTF-16", "utf-8"), ("cp1251", "cp1251")])
def test_declared_encodings(load, declared, encoding):
    text = f'<?xml version="1.0" encoding="{declared}"?>' + tmx(tu(en="dog", kk="ит"))
    assert load("a.tmx", text, encoding=encoding)[0]["target"] == "ит"


def test_a_tag_has_one_number_in_every_text(load):
    unit = """<trans-unit id="1"><source><g id="1">Move</g> <x id="8"/> to <ph id="9">%s</ph></source>
    <target><ph id="9">%s</ph> ішіне <x id="8"/> <bpt id="1">&lt;b></bpt>жылжыту<ept id="1">&lt;/b></ept></target>
    <alt-trans origin="TM" match-quality="80"><target>жад</target></alt-trans>
    <alt-trans origin="MT"><target><x id="8"/> <ph id="9">%s</ph></target></alt-trans></trans-unit>"""
    assert load("a.xlf", xliff(unit)) == [
        {
            "id": "a.docx/1",
            "source": "Move <1/> to <2/>",
            "target": "<2/> ішіне <1/> жылжыту",
            "mt": "<1/> <2/>",
            "document": "C:\\jobs\\a.docx",
        }
    ]


def test_trados_segments_without_deleted_text(load):
    units = """<trans-unit id="s" translate="no"><source><x id="1"/></source></trans-unit>
    <trans-unit id="u"><source>One. Two.</source>
    <seg-source><g id="2"><mrk mtype="seg" mid="1">One.</mrk> <mrk mtype="seg" mid="2">Two.</mrk></g></seg-source>
    <target><g id="2"><mrk mtype="seg" mid="1">Бір.</mrk> <mrk mtype="seg" mid="2"><mrk mtype="x-sdl-deleted">Үш</mrk
    ><mrk mtype="x-sdl-added">Екі</mrk>.</mrk></g></target>
    <alt-trans mid="2" origin="Google Translate"><target>Үш.</target></alt-trans></trans-unit>"""
    assert load("a.sdlxliff", xliff(units), wanting("id", "en", "kk", "mt")) == [
        {"id": "a.docx/u/1", "en": "One.", "kk": "Бір.", "mt": ""},
        {"id": "a.docx/u/2", "en": "Two.", "kk": "Екі.", "mt": "Үш."},
    ]


def test_memoq_inserted_match(load):
    unit = """<trans-unit id="1" mq:lastchangedtimestamp="2021-02-03T04:05:06Z"><source>One</source><target>Бір</target>
    <mq:insertedmatch source="MT / Engine"><source>One</source><target>Бiр</target></mq:insertedmatch></trans-unit>"""
    assert load("a.mqxliff", xliff(unit), wanting("mt", "date")) == [{"mt": "Бiр", "date": "2021-02-03T04:05:06Z"}]


def test_xliff_2_segments_and_matches(load):
    text = """<xliff version="2.0" xmlns:mtc="m" srcLang="en" trgLang="uz"><file id="f"><unit id="u">
    <mtc:matches><mtc:match ref="#m" type="mt"><source>Two</source><target>Iki <ph id="p"/></target></mtc:match>
    <mtc:match ref="#a" type="tm"><source>One</source><target>Yagona</target></mtc:match></mtc:matches>
    <segment id="a"><source><pc id="1">One</pc></source><target><pc id="1">Bir</pc></target></segment>
    <ignorable><source> </source></ignorable>
    <segment><source><mrk id="m">Two <ph id="p"/></mrk></source><target>Ikki <ph id="p"/></target></segment>
    </unit></file></xliff>"""
    assert load("a.xliff", text) == [
        {"id": "f/u/a", "source": "One", "target": "Bir", "document": "f"},
        {"id": "f/u/2", "source": "Two <1/>", "target": "Ikki <1/>", "mt": "Iki <1/>", "document": "f"},
    ]


def test_a_file_without_mt_gets_the_advice(load):
    schema = Schema({"mt": ["mt"], "pe": ["target"]}, ["mt", "pe"], {"mt": "supply some"})
    with pytest.raises(InputError, match=r"a\.tmx: no column 'mt'.*supply some"):
        load("a.tmx", tmx(tu(en="one", kk="бір")), schema)


def test_po_as_polib_writes_it(load):
    catalogue = polib.POFile(wrapwidth=20)
    catalogue.metadata = {"Language": "uz_UZ@cyrillic"}
    long = 'A "long"\tline\\ that is wrapped\nand broken'
    catalogue.append(polib.POEntry(msgid=long, msgstr=long.upper(), flags=["fuzzy"]))
    catalogue.append(polib.POEntry(msgctxt="menu", msgid="file", msgid_plural="files", msgstr_plural={0: "a", 1: "b"}))
    catalogue.append(polib.POEntry(msgid="old", msgstr="eski", obsolete=True))
    assert load("a.po", str(catalogue), wanting("id", "en", "uz")) == [
        {"id": long, "en": long, "uz": long.upper()},
        {"id": "menu|file[0]", "en": "file", "uz": "a"},
        {"id": "menu|file[1]", "en": "files", "uz": "b"},
    ]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.po", 'msgid "a"\nmsgstr "b\n', "line 2: not valid PO"),
        ("a.po", 'msgid "a"\nmsgid "b"\nmsgstr ""', "line 2: .*out of place"),
        ("a.po", 'msgid "a"\n', "no msgstr"),
        ("a.tmx", "<tmx>\n<body>", "line 2: not valid XML"),
        ("a.tmx", "", "not valid XML"),
        ("a.tmx", '<?xml version="1.0" encoding="elvish"?><tmx/>', "a.tmx, line 1: .*elvish.*--encoding"),
        ("a.xlf", "<html/>", "not an XLIFF file"),
        ("a.tmx", '<!DOCTYPE tmx [<!ENTITY e "x">]><tmx/>', "entity 'e' is not expanded"),
        ("a.tmx", '<!DOCTYPE tmx [<!ENTITY e SYSTEM "other.txt">]><tmx>&e;</tmx>', "entity 'e' is not expanded"),
        ("a.tmx", tmx(tu(en="&nbsp;", kk="")), "entity 'nbsp' is not expanded"),
        ("a.tmx", tmx(tu(en="<hi>" * 400 + "</hi>" * 400, kk="")), "nested more than 300 deep"),
    ],
    ids=range(11),
)
def test_bad_files(load, name, text, message):
    with pytest.raises(InputError, match=message):
        load(name, text)
