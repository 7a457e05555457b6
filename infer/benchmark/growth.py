"""How time and memory grow with many lines, long lines, and lines that repeat one string."""

import json
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from running import HEADINGS, edit, run
from samples import Row, nllb_output

from tuzet import PostEditor
from tuzet.evaluation.tables import Table

# What a careless pattern would take quadratic time on.
RUNS_OF = ["a", "1", " ", '"', "o'", "{", "<a ", "1,", "bordi lekin ", "$1,000 "]


def growth(editor: PostEditor, unit: str) -> float:
    seconds = []
    for length in (8_000, 80_000):
        text, started = "Bu bir yaxshi " + unit * (length // len(unit)), time.perf_counter()
        editor.edit(text, text[3:])
        seconds.append(time.perf_counter() - started)
    return seconds[1] / seconds[0]


def corpus_tools(size: int) -> list[str]:
    with TemporaryDirectory() as folder:
        table, pairs = Path(folder, "table.jsonl"), Path(folder, "pairs.jsonl")
        with table.open("w") as stream:
            for number in range(size):
                print(json.dumps({name: f"the {name} text of row {number} " * 4 for name in Row._fields}), file=stream)
        runs = run("data", "pairs", table, "-o", pairs), run("data", "split", pairs, "-o", Path(folder, "split"))
    return [f"{size:,}", *(f"{usage.megabytes:.0f}" for usage in runs)]


def tables() -> Iterator[Table]:
    texts = {lang: nllb_output(lang)[1] for lang in ("kk", "uz")}
    measured = {}
    for count in (10_000, 100_000):
        measured[f"{count:,} kk lines, 998 of them distinct"] = edit("kk", list(islice(cycle(texts["kk"]), count)))
    for count in (2_000, 20_000):
        words = islice(cycle(" ".join(texts["kk"]).split()), count)
        measured[f"A kk line of {count:,} words"] = edit("kk", [" ".join(words)])
    rows = [[name, *usage.cells()] for name, usage in measured.items()]
    yield Table("Many lines, and long ones", [["", *HEADINGS], *rows])

    yield Table("Peak MB", [["Rows", "`data pairs`", "`data split`"], *map(corpus_tools, (100_000, 1_000_000))])

    editor = PostEditor("uz", neural=False, document=True)
    editor.edit(texts["uz"][:20])
    rows = [[repr(unit), f"{growth(editor, unit):.1f}×"] for unit in RUNS_OF]
    yield Table("The rules on one string repeated: 80,000 characters against 8,000", [["String", "Time"], *rows])
