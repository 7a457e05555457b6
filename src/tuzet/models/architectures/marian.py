"""The full editor: a stock `MarianMTModel`, set up so that CTranslate2 converts it exactly."""

import torch
from torch import Tensor
from torch.nn import functional
from transformers import MarianConfig, MarianMTModel, PreTrainedModel, PreTrainedTokenizerBase
from transformers.models.marian.modeling_marian import MarianAttention

from tuzet.errors import InputError

LEARNING_RATE = 2e-3


def build(
    tokenizer: PreTrainedTokenizerBase,
    width: int = 192,
    encoder_layers: int = 3,
    decoder_layers: int = 2,
    heads: int = 4,
    feed_forward: int | None = None,
    dropout: float = 0.1,
) -> MarianMTModel:
    if width % (2 * heads):
        raise InputError(f"model.width ({width}) must be a multiple of twice model.heads ({heads})")
    feed_forward = feed_forward or 4 * width
    config = MarianConfig(
        vocab_size=len(tokenizer),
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
        pad_token_id=tokenizer.pad_token_id,
        decoder_start_token_id=tokenizer.pad_token_id,
        eos_token_id=tokenizer.eos_token_id,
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
    return model


@torch.no_grad()
def start_as_a_copier(model: MarianMTModel) -> None:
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


class Steps:
    """The stock decoder's own layers, over a cache that each row fills at its own pace."""

    def __init__(self, model: MarianMTModel, input_ids: Tensor, attention_mask: Tensor) -> None:
        self._model, self._decoder = model, model.model.decoder
        memory = model.model.encoder(input_ids, attention_mask).last_hidden_state
        self._readable = attention_mask.bool()[:, None, None]
        self._read = [self._keys_and_values(layer.encoder_attn, memory) for layer in self._decoder.layers]
        self._written: list[list[Tensor]] = []

    def logits(self, tokens: Tensor, offsets: Tensor) -> Tensor:
        decoder, first = self._decoder, not self._written
        positions = offsets[:, None] + torch.arange(tokens.shape[1], device=tokens.device)
        table, length = decoder.embed_positions.weight, int(positions.max()) + 1
        states = decoder.embed_tokens(tokens) * decoder.embed_scale + table[positions.clamp(max=len(table) - 1)]
        # What a row wrote past its last kept token is hidden here, and is then overwritten.
        earlier = None if first else torch.arange(length, device=tokens.device) <= positions[:, None, :, None]
        rows = torch.arange(len(tokens), device=tokens.device)[:, None]
        for number, layer in enumerate(decoder.layers):
            new = self._keys_and_values(layer.self_attn, states)
            if first:
                self._written.append(new)
            else:
                cache = self._written[number]
                for side in range(2):
                    if (lacking := length - cache[side].shape[1]) > 0:
                        cache[side] = functional.pad(cache[side], (0, 0, 0, 0, 0, lacking + 16))
                    cache[side][rows, positions] = new[side]
            own = [side[:, :length] for side in self._written[number]]
            states = layer.self_attn_layer_norm(states + self._attend(layer.self_attn, states, own, earlier))
            read = self._attend(layer.encoder_attn, states, self._read[number], self._readable)
            states = layer.encoder_attn_layer_norm(states + read)
            states = layer.final_layer_norm(states + layer.fc2(layer.activation_fn(layer.fc1(states))))
        return functional.linear(states, self._model.lm_head.weight, self._model.final_logits_bias[0])

    def keep(self, rows: Tensor, counts: Tensor) -> None:
        if len(rows) < len(self._readable):
            self._readable = self._readable[rows]
            for pair in (*self._read, *self._written):
                pair[:] = (side.index_select(0, rows) for side in pair)

    @staticmethod
    def _keys_and_values(attention: MarianAttention, states: Tensor) -> list[Tensor]:
        return [each(states).unflatten(-1, (attention.num_heads, -1)) for each in (attention.k_proj, attention.v_proj)]

    @staticmethod
    def _attend(attention: MarianAttention, states: Tensor, memory: list[Tensor], mask: Tensor | None) -> Tensor:
        queries = attention.q_proj(states).unflatten(-1, (attention.num_heads, -1))
        queries, keys, values = (each.transpose(1, 2) for each in (queries, *memory))
        attended = functional.scaled_dot_product_attention(queries, keys, values, mask, is_causal=mask is None)
        return attention.out_proj(attended.transpose(1, 2).flatten(2))


def pin_start_embedding(model: PreTrainedModel) -> None:
    """CTranslate2 starts Marian's decoder from a zero vector, so training must not move the `<pad>` row."""
    if isinstance(model, MarianMTModel) and (weight := model.get_input_embeddings().weight).requires_grad:
        row = torch.tensor([model.config.pad_token_id])
        weight.register_hook(lambda gradient: gradient.index_fill(0, row.to(gradient.device), 0))
