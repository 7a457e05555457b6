"""The pretrained encoder under an estimator, which is downloaded the first time that it is needed."""

import logging
import re
from pathlib import Path
from textwrap import shorten

from tuzet.errors import InputError, first_line
from tuzet.io.files import is_hub_id
from tuzet.io.settings import read_json

log = logging.getLogger(__name__)

LABSE = "sentence-transformers/LaBSE"
LABSE_REVISION = "836121a0533e5664b21c7aacc5d22951f2b8b25b"
CONFIG, TOKENIZER, WEIGHTS = FILES = ("config.json", "tokenizer.json", "model.safetensors")


def tensor_name(key: str) -> str:
    """What a BERT encoder calls a saved tensor. A masked language model has a prefix, and may have old names."""
    name = re.sub(r"^(?:bert|roberta)\.", "", key)
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias")


def first_position(folder: Path) -> int:
    """RoBERTa and XLM-R are BERT encoders that count positions from after their padding token."""
    config = read_json(folder / CONFIG)
    return config["pad_token_id"] + 1 if "roberta" in config.get("model_type", "") else 0


def base_folder(name: str = LABSE, revision: str | None = LABSE_REVISION) -> Path:
    """The folder that has the encoder's `FILES`. The network is used only if the Hub's cache lacks one of them.

    Args:
        name: A folder or a Hub id.
        revision: The branch, tag or commit on the Hub.
    """
    if Path(name).is_dir() or not is_hub_id(name):
        missing = [file for file in FILES if not Path(name, file).is_file()]
        if missing:
            raise InputError(f"{name}: not the folder of an encoder, since it has no {missing[0]}")
        return Path(name)

    from huggingface_hub import get_hf_file_metadata, hf_hub_url, snapshot_download, try_to_load_from_cache

    cached = [try_to_load_from_cache(name, file, revision=revision) for file in FILES]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    try:
        size = get_hf_file_metadata(hf_hub_url(name, WEIGHTS, revision=revision)).size or 0
        log.warning("downloading %s (%.1f GB) to check meaning; this is needed only once", name, size / 1e9)
        return Path(snapshot_download(name, revision=revision, allow_patterns=list(FILES)))
    except Exception as error:  # The Hub client and its HTTP library each have exceptions of their own.
        command = f"hf download {name} {' '.join(FILES)}" + (f" --revision {revision}" if revision else "")
        cause = shorten(re.sub(r"https?://\S+", "the Hub:", first_line(error)), 80, placeholder="…")
        raise InputError(
            f"checking meaning needs {name}, which could not be downloaded ({cause}); fetch it with `{command}`"
        ) from error
