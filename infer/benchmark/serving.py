"""`tuzet serve` over loopback: its speed with a large memory, and whether kills lose a correction."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
from memories import large_memory, written
from running import CHECKOUT, run

from tuzet import Memory
from tuzet.data import load_corpus
from tuzet.evaluation.tables import Table
from tuzet.learning.storage.files import index_path

Row = Mapping[str, str]

SEGMENTS, ALONE, CLIENTS, CROWDED, CORRECTED = 200_000, 300, 20, 1000, 100
CORRECTIONS, CORRECTORS, KILLS = 1000, 8, 20
THINKING = 1.0
"""The most seconds between two corrections of a client, so that refits start and are killed too."""


class Server(NamedTuple):
    process: subprocess.Popen[str]
    port: int

    def connect(self) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", self.port, timeout=60)

    def cpu_seconds(self) -> float:
        """Its own so far, on Linux."""
        ticks = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")


@contextmanager
def serving(memory: Path) -> Iterator[Server]:
    """It is killed at the end, with any refit that it has started."""
    command = [sys.executable, "-m", "tuzet", "serve", "--lang", "kk", "--memory", str(memory), "--port", "0"]
    environment = os.environ | {"PYTHONPATH": str(CHECKOUT / "src")}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, text=True, process_group=0) as own:
        try:
            ports = (found[1] for line in own.stderr or () if (found := re.search(r"listening on .*:(\d+)", line)))
            yield Server(own, int(next(ports, None) or sys.exit("tuzet serve did not start")))
        finally:
            with suppress(ProcessLookupError):
                os.killpg(own.pid, signal.SIGKILL)


class Answer(NamedTuple):
    seconds: float
    status: int
    content: Any


def post(connection: HTTPConnection, path: str, row: Row) -> Answer:
    fields = {"source": row["src"], "mt": row["mt"]} | ({"pe": row["pe"]} if path == "/corrections" else {})
    started = time.perf_counter()
    connection.request("POST", path, json.dumps(fields), {"Content-Type": "application/json"})
    content = json.load(response := connection.getresponse())
    return Answer(time.perf_counter() - started, response.status, content)


def timed(server: Server, path: str, rows: Sequence[Row], clients: int) -> tuple[list[Answer], list[str]]:
    """The answers, when so many `clients` ask without a pause, and their cells of the table."""

    def ask(first: int) -> list[Answer]:
        connection = server.connect()
        return [post(connection, path, row) for row in rows[first::clients]]

    before = server.cpu_seconds()
    with ThreadPoolExecutor(clients) as pool:
        parts = list(pool.map(ask, range(clients)))
    cpu = (server.cpu_seconds() - before) / len(rows)
    answers = [parts[number % clients][number // clients] for number in range(len(rows))]
    seconds = [*np.percentile([answer.seconds for answer in answers], [50, 99]), cpu]
    errors = sum(answer.status != 200 for answer in answers)
    return answers, [f"{len(rows):,}", *(f"{1000 * each:.0f}" for each in seconds), str(errors)]


def speed(rows: Sequence[Row], folder: Path) -> Table:
    kept, memory = large_memory(SEGMENTS), folder / "large.json"
    shutil.copy(kept, memory)
    if index_path(kept).exists():
        shutil.copy(index_path(kept), index_path(memory))
    alone, crowded = rows[:ALONE], rows[ALONE : ALONE + CROWDED]
    changed = [row for row in rows[ALONE + CROWDED :] if row["mt"] != row["pe"]][:CORRECTED]
    with serving(memory) as server:
        _, one = timed(server, "/post_edit", alone, 1)
        answers, many = timed(server, "/post_edit", crowded, CLIENTS)
        again, _ = timed(server, "/post_edit", crowded, 1)
        crossed = sum(first.content != second.content for first, second in zip(answers, again, strict=True))
        # Each correction is asked for by the very next request.
        connection, before = server.connect(), server.cpu_seconds()
        done = [(post(connection, "/corrections", row), post(connection, "/post_edit", row)) for row in changed]
        cpu = (server.cpu_seconds() - before) / len(changed)
    offered = [
        [used.content["text"], *(text for flag in used.content["flags"] for text in flag.get("suggestions", ()))]
        for _, used in done
    ]
    edits = sum(texts[0] == row["pe"] for texts, row in zip(offered, changed, strict=True))
    suggestions = sum(row["pe"] in texts[1:] for texts, row in zip(offered, changed, strict=True))
    seconds = [*np.percentile([stored.seconds for stored, _ in done], [50, 99]), cpu]
    storing = [str(len(done)), *(f"{1000 * each:.0f}" for each in seconds), str(sum(a.status != 200 for a, _ in done))]
    header = ["", "Target", "Requests", "Median: ms", "99th percentile: ms", "The server's CPU: ms each", "Errors", ""]
    table = [
        ["One sentence, one client", "median ≤ 30 ms", *one, ""],
        [f"{CLIENTS} clients", "99th percentile ≤ 1 s", *many, f"{crossed} answers differ from a lone client's"],
        ["Storing a correction", "≤ 100 ms", *storing, f"the next request makes {edits} and suggests {suggestions}"],
    ]
    return Table(f"`tuzet serve` with a memory of {SEGMENTS:,} segments", [header, *table])


def kills(rows: Sequence[Row], folder: Path) -> Table:
    """A correction that got no answer is sent again. `learn` runs on the same memory all the while."""
    memory, random, waiting = folder / "killed.json", Random(0), SimpleQueue[Row]()
    acknowledged: list[Row] = []
    for row in rows[:CORRECTIONS]:
        waiting.put(row)
    batch, is_over = written(folder / "batch.jsonl", rows[CORRECTIONS : CORRECTIONS + 20]), False

    def correct(connection: HTTPConnection) -> None:
        with suppress(Empty):
            while row := waiting.get_nowait():
                try:
                    answer = post(connection, "/corrections", row)
                except (OSError, HTTPException):
                    waiting.put(row)
                    return
                if answer.status != 200:
                    raise SystemExit(f"a correction was refused: {answer.content}")
                acknowledged.append(row)
                time.sleep(random.uniform(0, THINKING))

    def learn() -> int:
        runs = 0
        while not is_over:
            runs += bool(run("learn", batch, "--lang", "kk", "-o", memory))
        return runs

    Memory("kk").save(memory)
    with ThreadPoolExecutor(CORRECTORS + 1) as pool:
        learning = pool.submit(learn)
        try:
            for life in range(1, KILLS + 2):
                with serving(memory) as server:
                    clients = [pool.submit(correct, server.connect()) for _ in range(CORRECTORS)]
                    due = CORRECTIONS * life // (KILLS + 1)
                    while len(acknowledged) < due and not all(client.done() for client in clients):
                        time.sleep(0.01)
                for client in clients:
                    client.result()
        finally:
            is_over = True
    stored = {(pair.src, pair.mt, pair.pe) for pair in Memory.load(memory).pairs}
    lost = sum((row["src"], row["mt"], row["pe"]) not in stored for row in acknowledged)
    cells = [f"{len(acknowledged):,}", str(KILLS), str(learning.result()), str(lost)]
    return Table(
        f"Corrections from {CORRECTORS} clients", [["Acknowledged", "Kills", "Runs of `learn`", "Lost"], cells]
    )


def tables() -> Iterator[Table]:
    corpora = (load_corpus(f"kk_post_edits_{split}") for split in ("train", "dev"))
    stripped = ({name: row[name].strip() for name in ("src", "mt", "pe")} for corpus in corpora for row in corpus)
    rows = list({row["mt"]: row for row in stripped}.values())
    with TemporaryDirectory() as folder:
        yield speed(rows, Path(folder))
        yield kills(rows, Path(folder))
