from xml.etree import ElementTree

import docx
import openpyxl
import polib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet import PostEditor
from tuzet.editing import open_file
from tuzet.errors import InputError
from tuzet.translating import open_source
from tuzet.translation import Translation, Translator
from tuzet.translation.base import CUT_OFF


class Fake(Translator):
    """Upper case, unless the sentence has an answer."""

    def __init__(self, answers=None):
        super().__init__("en", "kk")
        self.answers, self.seen = answers or {}, []

    def translate_sentences(self, sentences):
        self.seen += sentences
        return [self.answers.get(text) or Translation(text.upper()) for text in sentences]


def translate(path, content=None, answers=None, editor=None):
    if content is not None:
        path.write_bytes(content.encode())
    fake, file = Fake({text: Translation(answer) for text, answer in (answers or {}).items()}), open_source(path, "kk")
    segments = list(file.translate(fake, editor))
    file.write(segments, path)
    return [flag.kind for segment in segments for flag in segment.result.flags], fake.seen


XLIFF = (
    '<xliff version="1.2"><file {}source-language="en"><body><trans-unit id="1">{}</trans-unit></body></file></xliff>'
)
XLIFF_2 = '<xliff version="2.0" {}srcLang="en"><file id="f"><unit id="1"><segment>{}</segment></unit></file></xliff>'
TMX = (
    '<tmx><header srclang="en"/><body><tu><tuv xml:lang="en"><seg>A <ph>&lt;b></ph> cat</seg></tuv>{}</tu></body></tmx>'
)
MARKED = '<source>One. Two.</source><seg-source><mrk mtype="seg" mid="1">One.</mrk></seg-source>'
FILLED = '<target state="needs-review-translation"><mrk mtype="seg" mid="1">ONE.</mrk></target>'
KK = 'target-language="kk" '


@pytest.mark.parametrize(
    ("name", "before", "after"),
    [
        (
            "a.md",
            "# Title\r\n\r\nRun `make it` and **save**\r\nthe [file](a_b.md).\r\n\r\n    code\r\n",
            "# TITLE\r\n\r\nRUN `make it` AND **SAVE**\r\nTHE [FILE](a_b.md).\r\n\r\n    code\r\n",
        ),
        (
            "a.html",
            '<html lang="en"><p title="Tip">Tom &amp; <b>Ann</b><br>run <code>ls</code></p><script>x()</script>',
            '<html lang="kk"><p title="TIP">TOM &amp; <b>ANN</b><br>RUN <code>ls</code></p><script>x()</script>',
        ),
        (
            "a.srt",
            "1\n00:00:01,000 --> 00:00:02,000\n<i>We go</i>\nhome now.\n",
            "1\n00:00:01,000 --> 00:00:02,000\n<i>WE GO</i>\nHOME NOW.\n",
        ),
        (
            "a.csv",
            'id,source,mt\n1,"Yes, go",\n2,No,Жоқ\n3,=a,\n',
            'id,source,mt\n1,"Yes, go","YES, GO"\n2,No,Жоқ\n3,=a,\'=A\n',
        ),
        ("a.tsv", "kk\tsrc\n\tSay %s\n", "kk\tsrc\nSAY %s\tSay %s\n"),
        (
            "a.jsonl",
            '{"src": "a", "n": 1.50}\n{"mt": null, "src": "b"}\n{"src": "c", "mt": "ok"}\n',
            '{"src": "a", "n": 1.50, "mt": "A"}\n{"mt": "B", "src": "b"}\n{"src": "c", "mt": "ok"}\n',
        ),
        (
            "a.xlf",
            XLIFF.format("", '<source>A <g id="1">big</g> <x id="2"/>cat</source>'),
            XLIFF.format(
                KK,
                '<source>A <g id="1">big</g> <x id="2"/>cat</source>'
                '<target state="needs-review-translation">A <g id="1">BIG</g> <x id="2"/>CAT</target>',
            ),
        ),
        (
            "a.sdlxliff",
            XLIFF.format(KK, MARKED + '<target><mrk mtype="seg" mid="1"/></target>'),
            XLIFF.format(KK, MARKED + FILLED),
        ),
        (
            "a.xlf",
            XLIFF.format(KK, MARKED + "<target></target>"),
            XLIFF.format(KK, MARKED + FILLED),
        ),
        (
            "a.xlf",
            XLIFF_2.format("", "<source>a &lt; b</source>"),
            XLIFF_2.format('trgLang="kk" ', "<source>a &lt; b</source><target>A &lt; B</target>").replace(
                "<segment", '<segment state="translated" subState="tuzet:needs-review"'
            ),
        ),
        (
            "a.tmx",
            TMX.format(""),
            TMX.format('<tuv xml:lang="kk" creationid="MT!"><seg>A <ph>&lt;b></ph> CAT</seg></tuv>'),
        ),
    ],
)
def test_only_the_text_is_translated_and_no_translation_is_replaced(tmp_path, name, before, after):
    flags, _ = translate(tmp_path / name, before)
    assert ((tmp_path / name).read_bytes().decode(), flags) == (after, [])


def test_formatting_follows_its_words_and_the_result_is_post_edited(tmp_path):
    answers = {"Click {1}Save{2}.": "{1} Сақтау {2} түймесін басыңыз ."}
    translate(path := tmp_path / "a.md", "Click **Save**.\n", answers, PostEditor("kk", neural=False))
    assert path.read_text("utf-8") == "**Сақтау** түймесін басыңыз.\n"


PASSING = {
    "Read {1}the terms{2}": "{1}Шарттарды{2} оқыңыз",
    "{1}Sign in{2} to go on.": "Жалғастыру үшін {1}кіріңіз{2}.",
}
PHRASES = {
    "a.md": ("{}\n", "[", "](/a)"),
    "b.md": ("- {}\n", "***", "***"),
    "c.md": ("{}\n", "<b>", "</b>"),
    "a.html": ("<p><span>{}</span></p>", '<a href="/a"><b>', "</b></a>"),
    "a.json": ('{{"a": "{}"}}', "<b>", "</b>"),
    "a.xlf": (XLIFF.format("", "<source>{}</source>"), '<g id="1">', "</g>"),
    "b.xlf": (XLIFF_2.format("", "<source>{}</source>"), '<sc id="1"/>', '<ec startRef="1"/>'),
    "a.tmx": (
        '<tmx><header srclang="en"/><body><tu><tuv xml:lang="en"><seg>{}</seg></tuv></tu></body></tmx>',
        '<bpt i="1">&lt;b></bpt>',
        '<ept i="1">&lt;/b></ept>',
    ),
}


@pytest.mark.parametrize("name", PHRASES)
@pytest.mark.parametrize("before", ["", "IT IS NEW. "])
@pytest.mark.parametrize("source", PASSING)
def test_words_pass_a_phrase_at_the_edge_of_a_sentence(tmp_path, name, before, source):
    page, *tags = PHRASES[name]
    flags, _ = translate(tmp_path / name, page.format(before + source.format("", *tags)), PASSING)
    assert not flags and f"{before}{PASSING[source].format('', *tags)}" in (tmp_path / name).read_text("utf-8")


@pytest.mark.parametrize("source", PASSING)
def test_words_pass_a_phrase_at_the_edge_of_a_paragraph_in_word(tmp_path, source):
    def runs(text):
        return [
            (part, at == 1 or None, "Arial") for at, part in enumerate(text.format("", "|", "|").split("|")) if part
        ]

    document = docx.Document()
    paragraph = document.add_paragraph()
    for text, bold, font in runs(source):
        run = paragraph.add_run(text)
        run.bold, run.font.name = bold, font
    document.save(path := tmp_path / "a.docx")
    assert not translate(path, answers=PASSING)[0]
    written = docx.Document(path).paragraphs[0].runs
    assert [(run.text, run.bold, run.font.name) for run in written if run.text] == runs(PASSING[source])


def test_words_that_follow_a_hyperlink_in_word_stand_outside_it(tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("Read ")
    link = docx.oxml.OxmlElement("w:hyperlink")
    link.extend([paragraph.add_run(text)._r for text in ("the ", "terms")])
    paragraph._p.append(link)
    document.save(path := tmp_path / "a.docx")
    translate(path, answers=PASSING)
    written = docx.Document(path).paragraphs[0]
    assert (written.text, written.hyperlinks[0].text) == ("Шарттарды оқыңыз", "Шарттарды")


def test_words_that_follow_a_field_in_word_stand_outside_it(tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("Read ")
    marks = [f'<w:fldChar w:fldCharType="{kind}"/>' for kind in ("begin", "separate", "end")]
    parts = [marks[0], '<w:instrText>HYPERLINK "/a"</w:instrText>', marks[1], "<w:t>the terms</w:t>", marks[2]]
    paragraph._p.extend(docx.oxml.parse_xml(f"<w:r {docx.oxml.ns.nsdecls('w')}>{part}</w:r>") for part in parts)
    document.save(path := tmp_path / "a.docx")
    translate(path, answers=PASSING)
    assert [run.text for run in docx.Document(path).paragraphs[0].runs] == ["", "", "", "", "Шарттарды", "", " оқыңыз"]


@pytest.mark.parametrize(
    "source", ['<![CDATA[Read ]]><g id="1">the terms</g>', 'Read <g id="1"><![CDATA[the terms]]></g>']
)
def test_words_pass_a_phrase_beside_cdata(tmp_path, source):
    page = f'<xliff><file source-language="en"><trans-unit id="1"><source>{source}</source></trans-unit></file></xliff>'
    translate(path := tmp_path / "a.xlf", page, {"Read {1}the terms{2}": "{1}Шарттарды{2} оқы & біл"})
    phrase = ElementTree.parse(path).find(".//target/g")
    assert (phrase.text, phrase.tail) == ("Шарттарды", " оқы & біл")


def test_a_label_or_a_whole_sentence_keeps_its_tags_from_the_translator(tmp_path):
    assert translate(tmp_path / "a.md", "**Note:** go.\n\n*Stop.* Wait.\n")[1] == ["Note:{1} go.", "Stop.", "Wait."]


def test_a_translation_that_would_break_the_markup_goes_piece_by_piece_or_is_left_out(tmp_path):
    answers = {"Click {1}Save{2} now.": "Go {1}{2} now.", "A dash.": "- item", "Go home.": "Home."}
    flags, _ = translate(path := tmp_path / "a.md", "Click **Save** now.\n\nA dash.\n", answers)
    assert (path.read_text("utf-8"), flags) == ("CLICK **SAVE** NOW.\n\nA dash.\n", ["word-order", "layout"])


def test_a_catalogue_gains_fuzzy_translations(tmp_path):
    flags, _ = translate(
        path := tmp_path / "a.po",
        'msgid ""\nmsgstr ""\n"Language: \\n"\n\nmsgid "Done"\nmsgstr "Дайын"\n\n'
        '#: a.c:1\nmsgid "Say \\"hi\\"\\n"\nmsgstr ""\n\n'
        '#, c-format\nmsgid "%d file"\nmsgid_plural "%d files"\nmsgstr[0] ""\nmsgstr[1] ""\n',
    )
    done, say, files = catalogue = polib.pofile(str(path))
    assert (catalogue.metadata["Language"], done.msgstr, done.flags, flags) == ("kk", "Дайын", [], [])
    assert (say.msgstr, say.flags) == ('SAY "HI"\n', ["fuzzy"])
    assert (files.msgstr_plural, files.flags) == ({0: "%d FILE", 1: "%d FILES"}, ["c-format", "fuzzy"])


def test_a_failed_segment_gets_no_target(tmp_path):
    (path := tmp_path / "a.csv").write_text("src,mt\nOne,\nTwo,\n")
    file = open_source(path, "kk")
    file.write(file.translate(Fake({"One": CUT_OFF})), path)
    assert path.read_text() == "src,mt\nOne,\nTwo,TWO\n"


def test_word_keeps_its_formatting_and_runs_that_look_alike_are_one_text(tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph()
    for text in ("The ", "old ", "c"):
        paragraph.add_run(text)
    paragraph.add_run("at ").italic = True
    paragraph.add_run("sleeps").bold = True
    document.save(path := tmp_path / "a.docx")
    assert translate(path)[1] == ["The old cat {1}sleeps{2}"]
    runs = docx.Document(path).paragraphs[0].runs
    assert [(run.text, run.bold) for run in runs if run.text] == [("THE OLD CAT ", None), ("SLEEPS", True)]


def test_a_workbook_gains_text_cells(tmp_path):
    book = openpyxl.Workbook()
    for row in (["source", "mt", "note"], ["a < b", None, "x"], ["c", "ok"], ["d"], ["e"]):
        book.active.append(row)
    book.active["B5"].font = openpyxl.styles.Font(bold=True)
    book.save(path := tmp_path / "a.xlsx")
    translate(path, answers={"d": "=1+1"})
    sheet = openpyxl.load_workbook(path).active
    assert [(cell.value, cell.data_type) for cell in sheet["B"][1:]] == [
        (text, "s") for text in ("A < B", "ok", "=1+1", "E")
    ]
    assert sheet["B5"].font.bold and sheet["C2"].value == "x"


def test_a_table_needs_a_column_for_the_translation(tmp_path):
    with pytest.raises(InputError, match="add an empty column"):
        translate(tmp_path / "a.csv", "id,source\n1,Go\n")


@settings(derandomize=True, database=None, deadline=None, max_examples=30)
@given(st.text(st.sampled_from("aб <>&\"',;*_[]\\"), min_size=1).map(str.strip).filter(bool))
def test_a_translation_stays_text_in_every_format(tmp_path_factory, answer):
    folder, answer = tmp_path_factory.getbasetemp(), f"ж{answer}"
    files = {"a.html": "<p>Go</p>", "a.md": "Go", "a.xlf": XLIFF.format(KK, "<source>Go</source>")}
    files |= {"a.po": 'msgid "Go"\nmsgstr ""\n', "a.csv": "src;mt\nGo;\n", "a.jsonl": '{"src": "Go"}'}
    for name, content in files.items():
        translate(folder / name, content, {"Go": answer})
        assert [segment.text for segment in open_file(folder / name, lang="kk")] == [answer], name


def test_a_tab_or_a_line_break_in_a_translation_shifts_no_cell(tmp_path):
    translate(path := tmp_path / "a.tsv", "mt\tsrc\n\tGo\n", {"Go": "a\tb\nc"})
    assert path.read_text() == "mt\tsrc\na b c\tGo\n"
