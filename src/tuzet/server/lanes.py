"""A bounded queue in front of a thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from tuzet.server.refusals import Refusal

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")

QUEUE = 64


class Lane:
    """Runs jobs in order. Slow kinds of job have lanes of their own, and hold up no quick one.

    Args:
        size: How many jobs may wait. One more is refused.
        threads: How many run at once. More than one helps only jobs that wait for another server.
    """

    def __init__(self, size: int = QUEUE, threads: int = 1) -> None:
        self._size, self._waiting = size, 0
        self._jobs: SimpleQueue[tuple[Future[Any], Callable[[Any], Any], Any]] = SimpleQueue()
        # Unlike an executor's, daemon threads let the process end while a job waits for a server that hangs.
        for _ in range(threads):
            Thread(target=self._work, daemon=True).start()

    async def run(self, job: Callable[[Asked], Answer], asked: Asked) -> Answer:
        """What `job` gives for `asked`, once it has had its turn."""
        if self._waiting >= self._size:
            raise Refusal("busy", 503)
        self._waiting += 1
        self._jobs.put((answer := Future[Answer](), job, asked))
        try:
            return await asyncio.wrap_future(answer)
        finally:
            self._waiting -= 1

    def _work(self) -> None:
        while True:
            _settle(*self._jobs.get())


def _settle(answer: Future[Answer], job: Callable[[Asked], Answer], asked: Asked) -> None:
    if answer.set_running_or_notify_cancel():
        try:
            answer.set_result(job(asked))
        except Exception as error:
            answer.set_exception(error)
