"""The models that `--arch` can build. To add one, write its module and give it a line in `ARCHITECTURES`."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from torch import Tensor
from transformers import PreTrainedModel, PreTrainedTokenizerBase

from tuzet.errors import unknown
from tuzet.models.architectures import bert, gru, lstm, marian


class IncrementalDecoder(Protocol):
    """A model as two pure functions, in which each row of a batch can be at a position of its own.

    Speculative decoding needs that, and the ONNX export traces these very functions.
    """

    def encode(self, input_ids: Tensor, attention_mask: Tensor) -> Sequence[Tensor]:
        """The decoder's first state: tensors that have the batch as their first axis."""

    def decode(self, *tensors: Any, **_: Any) -> Sequence[Tensor]:
        """From `(tokens, offsets, *state)`, the logits, followed by new values for the last tensors of the state."""


@dataclass(frozen=True)
class Architecture:
    """One row of `ARCHITECTURES`."""

    build: Callable[..., PreTrainedModel]
    """Gives an untrained model for `(tokenizer, editor, **sizes)`. Its other parameters are a recipe's `model` keys."""
    learning_rate: float
    """The default for a new model."""
    model_type: str
    """As in the model's `config.json`."""
    incremental: Callable[[Any], IncrementalDecoder] | None = None


ARCHITECTURES = {
    "gru": Architecture(gru.build, 4e-3, "tuzet_gru", gru.IncrementalGRU),
    "marian": Architecture(marian.build, 2e-3, "marian", marian.IncrementalMarian),
    "lstm": Architecture(lstm.build, 3e-3, "tuzet_lstm"),
    "bert": Architecture(bert.build, 1e-3, "encoder-decoder"),
}

# Any other setting of a model's generation_config may change its choice of a token.
_GREEDY_SETTINGS = {
    *("decoder_start_token_id", "eos_token_id", "pad_token_id", "bos_token_id", "max_length", "num_beams"),
    *("use_cache", "output_attentions", "output_hidden_states", "transformers_version", "_from_model_config"),
}


def build_model(
    arch: str, tokenizer: PreTrainedTokenizerBase, sizes: Mapping[str, Any], editor: bool = True
) -> PreTrainedModel:
    """An untrained model.

    Args:
        arch: A key of `ARCHITECTURES`.
        tokenizer: Gives the vocabulary and the special tokens.
        sizes: Keyword arguments of the architecture's `build`.
        editor: Whether the output will be mostly a copy of the input; if not, the model is a translator.
    """
    if arch not in ARCHITECTURES:
        raise unknown("architecture", arch, ARCHITECTURES)
    build = ARCHITECTURES[arch].build
    options = list(inspect.signature(build).parameters)[2:]
    if misspelt := sizes.keys() - options:
        raise unknown(f"option of {arch}", min(misspelt), options)
    model = build(tokenizer, editor, **sizes)
    # Left unset, generate() stops at 20 tokens.
    model.generation_config.max_length = tokenizer.model_max_length
    return model


def incremental_decoder(model: PreTrainedModel) -> IncrementalDecoder | None:
    """None if the model's architecture has none, or if its generation settings go beyond greedy decoding."""
    if not model.generation_config.to_diff_dict().keys() <= _GREEDY_SETTINGS:
        return None
    for architecture in ARCHITECTURES.values():
        if architecture.model_type == model.config.model_type and architecture.incremental:
            return architecture.incremental(model)
    return None
