"""Loading and saving weights. No code in a model folder is ever run."""

import ctypes
import os
import platform
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
from transformers import AutoModel, AutoModelForSeq2SeqLM, AutoTokenizer, PreTrainedModel, PreTrainedTokenizerBase
from transformers.utils import logging

from tuzet.errors import InputError, failing_as
from tuzet.inference.backend import DEVICE_VARIABLE
from tuzet.inference.folders import ADAPTER, PICKLE_VARIABLE, find_model, may_unpickle
from tuzet.inference.manifest import Manifest

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _LARGE = -1, -3, 2**30


def device() -> str:
    """Where torch runs a model. Apple's GPU is used only if it is named, since nothing here has been tried on one."""
    return os.environ.get(DEVICE_VARIABLE) or ("cuda" if torch.cuda.is_available() else "cpu")


def reuse_freed_memory() -> None:
    """Left alone, glibc hands each large tensor back to the kernel, and a third of the time goes to page faults."""
    if platform.libc_ver()[0] == "glibc":
        for setting in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(setting, _LARGE)


def has_bf16(where: str) -> bool:
    """Whether a device computes in bf16, and does not merely emulate it."""
    if where.startswith("cuda"):
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return where == "mps" or torch.cpu._is_avx512_bf16_supported() or torch.cpu._is_amx_tile_supported()


def half_precision(model: torch.nn.Module) -> torch.dtype | None:
    """The 16-bit type that `model` can run in on this machine's GPU, if there is one."""
    if has_bf16("cuda"):
        return torch.bfloat16
    # The activations of T5 and its kin, MADLAD among them, overflow fp16.
    model_type = getattr(getattr(model, "config", None), "model_type", "")
    return None if "t5" in model_type else torch.float16


def load_model(folder: Path) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    """Any seq2seq model, or one of our adapters merged into its base, in fp32 on the CPU."""
    with failing_as(f"{folder} holds no model that can be loaded"), quietly():
        if (folder / ADAPTER).is_file():
            tokenizer = load_tokenizer(folder)
            return _load_adapter(folder, len(tokenizer)), tokenizer
        return _load_weights(folder), load_tokenizer(folder)


def load_encoder(folder: Path) -> tuple[PreTrainedModel, PreTrainedTokenizerBase]:
    """The encoder in `folder`, with its tokenizer."""
    with failing_as(f"{folder} holds no model that can be loaded"), quietly():
        model = AutoModel.from_pretrained(folder, dtype=torch.float32, use_safetensors=True, trust_remote_code=False)
        if model.config.is_encoder_decoder or model.can_generate():
            raise InputError(f"{folder} holds a whole translator, not an encoder; start `from` it")
        return model, load_tokenizer(folder)


def load_tokenizer(folder: Path) -> PreTrainedTokenizerBase:
    """The tokenizer in `folder`. No code of the folder runs."""
    with warnings.catch_warnings():
        # Marian's tokenizer asks for a normaliser that it never applies.
        warnings.filterwarnings("ignore", "Recommended: pip install sacremoses")
        return AutoTokenizer.from_pretrained(folder, trust_remote_code=False)


def _load_weights(folder: Path) -> PreTrainedModel:
    safe = any(folder.glob("model*.safetensors"))
    if not (safe or may_unpickle(folder)):
        raise InputError(
            f"{folder} holds no model: it has no model.safetensors, and pickled weights are not loaded "
            f"unless {PICKLE_VARIABLE}=1"
        )
    model, report = AutoModelForSeq2SeqLM.from_pretrained(
        folder, dtype=torch.float32, use_safetensors=safe, trust_remote_code=False, output_loading_info=True
    )
    if missing := report["missing_keys"]:
        raise InputError(f"{folder}: its weights do not fit its config.json ({min(missing)} is missing)")
    return model


def _load_adapter(folder: Path, vocabulary: int) -> PreTrainedModel:
    from peft import PeftModel

    base = Manifest.load(folder).base
    if base is None or not (folder / "adapter_model.safetensors").is_file():
        raise InputError(f"{folder}: an adapter needs adapter_model.safetensors, and a base in its tuzet.json")
    model = _load_weights(find_model(base.name, base.revision))
    make_room(model, vocabulary)
    return PeftModel.from_pretrained(model, folder, torch_device="cpu").merge_and_unload()


def make_room(model: PreTrainedModel, vocabulary: int) -> None:
    """Many models already have spare rows, and must not lose them."""
    if vocabulary > model.get_input_embeddings().num_embeddings:
        model.resize_token_embeddings(vocabulary, mean_resizing=False)


def save_weights(model: PreTrainedModel, folder: Path) -> None:
    """Save `model`, or only its adapter if it has one, in `folder`."""
    # Left to itself, peft asks the Hub about the base, and may save the whole embedding table.
    options = {"save_embedding_layers": False} if hasattr(model, "merge_and_unload") else {}
    with quietly():
        model.save_pretrained(folder, **options)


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
