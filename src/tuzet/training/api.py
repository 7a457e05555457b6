"""`tuzet train`, from Python."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from accelerate import PartialState
from datasets import Dataset, DatasetDict
from transformers import TrainerCallback

from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.io.settings import read_json, read_settings
from tuzet.training.assembly import assemble
from tuzet.training.folder import RESULTS
from tuzet.training.run import run_recipe
from tuzet.training.tasks import task_class


@dataclass
class Trained:
    """A finished run. Printing it shows its report.

    Attributes:
        output: The model's folder, for `PostEditor(model=…)` or `load_translator`.
        results: Its test scores, as in `results.json`.
        report: Those scores as `tuzet train` prints them.
    """

    output: Path
    results: dict[str, Any]
    report: str

    def __str__(self) -> str:
        return self.report


def train(
    data: Dataset | DatasetDict | StrPath | None = None,
    *,
    validation: Dataset | StrPath | None = None,
    test: Dataset | StrPath | None = None,
    recipe: Mapping[str, Any] | StrPath | None = None,
    callbacks: Sequence[TrainerCallback] = (),
    **settings: Any,
) -> Trained:
    """Train or fine-tune a model, as `tuzet train` does. The same call resumes a run that was stopped.

    Args:
        data: The pairs: a `Dataset`, a `DatasetDict` with `train` and perhaps `validation` and `test`, or a name that
            `--data` takes. Its columns are found as in a file.
        validation: Split from the data by default.
        test: Split from the data by default.
        recipe: A recipe's file or its keys. Without one, a shipped editor is fine-tuned where the language has one.
        callbacks: Given to the trainer of each phase.
        settings: What `--set` takes, such as `lang`, `output`, `base` (for `from`), `epochs` or `report_to`.
    """
    if data is None and recipe is None:
        raise InputError("give a recipe, or your pairs as `data`")
    given = {"train": data}
    if isinstance(data, DatasetDict):
        if "train" not in data:
            raise InputError(f"the dataset has no `train` split, only {', '.join(data)}")
        given = {side: data.get(side) for side in ("train", "validation", "test")}
    given |= {side: rows for side, rows in (("validation", validation), ("test", test)) if rows is not None}

    tables, datasets = {}, {}
    for side, rows in given.items():
        if isinstance(rows, Dataset):
            tables[side] = f"{side} dataset"
            datasets[tables[side]] = rows
        elif isinstance(rows, str | Path):
            tables[side] = str(rows)
        elif rows is not None:
            raise InputError(f"the {side} data must be a Dataset or a file's name, not a {type(rows).__name__}")

    if recipe is None or isinstance(recipe, Mapping):
        name, content = str(data) if isinstance(data, str | Path) else "model", recipe
    else:
        name, content = str(recipe), read_settings(recipe)
    settings = {key: str(value) if isinstance(value, Path) else value for key, value in settings.items()}
    resolved = assemble(name, content, tables, settings, datasets)
    run_recipe(resolved, datasets, callbacks)
    PartialState().wait_for_everyone()
    results = read_json(Path(resolved.output, RESULTS))
    return Trained(Path(resolved.output), results, task_class(resolved.task).report(results))
