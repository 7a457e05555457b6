"""What goes up for a model: no training text, no checkpoint and no local path."""

import json
import shutil
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path, PureWindowsPath
from typing import Any

import yaml

from tuzet.data.corpora import corpus_names
from tuzet.errors import InputError
from tuzet.hub.card import card_of, model_card
from tuzet.hub.licences import hub_licence
from tuzet.inference.estimation.config import CONFIG
from tuzet.inference.folders import ADAPTER, MEMORY, ONNX_INDEX
from tuzet.inference.manifest import Base, Manifest
from tuzet.io.settings import read_json, read_yaml
from tuzet.training.cards import STORED
from tuzet.training.folder import HASHES, PLOT, RECIPE, RESULTS

COPIED = [
    "*.safetensors",
    "*.onnx",
    ONNX_INDEX,
    "model.safetensors.index.json",
    "tokenizer.json",
    "vocab.json",
    "*.model",
    "*.spm",
    "*.jinja",
    PLOT,
    RESULTS,
    STORED,
    CONFIG,
]
CONFIGS = ["config.json", "generation_config.json", "tokenizer_config.json", ADAPTER]
LOCAL_MODEL = "a local model"


def stage_model(model: Path, repo_id: str, folder: Path, with_memory: bool, licence: str | None = None) -> None:
    """Put into `folder` what is uploaded of `model` as `repo_id`: its memory only `with_memory`, and any `licence`."""
    manifest = Manifest.load(model)
    if licence and manifest.license and hub_licence(licence) != hub_licence(manifest.license):
        raise InputError(f"{model} has the licence {manifest.license}; --license is for a model that has none")
    manifest.license = manifest.license or licence
    if manifest.base and _is_path(manifest.base.name):
        if (model / ADAPTER).is_file():
            raise InputError(
                f"{model} is an adapter of a local model, which others lack; train with `lora: {{merge: true}}`"
            )
        manifest = replace(manifest, base=Base(LOCAL_MODEL))
    if with_memory and not (model / MEMORY).is_file():
        raise InputError(f"{model} has no {MEMORY}")
    patterns = [*COPIED, *card_of(model, manifest, read_json(model / RESULTS), repo_id).files]
    for path in filter(Path.is_file, model.iterdir()):
        if with_memory if path.name == MEMORY else any(fnmatch(path.name, pattern) for pattern in patterns):
            shutil.copyfile(path, folder / path.name)
    for name in (name for name in CONFIGS if (model / name).is_file()):
        config = _without_path_values(read_json(model / name))
        if name == ADAPTER and manifest.base:
            config |= {"base_model_name_or_path": manifest.base.name, "revision": manifest.base.revision}
        (folder / name).write_text(json.dumps(config, indent=1, ensure_ascii=False), "utf-8")
    manifest.save(folder)

    aliases: dict[str, str] = {}
    recipe = _without_paths(read_yaml(model / RECIPE), aliases)
    recipe["output"] = "model"
    recipe |= {key: manifest.base and manifest.base.name for key in ("encoder", "from") if recipe.get(key)}
    data = {aliases.get(name, name): record for name, record in read_json(model / HASHES).items()}
    (folder / RECIPE).write_text(yaml.safe_dump(recipe, sort_keys=False, allow_unicode=True), "utf-8")
    (folder / HASHES).write_text(json.dumps(data, indent=1), "utf-8")
    (folder / "README.md").write_text(model_card(folder, repo_id), "utf-8")


def _is_path(value: Any) -> bool:
    return isinstance(value, str) and (value.startswith("/") or PureWindowsPath(value).is_absolute())


def _without_path_values(config: dict[str, Any]) -> dict[str, Any]:
    return {
        key: _without_path_values(value) if isinstance(value, dict) else value
        for key, value in config.items()
        if not _is_path(value) and key != "_name_or_path"
    }


def _without_paths(recipe: dict[str, Any], aliases: dict[str, str]) -> dict[str, Any]:
    """The recipe with `data-1`, `data-2`… for each input that is not a public corpus."""

    def alias(name: str) -> str:
        return name if name in corpus_names() else aliases.setdefault(name, f"data-{len(aliases) + 1}")

    for data in (*recipe["phases"], recipe["validation"]):
        for key in (key for key in ("text", "pairs", "parallel", "back", "forward") if key in data):
            data[key] = list(map(alias, data[key]))
    if "tm" in recipe:
        recipe["tm"] = list(map(alias, recipe["tm"]))
    # Training arguments can name private runs, projects and files.
    arguments = {
        key: value for key, value in recipe.get("training_arguments", {}).items() if isinstance(value, int | float)
    }
    return recipe | {"test": list(map(alias, recipe["test"])), "columns": {}, "training_arguments": arguments}
