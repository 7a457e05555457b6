"""Chat servers as they really answer: reasoning models, rate limits, small contexts, filters, proxies."""

import json
import pickle
import sqlite3
import threading
import time

import pytest

from tuzet import InputError
from tuzet.llm import Brief, Client, chat, pacing
from tuzet.llm.client import PATIENCE

ANSWER = "Сәлем."
MATCHES = [(f"{number} " + "word " * 30, "сөз " * 40) for number in range(8)]


def ask(llm, *sources, client=None, name=None, **evidence):
    briefs = [Brief("kk", source, "", **evidence) for source in sources or ["Hello."]]
    return [reply for _, reply in sorted((client or Client()).ask(name or llm.name, briefs))]


def texts(replies):
    return [reply.text or reply.failure for reply in replies]


def lines(count):
    return [f"Line {number}." for number in range(count)]


def refusal(message, status=400):
    return status, {"error": {"message": message}}


@pytest.mark.parametrize(
    "content",
    [
        f"<think>\nThe user greets.\n</think>\n\n{ANSWER}",
        f"The user greets.</think>{ANSWER}",
        [{"type": "thinking", "thinking": "The user greets."}, {"type": "text", "text": ANSWER}],
    ],
)
def test_thoughts_are_no_part_of_an_answer(llm, content):
    llm.answer = lambda _: content
    assert texts(ask(llm)) == [ANSWER]


def test_a_think_tag_in_the_users_text_stays_text(llm):
    llm.by_source(lambda source: source)
    assert texts(ask(llm, "<think>a</think> b", "c </think> d")) == ["<think>a</think> b", "c </think> d"]


def test_a_model_that_rejects_max_tokens_and_temperature_and_thinks_unseen(llm):
    def respond(request):
        if "max_tokens" in request:
            return refusal("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'.")
        if "temperature" in request:
            return refusal("Unsupported value: 'temperature' does not support 0 with this model.")
        enough = request["max_completion_tokens"] > 1000
        choice = {"message": {"content": ANSWER if enough else ""}, "finish_reason": "stop" if enough else "length"}
        return 200, {"choices": [choice], "usage": {"completion_tokens_details": {"reasoning_tokens": 40}}}

    llm.respond, client = respond, Client()
    assert texts(ask(llm, client=client)) == [ANSWER] and client.usage.requests == len(llm.requests) == 4
    assert texts(ask(llm, "Hi.", client=client)) == [ANSWER] and len(llm.requests) == 5


def test_a_model_that_does_not_think_gets_no_more_room_to_run_on(llm):
    llm.answer = lambda _: "…"
    assert texts(ask(llm)) == ["cut-off"] and [request["max_tokens"] < 300 for request in llm.requests] == [True]


@pytest.mark.parametrize(
    ("said", "status"),
    [("System role not supported", 400), ("Conversation roles must alternate user/assistant/user/assistant/...", 500)],
)
def test_a_model_with_no_system_role(llm, said, status):
    llm.respond = lambda request: refusal(said, status) if request["messages"][0]["role"] == "system" else ANSWER
    assert texts(ask(llm, *lines(30))) == [ANSWER] * 30 and len(llm.requests) <= 30 + pacing.FIRST
    assert "post-edit" in llm.requests[-1]["messages"][0]["content"] and all("source" in each for each in llm.asked)


@pytest.mark.parametrize("said", ["response_format is not supported", "bad request"])
def test_a_schema_is_sent_until_the_server_rejects_it(llm, said):
    llm.respond = lambda request: refusal(said) if "response_format" in request else ANSWER
    assert texts(ask(llm, *lines(30))) == [ANSWER] * 30 and len(llm.requests) <= 30 + pacing.FIRST
    assert llm.requests[0]["response_format"]["json_schema"]["schema"]["required"] == ["errors", "post_edit"]


@pytest.mark.parametrize("context", [4000, 1000])
def test_a_small_context_gets_less_evidence_and_no_limit_beyond_it(llm, context):
    def vllm(request):
        prompt, limit = sum(len(each["content"]) for each in request["messages"]) // 3, request.get("max_tokens", 0)
        if prompt + limit <= context:
            return f"<think>Hm.</think>{ANSWER}"
        asked = f"{prompt + limit} tokens ({prompt} in the messages, {limit} in the completion)"
        asked = asked if limit else f"{prompt} tokens in the messages"
        return refusal(f"This model's maximum context length is {context} tokens. However, you requested {asked}.")

    llm.respond, client = vllm, Client()
    *replies, endless = ask(llm, *lines(60), "Word " * 4000, client=client, matches=MATCHES)
    assert texts(replies) == [ANSWER] * 60 and endless.failure == "too-long" and client.usage.failed == 1
    kept = {each["source"]: each.get("matches") for each in llm.asked}
    assert all(kept[line][0] == list(MATCHES[0]) for line in lines(60)) and len(llm.requests) < 100


def test_a_quota_by_the_minute_with_no_retry_after_is_waited_out(llm):
    """A minute is half a second here, and the first wait a fiftieth of what it is."""
    llm.headers, started, used = {}, time.monotonic(), []

    def answer(_):
        minute = int((time.monotonic() - started) / 0.5)
        if used.count(minute) >= 15:
            return 429
        used.append(minute)
        return ANSWER

    llm.answer = answer
    assert texts(ask(llm, *lines(40))) == [ANSWER] * 40


def test_a_quota_that_does_not_come_back_is_given_up_at_once(llm):
    llm.headers, client = {"Retry-After": "86400"}, Client(concurrency=1)
    llm.by_source(lambda source: ANSWER if source == "Line 0." else 429)
    assert texts(ask(llm, *lines(50), client=client)) == [ANSWER, *["unavailable"] * 49]
    assert (len(llm.requests), client.usage.failed) == (2, 49)


def with_slots(llm, slots, status=429):
    """Gives the list of how many requests the server held as each came."""
    free, held = threading.Semaphore(slots), []

    def answer(_):
        if not free.acquire(blocking=False):
            return status
        held.append(slots - free._value)
        time.sleep(0.1 if slots > 2 else 0.01)
        free.release()
        return ANSWER

    llm.answer = answer
    return held


def test_the_requests_at_once_grow_to_what_the_server_holds_or_the_user_allows(llm):
    held = with_slots(llm, 64)
    assert texts(ask(llm, *lines(200))) == [ANSWER] * 200 and max(held) > 2 * pacing.FIRST
    held.clear()
    assert ask(llm, *lines(9), client=Client(concurrency=3)) and max(held) <= 3


@pytest.mark.parametrize("status", [429, 503])
def test_they_shrink_for_a_server_that_turns_them_away(llm, status):
    with_slots(llm, 2, status)
    assert texts(ask(llm, *lines(60))) == [ANSWER] * 60 and len(llm.requests) < 100


def test_they_stop_growing_before_a_server_that_queues_them_times_out():
    window, waits = pacing.Window(), []
    for answered in range(1, 500):
        waits.append(20 * min(answered, window.size))
        window.answered(waits[-1], 0)
    assert max(waits) < PATIENCE and waits[-1] <= pacing.LATE


@pytest.mark.parametrize(
    ("answer", "failure"),
    [
        (400, "refused"),
        (500, "unavailable"),
        ((200, {"error": "overloaded"}), "unavailable"),
        ({"message": {"content": "Жартылай"}, "finish_reason": "content_filter"}, "filtered"),
    ],
)
def test_one_lines_failure_loses_no_other(llm, answer, failure):
    llm.by_source(lambda source: answer if source == "Bad." else ANSWER)
    assert texts(ask(llm, "Bad.", "Hello.", "Hi.")) == [failure, ANSWER, ANSWER]


def test_a_server_that_dies_is_given_up_and_what_it_answered_is_kept(llm, monkeypatch):
    monkeypatch.setattr(chat, "RETRIES", 0)
    llm.by_source(lambda source: ANSWER if source == "Line 0." else 500)
    assert texts(ask(llm, *lines(100))) == [ANSWER, *["unavailable"] * 99] and len(llm.requests) < 40


def test_a_silent_server_times_out(llm):
    done = threading.Event()
    llm.answer = lambda _: done.wait(10) and ""
    with pytest.raises(InputError, match="timed out"):
        ask(llm, client=Client(patience=0.1))
    done.set()


def test_a_server_that_refuses_every_line_is_an_error_with_its_reason(llm):
    llm.answer = lambda _: refusal("no model is called toy")
    with pytest.raises(InputError, match=r"status 400 .*no model is called toy"):
        ask(llm, *lines(100))
    assert len(llm.requests) < 40


def test_the_query_and_our_key_are_sent_and_nothing_of_openais_variables(llm, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "secret")
    monkeypatch.setenv("TUZET_API_KEY", "ours")
    llm.answer = lambda _: ANSWER
    ask(llm, name=llm.name.replace("#", "?api-version=2025-01-01#"))
    (request,) = llm.requests
    assert (request["http"].path, request["key"]) == ("/v1/chat/completions?api-version=2025-01-01", "Bearer ours")
    assert "secret" not in str(request["http"].headers)


def test_http_proxy_is_used_but_not_for_this_machine(llm, proxy, monkeypatch):
    for name in ("NO_PROXY", "no_proxy", "http_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{proxy.server_port}")
    llm.answer, proxy.answer = lambda _: ANSWER, lambda _: "Қайырлы күн."
    assert texts(ask(llm)) == [ANSWER]
    monkeypatch.setattr(chat, "_is_local", lambda _: False)
    assert texts(ask(llm)) == ["Қайырлы күн."]


def test_a_question_is_paid_for_once_and_counted(llm, tmp_path):
    usage = {"prompt_tokens": 700, "completion_tokens": 5}
    llm.answer = lambda _: (200, {"choices": [{"message": {"content": ANSWER}}], "usage": usage})
    client = Client(cache=tmp_path / "answers")
    assert texts(ask(llm, "Secret.", "Hi.", "Secret.", client=client)) == [ANSWER] * 3
    assert str(client.usage) == "2 requests, 1,400 tokens in and 10 out"
    later = pickle.loads(pickle.dumps(client))
    assert texts(ask(llm, "Hi.", client=later)) == [ANSWER] and (len(llm.requests), later.usage.reused) == (2, 1)
    ask(llm, "Hi.", client=Client("Be formal.", tmp_path / "answers"))
    ask(llm, "Hi.", client=later, name=f"{llm.name}2")
    assert len(llm.requests) == 4
    assert b"Secret" not in (tmp_path / "answers").read_bytes() and (tmp_path / "answers").stat().st_mode & 0o77 == 0


def test_another_file_is_never_made_a_cache(llm, tmp_path):
    (tmp_path / "text").write_text(json.dumps(lines(99)))
    with sqlite3.connect(tmp_path / "other") as other:
        other.execute("CREATE TABLE theirs (a)")
    for path in (tmp_path / "text", tmp_path / "other"):
        before = path.read_bytes()
        with pytest.raises(InputError, match="cannot keep answers in"):
            ask(llm, client=Client(cache=path))
        assert path.read_bytes() == before
