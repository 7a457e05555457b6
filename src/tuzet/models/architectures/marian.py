"""The full editor: a stock `MarianMTModel`, set up so that CTranslate2 converts it exactly."""

import torch
from transformers import MarianConfig, MarianMTModel, PreTrainedModel, PreTrainedTokenizerBase


def build(
    tokenizer: PreTrainedTokenizerBase,
    width: int = 192,
    encoder_layers: int = 3,
    decoder_layers: int = 2,
    heads: int = 4,
    feed_forward: int | None = None,
    dropout: float = 0.1,
) -> MarianMTModel:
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
        model.get_input_embeddings().weight[config.pad_token_id] = 0
        # CTranslate2 drops <pad> from the vocabulary, so it must have no probability here either.
        model.final_logits_bias[0, config.pad_token_id] = -1e4
    return model


def pin_start_embedding(model: PreTrainedModel) -> None:
    """CTranslate2 starts Marian's decoder from a zero vector, so training must not move the `<pad>` row."""
    if isinstance(model, MarianMTModel) and (weight := model.get_input_embeddings().weight).requires_grad:
        row = torch.tensor([model.config.pad_token_id])
        weight.register_hook(lambda gradient: gradient.index_fill(0, row.to(gradient.device), 0))
