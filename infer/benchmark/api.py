"""The Python API, each way in a new process, so that none finds the caches of another."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from samples import LARGE, SMALL, Row, distinct_rows

from tuzet import PostEditor
from tuzet.evaluation.tables import Table

Way = Callable[[PostEditor, list[str], list[str]], object]
WAYS: dict[str, Way] = {
    "`edit(texts, sources)`": lambda editor, texts, sources: editor.edit(texts, sources),
    "`edit(text, source)`, a call for each line": lambda editor, *lines: list(map(editor.edit, *lines)),
    "`check(texts, sources)`": lambda editor, texts, sources: list(editor.check(texts, sources)),
}


def seconds(way: str, rows: Sequence[Row]) -> float:
    """From making the editor to the last result."""
    started, texts, sources = time.perf_counter(), [row.mt for row in rows], [row.src for row in rows]
    WAYS[way](PostEditor("kk"), texts, sources)
    return time.perf_counter() - started


def tables() -> Iterator[Table]:
    rows = [["", f"{SMALL} lines: seconds", f"{LARGE:,}: seconds"]]
    samples = [distinct_rows(count) for count in (SMALL, LARGE)]
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for way in WAYS:
            rows.append([way, *(f"{pool.submit(seconds, way, sample).result():.1f}" for sample in samples)])
    yield Table("The Python API", rows)
