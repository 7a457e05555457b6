"""Processes that share long work, and give its results in order.

`concurrent.futures` cannot stop a worker in the middle of a task, and its workers outlive a parent that is killed.
Here each has a pipe of its own, so that it can be stopped at any moment, and ends when the pipe does.
"""

import gc
import logging
import math
import os
import pickle
import signal
import sys
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, TypeVar

from tuzet.errors import InputError

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

WORK_TO_REPAY = 500_000
"""In the units of `work_in`: a few seconds of editing, which repay a process's start and its empty caches."""
WORK_OF_A_SEGMENT = 40
# For each worker, the items that may be under way or wait for an earlier one. It bounds the memory.
AHEAD = 2
QUOTA = Path("/sys/fs/cgroup/cpu.max")
_ENVIRONMENT = {
    # The other cores have workers of their own.
    "OMP_NUM_THREADS": "1",
    # A new process would look for its first modules in the current folder, which may be anyone's checkout.
    "PYTHONSAFEPATH": "1",
}


class DeadWorker(InputError):
    """A worker was killed, most likely for want of memory."""


def cores() -> int:
    """How many this process may run on. A container sees all those of its host, but has a quota of time."""
    count = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    quota, period = QUOTA.read_text().split() if QUOTA.exists() else ("max", "")
    return count if quota == "max" else min(count, math.ceil(int(quota) / int(period)))


def work_in(texts: Iterable[str], workers: int) -> int:
    """How long the chain takes for `texts`, in about as many units as they have characters.

    No worker runs meanwhile, so the count stops once it repays so many `workers`.
    """
    work = 0
    for text in texts:
        if (work := work + len(text) + WORK_OF_A_SEGMENT) >= workers * WORK_TO_REPAY:
            break
    return work


@dataclass
class _Reply:
    """What a worker made of an item, or the error that it met, and what it logged meanwhile."""

    outcome: Any = None
    error: Exception | None = None
    records: list[logging.LogRecord] = field(default_factory=list)


@dataclass
class _Worker:
    """`functions` are those that it has been sent, by `id`. `awaited` is where its reply goes, while it is busy."""

    process: "BaseProcess"
    pipe: "Connection"
    functions: dict[int, object] = field(default_factory=dict)
    awaited: list[_Reply] | None = None


class Workers:
    """Up to `count` processes, by default one for each core. None starts until there is enough work for two.

    They are spawned on every system, so a script that uses them needs `if __name__ == "__main__":`. Leaving the
    `with` block stops them at once.
    """

    def __init__(self, count: int | None = None) -> None:
        self.count = cores() if count is None else count
        self._workers: list[_Worker] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        workers, self._workers = self._workers, []
        for worker in workers:
            worker.process.kill()
        for worker in workers:
            worker.process.join()
            worker.pipe.close()

    def expect(self, work: int) -> None:
        """Start as many as so much `work` repays, as `work_in` measures it."""
        wanted = min(self.count, work // WORK_TO_REPAY)
        if wanted <= max(len(self._workers), 1):
            return
        from multiprocessing import get_context

        context = get_context("spawn")
        with _starting():
            while len(self._workers) < wanted:
                ours, theirs = context.Pipe()
                settings = gc.get_threshold(), logging.getLogger("tuzet").getEffectiveLevel()
                process = context.Process(target=_serve, args=(theirs, *settings), daemon=True)
                process.start()
                theirs.close()
                self._workers.append(_Worker(process, ours))

    def map(self, function: Callable[[Item], Outcome], items: Iterable[Item]) -> Iterator[Outcome]:
        """`function` of each of `items`, in this process if no workers have started.

        Errors are raised, and messages logged, in the order of the items, which may themselves come from `map`. A
        worker is sent `function` once, so that may hold what is dear to load.
        """
        if not self._workers:
            yield from map(function, items)
            return
        awaited: deque[list[_Reply]] = deque()
        for item in items:
            awaited.append(self._send(function, item))
            while awaited and (awaited[0] or len(awaited) > AHEAD * len(self._workers)):
                yield self._outcome(awaited.popleft())
        while awaited:
            yield self._outcome(awaited.popleft())

    def _send(self, function: Callable[..., object], item: object) -> list[_Reply]:
        """Give an item to the first worker that is free. Its reply will be put in the list that this returns."""
        while not (worker := next((each for each in self._workers if each.awaited is None), None)):
            self._receive()
        new = {} if id(function) in worker.functions else {id(function): function}
        with _unless_dead(worker):
            worker.pipe.send((new, id(function), item))
        worker.functions |= new
        worker.awaited = []
        return worker.awaited

    def _receive(self) -> None:
        from multiprocessing.connection import wait

        ready = wait([worker.pipe for worker in self._workers if worker.awaited is not None])
        for worker in self._workers:
            if worker.awaited is not None and worker.pipe in ready:
                with _unless_dead(worker):
                    worker.awaited.append(worker.pipe.recv())
                worker.awaited = None

    def _outcome(self, awaited: list[_Reply]) -> Any:
        while not awaited:
            self._receive()
        (reply,) = awaited
        for record in reply.records:
            logging.getLogger(record.name).handle(record)
        if reply.error:
            raise reply.error
        return reply.outcome


@contextmanager
def _starting() -> Iterator[None]:
    """What a process inherits. Ctrl-C reaches the whole group, and is held back until a worker can ignore it."""
    before = {name: os.environ.get(name) for name in _ENVIRONMENT}
    os.environ.update(_ENVIRONMENT)
    if sys.platform != "win32":
        from multiprocessing import resource_tracker

        # Its own start lets the signal through again.
        resource_tracker.ensure_running()
        blocked = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        for name, value in before.items():
            if value is None:
                del os.environ[name]
            else:
                os.environ[name] = value
        if sys.platform != "win32":
            signal.pthread_sigmask(signal.SIG_SETMASK, blocked)


@contextmanager
def _unless_dead(worker: _Worker) -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError) as error:
        worker.process.join(1)
        raise DeadWorker(
            f"a worker process ended with status {worker.process.exitcode}; if memory ran out, give a lower --jobs"
        ) from error


def _serve(pipe: "Connection", thresholds: tuple[int, int, int], level: int) -> None:
    """A worker's life. It collects garbage at its parent's `thresholds`, and logs from its parent's `level`."""
    from logging.handlers import QueueHandler
    from queue import SimpleQueue

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(*thresholds)
    log, records = logging.getLogger("tuzet"), SimpleQueue[logging.LogRecord]()
    log.setLevel(level)
    log.addHandler(QueueHandler(records))
    log.propagate = False
    functions: dict[int, Callable[[object], object]] = {}
    with suppress(EOFError, OSError):
        while True:
            message, reply = pipe.recv_bytes(), _Reply()
            try:
                new, key, item = pickle.loads(message)
                functions |= new
                reply.outcome = functions[key](item)
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                reply.error = error
            reply.records = [records.get() for _ in range(records.qsize())]
            pipe.send(reply)
