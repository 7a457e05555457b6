"""The ways to come by an MT for each target: joined from another file, translated, or made by noise."""

from collections.abc import Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice, zip_longest
from multiprocessing import get_context
from random import Random
from typing import TypeVar

from tuzet.chain import PostEditor
from tuzet.data.noise import Noise
from tuzet.data.pairs import LEFT_OUT, Record, Table
from tuzet.data.tally import Tally
from tuzet.errors import InputError
from tuzet.io.files import TextFile
from tuzet.translation import Translator

CHUNK = 1000
T = TypeVar("T")


def chunks(rows: Iterable[T], size: int = CHUNK) -> Iterator[list[T]]:
    """`rows` in lists of up to `size`."""
    rows = iter(rows)
    while chunk := list(islice(rows, size)):
        yield chunk


def join_by_id(before: Table, after: Table, tally: Tally) -> Iterator[Record]:
    """One file as the translator left it and as the editor did. The first is held in memory.

    Nobody has approved the first, so its states do not count.
    """
    drafts: dict[str, Record] = {}
    for row in replace(before, unapproved=True):
        if drafts.setdefault(row["id"], row) is not row:
            raise InputError(f"{before.name}: two segments have the id {row['id']!r}")
    for row in after:
        if (draft := drafts.pop(row["id"], None)) is None:
            tally.dropped[f"only in {after.name}"] += 1
        elif LEFT_OUT in draft:
            tally.dropped[draft[LEFT_OUT]] += 1
        elif draft.get("src", "").split() != row.get("src", "").split() and "src" in draft and "src" in row:
            tally.dropped["the source changed between the files"] += 1
        else:
            yield draft | row | {"mt": draft["pe"]}
    tally.dropped[f"only in {before.name}"] += len(drafts)


def with_mt_file(table: Table, mt: TextFile) -> Iterator[Record]:
    """The rows of `table`, each with its line of `mt`. The two must be as long."""
    rows = 0
    for row, line in zip_longest(table, mt):
        rows += row is not None
        if row is not None and line is not None:
            yield row | {"mt": line}
    if rows != len(mt):
        raise InputError(f"{table.name} has {rows} rows, but {mt.name} has {len(mt)} lines")


def translated(rows: Iterable[Record], translator: Translator, column: str, into: str) -> Iterator[Record]:
    """`into` is empty where the translation hit the length limit."""
    for chunk in chunks(rows):
        texts = translator.translate([row[column] for row in chunk])
        yield from (row | {into: text or ""} for row, text in zip(chunk, texts, strict=True))


def noised(lines: Iterable[str], lang: str, noise: Noise, seed: int, processes: int = 1) -> Iterator[Record]:
    """The same rows, in the same order, for any number of processes."""
    work = partial(_noised_chunk, lang, noise, seed)
    numbered = chunks(enumerate(lines))
    if processes == 1:
        yield from chain.from_iterable(map(work, numbered))
        return
    with ProcessPoolExecutor(processes, get_context("spawn")) as pool:
        # A pool would read all its input at once, so it is fed a few chunks at a time.
        for wave in chunks(numbered, 4 * processes):
            yield from chain.from_iterable(pool.map(work, wave))


def _noised_chunk(lang: str, noise: Noise, seed: int, lines: list[tuple[int, str]]) -> list[Record]:
    editor = _orthography(lang)
    segments = [editor.segment(line) for _, line in lines]
    editor.run(segments)
    return [
        {"mt": noise.corrupt_some(segment.text, Random(f"{seed} {number}")), "pe": segment.text}
        for (number, _), segment in zip(lines, segments, strict=True)
    ]


@cache
def _orthography(lang: str) -> PostEditor:
    return PostEditor(lang, neural=False).only("orthography")
