import json
import shutil
import socket
import subprocess
import sys
import threading
from pathlib import Path

import pytest
import urllib3

from tuzet import PostEditor
from tuzet.io import chat
from tuzet.learning import Memory, Pair
from tuzet.translation import load_translator


@pytest.fixture
def source(tmp_path):
    (path := tmp_path / "en.txt").write_bytes(b"The meeting is on Friday.\r\n\r\n  Open {name}.")
    return path


ANSWERS = {"The meeting is on Friday.": "Кездесу бейсенбі күні болады .", "Open {1}.": "{1} ашыңыз."}


def test_it_translates_and_post_edits_and_keeps_the_layout(llm, source, tuzet, monkeypatch):
    llm.answer = ANSWERS.get
    monkeypatch.setenv("OPENAI_API_KEY", "not for this server")
    command = ["translate", source, "--lang", "kk", "--translator", llm.name, "--no-neural"]
    assert tuzet(*command).out == "Кездесу жұма күні болады.\r\n\r\n  {name} ашыңыз."
    assert tuzet(*command, "--raw").out.startswith("Кездесу бейсенбі күні болады .")
    assert {(request["model"], request["key"]) for request in llm.requests} == {("toy", None)}
    assert "from English into Kazakh" in llm.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize(
    ("answer", "kind"),
    [("…", "cut-off"), ("", "empty"), ("Извините, я не могу перевести этот текст.", "wrong-language")],
)
def test_a_bad_answer_is_flagged_and_its_line_stays(llm, source, tmp_path, tuzet, answer, kind):
    llm.answer = lambda text: answer if "Friday" in text else ANSWERS[text]
    done = tuzet(
        "translate", source, "--lang", "kk", "--translator", llm.name, "--raw", "--report", tmp_path / "r.jsonl"
    )
    assert (
        done.out.splitlines() == ["The meeting is on Friday.", "", "  {name} ашыңыз."]
        and "line 1: the translator" in done.err
    )
    assert json.loads((tmp_path / "r.jsonl").read_text("utf-8").splitlines()[0])["flags"][0]["kind"] == kind


def test_a_busy_server_is_asked_again(llm):
    answers = iter([503, 429, "Сәлем."])
    llm.answer = lambda _: next(answers)
    assert load_translator(llm.name, "en", "kk").translate(["Hello."]) == ["Сәлем."]


@pytest.mark.parametrize(
    ("status", "message", "requests"), [(500, "3 retries", 4), (401, "status 401", 1), (307, "status 307", 1)]
)
def test_a_failing_server_gets_one_line_and_nothing_is_written(llm, tmp_path, refused, status, message, requests):
    llm.answer = lambda _: status
    (source := tmp_path / "en.txt").write_text("Hello.")
    assert message in refused(
        "translate",
        source,
        "--source-lang",
        "en",
        "--lang",
        "kk",
        "--translator",
        llm.name,
        "--raw",
        "-o",
        tmp_path / "out",
    )
    assert len(llm.requests) == requests and not (tmp_path / "out").exists()


def test_a_silent_server_times_out(llm, source, refused, monkeypatch):
    monkeypatch.setattr(chat, "READ_SECONDS", 0.05)
    monkeypatch.setattr(chat, "RETRIES", 0)
    done = threading.Event()
    llm.answer = lambda _: done.wait(10) and ""
    assert "timed out" in refused("translate", source, "--lang", "kk", "--translator", llm.name, "--raw")
    done.set()


def test_a_pivot_asks_for_each_leg(llm, tmp_path, tuzet):
    llm.answer = {"Hello.": "Привет.", "Привет.": "Сәлем."}.get
    (source := tmp_path / "en.txt").write_text("Hello.\n")
    assert (
        tuzet(
            "translate", source, "--source-lang", "en", "--via", "ru", "--lang", "kk", "--translator", llm.name, "--raw"
        ).out
        == "Сәлем.\n"
    )


def test_an_llm_edits_under_the_guard_with_terms_and_past_corrections(llm):
    llm.answer = lambda _: "Enter 7 keys in {box} and the colour password."
    memory = Memory("en", pairs=[Pair("Enter 5 keys in the box.", "Type 5 keys in the box."), Pair("zzz", "yyy")])
    editor = PostEditor("en", model=llm.name, memory=memory, glossary=[{"source": "Kennwort", "target": "password"}])
    result = editor.edit("Enter 5 keys in {field} and the color password.", "5 Kennwort {field}")
    assert result.text == "Enter 5 keys in {field} and the colour password."
    message = json.loads(llm.requests[0]["messages"][1]["content"])
    assert (message["terms"], list(message["past_corrections"])) == (
        {"Kennwort": "password"},
        ["Enter 5 keys in the box."],
    )
    llm.answer = lambda _: "Sorry, I cannot help with that."
    assert editor.edit("Enter the color password.").edits == []


@pytest.mark.slow
@pytest.mark.skipif(
    not shutil.which("apertium") or "rus-ukr" not in subprocess.getoutput("apertium -l"),
    reason="needs apertium-rus-ukr",
)
def test_apertium(tmp_path, tuzet, refused):
    (source := tmp_path / "ru.txt").write_text("<b>Книга или фырбыр.</b>\n\n$(echo) [x]\nЭто дом.\n", "utf-8")
    command = ["translate", source, "--source-lang", "ru", "--translator", "apertium", "--raw"]
    done = tuzet(*command, "--lang", "uk", "--trace", "--report", tmp_path / "r.jsonl")
    assert done.out.splitlines()[:3] == ["<b>Книга або фырбыр.</b>", "", "$(echo) [x]"]
    first, *_, last = map(json.loads, (tmp_path / "r.jsonl").read_text("utf-8").splitlines())
    assert first["flags"][0]["message"] == "Apertium does not know фырбыр" and "lt-proc: ^" in done.err
    # The tagger of Debian 12's pair crashes on this sentence, which must then stay, and be flagged.
    assert last["text"] and (last["text"] == "Это дом.") == any(flag["severity"] == "error" for flag in last["flags"])
    assert "no mode rus-kaz" in refused(*command, "--lang", "kk")


@pytest.mark.slow
def test_a_real_server(tmp_path, tuzet):
    """A model this small cannot translate: this shows that the protocol works, and that its answers are checked."""
    model = "HuggingFaceTB/SmolLM2-135M-Instruct"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    serve = [Path(sys.executable).with_name("transformers"), "serve", model, "--host", "127.0.0.1", "--port", str(port)]
    (source := tmp_path / "de.txt").write_text("Guten Morgen.\n\n")
    with subprocess.Popen([*serve, "--device", "cpu", "--dtype", "float32"]) as server:
        try:
            urllib3.request(
                "GET", f"http://127.0.0.1:{port}/health", retries=urllib3.Retry(240, backoff_factor=1, backoff_max=1)
            )
            options = ["--source-lang", "de", "--lang", "en", "--translator", f"http://127.0.0.1:{port}/v1#{model}"]
            done = tuzet("translate", source, *options, "--report", tmp_path / "r.jsonl")
        finally:
            server.kill()
    assert done.code == 0, done.err
    first, blank = map(json.loads, (tmp_path / "r.jsonl").read_text("utf-8").splitlines())
    failed = any(flag["kind"] in ("cut-off", "wrong-language", "untranslated") for flag in first["flags"])
    assert first["text"] and (failed or first["text"] != "Guten Morgen.") and blank["text"] == ""
