"""DOCX and XLSX, written by us and read by their usual libraries."""

import zipfile

import docx
import openpyxl
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.chart import BarChart, Reference
from openpyxl.styles import Font

from tuzet.cli import main
from tuzet.documents import office


def edit(path, *options):
    return main(["edit", str(path), "--lang", "uz", "--no-neural", "-o", str(path), *options])


def parts(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def pack(path, contents):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in contents.items():
            archive.writestr(name, data)


def test_docx_runs_keep_their_formatting(tmp_path):
    document = docx.Document()
    paragraph = document.add_paragraph("Bu o")
    paragraph.add_run("'zbek").bold = True
    paragraph.add_run(" tili ").italic = True
    paragraph.add_run(",\tgo'zal")
    document.add_table(1, 1).cell(0, 0).text = "to'g'ri"
    document.sections[0].header.paragraphs[0].text = "O'zbekiston"
    document.save(path := tmp_path / "a.docx")
    before = parts(path)
    assert edit(path) == 0
    document = docx.Document(path)
    runs = [(run.text, run.bold, run.italic) for run in document.paragraphs[0].runs]
    assert runs == [("Bu o", None, None), ("ʻzbek", True, None), (" tili", None, True), (",\tgoʻzal", None, None)]
    assert document.tables[0].cell(0, 0).text == "toʻgʻri"
    assert document.sections[0].header.paragraphs[0].text == "Oʻzbekiston"
    assert {name for name, data in parts(path).items() if data != before[name]} == {
        "word/document.xml",
        "word/header1.xml",
    }
    edited = path.read_bytes()
    assert (edit(path), path.read_bytes()) == (0, edited)


def test_docx_fields_code_and_deletions_stay_and_text_boxes_are_edited(tmp_path):
    xml = f"""<w:p {nsdecls("w")}><w:r><w:pict><w:txbxContent><w:p><w:r><w:t>go'zal</w:t></w:r></w:p></w:txbxContent>
    </w:pict></w:r><w:hyperlink><w:r><w:t>O'zbek</w:t></w:r></w:hyperlink><w:r><w:t xml:space="preserve"> </w:t></w:r>
    <w:del><w:r><w:delText>o'z</w:delText></w:r></w:del><w:r><w:fldChar w:fldCharType="begin"/>
    <w:instrText>REF o'z</w:instrText><w:fldChar w:fldCharType="separate"/><w:t>o'z</w:t>
    <w:fldChar w:fldCharType="end"/></w:r><w:ins><w:r><w:t>, to'g'ri,</w:t></w:r></w:ins><w:r><w:tab/></w:r>
    <w:r><w:rPr><w:rStyle w:val="VerbatimChar"/></w:rPr><w:t>o'z</w:t></w:r></w:p>"""
    document = docx.Document()
    document.element.body.insert(0, parse_xml(xml))
    document.save(path := tmp_path / "a.docx")
    expected = parts(path)["word/document.xml"].decode()
    for word in ("go'zal", "O'zbek", "to'g'ri"):
        expected = expected.replace(word, word.replace("'", "ʻ"))
    assert edit(path) == 0
    assert parts(path)["word/document.xml"].decode() == expected


def test_a_space_left_at_the_edge_of_a_run_is_kept(tmp_path):
    document = docx.Document()
    document.add_paragraph("Men bugun maktabga bordim,").add_run("keyin uyga qaytdim")
    document.save(path := tmp_path / "a.docx")
    assert edit(path) == 0
    assert b'<w:t xml:space="preserve">Men bugun maktabga bordim, </w:t>' in parts(path)["word/document.xml"]


def test_xlsx_changes_only_the_edited_cells(tmp_path):
    book = openpyxl.Workbook()
    sheet = book.active
    rich = CellRichText("go", TextBlock(InlineFont(b=True), "'zal"))
    for row in [["source", "MT", "n"], ["o'zbek", "o'zbek", 1], ["", '=A2&"o\'z"', 2], ["", "=o'z"], ["", rich]]:
        sheet.append(row)
    sheet["B4"].data_type, sheet["B2"].font = "s", Font(italic=True)
    chart = BarChart()
    chart.add_data(Reference(sheet, 3, 1, 3, 3))
    sheet.add_chart(chart)
    book.create_sheet()["A1"] = "o'zbek"
    book.save(path := tmp_path / "a.xlsx")
    before = parts(path)
    assert edit(path) == 0
    changed = {name for name, data in parts(path).items() if data != before[name]}
    assert changed <= {"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"}
    sheet, other = openpyxl.load_workbook(path, rich_text=True)
    assert (sheet["A2"].value, sheet["B2"].value, other["A1"].value) == ("o'zbek", "oʻzbek", "o'zbek")
    assert sheet["B2"].font.italic
    assert [(cell.value, cell.data_type) for cell in (sheet["B3"], sheet["B4"])] == [('=A2&"o\'z"', "f"), ("=oʻz", "s")]
    assert sheet["B5"].value == CellRichText("go", TextBlock(InlineFont(b=True), "ʻzal"))


def test_a_string_that_other_cells_share_stays_theirs(tmp_path):
    openpyxl.Workbook().save(path := tmp_path / "a.xlsx")
    contents, space = parts(path), 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    rows = "".join(f'<row><c t="s"><v>{a}</v></c><c t="s"><v>{b}</v></c></row>' for a, b in [(0, 1), (2, 2)])
    strings = "".join(f"<si><t>{text}</t></si>" for text in ("note", "mt", "o'zbek"))
    contents["xl/worksheets/sheet1.xml"] = f"<worksheet {space}><sheetData>{rows}</sheetData></worksheet>"
    contents["xl/sharedStrings.xml"] = f'<sst {space} uniqueCount="4">{strings}<si/></sst>'
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    override = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    contents["[Content_Types].xml"] = contents["[Content_Types].xml"].replace(b"</Types>", override.encode())
    pack(path, contents)
    assert edit(path) == 0
    assert list(openpyxl.load_workbook(path).active.values) == [("note", "mt"), ("o'zbek", "oʻzbek")]
    assert b'uniqueCount="5"' in parts(path)["xl/sharedStrings.xml"]


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_UNPACKED", "unpacks to more"), ("MAX_PARTS", "parts"), ("MAX_FILE", "larger than")]
)
def test_limits(tmp_path, monkeypatch, capsys, limit, message):
    docx.Document().save(path := tmp_path / "a.docx")
    monkeypatch.setattr(office, limit, 5)
    assert edit(path) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize("suffix", [".docx", ".xlsx"])
def test_files_that_are_something_else(tmp_path, capsys, suffix):
    path = tmp_path / f"a{suffix}"
    pack(path, {"a.txt": "text"})
    for data, message in [(path.read_bytes(), "not a readable"), (b"", "not a readable"), (b"\xd0\xcf\x11\xe0", "old")]:
        path.write_bytes(data)
        assert (edit(path), path.read_bytes()) == (2, data)
        assert message in capsys.readouterr().err


def test_binary_output_needs_a_name(tmp_path, capsys):
    docx.Document().save(path := tmp_path / "a.docx")
    assert main(["edit", str(path), "--lang", "uz", "--no-neural"]) == 2
    assert "with -o" in capsys.readouterr().err


def marked(paragraph, text, tag):
    paragraph.add_run(text)._r.get_or_add_rPr().append(parse_xml(f'<w:lang {nsdecls("w")} w:val="{tag}"/>'))


def test_a_run_marked_as_another_language_is_left_alone(tmp_path):
    document = docx.Document()
    marked(document.add_paragraph(), 'Он сказал "да" , и ушёл', "ru-RU")
    paragraph = document.add_paragraph("Bu go'zal shaharda o'zbek tili o'rgatiladi")
    marked(paragraph, " , ", "ru-RU")
    marked(paragraph, "to'g'ri ", "uz-Latn-UZ")
    marked(paragraph, "o'z", "en-US")
    document.save(path := tmp_path / "a.docx")
    assert edit(path) == 0
    assert [paragraph.text for paragraph in docx.Document(path).paragraphs] == [
        'Он сказал "да" , и ушёл',
        "Bu goʻzal shaharda oʻzbek tili oʻrgatiladi, toʻgʻri o'z",
    ]


def test_a_mark_left_over_from_the_source_is_not_believed(tmp_path):
    document = docx.Document()
    marked(document.add_paragraph(), "Bu go'zal shaharda o'zbek tili o'rgatiladi", "en-US")
    document.save(path := tmp_path / "a.docx")
    assert edit(path) == 0
    assert docx.Document(path).paragraphs[0].text == "Bu goʻzal shaharda oʻzbek tili oʻrgatiladi"


def test_a_main_part_that_is_declared_by_default_is_found(tmp_path):
    document = docx.Document()
    document.add_paragraph("o'zbek")
    document.save(path := tmp_path / "a.docx")
    contents, kind = parts(path), "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
    types = contents["[Content_Types].xml"].decode()
    override = f'<Override PartName="/word/document.xml" ContentType="{kind}"/>'
    assert override in types
    contents["[Content_Types].xml"] = types.replace(override, "").replace('"application/xml"', f'"{kind}"')
    pack(path, contents)
    assert edit(path) == 0
    assert docx.Document(path).paragraphs[0].text == "oʻzbek"


def test_hidden_text_reaches_no_report_and_stays_in_the_file(tmp_path):
    document = docx.Document()
    document.styles.add_style("Secret", 2).font.hidden = True
    document.styles.add_style("Heir", 2).base_style = document.styles["Secret"]
    document.styles.add_style("Aside", 1).font.hidden = True
    paragraph = document.add_paragraph("Bu o'z ")
    paragraph.add_run("sir so'z ").font.hidden = True
    paragraph.add_run("sir so'z ", "Heir")
    paragraph.add_run("uyi", "Secret").font.hidden = False
    document.add_paragraph("sir so'z", "Aside")
    document.save(path := tmp_path / "a.docx")
    assert edit(path, "--report", str(sheet := tmp_path / "r.xlsx")) == 0
    assert [row[4] for row in openpyxl.load_workbook(sheet).active.values] == ["mt", "Bu o'z uyi"]
    assert [each.text for each in docx.Document(path).paragraphs] == ["Bu oʻz sir so'z sir so'z uyi", "sir so'z"]
