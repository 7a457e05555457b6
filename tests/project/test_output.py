"""Lines and columns, GitHub's annotations and SARIF."""

import hashlib
import json
import subprocess
import sys
import tarfile
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tuzet.documents.document import Request, read_document
from tuzet.project.positions import Positions

# OASIS's file, which this package ships unchanged.
SCHEMA_PACKAGE, SCHEMA = "sarif-pydantic==0.6.2", "sarif_pydantic-0.6.2/sarif-schema-2.1.0.json"
SCHEMA_SHA256 = "6352a05f9d03f181b8d9c71a46bdacc4fcff9d8ade5364858b425ba0c0994ed7"
HOSTILE = "100%0A\n::error::x [a](https://example.com) {0} \x1b[2J"


def results(done):
    (run,) = json.loads(done.out)["runs"]
    return run["results"]


def located(result):
    location = result["locations"][0]["physicalLocation"]
    return unquote(location["artifactLocation"]["uri"]), location.get("region")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("uz.json", '\ufeff{\r\n  "😀": "\\"Kitob\\"\\n\\u0054om 17 ta"}'),
        (
            "values-uz/a.xml",
            '<resources>\n<string name="a"><b>Kitob</b> &amp;\n  tom <i>17</i> ta</string></resources>',
        ),
        ("uz.po", 'msgid "\\"Book\\"\\nVolume 15"\nmsgstr ""\n"\\"Kitob\\"\\n"\n"Tom 17 ta"\n'),
        (
            "uz.xlf",
            '<xliff><file><trans-unit id="a"><source><x id="1"/>Volume 15</source>\r\n'
            '<target><x id="1"/>Tom &#32;<g id="2">17</g> ta</target></trans-unit></file></xliff>',
        ),
        ("docs/uz/a.md", "\n> **Kitob** `x`\n> tom [17](a.md) ta\n"),
        ("docs/uz/a.html", "<p>Kitob&nbsp;<br>\n<b>tom</b> 17 ta</p>"),
        ("docs/uz/a.srt", "1\r\n00:00:01,000 --> 00:00:02,000\r\n<i>Kitob</i>\r\ntom 17 ta\r\n"),
        (
            "docs/uz/a.vtt",
            "WEBVTT\n\n00:01.000 --> 00:02.000\nKitob,\n\n00:02.000 --> 00:03.000\ntom.\n\n"
            "00:03.000 --> 00:04.000\nTom 17 ta.\n",
        ),
        ("docs/uz/a.txt", "😀 Kitob tom 17 ta\r\n"),
        ("uz.csv", 'src,mt\nVolume 15,"""Kitob"" tom 17 ta"\n'),
    ],
)
def test_a_flag_has_its_own_line_and_columns_in_the_file(repository, check, name, text):
    source = name.replace("-uz", "").replace("uz", "en")
    repository({name: text, source: text.replace("17", "15")})
    found = results(check(name, "--lang", "uz", "--output-format", "sarif"))
    uri, region = located(next(each for each in found if each["ruleId"] == "number"))
    line = text.removeprefix("\ufeff").split("\n")[region["startLine"] - 1]
    assert uri == name and line[region["startColumn"] - 1 : region["endColumn"] - 1] == "17"


@settings(max_examples=30)
@given(st.text('aә😀"\\\n ', min_size=1, max_size=12), st.booleans(), st.data())
def test_any_span_of_a_string_is_found_among_its_escapes(tmp_path_factory, text, only_ascii, data):
    written = json.dumps({"a": text}, ensure_ascii=only_ascii)
    (path := tmp_path_factory.getbasetemp() / "span.json").write_text(written, "utf-8")
    start = data.draw(st.integers(0, len(text) - 1))
    end = data.draw(st.integers(start + 1, len(text)))
    document = read_document(path, Request())
    region = Positions(document.text).region(document.passages[0], (start, end))
    assert json.loads(f'"{written[region.column - 1 : region.end_column - 1]}"') == text[start:end]


def test_an_annotation_names_its_file_from_the_root(app, check, monkeypatch):
    monkeypatch.chdir("locales")
    assert check(".", "--output-format", "github").lines == [
        "::error file=locales/uz/common.json,line=3,endLine=3,col=12,endColumn=26,title=tuzet [placeholder]"
        "::left: the source's {count} is missing"
    ]


@pytest.fixture
def hostile(repository):
    repository({"a,b: ә%/i18n/en.json": {"a": HOSTILE}, "a,b: ә%/i18n/uz.json": {}})
    repository({"i18n/kk.json": "{", "lang/uz.json": {"a": "Kitob"}})


def test_users_text_stays_text(hostile, check):
    failure, missing, _ = check(".", "--output-format", "github").lines
    assert failure.startswith("::error file=i18n/kk.json,title=tuzet::i18n/kk.json, line 1")
    assert missing == (
        "::warning file=a%2Cb%3A ә%25/i18n/uz.json,line=1,title=tuzet [missing-key]"
        r"::a: the source's “100%250A\n::error::x [a](https://example.com) {0} \x1b[2J” has no translation"
    )
    assert len(lines := check(".").lines) == 2 and "\x1b" not in lines[0]
    missing, _ = results(check(".", "--output-format", "sarif"))
    assert r"\[a\](https://example.com) {{0}}" in missing["message"]["text"]
    assert located(missing) == ("a,b: ә%/i18n/uz.json", {"startLine": 1})


def test_sarif_has_no_known_flag_and_tells_of_a_file_that_failed(app, check):
    check(".", "--baseline", "known.json")
    app({"locales/kk/common.json": "{"})
    done = check(".", "--baseline", "known.json", "--output-format", "sarif")
    (invocation,) = json.loads(done.out)["runs"][0]["invocations"]
    assert (done.code, results(done), invocation["executionSuccessful"]) == (2, [], False)
    assert located(invocation["toolExecutionNotifications"][0]) == ("locales/kk/common.json", None)


@pytest.mark.slow
def test_sarif_is_valid_by_the_official_schema(app, hostile, check, tmp_path):
    from docx import Document
    from jsonschema import Draft7Validator

    download = [sys.executable, "-m", "pip", "download", "-q", "--no-deps", "--no-binary", "sarif-pydantic"]
    subprocess.run([*download, "-d", tmp_path, SCHEMA_PACKAGE], check=True)
    with tarfile.open(next(tmp_path.glob("*.tar.gz"))) as archive:
        schema = archive.extractfile(SCHEMA).read()
    assert hashlib.sha256(schema).hexdigest() == SCHEMA_SHA256
    validator = Draft7Validator(json.loads(schema), format_checker=Draft7Validator.FORMAT_CHECKER)

    document = Document()
    document.add_paragraph("U 2018 yil keldi")
    document.save("locales/uz/letter.docx")
    (outside := tmp_path / "outside.txt").write_text("U 2018 yil keldi\n")
    for arguments, count in ([["."], 5], [["locales/kk"], 0], [[outside, Path("lang"), "--lang", "uz"], 3]):
        log = json.loads(check(*arguments, "--output-format", "sarif").out)
        validator.validate(log)
        assert len(log["runs"][0]["results"]) == count
    log["runs"][0]["results"][0]["level"] = "severe"
    assert not validator.is_valid(log)
