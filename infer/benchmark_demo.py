"""Start the demo and measure it over HTTP: one visitor's wait, a crowd's, that beside a long document, and memory.

Prints the table of docs/measurements/server.md, and exits 1 if a target is missed. Needs Linux, where a process can
be held to two cores.
"""

import argparse
import base64
import json
import os
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import accumulate, islice, takewhile
from pathlib import Path
from threading import Barrier
from typing import Any, NamedTuple

import httpx

from tuzet.data import load_corpus

DEMO = Path(__file__).parents[1] / "demo"
# By language: the corpus, and its column of NLLB-1.3B's translations from English.
CORPORA = {"kk": ("nllb_en_kk", "mt"), "uz": ("mt_en_uz", "nllb-1.3b")}
CORES, SENTENCES, CORRECTIONS, ALONE, DOCUMENT_LENGTH = 2, 5, 5, 20, 29_000
EDITS_SECONDS, MEANING_SECONDS, CROWD_SECONDS, MAX_BYTES = 0.3, 1.5, 2.0, 3e9
START_SECONDS = 1200
# Every visitor has this line, and only their own correction adds their number to it.
SHARED_LINE = "https://example.org"

Json = dict[str, Any]


class Visit(NamedTuple):
    """The seconds from pressing Fix it until the edits, and until the last band."""

    edits: float
    meaning: float
    failed: bool = False
    crossed: bool = False


class News:
    """Hands out lines of NLLB's translations, each only once, so that no cache has seen them."""

    def __init__(self) -> None:
        self._lines = {}
        for lang, (corpus, column) in CORPORA.items():
            rows = load_corpus(corpus, ["en", column, lang])
            pairs = [{"lang": lang, "src": row["en"], "mt": row[column], "pe": row[lang]} for row in rows]
            self._lines[lang] = (pair for pair in pairs if pair["mt"].strip())

    def lines(self, lang: str, count: int) -> list[Json]:
        lines = list(islice(self._lines[lang], count))
        if len(lines) < count:
            sys.exit(f"too few lines in {CORPORA[lang][0]}; ask for fewer visitors or rounds")
        return lines

    def paragraph(self, lang: str) -> Json:
        lines = self.lines(lang, SENTENCES)
        return {"mt": " ".join(line["mt"] for line in lines), "source": " ".join(line["src"] for line in lines)}

    def visitor(self, number: int, rounds: int) -> list[Json]:
        """A visitor's requests, with their own corrections: the reference translations of some other lines."""
        lang = language(number)
        corrections = self.lines(lang, CORRECTIONS)
        corrections.append({"lang": lang, "src": SHARED_LINE, "mt": SHARED_LINE, "pe": f"{SHARED_LINE}/{number}"})
        paragraphs = (self.paragraph(lang) for _ in range(rounds))
        return [
            {side: f"{text}\n{SHARED_LINE}" for side, text in paragraph.items()} | {"corrections": corrections}
            for paragraph in paragraphs
        ]

    def document(self) -> Json:
        """A table of sources and translations that is nearly as long as an upload may be."""
        lines = self.lines("uz", DOCUMENT_LENGTH // 90)
        lengths = accumulate(max(len(line["src"]), len(line["mt"])) for line in lines)
        fitting = lines[: len(list(takewhile(DOCUMENT_LENGTH.__gt__, lengths)))]
        table = "".join(json.dumps({"src": line["src"], "mt": line["mt"]}) + "\n" for line in fitting)
        return {"file": {"name": "news.jsonl", "content": base64.b64encode(table.encode()).decode()}}


def language(number: int) -> str:
    return list(CORPORA)[number % len(CORPORA)]


@contextmanager
def demo() -> Iterator[tuple[str, int]]:
    """The address and the process id of a demo whose estimator has loaded."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    settings = {"GRADIO_SERVER_NAME": "127.0.0.1", "GRADIO_SERVER_PORT": str(port), "TUZET_TRANSLATOR": ""}
    settings["OMP_NUM_THREADS"] = str(CORES)
    server = subprocess.Popen([sys.executable, DEMO / "app.py"], env=os.environ | settings, stdout=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not is_ready(url):
            if server.poll() is not None or time.monotonic() > deadline:
                sys.exit("the demo did not start")
            time.sleep(0.5)
        yield url, server.pid
    finally:
        server.kill()
        server.wait()


def is_ready(url: str) -> bool:
    try:
        response = httpx.post(f"{url}/page/meaning", json={"lang": "kk", "sentences": []}, timeout=60)
    except httpx.TransportError:
        return False
    if "no-meaning" in response.text:
        sys.exit("the demo's estimator did not load")
    return response.is_success


def text_of(row: Json) -> str:
    """A row of the page with its edits made. Their offsets count UTF-16 units."""
    text = row["mt"].encode("utf-16-le")
    for edit in reversed(row["edits"]):
        start, end = edit["span"]
        text = text[: 2 * start] + edit["after"].encode("utf-16-le") + text[2 * end :]
    return text.decode("utf-16-le")


def visit(client: httpx.Client, body: Json, with_meaning: bool = True) -> Visit:
    """The requests that the page makes for one text."""
    started = time.perf_counter()
    try:
        answer = client.post("/page/review", json=body).raise_for_status().json()
        edits, rows = time.perf_counter() - started, answer["rows"]
        if with_meaning:
            sentences = [{"text": text_of(row), "source": row["source"]} for row in rows if row["source"] and row["mt"]]
            client.post("/page/meaning", json={"lang": answer["lang"], "sentences": sentences}).raise_for_status()
    except httpx.HTTPError:
        return Visit(time.perf_counter() - started, time.perf_counter() - started, failed=True)
    ending = body["corrections"][-1]["pe"] if "corrections" in body else ""
    is_own = "".join(row["mt"] for row in rows) == body["mt"] and "".join(map(text_of, rows)).endswith(ending)
    return Visit(edits, time.perf_counter() - started, crossed=not is_own)


def crowd(url: str, visitors: Sequence[Sequence[Json]], with_meaning: bool) -> list[Visit]:
    """All the visitors start together, and each sends their texts without a pause."""
    start = Barrier(len(visitors))

    def stay(bodies: Sequence[Json]) -> list[Visit]:
        with httpx.Client(base_url=url, timeout=120) as client:
            start.wait()
            return [visit(client, body, with_meaning) for body in bodies]

    with ThreadPoolExecutor(len(visitors)) as pool:
        return [each for visits in pool.map(stay, visitors) for each in visits]


def beside_a_document(url: str, news: News) -> tuple[list[Visit], Visit]:
    """One visitor's texts for as long as another's document takes, and the wait for that."""
    with httpx.Client(base_url=url, timeout=600) as client, ThreadPoolExecutor(1) as pool:
        upload = pool.submit(client.post, "/page/document", json=news.document())
        visits = [visit(client, news.paragraph("uz"))]
        while not upload.done() and len(visits) < 2 * ALONE:
            visits.append(visit(client, news.paragraph(language(len(visits)))))
        seconds = upload.result().elapsed.total_seconds()
        return visits, Visit(seconds, seconds, failed=not upload.result().is_success)


def cpu_seconds(process: int) -> float:
    user, system = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_bytes(process: int) -> int:
    return int(Path(f"/proc/{process}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024


class Measure(NamedTuple):
    name: str
    target: str
    result: str
    is_met: bool = True


def waits(name: str, seconds: Sequence[float], limit: float | None = None, of: str = "median") -> Measure:
    """`of` says which wait must be under `limit`: the `median` or the `slowest`."""
    found = {"median": statistics.median(seconds), "slowest": max(seconds)}
    result = f"median {found['median']:.2f} s, slowest {found['slowest']:.2f} s of {len(seconds)}"
    return Measure(name, f"{of} under {limit} s", result, found[of] < limit) if limit else Measure(name, "", result)


def measure(url: str, process: int, visitors: int, rounds: int) -> Iterator[Measure]:
    news = News()
    alone = crowd(url, [[news.paragraph(language(number)) for number in range(ALONE)]], with_meaning=True)
    yield waits("One visitor: edits", [each.edits for each in alone], EDITS_SECONDS, "slowest")
    yield waits("One visitor: meaning", [each.meaning for each in alone], MEANING_SECONDS, "slowest")

    before = cpu_seconds(process)
    hasty = crowd(url, [news.visitor(number, rounds) for number in range(visitors)], with_meaning=False)
    cpu = (cpu_seconds(process) - before) / len(hasty)
    yield waits(f"{visitors} visitors without a pause: edits", [each.edits for each in hasty], CROWD_SECONDS)
    yield Measure("The server's CPU time for each of those requests", "", f"{1000 * cpu:.0f} ms")

    patient = crowd(url, [news.visitor(number, 1) for number in range(visitors)], with_meaning=True)
    yield waits(f"{visitors} visitors at once, with meaning: edits", [each.edits for each in patient], CROWD_SECONDS)
    yield waits("Their meaning", [each.meaning for each in patient])

    beside, document = beside_a_document(url, news)
    yield Measure(f"A document of {DOCUMENT_LENGTH:,} characters, with meaning", "", f"{document.edits:.0f} s")
    yield waits("Another visitor meanwhile: edits", [each.edits for each in beside], EDITS_SECONDS)
    yield waits("Their meaning", [each.meaning for each in beside], MEANING_SECONDS)

    visits = [*alone, *hasty, *patient, *beside, document]
    errors, crossed = sum(each.failed for each in visits), sum(each.crossed for each in visits)
    result = f"{errors} errors, {crossed} crossed"
    yield Measure(f"All {len(visits)} answers", "no error, none crossed", result, not (errors or crossed))
    peak = peak_bytes(process)
    target = f"under {MAX_BYTES / 1e9:.0f} GB"
    yield Measure("Peak memory, without the translator", target, f"{peak / 1e9:.2f} GB", peak < MAX_BYTES)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=5, help="texts of each visitor who does not pause")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    print(f"{len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f} beforehand\n")
    with demo() as (url, process):
        measures = list(measure(url, process, arguments.visitors, arguments.rounds))
    print("| Measure | Target | Result |\n|---|---|---|")
    for name, target, result, is_met in measures:
        print(f"| {name} | {target} | {result}{'' if is_met else ' (missed)'} |")
    return int(not all(each.is_met for each in measures))


if __name__ == "__main__":
    sys.exit(main())
