"""Finding a model's folder: on disk, among the shipped editors, or on the Hub."""

import os
from pathlib import Path

from tuzet.errors import InputError, failing_as
from tuzet.io.files import StrPath, is_hub_id

WEIGHTS = Path(__file__).parents[1] / "models" / "weights"
MODEL_FILES = ["*.json", "*.safetensors", "*.onnx", "*.model", "*.spm", "*.jinja", "README.md"]
SAFETENSORS, ADAPTER = "model.safetensors", "adapter_config.json"
ENCODER_GRAPH, DECODER_GRAPH = "encoder.onnx", "decoder.onnx"
ONNX_INDEX = "onnx.json"
"""Lists the weights that each graph takes from the safetensors. An export is whole once it has this file."""
MEMORY = "memory.json"
INT8_FOLDER = "ctranslate2"
NLLB, NLLB_REVISION = "facebook/nllb-200-distilled-600M", "f8d333a098d19b4fd9a8b18f94170487ad3f821d"
PICKLE_VARIABLE = "TUZET_ALLOW_PICKLE"


def find_model(name: StrPath, revision: str | None = None) -> Path:
    """The folder that holds a model. From the Hub, neither code nor pickles are fetched.

    Args:
        name: A folder, a shipped editor such as `kk-full`, or a Hub id, tried in that order.
        revision: The branch, tag or commit of a model on the Hub.
    """
    if Path(name).is_dir():
        return Path(name)
    if Path(WEIGHTS, name) in WEIGHTS.glob("*"):
        return WEIGHTS / name
    if not is_hub_id(name):
        raise InputError(f"{name}: no such model folder")
    return _download(str(name), revision)


def _download(repo_id: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download

    if repo_id == NLLB and revision is None:
        revision = NLLB_REVISION
    files = list(MODEL_FILES)
    if revision == NLLB_REVISION or os.environ.get(PICKLE_VARIABLE) == "1":
        files.append("pytorch_model*.bin")
    with failing_as(f"{repo_id}: neither a folder nor a model on the Hub"):
        return Path(snapshot_download(repo_id, revision=revision, allow_patterns=files, ignore_patterns="*/*"))


def may_unpickle(folder: Path) -> bool:
    """Whether the user allows pickled weights, or `folder` is the pinned NLLB commit, which has no others."""
    from huggingface_hub import constants

    # A folder outside the Hub's cache that merely has that commit's name is not trusted.
    pinned = Path(constants.HF_HUB_CACHE, f"models--{NLLB.replace('/', '--')}", "snapshots", NLLB_REVISION)
    return os.environ.get(PICKLE_VARIABLE) == "1" or folder.resolve() == pinned.expanduser().resolve()
