"""The charts of the report, each as SVG."""

import io
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from tuzet.evaluation.compare import Scores
from tuzet.evaluation.metrics import metric_kinds
from tuzet.evaluation.tables import headline_metric

BETTER, WORSE = "#1a7f5a", "#c2410c"
# Names are the user's text, so a $ in one starts no formula.
_STYLE: Any = {"text.parse_math": False, "svg.fonttype": "none", "axes.spines.top": False, "axes.spines.right": False}


def charts(comparison: Scores) -> Iterator[tuple[str, bytes]]:
    """Each chart with its caption."""
    systems, metric = comparison["systems"], headline_metric(comparison)
    title = f"Folded {metric_kinds()[metric].title}"
    drawings: list[tuple[str, Callable[..., None]]] = [
        (f"{title} against sentence length", lambda figure: _by_length(figure, systems, metric))
    ]
    for system in systems:
        if system.get("changes"):
            caption = f"{system['name']}: change in folded chrF++ of the reworded lines"
            drawings.append((caption, lambda figure, system=system: _changes(figure, system["changes"])))
        if len(system.get("by_direction", ())) > 1:
            caption = f"{system['name']}: {title} by direction"
            drawings.append((caption, lambda figure, system=system: heat_map(figure, system["by_direction"], metric)))
    for caption, draw in drawings:
        with rc_context(_STYLE):
            figure, svg = Figure((6, 3.6), layout="constrained"), io.BytesIO()
            draw(figure)
            figure.savefig(svg, format="svg", metadata={"Date": None})
        yield caption, svg.getvalue()


def _by_length(figure: Figure, systems: list[Scores], metric: str) -> None:
    axes = figure.subplots()
    labels = [f"{label}\n{group['lines']:,} lines" for label, group in systems[0]["by_length"].items()]
    drawn = [
        axes.plot(labels, [group["folded"][metric] for group in system["by_length"].values()], marker="o")[0]
        for system in systems
    ]
    axes.set_xlabel("words in the reference")
    axes.legend(drawn, [system["name"][-40:] for system in systems], frameon=False, fontsize="small")


def _changes(figure: Figure, changes: list[float]) -> None:
    axes = figure.subplots()
    # A few collapsed loops would otherwise squeeze all the rest into one bar.
    limit = max(float(np.percentile(np.abs(changes), 97)), 1.0)
    values, bins = np.clip(changes, -limit, limit), np.linspace(-limit, limit, 29).tolist()
    axes.hist(
        [values[values < 0], values[values > 0]], bins, stacked=True, color=[WORSE, BETTER], label=["worse", "better"]
    )
    axes.set(xlabel="points; the outer bars hold all beyond them", ylabel="lines")
    axes.legend(frameon=False)


def heat_map(figure: Figure, directions: Scores, metric: str) -> None:
    """Draw on `figure` the folded `metric` of each of `directions`."""
    cells = {split_direction(label): group["folded"][metric] for label, group in directions.items()}
    sources, targets = (sorted(set(side)) for side in zip(*cells, strict=True))
    axes = figure.subplots()
    image = axes.imshow(
        [[cells.get((source, target), np.nan) for target in targets] for source in sources], "Blues", aspect="auto"
    )
    low, high = image.get_clim()
    for (source, target), score in cells.items():
        colour = "white" if score > low + 0.6 * (high - low) else "black"
        axes.text(targets.index(target), sources.index(source), f"{score:.1f}", ha="center", va="center", color=colour)
    axes.set_xticks(range(len(targets)), targets)
    axes.set_yticks(range(len(sources)), sources)
    axes.set(xlabel="into", ylabel="from")


def split_direction(label: str) -> tuple[str, str]:
    """`en-kk`, `en→kk`, `en->kk` and `eng_Latn-kaz_Cyrl` all give their two sides."""
    for mark in ("→", "->", ">", "-", "_", " "):
        source, found, target = label.partition(mark)
        if found:
            return source.strip(), target.strip()
    return label, ""
