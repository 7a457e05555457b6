"""Train or fine-tune a model, from a table of pairs or from a recipe."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tuzet.cli import learn, pairs
from tuzet.errors import InputError
from tuzet.training.tasks import TASKS, task_class

log = logging.getLogger(__name__)

# The options that are a recipe's keys.
_KEYS = ("lang", "source_lang", "task", "arch", "from", "output", "max_minutes", "seed", "columns", "encoding")


def add_arguments(parser: ArgumentParser) -> None:
    """Give `parser` the command's options."""
    parser.add_argument("recipe", nargs="?", metavar="RECIPE", help="a YAML file; the options below replace its keys")
    parser.add_argument("--data", metavar="TABLE_OR_HUB_ID", help="your pairs, or a folder from `tuzet data split`")
    parser.add_argument("--validation", metavar="TABLE", help="split from the data by default")
    parser.add_argument("--test", metavar="TABLE", help="split from the data by default")
    learn.add_translation_memories(parser)
    pairs.add_reading(parser)
    parser.add_argument("--task", metavar="NAME", help=f"{', '.join(TASKS)}, or module:Class; edit by default")
    parser.add_argument("--arch", metavar="NAME", help="gru, lstm, marian, bert, or nllb for LoRA on NLLB")
    parser.add_argument("--from", metavar="MODEL", help="a folder, a Hub id, or a shipped editor such as kk-full")
    parser.add_argument("--lora", action="store_true", help="train an adapter, and not the whole model")
    parser.add_argument("-o", "--output", metavar="DIR", help="where the model goes; the same command resumes it")
    parser.add_argument("--max-minutes", type=float, metavar="N", help="for training; calibration and scoring follow")
    parser.add_argument("--seed", type=int, help="for the random choices (1)")
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="any key of a recipe, of its phases or of TrainingArguments, as in lora.rank=8, epochs=3, report_to=wandb",
    )


def run(arguments: Namespace) -> None:
    """Run the command with its parsed `arguments`."""
    if not (arguments.recipe or arguments.data):
        raise InputError("give a recipe, or your pairs as --data")

    from tuzet.io.settings import read_json, read_settings

    content = read_settings(arguments.recipe) if arguments.recipe else None

    from tuzet.training.assembly import assemble, parse_setting
    from tuzet.training.folder import RESULTS

    overrides = {key: value for key in _KEYS if (value := getattr(arguments, key)) is not None}
    if arguments.tm:
        overrides["tm"] = arguments.tm
    if arguments.lora and not (content and content.get("lora")):
        overrides["lora"] = {}
    overrides |= map(parse_setting, arguments.set)
    given = {"train": arguments.data, "validation": arguments.validation, "test": arguments.test}
    tables = {side: name for side, name in given.items() if name}
    recipe = assemble(arguments.recipe or arguments.data, content, tables, overrides)

    from tuzet.training.run import run_recipe

    if run_recipe(recipe):
        task, output = task_class(recipe.task), Path(recipe.output)
        print(task.report(read_json(output / RESULTS)))
        if advice := task.advice(output):
            log.info("%s", advice)
