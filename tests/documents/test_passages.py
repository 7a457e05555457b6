"""Any edit that a format accepts reads back from the written file."""

import csv
import html
import io
import json

import docx
import openpyxl
import polib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet.documents import format_of
from tuzet.documents.document import Request
from tuzet.documents.passages import WRAP, Fragment, Passage, spliced
from tuzet.text.diff import diff
from tuzet.text.edits import Edit, apply_edits


def as_csv(a, b):
    csv.writer(stream := io.StringIO()).writerows([["src", "mt", "note"], [b, a + b, a]])
    return stream.getvalue()


def as_docx(a, b):
    paragraph = (document := docx.Document()).add_paragraph(a)
    paragraph.add_run(b).bold = True
    document.save(stream := io.BytesIO())
    return stream.getvalue()


def as_xlsx(a, b):
    book = openpyxl.Workbook()
    book.active.append(["mt"])
    book.active.append([a + b])
    book.save(stream := io.BytesIO())
    return stream.getvalue()


def as_markdown(a, b):
    a, b = ("".join(f"\\{letter}" if letter in "\\<>&*[]" else letter for letter in text) for text in (a, b))
    return f"> {a}[{b}](u)\r\n"


def as_android(a, b):
    a, b = ("".join(f"\\{letter}" if letter in "\\'\"" else letter for letter in text) for text in (a, b))
    return f'<resources><string name="a">"{html.escape(a)}"<![CDATA[{b.replace(">", "")}]]></string></resources>'


WRITERS = {
    ".html": lambda a, b: f"<p>{html.escape(a)}<b>{html.escape(b)}</b></p>",
    ".md": as_markdown,
    ".srt": lambda a, b: f"1\n00:00:01,000 --> 00:00:02,000\n{a}<i>{b}</i>\n",
    ".vtt": lambda a, b: f"WEBVTT\n\n00:01.000 --> 00:02.000\n{html.escape(a)}<i>{html.escape(b)}</i>\n",
    ".json": lambda a, b: json.dumps({"@a": b, "x": [a + b]}),
    ".xml": as_android,
    ".po": lambda a, b: f'msgid "x"\nmsgstr "{polib.escape(a)}"\n"{polib.escape(b)}"\n',
    ".xlf": lambda a, b: (
        f"<xliff><unit><segment><source>қ😀</source><target>{html.escape(a)}<pc><![CDATA[{b.replace('>', '')}]]></pc>"
        "</target></segment></unit></xliff>"
    ),
    ".jsonl": lambda a, b: json.dumps({"x": {"mt": b}, "note": f'"mt": "{a}"', "mt": a + b}),
    ".csv": as_csv,
    ".docx": as_docx,
    ".xlsx": as_xlsx,
}
WORDS = st.lists(st.text("aқʻ😀'\"&<>]*\\,", min_size=1, max_size=4), min_size=1, max_size=3).map(" ".join)


@pytest.mark.parametrize("suffix", WRITERS)
def test_accepted_edits_read_back(tmp_path, suffix):
    path = tmp_path / f"a{suffix}"

    def read(content):
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return format_of(path, "read").read(path, Request())

    @settings(derandomize=True, database=None, deadline=None, max_examples=8 if suffix.endswith("x") else 50)
    @given(WORDS, WORDS, WORDS)
    def holds(a, b, wanted):
        document = read(WRITERS[suffix](f"ш {a}", b))
        assert document.render({}) == path.read_bytes()
        [passage] = document.passages
        edits = diff(passage.text, f"ш {wanted}")
        made, splices = passage.fit(edits)
        assert made == edits or suffix == ".md"
        assert read(document.render({passage.part: splices})).passages[0].text == apply_edits(passage.text, made)

    holds()


@pytest.mark.parametrize(
    ("raw", "start", "end", "after", "expected"),
    [
        ("ab|cd ef", 0, 4, "aXcYd", "aX|cYd ef"),
        ("ab |cd", 3, 5, "Xcd", "ab |Xcd"),
        ("ab| cd", 2, 2, ",", "ab,| cd"),
        ("|ab", 0, 0, "«", "|«ab"),
        ("ab\ncd", 0, 5, "abcd e", "abcd\ne"),
        ("ab\nab cd", 2, 5, "", "ab\ncd"),
        ("ab\ncd", 2, 3, "-", "ab\ncd"),
    ],
)
def test_letters_keep_their_formatting_and_line_ends_stay(raw, start, end, after, expected):
    pieces = [WRAP if c == "\n" else Fragment(c, at, at + 1, str) for at, c in enumerate(raw) if c != "|"]
    passage = Passage("", pieces)
    assert spliced(raw, passage.fit([Edit(start, end, passage.text[start:end], after)])[1]) == expected
