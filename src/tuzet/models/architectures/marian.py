"""The full editor: a stock `MarianMTModel`, set up so that CTranslate2 converts it exactly."""

from typing import Any

import torch
from torch import Tensor
from torch.nn import functional
from transformers import MarianConfig, MarianMTModel, PreTrainedModel, PreTrainedTokenizerBase
from transformers.models.marian.modeling_marian import (
    MarianAttention,
    MarianDecoder,
    MarianDecoderLayer,
    MarianEncoder,
    MarianEncoderLayer,
)

from tuzet.errors import InputError
from tuzet.models.tokenizer import token_settings


def build(
    tokenizer: PreTrainedTokenizerBase,
    editor: bool,
    width: int = 192,
    encoder_layers: int = 3,
    decoder_layers: int = 2,
    heads: int = 4,
    feed_forward: int | None = None,
    dropout: float = 0.1,
) -> MarianMTModel:
    """An untrained `editor` or translator for `tokenizer`. The other arguments are a recipe's `model` keys."""
    if width % (2 * heads):
        raise InputError(f"model.width ({width}) must be a multiple of twice model.heads ({heads})")
    feed_forward = feed_forward or 4 * width
    config = MarianConfig(
        **token_settings(tokenizer),
        d_model=width,
        encoder_layers=encoder_layers,
        decoder_layers=decoder_layers,
        encoder_attention_heads=heads,
        decoder_attention_heads=heads,
        encoder_ffn_dim=feed_forward,
        decoder_ffn_dim=feed_forward,
        dropout=dropout,
        activation_function="relu",
        max_position_embeddings=tokenizer.model_max_length,
        scale_embedding=True,
        init_std=0.5 * width**-0.5,
        forced_eos_token_id=None,
    )
    model = MarianMTModel(config)
    with torch.no_grad():
        # Layers that start near the identity let a post-norm transformer train at a high rate.
        for layer in [*model.model.encoder.layers, *model.model.decoder.layers]:
            layer.self_attn.out_proj.weight *= 0.2
            layer.fc2.weight *= 0.2
        model.get_input_embeddings().weight[config.pad_token_id] = 0
        # CTranslate2 drops <pad> from the vocabulary, so it must have no probability here either.
        model.final_logits_bias[0, config.pad_token_id] = -1e4
    if editor:
        _start_as_a_copier(model)
    return model


@torch.no_grad()
def _start_as_a_copier(model: MarianMTModel) -> None:
    """Point the last cross-attention at the same position in the input, so that training need not discover copying."""
    width, heads = model.config.d_model, model.config.decoder_attention_heads
    layers = model.model.decoder.layers
    for layer in layers[:-1]:
        layer.encoder_attn.out_proj.weight *= 0.2
    # The fastest sines and cosines tell neighbouring positions apart; the embeddings start out of their way.
    waves = torch.arange(width // heads // 2)
    waves = torch.cat([waves, waves + width // 2])
    model.get_input_embeddings().weight[:, waves] *= 0.1
    attention, identity = layers[-1].encoder_attn, torch.eye(width)
    for projection in (attention.q_proj, attention.k_proj):
        projection.weight.copy_(3 * identity[waves].repeat(heads, 1))
    for projection in (attention.v_proj, attention.out_proj):
        projection.weight.copy_(1.5 * identity)
    layers[-1].final_layer_norm.weight *= 2


class IncrementalMarian:
    """An `IncrementalDecoder` over the stock model's layers, whose own cache keeps all rows at one position.

    The state is the input's mask, each layer's keys and values of the input, and each layer's of the output so far.
    Keys and values have the shape (batch, heads, length, head width).
    """

    def __init__(self, model: MarianMTModel) -> None:
        self._model = model

    def encode(self, input_ids: Tensor, attention_mask: Tensor) -> list[Tensor]:
        encoder = self._model.model.encoder
        input_mask = _additive(attention_mask[:, None, None] > 0)
        states = _embed(encoder, input_ids, torch.arange(input_ids.shape[1], device=input_ids.device)[None])
        for layer in encoder.layers:
            keys, values = _keys_and_values(layer.self_attn, states)
            states = layer.self_attn_layer_norm(states + _attend(layer.self_attn, states, keys, values, input_mask))
            states = _feed_forward(layer, states)
        layers = self._model.model.decoder.layers
        read = [tensor for layer in layers for tensor in _keys_and_values(layer.encoder_attn, states)]
        written = [tensor[:, :, :1] * 0 for tensor in read]
        return [input_mask, *read, *written]

    def decode(self, tokens: Tensor, offsets: Tensor, input_mask: Tensor, *caches: Tensor) -> list[Tensor]:
        decoder = self._model.model.decoder
        read, written = caches[: len(caches) // 2], caches[len(caches) // 2 :]
        positions = offsets[:, None] + torch.arange(tokens.shape[1], device=tokens.device)  # (batch, window)
        length: Any = positions.max() + 1  # A tensor, so that the export does not fix its value.
        # This also hides whatever a row wrote past its last accepted token.
        causal_mask = _additive(torch.arange(length, device=tokens.device) <= positions[:, None, :, None])
        states, updated = _embed(decoder, tokens, positions), []
        for number, layer in enumerate(decoder.layers):
            own = slice(2 * number, 2 * number + 2)
            keys, values = (
                _store(cache, new, positions, length)
                for cache, new in zip(written[own], _keys_and_values(layer.self_attn, states), strict=True)
            )
            updated += [keys, values]
            states = layer.self_attn_layer_norm(states + _attend(layer.self_attn, states, keys, values, causal_mask))
            keys, values = read[own]
            attended = _attend(layer.encoder_attn, states, keys, values, input_mask)
            states = _feed_forward(layer, layer.encoder_attn_layer_norm(states + attended))
        return [functional.linear(states, self._model.lm_head.weight, self._model.final_logits_bias[0]), *updated]


def _embed(stack: MarianEncoder | MarianDecoder, tokens: Tensor, positions: Tensor) -> Tensor:
    """The sinusoids are computed, since the model's table of them is not among its saved weights."""
    width = stack.embed_tokens.embedding_dim
    frequencies = torch.tensor([10000 ** (-step / width) for step in range(0, width, 2)], device=tokens.device)
    angles = positions[:, :, None].float() * frequencies
    return stack.embed_tokens(tokens) * stack.embed_scale + torch.cat([angles.sin(), angles.cos()], 2)


def _additive(visible: Tensor) -> Tensor:
    return (visible.float() - 1) * 1e9


def _heads(attention: MarianAttention, states: Tensor) -> Tensor:
    return states.reshape(states.shape[0], -1, attention.num_heads, attention.head_dim).transpose(1, 2)


def _keys_and_values(attention: MarianAttention, states: Tensor) -> list[Tensor]:
    return [_heads(attention, attention.k_proj(states)), _heads(attention, attention.v_proj(states))]


def _attend(attention: MarianAttention, states: Tensor, keys: Tensor, values: Tensor, mask: Tensor) -> Tensor:
    queries = _heads(attention, attention.q_proj(states))
    weights = (queries @ keys.transpose(2, 3) * attention.scaling + mask).softmax(3)
    attended = (weights @ values).transpose(1, 2)
    return attention.out_proj(attended.reshape(states.shape[0], -1, attention.embed_dim))


def _feed_forward(layer: MarianEncoderLayer | MarianDecoderLayer, states: Tensor) -> Tensor:
    return layer.final_layer_norm(states + layer.fc2(layer.activation_fn(layer.fc1(states))))


def _store(cache: Tensor, new: Tensor, positions: Tensor, length: Tensor) -> Tensor:
    """The cache at `length`, with each row's `new` vectors at its `positions`."""
    # The concatenation only makes room: it puts the new vectors in place for the furthest row alone.
    grown = torch.cat([cache[:, :, : length - new.shape[2]], new], 2)
    batch, heads, _, width = new.shape
    # Writing whole vectors into a flat table is several times faster than `scatter`, which goes number by number.
    firsts = torch.arange(batch * heads, device=new.device).reshape(batch, heads, 1) * length
    places = (firsts + positions[:, None]).reshape(-1)
    return grown.reshape(-1, width).index_put((places,), new.reshape(-1, width)).reshape(batch, heads, -1, width)


def pin_start_embedding(model: PreTrainedModel) -> None:
    """CTranslate2 starts Marian's decoder from a zero vector, so training must not move the `<pad>` row."""
    if isinstance(model, MarianMTModel) and (weight := model.get_input_embeddings().weight).requires_grad:
        row = torch.tensor([model.config.pad_token_id])
        weight.register_hook(lambda gradient: gradient.index_fill(0, row.to(gradient.device), 0))
