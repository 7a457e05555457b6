"""Start the demo and measure it over HTTP: one visitor's wait, a crowd's answers, and the server's peak memory.

Exits 1 if a target is missed. Needs Linux, where a process can be held to two cores.
"""

import argparse
import os
import resource
import socket
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from threading import Barrier
from typing import Any, NamedTuple

import httpx

from tuzet.inference.folders import WEIGHTS
from tuzet.io.settings import read_yaml

DEMO = Path(__file__).parents[1] / "demo"
CORES, SENTENCES = 2, 5
MAX_SECONDS, MAX_BYTES = 0.5, 2e9
START_SECONDS = 300

Json = dict[str, Any]


class Answer(NamedTuple):
    seconds: float
    body: Json | None
    """None for an error."""


def paragraphs() -> list[Json]:
    """Every run of five of the examples' sentences, with their sources, as one line."""
    found = []
    for examples in read_yaml(DEMO / "examples.yaml").values():
        sides = {side: [s for texts in examples.values() for s in texts[side].split("\n")] for side in ("mt", "source")}
        for first in range(len(sides["mt"])):
            found.append({side: " ".join((2 * lines)[first : first + SENTENCES]) for side, lines in sides.items()})
    return found


@contextmanager
def demo() -> Iterator[str]:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    settings = {"GRADIO_SERVER_NAME": "127.0.0.1", "GRADIO_SERVER_PORT": str(port), "TUZET_TRANSLATOR": ""}
    server = subprocess.Popen([sys.executable, DEMO / "app.py"], env=os.environ | settings, stdout=subprocess.DEVNULL)
    try:
        deadline = time.monotonic() + START_SECONDS
        while not _is_listening(port):
            if server.poll() is not None or time.monotonic() > deadline:
                sys.exit("the demo did not start")
            time.sleep(0.2)
        yield url
    finally:
        server.kill()
        server.wait()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def ask(client: httpx.Client, body: Json) -> Answer:
    started = time.perf_counter()
    try:
        answer = client.post("/page/review", json=body).raise_for_status().json()
    except httpx.HTTPError:
        answer = None
    return Answer(time.perf_counter() - started, answer)


def visitor_request(paragraph: Json, visitor: int) -> Json:
    """The paragraph and a line that only this visitor's own correction turns into their number."""
    line = "https://example.org"
    corrections = [{"lang": lang, "mt": line, "shown": line, "pe": f"{line}/{visitor}"} for lang in ("kk", "uz")]
    return {side: f"{text}\n{line}" for side, text in paragraph.items()} | {"corrections": corrections}


def crowd(url: str, requests: list[list[Json]]) -> list[list[Answer]]:
    """Each visitor's requests in turn, with all the visitors starting together."""
    start = Barrier(len(requests))

    def visit(bodies: list[Json]) -> list[Answer]:
        with httpx.Client(base_url=url, timeout=120) as client:
            start.wait()
            return [ask(client, body) for body in bodies]

    with ThreadPoolExecutor(len(requests)) as pool:
        return list(pool.map(visit, requests))


def is_own(answer: Json, alone: Json, visitor: int) -> bool:
    paragraph, own = (line["text"] for line in answer["lines"])
    return paragraph == alone["lines"][0]["text"] and own.endswith(f"/{visitor}")


def waits(answers: list[Answer]) -> str:
    seconds = [answer.seconds for answer in answers]
    return f"median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s of {len(seconds)}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visitors", type=int, default=20)
    parser.add_argument("--rounds", type=int, default=5, help="requests of each visitor")
    arguments = parser.parse_args()
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    load, texts = os.getloadavg()[0], paragraphs()
    plan = [
        [(visitor + turn) % len(texts) for turn in range(arguments.rounds)] for visitor in range(arguments.visitors)
    ]

    with demo() as url:
        [alone] = crowd(url, [texts])
        answers = crowd(url, [[visitor_request(texts[n], visitor) for n in own] for visitor, own in enumerate(plan)])
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024

    together = [answer for own in answers for answer in own]
    errors = sum(answer.body is None for answer in [*alone, *together])
    crossed = sum(
        not is_own(answer.body, expected, visitor)
        for visitor, own in enumerate(answers)
        for number, answer in zip(plan[visitor], own, strict=True)
        if answer.body and (expected := alone[number].body)
    )
    models = ", ".join(path.name for path in sorted(WEIGHTS.glob("*/"))) or "none"
    words = statistics.mean(len(text["mt"].split()) for text in texts)
    print(f"{len(os.sched_getaffinity(0))} cores, load {load:.1f} beforehand; shipped editors: {models}\n")
    print("| Measure | Target | Result |\n|---|---|---|")
    print(f"| A paragraph ({words:.0f} words on average), one visitor | under {MAX_SECONDS} s | {waits(alone)} |")
    print(f"| {arguments.visitors} visitors at once | no error, none crossed | {errors} errors, {crossed} crossed |")
    print(f"| Their wait | | {waits(together)} |")
    print(f"| Peak memory, without the translator | under {MAX_BYTES / 1e9:.0f} GB | {peak / 1e9:.2f} GB |")
    return int(bool(errors or crossed) or max(answer.seconds for answer in alone) >= MAX_SECONDS or peak >= MAX_BYTES)


if __name__ == "__main__":
    sys.exit(main())
