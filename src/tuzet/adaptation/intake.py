"""What `learn` is given, as a memory's entries: read, stamped with their file and date, and checked."""

import logging
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias

from tuzet.chain import pairing
from tuzet.data.dates import iso_dates
from tuzet.data.memories import read_translation_memory
from tuzet.data.pairs import Table
from tuzet.data.tally import Tally
from tuzet.documents.review.slips import refuse_slipped
from tuzet.errors import InputError
from tuzet.evaluation.editing import distance
from tuzet.io.files import StrPath
from tuzet.learning.entries import E, fingerprint, on_one_line
from tuzet.learning.limits import Limits
from tuzet.learning.memory import Memory, Pair, Unit

log = logging.getLogger(__name__)

Row = Mapping[str, str]
Pairs: TypeAlias = StrPath | Iterable[Pair | Row | StrPath]
Units: TypeAlias = StrPath | Iterable[Unit | Row | StrPath]

MIN_LENGTH = 0.2
"""A translation with under this share of its source's letters is a stub, such as "-"."""
_TIME = "%Y-%m-%dT%H:%M:%SZ"


def pairs_of(rows: Sequence[Row], file: StrPath = "") -> list[Pair]:
    """Complete rows of post-edits from a `file`. If they are of a review sheet, says what its proposals had saved."""
    refuse_slipped(
        [(f"pair {n}", row.get("src", ""), row["mt"], row["pe"]) for n, row in enumerate(rows, 1)], file or "pairs"
    )
    if reviewed := [row for row in rows if row.get("proposed")]:
        needed, left = (sum(distance(row[start], [row["pe"]])[0] for row in reviewed) for start in ("mt", "proposed"))
        saved = (
            f"saved {needed - left} ({(needed - left) / max(needed, 1):.0%})"
            if left <= needed
            else f"added {left - needed}"
        )
        log.info("%s: its MT needed %d word edits, and the proposals in it, with any memory's, %s", file, needed, saved)
    dates = iso_dates([row.get("date", "") for row in rows])
    return [
        Pair(
            row["mt"],
            row["pe"],
            row.get("src") or "",
            context=row.get("context", ""),
            date=date or "",
            file=Path(file).name,
        )
        for row, date in zip(rows, dates, strict=True)
    ]


def units_of(rows: Sequence[Row], file: StrPath = "") -> list[Unit]:
    """Rows of `src` and `tgt` or `pe`, from a `file`."""
    dates = iso_dates([row.get("date", "") for row in rows])
    return [
        Unit(
            row["src"],
            row.get("tgt") or row.get("pe", ""),
            context=row.get("context", ""),
            date=date or "",
            file=Path(file).name,
        )
        for row, date in zip(rows, dates, strict=True)
    ]


def read_pairs(given: Pairs, lang: str) -> list[Pair]:
    """The post-edits that `learn` was given."""

    def read(file: StrPath) -> tuple[list[Row], Tally]:
        tally = Tally()
        return list(tally.complete(Table(file, languages={"pe": lang}), ("pe", "mt"))), tally

    def checked(rows: Sequence[Row], file: StrPath) -> list[Pair]:
        if not all(isinstance(row, Mapping) and {"mt", "pe"} <= row.keys() for row in rows):
            raise InputError("a post-edit is a `Pair`, a row with `mt` and `pe`, or a file of them")
        return pairs_of(rows, file)

    return list(_entries(given, Pair, read, checked))


def read_units(given: Units, lang: str) -> list[Unit]:
    """The segments of a translation memory that `learn` was given."""

    def checked(rows: Sequence[Row], file: StrPath) -> list[Unit]:
        if not all(isinstance(row, Mapping) and "src" in row and row.keys() & {"tgt", "pe"} for row in rows):
            raise InputError("a segment is a `Unit`, a row with `src` and `tgt`, or a file of them")
        return units_of(rows, file)

    units = _entries(given, Unit, partial(read_translation_memory, lang=lang), checked)
    return [unit for unit in map(on_one_line, units) if unit.src and unit.tgt]


def _entries(
    given: Any,
    kind: type[E],
    read: Callable[[StrPath], tuple[Sequence[Row], Tally]],
    from_rows: Callable[[Sequence[Row], StrPath], list[E]],
) -> Iterator[E]:
    """The entries of files, rows and ready entries, in order.

    Neighbouring rows count as one table, since only a whole column shows that it has slipped, or how it writes dates.
    """
    items: Iterable[Any] = [given] if isinstance(given, str | os.PathLike) else given
    for is_row, run in groupby(items, lambda item: not isinstance(item, kind | str | os.PathLike)):
        if is_row:
            yield from from_rows(list(run), "")
            continue
        for item in run:
            if isinstance(item, kind):
                yield item
            else:
                rows, tally = read(item)
                yield from from_rows(rows, item)
                log.info("%s: %s", item, tally)


def admitted(entries: Sequence[E], memory: Memory) -> list[E]:
    """The new `entries` that the user has not had `memory` forget, stamped as later than all that it has."""
    forgotten = set(memory.forgotten)
    kept = [entry for entry in entries if not forgotten or fingerprint(entry) not in forgotten]
    if len(kept) < len(entries):
        log.info(
            "left out %d entries that were forgotten; empty `forgotten` in the memory to allow them",
            len(entries) - len(kept),
        )
    now = datetime.now(UTC).strftime(_TIME)
    if (last := max((entry.added for entry in [*memory.pairs, *memory.units]), default="")) >= now:
        now = (datetime.fromisoformat(last) + timedelta(seconds=1)).strftime(_TIME)
    return [replace(entry, added=now) for entry in kept]


def sound_units(units: Sequence[Unit], lang: str, limits: Limits) -> list[Unit]:
    """The `units` that pass the checks. Says how many others there were, and why."""
    pieces = [pairing.Piece(0, unit.tgt, 0, unit.src) for unit in units]
    pairing.distrust_sources(pieces, lang)
    faults = [
        _fault(unit, limits) if piece.belongs else "misaligned" for unit, piece in zip(units, pieces, strict=True)
    ]
    if counts := Counter(filter(None, faults)):
        reasons = ", ".join(f"{fault} {count:,}" for fault, count in counts.most_common())
        log.info("left out %s faulty segments of the translation memory: %s", f"{counts.total():,}", reasons)
    return [unit for unit, fault in zip(units, faults, strict=True) if not fault]


def _fault(unit: Unit, limits: Limits) -> str | None:
    letters, source_letters = (sum(map(str.isalnum, text)) for text in (unit.tgt, unit.src))
    if letters < MIN_LENGTH * source_letters:
        return "too short"
    return next((flag.kind for flag in limits.faults(unit.tgt, unit.src)), None)
