"""The package as `pip install .` leaves it, without the training stack."""

import os
import subprocess
import sys
import tomllib

import pytest

from tuzet.errors import EXTRAS

OFFLINE = """
import socket, sys
def refuse(*_): raise AssertionError("the network was used")
socket.socket.connect = socket.getaddrinfo = refuse
import tuzet
from tuzet.data.corpora import CARDS, corpus_names
assert tuzet.__file__.startswith(sys.argv[1]) and str(CARDS).startswith(sys.argv[1]) and "ntrex" in corpus_names()
editor = tuzet.PostEditor("kk")
print(editor.edit("Ол Казахстанда тұрады .").text)
print(editor.only("transformer").edit("Үкімет жаңа багдарлама қабылдады.").text)
"""
# None in `sys.modules` makes a library look as if it were not installed.
WITHOUT_THE_EXTRA = """
import shlex, sys
from tuzet.errors import EXTRAS, MissingExtra
sys.modules.update(dict.fromkeys(EXTRAS["train"]))
from tuzet.cli import main
for command in sys.argv[1:]:
    assert main(shlex.split(command)) == 2, command
for code in "from tuzet.training import train", "import tuzet.models", "from tuzet.data import *; load_corpus('ntrex')":
    try:
        exec(code)
    except MissingExtra as error:
        print(error, file=sys.stderr)
"""
ADVICE = 'in a clone of tuzet, run: pip install ".[train]"'


def test_what_needs_the_extra_says_so_in_one_line_before_any_work(toy, tmp_path):
    toy.write(tmp_path / "pairs.jsonl", toy.pairs(5))
    (tmp_path / "en.txt").write_text("The cat sees the dog.\n")
    commands = [
        "train --data pairs.jsonl --lang en",
        "translate en.txt --source-lang en --lang kk --meaning",
        "edit en.txt --lang kk --source en.txt --retranslate owner/model",
        f"edit en.txt --lang en --model '{toy.root}/tests/stored/1/models/gru-editor'",
        "data stats owner/dataset",
    ]
    offline = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HOME": str(tmp_path / "cache")}
    script = [sys.executable, "-c", WITHOUT_THE_EXTRA, *commands]
    done = subprocess.run(script, cwd=tmp_path, env=offline, capture_output=True, encoding="utf-8")
    assert [line.endswith(ADVICE) for line in done.stderr.splitlines()] == [True] * (len(commands) + 3), done.stderr
    assert sorted(path.name for path in tmp_path.iterdir()) == ["en.txt", "pairs.jsonl"]


@pytest.fixture(scope="module")
def light(toy, tmp_path_factory):
    """A fresh environment with the package installed. `run` runs a program of it, outside the checkout."""
    folder = tmp_path_factory.mktemp("light")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(program, *arguments):
        command = [folder / "venv" / "bin" / program, *arguments]
        return subprocess.check_output(command, cwd=folder, env=environment, encoding="utf-8")

    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    run("pip", "install", "-q", toy.root)
    run.folder = folder
    return run


@pytest.mark.slow
def test_the_install_has_no_training_stack_and_is_under_a_gigabyte(light):
    installed = {line.partition("==")[0] for line in light("pip", "list", "--format=freeze").splitlines()}
    assert "tuzet" in installed and installed.isdisjoint(EXTRAS["train"])
    assert sum(path.lstat().st_size for path in (light.folder / "venv").rglob("*")) < 1e9


@pytest.mark.slow
def test_it_edits_outside_the_checkout_with_no_network(light):
    out = light("python", "-c", OFFLINE, light.folder / "venv")
    assert out.splitlines() == ["Ол Қазақстанда тұрады.", "Үкімет жаңа бағдарлама қабылдады."]


@pytest.mark.slow
def test_it_learns_scores_splits_and_translates_with_a_server(light, toy, llm):
    pairs = toy.write(light.folder / "pairs.jsonl", toy.pairs(300))
    (light.folder / "en.txt").write_text("the cat sees colour\n")
    light("tuzet", "learn", pairs, "--lang", "en", "-o", "memory.json")
    assert light("tuzet", "edit", "en.txt", "--lang", "en", "--memory", "memory.json") == "the cat sees color\n"
    assert "BLEU" in light("tuzet", "eval", "--data", pairs, "--ref", "pe", "--hyp", "mt", "--html", "page.html")
    light("tuzet", "data", "split", pairs, "-o", "split")
    for action in ("stats", "audit", "pairs"):
        assert light("tuzet", "data", action, "split/train.jsonl", "--lang", "en")
    llm.answer = lambda _: "Мысық түсті көреді."
    languages = "--source-lang", "en", "--lang", "kk"
    assert light("tuzet", "translate", "en.txt", *languages, "--translator", llm.name) == "Мысық түсті көреді.\n"


@pytest.mark.slow
def test_it_checks_meaning(light):
    (light.folder / "source.txt").write_text("The council approved the new budget on Monday.\n")
    (light.folder / "kk.txt").write_text("Кеңес дүйсенбіде жаңа бюджетті бекітпеді.\n", "utf-8")
    out = light("tuzet", "check", "kk.txt", "--source", "source.txt", "--lang", "kk", "--meaning")
    assert "“бекітпеді” may not mean “approved”" in out


@pytest.mark.slow
def test_it_tells_its_version(light, toy):
    version = tomllib.loads((toy.root / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert light("tuzet", "--version") == f"tuzet {version}\n"
