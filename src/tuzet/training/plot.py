"""The plot of a run's losses."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from tuzet.training.trainer import History


def plot_losses(histories: Sequence[History], path: Path) -> None:
    """Draw the `histories` of the phases as a picture at `path`."""
    figure = Figure((5.5 * len(histories), 3.6), layout="constrained")
    for number, (axes, history) in enumerate(
        zip(figure.subplots(1, len(histories), squeeze=False)[0], histories, strict=True), 1
    ):
        for key, label, marker in (("loss", "training", ""), ("eval_loss", "validation", "o")):
            logged = [entry for entry in history if key in entry]
            axes.plot([entry["step"] for entry in logged], [entry[key] for entry in logged], label=label, marker=marker)
        axes.set(title=f"Phase {number}", xlabel="step", ylabel="loss per token", yscale="log")
        axes.legend(frameon=False)
    figure.savefig(path, dpi=120)
