"""A model folder: a `transformers` model and tokenizer, and `tuzet.json` with what else tuzet needs."""

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from huggingface_hub import constants, snapshot_download

from tuzet.errors import InputError, first_line
from tuzet.io.files import StrPath, is_hub_id, write_whole
from tuzet.io.settings import Settings, read_json, validate
from tuzet.models.gate import Gate

MANIFEST = "tuzet.json"
MODEL_FILES = ["*.json", "*.safetensors", "*.model", "*.spm", "README.md"]
NLLB, NLLB_REVISION = "facebook/nllb-200-distilled-600M", "f8d333a098d19b4fd9a8b18f94170487ad3f821d"
PICKLE_VARIABLE = "TUZET_ALLOW_PICKLE"


@dataclass
class Base(Settings):
    """The model that training started from."""

    name: str
    revision: str | None = None


@dataclass
class Manifest(Settings):
    lang: str
    max_tokens: int
    """The longest segment that the model was trained on."""
    version: int = 1
    task: Literal["edit", "translate"] = "edit"
    source_lang: str | None = None
    directions: list[str] = field(default_factory=list)
    """Of a translator that is told its target language by a tag, as `en-kk`."""
    segment: bool = False
    """Its input is cut into stems and endings."""
    reads_source: bool = False
    prefix: str = ""
    base: Base | None = None
    license: str | None = None
    rules: dict[str, bool | str] = field(default_factory=dict)
    """As in a style file: the built-in rules that lose against its training pairs are off."""
    gate: Gate = field(default_factory=Gate)
    gate_after_memory: Gate | None = None
    """A memory takes the easy edits, so what the model finds after one is judged apart."""
    seen: dict[str, int] = field(default_factory=dict)
    """See `evidence.count_seen`."""

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        if not path.is_file():
            raise InputError(f"{folder} holds no tuzet model: it has no {MANIFEST}, which `tuzet train` writes last")
        return validate(cls, read_json(path), path)

    def save(self, folder: Path) -> None:
        with write_whole(folder / MANIFEST) as stream:
            print(json.dumps(asdict(self), indent=1, ensure_ascii=False), file=stream)


def find_model(name: StrPath, revision: str | None = None) -> Path:
    """A folder itself, or the local copy of a model on the Hub, for which neither code nor pickles are fetched."""
    if Path(name).is_dir():
        return Path(name)
    if not is_hub_id(name):
        raise InputError(f"{name}: no such model folder")
    revision = revision or (NLLB_REVISION if name == NLLB else None)
    pickled = revision == NLLB_REVISION or os.environ.get(PICKLE_VARIABLE) == "1"
    files = [*MODEL_FILES, *["pytorch_model*.bin"] * pickled]
    try:
        return Path(snapshot_download(str(name), revision=revision, allow_patterns=files, ignore_patterns="*/*"))
    except Exception as error:  # The Hub client and its HTTP library each have exceptions of their own.
        raise InputError(f"{name}: neither a folder nor a model on the Hub ({first_line(error)})") from error


def may_unpickle(folder: Path) -> bool:
    return os.environ.get(PICKLE_VARIABLE) == "1" or _is_pinned_nllb(folder)


def _is_pinned_nllb(folder: Path) -> bool:
    """That commit has its weights only as a pickle. A folder that merely has its name is not trusted."""
    return folder == Path(constants.HF_HUB_CACHE, f"models--{NLLB.replace('/', '--')}", "snapshots", NLLB_REVISION)
