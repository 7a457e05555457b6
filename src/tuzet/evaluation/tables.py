"""A comparison as tables, for the terminal and for the page."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tuzet.evaluation.compare import Scores
from tuzet.evaluation.metrics import metric_kinds

SIGNIFICANT = 0.05
LEGEND = (
    "± is half the 95% bootstrap interval. In brackets: the difference from the first row, * where p < 0.05 by paired "
    "bootstrap. Folded scores ignore the form of apostrophes, quotes and dashes, and the alphabet."
)


class Table(NamedTuple):
    """A `title` and `rows`, which print as Markdown."""

    title: str
    rows: Sequence[Sequence[str]]
    """The first is the header."""

    def __str__(self) -> str:
        """Markdown, aligned to be read as it is."""
        rows = [[cell.replace("|", "\\|") for cell in row] for row in self.rows]
        widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
        lines = [[cell.ljust(width) for cell, width in zip(row, widths, strict=True)] for row in rows]
        lines.insert(1, ["-" * width for width in widths])
        return f"{self.title}\n\n" + "\n".join(f"| {' | '.join(line)} |" for line in lines) + "\n"


def score_table(comparison: Scores, folded: bool) -> Table:
    """The scores of each system in `comparison`, `folded` or as stored."""
    systems, prefix = comparison["systems"], "folded_" * folded
    names, kinds = list(systems[0]["folded"]), metric_kinds()

    def cell(system: Scores, name: str) -> str:
        value, first = ((scores["folded"] if folded else scores)[name] for scores in (system, systems[0]))
        low, high = system[f"{prefix}intervals"][name]
        if system is systems[0]:
            return f"{value:.2f} ±{(high - low) / 2:.2f}"
        star = "*" * (system[f"{prefix}p_values"][name] < SIGNIFICANT)
        return f"{value:.2f} ±{(high - low) / 2:.2f} ({value - first:+.2f}{star})"

    header = ["System", *(kinds[name].title + " ↓" * kinds[name].lower_is_better for name in names)]
    rows = [[system["name"], *(cell(system, name) for name in names)] for system in systems]
    return Table(f"{'Folded' if folded else 'As stored'}, {comparison['lines']:,} lines", [header, *rows])


def headline_metric(comparison: Scores) -> str:
    """chrF++ if `comparison` has it, and else its first metric."""
    names = comparison["systems"][0]["folded"]
    return "chrf++" if "chrf++" in names else next(iter(names))


def tables(comparison: Scores) -> Iterator[Table]:
    """All the tables that `tuzet eval` prints for `comparison`."""
    systems = comparison["systems"]
    yield score_table(comparison, folded=True)
    yield score_table(comparison, folded=False)
    if editors := [system for system in systems if "edits" in system]:
        yield _lines_table(editors)
        yield _edits_table(editors)
    for system in editors:
        for group in ("stage", "rule"):
            if found := system["edits"][f"by_{group}"]:
                rows = [[name, *_edit_cells(edits)] for name, edits in found.items()]
                yield Table(f"Edits of {system['name']}, by {group}", [[group.title(), *_EDIT_HEADER], *rows])
    metric = headline_metric(comparison)
    for key in (key for key in systems[0] if key.startswith("by_") and len(systems[0][key]) > 1):
        title = "Reference words" if key == "by_length" else key.removeprefix("by_").title()
        rows = [
            [label, f"{group['lines']:,}", *(f"{system[key][label]['folded'][metric]:.2f}" for system in systems)]
            for label, group in systems[0][key].items()
        ]
        header = [title, "Lines", *(system["name"] for system in systems)]
        yield Table(f"Folded {metric_kinds()[metric].title} {key.replace('_', ' ')}", [header, *rows])


_EDIT_HEADER = ["Edits", "Helped", "Harmed", "Precision", "Recall"]


def _edit_cells(edits: Scores) -> list[str]:
    counts = [f"{edits[key]:,}" for key in ("made", "helped", "harmed")]
    return [*counts, f"{edits['precision']:.1f}%", f"{edits['recall']:.1f}%"]


def _lines_table(systems: Sequence[Scores]) -> Table:
    counts = {
        "Lines modified": "modified",
        "Better": "improved",
        "Worse": "worsened",
        "Left alone": "unchanged",
        "Right words removed": "right_words_removed",
    }
    rows = [
        [
            system["name"],
            *(f"{system['lines'][key]:,}" for key in counts.values()),
            f"{system['lines']['right_lines_spoiled']:,} of {system['lines']['right_lines']:,}",
        ]
        for system in systems
    ]
    return Table("Against the untouched MT", [["System", *counts, "Right lines spoiled"], *rows])


def _edits_table(systems: Sequence[Scores]) -> Table:
    rows = [
        [
            system["name"],
            *_edit_cells(system["edits"]),
            f"{system['edits']['word_edits_saved']:,} of {system['edits']['word_edits_before']:,}",
        ]
        for system in systems
    ]
    return Table("Edits", [["System", *_EDIT_HEADER, "Word edits saved"], *rows])
