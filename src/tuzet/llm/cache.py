"""Answers that have been paid for, by the hash of what was asked. No prompt is stored."""

import hashlib
import json
import os
import sqlite3
import time
from contextlib import suppress
from pathlib import Path
from threading import Lock
from typing import Any

from tuzet.errors import InputError, failing_as
from tuzet.io.files import StrPath
from tuzet.llm.model import Reply

MOST_IN_MEMORY = 100_000
JOURNAL_DAYS = 7
_APPLICATION_ID = 0x74757A74


def key_of(*asked: Any) -> str:
    """Stands for a question, which is anything that JSON can hold."""
    return hashlib.sha256(json.dumps(asked).encode()).hexdigest()


class Cache:
    """Replies in an SQLite file that only its owner can read, or without a `path` the newest ones in memory.

    A reply is written as it comes, so a run that is killed loses none. A folder gets a file `answers.sqlite`.
    """

    def __init__(self, path: StrPath | None = None) -> None:
        self.path = None if path is None else Path(path, "answers.sqlite") if Path(path).is_dir() else Path(path)
        self._lock = Lock()
        with failing_as(f"cannot keep answers in {path}"):
            if self.path:
                self.path.touch(0o600)
            self._database = sqlite3.connect(self.path or ":memory:", 60, isolation_level=None, check_same_thread=False)
        self._run("PRAGMA synchronous = OFF")
        if self._run("SELECT 1 FROM sqlite_master") and self._run("PRAGMA application_id") != (_APPLICATION_ID,):
            raise InputError(f"cannot keep answers in {path} (it is another program's database)")
        self._run(f"PRAGMA application_id = {_APPLICATION_ID}")
        self._run("CREATE TABLE IF NOT EXISTS replies (key TEXT PRIMARY KEY, reply TEXT)")

    def _run(self, statement: str, *values: object) -> Any:
        with self._lock, failing_as(f"cannot keep answers in {self.path}"):
            return self._database.execute(statement, values).fetchone()

    def __len__(self) -> int:
        return self._run("SELECT count(*) FROM replies")[0]

    def get(self, key: str) -> Reply | None:
        row = self._run("SELECT reply FROM replies WHERE key = ?", key)
        return Reply(**json.loads(row[0]), requests=0) if row else None

    def put(self, key: str, reply: Reply) -> None:
        kept = {"text": reply.text, "failure": reply.failure, "sureness": reply.sureness}
        self._run("REPLACE INTO replies VALUES (?, ?)", key, json.dumps(kept))
        if not self.path:
            self._run("DELETE FROM replies WHERE rowid <= last_insert_rowid() - ?", MOST_IN_MEMORY)

    def close(self, delete: bool = False) -> None:
        """Close the file, and with `delete` remove it."""
        self._database.close()
        if delete and self.path:
            self.path.unlink(missing_ok=True)


def journal_of(*run: Any) -> Path | None:
    """The file in which an unfinished `run` keeps its answers, if there is a place for it. Old ones are removed."""
    with suppress(OSError, RuntimeError):
        folder = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "tuzet", "unfinished")
        folder.mkdir(0o700, parents=True, exist_ok=True)
        journal = folder / f"{key_of(*run)[:16]}.sqlite"
        journal.touch(0o600)
        for other in folder.glob("*.sqlite"):
            if other.stat().st_mtime < time.time() - JOURNAL_DAYS * 86_400:
                other.unlink()
        return journal
    return None
