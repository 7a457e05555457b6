"""A BERT encoder under a transformer decoder. The encoder can be pre-trained on text, or come from the Hub."""

from pathlib import Path

import torch
from transformers import (
    AutoModel,
    BertConfig,
    BertLMHeadModel,
    BertModel,
    EncoderDecoderModel,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)

from tuzet.errors import InputError
from tuzet.models.loading import load_encoder
from tuzet.models.vocabulary import embeddings_for


def build(
    tokenizer: PreTrainedTokenizerBase,
    editor: bool,
    width: int = 192,
    encoder_layers: int | None = None,
    decoder_layers: int = 2,
    heads: int = 4,
    feed_forward: int | None = None,
    dropout: float = 0.1,
    encoder: Path | None = None,
) -> EncoderDecoderModel:
    """A pretrained `encoder` keeps its own width, and all its layers or the first `encoder_layers`."""
    if width % heads:
        raise InputError(f"model.width ({width}) must be a multiple of model.heads ({heads})")

    def config(layers: int, decoder: bool) -> BertConfig:
        return BertConfig(
            vocab_size=len(tokenizer),
            hidden_size=width,
            num_hidden_layers=layers,
            num_attention_heads=heads,
            intermediate_size=feed_forward or 4 * width,
            hidden_dropout_prob=float(dropout),
            attention_probs_dropout_prob=0.0,
            # BERT's 0.02 suits its width of 768.
            initializer_range=0.55 * width**-0.5,
            max_position_embeddings=tokenizer.model_max_length,
            pad_token_id=tokenizer.pad_token_id,
            is_decoder=decoder,
            add_cross_attention=decoder,
        )

    reader = _adopt(encoder, tokenizer, encoder_layers) if encoder else BertModel(config(encoder_layers or 3, False))
    model = EncoderDecoderModel(encoder=reader, decoder=BertLMHeadModel(config(decoder_layers, True)))
    for settings in (model.config, model.generation_config):
        settings.pad_token_id = settings.decoder_start_token_id = tokenizer.pad_token_id
        settings.eos_token_id = tokenizer.eos_token_id
    return model


@torch.no_grad()
def _adopt(folder: Path, tokenizer: PreTrainedTokenizerBase, layers: int | None) -> PreTrainedModel:
    """WordPiece cannot write text back as it was, so the encoder gets our pieces, each started from its own."""
    pretrained, own = load_encoder(folder)
    config, weights = pretrained.config, pretrained.state_dict()
    table = pretrained.get_input_embeddings().weight
    name = next(name for name, parameter in pretrained.named_parameters() if parameter is table)
    weights[name] = embeddings_for(table, own, tokenizer)
    config.vocab_size = len(tokenizer)
    config.num_hidden_layers = min(layers or config.num_hidden_layers, config.num_hidden_layers)
    model = AutoModel.from_config(config)
    model.load_state_dict(weights, strict=False)
    return model
