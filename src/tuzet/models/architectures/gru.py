"""The light editor: a bidirectional GRU encoder, and a GRU decoder that attends and copies."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import (
    AutoConfig,
    AutoModelForSeq2SeqLM,
    GenerationMixin,
    PreTrainedConfig,
    PreTrainedModel,
    PreTrainedTokenizerBase,
)
from transformers import initialization as init
from transformers.modeling_outputs import BaseModelOutput, Seq2SeqLMOutput

from tuzet.models.codec import IGNORED


class GRUConfig(PreTrainedConfig):
    model_type = "tuzet_gru"

    vocab_size: int = 1000
    embedding_size: int = 96
    hidden_size: int = 192
    encoder_layers: int = 1
    dropout: float = 0.0
    max_offset: int = 16
    pad_token_id: int | None = None
    eos_token_id: int | None = None
    decoder_start_token_id: int | None = None
    is_encoder_decoder: bool = True
    use_cache: bool = True


class DecoderState(NamedTuple):
    lower: Tensor
    upper: Tensor
    length: int


class Encoder(nn.Module):
    main_input_name = "input_ids"

    def __init__(self, config: GRUConfig) -> None:
        super().__init__()
        size = config.hidden_size
        self.embedding = nn.Embedding(config.vocab_size, config.embedding_size)
        inputs = [config.embedding_size] + [2 * size] * (config.encoder_layers - 1)
        self.forwards = nn.ModuleList(nn.GRU(width, size, batch_first=True) for width in inputs)
        self.backwards = nn.ModuleList(nn.GRU(width, size, batch_first=True) for width in inputs)
        self.projection = nn.Linear(2 * size + config.embedding_size, size)
        self.dropout = nn.Dropout(config.dropout)

    def forward(self, input_ids: Tensor, attention_mask: Tensor | None = None, **_: Any) -> BaseModelOutput:
        # Reversing each row within its own length keeps padding out of the backward pass, faster than packing does.
        positions = torch.arange(input_ids.shape[1], device=input_ids.device).expand_as(input_ids)
        lengths = input_ids.shape[1] if attention_mask is None else attention_mask.sum(1, keepdim=True)
        mirrored = torch.where(positions < lengths, lengths - 1 - positions, positions)[..., None]

        states = embedded = self.dropout(self.embedding(input_ids))
        for forwards, backwards in zip(self.forwards, self.backwards, strict=True):
            reverse = backwards(states.take_along_dim(mirrored, 1))[0].take_along_dim(mirrored, 1)
            states = self.dropout(torch.cat([forwards(states)[0], reverse], -1))
        memory = torch.tanh(self.projection(torch.cat([states, embedded], -1)))
        # generate() hands the decoder only the encoder's output, repeated for each beam, and copying needs the ids.
        return BaseModelOutput(last_hidden_state=torch.cat([memory.float(), input_ids[..., None].float()], -1))


class GRUForConditionalGeneration(PreTrainedModel, GenerationMixin):
    """A pointer-generator. Its `logits` are log-probabilities."""

    config_class = GRUConfig
    main_input_name = "input_ids"

    def __init__(self, config: GRUConfig) -> None:
        super().__init__(config)
        size = config.hidden_size
        self.encoder = Encoder(config)
        self.lower = nn.GRU(config.embedding_size, size, batch_first=True)
        self.query = nn.Linear(size, size + 1)
        self.offset_bias = nn.Embedding(2 * config.max_offset + 1, 1)
        self.upper = nn.GRU(2 * size, size, batch_first=True)
        self.output = nn.Linear(2 * size, size)
        self.vocabulary = nn.Linear(size, config.vocab_size)
        self.switch = nn.Linear(size, 1)
        self.dropout = nn.Dropout(config.dropout)
        self.post_init()

    def _init_weights(self, module: nn.Module) -> None:
        if module is self.offset_bias:
            # An edit is mostly a copy, so attention starts out near the diagonal.
            init.copy_(
                module.weight, -0.5 * torch.arange(-self.config.max_offset, self.config.max_offset + 1).abs()[:, None]
            )
        elif isinstance(module, nn.Embedding):
            init.normal_(module.weight)
        elif isinstance(module, nn.Linear | nn.GRU):
            for parameter in module.parameters():
                bound = parameter.shape[-1] ** -0.5
                init.uniform_(parameter, -bound, bound)

    def get_encoder(self, modality: str | None = None) -> Encoder:
        return self.encoder

    def get_input_embeddings(self) -> nn.Embedding:
        return self.encoder.embedding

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
            if labels is None:
                raise ValueError("give decoder_input_ids or labels")
            decoder_input_ids = self.prepare_decoder_input_ids_from_labels(labels)
        encoded = (encoder_outputs or self.encoder(input_ids, attention_mask)).last_hidden_state
        memory, source = encoded[..., :-1].to(self.dtype), encoded[..., -1].long()
        done = cache.length if cache else 0

        lower, lower_state = self.lower(self.dropout(self.encoder.embedding(decoder_input_ids)), cache and cache.lower)
        scores = self._scores(lower, memory, source, decoder_input_ids, done)
        if attention_mask is not None:
            scores = scores.masked_fill(attention_mask[:, None] == 0, -torch.inf)
        attention = scores.softmax(-1)
        context = attention.to(memory.dtype) @ memory
        upper, upper_state = self.upper(torch.cat([lower, context], -1), cache and cache.upper)
        state = self.dropout(torch.tanh(self.output(torch.cat([upper, context], -1))))

        copying = self.switch(state).float().sigmoid()
        probabilities = (1 - copying) * self.vocabulary(state).float().softmax(-1)
        probabilities = probabilities.scatter_add(2, source[:, None].expand_as(attention), copying * attention)
        logits = (probabilities + 1e-12).log()
        return Seq2SeqLMOutput(
            loss=None if labels is None else functional.nll_loss(logits.flatten(0, 1), labels.flatten()),
            logits=logits,
            cache=DecoderState(lower_state, upper_state, done + lower.shape[1]) if use_cache else None,
        )

    def _scores(self, states: Tensor, memory: Tensor, source: Tensor, previous: Tensor, done: int) -> Tensor:
        """Attention by content, by distance from the diagonal, and by following the token just written."""
        query = self.query(states)
        content = (query[..., :-1] @ memory.transpose(1, 2)).float() * 4 * memory.shape[-1] ** -0.5
        steps = torch.arange(done, done + states.shape[1], device=source.device)
        limit = self.config.max_offset
        offsets = (torch.arange(source.shape[1], device=source.device) - steps[:, None]).clamp(-limit, limit)
        preceding = functional.pad(source[:, :-1], (1, 0), value=self.config.decoder_start_token_id)
        follows = previous[:, :, None] == preceding[:, None]
        return content + self.offset_bias(offsets + limit)[..., 0] + follows * (4 + query[..., -1:].float())

    def prepare_decoder_input_ids_from_labels(self, labels: Tensor) -> Tensor:
        shifted = functional.pad(labels[:, :-1], (1, 0), value=self.config.decoder_start_token_id)
        return shifted.masked_fill(shifted == IGNORED, self.config.pad_token_id)

    def prepare_inputs_for_generation(
        self, input_ids: Tensor, cache: DecoderState | None = None, **kwargs: Any
    ) -> dict[str, Any]:
        passed = {name: kwargs.get(name) for name in ("attention_mask", "encoder_outputs", "use_cache")}
        return {"decoder_input_ids": input_ids[:, cache.length if cache else 0 :], "cache": cache, **passed}

    @classmethod
    def _supports_default_dynamic_cache(cls) -> bool:
        return False

    def _reorder_cache(self, cache: DecoderState, beams: Tensor) -> DecoderState:
        return DecoderState(cache.lower[:, beams], cache.upper[:, beams], cache.length)


AutoConfig.register(GRUConfig.model_type, GRUConfig)
AutoModelForSeq2SeqLM.register(GRUConfig, GRUForConditionalGeneration)


def build(
    tokenizer: PreTrainedTokenizerBase,
    width: int = 192,
    embedding: int = 96,
    encoder_layers: int = 1,
    dropout: float = 0.1,
) -> GRUForConditionalGeneration:
    config = GRUConfig(
        vocab_size=len(tokenizer),
        embedding_size=embedding,
        hidden_size=width,
        encoder_layers=encoder_layers,
        dropout=float(dropout),
        pad_token_id=tokenizer.pad_token_id,
        eos_token_id=tokenizer.eos_token_id,
        decoder_start_token_id=tokenizer.pad_token_id,
    )
    return GRUForConditionalGeneration(config)
