"""A model folder: a `transformers` model and tokenizer, and `tuzet.json` with what else an editor needs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

import regex
import torch
from huggingface_hub import snapshot_download
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import logging

from tuzet.errors import InputError, first_line
from tuzet.models.gate import Gate
from tuzet.text.config import Settings, validate
from tuzet.text.files import StrPath, TextFile, write_whole

MANIFEST = "tuzet.json"
# Code and pickles are neither fetched nor loaded.
MODEL_FILES = ["*.json", "*.safetensors", "*.model", "*.spm", "*.txt", "*.yaml", "README.md"]
_HUB_ID = regex.compile(r"\w[\w.-]*/\w[\w.-]*")


@dataclass
class Manifest(Settings):
    lang: str
    max_tokens: int
    """The longest segment that the model was trained on."""
    reads_source: bool = False
    gate: Gate = field(default_factory=Gate)
    version: int = 1

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        if not path.is_file():
            raise InputError(f"{folder} holds no tuzet model: it has no {MANIFEST}, which `tuzet train` writes last")
        try:
            return validate(cls, dict(json.loads(TextFile(path).read())), path)
        except (json.JSONDecodeError, TypeError) as error:
            raise InputError(f"{path}: not a JSON object ({first_line(error)})") from error

    def save(self, folder: Path) -> None:
        with write_whole(folder / MANIFEST) as stream:
            json.dump(asdict(self), stream, indent=1)


def find_model(name: StrPath, revision: str | None = None) -> Path:
    """A folder itself, or the local copy of a model on the Hub."""
    if Path(name).is_dir():
        return Path(name)
    # `runs/typo` beside a folder `runs` is a mistyped path, and is not asked of the Hub.
    if not _HUB_ID.fullmatch(str(name)) or Path(name).parent.exists():
        raise InputError(f"{name}: no such model folder")
    try:
        return Path(snapshot_download(str(name), revision=revision, allow_patterns=MODEL_FILES, ignore_patterns="*/*"))
    except Exception as error:  # The Hub client and its HTTP library each have exceptions of their own.
        raise InputError(f"{name}: neither a folder nor a model on the Hub ({first_line(error)})") from error


def load_model(folder: Path) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    """Any seq2seq model, in fp32 on the CPU."""
    try:
        with quietly():
            model, report = AutoModelForSeq2SeqLM.from_pretrained(
                folder, dtype=torch.float32, use_safetensors=True, trust_remote_code=False, output_loading_info=True
            )
            tokenizer = AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    except Exception as error:  # A damaged file can raise anything, from any of three libraries.
        raise InputError(f"{folder} holds no model that can be loaded ({first_line(error)})") from error
    if missing := report["missing_keys"]:
        raise InputError(f"{folder}: its weights do not fit its config.json ({min(missing)} is missing)")
    return model, tokenizer


def save_model(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, folder: Path) -> None:
    with quietly():
        model.save_pretrained(folder)
        tokenizer.save_pretrained(folder)


@contextmanager
def quietly() -> Iterator[None]:
    """Without the progress bars and notes of `transformers`; its settings are put back afterwards."""
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()
