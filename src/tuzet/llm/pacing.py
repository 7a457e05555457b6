"""How many requests a server is sent at once. As TCP's window does, it grows until the server pushes back."""

from statistics import median
from threading import Lock

FIRST, MOST = 8, 64
# In seconds. A server that queues its requests never refuses one, and shows that it is full only by answering late.
QUICK, LATE = 5.0, 100.0
QUOTA_WAIT = 5.0
"""A server that was busy for so long had a quota used up, which says nothing of how many requests it can hold."""


class Window:
    """The number of requests to keep on their way. With `most`, it starts there and never goes higher."""

    def __init__(self, most: int | None = None) -> None:
        self._most, self._size = most or MOST, float(most or FIRST)
        self._is_starting, self._first_times = True, list[float]()
        self._lock = Lock()

    @property
    def size(self) -> int:
        return int(self._size)

    def answered(self, seconds: float, waited: float) -> None:
        """A request took so many `seconds`, after it had `waited` for a busy server."""
        with self._lock:
            if len(self._first_times) < FIRST:
                self._first_times.append(seconds)
            self._is_starting |= waited >= QUOTA_WAIT
            if seconds > LATE and seconds > 1.5 * min(self._first_times):
                self._size = max(self._size - 1, 1)
            elif seconds < max(QUICK, 1.5 * median(self._first_times[: FIRST // 2])):
                self._size = min(self._size + (2 if self._is_starting else 0.25 / self._size), self._most)

    def pushed_back(self) -> None:
        """The server turned a request away, or let it time out."""
        with self._lock:
            self._is_starting, self._size = False, max(self._size - 1, 1)
