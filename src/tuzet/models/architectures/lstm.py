"""An LSTM encoder-decoder without attention: the decoder sees the input only as one vector, at every step."""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoConfig, AutoModelForSeq2SeqLM, PreTrainedTokenizerBase
from transformers.modeling_outputs import BaseModelOutput, Seq2SeqLMOutput

from tuzet.models.recurrent import DecoderState, RecurrentConfig, RecurrentModel
from tuzet.models.tokenizer import token_settings


class LSTMConfig(RecurrentConfig):
    """The sizes of an LSTM model."""

    model_type = "tuzet_lstm"


class Encoder(nn.Module):
    """Reads the input tokens, with the sizes in `config`."""

    main_input_name = "input_ids"

    def __init__(self, config: LSTMConfig) -> None:
        super().__init__()
        self.embedding = nn.Embedding(config.vocab_size, config.embedding_size)
        self.lstm = nn.LSTM(config.embedding_size, config.hidden_size, batch_first=True)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, input_ids: Tensor, attention_mask: Tensor | None = None, **_: Any) -> BaseModelOutput:
        last = (torch.ones_like(input_ids) if attention_mask is None else attention_mask).sum(1) - 1
        states = self.lstm(self.dropout(self.embedding(input_ids)))[0]
        return BaseModelOutput(last_hidden_state=states.take_along_dim(last[:, None, None], 1))


class LSTMForConditionalGeneration(RecurrentModel):
    """An LSTM encoder and decoder without attention, with the sizes in `config`."""

    config_class = LSTMConfig

    def __init__(self, config: LSTMConfig) -> None:
        super().__init__(config)
        self.encoder = Encoder(config)
        self.decoder = nn.LSTM(config.embedding_size + config.hidden_size, config.hidden_size, batch_first=True)
        self.vocabulary = nn.Linear(config.hidden_size, config.vocab_size)
        self.dropout = nn.Dropout(config.dropout)
        self.post_init()

    def forward(
        self,
        input_ids: Tensor | None = None,
        attention_mask: Tensor | None = None,
        decoder_input_ids: Tensor | None = None,
        encoder_outputs: BaseModelOutput | None = None,
        labels: Tensor | None = None,
        cache: DecoderState | None = None,
        use_cache: bool = False,
        return_dict: bool = True,
    ) -> Seq2SeqLMOutput:
        if decoder_input_ids is None:
            decoder_input_ids = self.prepare_decoder_input_ids_from_labels(labels)
        summary = (encoder_outputs or self.encoder(input_ids, attention_mask)).last_hidden_state
        steps = decoder_input_ids.shape[1]
        embedded = self.dropout(self.encoder.embedding(decoder_input_ids))
        states, (hidden, cell) = self.decoder(
            torch.cat([embedded, summary.expand(-1, steps, -1)], -1), cache and cache[:2]
        )
        logits = self.vocabulary(self.dropout(states))
        return Seq2SeqLMOutput(
            loss=None if labels is None else functional.cross_entropy(logits.flatten(0, 1), labels.flatten()),
            logits=logits,
            cache=DecoderState(hidden, cell, steps + (cache.length if cache else 0)) if use_cache else None,
        )


AutoConfig.register(LSTMConfig.model_type, LSTMConfig)
AutoModelForSeq2SeqLM.register(LSTMConfig, LSTMForConditionalGeneration)


def build(
    tokenizer: PreTrainedTokenizerBase, editor: bool, width: int = 256, embedding: int = 128, dropout: float = 0.2
) -> LSTMForConditionalGeneration:
    """An untrained `editor` or translator for `tokenizer`. The other arguments are a recipe's `model` keys."""
    config = LSTMConfig(
        **token_settings(tokenizer),
        embedding_size=embedding,
        hidden_size=width,
        dropout=float(dropout),
    )
    return LSTMForConditionalGeneration(config)
