"""The output folder of a run: whose it is, and what it records."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import regex
import yaml

from tuzet.errors import InputError, first_line
from tuzet.io.files import write_whole
from tuzet.io.settings import read_json, read_yaml
from tuzet.training.recipe import Recipe

RECIPE, HASHES, RESULTS, PLOT = "recipe.yaml", "data.json", "results.json", "loss.png"
CHECKPOINTS, LOGS, HISTORY = "checkpoints", "logs", "history.json"
_WRITE_FAILED = regex.compile(
    "No space left|File too large|quota exceeded|failed writing|unexpected pos|iostream error"
)


def check_free(recipe: Recipe, hashes: dict[str, Any] | None = None) -> None:
    """The folder must be new, empty, or hold this very run, which is then resumed."""
    folder = Path(recipe.output)
    if not folder.exists() or (folder.is_dir() and all(path.suffix == ".part" for path in folder.iterdir())):
        return
    if not (folder / RECIPE).is_file():
        raise InputError(f"{folder} exists and is not a training run; choose another --output")
    theirs = _identity(Recipe.from_dict(read_yaml(folder / RECIPE), folder / RECIPE))
    differences = [key for key, value in _identity(recipe).items() if theirs[key] != value]
    if hashes and (folder / HASHES).is_file() and read_json(folder / HASHES) != hashes:
        differences.append("data")
    if differences:
        raise InputError(
            f"{folder} holds another run (it differs in {', '.join(differences)}); choose another --output"
        )


def claim(recipe: Recipe, hashes: dict[str, Any]) -> None:
    """Make the output folder of `recipe` this run's, with the `hashes` of its inputs."""
    folder = Path(recipe.output)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot create {folder}: {error.strerror}") from error
    with write_whole(folder / RECIPE) as stream:
        yaml.safe_dump(recipe.to_dict(), stream, sort_keys=False, allow_unicode=True)
    with write_whole(folder / HASHES) as stream:
        json.dump(hashes, stream, indent=1)


@contextmanager
def writing(folder: Path) -> Iterator[None]:
    """A full disk, which torch, safetensors and tokenizers each report by an exception of their own."""
    try:
        yield
    except Exception as error:
        if isinstance(error, InputError) or not _WRITE_FAILED.search(f"{error} {error.__context__}"):
            raise
        raise InputError(
            f"cannot write to {folder} ({first_line(error)}); make room, and the same command resumes the run"
        ) from error


def _identity(recipe: Recipe) -> dict[str, Any]:
    return {key: value for key, value in recipe.to_dict().items() if key != "output"}
