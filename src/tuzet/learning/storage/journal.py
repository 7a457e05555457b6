"""The corrections that have come since a memory was written, a line of JSON for each.

A row is only ever appended, and is on the disk before `append` returns. A memory that has taken rows in names the last
of them, by its `added`, and once that memory is on the disk they are dropped. So whenever a process is killed, each row
is in the memory or after the named row in the journal, and is never read from both.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.learning.storage.files import journal_path, lock_of, match_access, private_opener, replacing, sync_folder

Row = dict[str, str]

TAIL = 1 << 20
"""Bytes that are read to find the last row, which is never as long."""
LOCK_POLL = 0.002
_KEYS = {"src", "mt", "pe", "added"}
_LINE_ENDS = (b"\n", b"\r")
_ROW_END = b'Z"}'
"""That of `added`, which is written last. In a text, the quote would be escaped."""


class Place(NamedTuple):
    """How far a journal has been read: so many `lines`, of which the `last` ends at `offset`."""

    lines: int = 0
    offset: int = 0
    last: bytes = b""


START = Place()


class Rewritten(Exception):
    """Rows have left a journal since it was last read."""


class Journal:
    """The journal of the memory in the file `memory`. It need not exist."""

    def __init__(self, memory: StrPath) -> None:
        self._memory, self.path = memory, journal_path(memory)

    def read(self, taken: str, since: Place = START) -> tuple[list[Row], Place]:
        """The rows that the memory lacks, and the place after them.

        Args:
            taken: The `added` of the last row that the memory has.
            since: Where an earlier call stopped.

        Raises:
            Rewritten: The journal no longer has what that call read.
        """
        try:
            with self.path.open("rb") as stream:
                stream.seek(since.offset - len(since.last))
                if stream.read(len(since.last)) != since.last:
                    raise Rewritten
                lines = stream.read().splitlines(keepends=True)
        except FileNotFoundError:
            if since != START:
                raise Rewritten from None
            return [], START
        except OSError as error:
            raise InputError(f"{self.path}: {error.strerror}") from error
        match_access(self.path, self._memory)
        rows: list[Row] = []
        for line in lines:
            if _is_unfinished(line):
                break
            row = _parsed(line)
            if row is None and line.strip():
                raise InputError(
                    f"{self.path}, line {since.lines + 1}: not a correction, which is a JSON object of the texts "
                    "`src`, `mt`, `pe` and `added`; mend or delete the line"
                )
            if row is not None:
                rows.append(row)
                if row["added"] == taken:
                    rows.clear()
            since = Place(since.lines + line.endswith(_LINE_ENDS), since.offset + len(line), line)
        return rows, since

    def append(self, rows: Sequence[Row], later_than: str = "") -> None:
        """Add all of `rows`, each with an `added` of its own that is later than any before it and than `later_than`."""
        with self._locked(), open(self.path, "a+b", buffering=0, opener=private_opener) as stream:
            match_access(self.path, self._memory)
            size = stream.seek(0, os.SEEK_END)
            stream.seek(max(size - TAIL, 0))
            whole, _, rest = stream.read().rpartition(b"\n")
            if rest and _is_unfinished(rest):
                size, rest = stream.truncate(size - len(rest)), b""
            last = _parsed(rest or whole.rpartition(b"\n")[2]) or {}
            added, text = max(last.get("added", ""), later_than), "\n" if rest else ""
            for row in rows:
                added = _after(added)
                text += json.dumps(row | {"added": added}, ensure_ascii=False) + "\n"
            unwritten = text.encode()
            try:
                while unwritten:
                    unwritten = unwritten[stream.write(unwritten) :]
                os.fsync(stream.fileno())
            except OSError:
                stream.truncate(size)
                raise
            if not size:
                sync_folder(self.path)

    def drop(self, taken: str) -> None:
        """Remove the rows up to the one that was added at `taken`, now that the memory has been written with them."""
        if not (taken and self.path.exists()):
            return
        # The memory's new name must be on the disk before the rows leave it.
        sync_folder(self.path)
        with self._locked():
            lines = self.path.read_bytes().splitlines(keepends=True)
            ends = [end for end, line in enumerate(lines, 1) if (_parsed(line) or {}).get("added") == taken]
            if ends and (rest := b"".join(lines[ends[-1] :])).strip():
                with replacing(self.path, self._memory) as stream:
                    stream.write(rest)
                sync_folder(self.path)
            elif ends:
                self.path.unlink()

    @contextmanager
    def _locked(self) -> Iterator[None]:
        with lock_of(self.path).acquire(poll_interval=LOCK_POLL):
            yield


def _parsed(line: bytes) -> Row | None:
    try:
        row = json.loads(line)
    except (ValueError, RecursionError):
        return None
    is_row = isinstance(row, dict) and row.keys() == _KEYS and all(isinstance(cell, str) for cell in row.values())
    return row if is_row and row["added"] else None


def _is_unfinished(line: bytes) -> bool:
    """Whether its writer is still at it, or died before acknowledging it. One that was spoilt by hand is not."""
    return not (line.endswith(_LINE_ENDS) or _ROW_END in line or _parsed(line))


def _after(added: str) -> str:
    """The time now, or else the first that sorts after `added`, which is in ISO 8601 and may have whole seconds."""
    now = datetime.now(UTC)
    if _written(now) <= added:
        with suppress(ValueError, OverflowError):
            now = datetime.fromisoformat(added) + timedelta(microseconds=1 if "." in added else 1_000_000)
    return _written(now)


def _written(time: datetime) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S.%fZ")
