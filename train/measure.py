"""The figures of docs/fine-tuning.md: a model beside a memory on public post-edits, and the RAM of the corpus tools."""

import json
import os
import subprocess
import sys
import tarfile
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from tuzet import PostEditor
from tuzet.data import load_pairs
from tuzet.data.corpora import corpus_file
from tuzet.data.pairs import COLUMNS
from tuzet.data.split import source_key
from tuzet.evaluation.compare import Test, compare
from tuzet.evaluation.tables import Table, score_table

MINUTES = {"en-hi": 10, "en-de": 2, "et-en": 2, "ru-en": 2}


def tuzet(*arguments: object) -> tuple[float, int]:
    """Run the command. Returns its seconds and its peak memory in MB."""
    started = time.monotonic()
    process = subprocess.Popen([sys.executable, "-m", "tuzet", *map(str, arguments)], stdout=sys.stderr)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"tuzet {arguments[0]} failed")
    return time.monotonic() - started, usage.ru_maxrss // 1024


def fetch(pair: str, folder: Path) -> None:
    """`train` and `dev` as aligned files."""
    for name in (f"{side}.{column}" for side in ("train", "dev") for column in COLUMNS):
        if pair == "en-hi":
            (folder / name).write_bytes(corpus_file("wmt_en_hi", name).read_bytes())
        else:
            part = f"{pair}-{name.split('.')[0]}"
            with tarfile.open(corpus_file("mlqe_pe", part)) as archive:
                (folder / name).write_bytes(archive.extractfile(f"{part}/{name}").read())  # type: ignore[union-attr]


def post_edits(pair: str, folder: Path) -> Iterator[Table]:
    fetch(pair, folder)
    lang, train, model = pair[3:], folder / "train", folder / "model"
    tuzet("train", "--data", train, "--lang", lang, "--output", model, "--max-minutes", MINUTES[pair])
    editors = {
        "memory": PostEditor(lang, memory=model / "memory.json"),
        f"model ({MINUTES[pair]} min)": PostEditor(lang, model=model),
        "memory + model": PostEditor(lang, model=model, memory=model / "memory.json"),
    }

    dev, trained = load_pairs(folder / "dev"), set(map(source_key, load_pairs(train)))
    source, mt, pe = (list(dev[column]) for column in COLUMNS)
    systems = {"untouched MT": mt} | {
        name: [r.text for r in editor.edit(mt, source)] for name, editor in editors.items()
    }
    table = score_table(compare(Test([pe], lang=lang), systems, ["bleu", "chrf++", "ter"]), folded=False)
    repeated = sum(source_key(row) in trained for row in dev)
    yield table._replace(title=f"{pair}: {len(dev):,} lines, {repeated} of them with a source that training had")


def peak_memory(folder: Path) -> Iterator[Table]:
    rows = [["Rows", "data pairs", "data split"]]
    for size in (100_000, 1_000_000):
        table, pairs = folder / "table.jsonl", folder / "pairs.jsonl"
        with table.open("w") as stream:
            for number in range(size):
                print(
                    json.dumps({column: f"the {column} text of row {number} " * 4 for column in COLUMNS}), file=stream
                )
        runs = tuzet("data", "pairs", table, "-o", pairs), tuzet("data", "split", pairs, "-o", folder / str(size))
        rows.append([f"{size:,}", *(f"{megabytes} MB" for _, megabytes in runs)])
    yield Table("Peak memory", rows)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["peak-memory", *MINUTES], action="append")
    # A child's peak counts this process's too, so that comes before any model is loaded here.
    for part in parser.parse_args().only or ["peak-memory", *MINUTES]:
        with TemporaryDirectory() as temporary:
            tables = peak_memory(Path(temporary)) if part == "peak-memory" else post_edits(part, Path(temporary))
            print(*tables, sep="\n", flush=True)
