"""What Windows and macOS do differently, acted out."""

import builtins
import errno
import io
import os
import sys
from pathlib import Path

import openpyxl
import pytest

from tuzet.cli import main
from tuzet.io.files import is_same_file, write_whole

EDIT = ["--lang", "uz", "--no-neural", "--level", "light"]


@pytest.fixture
def mt(tmp_path):
    (tmp_path / "mt.txt").write_text("Bu so'z.\n", "utf-8")
    return tmp_path / "mt.txt"


def test_a_report_that_is_open_in_excel_is_kept_under_another_name(mt, tmp_path, tuzet, monkeypatch):
    report, replace = tmp_path / "review.xlsx", Path.replace
    command = ["edit", mt, *EDIT, "--report", report, "-o", tmp_path / "out.txt"]
    tuzet(*command[:-2])
    old = report.read_bytes()

    def unless_open(draft, target):
        if target == report:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", unless_open)
    for name in ("review.new.xlsx", "review.new1.xlsx"):
        done = tuzet(*command)
        assert done.code == 2 and f"the new one is {tmp_path / name}" in done.err
        assert openpyxl.load_workbook(tmp_path / name).active.max_row > 1
    assert report.read_bytes() == old and (tmp_path / "out.txt").read_text("utf-8") == "Bu soʻz.\n"
    assert not list(tmp_path.glob(".*"))


@pytest.mark.skipif(not Path("/proc/self/fd").is_dir(), reason="it lists the open files as Linux does")
@pytest.mark.parametrize(
    ("name", "text"),
    [("a.txt", "Bu so'z.\n"), ("a.csv", "src,mt\nA word.,Bu so'z.\n"), ("a.jsonl", '{"mt": "so\'z"}\n')],
)
def test_a_file_is_closed_before_its_result_takes_its_place(tmp_path, tuzet, monkeypatch, name, text):
    path, replace, still_open = tmp_path / name, Path.replace, []

    def watched(draft, target):
        still_open.append({each.resolve() for each in Path("/proc/self/fd").iterdir()} & {draft, target})
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", watched)
    path.write_text(text, "utf-8")
    assert tuzet("edit", path, *EDIT, "-o", path).code == 0 and still_open == [set()]


class ClosedOnWindows(io.FileIO):
    def write(self, data):
        if os.fstat(self.fileno()).st_ino == self.inode:
            raise OSError(errno.EINVAL, "Invalid argument")
        return len(data)


@pytest.mark.parametrize("with_output", [True, False])
def test_a_pipe_that_windows_has_closed_is_no_error_and_the_output_is_written(mt, tmp_path, monkeypatch, with_output):
    arguments = ["edit", str(mt), *EDIT, "--diff", *["-o", str(tmp_path / "out.txt")] * with_output]
    main(arguments[:-2] if with_output else arguments)  # Nothing may be imported once the platform is acted.
    pipe = ClosedOnWindows(tmp_path / "pipe", "w")
    pipe.inode = os.fstat(pipe.fileno()).st_ino
    with monkeypatch.context() as patch, io.TextIOWrapper(io.BufferedWriter(pipe)) as stream:
        patch.setattr(sys, "stdout", stream)
        patch.setattr(sys, "platform", "win32")
        assert main(arguments) == 0
    assert (tmp_path / "out.txt").is_file() == with_output


def test_one_file_under_two_names_is_not_written_over(mt, tmp_path, refused, monkeypatch):
    source = tmp_path / "en.txt"
    source.write_text("A word.\n")
    os.link(source, tmp_path / "other.txt")
    assert "would be overwritten" in refused("edit", mt, *EDIT, "--source", source, "-o", tmp_path / "other.txt")
    monkeypatch.setattr(sys, "platform", "darwin")
    assert is_same_file(tmp_path / "NEW.txt", tmp_path / "new.txt") and not is_same_file(mt, source)


def test_a_name_of_the_greatest_length_can_be_written(tmp_path):
    with write_whole(path := tmp_path / f"{'ә' * 124}.txt") as stream:
        stream.write("a")
    assert path.read_text() == "a"


def test_on_a_mac_without_libomp_learn_says_at_once_what_to_install(toy, tmp_path, refused, monkeypatch):
    from tuzet.adaptation import learning

    real = builtins.__import__

    def without_libomp(name, *arguments, **options):
        if name == "lightgbm":
            raise OSError("dlopen(lib_lightgbm.dylib): Library not loaded: @rpath/libomp.dylib")
        return real(name, *arguments, **options)

    monkeypatch.setattr(builtins, "__import__", without_libomp)
    monkeypatch.setattr(learning, "_refitted", None)
    monkeypatch.setattr(sys, "platform", "darwin")
    pairs = toy.write(tmp_path / "pairs.jsonl", toy.pairs(3))
    assert "brew install libomp" in refused("learn", pairs, "--lang", "en", "-o", tmp_path / "memory.json")
