"""`--track-changes`: accepting all gives the edited document, and rejecting all the original."""

import zipfile
from dataclasses import replace

import docx
import pytest
import regex
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from tuzet import Flag, Reason, Result
from tuzet.editing import Edited, open_file
from tuzet.text.diff import diff

EDIT = ["--lang", "uz", "--no-neural"]


def letters(path, dropped=None, part="word/document.xml"):
    """Each letter with its formatting, once tuzet's `ins` or `del` elements are dropped."""
    with zipfile.ZipFile(path) as archive:
        root = etree.fromstring(archive.read(part))
    for change in list(root.iter(qn(f"w:{dropped}"))):
        if change.get(qn("w:author")) == "tuzet":
            change.getparent().remove(change)
    texts = root.iter(qn("w:t"), qn("w:delText"), qn("w:tab"))
    return [
        (letter, text.getparent().find(f".//{qn('w:b')}") is not None) for text in texts for letter in text.text or "\t"
    ]


def anchored(path):
    """The text of each comment, and the accepted text in its range."""
    document, ranges, open_ids = docx.Document(path), {}, set()
    for element in document.element.iter():
        if element.tag == qn("w:commentRangeStart"):
            open_ids.add(element.get(qn("w:id")))
        elif element.tag == qn("w:commentRangeEnd"):
            open_ids.remove(element.get(qn("w:id")))
        elif element.tag == qn("w:t"):
            ranges |= {each: ranges.get(each, "") + element.text for each in open_ids}
    assert not open_ids
    return [(comment.text, ranges.get(str(comment.comment_id), "")) for comment in document.comments]


@pytest.fixture(scope="module")
def editor():
    from tuzet import PostEditor

    return PostEditor("uz", neural=False)


RUNS = st.lists(
    st.tuples(st.lists(st.sampled_from(["o", "'", "z", " ", ",", "\t", "go'zal", "<&"]), min_size=1), st.booleans()),
    min_size=1,
    max_size=4,
)


@settings(max_examples=20)
@given(RUNS, st.integers(0, 9), st.integers(0, 9))
def test_accepting_and_rejecting(tmp_path, editor, runs, start, length):
    document = docx.Document()
    paragraph = document.add_paragraph("Bu o'z ")
    for parts, bold in runs:
        paragraph.add_run("".join(parts)).bold = bold or None
    document.save(path := tmp_path / "a.docx")
    file = open_file(path, lang="uz")
    [segment] = file.edit(editor)
    end = min(start + length, len(segment.result.text))
    flag = Flag("any", "warning", Reason("translation-empty"), min(start, end), end)
    edited = [segment._replace(result=replace(segment.result, flags=[flag]))]
    file.write(edited, plain := tmp_path / "plain.docx")
    file.write(edited, tracked := tmp_path / "tracked.docx", track_changes=True)
    assert letters(tracked, "ins") == letters(path) and letters(tracked, "del") == letters(plain)
    [(_, words)] = anchored(tracked)
    assert segment.result.text[start:end].replace("\t", "") in words


@settings(max_examples=20)
@given(*[st.text("abc ", min_size=1, max_size=20).map(lambda text: f"x{text}x")] * 2)
def test_any_rewording_is_tracked_letter_for_letter(tmp_path, before, after):
    document = docx.Document()
    document.add_paragraph(before[:4]).add_run(before[4:]).bold = True
    document.save(path := tmp_path / "a.docx")
    edited = [Edited("paragraph 1", None, Result(before, after, diff(before, after)))]
    open_file(path).write(edited, tracked := tmp_path / "tracked.docx", track_changes=True)
    assert letters(tracked, "ins") == letters(path)
    assert "".join(letter for letter, _ in letters(tracked, "del")) == after


def test_flags_become_comments_beside_those_already_there(tmp_path, tuzet):
    document = docx.Document()
    document.add_comment(document.add_paragraph("Biz go'zal 35 ta maktab qurdik.").runs, "Earlier", "Editor")
    document.sections[0].header.paragraphs[0].text = "O'zbekistonda 7 kun"
    inserted = """<w:p {}><w:ins w:id="90" w:author="Editor"><w:r><w:t>Bu to'g'ri gap.</w:t></w:r></w:ins></w:p>"""
    document.element.body.insert(1, parse_xml(inserted.format(nsdecls("w"))))
    document.save(path := tmp_path / "a.docx")
    (source := tmp_path / "en.txt").write_text("We built 25 beautiful schools.\nThis is true.\n8 days in Uzbekistan\n")
    command = ["edit", path, *EDIT, "--source", source, "--track-changes", "--report-lang", "ru"]
    tracked = tmp_path / "b.docx"
    assert tuzet(*command, "-o", tracked).code == 0
    earlier, *ours = anchored(tracked)
    assert earlier[0] == "Earlier" and any(
        words == "35" and "35" in text and not text.isascii() for text, words in ours
    )
    assert any(text.startswith("header1, paragraph 1: ") for text, _ in ours)
    for part in ("word/document.xml", "word/header1.xml"):
        assert letters(tracked, "ins", part) == letters(path, part=part) != letters(tracked, "del", part)
    body = docx.Document(tracked).element
    ids = body.xpath("//w:ins/@w:id | //w:del/@w:id")
    assert len(ids) == len(set(ids)) and not body.xpath("//w:ins//w:ins")


def test_a_second_run_repeats_no_comment(tmp_path, tuzet):
    document = docx.Document()
    for _ in range(2):
        document.add_paragraph("Biz go'zal 35 ta maktab qurdik.")
    document.sections[0].header.paragraphs[0].text = "O'zbekistonda 7 kun"
    document.save(path := tmp_path / "a.docx")
    (source := tmp_path / "en.txt").write_text("We built 25 beautiful schools.\n" * 2 + "8 days in Uzbekistan\n")
    comments = []
    for lang in ("en", "en", "kk"):
        tuzet("edit", path, *EDIT, "--source", source, "--track-changes", "--report-lang", lang, "-o", path)
        comments.append(anchored(path))
    assert comments[0] == comments[1] == comments[2] and [words for _, words in comments[0]].count("35") == 2


def test_only_a_docx_tracks_changes(tmp_path, refused):
    (path := tmp_path / "a.md").write_text("o'z")
    assert "--track-changes is for DOCX" in refused("edit", path, *EDIT, "--track-changes")


def body_of(path):
    with zipfile.ZipFile(path) as archive:
        return archive.read("word/document.xml").decode()


def edited_body(tmp_path, editor, body, track_changes):
    document = docx.Document()
    document.add_paragraph("Salom.")
    for element in parse_xml(f"<w:body {nsdecls('w', 'a')}>{body}</w:body>"):
        document.element.body.insert(-1, element)
    document.save(tmp_path / "in.docx")
    file = open_file(tmp_path / "in.docx", lang="uz")
    file.write(file.edit(editor), tmp_path / "out.docx", track_changes=track_changes)
    return body_of(tmp_path / "out.docx")


@pytest.mark.parametrize("track_changes", [False, True])
@pytest.mark.parametrize("is_block", [False, True])
def test_a_bound_control_is_freed_if_it_is_edited_so_that_word_keeps_the_edit(
    tmp_path, editor, track_changes, is_block
):
    def control(name, text, kind="<w:text/>"):
        run = f"<w:r><w:t>{text}</w:t></w:r>"
        content = f"<w:sdtContent>{f'<w:p>{run}</w:p>' if is_block else run}</w:sdtContent>"
        whole = f'<w:sdt><w:sdtPr><w:dataBinding w:xpath="/{name}" w:storeItemID="1"/>{kind}</w:sdtPr>{content}</w:sdt>'
        return whole if is_block else f"<w:p>{whole}</w:p>"

    controls = control("title", "Bu so'z") + control("right", "Bu gap") + control("list", "Yo'q", "<w:dropDownList/>")
    written = edited_body(tmp_path, editor, controls, track_changes)
    assert "soʻz" in written and "Yo'q" in written and "Yoʻq" not in written and written.count("<w:sdt>") == 3
    assert regex.findall(r'xpath="/(\w+)', written) == ["right", "list"]


@pytest.mark.parametrize("track_changes", [False, True])
def test_the_text_of_a_drawing_stays_valid(tmp_path, editor, track_changes):
    drawn = "<a:txBody><a:p><a:r><a:t>Bu so'z </a:t></a:r><a:r><a:t>edi.</a:t></a:r></a:p></a:txBody>"
    written = edited_body(tmp_path, editor, f"<w:p><w:r><w:drawing>{drawn}</w:drawing></w:r></w:p>", track_changes)
    assert (drawn if track_changes else drawn.replace("'", "ʻ")) in written
    comments = [text for text, _ in anchored(tmp_path / "out.docx")]
    assert ["“so'z” should be “soʻz”" in text for text in comments] == [True] * track_changes


def test_a_split_run_repeats_no_id(tmp_path, editor):
    properties = '<w:rPr><w:b/><w:rPrChange w:id="7" w:author="A"><w:rPr/></w:rPrChange></w:rPr>'
    written = edited_body(tmp_path, editor, f"<w:p><w:r>{properties}<w:t>Bu so'z edi.</w:t><w:tab/></w:r></w:p>", True)
    ids = regex.findall(r'w:id="(\d+)"', written)
    assert len(ids) == len(set(ids)) > 5
