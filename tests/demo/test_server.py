"""The running demo's API."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from config import EXAMPLES, LIMITS

pytestmark = pytest.mark.slow

MT, FIXED = "Ол Казахстанда тұрады.", "Ол Қазақстанда тұрады."


def test_the_api_answers_plain_http_and_gradios_own_calls(server):
    from gradio_client import Client
    from gradio_client.exceptions import AppError

    plain = server.post("/post_edit", mt=MT, lang="kk").json()
    assert (plain["text"], plain["edits"][0]["start"], plain["flags"]) == (FIXED, 3, [])

    client = Client(server.url, verbose=False, analytics_enabled=False)
    assert client.predict(mt=MT, lang="kk", api_name="/post_edit") == plain
    assert client.predict([MT, ""], "kk", level="light", api_name="/post_edit")[1]["text"] == ""
    with pytest.raises(AppError, match="did you mean kk"):
        client.predict(MT, "kz", api_name="/post_edit")
    client.close()

    for path, body in {"post_edit": {"data": [MT, "kk"]}, "v2/post_edit": {"mt": MT, "lang": "kk"}}.items():
        event = server.post(f"/gradio_api/call/{path}", **body).json()["event_id"]
        stream = httpx.get(f"{server.url}/gradio_api/call/{path}/{event}", timeout=60).text
        assert json.loads(stream.rpartition("data: ")[2]) == [plain]


def test_the_api_checks_meaning_when_asked(server, estimator):
    source, mt = "The fair will last three days, and entry is free for children.", "Жәрмеңке үш күнге созылады."
    assert "score" not in server.post("/post_edit", mt=mt, source=source).json()
    answer = server.post("/post_edit", mt=mt, source=source, meaning=True).json()
    assert 0 <= answer["score"] <= 100
    assert any(flag["kind"] == "omission" and "free" in flag["message"] for flag in answer["flags"])


@pytest.mark.parametrize("lang", EXAMPLES)
def test_the_examples_errors_of_meaning_are_found_and_their_references_are_clean(server, estimator, lang):
    for name, flagged in {"news": 2, "russian": 1}.items():
        example = EXAMPLES[lang][name]
        for side, expected in (("mt", flagged), ("reference", 0)):
            rows = server.post("/page/review", mt=example[side], source=example["source"]).json()["rows"]
            sentences = [{"text": row["mt"], "source": row["source"]} for row in rows]
            judged = server.post("/page/meaning", lang=lang, sentences=sentences).json()
            assert sum(bool(each["flags"]) for each in judged) == expected, (name, side)


def test_a_glossary_over_the_limit_is_too_large_and_a_null_one_is_none(server):
    rows = [{"target": "сілтеме", "avoid": "линк"}] * (LIMITS.terms + 1)
    assert server.post("/post_edit", mt=MT, glossary=rows).status_code == 413
    assert server.post("/post_edit", mt=MT, glossary=None).json()["text"] == FIXED


def test_twenty_callers_at_once_each_get_their_own_answer(server):
    def call(number):
        return server.post("/post_edit", mt=f"Ол Казахстанда {number} жыл тұрды.", lang="kk").json()["text"]

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(call, range(20))) == [f"Ол Қазақстанда {number} жыл тұрды." for number in range(20)]


def test_what_the_demo_does_not_use_is_closed_and_no_text_is_logged(server):
    assert server.post("/post_edit", mt="a" * LIMITS.body).status_code == 413
    assert server.post("/gradio_api/call/post_edit", data=[MT] * 20).status_code == 400
    assert server.post("/gradio_api/call/post_edit", data=[{"path": "notes.txt"}]).status_code == 400
    assert httpx.post(f"{server.url}/post_edit", content=MT).status_code == 400
    assert httpx.post(f"{server.url}/gradio_api/upload", files={"files": b"a"}).status_code == 404
    for path in ("page/app.py", "gradio_api/runs", "monitoring/summary"):
        assert httpx.get(f"{server.url}/{path}").status_code == 404
    assert httpx.get(f"{server.url}/config").json()["analytics_enabled"] is False
    log = server.log.read_text()
    assert f"Running on local URL:  {server.url}" in log
    assert not re.search("[а-я]|Traceback", log), log
