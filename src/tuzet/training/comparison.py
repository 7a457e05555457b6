"""Finished runs side by side, by the scores and the recipes that their folders hold."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from tuzet.errors import InputError, failing_as
from tuzet.evaluation.metrics import get_metric
from tuzet.evaluation.tables import Table
from tuzet.inference.manifest import MANIFEST
from tuzet.io.settings import read_json, read_yaml
from tuzet.training.folder import HASHES, RECIPE, RESULTS
from tuzet.training.recipe import Recipe
from tuzet.training.scoring import BASELINE, METRICS

Run = dict[str, Any]
"""A run's `name`, `recipe`, `data` and `results`."""

ADVICE = "These are the scores that the runs stored. To test whether two differ, score them on one table, with --data."


def read_run(name: str) -> Run:
    """The finished run in the folder `name`. Its task is not imported."""
    folder = Path(name)
    if not ((folder / MANIFEST).is_file() and (folder / RESULTS).is_file()):
        raise InputError(
            f"{name} is not a finished run of `tuzet train`; a file of translations needs --ref or --source"
        )
    recipe = Recipe.from_dict(read_yaml(folder / RECIPE), folder / RECIPE).to_dict()
    return {"name": name, "recipe": recipe, "data": read_json(folder / HASHES), "results": read_json(folder / RESULTS)}


def run_tables(runs: Sequence[Run]) -> Iterator[Table]:
    """A table of scores for each set of test lines, and one of the settings that differ."""
    tests: dict[tuple[str, str], list[list[str]]] = {}
    others = {}
    for run in runs:
        with failing_as(f"{Path(run['name'], RESULTS)} holds no scores"):
            if not all(isinstance(each, dict) and "cut_off" in each for each in run["results"].values()):
                others[run["name"]] = dict(_leaves(run["results"]))
                continue
            for segments, comparison in run["results"].items():
                title = f"{segments.title()} segments: {comparison['lines']:,} test lines"
                rows = tests.setdefault((title, _test_of(run, comparison)), [])
                for system in comparison["systems"]:
                    row = ["" if system["name"] == BASELINE else run["name"], system["name"], *_cells(system)]
                    rows += [row] * (row not in rows)
    header = ["Run", "System", *(get_metric(name).title for name in METRICS), "Lines better / worse"]
    for (title, _), rows in tests.items():
        alone = any(all(row[0] != run["name"] for row in rows) for run in runs)
        yield Table(title + ", which not every run was scored on" * alone, [header, *rows])
    if others:
        yield _side_by_side("Results, each on its run's own test data", others, only_differences=False)
    settings = {run["name"]: dict(_leaves(run["recipe"] | {"output": None})) for run in runs}
    if len((table := _side_by_side("Settings that differ", settings, only_differences=True)).rows) > 1:
        yield table


def _test_of(run: Run, comparison: Mapping[str, Any]) -> str:
    """Equal for runs with the same test lines. The untouched MT's scores tell, or else the data and its split."""
    first, recipe = comparison["systems"][0], run["recipe"]
    if first["name"] == BASELINE:
        return json.dumps([first[name] for name in METRICS])
    hashes = [record["sha256"] for name, record in run["data"].items() if name in recipe["test"] or not recipe["test"]]
    return json.dumps([sorted(hashes), recipe["lang"], recipe["directions"], bool(recipe["test"]) or recipe["seed"]])


def _cells(system: Mapping[str, Any]) -> list[str]:
    spreads = {name: (high - low) / 2 for name, (low, high) in system["intervals"].items()}
    lines = "{improved} / {worsened}".format(**system["lines"]) if "lines" in system else ""
    return [*(f"{system[name]:.2f} ±{spreads[name]:.2f}" for name in METRICS), lines]


def _leaves(value: Any, key: str = "") -> Iterator[tuple[str, str]]:
    """Each plain value under its dotted key, as `--set` names it."""
    if isinstance(value, dict | list):
        for part, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _leaves(inner, f"{key}.{part}" if key else str(part))
    elif value is not None:
        yield key, f"{value:.4g}" if isinstance(value, float) else str(value)


def _side_by_side(title: str, values: Mapping[str, Mapping[str, str]], only_differences: bool) -> Table:
    keys = dict.fromkeys(key for own in values.values() for key in own)
    rows = [[key, *(own.get(key, "") for own in values.values())] for key in keys]
    return Table(title, [["", *values], *(row for row in rows if len(set(row[1:])) > 1 or not only_differences)])
