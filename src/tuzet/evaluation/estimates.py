"""Systems compared without a reference, by the quality estimator's scores and flags."""

from collections.abc import Mapping, Sequence

import numpy as np

from tuzet.errors import InputError
from tuzet.evaluation import bootstrap
from tuzet.evaluation.compare import Scores
from tuzet.evaluation.tables import SIGNIFICANT, Table
from tuzet.text.bands import BANDS, band
from tuzet.text.results import Result

FLAGS = ("omission", "mistranslation", "addition")
LEGEND = (
    "The score is the estimated share of lines with no serious error; it is a guide and no proof. ± is half the 95% "
    "bootstrap interval. In brackets: the difference from the first row, * where p < 0.05. The other columns are "
    "shares of lines, and Good only means that no problem was found."
)


def compare_estimates(systems: Mapping[str, Sequence[Result]]) -> list[Scores]:
    """For each system's results: its mean score, tested against the first system's, and its shares of bands and flags.

    Lines that any system has no score for, such as those with an empty source, are left out of all.
    """
    rows = [row for row in zip(*systems.values(), strict=True) if all(result.score is not None for result in row)]
    if not rows:
        raise InputError("no line has a source to be compared with")
    scores = np.array([[result.score for result in row] for row in rows]).T  # (systems, lines)
    means = scores.mean(axis=1)
    samples = [totals[:, 0] / len(rows) for totals in bootstrap.resample([own[:, None] for own in scores])]
    compared = []
    for number, results in enumerate(zip(*rows, strict=True)):
        bands = list(map(band, scores[number]))
        found: Scores = {
            "lines": len(rows),
            "score": float(means[number]),
            "interval": list(bootstrap.interval(samples[number])),
            "bands": {name: bands.count(name) / len(rows) for name in BANDS},
            "flags": {kind: sum(_has(result, kind) for result in results) / len(rows) for kind in FLAGS},
        }
        if number:
            found["p_value"] = bootstrap.p_value(means[number] - means[0], samples[number] - samples[0], len(rows))
        compared.append(found)
    return compared


def _has(result: Result, kind: str) -> bool:
    return any(flag.kind == kind for flag in result.flags)


def estimate_table(systems: Sequence[Scores]) -> Table:
    """Of systems that have a `name`, and under `meaning` what `compare_estimates` gave."""
    first = systems[0]["meaning"]
    rows = [["System", "Score", *(name.title() for name in (*BANDS, *FLAGS))]]
    for system in systems:
        own = system["meaning"]
        low, high = own["interval"]
        score = f"{own['score']:.1f} ±{(high - low) / 2:.1f}"
        if "p_value" in own:
            star = "*" if own["p_value"] < SIGNIFICANT else ""
            score += f" ({own['score'] - first['score']:+.1f}{star})"
        shares = (*own["bands"].values(), *own["flags"].values())
        rows.append([system["name"], score, *(f"{share:.0%}" for share in shares)])
    return Table(f"Estimated quality, {first['lines']:,} lines", rows)
