"""`tuzet check`."""

import pytest

from tuzet.cli import main


@pytest.fixture
def check(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def check(name, text, *options):
        (tmp_path / name).write_text(text)
        status = main(["check", name, *options])
        assert (tmp_path / name).read_text() == text
        return status, capsys.readouterr().out

    return check


def xliff(source, target, state="new"):
    unit = f'<trans-unit id="7"><source>{source}</source><target state="{state}">{target}</target></trans-unit>'
    return f'<xliff><file source-language="en" target-language="uz">{unit}</file></xliff>'


def test_an_error_names_its_line_and_can_be_ignored(check, tmp_path):
    (tmp_path / "en.txt").write_text("Book\nOpen %s now\n")
    arguments = "a.txt", "Kitob\nHozir oching\n", "--lang", "uz", "--source", "en.txt"
    status, shown = check(*arguments)
    assert status == 1 and shown.startswith("a.txt:2: error [placeholder]")
    assert check(*arguments, "--ignore", "placeholder") == (0, "")


def test_a_lost_inline_tag_is_an_error_unless_the_segment_is_final(check):
    status, shown = check("a.xlf", xliff('Open <x id="1"/> now', "Hozir oching"))
    assert status == 1 and shown.startswith("a.xlf:unit 7: error [tag]")
    assert check("a.xlf", xliff('Open <x id="1"/> now', "Hozir oching", "final")) == (0, "")


def test_lost_formatting_is_a_warning(check):
    text = xliff('Open <g id="1">now</g>', "Hozir oching")
    assert check("a.xlf", text) == (0, "a.xlf:unit 7: warning [tag] formatting tags: 1 in the source, 0 here\n")
    assert check("a.xlf", text, "--fail-on", "warning")[0] == 1


def test_code_in_a_document_is_not_checked(check):
    assert check("a.md", "```\nU 2018 yil keldi\n```\n", "--lang", "uz") == (0, "")
    assert check("a.md", "# Kitob\n\nU 2018 yil 4 oktabr kuni keldi\n", "--lang", "uz")[1].startswith("a.md:3: warning")


def test_an_empty_cell_of_a_table_is_found(check):
    status, shown = check("a.tsv", "src\tmt\nOpen the book now\t\n", "--lang", "uz")
    assert status == 1 and shown.startswith("a.tsv:2: error")
