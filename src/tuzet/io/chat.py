"""A client for an OpenAI-compatible chat server: Ollama, vLLM, llama.cpp or a hosted one."""

import json
import logging
import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Literal, NamedTuple
from urllib.parse import parse_qsl, urlsplit

import openai
import regex

from tuzet.errors import InputError

log = logging.getLogger(__name__)

KEY_VARIABLE = "TUZET_API_KEY"
CONNECT_SECONDS, READ_SECONDS = 5, 300
RETRIES = 3
AT_ONCE = 4
# A reasoning model's thoughts count against its limit of tokens.
THINKING_TOKENS = 8000
# After so many failures in a row, the rest of a batch is not asked.
MAX_FAILURES = 8
# These statuses refuse one message, and say nothing of the next.
_ABOUT_THE_MESSAGE = {400, 413, 422}
_NO_TEMPERATURE = regex.compile(r"(?i)(support|deprecat).{0,40}temperature|temperature.{0,40}(support|deprecat|allow)")
_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-length", "content-type", "user-agent"}


class Answer(NamedTuple):
    """What became of one message.

    Attributes:
        text: The answer without any thoughts, or None if there is none.
        failure: Why there is none: the length limit, a content filter, a refusal of this message, or a server that
            does not answer.
        detail: For a log: the server's own words.
    """

    text: str | None
    failure: Literal["cut-off", "filtered", "refused", "unavailable"] | None = None
    detail: str = ""


class Chat:
    """One model on one server. It adapts to a reasoning model as soon as an answer or a refusal shows one.

    Args:
        name: `http://host:port/v1#model`. A query before the `#`, such as `?api-version=…`, goes with each request.
    """

    def __init__(self, name: str) -> None:
        url = urlsplit(name)
        self._address = url._replace(query="", fragment="").geturl()
        if not url.fragment:
            raise InputError(f"{self._address}: name the model after #, as in http://localhost:11434/v1#gemma3")
        self._model = url.fragment
        self._client = openai.OpenAI(
            base_url=self._address,
            api_key="unused",
            default_query=dict(parse_qsl(url.query)),
            max_retries=RETRIES,
            timeout=openai.Timeout(READ_SECONDS, connect=CONNECT_SECONDS),
            http_client=openai.DefaultHttpxClient(
                # A redirect would send the text and the key somewhere that the user did not name.
                follow_redirects=False,
                trust_env=not _is_local(url.hostname),
                event_hooks={"request": [_keep_own_headers]},
            ),
        )
        self._has_answered = False
        self._thinks: bool | None = None
        self._limit_name, self._takes_temperature = "max_tokens", True

    def ask(self, instruction: str, messages: Sequence[str]) -> list[str | None]:
        """The text of each of `answers`."""
        return [answer.text for answer in self.answers(instruction, messages)]

    def answers(self, instruction: str, messages: Sequence[str]) -> list[Answer]:
        """The answer to each of `messages`, under the system `instruction`.

        One message's failure loses no other answer. An `InputError` is raised only if the server refuses the user, or
        has never answered anything.
        """
        failures: list[Answer] = []

        def answer(message: str) -> Answer:
            if too_many := failures[MAX_FAILURES - 1 :]:
                return too_many[0]
            found = self._answer(instruction, message)
            if found.failure == "unavailable" or not self._has_answered:
                failures.append(found)
            else:
                failures.clear()
            return found

        pool = ThreadPoolExecutor(AT_ONCE)
        try:
            answers = list(pool.map(answer, messages))
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
        if answers and not self._has_answered:
            raise InputError(f"{self._address}: {answers[0].detail}")
        for detail in {answer.detail for answer in answers} - {""}:
            log.warning("%s: %s", self._address, detail)
        return answers

    def _answer(self, instruction: str, message: str) -> Answer:
        # Kazakh can take a token for each letter, and be longer than its source.
        limit, with_room = 2 * len(message) + 30, bool(self._thinks)
        answer = self._request(instruction, message, limit + THINKING_TOKENS if with_room else limit)
        if answer.failure == "cut-off" and not with_room and self._thinks is not False:
            longer = self._request(instruction, message, limit + THINKING_TOKENS)
            return answer if longer.failure == "refused" else longer
        return answer

    def _request(self, instruction: str, message: str, limit: int) -> Answer:
        body: dict[str, Any] = {
            "model": self._model,
            "messages": [{"role": "system", "content": instruction}, {"role": "user", "content": message}],
            self._limit_name: limit,
        }
        if self._takes_temperature:
            body["temperature"] = 0
        try:
            return self._read(json.loads(self._client.post("/chat/completions", body=body, cast_to=str)), message)
        except openai.APIConnectionError as error:
            return Answer(None, "unavailable", f"no answer in {RETRIES} retries ({error.__cause__ or error})")
        except openai.APIStatusError as error:
            status, said = error.status_code, error.response.text
        except (ValueError, LookupError, TypeError, AttributeError):
            return Answer(None, "unavailable", "the answer is not a chat completion")

        detail = f"status {status} ({' '.join(said.split())[:200]})"
        if status in (408, 429) or status >= 500:
            return Answer(None, "unavailable", f"{detail}, after {RETRIES} retries")
        if status not in _ABOUT_THE_MESSAGE:
            raise InputError(f"{self._address}: {detail}")
        if "max_tokens" in body and "max_completion_tokens" in said:
            self._limit_name = "max_completion_tokens"
        elif "temperature" in body and _NO_TEMPERATURE.search(said):
            self._takes_temperature = False
        else:
            return Answer(None, "refused", detail)
        return self._request(instruction, message, limit)

    def _read(self, completion: Any, message: str) -> Answer:
        choice = completion["choices"][0]
        reply, ending = choice.get("message") or {}, choice.get("finish_reason")
        content = reply.get("content") or ""
        if isinstance(content, list):
            content = "".join(part["text"] for part in content if part.get("type") == "text")
        text = _without_thoughts(content, message)
        self._has_answered = True

        usage = (completion.get("usage") or {}).get("completion_tokens_details") or {}
        if text != content or reply.get("reasoning_content") or reply.get("reasoning") or usage.get("reasoning_tokens"):
            self._thinks = True
        elif ending == "stop" and self._thinks is None:
            self._thinks = False

        if ending == "length":
            return Answer(None, "cut-off")
        if ending == "content_filter" or reply.get("refusal"):
            return Answer(None, "filtered")
        return Answer(text.strip())


def _without_thoughts(content: str, message: str) -> str:
    """Some chat templates open `<think>` themselves, so that only its end is in the answer."""
    opens = content.lstrip().startswith("<think>") and "<think>" not in message
    closes = content.count("</think>") > message.count("</think>")
    return content.partition("</think>")[2] if opens or closes else content


def _is_local(host: str | None) -> bool:
    """Text for a server on this machine never goes by way of `HTTP_PROXY`."""
    return host in ("localhost", "127.0.0.1", "::1")


def _keep_own_headers(request: Any) -> None:
    """The client adds facts about this machine and the `OPENAI_*` variables, which are not meant for every server."""
    for name in set(request.headers) - _HEADERS:
        del request.headers[name]
    if key := os.environ.get(KEY_VARIABLE):
        request.headers["Authorization"] = f"Bearer {key}"
