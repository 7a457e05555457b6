"""Which names are those of a language model, and the model that one stands for."""

from contextlib import suppress
from functools import cache
from pathlib import Path

from tuzet.errors import InputError, failing_as, require
from tuzet.inference.folders import ADAPTER, NLLB, find_model
from tuzet.inference.manifest import MANIFEST, Manifest
from tuzet.io.files import is_hub_id, is_server
from tuzet.io.settings import read_json
from tuzet.llm.model import Model

TASK = "llm"
"""The task that fine-tunes a causal model."""
_CAUSAL_CLASSES = ("ForCausalLM", "LMHeadModel")


def is_llm(name: object) -> bool:
    """Whether the name of a model is that of a language model, which `load_model` takes."""
    return is_server(name) or (isinstance(name, str | Path) and is_causal(str(name)))


def is_causal(name: str, revision: str | None = None) -> bool:
    """Whether a folder or a Hub id holds a causal model, or an adapter of one. No weights are fetched to tell."""
    # Whatever is wrong with the name is reported by the loader that gets it.
    with suppress(InputError):
        folder = _configs(name, revision)
        if folder and (folder / ADAPTER).is_file():
            config = read_json(folder / ADAPTER)
            base_class = str((config.get("auto_mapping") or {}).get("base_model_class"))
            return config.get("task_type") == "CAUSAL_LM" or base_class.endswith(_CAUSAL_CLASSES)
        if folder:
            config = read_json(folder / "config.json")
            # The class of a model that also reads pictures is named as a translator's is.
            classes = (*_CAUSAL_CLASSES, "ForConditionalGeneration") if "text_config" in config else _CAUSAL_CLASSES
            is_named = any(str(each).endswith(classes) for each in config.get("architectures") or ())
            return is_named and not config.get("is_encoder_decoder")
    return False


def training_of(name: str) -> tuple[Path, Manifest] | None:
    """The folder and the manifest of a language model that `tuzet train` made.

    A served one is known by having its folder's path as its name after the `#`.
    """
    served = name.partition("#")[2]
    folder = (Path(served) if served else None) if is_server(name) else _configs(name, None)
    with suppress(OSError):
        if folder and (folder / MANIFEST).is_file() and (manifest := Manifest.load(folder)).task == TASK:
            return folder, manifest
    return None


def _configs(name: str, revision: str | None) -> Path | None:
    """A folder with the JSON files of the model `name`."""
    if Path(name).is_dir():
        return Path(name)
    return _download_configs(name, revision) if is_hub_id(name) and name != NLLB else None


@cache
def _download_configs(repo_id: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils.tqdm import disable_progress_bars

    with failing_as(f"{repo_id}: neither a folder nor a model on the Hub"), disable_progress_bars():
        return Path(snapshot_download(repo_id, revision=revision, allow_patterns="*.json", ignore_patterns="*/*"))


def short_name(name: str) -> str:
    """A model's name without its server's address, which may change and may hold a key, or its folder's place."""
    name = name.partition("#")[2] if is_server(name) else name
    with suppress(OSError):
        return Path(name).resolve().name if name and Path(name).is_dir() else name
    return name


def load_model(name: str, concurrency: int | None, patience: float) -> Model:
    """The language model called `name`. Its `concurrency` and its `patience` are those of `Client`."""
    if is_server(name):
        from tuzet.llm.chat import Chat

        return Chat(name, concurrency, patience)

    require("train", "running this model", "torch", "transformers", "peft")

    from tuzet.llm.local import LocalModel

    trained = training_of(name)
    return LocalModel(find_model(name), concurrency, bits=trained[1].bits if trained else None)
