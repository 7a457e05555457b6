"""`tuzet check`."""

import json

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


ENGLISH = [f"In {1990 + n} the city built {n + 3} schools and {n * 7 + 40} houses." for n in range(12)]
UZBEK = [f"{1990 + n}-yilda shahar {n + 3} ta maktab va {n * 7 + 40} ta uy qurdi." for n in range(12)]


@pytest.mark.parametrize("tail", [[], ["The end."]], ids=["shorter", "as long"])
def test_a_source_that_has_slipped_is_refused_at_its_line(tmp_path, refused, tail):
    (tmp_path / "uz.txt").write_text("\n".join(UZBEK))
    (tmp_path / "en.txt").write_text("\n".join([*ENGLISH[:4], *ENGLISH[5:], *tail]))
    message = refused("check", tmp_path / "uz.txt", "--lang", "uz", "--source", tmp_path / "en.txt")
    assert "shifted: from about line 5" in message or "shifted: from about line 6" in message


@pytest.mark.parametrize(("name", "options"), [("a.md", []), ("a.txt", ["--document"])])
def test_a_document_is_aligned_with_a_source_that_has_other_paragraphs(check, tmp_path, name, options):
    (tmp_path / "en.txt").write_text("\n".join([" ".join(ENGLISH[:2]), *ENGLISH[2:]]))
    text = "\n\n".join(UZBEK).replace("117 ta", "171 ta")
    status, shown = check(name, text, "--lang", "uz", "--source", "en.txt", *options)
    assert status == 1 and {line.split(":")[1] for line in shown.splitlines()} == {"23"}


def test_a_report_has_the_flags_that_are_not_ignored(check, tmp_path):
    (tmp_path / "en.txt").write_text("Open %s now\nIt was 4 October 2018.\n")
    options = "--lang", "uz", "--source", "en.txt", "--ignore", "placeholder", "--report", "r.jsonl"
    assert check("a.txt", "Hozir oching\n2018 yil 4-oktabr edi.\n", *options)[0] == 0
    first, second = map(json.loads, (tmp_path / "r.jsonl").read_text().splitlines())
    assert (first["flags"], second["edits"], second["flags"][0]["suggestions"]) == ([], [], ["-"])


@pytest.mark.parametrize("amount", ["2", "15%"])
def test_the_worst_segments_come_first_and_alone_make_the_report(check, tmp_path, amount):
    (tmp_path / "en.txt").write_text("\n".join(ENGLISH))
    lines = [*UZBEK[:3], "1993-yilda 6 va 61.", *UZBEK[4:11], UZBEK[11].replace("117", "171")]
    options = "--lang", "uz", "--source", "en.txt", "--worst", amount, "--report", "r.jsonl"
    status, shown = check("a.txt", "\n".join(lines), *options)
    places = [json.loads(line)["place"] for line in (tmp_path / "r.jsonl").read_text().splitlines()]
    printed = list(dict.fromkeys(f"line {line.split(':')[1]}" for line in shown.splitlines()))
    assert status == 1 and printed == places and set(places) == {"line 4", "line 12"} and lines[3] in shown


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("check --meaning", "--meaning needs the source"),
        ("edit --retranslate model", "--meaning needs the source"),
        ("edit --share 10%", "--share goes with --retranslate"),
        ("edit --share 130%", "must be a percentage"),
        ("translate --raw --meaning", "--raw stops before"),
        *[(f"check --worst {amount}", "a number of segments or a percentage") for amount in ("0", "0.5", "101%", "x")],
    ],
)
def test_options_of_meaning_that_cannot_work_are_refused_before_any_download(tmp_path, refused, command, message):
    (path := tmp_path / "a.txt").write_text("Kitob\n")
    assert message in refused(*command.split(), path, "--lang", "uz")


def test_a_clean_check_says_that_meaning_was_not_checked(tmp_path, tuzet):
    (path := tmp_path / "a.tsv").write_text("src\tmt\nBook\tKitob\n")
    assert "meaning was not checked" in tuzet("check", path, "--lang", "uz").err


def test_words_to_remove_and_a_mark_to_add_are_named_without_empty_quotes(check):
    rows = "src\tmt\nHe sent it.\tU xatni yubordi yubordi yubordi.\nHe came but I left.\tU keldi lekin men ketdim.\n"
    shown = check("a.tsv", rows, "--lang", "uz")[1]
    assert "“yubordi yubordi” is not needed" in shown and "“,” is missing here" in shown
    assert "“”" not in shown and "suggested" not in shown


def test_a_missing_or_a_stray_space_is_named_in_words(check):
    shown = check("a.txt", "Ол келді,біз кеттік .\n", "--lang", "kk")[1]
    assert "a space after a comma; suggested: “␣”" in shown and "“”" not in shown


def test_a_crash_does_not_pass_for_a_flag(monkeypatch, capsys):
    monkeypatch.setattr("tuzet.cli.check.run", lambda _: 1 / 0)
    monkeypatch.setattr("sys.argv", ["tuzet", "check", "a.txt"])
    monkeypatch.setattr("atexit.register", lambda _: None)
    assert main() == 70
    assert "ZeroDivisionError" in capsys.readouterr().err
