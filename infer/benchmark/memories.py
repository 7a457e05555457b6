"""How soon a command has its first line with a large memory, and how fast it goes on."""

import time
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from running import CHECKOUT, HEADINGS, run

from tuzet import PostEditor
from tuzet.data import load_corpus
from tuzet.data.writing import write_rows
from tuzet.evaluation.tables import Table
from tuzet.learning.storage.files import index_path

KEPT = CHECKOUT / "runs" / "benchmark"
"""Learning a large memory takes minutes, so it is kept here for the next run."""
TARGETS = {20_000: 1.0, 200_000: 1.5}
"""Seconds to the first line, by the number of segments."""
ROUNDS, LINES = 5, 1000


def segments(corpus: str) -> list[dict[str, str]]:
    """The English and Kazakh of a corpus, as a translation memory."""
    return [{"src": row["en"], "pe": row["kk"]} for row in load_corpus(corpus) if row["en"] and row["kk"]]


def written(path: Path, rows: Iterable[Mapping[str, str]]) -> Path:
    write_rows(str(path), map(dict, rows), lambda: "no rows")
    return path


def large_memory(size: int) -> Path:
    """A memory of `size` segments: the real ones of four corpora, and beyond those, the halves of two joined."""
    if (path := KEPT / f"{size}.json").exists():
        return path
    real = [row for name in ("microsoft_docs", "chromium", "android", "kaznu_headlines") for row in segments(name)]

    def joined(first: str, second: str) -> str:
        head, tail = first.split(), second.split()
        return " ".join([*head[: len(head) // 2 + 1], *tail[len(tail) // 2 :]])

    random, rows = Random(1), real[:size]
    while len(rows) < size:
        one, other = random.sample(real, 2)
        rows.append({column: joined(one[column], other[column]) for column in one})
    KEPT.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as folder:
        run("learn", "--tm", written(Path(folder, "tm.jsonl"), rows), "--lang", "kk", "-o", path)
    return path


def measured(size: int, folder: Path) -> list[str]:
    memory, rows = large_memory(size), load_corpus("kk_post_edits_train")[: LINES + 1]
    line = written(folder / "line.jsonl", [{"src": rows["src"][0], "mt": rows["mt"][0]}])
    command = ("edit", line, "--lang", "kk", "--memory", memory, "-o", folder / "edited.jsonl")
    index_path(memory).unlink(missing_ok=True)
    indexing, usage = run(*command), min(run(*command) for _ in range(ROUNDS))
    editor = PostEditor("kk", memory=memory)
    editor.edit(rows["mt"][0], rows["src"][0])
    started = time.process_time()
    editor.edit(rows["mt"][1:], rows["src"][1:])
    rate = LINES / (time.process_time() - started)
    sizes = " + ".join(f"{file.stat().st_size / 1e6:.0f}" for file in (memory, index_path(memory)))
    return [f"{size:,}", f"{TARGETS[size]:g}", *usage.cells(), f"{indexing.cpu_seconds:.1f}", f"{rate:.0f}", sizes]


def tables() -> Iterator[Table]:
    more = ["Without its index: CPU seconds", "Further lines a CPU second", "Memory + index: MB"]
    with TemporaryDirectory() as folder:
        rows = [measured(size, Path(folder)) for size in TARGETS]
    title = f"`tuzet edit --memory` on one line, the best of {ROUNDS} runs"
    yield Table(title, [["Segments", "Target: seconds", *HEADINGS, *more], *rows])
