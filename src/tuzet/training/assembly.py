"""Putting a recipe together from a file, the user's data and overrides, for the command and for Python alike."""

import json
import logging
from collections.abc import Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import fields
from itertools import islice
from pathlib import Path
from typing import Any

from tuzet.data.pairs import Table
from tuzet.errors import InputError, unknown
from tuzet.io.settings import parse_yaml
from tuzet.languages.identification import detect_language
from tuzet.llm.names import TASK as LLM
from tuzet.llm.names import is_causal
from tuzet.training.recipe import Phase, Recipe
from tuzet.training.tasks import task_class

log = logging.getLogger(__name__)

PATIENCE = 3
_RECIPE_KEYS = {each.name for each in fields(Recipe)} | {"from"}
_PHASE_KEYS = {each.name for each in fields(Phase)}


def assemble(
    name: str,
    content: Mapping[str, Any] | None,
    tables: Mapping[str, str],
    overrides: Mapping[str, Any],
    datasets: Mapping[str, Any] | None = None,
) -> Recipe:
    """The recipe of a run.

    Args:
        name: Names it in messages, and its default output folder.
        content: The keys of a recipe file, if there is one.
        tables: The user's own `train`, `validation` and `test` tables, where given.
        overrides: As for `override`. They come last.
        datasets: Rows in memory, by the names that `tables` uses for them.
    """
    keys = deepcopy(dict(content or {}))
    _add_tables(keys, tables, name)
    # The task and the language decide the default recipe, whose phases the overrides may then change.
    general = deepcopy(keys)
    for key, value in overrides.items():
        if key.split(".")[0] in _RECIPE_KEYS - {"phases"}:
            override(general, key, value)
    # A recipe may have come with someone else's model, and importing a module runs it.
    if ":" in str(keys.get("task")) and "task" not in overrides:
        raise InputError(f"{name} names code to import; if you trust it, give --task {keys['task']} too")
    is_llm = _starts_from_causal(general)
    task = task_class(LLM if is_llm else str(general.get("task", "edit")))
    if task.needs_lang and "train" in tables and not (general.get("lang") or general.get("directions")):
        keys["lang"] = general["lang"] = _language(tables["train"], general, (datasets or {}).get(tables["train"]))
    if content is None:
        keys |= task.default_recipe(general)
    for key, value in overrides.items():
        override(keys, key, value)
    if is_llm:
        keys["task"] = LLM
    if not keys.get("output"):
        keys["output"] = f"runs/{Path(name).stem}"
    return Recipe.from_dict(keys, name if content is not None else "train")


def _starts_from_causal(keys: Mapping[str, Any]) -> bool:
    """Whether an editor is to be made from a causal model, which has a task of its own."""
    task, base = keys.get("task", "edit"), keys.get("from")
    if task not in ("edit", "translate") or not (base and is_causal(str(base), keys.get("revision"))):
        return False
    if task == "translate":
        raise InputError(f"{base} is a causal model: train it as an editor, and `drop_mt` teaches it to translate too")
    return True


def _add_tables(keys: dict[str, Any], tables: Mapping[str, str], name: str) -> None:
    """The pairs take the place of those in the recipe's last phase, or follow it if that one has text."""
    if data := tables.get("train"):
        if Path(data, "train.jsonl").is_file():
            sides = {
                side: str(path) for side in ("validation", "test") if (path := Path(data, f"{side}.jsonl")).is_file()
            }
            tables, data = {**sides, **tables}, str(Path(data, "train.jsonl"))
        phases = keys.get("phases") or []
        if not (isinstance(phases, list) and all(isinstance(phase, dict) for phase in phases)):
            raise InputError(f"{name}: phases: expected a list of phases")
        if phases and not phases[-1].get("text"):
            keys["phases"] = [*phases[:-1], phases[-1] | {"pairs": [data]}]
        else:
            keys["phases"] = [*phases, {"pairs": [data], "patience": PATIENCE}]
        # The gate must be calibrated on the real pairs, not on a recipe's clean text.
        if isinstance(keys.get("validation"), dict) and keys["validation"].get("text"):
            del keys["validation"]
    if "validation" in tables:
        keys["validation"] = {"pairs": [tables["validation"]]}
    if "test" in tables:
        keys["test"] = [tables["test"]]


def _language(data: str, keys: Mapping[str, Any], rows: Any) -> str:
    if Path(data, "train.jsonl").is_file():
        data = str(Path(data, "train.jsonl"))
    languages = {"src": keys.get("source_lang")}
    table = Table(data, ["pe"], keys.get("columns") or {}, languages, keys.get("encoding"), rows=rows)
    if not (lang := detect_language(" ".join(row["pe"] for row in islice(table, 200)))):
        raise InputError("the language of the post-edits is not clear; give --lang")
    log.info("the post-edits look like %s; give --lang if they are not", lang)
    return lang


def parse_setting(text: str) -> tuple[str, Any]:
    """The key and the value of `--set KEY=VALUE`."""
    key, equals, value = text.partition("=")
    if not (key.strip() and equals):
        raise InputError(f"--set {text}: write it as KEY=VALUE")
    # YAML would read 1e-4 as text.
    with suppress(ValueError):
        return key.strip(), json.loads(value)
    if value.startswith(("[", "{")):
        return key.strip(), parse_yaml(f"value: {value}", f"--set {key}")["value"]
    return key.strip(), {"True": True, "False": False, "None": None}.get(value, value)


def override(keys: dict[str, Any], key: str, value: Any) -> None:
    """Set one key among the `keys` of a recipe.

    `key` is a recipe's key, with dots for its parts (`lora.rank`, `phases.0.steps`); or a phase's, which is then set in
    every phase; or a field of `TrainingArguments`.
    """
    path = key.split(".")
    if path[0] in _RECIPE_KEYS:
        _set(keys, ["from" if path[0] == "base" else path[0], *path[1:]], value, key)
    elif path[0] in _PHASE_KEYS:
        for number in range(len(keys["phases"]) if isinstance(keys.get("phases"), list) else 0):
            _set(keys, ["phases", str(number), *path], value, key)
    else:
        from tuzet.training.arguments import argument_names

        if path[0] not in argument_names():
            raise unknown("key", path[0], _RECIPE_KEYS | _PHASE_KEYS | argument_names())
        _set(keys, ["training_arguments", *path], value, key)


def _set(node: Any, path: list[str], value: Any, key: str) -> None:
    step: Any = path[0]
    if isinstance(node, list) and step.isdecimal() and int(step) < len(node):
        step = int(step)
    elif not isinstance(node, dict):
        raise InputError(f"cannot set {key}: the recipe has no {step!r} there")
    if len(path) > 1:
        if isinstance(node, dict) and node.get(step) is None:
            node[step] = {}
        _set(node[step], path[1:], value, key)
        return
    node[step] = value
    # A phase's `steps` would hide its new `epochs`.
    if step == "epochs":
        node.pop("steps", None)
