import json
import shutil
import subprocess

import pytest

from tuzet.translation import load_translator


@pytest.fixture
def source(tmp_path):
    (path := tmp_path / "en.txt").write_bytes(b"The meeting is on Friday.\r\n\r\n  Open {name}.")
    return path


ANSWERS = {"The meeting is on Friday.": "Кездесу бейсенбі күні болады .", "Open {name}.": "{name} ашыңыз."}


def test_it_translates_and_post_edits_and_keeps_the_layout(llm, source, tuzet, monkeypatch):
    llm.by_source(ANSWERS)
    monkeypatch.setenv("OPENAI_API_KEY", "not for this server")
    command = ["translate", source, "--lang", "kk", "--translator", llm.name, "--no-neural"]
    assert tuzet(*command).out == "Кездесу жұма күні болады.\r\n\r\n  {name} ашыңыз."
    assert tuzet(*command, "--raw").out.startswith("Кездесу бейсенбі күні болады .")
    assert {(request["model"], request["key"]) for request in llm.requests} == {("toy", None)}
    assert "into Kazakh" in llm.requests[0]["messages"][0]["content"]


@pytest.mark.parametrize(
    ("answer", "kind"),
    [("…", "cut-off"), ("", "empty"), ("Встреча состоится в эту пятницу.", "wrong-language")],
)
def test_a_bad_answer_is_flagged_and_its_line_stays(llm, source, tmp_path, tuzet, answer, kind):
    llm.by_source(lambda text: answer if "Friday" in text else ANSWERS[text])
    done = tuzet(
        "translate", source, "--lang", "kk", "--translator", llm.name, "--raw", "--report", tmp_path / "r.jsonl"
    )
    assert done.out.splitlines() == ["The meeting is on Friday.", "", "  {name} ашыңыз."] and "line 1: the " in done.err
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


def test_a_pivot_asks_for_each_leg(llm, tmp_path, tuzet):
    llm.by_source({"Hello.": "Привет.", "Привет.": "Сәлем."})
    (source := tmp_path / "en.txt").write_text("Hello.\n")
    assert (
        tuzet(
            "translate", source, "--source-lang", "en", "--via", "ru", "--lang", "kk", "--translator", llm.name, "--raw"
        ).out
        == "Сәлем.\n"
    )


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
