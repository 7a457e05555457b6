"""Whole commands: how soon they start, and how their time and memory grow with the input."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from samples import nllb_output

from tuzet import PostEditor
from tuzet.evaluation.tables import Table

# What a careless pattern would take quadratic time on.
RUNS_OF = ["a", "1", " ", '"', "o'", "{", "<a ", "1,", "bordi lekin ", "$1,000 "]
# A child's peak memory starts at its parent's, so the parent must be a small one.
_MEASURE = """import os, sys
child = os.posix_spawn(sys.executable, [sys.executable, "-m", "tuzet", *sys.argv[1:]], os.environ)
_, status, usage = os.wait4(child, 0)
sys.exit(status or print(usage.ru_maxrss))"""


def run(*arguments: object) -> tuple[float, float]:
    """Seconds, and megabytes at the peak."""
    started = time.perf_counter()
    output = subprocess.run(
        [sys.executable, "-S", "-c", _MEASURE, *map(str, arguments)], capture_output=True, check=True
    )
    return time.perf_counter() - started, int(output.stdout.split()[-1]) / (1e6 if sys.platform == "darwin" else 1e3)


def edit(lang: str, lines: list[str], *options: str) -> tuple[float, float]:
    with TemporaryDirectory() as folder:
        (path := Path(folder, "mt.txt")).write_text("\n".join(lines) + "\n", "utf-8")
        return run("edit", path, "--lang", lang, "-o", os.devnull, *options)


def growth(editor: PostEditor, unit: str) -> float:
    seconds = []
    for length in (8_000, 80_000):
        text, started = "Bu bir yaxshi " + unit * (length // len(unit)), time.perf_counter()
        editor.edit(text, text[3:])
        seconds.append(time.perf_counter() - started)
    return seconds[1] / seconds[0]


def tables() -> Iterator[Table]:
    texts = {lang: nllb_output(lang)[1] for lang in ("kk", "uz")}
    measured = {"`tuzet --help`": min(run("--help") for _ in range(3))}
    for lang, mt in texts.items():
        measured[f"One {lang} sentence, `--no-neural`"] = min(edit(lang, mt[:1], "--no-neural") for _ in range(3))
        measured[f"One {lang} sentence"] = edit(lang, mt[:1])
    for count in (10_000, 100_000):
        measured[f"{count:,} kk lines"] = edit("kk", list(islice(cycle(texts["kk"]), count)))
    for count in (2_000, 20_000):
        words = islice(cycle(" ".join(texts["kk"]).split()), count)
        measured[f"A kk line of {count:,} words"] = edit("kk", [" ".join(words)])
    rows = [[name, f"{seconds:.2f}", f"{megabytes:,.0f}"] for name, (seconds, megabytes) in measured.items()]
    yield Table("Commands", [["", "Seconds", "Peak MB"], *rows])

    editor = PostEditor("uz", neural=False, document=True)
    editor.edit(texts["uz"][:20])
    rows = [[repr(unit), f"{growth(editor, unit):.1f}×"] for unit in RUNS_OF]
    yield Table("The rules on one string repeated: 80,000 characters against 8,000", [["String", "Time"], *rows])
