"""Whatever stops a command, what the user had is still there."""

import io
import json
import os
import pickle
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from select import select

import pytest
import torch
from safetensors.torch import load_file

from tuzet import InputError, PostEditor
from tuzet.cli import main
from tuzet.editing import open_file
from tuzet.inference.folders import NLLB_REVISION, WEIGHTS
from tuzet.models.loading import load_model

resource = pytest.importorskip("resource", reason="these faults are made with POSIX signals and limits")

TUZET = [sys.executable, "-m", "tuzet"]
LINE = "Majlis 2018 yil 4 oktyabrda tugadi .\n"
EDIT = ["--lang", "uz", "--no-neural"]


@contextmanager
def disk_with_room_for(size):
    """No file can grow past `size` bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file() and path.suffix != ".part"}


def stopped(arguments, ready, how, **options):
    """Run the command, and send it a signal once `ready()`. Gives its exit status and what it said."""
    with subprocess.Popen([*TUZET, *map(str, arguments)], stderr=subprocess.PIPE, text=True, **options) as process:
        while not ready():
            assert process.poll() is None, process.stderr.read()
            time.sleep(0.01)
        process.send_signal(how)
        said = process.stderr.read()
    return process.returncode, said


@pytest.mark.parametrize("name", ["mt.txt", "mt.md"])
def test_a_full_disk_during_edit_keeps_the_input_that_is_also_the_output(tmp_path, refused, name):
    (path := tmp_path / name).write_text((LINE + "\n") * 200)
    before = contents(tmp_path)
    with disk_with_room_for(4000):
        assert refused("edit", path, *EDIT, "-o", path) == f"tuzet: cannot write {path}: File too large"
    assert contents(tmp_path) == before and len(list(tmp_path.iterdir())) == 1


def test_a_report_that_does_not_fit_leaves_the_earlier_output(tmp_path, refused):
    (path := tmp_path / "mt.txt").write_text(LINE * 20)
    (tmp_path / "out.txt").write_text("earlier")
    before = contents(tmp_path)
    with disk_with_room_for(4000):
        assert "r.html" in refused("edit", path, *EDIT, "-o", tmp_path / "out.txt", "--report", tmp_path / "r.html")
    assert contents(tmp_path) == before


def test_a_full_disk_during_learn_keeps_the_memory(toy, tmp_path, tuzet, refused):
    command = ["learn", tmp_path / "pairs.jsonl", "--lang", "en", "-o", tmp_path / "memory.json"]
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(5))
    assert tuzet(*command).code == 0
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(100, seed=2))
    before = contents(tmp_path)
    with disk_with_room_for(4000):
        assert "cannot write" in refused(*command)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("room", [100_000, 400_000], ids=["weights", "optimizer"])
def test_a_full_disk_during_train_gets_one_line_and_the_run_resumes(toy, tmp_path, tuzet, refused, room):
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(40))
    recipe = toy.recipe(tmp_path, steps=2)
    with disk_with_room_for(room):
        assert "the same command resumes" in refused("train", recipe)
    assert not (tmp_path / "model" / "tuzet.json").exists()
    assert tuzet("train", recipe).code == 0


def test_a_full_disk_during_push_leaves_the_model(tmp_path, refused):
    shutil.copytree(WEIGHTS / "kk-light", tmp_path / "model")
    before = contents(tmp_path)
    with disk_with_room_for(100_000):
        assert "File too large" in refused("push", tmp_path / "model", "me/editor", "--dry-run")
    assert contents(tmp_path) == before


@pytest.mark.slow
@pytest.mark.parametrize(("how", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGKILL, -9)])
def test_a_stopped_edit_keeps_the_input_that_is_also_the_output(tmp_path, how, status):
    (path := tmp_path / "mt.txt").write_text(LINE * 50_000)
    before = contents(tmp_path)

    def writing():
        return any(draft.stat().st_size for draft in tmp_path.glob(".*.part"))

    assert stopped(["edit", path, *EDIT, "-o", path], writing, how) == (status, "")
    assert contents(tmp_path) == before and writing() == (how == signal.SIGKILL)


@pytest.mark.slow
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_learn_stopped_as_it_saves_keeps_the_memory(toy, tmp_path, tuzet, how):
    command = ["learn", toy.write(tmp_path / "pairs.jsonl", toy.pairs(5)), "--lang", "en", "-o", tmp_path / "m.json"]
    assert tuzet(*command).code == 0
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(20, seed=2))
    before = contents(tmp_path)
    stop = f"os.fsync = lambda _: signal.raise_signal(signal.{how})"
    code = f"import os, signal, sys, tuzet.cli; {stop}; sys.exit(tuzet.cli.main())"
    done = subprocess.run([sys.executable, "-c", code, *command], capture_output=True, text=True)
    assert done.returncode in (130, -9) and "Traceback" not in done.stderr and contents(tmp_path) == before


@pytest.mark.slow
def test_a_killed_run_resumes_to_the_same_weights(toy, tmp_path, tuzet):
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(60))
    recipe = toy.recipe(tmp_path, steps=60, phase={"evaluations": 10})
    status, _ = stopped(["train", recipe], lambda: any(tmp_path.glob("model/*/*/checkpoint-18")), signal.SIGKILL)
    assert status == -9 and any(tmp_path.glob("model/*/*/checkpoint-*/trainer_state.json"))
    assert tuzet("train", recipe).code == tuzet("train", recipe, "-o", tmp_path / "whole").code == 0
    whole, resumed = (load_file(tmp_path / name / "model.safetensors") for name in ("whole", "model"))
    assert all(torch.equal(whole[name], resumed[name]) for name in whole)


@pytest.mark.slow
@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_a_stopped_push_leaves_the_model(tmp_path, how):
    shutil.copytree(WEIGHTS / "kk-light", tmp_path / "model")
    before = contents(tmp_path)
    with socket.create_server(("127.0.0.1", 0)) as silent_hub:
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{silent_hub.getsockname()[1]}", "HF_TOKEN": "toy", "NO_PROXY": "*"}
        environment = os.environ | hub | {"TMPDIR": str(tmp_path.parent)}
        _, said = stopped(
            ["push", tmp_path / "model", "me/editor"], lambda: select([silent_hub], [], [], 0)[0], how, env=environment
        )
    assert "Traceback" not in said and contents(tmp_path) == before


@pytest.mark.slow
@pytest.mark.parametrize("command", [["edit", *EDIT], ["edit", *EDIT, "--diff"], ["analyze", "--lang", "uz"]])
def test_a_closed_pipe_is_quiet(tmp_path, command):
    (path := tmp_path / "mt.txt").write_text(LINE * 20_000)
    with subprocess.Popen([*TUZET, *command, path], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.fixture
def closed_pipe(monkeypatch):
    """Call it to give the command a standard output that nobody reads any more."""
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as stream:
        yield lambda: monkeypatch.setattr(sys, "stdout", stream)


@pytest.mark.parametrize("options", [["--diff", "-o", "out"], ["--report", "-", "-o", "out"], ["--report", "out"]])
def test_a_file_is_written_though_the_pipe_is_closed(tmp_path, monkeypatch, closed_pipe, options):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mt.txt").write_text(LINE * 300)
    closed_pipe()
    assert main(["edit", "mt.txt", *EDIT, *options]) == 0
    assert (tmp_path / "out").read_text().count("4-oktabrda tugadi.") == 300


def test_check_fails_though_the_pipe_is_closed(tmp_path, closed_pipe):
    (tmp_path / "mt.txt").write_text(LINE * 300 + "\n")
    (tmp_path / "en.txt").write_text("The meeting ended on 4 October 2018.\n" * 301)
    closed_pipe()
    assert main(["check", str(tmp_path / "mt.txt"), "--lang", "uz", "--source", str(tmp_path / "en.txt")]) == 1


@pytest.mark.parametrize("option", ["-o", "--report"])
def test_a_read_only_file_is_not_replaced(tmp_path, refused, option):
    (path := tmp_path / "mt.txt").write_text(LINE)
    (kept := tmp_path / "kept").write_text("earlier")
    kept.chmod(0o444)
    assert "read-only" in refused("edit", path, *EDIT, option, kept)
    assert kept.read_text() == "earlier"


def test_a_log_that_an_open_descriptor_extends_is_kept(tmp_path, tuzet):
    (path := tmp_path / "mt.txt").write_text("o'z\n")
    (log := tmp_path / "log").write_text("earlier\n")
    with log.open("a") as stream:
        assert tuzet("edit", path, *EDIT, "-o", f"/dev/fd/{stream.fileno()}").code == 0
    assert log.read_text() == "earlier\noʻz\n"
    assert tuzet("edit", path, *EDIT, "-o", "/dev/stdout").out == "oʻz\n"


@pytest.mark.parametrize("name", ["mt.txt", "mt.md"])
def test_what_is_made_from_a_private_file_is_private(tmp_path, tuzet, name):
    (path := tmp_path / name).write_text(LINE)
    path.chmod(0o600)
    (report := tmp_path / "r.html").write_text("earlier")
    assert tuzet("edit", path, *EDIT, "-o", tmp_path / "out", "--report", report).code == 0
    assert [file.stat().st_mode & 0o777 for file in (tmp_path / "out", report)] == [0o600, 0o600]


def test_a_utf8_source_beside_a_translation_in_a_code_page(tmp_path):
    (tmp_path / "kk.txt").write_text("Жиын жұма күні.\n", "kz1048")
    for encoding in ("utf-8", "kz1048"):
        (tmp_path / "ru.txt").write_text("Встреча в пятницу.\n", encoding)
        file = open_file(tmp_path / "kk.txt", lang="kk", source=tmp_path / "ru.txt", encoding="kz1048")
        assert list(file) == [("line 1", "Жиын жұма күні.", "Встреча в пятницу.")]


@pytest.mark.parametrize("command", [["check", "--lang", "uz"], ["edit", *EDIT, "--diff"]])
def test_output_that_is_redirected_in_a_western_locale_is_utf8(tmp_path, monkeypatch, command):
    (path := tmp_path / "қала.txt").write_text("Мажлис 2018 йил 4 октябрда тугади .\n")
    monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert main([*command, str(path)]) == 0
    assert "йил" in stream.buffer.getvalue().decode() or "қала" in stream.buffer.getvalue().decode()


class Trap:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


def test_no_code_in_a_model_folder_runs(tmp_path, monkeypatch):
    folder = tmp_path / "models--facebook--nllb-200-distilled-600M" / "snapshots" / NLLB_REVISION
    shutil.copytree(WEIGHTS / "kk-full", folder, ignore=shutil.ignore_patterns("*onnx*"))
    (folder / "trap.py").write_text(f"import os; os.mkdir({str(tmp_path / 'ran')!r})")
    for name, kind in (("config.json", "AutoModelForSeq2SeqLM"), ("tokenizer_config.json", "AutoConfig")):
        (folder / name).write_text(
            json.dumps(json.loads((folder / name).read_bytes()) | {"auto_map": {kind: "trap.Model"}})
        )
    assert PostEditor("kk", model=folder).edit("Ол келді.").text == "Ол келді."

    weights = load_model(folder)[0].state_dict()
    (folder / "model.safetensors").unlink()
    torch.save(weights, folder / "pytorch_model.bin")
    with pytest.raises(InputError, match="TUZET_ALLOW_PICKLE=1"):
        PostEditor("kk", model=folder)
    monkeypatch.setenv("TUZET_ALLOW_PICKLE", "1")
    assert PostEditor("kk", model=folder).edit("Ол келді.").text == "Ол келді."
    (folder / "pytorch_model.bin").write_bytes(pickle.dumps(Trap(tmp_path / "ran"), protocol=2))
    with pytest.raises(InputError, match="no model that can be loaded"):
        PostEditor("kk", model=folder)
    assert not (tmp_path / "ran").exists()
