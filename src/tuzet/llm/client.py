"""One run's requests to language models: each asked once, fitted to the model's context, and counted."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.llm.model import Message, Model, Reply, Request
from tuzet.llm.names import load_model, training_of
from tuzet.llm.prompt import ROOM, SCHEMA, Brief, messages

if TYPE_CHECKING:
    from tuzet.llm.cache import Cache

log = logging.getLogger(__name__)

MAX_INSTRUCTIONS = 20_000
MAX_CONCURRENCY = 1024
PATIENCE = 300.0
MIN_ROOM = 200
"""Less evidence than this is none."""


@dataclass
class Usage:
    """What a run has cost.

    Attributes:
        requests: All that were sent, the repeated ones too.
        prompt_tokens, answer_tokens: As the model counts them.
        reused: The answers that came from the cache.
        failed: The segments that the server did not answer or refused.
    """

    requests: int = 0
    prompt_tokens: int = 0
    answer_tokens: int = 0
    reused: int = 0
    failed: int = 0

    def __str__(self) -> str:
        parts = [f"{self.requests:,} request{'' if self.requests == 1 else 's'}"]
        if self.prompt_tokens or not self.requests:
            parts.append(f"{self.prompt_tokens:,} tokens in and {self.answer_tokens:,} out")
        else:
            parts.append("whose tokens the server did not count")
        return ", ".join([*parts, f"{self.reused:,} answers reused"] if self.reused else parts)


class Client:
    """How language models are asked. Give it to `PostEditor` as `llm`, and read its `usage` afterwards.

    Args:
        instructions: The user's own, for every prompt.
        cache: A file that keeps the answers across runs. Without one they last as long as the client does.
        concurrency: The most requests at once. By default the number grows for as long as the server keeps up, and
            a model in this process takes as many as suit its device.
        schema: Ask for the errors and the post-edit as JSON, which a server holds the answers to if it can. With False,
            a short prompt asks for the post-edit in plain text, as it always does of a model from `tuzet train`.
        show: Gets the messages of each request, and nothing is sent.
        patience: The seconds to wait for an answer, or for a rate limit to pass.

    Attributes:
        usage: What has been asked so far.
        on_reply: Is called after each reply.
    """

    def __init__(
        self,
        instructions: str = "",
        cache: StrPath | None = None,
        concurrency: int | None = None,
        schema: bool = True,
        show: Callable[[list[Message]], None] | None = None,
        patience: float = PATIENCE,
    ) -> None:
        if concurrency is not None and not 1 <= concurrency <= MAX_CONCURRENCY:
            raise InputError(f"the concurrency must be from 1 to {MAX_CONCURRENCY}, not {concurrency}")
        if len(instructions) > MAX_INSTRUCTIONS:
            raise InputError(f"the instructions are longer than {MAX_INSTRUCTIONS:,} characters")
        self._instructions, self._path, self._concurrency = instructions, cache, concurrency
        self._schema, self._show, self._patience = schema, show, patience
        self._models: dict[str, Model] = {}
        self._evidence: dict[str, int | None] = {}
        self._rooms: dict[str, int] = {}
        self._told: set[str] = set()
        self.usage = Usage()
        self.on_reply: Callable[[], object] = lambda: None

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self._instructions, self._path, self._concurrency, self._schema, self._show, self._patience)

    @cached_property
    def cache(self) -> "Cache":
        from tuzet.llm.cache import Cache

        return Cache(self._path)

    def model(self, name: str) -> Model:
        """The model called `name`. A name that is not well formed is refused."""
        if name not in self._models:
            trained = training_of(name)
            self.add(name, load_model(name, self._concurrency, self._patience), trained and trained[1].evidence)
        return self._models[name]

    def add(self, name: str, model: Model, evidence: int | None = None) -> None:
        """Have `name` stand for `model`. With `evidence`, it was trained on plain prompts with that much of it."""
        self._models[name] = model
        self._evidence[name], self._rooms[name] = evidence, ROOM if evidence is None else evidence

    def _request(self, name: str, brief: Brief) -> Request:
        evidence = self._evidence[name]
        is_tuned = evidence is not None
        plain = is_tuned or not self._schema
        sent = messages(brief, self._instructions, ROOM if evidence is None else evidence, plain)
        if not plain:
            return Request(sent, brief.most_tokens, SCHEMA)
        segment = brief.translation and f"{brief.source} {brief.translation}"
        return Request(sent, brief.most_tokens, segment=segment, needs_sureness=is_tuned)

    def ask(self, name: str, briefs: Iterable[Brief]) -> Iterator[tuple[int, Reply]]:
        """The reply of the model `name` to each of `briefs`, with its place among them, as soon as it is there."""
        from tuzet.llm.cache import key_of

        stamp = self.model(name).stamp
        if self._show:
            for place, brief in enumerate(briefs):
                self._show(self._request(name, brief).messages)
                yield place, Reply(failure="unsent", requests=0)
            return
        known: list[tuple[int, Reply]] = []
        places: dict[str, list[int]] = {}

        def unknown() -> Iterator[tuple[str, Brief]]:
            for place, brief in enumerate(briefs):
                key = key_of(name, stamp, self._request(name, brief).messages)
                if key in places:
                    places[key].append(place)
                elif reply := self.cache.get(key):
                    known.append((place, reply))
                    self.usage.reused += 1
                else:
                    places[key] = [place]
                    yield key, brief

        for key, reply in self._fitting(name, unknown()):
            if reply.failure in ("refused", "unavailable", "too-long"):
                self.usage.failed += len(places[key])
            else:
                self.cache.put(key, reply)
            yield from ((place, reply) for place in places.pop(key))
        yield from known

    def _fitting(self, name: str, questions: Iterable[tuple[str, Brief]]) -> Iterator[tuple[str, Reply]]:
        """A prompt that is too long is sent again with half its evidence, and later ones are no longer."""
        asked: list[tuple[str, Brief]] = []
        details: dict[str, None] = {}

        def requests() -> Iterator[Request]:
            for key, brief in questions:
                asked.append((key, brief := brief.fitted(self._rooms[name])))
                yield self._request(name, brief)

        shorter = []
        for place, reply in self.model(name).replies(requests()):
            key, brief = asked[place]
            self._count(reply)
            if reply.failure == "too-long" and brief.size:
                room = brief.size // 2 if brief.size >= 2 * MIN_ROOM else 0
                shorter.append((key, brief.fitted(room)))
                # Unless its evidence was most of it, a prompt says little of the room that others have.
                if brief.size > len(brief.source) + len(brief.translation):
                    self._rooms[name] = min(room, self._rooms[name])
            else:
                details[reply.detail] = None
                yield key, reply
        self._tell([detail for detail in details if detail])
        if shorter:
            yield from self._fitting(name, shorter)

    def _count(self, reply: Reply) -> None:
        self.on_reply()
        self.usage.requests += reply.requests
        self.usage.prompt_tokens += reply.tokens[0]
        self.usage.answer_tokens += reply.tokens[1]

    def _tell(self, details: Sequence[str]) -> None:
        """Each kind of failure is logged once. Its words may differ from one request to the next."""
        for detail in details:
            if (kind := detail.partition("(")[0]) not in self._told:
                self._told.add(kind)
                log.warning("the language model's server: %s", detail)
