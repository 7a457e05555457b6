"""The operator's language model, which revises the sentences that a visitor asks it to."""

import time
from collections import deque

from fastapi import Request

from config import LIMITS, Config, Json
from editors import Editors, fitted
from marks import edit_mark, flag_mark
from refusals import Refusal
from schemas import Repair
from tuzet import PostEditor, Result
from tuzet.llm import Client
from tuzet.server.refusals import failing_on_the_server
from tuzet.text.codes import language_code

HOUR, DAY = 3600, 86_400
SENTENCE = 300
"""A longer sentence counts once for every so many characters, its original's included."""


class Repairing:
    """Limits each visitor by the hour, and all of them together by the day. It keeps no text and no answer."""

    def __init__(self, config: Config, editors: Editors) -> None:
        self._config, self._editors = config, editors
        self._sent: deque[tuple[float, str]] = deque()

    def visitor(self, request: Request) -> str:
        """A visitor can put any address in the header, but not after the one that the proxy adds."""
        forwarded = ",".join(request.headers.getlist("x-forwarded-for")) if self._config.behind_proxy else ""
        return forwarded.rpartition(",")[2].strip() or (request.client.host if request.client else "")

    def repair(self, visitor: str, asked: Repair) -> list[Json]:
        """For each sentence of MT, its edits and flags as a row has them."""
        lang, client = language_code(asked.lang or ""), Client(patience=LIMITS.repair_seconds)
        options = fitted(asked, lang).model_copy(update={"script": None})
        arguments = self._editors.for_visitor(options, lang, asked.memory)
        arguments.update(model=self._config.llm, llm=client)
        editor = PostEditor(lang, **arguments)
        self._admit(visitor, asked)
        texts, sources = [each.text for each in asked.sentences], [each.source or None for each in asked.sentences]
        with failing_on_the_server("repair-failed", 502, Refusal):
            results = list(editor.stream(texts, sources))
        if client.usage.failed == len(results) > 0:
            raise Refusal("repair-failed", 502)
        return [_drawn(result, source or "") for result, source in zip(results, sources, strict=True)]

    def _admit(self, visitor: str, asked: Repair) -> None:
        now = time.monotonic()
        while self._sent and self._sent[0][0] < now - DAY:
            self._sent.popleft()
        # Each line of a sentence is a request of its own.
        count = sum(
            len(each.text.strip().splitlines()) + len(each.text + each.source) // SENTENCE for each in asked.sentences
        )
        own = sum(who == visitor and when > now - HOUR for when, who in self._sent)
        if own + count > self._config.repairs_an_hour:
            raise Refusal("repairs-used", 429, limit=self._config.repairs_an_hour)
        if len(self._sent) + count > self._config.repairs_a_day:
            raise Refusal("repairs-used-by-all", 429)
        self._sent.extend([(now, visitor)] * count)


def _drawn(result: Result, source: str) -> Json:
    return {
        "edits": [edit_mark(edit, result.mt) for edit in result.edits],
        "flags": [flag_mark(flag, result.text, source) for flag in result.flags],
    }
