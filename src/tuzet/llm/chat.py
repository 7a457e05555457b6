"""A model on an OpenAI-compatible chat server: Ollama, vLLM, llama.cpp or a hosted one."""

import json
import logging
import math
import os
import random
import time
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any
from urllib.parse import urlsplit

import httpx2
import regex

from tuzet.errors import InputError
from tuzet.llm.model import Reply, Request, without_system
from tuzet.llm.pacing import Window

log = logging.getLogger(__name__)

KEY_VARIABLE = "TUZET_API_KEY"
CONNECT_SECONDS = 5
RETRIES = 3
# In seconds: the first wait, which doubles up to the second number.
FIRST_WAIT, LONGEST_WAIT = 0.5, 16.0
# A reasoning model's thoughts count against its limit of tokens.
THINKING_TOKENS = 8000
# After so many failures in a row, the rest of a batch is not asked.
MAX_FAILURES = 8
# These statuses refuse one message, and say nothing of the next.
_ABOUT_THE_MESSAGE = {400, 413, 422}
_RATE_LIMIT, _OVERLOADED = 429, (503, 529)
_NO_TEMPERATURE = regex.compile(r"(?i)(support|deprecat).{0,40}temperature|temperature.{0,40}(support|deprecat|allow)")
_NO_SYSTEM = regex.compile(
    r"(?i)system.{0,20}(role|message|prompt)|role.{0,40}system|must alternate|developer instruct"
)
_NO_SCHEMA = regex.compile(r"(?i)response.format|json.schema|structured.output|grammar|guided")
_NO_LOGPROBS = regex.compile(r"(?i)logprobs")
_TOO_LONG = regex.compile(r"(?i)context.(length|size|window)|too long|too many tokens|max_model_len|max_new_tokens")
_ABOUT_THE_LIMIT = regex.compile(r"(?i)max_(completion_|new_)?tokens|the completion|output tokens")


@dataclass(frozen=True)
class _Dialect:
    """What a server takes, as far as its refusals have shown. `limit` names the limit of tokens."""

    limit: str | None = "max_tokens"
    temperature: bool = True
    system: bool = True
    schema: bool = True
    logprobs: bool = True


class Chat:
    """One model on one server. It adapts to the server as soon as an answer or a refusal shows how.

    Args:
        name: `http://host:port/v1#model`. A query before the `#`, such as `?api-version=…`, goes with each request.
        concurrency: The most requests at once. By default the number grows for as long as the server keeps up.
        patience: The seconds to wait for an answer, or for a rate limit to pass.
    """

    stamp = ""

    def __init__(self, name: str, concurrency: int | None, patience: float) -> None:
        address, _, self._model = name.partition("#")
        self._address, mark, query = address.partition("?")
        if not self._model:
            raise InputError(f"{self._address}: name the model after #, as in http://localhost:11434/v1#gemma3")
        try:
            self._url = httpx2.URL(f"{self._address.rstrip('/')}/chat/completions{mark}{query}")
        except httpx2.InvalidURL as error:
            raise InputError(f"{self._address}: {error}") from error
        key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (key.isascii() and key.isprintable()):
            raise InputError(f"{KEY_VARIABLE} has a character that no key has")
        self._http = httpx2.Client(
            headers={"Content-Type": "application/json"} | ({"Authorization": f"Bearer {key}"} if key else {}),
            timeout=httpx2.Timeout(patience, connect=CONNECT_SECONDS),
            limits=httpx2.Limits(max_connections=None),
            # A redirect would send the text and the key somewhere that the user did not name.
            follow_redirects=False,
            trust_env=not _is_local(urlsplit(address).hostname),
        )
        self._window, self._dialect, self._patience = Window(concurrency), _Dialect(), patience
        self._answers, self._has_taken_schema = 0, False
        self._thinks: bool | None = None

    def replies(self, requests: Iterable[Request]) -> Iterator[tuple[int, Reply]]:
        """As `Model.replies`. One request's failure loses no other's answer.

        An `InputError` is raised only if the server refuses the user, or has never answered anything.
        """
        waiting, stop = enumerate(requests), Event()
        done: SimpleQueue[tuple[int, Reply | Exception]] = SimpleQueue()
        failures: list[Reply] = []
        ready: deque[tuple[int, Reply]] = deque()
        running = 0

        def ask(place: int, request: Request) -> None:
            try:
                done.put((place, self._reply(request, stop)))
            except Exception as error:
                done.put((place, error))

        try:
            while True:
                while running < self._window.size and not stop.is_set() and (task := next(waiting, None)):
                    # A daemon, so that an interrupted run does not wait for a server that hangs.
                    Thread(target=ask, args=task, daemon=True).start()
                    running += 1
                # The server has its next requests before the caller takes its time over a reply.
                if ready and (done.empty() or len(ready) >= self._window.size):
                    yield ready.popleft()
                    continue
                if not running:
                    break
                (place, reply), running = done.get(), running - 1
                if isinstance(reply, Exception):
                    yield from ready
                    raise reply
                is_down = reply.failure == "unavailable" or (reply.failure == "refused" and not self._answers)
                failures = [*failures, reply] if is_down or stop.is_set() else []
                if len(failures) >= MAX_FAILURES:
                    stop.set()
                ready.append((place, reply))
        finally:
            stop.set()
        if failures and not self._answers:
            raise InputError(f"{self._address}: {failures[0].detail}")
        yield from ((place, Reply(failure="unavailable", requests=0)) for place, _ in waiting)

    def _reply(self, request: Request, stop: Event) -> Reply:
        with_room = bool(self._thinks)
        longer = request._replace(most_tokens=request.most_tokens + THINKING_TOKENS)
        first = self._adapting(longer if with_room else request, stop)
        if first.failure != "cut-off" or with_room or self._thinks is False or not self._dialect.limit:
            return first
        second = self._adapting(longer, stop)
        tokens = first.tokens[0] + second.tokens[0], first.tokens[1] + second.tokens[1]
        kept = first if second.failure in ("refused", "too-long") else second
        return kept._replace(tokens=tokens, requests=first.requests + second.requests)

    def _adapting(self, request: Request, stop: Event) -> Reply:
        """Asks again without whatever the server says that it cannot take."""
        dialect, sent = self._dialect, 0
        while True:
            response, tries = self._persisting(self._body(request, dialect), stop)
            sent += tries
            if isinstance(response, str):
                return Reply(failure="unavailable", detail=response, requests=sent)
            if response.is_success:
                self._has_taken_schema |= dialect.schema
                self._dialect = replace(self._dialect, schema=self._dialect.schema and dialect.schema)
                return self._read(response.content, request)._replace(requests=sent)
            status, said = response.status_code, response.text
            if status not in _ABOUT_THE_MESSAGE and status < 500:
                raise InputError(f"{self._address}: {_detail(response)}")
            if changes := _concessions(dialect, said):
                dialect, self._dialect = replace(dialect, **changes), replace(self._dialect, **changes)
            elif status == 413 or _TOO_LONG.search(said):
                return Reply(failure="too-long", detail=_detail(response), requests=sent)
            elif request.schema and dialect.schema and not self._has_taken_schema:
                # Not every server says that the schema is what it cannot take.
                dialect = replace(dialect, schema=False)
            else:
                return Reply(failure="refused", detail=_detail(response), requests=sent)

    def _body(self, request: Request, dialect: _Dialect) -> bytes:
        messages = request.messages if dialect.system else without_system(request.messages)
        body: dict[str, Any] = {"model": self._model, "messages": messages}
        if dialect.limit:
            body[dialect.limit] = request.most_tokens
        if dialect.temperature:
            body["temperature"] = 0
        if dialect.logprobs and request.needs_sureness:
            body["logprobs"] = True
        if dialect.schema and request.schema:
            schema = {"name": "post_edit", "strict": True, "schema": request.schema}
            body["response_format"] = {"type": "json_schema", "json_schema": schema}
        return json.dumps(body, ensure_ascii=False).encode()

    def _persisting(self, body: bytes, stop: Event) -> tuple[httpx2.Response | str, int]:
        """The server's response once it is not busy, or why it gave none; and the number of requests."""
        sent = failed = 0
        waited, answers, detail = 0.0, self._answers, ""
        while not stop.is_set():
            sent, started, status, asked_for = sent + 1, time.monotonic(), 0, 0.0
            try:
                response = self._http.post(self._url, content=body)
            except httpx2.HTTPError as error:
                detail, is_busy = f"no answer ({error})", isinstance(error, httpx2.ReadTimeout)
            else:
                status, detail, asked_for = response.status_code, _detail(response), _retry_after(response)
                if response.is_success:
                    self._window.answered(time.monotonic() - started, waited)
                is_busy = status == _RATE_LIMIT or status in _OVERLOADED
                is_passing = status == 408 or (status >= 500 and not _is_explained(response.text))
                if not (is_busy or is_passing):
                    return response, sent
            if is_busy:
                self._window.pushed_back()
            if is_busy and status and answers != self._answers:
                # It answers others, so this one's turn will come.
                answers, failed, waited = self._answers, 0, min(waited, LONGEST_WAIT)
            failed += 1
            wait = asked_for or min(FIRST_WAIT * 2 ** min(failed - 1, 20), LONGEST_WAIT) * random.uniform(0.8, 1)
            if status != _RATE_LIMIT and failed > RETRIES:
                return f"{detail}, after {RETRIES} retries", sent
            if waited + wait > self._patience or "insufficient_quota" in detail:
                stop.set()
                break
            if waited < LONGEST_WAIT <= waited + wait:
                log.info("%s: waiting for the server's rate limit", self._address)
            stop.wait(wait)
            waited += wait
        return detail, sent

    def _read(self, content: bytes, request: Request) -> Reply:
        try:
            completion = json.loads(content.decode(errors="replace"))
            choice, usage = completion["choices"][0], completion.get("usage") or {}
            message, ending = choice.get("message") or {}, choice.get("finish_reason")
            said = message.get("content") or ""
            if isinstance(said, list):
                said = "".join(part["text"] for part in said if part.get("type") == "text")
            text = _without_thoughts(said, request.messages[-1]["content"])
            tokens = int(usage.get("prompt_tokens") or 0), int(usage.get("completion_tokens") or 0)
            thought = (usage.get("completion_tokens_details") or {}).get("reasoning_tokens")
            written = (choice.get("logprobs") or {}).get("content") or ()
            sureness = min((math.exp(min(token["logprob"], 0)) for token in written), default=None)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return Reply(failure="unavailable", detail="the answer is not a chat completion")
        self._answers += 1
        if text != said or thought or message.get("reasoning_content") or message.get("reasoning"):
            self._thinks = True
        elif said and self._thinks is None:
            self._thinks = False

        if ending == "length":
            return Reply(failure="cut-off", tokens=tokens)
        if ending == "content_filter" or message.get("refusal"):
            return Reply(failure="filtered", tokens=tokens)
        return Reply(text.strip(), tokens=tokens, sureness=sureness)


def _concessions(dialect: _Dialect, said: str) -> dict[str, Any]:
    """What must change in a dialect, going by what a server `said` as it refused a request."""
    if dialect.limit and _ABOUT_THE_LIMIT.search(said):
        renamed = dialect.limit == "max_tokens" and "max_completion_tokens" in said and not _TOO_LONG.search(said)
        # Without a limit, the answer gets whatever the context has left.
        return {"limit": "max_completion_tokens" if renamed else None}
    signs = {"temperature": _NO_TEMPERATURE, "system": _NO_SYSTEM, "schema": _NO_SCHEMA, "logprobs": _NO_LOGPROBS}
    return {name: False for name, sign in signs.items() if getattr(dialect, name) and sign.search(said)}


def _is_explained(said: str) -> bool:
    """llama.cpp reports what a chat template or a grammar rejects as an error of its own, which no retry mends."""
    return any(sign.search(said) for sign in (_NO_SYSTEM, _NO_SCHEMA, _TOO_LONG))


def _without_thoughts(content: str, segment: str) -> str:
    """Some chat templates open `<think>` themselves, so that only its end is in the answer."""
    opens = content.lstrip().startswith("<think>") and "think>" not in segment
    closes = content.count("</think>") > segment.count("/think>")
    return content.partition("</think>")[2] if opens or closes else content


def _detail(response: httpx2.Response) -> str:
    said = "".join(letter for letter in " ".join(response.text[:1000].split()) if letter.isprintable())
    return f"status {response.status_code} ({said[:300]})"


def _retry_after(response: httpx2.Response) -> float:
    seconds = response.headers.get("Retry-After", "")
    return float(seconds) if regex.fullmatch(r"[0-9]+(\.[0-9]+)?", seconds) else 0.0


def _is_local(host: str | None) -> bool:
    """Text for a server on this machine never goes by way of `HTTP_PROXY`."""
    return host in ("localhost", "127.0.0.1", "::1")
