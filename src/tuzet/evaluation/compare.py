"""Systems scored side by side, as the JSON of `tuzet eval`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from tuzet.errors import InputError
from tuzet.evaluation import bootstrap
from tuzet.evaluation.editing import edit_measures, harm
from tuzet.evaluation.folding import folder, sample
from tuzet.evaluation.metrics import DEFAULT, get_metric, metric_kinds
from tuzet.evaluation.metrics.base import Counts, References
from tuzet.languages.identification import detect_pack
from tuzet.text.composition import composed
from tuzet.text.diff import diff
from tuzet.text.edits import Edit

LENGTHS = {"1–10": 10, "11–20": 20, "21–30": 30, "31–40": 40, "41+": np.inf}
EXAMPLES = 8
VERSION = 1

Scores = dict[str, Any]


@dataclass
class Test:
    """A test set."""

    __test__ = False

    references: References
    source: Sequence[str] | None = None
    labels: dict[str, Sequence[str]] = field(default_factory=dict)
    """A label for each line, by what it tells: `domain`, `direction`."""
    lang: str | None = None


def compare(
    test: Test,
    systems: Mapping[str, Sequence[str]],
    metrics: Sequence[str] = DEFAULT,
    *,
    baseline: bool = False,
    edits: Mapping[str, Sequence[Sequence[Edit]]] | None = None,
    resample: bool = True,
    details: bool = False,
) -> Scores:
    """Every system against the references, and each later one against the first.

    With `baseline`, the first is the MT that the others post-edit, and `edits` has the edits that reports gave.
    `details` adds what only the page shows: each line's change, and examples.
    """
    if len({len(lines) for lines in (*test.references, *systems.values())}) > 1 or not test.references:
        raise InputError("every system and every reference must have the same number of lines, and at least one")
    first = next(iter(systems))
    # A report's edits have their offsets in the MT as it was given. All else is scored with its letters composed.
    given = systems[first]
    test = replace(test, references=[list(map(composed, lines)) for lines in test.references])
    systems = {name: list(map(composed, lines)) for name, lines in systems.items()}
    comparison = _Comparison(test, systems, metrics)
    results = []
    for name, lines in systems.items():
        result = {"name": name, **comparison.scores(name)}
        if resample:
            result |= comparison.significance(name, first)
        if name != first and baseline:
            result |= comparison.line_changes(name, first, details)
            if edits and name in edits:
                result["edits"] = edit_measures(given, edits[name], test.references)
            else:
                made = [diff(mt, line) if mt != line else [] for mt, line in zip(systems[first], lines, strict=True)]
                result["edits"] = edit_measures(systems[first], made, test.references)
        results.append(result)
    return {"version": VERSION, "lines": len(test.references[0]), "systems": results}


class _Comparison:
    def __init__(self, test: Test, systems: Mapping[str, Sequence[str]], metrics: Sequence[str]) -> None:
        self._test, self._systems = test, systems
        lang = test.lang
        if not lang and any(kind.needs_pack for name, kind in metric_kinds().items() if name in metrics):
            lang = getattr(detect_pack(" ".join(sample(test.references[0]))), "code", None)
        self._metrics = {metric.name: metric for metric in (get_metric(name, lang) for name in metrics)}
        self._chrf = self._metrics.get("chrf++") or get_metric("chrf++")
        fold = folder([*test.references, *systems.values()], lang)
        self._folded = {name: list(map(fold, lines)) for name, lines in systems.items()}
        self._folded_references = [list(map(fold, lines)) for lines in test.references]
        self._counts = {
            (name, folded, metric.name): metric.count(lines, references)
            for folded, texts, references in (
                (False, systems, test.references),
                (True, self._folded, self._folded_references),
            )
            for name, lines in texts.items()
            for metric in self._metrics.values()
        }
        self._samples: dict[tuple[str, bool, str], Counts] = {}

    def _table(self, name: str, folded: bool, rows: Any = slice(None)) -> dict[str, float]:
        return {
            key: metric.score(self._counts[name, folded, key][rows].sum(0)) for key, metric in self._metrics.items()
        }

    def scores(self, name: str) -> Scores:
        references = len(self._test.references)
        scores: Scores = {
            **self._table(name, folded=False),
            "folded": self._table(name, folded=True),
            "signatures": {key: metric.signature(references) for key, metric in self._metrics.items()},
        }
        for key, groups in self._groups().items():
            scores[f"by_{key}"] = {
                label: {"lines": len(rows), **self._table(name, False, rows), "folded": self._table(name, True, rows)}
                for label, rows in groups.items()
                if len(rows)
            }
        return scores

    def _groups(self) -> dict[str, dict[str, Any]]:
        bins = np.searchsorted(list(LENGTHS.values()), [len(line.split()) for line in self._test.references[0]])
        groups = {"length": {label: np.flatnonzero(bins == number) for number, label in enumerate(LENGTHS)}}
        for key, labels in self._test.labels.items():
            rows: dict[str, Any] = {label: [] for label in sorted(set(labels))}
            for row, label in enumerate(labels):
                rows[label].append(row)
            groups[key] = rows
        return groups

    def significance(self, name: str, first: str) -> Scores:
        if not self._samples:
            totals = dict(zip(self._counts, bootstrap.resample(list(self._counts.values())), strict=True))
            self._samples = {key: bootstrap.scores(self._metrics[key[2]], rows) for key, rows in totals.items()}
        found: Scores = {}
        for folded, prefix in ((False, ""), (True, "folded_")):
            samples = {key: self._samples[name, folded, key] for key in self._metrics}
            found[f"{prefix}intervals"] = {key: list(bootstrap.interval(values)) for key, values in samples.items()}
            if name != first:
                ours, theirs = self._table(name, folded), self._table(first, folded)
                lines = len(next(iter(self._counts.values())))
                found[f"{prefix}p_values"] = {
                    key: bootstrap.p_value(ours[key] - theirs[key], values - self._samples[first, folded, key], lines)
                    for key, values in samples.items()
                }
        return found

    def line_changes(self, name: str, first: str, details: bool) -> Scores:
        """A line is better or worse by its folded chrF++."""
        before, after = self._systems[first], self._systems[name]
        modified = [row for row, pair in enumerate(zip(before, after, strict=True)) if pair[0] != pair[1]]
        reworded = [row for row in modified if self._folded[first][row] != self._folded[name][row]]
        changes = {row: self._line_score(name, row) - self._line_score(first, row) for row in reworded}
        result: Scores = {
            "lines": {
                "modified": len(modified),
                "reworded": len(reworded),
                "improved": sum(change > 0 for change in changes.values()),
                "worsened": sum(change < 0 for change in changes.values()),
                "unchanged": len(before) - len(modified),
                **harm(self._folded[first], self._folded[name], self._folded_references),
            }
        }
        if details:
            ranked = sorted(changes, key=changes.__getitem__)
            examples = {
                "most_improved": [row for row in ranked[::-1][:EXAMPLES] if changes[row] > 0],
                "most_harmed": [row for row in ranked[:EXAMPLES] if changes[row] < 0],
            }
            result["changes"] = list(changes.values())
            result |= {
                key: [self._example(name, first, row, changes[row]) for row in rows] for key, rows in examples.items()
            }
        return result

    def _line_score(self, name: str, row: int) -> float:
        return self._chrf.corpus_score([self._folded[name][row]], [[lines[row]] for lines in self._folded_references])

    def _example(self, name: str, first: str, row: int, change: float) -> Scores:
        return {
            "line": row + 1,
            "change": change,
            "source": self._test.source and self._test.source[row],
            "mt": self._systems[first][row],
            "text": self._systems[name][row],
            "reference": self._test.references[0][row],
        }
