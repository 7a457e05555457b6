"""`--baseline`."""

import json
import shutil
from pathlib import Path

import pytest

BASELINE = "--baseline", "known.json"


@pytest.fixture
def recorded(app, check):
    done = check(".", *BASELINE)
    assert (done.code, done.out) == (0, "") and "known.json now has 1 flag" in done.err
    return app


def test_only_a_new_flag_fails_and_is_not_recorded(recorded, check):
    before = Path("known.json").read_bytes()
    done = check(".", *BASELINE)
    assert (done.code, done.out) == (0, "") and "as known to known.json: 1 flag" in done.err
    recorded({"locales/kk/common.json": {"open": "Ашу", "left": "Қалған файлдар"}})
    done = check(".", *BASELINE)
    assert done.code == 1 and [line.split(":")[0] for line in done.lines] == ["locales/kk/common.json"]
    assert Path("known.json").read_bytes() == before


def test_it_survives_moved_lines_another_folder_and_another_checkout(recorded, check, monkeypatch, tmp_path):
    recorded({"locales/uz/common.json": '\ufeff{\r\n\r\n"left":\r\n"Fayllar qoldi", "open": "Ochish"}'})
    shutil.move(Path.cwd(), tmp_path / "elsewhere")
    monkeypatch.chdir(tmp_path / "elsewhere" / "locales" / "kk")
    assert check("../uz").code == 1
    assert check("../uz", "--baseline", "../../known.json").code == 0
    monkeypatch.chdir(tmp_path)
    assert check("elsewhere/locales/uz/common.json", "--baseline", tmp_path / "elsewhere/known.json").code == 0


def test_another_fault_of_the_same_string_is_new(recorded, check):
    recorded({"locales/en/common.json": {"open": "Open", "left": "Files left: {count} of {all}"}})
    assert [line.rpartition("'s ")[2] for line in check("locales/uz", *BASELINE).lines] == ["{all} is missing"]


def test_in_running_text_a_flag_moves_with_its_line_and_a_second_one_is_new(repository, check):
    line = "U 2018 yil keldi.\n"
    repository({"a.txt": line})
    arguments = "a.txt", "--lang", "uz", "--fail-on", "warning", *BASELINE
    check(*arguments)
    assert "keldi" not in Path("known.json").read_text()
    repository({"a.txt": ("Kitob.\n" + line).replace("\n", "\r\n")})
    assert check(*arguments).code == 0
    repository({"a.txt": line * 2})
    assert [each.split(":")[1] for each in check(*arguments).lines] == ["2"]


def test_an_update_drops_what_is_mended_and_keeps_the_files_that_were_not_checked(recorded, check):
    def files():
        return list(json.loads(Path("known.json").read_text())["flags"])

    recorded({"locales/kk/common.json": {"open": "Ашу"}})
    assert check("locales/kk", *BASELINE, "--update-baseline").code == 0
    assert files() == ["locales/kk/common.json", "locales/uz/common.json"]
    recorded({"locales/uz/common.json": {"open": "Ochish", "left": "Qolgan fayllar: {count}"}})
    assert "no longer found: 1 flag" in check(".", *BASELINE).err
    shutil.rmtree("locales/kk")
    check(".", *BASELINE, "--update-baseline")
    assert files() == []


def test_nothing_is_recorded_if_a_file_could_not_be_read(app, check):
    app({"locales/kk/common.json": "{"})
    assert check(".", *BASELINE).code == 2 and not Path("known.json").exists()


@pytest.mark.parametrize(
    ("content", "message"), [('{"name": "app"}', "not a baseline"), ('{"version": 2, "flags": {}}', "upgrade tuzet")]
)
def test_no_other_file_is_written_over(app, refused, content, message):
    app({"known.json": content})
    assert message in refused("check", ".", *BASELINE, "--update-baseline")
    assert Path("known.json").read_text() == content
