"""The full editor: a stock `MarianMTModel`, set up so that CTranslate2 converts it exactly."""

import torch
from transformers import MarianConfig, MarianMTModel, PreTrainedModel, PreTrainedTokenizerBase

from tuzet.errors import InputError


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
        _start_as_a_copier(model)
        model.get_input_embeddings().weight[config.pad_token_id] = 0
        # CTranslate2 drops <pad> from the vocabulary, so it must have no probability here either.
        model.final_logits_bias[0, config.pad_token_id] = -1e4
    return model


def _start_as_a_copier(model: MarianMTModel) -> None:
    """Point the last cross-attention at the same position in the input, so that training need not discover copying."""
    width, heads = model.config.d_model, model.config.decoder_attention_heads
    layers = model.model.decoder.layers
    for layer in [*model.model.encoder.layers, *layers]:
        layer.self_attn.out_proj.weight *= 0.2
        layer.fc2.weight *= 0.2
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


def pin_start_embedding(model: PreTrainedModel) -> None:
    """CTranslate2 starts Marian's decoder from a zero vector, so training must not move the `<pad>` row."""
    if isinstance(model, MarianMTModel) and (weight := model.get_input_embeddings().weight).requires_grad:
        row = torch.tensor([model.config.pad_token_id])
        weight.register_hook(lambda gradient: gradient.index_fill(0, row.to(gradient.device), 0))
