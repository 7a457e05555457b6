"""Train or fine-tune a model, from a table of pairs or from a recipe."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tuzet.cli import pairs
from tuzet.errors import InputError

if TYPE_CHECKING:
    from tuzet.training.recipe import Recipe

log = logging.getLogger(__name__)

_KEYS = ("lang", "source_lang", "task", "arch", "from", "output", "max_minutes", "seed", "columns", "encoding")
PATIENCE = 3


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("recipe", nargs="?", metavar="RECIPE", help="a YAML file; the options below replace its keys")
    parser.add_argument("--data", metavar="TABLE_OR_HUB_ID", help="your pairs, or a folder from `tuzet data split`")
    parser.add_argument("--validation", metavar="TABLE", help="split from the data by default")
    parser.add_argument("--test", metavar="TABLE", help="split from the data by default")
    pairs.add_reading(parser)
    parser.add_argument("--task", choices=["edit", "translate"])
    parser.add_argument("--arch", metavar="NAME", help="gru, lstm, marian, bert, or nllb for LoRA on NLLB")
    parser.add_argument("--from", metavar="MODEL", help="a folder, a Hub id, or a shipped editor such as kk-full")
    parser.add_argument("--lora", action="store_true", help="train an adapter, and not the whole model")
    parser.add_argument("-o", "--output", metavar="DIR", help="where the model goes; the same command resumes it")
    parser.add_argument("--max-minutes", type=float, metavar="N", help="for training; calibration and scoring follow")
    parser.add_argument("--seed", type=int)


def run(arguments: Namespace) -> None:
    recipe = _recipe(arguments)

    from tuzet.io.settings import read_json
    from tuzet.training.folder import MEMORY, RESULTS
    from tuzet.training.results import result_tables, verdict
    from tuzet.training.run import train

    if train(recipe):
        output = Path(recipe.output)
        results = read_json(output / RESULTS)
        print(*result_tables(results), verdict(results), sep="\n")
        if recipe.task == "edit":
            memory = f" --memory {output / MEMORY}" * (output / MEMORY).is_file()
            log.info("to use it: tuzet edit MT.txt --lang %s --model %s%s", recipe.lang, output, memory)


def _recipe(arguments: Namespace) -> "Recipe":
    from tuzet.io.settings import read_settings

    if not (arguments.recipe or arguments.data):
        raise InputError("give a recipe, or your pairs as --data")
    content = read_settings(arguments.recipe) if arguments.recipe else {}
    content |= {key: value for key in _KEYS if (value := getattr(arguments, key)) is not None}
    if arguments.data:
        _add_data(content, arguments)
    if arguments.validation:
        content["validation"] = {"pairs": [arguments.validation]}
    if arguments.test:
        content["test"] = [arguments.test]
    if arguments.lora and not content.get("lora"):
        content["lora"] = {}
    if not content.get("output"):
        content["output"] = f"runs/{Path(arguments.recipe or arguments.data).stem}"

    from tuzet.training.recipe import Recipe
    from tuzet.training.start import shipped_base

    if not arguments.recipe and "from" not in content and content.get("task") != "translate":
        content["from"] = shipped_base(content["lang"], content.get("arch"))
    return Recipe.from_dict(content, arguments.recipe or "train")


def _add_data(content: dict[str, Any], arguments: Namespace) -> None:
    """The pairs take the place of those in the recipe's last phase, or follow it if it has none."""
    data = arguments.data
    if Path(data, "train.jsonl").is_file():
        for side in ("validation", "test"):
            if not getattr(arguments, side) and (path := Path(data, f"{side}.jsonl")).is_file():
                setattr(arguments, side, str(path))
        data = str(Path(data, "train.jsonl"))
    phases = content.get("phases") or []
    if not (isinstance(phases, list) and all(isinstance(phase, dict) for phase in phases)):
        raise InputError(f"{arguments.recipe}: phases: expected a list of phases")
    if phases and not phases[-1].get("text"):
        content["phases"] = [*phases[:-1], phases[-1] | {"pairs": [data]}]
    else:
        content["phases"] = [*phases, {"pairs": [data], "patience": PATIENCE}]
    # The gate must be fitted to the real pairs, not to a recipe's clean text.
    if isinstance(validation := content.get("validation"), dict) and validation.get("text"):
        del content["validation"]
    if not (content.get("lang") or content.get("directions")):
        content["lang"] = pairs.language(arguments, pairs.table(arguments, ["pe"], data))
