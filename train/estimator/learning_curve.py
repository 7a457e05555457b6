"""`python train/estimator/learning_curve.py START FOLDER`: what more labels bring, and FOLDER/curve.svg. It resumes.

START is an estimator that has seen no labelled Kazakh or Uzbek. Each point goes on from the last with new rows, so
every row is seen once. One more tries people's labels of other languages.
"""

import logging
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from labelled import by_people, model_labelled, save
from matplotlib.figure import Figure

from tuzet.data.quality import RatedPair
from tuzet.evaluation.tables import Table
from tuzet.io.settings import read_json
from tuzet.training import train

SIZES = (0, 1000, 2000, 4000)
"""And then all the rows."""
CALIBRATION = 200
"""Only the ranking is scored, so that few rows are spent on the risk."""


def tuned(start: Path, rows: Sequence[RatedPair], output: Path) -> Path:
    if not (output / "tuzet.json").is_file():
        held_out = model_labelled("validation")
        sources = {row.src for row in held_out[:CALIBRATION]}
        validation = save(output.parent / "calibration.jsonl", held_out[:CALIBRATION])
        test = save(output.parent / "scored.jsonl", (row for row in held_out if row.src not in sources))
        phase = {"epochs": 1, "learning_rate": 5e-4, "batch_tokens": 1000, "evaluations": 1}
        phases = [phase | {"pairs": [save(output.with_suffix(".jsonl"), rows)]}]
        recipe = {"task": "estimate", "from": str(start), "phases": phases, "validation": {"pairs": [validation]}}
        train(recipe=recipe | {"test": [test]}, output=output)
    return output


def auc(run: Path, system: int = 0) -> str:
    return f"{list(read_json(run / 'results.json')['systems'].values())[system]['serious_auc']:.3f}"


def plot(sizes: Sequence[int], values: Sequence[float], path: Path) -> None:
    figure = Figure(figsize=(5, 2.8), layout="tight")
    figure.subplots(subplot_kw={"xlabel": "Labelled lines", "ylabel": "AUC"}).plot(sizes, values, marker="o")
    figure.savefig(path, metadata={"Date": None, "Creator": None})


def main(start: Path, folder: Path) -> None:
    rows, runs = model_labelled("train"), {0: start}
    for seen, size in pairwise((*SIZES, len(rows))):
        runs[size] = tuned(runs[seen], rows[seen:size], folder / str(size))
    table = [["0", auc(runs[SIZES[1]], 1)], *([f"{size:,}", auc(run)] for size, run in runs.items() if size)]
    plot(list(runs), [float(value) for _, value in table], folder / "curve.svg")
    seen, size = SIZES[1:3]
    mixed = tuned(runs[seen], [*rows[seen:size], *by_people()[:size]], folder / "with-people")
    table.append([f"{size:,}, and as many of MQM and ESA", auc(mixed)])
    print(Table("AUC for a serious error, on the validation split", [["Labelled lines", "AUC"], *table]))


if __name__ == "__main__":
    logging.basicConfig(format="%(message)s")
    logging.getLogger("tuzet").setLevel(logging.INFO)
    main(*map(Path, sys.argv[1:]))
