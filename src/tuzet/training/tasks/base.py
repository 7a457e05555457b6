"""What a task is. It owns its columns, collator, model, loss and scoring; the trainer knows only this interface."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from torch import Tensor, nn

from tuzet.errors import InputError
from tuzet.inference.manifest import Manifest
from tuzet.training.batches import Examples
from tuzet.training.cards import Card, Results
from tuzet.training.inputs import Inputs
from tuzet.training.recipe import Phase, Recipe

__all__ = ["Card", "Objective", "Results", "Task"]


@dataclass
class Objective:
    """What the trainer minimises in one phase.

    Attributes:
        model: Any module. Its parameters that require a gradient are trained.
        train: The examples to learn from.
        validation: The examples whose loss picks the best checkpoint.
        loss: A batch's mean loss, from the model (which may be wrapped for several devices) and the batch.
        learning_rate: For a phase that sets none.
        epochs: For a phase that sets neither epochs nor steps.
        min_steps: Such a phase takes at least this many steps.
        prepare: Called before the phase trains or resumes, with the model as the phase before has left it.
    """

    model: nn.Module
    train: Examples
    validation: Examples
    loss: Callable[[nn.Module, Mapping[str, Tensor]], Tensor]
    learning_rate: float
    epochs: float = 10
    min_steps: int = 300
    prepare: Callable[[], None] | None = None


class Task(ABC):
    """One run of a kind of training. `run.py` calls `load_data`, `load_model`, `objective` and `finish`, in that order.

    All but `finish` run on every rank and on every resumption, so they must depend on the recipe and its seed alone.

    Args:
        recipe: Refused with an `InputError` if it does not suit the task.
        datasets: Rows in memory, by the names that the recipe uses for them.
    """

    needs_lang: ClassVar[bool] = True
    """Whether a recipe must have `lang`. If so, `--data` without `--lang` detects it."""
    files: ClassVar[Sequence[str]] = ()
    """Patterns of the files that `tuzet push` sends, beside weights, configs and the tokenizer."""

    def __init__(self, recipe: Recipe, datasets: Mapping[str, Any] | None = None) -> None:
        self.recipe, self.inputs = recipe, Inputs(recipe, datasets or {})
        if self.needs_lang and not recipe.lang:
            raise InputError("the recipe needs `lang` (--lang)")
        self.check()

    @classmethod
    def default_recipe(cls, keys: Mapping[str, Any]) -> dict[str, Any]:
        """The recipe of a run that has none, given the `keys` that its options set. Those then replace its own."""
        return {}

    @abstractmethod
    def check(self) -> None:
        """Raise an `InputError` if the recipe does not suit this task."""

    @abstractmethod
    def load_data(self) -> None:
        """Read and split the data. Each input's hash goes to `self.inputs`, by its readers or by its `record`."""

    @abstractmethod
    def load_model(self) -> None:
        """Build or load the model that training starts from. The random seed has been set."""

    @abstractmethod
    def objective(self, number: int, phase: Phase) -> Objective:
        """What to train in a `phase`, whose `number` counts from 0."""

    @abstractmethod
    def finish(self, output: Path) -> tuple[Manifest, Results]:
        """Save the trained model in `output`, and score it. The caller writes what this returns."""

    @classmethod
    @abstractmethod
    def report(cls, results: Results) -> str:
        """What `tuzet train` prints."""

    @classmethod
    def advice(cls, output: Path) -> str | None:
        """How to use the finished model in `output`."""
        return None

    @classmethod
    def card(cls, manifest: Manifest, results: Results, repo_id: str) -> Card | None:
        """For a model with this `manifest` and these `results`, to be published as `repo_id`.

        The run stores it, so that `tuzet push` need not import the task. None for a model of a kind in `cards.CARDS`.
        """
        return None
