"""A bounded queue in front of one thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from refusals import Refusal

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")


class Lane:
    """Runs jobs one at a time, in order. Slow kinds of job have lanes of their own, and hold up no quick one.

    Args:
        size: How many jobs may wait. One more is refused.
    """

    def __init__(self, size: int) -> None:
        self._size, self._waiting = size, 0
        self._thread = ThreadPoolExecutor(1)

    async def run(self, job: Callable[[Asked], Answer], asked: Asked) -> Answer:
        if self._waiting >= self._size:
            raise Refusal("busy", 503)
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._thread.submit(job, asked))
        finally:
            self._waiting -= 1
