"""A bounded queue in front of one thread."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from refusals import Refusal

Asked = TypeVar("Asked")
Answer = TypeVar("Answer")


class Lane:
    """Jobs run one at a time, since the chain and its models are not thread-safe."""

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
