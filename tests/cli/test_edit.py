"""`tuzet edit`. In a sample, ⟦a¦b⟧ is `a` in the input and `b` in the output; all else must stay as it is."""

import io
import json
import subprocess
import sys
from dataclasses import replace

import pytest
import regex

from tuzet.cli import main
from tuzet.editing import open_file
from tuzet.errors import InputError

SAMPLES = {
    "a.txt": "o⟦'¦ʻ⟧zbek\r\n\n  go⟦'¦ʻ⟧zal\u2028shahar",
    "a.md": """---
title: o'zbek
---
# O⟦'¦ʻ⟧zbek tili #

Bu **o**⟦'¦ʻ⟧zbek *go⟦'¦ʻ⟧zal* shahar⟦ ¦⟧, `o'z , a`ning [o⟦'¦ʻ⟧quvchi](http://a.uz/o'z "o'z")<!-- o'z -->.

Ha\x20\x20
U ⟦"¦“⟧yaxshi va *katta
kitob*⟦&quot;¦”⟧ dedi[^o'z]. ![go⟦\\'¦ʻ⟧zal rasm](o'z.png)

> 1. <code>o'z</code> <b>o⟦'¦ʻ⟧z</b> [o'zbek] <https://a.uz/o'z>
>    o⟦'¦ʻ⟧zbek

| `o'z` | o⟦'¦ʻ⟧z \\| o⟦'¦ʻ⟧z |
|---|---|
| o⟦'¦ʻ⟧z | o⟦'¦ʻ⟧z |

```
o'zbek
```

    o'zbek

<p align=o'z>o⟦'¦ʻ⟧zbek</p>

[o'zbek]: http://a.uz
""",
    "a.html": """<!DOCTYPE html><HTML lang=en><title>O⟦'¦ʻ⟧zbek</title><style>a::after { content: "o'z" }</style>
<script>if (a<b) x = "<p>o'z"</script><!-- o'z -->
<P class='o&#39;z' title='go⟦&#39;¦ʻ⟧zal'>U ⟦&quot;¦“⟧<b>o</b>⟦&#x27;¦ʻ⟧zbek
     tili⟦"¦”⟧&nbsp;dedi⟦ ¦⟧, <code>o'z</code> &amp; <span translate=no>o'z</span><br/><img alt="o⟦'¦ʻ⟧z"
src=o'z>o⟦'¦ʻ⟧z
<pre>o'z , <b>o'z</b></pre><ul><li class="a notranslate">o'z<li>o⟦'¦ʻ⟧z</ul>o⟦'¦ʻ⟧z &amp""",
    "a.srt": """1
00:00:01,000 --> 00:00:02,500 X1:1
{\\an8}U ⟦"¦“⟧<i>o</i>⟦'¦ʻ⟧zbek
<font color="red">tili</font>⟦"¦”⟧ dedi.

2
00:00:03,000 --> 00:00:04,000
- To⟦'¦ʻ⟧g⟦'¦ʻ⟧ri⟦ ¦⟧!
- 2018

3
00:00:05,000 --> 00:00:06,000
""",
    "a.po": """# o'z
msgid ""
msgstr "Language: uz\\nLast-Translator: O'zbek\\n"

#, fuzzy, c-format
#| msgid "o'z"
msgctxt "o'z"
msgid "own %s"
msgid_plural "own %s"
msgstr[0] ""
"o"
"⟦'¦ʻ⟧z %s\\n"
msgstr[1]   "go⟦'¦ʻ⟧zal \\"%s\\""

#, read-only
msgid "own"
msgstr "o'z"

msgid "Empty"
msgstr ""

#~ msgid "own"
#~ msgstr "o'z"
""",
    "a.xlf": """<?xml version='1.0'?><xliff version = '1.2'>
<file source-language="en" target-language="uz-Latn-UZ"><body>
<trans-unit id="1"><source>o'z қ</source><target><x id="1"/>o<g id="2">⟦&apos;¦ʻ⟧z</g><!-- o'z --> <ph>o'z</ph>
    <![CDATA[go⟦'¦ʻ⟧zal & ]]><mrk mtype="protected">o'z</mrk></target><note>o'z</note>
<alt-trans origin="mt"><target>o'z</target></alt-trans></trans-unit>
<trans-unit id="2" approved="yes"><source/><target>o'z</target></trans-unit>
<trans-unit id="3"><source/><target state="final">o'z</target></trans-unit>
<group translate="no"><trans-unit id="4"><source/><target>o'z</target></trans-unit>
<trans-unit id="5" translate="yes"><source>Own book.</source><target>⟦o'z kitobi¦Oʻz kitobi.⟧</target></trans-unit>
</group>
<trans-unit id="6" mq:locked="locked"><source/><target>o'z</target></trans-unit>
<trans-unit id="7"><source/><seg-source><mrk mtype="seg" mid="1"/><mrk mtype="seg" mid="2"/></seg-source>
<target><mrk mtype="seg" mid="1">o'z</mrk> <mrk mtype="seg" mid="2">o⟦'¦ʻ⟧z</mrk></target>
<sdl:seg-defs><sdl:seg id="1" locked="true"/><sdl:seg id="2" conf="Draft"/></sdl:seg-defs></trans-unit>
</body></file></xliff>""",
    "a.xliff": """<xliff version="2.0" srcLang="en" trgLang="uz"><file id="f"><unit id="1">
<segment state="final"><source/><target>o'z</target></segment>
<segment><source/><target><pc id="1">o⟦'¦ʻ⟧z</pc> <sm id="a" translate="no"/>o'z<em startRef="a"/> o⟦'¦ʻ⟧z</target>
</segment></unit><unit id="2" translate="no"><segment><source/><target>o'z</target></segment></unit></file></xliff>""",
    "a.tmx": """<tmx><header srclang="en"/><body><tu><tuv xml:lang="EN-US"><seg>o'z</seg></tuv>
<tuv xml:lang="uz"><seg>o<bpt i="1">&lt;a b="o'z"></bpt>⟦'¦ʻ⟧z<ept i="1">&lt;/a></ept></seg></tuv></tu></body></tmx>""",
    "a.tsv": "src\ttarget\tnote\no'z\to⟦'¦ʻ⟧z\t\"o'z\nb\t\n",
    "b.tsv": 'mt\tn\n⟦"¦⟧U ⟦""¦“⟧yaxshi⟦""¦”⟧ dedi⟦"¦⟧\t1\n',
    "a.csv": """Title
note,mt,target
"o""z
o'z","U ⟦""¦“⟧o⟦'¦ʻ⟧z⟦""¦”⟧ dedi",o'z
,=A1&o'z,
,+o⟦'¦ʻ⟧z,
,- O⟦'¦ʻ⟧zbek,
,⟦U kelmadi chunki u kasal edi¦"U kelmadi, chunki u kasal edi"⟧,
""",
    "a.jsonl": """{ "n": 1.50, "pe":"o'z", "mt" : "o⟦\\u0027¦ʻ⟧z \\u049b\\/" }

{"mt": null}
{"list": [{"mt": "o'z"}], "translation": {"src": "own қ", "mt": "o⟦'¦ʻ⟧z"}}""",
}
_CHANGE = regex.compile("⟦(.*?)¦(.*?)⟧")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def edit(folder, capsysbinary):
    def edit(name, content, *options, lang="uz", status=0):
        """Standard output; or standard error, for a command that is to fail."""
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        assert main(["edit", name, "--no-neural", *(["--lang", lang] if lang else []), *options]) == status
        captured = capsysbinary.readouterr()
        return captured.err.decode() if status else captured.out

    return edit


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize(("codec", "mark", "end"), [("utf-8", "", "\n"), ("utf-16-be", "\ufeff", "\r\n")])
def test_only_the_edited_characters_move(edit, name, codec, mark, end):
    before, after = (mark + _CHANGE.sub(side, SAMPLES[name]).replace("\n", end) for side in (r"\1", r"\2"))
    assert edit(name, before.encode(codec)).decode(codec) == after
    assert edit(name, after.encode(codec)) == after.encode(codec)


@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html", "a.srt", "a.po", "a.jsonl"])
def test_an_empty_file_stays_empty(edit, name):
    assert edit(name, "") == b""


def test_standard_input_and_an_unknown_suffix_go_line_for_line(edit, monkeypatch, capsysbinary):
    assert edit("a.kk", "    o'z\n").decode() == "    oʻz\n"
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"o'z\n\no'z")))
    assert main(["edit", "--lang", "uz", "--no-neural"]) == 0
    assert capsysbinary.readouterr().out.decode() == "oʻz\n\noʻz"


def test_a_line_of_two_thousand_words_keeps_its_tail(edit):
    line = " ".join(f"kitob {number}" for number in range(1000))
    assert edit("a.txt", f"{line} o'z").decode() == f"{line} oʻz"


def test_a_code_page_is_kept_where_it_can_be(edit):
    page = "<meta charset=windows-1251><p>Мир o{}z"
    assert edit("a.html", page.format("'").encode("cp1251")) == page.format("&#699;").encode("cp1251")
    po = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={}\\n"\n# Мир\nmsgid "own"\nmsgstr "o{}z"\n'
    assert edit("a.po", po.format("CP1251", "'").encode("cp1251")).decode() == po.format("UTF-8", "ʻ")
    assert edit("a.md", "қала".encode("kz1048"), "--encoding", "kz1048", lang="kk") == "қала".encode("kz1048")
    assert edit("a.txt", "қала".encode("kz1048"), "--encoding", "kz1048", lang="kk").decode() == "қала"


def test_a_bilingual_file_names_its_languages(edit):
    sides = "".join(f'<tuv lang="{lang}"><seg>o\'z</seg></tuv>' for lang in ("en", "uz", "kz"))
    tmx = f'<tmx><header srclang="en"/><tu>{sides}</tu></tmx>'
    assert "kk, uz; choose one with --lang" in edit("a.tmx", tmx, lang=None, status=2)
    assert edit("a.tmx", tmx).decode() == tmx.replace('"uz"><seg>o\'', '"uz"><seg>oʻ')
    assert "but --lang says en" in edit("a.tmx", tmx, lang="en", status=2)
    assert "but --source-lang says ru" in edit("a.tmx", tmx, "--source-lang", "ru", status=2)
    po = 'msgid ""\nmsgstr "Language: uz_UZ\\n"\nmsgid "own"\nmsgstr "o\'z"'
    assert edit("a.po", po, lang=None).decode().endswith('"oʻz"')
    assert "are in uz, but --lang says kk" in edit("a.po", po, lang="kk", status=2)
    assert "has its own source" in edit("a.po", po, "--source", "a.po", status=2)


def test_a_document_takes_its_source_from_another(edit, folder):
    (folder / "en.md").write_text("Own book.\n")
    assert edit("a.md", "o'z\nkitobi\n", "--source", "en.md").decode() == "Oʻz\nkitobi.\n"
    assert "a.md has 2, en.md has 1" in edit("a.md", "a\n\nb", "--source", "en.md", status=2)


def test_json_that_escapes_all_but_ascii_goes_on_doing_so(edit):
    assert edit("a.jsonl", rb"""{"mt": "o'z o\u02bbz"}""") == rb'{"mt": "o\u02bbz o\u02bbz"}'


def test_another_column(edit):
    assert edit("a.csv", "mt;uz\no'z;o'z", "--column", "uz").decode() == "mt;uz\no'z;oʻz"


def test_an_edit_never_makes_a_formula(edit, folder):
    (folder / "terms.tsv").write_text("target\tavoid\n=SUM\tjami\n")
    assert edit("a.csv", "mt\njami\n", "--glossary", "terms.tsv") == b"mt\n'=SUM\n"


def test_an_edit_that_markup_forbids_is_flagged_and_not_reported_as_made(edit, folder):
    text = "Bu 2018\nyil 4 oktabr kuni **o'**zi keldi"
    assert edit("a.md", text, "--report", "r.jsonl").decode() == text.replace("4 ", "4-")
    report = json.loads((folder / "r.jsonl").read_text())
    assert (report["place"], report["text"]) == ("line 1", "Bu 2018 yil 4-oktabr kuni **o'**zi keldi")
    assert len(report["edits"]) == 1
    assert [report["text"][flag["start"] : flag["end"]] for flag in report["flags"]] == [" ", "o'"]


def test_the_report_has_a_line_for_each_line(edit, folder):
    edit("a.txt", "o'z\n\nkitob\n", "--report", "r.jsonl")
    lines = [json.loads(line) for line in (folder / "r.jsonl").read_text().splitlines()]
    assert [(line["place"], line["text"]) for line in lines] == [("line 1", "oʻz"), ("line 2", ""), ("line 3", "kitob")]


def test_the_page_is_escaped_and_shows_what_the_eye_misses(edit, folder):
    edit("a.txt", "Bu o'z kitobi , <script>x</script>", "--report", "r.html")
    page = (folder / "r.html").read_text()
    assert page.count("<script") == 1 and "&lt;script&gt;" in page and "//" not in page
    assert "<del>␣</del>" in page and "apostrophe → modifier letter turned comma" in page


def test_diff_takes_the_place_of_the_text(edit):
    shown = edit("a.html", "<p>kitob\n<p>o'z \x1b[2J", "--diff").decode()
    assert shown.startswith("line 2\n- o'z \\x1b[2J\n+ oʻz") and "kitob" not in shown


def test_a_memory_is_used_and_not_overwritten(edit, folder):
    (folder / "pairs.tsv").write_text("mt\tpe\nBu katta uy\tBu ulkan bino\n")
    assert main(["learn", "pairs.tsv", "--lang", "uz", "-o", "m.json"]) == 0
    assert edit("a.md", "# Bu katta uy", "--memory", "m.json").endswith(b"# Bu ulkan bino")
    assert "would be overwritten" in edit("a.md", "", "--memory", "m.json", "-o", "m.json", status=2)


@pytest.mark.parametrize(
    ("name", "content", "options", "message"),
    [
        ("a.srt", "text", [], "a.srt, line 1: expected a timing"),
        ("a.csv", "a,b\nc,d", [], "--column"),
        ("a.md", b"o'z\n\xff", [], "a.md, line 2: not UTF-8"),
        ("a.md", "o'z", ["--column", "mt"], "--columns is for tables"),
        ("a.html", "<div>" * 400, [], "nested more than"),
        ("a.txt", "o'z", ["--report", "a.txt"], "would be overwritten"),
        ("a.txt", "o'z", ["--report", "no/r.html"], "cannot write"),
    ],
    ids=range(7),
)
def test_bad_input_is_one_line_and_nothing_is_written(edit, folder, name, content, options, message):
    (folder / "out").write_text("earlier")
    error = edit(name, content, "-o", "out", *options, status=2)
    assert message in error and error.count("\n") == 1
    assert {path.name for path in folder.iterdir()} == {name, "out"} and (folder / "out").read_text() == "earlier"


def test_a_missing_language_or_file(edit, capsysbinary):
    assert "--lang is required" in edit("a.md", "o'z", lang=None, status=2)
    assert main(["edit", "none.docx", "--lang", "uz"]) == 2
    assert b"none.docx: no such file" in capsysbinary.readouterr().err


@pytest.mark.parametrize("name", ["a.txt", "a.md"])
def test_the_api_writes_a_file_over_itself_without_a_rejected_edit(folder, name):
    (path := folder / name).write_text("o'z go'zal\n")
    file = open_file(path, lang="uz-Latn")
    assert (file.lang, list(file)) == ("uz", [("line 1", "o'z go'zal", None)])
    editor = file.editor(neural=False)
    assert editor.document == (name == "a.md")
    [segment] = file.edit(editor)
    file.write([segment._replace(result=replace(segment.result, edits=segment.result.edits[1:]))], path)
    assert path.read_text() == "o'z goʻzal\n"
    with pytest.raises(InputError, match="the editor is for uz"):
        list(open_file(path, lang="kk").edit(editor))


def test_plain_text_imports_no_format_library(folder):
    (folder / "a.txt").write_text("o'z\n")
    code = (
        "import sys; from tuzet.cli import main; main('edit a.txt --lang uz --no-neural'.split());"
        "print({'lxml', 'openpyxl', 'polib', 'docx', 'markdown_it', 'jinja2', 'pyarrow'} & set(sys.modules))"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, check=True).stdout.decode() == "oʻz\nset()\n"
    )
