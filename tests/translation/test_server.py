"""Chat servers as they really answer: reasoning models, rate limits, filters, proxies."""

import pytest

from tuzet import InputError, PostEditor
from tuzet.io import chat
from tuzet.translation import load_translator

ANSWER = "Сәлем."


def translations(llm, *texts, name=None):
    return load_translator(name or llm.name, "en", "kk").translations(texts or ["Hello."])


def texts(translations):
    return [translation.text for translation in translations]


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
    assert texts(translations(llm)) == [ANSWER]


def test_a_think_tag_in_the_users_text_stays_text(llm):
    llm.answer = lambda message: message
    assert chat.Chat(llm.name).ask("Repeat.", ["<think>a</think> b", "c </think> d"]) == [
        "<think>a</think> b",
        "c </think> d",
    ]


def test_a_model_that_rejects_max_tokens_and_temperature_and_thinks_unseen(llm):
    def respond(request):
        if "max_tokens" in request:
            return 400, {"error": {"message": "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."}}
        if "temperature" in request:
            return 400, {"error": {"message": "Unsupported value: 'temperature' does not support 0 with this model."}}
        enough = request["max_completion_tokens"] > 1000
        choice = {"message": {"content": ANSWER if enough else ""}, "finish_reason": "stop" if enough else "length"}
        return 200, {"choices": [choice], "usage": {"completion_tokens_details": {"reasoning_tokens": 40}}}

    llm.respond, translator = respond, load_translator(llm.name, "en", "kk")
    assert translator.translate(["Hello."]) == [ANSWER]
    llm.requests.clear()
    assert translator.translate(["Hi."]) == [ANSWER] and len(llm.requests) == 1


def test_a_model_that_does_not_think_gets_no_more_room_to_run_on(llm):
    llm.answer, translator = {"Hello.": ANSWER, "Loop.": "…"}.get, load_translator(llm.name, "en", "kk")
    assert translator.translate(["Hello."]) + translator.translate(["Loop."]) == [ANSWER, None]
    assert [request["max_tokens"] < 100 for request in llm.requests] == [True, True]


def test_a_reasoning_model_edits_and_a_line_without_an_answer_is_flagged(llm, tmp_path, tuzet):
    llm.answer = lambda message: 400 if "grey" in message else "<think>British.</think>\nthe color of the cat"
    edited, left = PostEditor("en", model=llm.name).edit(["the colour of the cat", "the grey dog"])
    assert (edited.text, edited.flags) == ("the color of the cat", [])
    assert [(flag.kind, flag.message) for flag in left.flags] == [("model", "the server refused this line")]
    llm.answer = lambda _: "I would rather not."
    (mt := tmp_path / "mt.txt").write_text("the colour of the cat\n")
    assert "no usable answer for 1 of 1 lines" in tuzet("edit", mt, "--lang", "en", "--model", llm.name).err


@pytest.mark.parametrize("retry_after", [None, "0.02"])
def test_a_rate_limit_is_waited_out(llm, retry_after):
    llm.headers = {"Retry-After": retry_after} if retry_after else {}
    answers = iter([429, ANSWER])
    llm.answer = lambda _: next(answers)
    assert texts(translations(llm)) == [ANSWER]


@pytest.mark.parametrize(
    ("failure", "kind", "message"),
    [
        (400, "translator", "the server refused this line"),
        (500, "translator", "the server did not answer for this line"),
        ((200, {"error": "overloaded"}), "translator", "the server did not answer for this line"),
        ({"message": {"role": "assistant"}, "finish_reason": "stop"}, "empty", "the translator answered nothing"),
        (
            {"message": {"content": "Жартылай"}, "finish_reason": "content_filter"},
            "translator",
            "the server's content filter stopped the answer",
        ),
    ],
)
def test_one_lines_failure_flags_that_line_and_loses_no_other(llm, failure, kind, message):
    llm.answer = lambda text: failure if text == "Bad." else ANSWER
    bad, *others = translations(llm, "Bad.", "Hello.", "Hi.")
    assert (bad.text, texts(others)) == (None, [ANSWER] * 2)
    assert [(flag.kind, flag.severity, flag.message) for flag in bad.flags] == [(kind, "error", message)]


def test_a_server_that_dies_is_given_up_and_what_it_answered_is_kept(llm, monkeypatch):
    monkeypatch.setattr(chat, "RETRIES", 0)
    llm.answer = lambda text: ANSWER if text == "Line 0." else 503
    assert texts(translations(llm, *(f"Line {number}." for number in range(100)))) == [ANSWER, *[None] * 99]
    assert len(llm.requests) < 40


def test_a_server_that_refuses_every_line_is_an_error_with_its_reason(llm):
    llm.answer = lambda _: (400, {"error": {"message": "no model is called toy"}})
    with pytest.raises(InputError, match=r"status 400 .*no model is called toy"):
        translations(llm, *(f"Line {number}." for number in range(100)))
    assert len(llm.requests) < 40


def test_the_query_and_our_key_are_sent_and_nothing_of_openais_variables(llm, monkeypatch):
    for name in ("OPENAI_API_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, "secret")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Token: secret")
    monkeypatch.setenv("TUZET_API_KEY", "ours")
    llm.answer = lambda _: ANSWER
    translations(llm, name=llm.name.replace("#", "?api-version=2025-01-01#"))
    (request,) = llm.requests
    assert (request["http"].path, request["key"]) == ("/v1/chat/completions?api-version=2025-01-01", "Bearer ours")
    assert "secret" not in str(request["http"].headers)


def test_http_proxy_is_used_but_not_for_this_machine(llm, proxy, monkeypatch):
    for name in ("NO_PROXY", "no_proxy", "http_proxy"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HTTP_PROXY", f"http://127.0.0.1:{proxy.server_port}")
    llm.answer, proxy.answer = lambda _: ANSWER, lambda _: "Қайырлы күн."
    assert texts(translations(llm)) == [ANSWER]
    monkeypatch.setattr(chat, "_is_local", lambda _: False)
    assert texts(translations(llm)) == ["Қайырлы күн."]
