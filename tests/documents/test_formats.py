"""Which format a file is read in, and which files are refused."""

import io
import sys

import pytest

from tuzet.documents import FORMATS
from tuzet.editing import open_file

EDIT = ["--lang", "uz", "--no-neural"]


def test_every_format_in_the_table_can_do_something():
    assert all(each.can("read") or each.can("rows") for each in FORMATS.values())


@pytest.mark.parametrize("command", ["edit", "check"])
@pytest.mark.parametrize(
    "name", ["a.uz.yml", "a.ftl", "a.kk.ts", "a.properties", "A.TEX", "a.ini", "a.strings", "a.py"]
)
def test_a_structured_file_is_refused_by_name_unless_it_is_called_text(tmp_path, tuzet, refused, command, name):
    (path := tmp_path / name).write_text("o'zbek\n")
    message = refused(command, path, "--lang", "uz")
    assert name in message and "not supported" in message and "--format text" in message
    assert tuzet(command, path, "--lang", "uz", "--format", "text", *["--no-neural"] * (command == "edit")).code == 0


@pytest.mark.parametrize("name", ["a.pptx", "a.pdf", "a.odt", "a.xls", "a.txt.gz"])
def test_a_binary_file_is_not_supported_as_input_or_as_source(tmp_path, refused, name):
    (path := tmp_path / name).write_bytes(b"PK\3\4\0\xff")
    (text := tmp_path / "mt.txt").write_text("o'zbek\n")
    for arguments in ([path], [text, "--source", path]):
        message = refused("edit", *arguments, *EDIT)
        assert "not supported" in message and "--encoding" not in message


@pytest.mark.parametrize("name", ["a.mt", "a.kk", "a.uz", "a.hyp", "a.out", "a.yml.txt", "a"])
def test_any_other_suffix_is_plain_text(tmp_path, tuzet, name):
    (path := tmp_path / name).write_text("o'zbek\n")
    assert tuzet("edit", path, *EDIT).out == "oʻzbek\n"


def test_a_suffix_that_is_the_code_of_the_language_is_plain_text(tmp_path):
    (path := tmp_path / "news.pl").write_text("Dzień dobry\n")
    (mt := tmp_path / "news.uz").write_text("Xayrli kun\n")
    assert [segment.text for segment in open_file(path, lang="pl")] == ["Dzień dobry"]
    assert [segment.source for segment in open_file(mt, lang="uz", source=path)] == ["Dzień dobry"]


def test_a_named_format_overrides_the_suffix_and_reads_standard_input(tmp_path, tuzet, refused, monkeypatch):
    (path := tmp_path / "a.mdx").write_text("`o'z` o'z\n")
    assert tuzet("edit", path, *EDIT, "--format", "markdown").out == "`o'z` oʻz\n"
    assert "did you mean markdown" in refused("edit", path, *EDIT, "--format", "markdwn")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"id,mt\no'z,o'z\n")))
    assert tuzet("edit", *EDIT, "--format", "csv").out == "id,mt\no'z,oʻz\n"
