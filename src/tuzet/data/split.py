"""Seeded splits that do not leak. Only two numbers a row are held in memory."""

import hashlib
import logging
import unicodedata
from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime

import numpy as np
import regex
from numpy.typing import NDArray

from tuzet.data.dates import read_date
from tuzet.data.pairs import Record
from tuzet.errors import InputError

log = logging.getLogger(__name__)

TRAIN, VALIDATION, TEST, REPEATED = range(4)
NAMES = ("train", "validation", "test", "repeated")
# With fewer documents or dates, one of them is already more than a held-out set should be.
MIN_GROUPS = 10
DEFAULT_SHARE, DEFAULT_MOST = 0.1, 1000
_NOT_A_LETTER = regex.compile(r"[\W_\p{Lm}]+")


def fingerprint(text: str, seed: int = 0) -> int:
    """A 64-bit hash of `text` under `seed`, the same in every process."""
    return int.from_bytes(hashlib.blake2b(f"{seed} {text}".encode(), digest_size=8).digest(), signed=True)


def source_key(row: Record) -> int:
    """Equal for rows whose sources differ only in case, spacing and punctuation. Without a source, the MT stands in."""
    text = row.get("src", "").strip() or row.get("mt", "").strip() or row.get("pe", "")
    return fingerprint(_NOT_A_LETTER.sub("", unicodedata.normalize("NFKC", text).casefold()) or text)


def source_keys(rows: Iterable[Record]) -> NDArray[np.int64]:
    """The `source_key` of each of `rows`."""
    return np.fromiter(map(source_key, rows), np.int64)


@dataclass
class Split:
    """The side that each row falls on, and what the rows were split `by`."""

    sides: NDArray[np.int8]
    """For each row, an index into `NAMES`. `REPEATED` is a held-out row whose source is on an earlier side too."""
    by: str

    def rows(self, side: int) -> NDArray[np.intp]:
        return np.flatnonzero(self.sides == side)


def split(
    rows: Iterable[Record],
    seed: int = 1,
    validation: float | None = None,
    test: float | None = None,
    by: str | None = None,
) -> Split:
    """Assign each row to training, validation or test.

    Args:
        rows: Read once.
        seed: Picks the documents or sources that are held out.
        validation: A number of rows or, below 1, a share. By default a tenth, up to 1,000 rows.
        test: Likewise.
        by: `document`, `date` (the latest are held out) or `source`. By default the first of these that the rows have.
    """
    sources, documents, dates = array("q"), array("q"), array("q")
    unreadable = None
    for number, row in enumerate(rows, 1):
        sources.append(source_key(row))
        documents.append(fingerprint(row.get("document", "").strip(), seed) if by in (None, "document") else 0)
        date = row.get("date", "").strip() if by in (None, "date") else ""
        dates.append(moment := _moment(date) if date else 0)
        if date and not moment:
            unreadable = unreadable or f"row {number}: the date {date!r} is not year-month-day or day.month.year"
    keys = np.frombuffer(sources, np.int64)
    groups = {"document": np.frombuffer(documents, np.int64), "date": -np.frombuffer(dates, np.int64)}
    if by is None:
        by = next((name for name, labels in groups.items() if _has_many(labels)), "source")
        if unreadable and by != "document":
            log.info("not split by date, because of %s", unreadable)
            by = "source"
    if by == "date" and unreadable:
        raise InputError(unreadable)
    order = groups[by] if by in groups else keys * np.int64(fingerprint("", seed) | 1)
    sides = _assign(order, {TEST: _size(test, len(keys)), VALIDATION: _size(validation, len(keys))}, by)
    for side, earlier in ((VALIDATION, [TRAIN]), (TEST, [TRAIN, VALIDATION])):
        held = np.flatnonzero(sides == side)
        sides[held[np.isin(keys[held], _among(keys[np.isin(sides, earlier)], keys[held]))]] = REPEATED
    return Split(sides, by)


def _has_many(labels: NDArray[np.int64]) -> bool:
    seen = set()
    for start in range(0, len(labels), 10_000):
        seen.update(labels[start : start + 10_000].tolist())
        if len(seen) >= MIN_GROUPS:
            return True
    return False


def _among(many: NDArray[np.int64], few: NDArray[np.int64]) -> NDArray[np.int64]:
    """The keys of `few` that `many` has, found piece by piece, since `isin` sorts a copy of all it is given."""
    pieces = np.array_split(many, len(many) // 50_000 + 1)
    return np.concatenate([piece[np.isin(piece, few)] for piece in pieces])


def _size(asked: float | None, rows: int) -> int:
    if asked is None:
        return min(max(round(DEFAULT_SHARE * rows), 1), DEFAULT_MOST)
    return int(asked) if asked >= 1 else round(asked * rows)


def _assign(order: NDArray[np.int64], sizes: dict[int, int], by: str) -> NDArray[np.int8]:
    """Whole groups, those with the lowest keys first, until each held-out side has its size."""
    sides = np.full(len(order), TRAIN, np.int8)
    for side, size in sizes.items():
        free = order[sides == TRAIN]
        if size and size < len(free):
            free.partition(size - 1)
            sides[(sides == TRAIN) & (order <= free[size - 1])] = side
        if size >= len(free) or TRAIN not in sides:
            raise InputError(
                f"{len(order):,} rows, split by {by}, leave none to train on; give more rows or hold out fewer"
            )
    return sides


def _moment(date: str) -> int:
    """Seconds since the year 1, or 0."""
    moment = read_date(date)
    return int((moment - datetime.min.replace(tzinfo=UTC)).total_seconds()) if moment else 0
