"""Long input on several cores."""

import logging
import os
import signal
import subprocess
import sys
import time
from contextlib import suppress
from operator import neg
from pathlib import Path

import psutil
import pytest

from tuzet import InputError, Memory, Pair, PostEditor
from tuzet.chain import workers as module
from tuzet.chain.workers import WORK_TO_REPAY, DeadWorker, Workers, cores, work_in

EXAMPLES = Path(__file__).parents[2] / "examples"
# What is said of each depends on the others: a name's spellings, a first mention, a term's translations.
RELATED = [
    ("Barack Obama spoke at the UN.", "Барак Обама БҰҰ-да сөз сөйледі ."),
    ("Save", "Сақтау"),
    ("Obama thanked the UN.", "Обама БҰҰ-ға алғыс айтты."),
    ("Then Obama left.", "Содан кейін Обаме кетті."),
    ("Save", "Құтқару"),
    ("It costs 15 tenge.", "Бағасы 17 теңге."),
]


@pytest.fixture
def eager(monkeypatch):
    """Any input is long, and has many batches."""
    monkeypatch.setattr(module, "WORK_TO_REPAY", 1)
    monkeypatch.setattr("tuzet.chain.editor.BATCH", 2)


@pytest.fixture
def two():
    with Workers(2) as workers:
        workers.expect(2 * WORK_TO_REPAY)
        yield workers


def test_a_document_in_batches_is_still_one_text(request):
    sources, texts = map(list, zip(*RELATED, strict=True))
    editor = PostEditor("kk", neural=False, document=True, expand_abbreviations=True)
    whole = editor.edit(texts, sources), list(editor.check(texts, sources))
    assert whole[0] != [editor.edit(text, source) for source, text in RELATED]
    request.getfixturevalue("eager")
    assert (editor.edit(texts, sources), list(editor.check(texts, sources))) == whole


def test_work_is_counted_only_until_it_repays_every_worker():
    texts = iter(["a" * WORK_TO_REPAY] * 3)
    assert work_in(texts, 2) // WORK_TO_REPAY == 2 and len(list(texts)) == 1


def test_short_work_starts_no_process():
    with Workers(8) as workers:
        workers.expect(2 * WORK_TO_REPAY - 1)
        assert list(workers.map(lambda _: os.getpid(), [1])) == [os.getpid()]


@pytest.mark.parametrize(("quota", "expected"), [("max 100000", 64), ("150000 100000", 2), ("50000 100000", 1)])
def test_a_container_has_the_cores_of_its_quota(monkeypatch, tmp_path, quota, expected):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(64), raising=False)
    monkeypatch.setattr(module, "QUOTA", tmp_path / "cpu.max")
    module.QUOTA.write_text(quota + "\n")
    assert cores() == expected


@pytest.mark.slow
def test_results_messages_and_errors_come_in_order(two, caplog):
    assert list(two.map(neg, two.map(abs, range(-50, 0)))) == list(range(-50, 0))
    list(two.map(logging.getLogger("tuzet.test").warning, "abcdef"))
    assert "".join(caplog.messages) == "abcdef"
    results = two.map(int, ["1", "x", "3"])
    assert next(results) == 1
    with pytest.raises(ValueError, match="'x'"):
        next(results)


@pytest.mark.slow
def test_a_worker_that_dies_ends_the_work_with_a_message(two):
    with pytest.raises(DeadWorker, match="status 9; if memory ran out") as raised:
        list(two.map(os._exit, [9]))
    assert isinstance(raised.value, InputError)


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [
        "edit mt.txt --source en.txt --report - -o out.txt",
        "edit mt.txt --source en.txt --report - -o out.txt --document --expand-abbreviations --script latin",
        "edit mt.txt --source en.txt --also en.txt --memory memory.json --glossary software-native --diff",
        "check mt.txt --source en.txt --document --memory memory.json",
        "check locales --memory memory.json",
    ],
)
def test_the_result_does_not_depend_on_the_number_of_processes(tuzet, eager, monkeypatch, tmp_path, command):
    monkeypatch.chdir(tmp_path)
    for name, example, lines in zip(("en", "mt"), ("en", "kk.mt"), zip(*RELATED, strict=True), strict=True):
        text = (EXAMPLES / f"{example}.txt").read_text("utf-8") + "\n".join(lines) + "\n"
        (folder := Path("locales", example.removesuffix(".mt"))).mkdir(parents=True)
        for path in (Path(f"{name}.txt"), *(folder / f"{number}.txt" for number in range(3))):
            path.write_text(text, "utf-8")
    Memory("kk", pairs=[Pair("Құтқару", "Сақтау", "Save")]).save("memory.json")
    sent, send = [], Workers._send
    monkeypatch.setattr(Workers, "_send", lambda *arguments: sent.append(1) or send(*arguments))
    alone = tuzet(*command.split(), "--lang", "kk", "--jobs", 1)
    assert alone.out and not sent
    assert tuzet(*command.split(), "--lang", "kk", "--jobs", 2) == alone and sent


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="it has no process groups")
@pytest.mark.parametrize("sent", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_worker_outlives_a_command_that_is_stopped(tmp_path, sent):
    (path := tmp_path / "mt.txt").write_text((EXAMPLES / "kk.mt.txt").read_text("utf-8") * 20_000, "utf-8")
    command = [sys.executable, "-m", "tuzet", "edit", path, "--lang", "kk", "-j", "2", "-o", tmp_path / "out.txt"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        # Python's resource tracker is the third.
        while len(children := psutil.Process(process.pid).children()) < 3:
            assert process.poll() is None
            time.sleep(0.05)
        time.sleep(0.5)
        # A terminal sends Ctrl-C to the whole group.
        (os.killpg if sent == "SIGINT" else os.kill)(process.pid, getattr(signal, sent))
        # This returns when all that share the pipe have ended.
        assert process.communicate(timeout=60)[1] == b""
    for child in children:
        with suppress(psutil.NoSuchProcess):
            assert child.status() == psutil.STATUS_ZOMBIE or child.wait(5) is None
    assert not (tmp_path / "out.txt").exists()
