"""The training runs that are measured, and their data."""

import sys
import time
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from fine_tuned.planted import Planted, Row, plant
from tuzet import Memory, Pair
from tuzet.cli import main
from tuzet.data.writing import write_rows
from tuzet.inference.folders import MEMORY
from tuzet.inference.manifest import Manifest
from tuzet.training.prompts import Shown, shown

BASE, LARGER = "HuggingFaceTB/SmolLM2-135M-Instruct", "HuggingFaceTB/SmolLM2-360M-Instruct"
SEED = 2
"""Of the planted errors. The method was worked out on those of seed 1."""
VALIDATION_LINES, TEST_LINES = 50, 75
"""Of each kind."""
OWN_TEST = 20
"""The lines that a run itself scores, in many ways. The whole test set is scored afterwards."""
EVIDENCE = 200
SMALL_MODEL = {"batch_tokens": 1000, "learning_rate": 6e-4, "lora.dropout": 0, "evaluations": 2, "epochs": 1}


def written(path: Path, rows: Iterable[Row]) -> Path:
    write_rows(str(path), ({side: row[side] for side in ("src", "mt", "pe")} for row in rows), lambda: "no rows")
    return path


def trained(output: Path, tables: Mapping[str, Sequence[Row]], settings: Mapping[str, object]) -> Path:
    """Run `tuzet train`, or go on with its run in `output`. Each of the `tables` is given as the option of its name."""
    if not (output / "tuzet.json").exists():
        options = [f"--{name}={written(output.with_suffix(f'.{name}.jsonl'), rows)}" for name, rows in tables.items()]
        options += [f"--set={key}={value}" for key, value in settings.items()]
        started = time.process_time()
        if main(["train", *options, "--lang=en", f"--output={output}"]):
            sys.exit("tuzet train failed")
        print(f"{output.name}: {(time.process_time() - started) / 60:.0f} minutes of CPU\n", flush=True)
    return output


@cache
def planted_rows() -> Planted:
    return plant(VALIDATION_LINES, TEST_LINES, SEED)


def planted_run(folder: Path) -> Path:
    rows = planted_rows()
    tables = {"data": rows.train, "tm": rows.tm, "validation": rows.validation, "test": rows.test[:OWN_TEST]}
    return trained(folder / "planted", tables, SMALL_MODEL | {"from": LARGER, "evidence": EVIDENCE, "epochs": 1.5})


def shown_by(run: Path, rows: Sequence[Row]) -> list[Shown]:
    """What the model of a `run` is asked about the `rows` that its memory does not settle."""
    asked = shown([Pair(row["mt"], row["pe"], row["src"]) for row in rows], Memory.load(run / MEMORY))
    room = Manifest.load(run).evidence or 0
    return [each._replace(brief=each.brief.fitted(room)) for each in asked]
