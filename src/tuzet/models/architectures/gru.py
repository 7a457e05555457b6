"""The light editor, and the paper's BRNN: a bidirectional GRU encoder, and a GRU decoder that attends and copies."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoConfig, AutoModelForSeq2SeqLM, PreTrainedTokenizerBase
from transformers import initialization as init
from transformers.modeling_outputs import BaseModelOutput, Seq2SeqLMOutput

from tuzet.models.codec import IGNORED
from tuzet.models.recurrent import DecoderState, RecurrentConfig, RecurrentModel
from tuzet.models.tokenizer import token_settings


class GRUConfig(RecurrentConfig):
    """The sizes and options of a GRU model."""

    model_type = "tuzet_gru"

    encoder_layers: int = 1
    max_offset: int = 16
    translator: bool = False
    """Start the decoder from the input, attend twice, and write with the embeddings. Layer norms stand where an editor
    has tanh, which saturates in long training."""


class Encoder(nn.Module):
    """Reads the input tokens, with the sizes in `config`."""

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
        self.scale = config.embedding_size**0.5 if config.translator else 1.0
        self.squash = nn.LayerNorm(size, elementwise_affine=False) if config.translator else nn.Tanh()

    def embed(self, tokens: Tensor) -> Tensor:
        return self.dropout(self.embedding(tokens) * self.scale)

    def forward(self, input_ids: Tensor, attention_mask: Tensor | None = None, **_: Any) -> BaseModelOutput:
        # Reversing each row within its own length keeps padding out of the backward pass, faster than packing does.
        positions = torch.arange(input_ids.shape[1], device=input_ids.device).expand_as(input_ids)
        lengths = input_ids.shape[1] if attention_mask is None else attention_mask.sum(1, keepdim=True)
        mirrored = torch.where(positions < lengths, lengths - 1 - positions, positions)

        states = embedded = self.embed(input_ids)
        for forwards, backwards in zip(self.forwards, self.backwards, strict=True):
            reverse = _at(backwards(_at(states, mirrored))[0], mirrored)
            states = self.dropout(torch.cat([forwards(states)[0], reverse], -1))
        memory = self.squash(self.projection(torch.cat([states, embedded], -1)))
        # generate() hands the decoder only the encoder's output, repeated for each beam, and copying needs the ids.
        return BaseModelOutput(last_hidden_state=torch.cat([memory.float(), input_ids[..., None].float()], -1))


def _at(states: Tensor, positions: Tensor) -> Tensor:
    """From `states` (batch, length, width), each row's vectors at its `positions` (batch, count)."""
    return states.gather(1, positions[:, :, None].expand(-1, -1, states.shape[2]))


class Decoded(NamedTuple):
    """At each step: the two decoder states, and the choice between copying a token and writing one."""

    lower: Tensor
    upper: Tensor
    source: Tensor
    attention: Tensor
    copying: Tensor
    vocabulary: Tensor

    def probabilities(self) -> Tensor:
        written = (1 - self.copying) * self.vocabulary.softmax(-1, dtype=torch.float32)
        return written.scatter_add_(2, self.source[:, None].expand_as(self.attention), self.copying * self.attention)

    def loss(self, labels: Tensor, smoothing: float) -> Tensor:
        """The cross-entropy of `labels`. Label `smoothing` spreads over the words that can be written, not copied."""
        table = self.vocabulary.log_softmax(-1, dtype=torch.float32)  # (batch, length, vocabulary)
        written = table.gather(-1, labels.clamp(min=0)[..., None])[..., 0].exp()
        copied = (self.attention * (self.source[:, None] == labels[..., None])).sum(-1)
        copying = self.copying[..., 0]
        log_probabilities = (torch.lerp(written, copied, copying) + 1e-12).log()
        if smoothing:
            uniform = table.mean(-1) + (1 - copying + 1e-6).log()
            log_probabilities = torch.lerp(log_probabilities, uniform, smoothing)
        return -log_probabilities[labels != IGNORED].mean()


class GRUForConditionalGeneration(RecurrentModel):
    """A pointer-generator. Its `logits` are log-probabilities."""

    config_class = GRUConfig
    smooths_labels = True

    def __init__(self, config: GRUConfig) -> None:
        super().__init__(config)
        size = config.hidden_size
        self.encoder = Encoder(config)
        self.lower = nn.GRU(config.embedding_size, size, batch_first=True)
        self.query = nn.Linear(size, size + 1)
        self.offset_bias = nn.Embedding(2 * config.max_offset + 1, 1)
        self.upper = nn.GRU(2 * size, size, batch_first=True)
        self.output = nn.Linear(2 * size, size)
        self.vocabulary = nn.Linear(size, config.embedding_size if config.translator else config.vocab_size)
        if config.translator:
            self.bridge, self.second_query = nn.Linear(size, size), nn.Linear(size, size + 1)
        self.switch = nn.Linear(size, 1)
        self.dropout = nn.Dropout(config.dropout)
        self.post_init()

    def _init_weights(self, module: nn.Module) -> None:
        if module is self.offset_bias:
            init.zeros_(module.weight)
        elif module is self.encoder.embedding:
            init.normal_(module.weight, std=1 / self.encoder.scale)
        else:
            super()._init_weights(module)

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
        label_smoothing: float | None = None,
    ) -> Seq2SeqLMOutput:
        """With `label_smoothing`, the loss comes alone, which saves mixing the copies into every word's probability."""
        if decoder_input_ids is None:
            decoder_input_ids = self.prepare_decoder_input_ids_from_labels(labels)
        encoded = (encoder_outputs or self.encoder(input_ids, attention_mask)).last_hidden_state
        done = cache.length if cache else 0
        decoded = self.decode(encoded, attention_mask, decoder_input_ids, cache and cache[:2], done)
        if labels is not None and label_smoothing is not None:
            return Seq2SeqLMOutput(loss=decoded.loss(labels, label_smoothing))
        logits = (decoded.probabilities() + 1e-12).log()
        state = DecoderState(decoded.lower[None, :, -1], decoded.upper[None, :, -1], done + logits.shape[1])
        return Seq2SeqLMOutput(
            loss=None if labels is None else functional.nll_loss(logits.flatten(0, 1), labels.flatten()),
            logits=logits,
            cache=state if use_cache else None,
        )

    def decode(
        self, encoded: Tensor, mask: Tensor | None, tokens: Tensor, states: Sequence[Tensor] | None, done: Tensor | int
    ) -> Decoded:
        memory, source = encoded[..., :-1].to(self.dtype), encoded[..., -1].long()
        shown = (torch.ones_like(source) if mask is None else mask)[:, None]

        def attend(query: Tensor) -> tuple[Tensor, Tensor]:
            weights = self._scores(query, memory, source, tokens, done).masked_fill(shown == 0, -torch.inf).softmax(-1)
            return weights, weights.to(memory.dtype) @ memory

        first, second = (state.contiguous() for state in states or self.first_states(memory, shown))
        lower = self.lower(self.encoder.embed(tokens), first)[0]
        attention, context = attend(self.query(lower))
        upper = self.upper(torch.cat([lower, context], -1), second)[0]
        if self.config.translator:
            # Only the upper layer knows what has been read so far.
            attention, context = attend(self.second_query(upper))
            mixed = self.output(torch.cat([upper, context], -1)).relu() + upper + context
            state = self.dropout(self.encoder.squash(mixed))
            logits = functional.linear(self.vocabulary(state), self.encoder.embedding.weight)
        else:
            state = self.dropout(torch.tanh(self.output(torch.cat([upper, context], -1))))
            logits = self.vocabulary(state)
        return Decoded(lower, upper, source, attention, self.switch(state).float().sigmoid(), logits)

    def first_states(self, memory: Tensor, shown: Tensor) -> tuple[Tensor, Tensor]:
        """What the two decoder layers start from, each (1, batch, width). `shown` is the mask, (batch, 1, length)."""
        zeros = torch.zeros_like(memory[:, :1]).transpose(0, 1)
        if not self.config.translator:
            return zeros, zeros
        mean = (shown / shown.sum(-1, keepdim=True)).to(memory.dtype) @ memory
        return torch.tanh(self.bridge(mean)).transpose(0, 1).to(self.dtype), zeros

    def _scores(self, query: Tensor, memory: Tensor, source: Tensor, previous: Tensor, done: Tensor | int) -> Tensor:
        """Attention by content, by distance from the diagonal, and by following the token just written."""
        content = (query[..., :-1] @ memory.transpose(1, 2)).float() * memory.shape[-1] ** -0.5
        content = content if self.config.translator else 4 * content
        steps = done + torch.arange(query.shape[1], device=source.device)
        limit = self.config.max_offset
        offsets = (torch.arange(source.shape[1], device=source.device) - steps.unsqueeze(-1)).clamp(-limit, limit)
        preceding = functional.pad(source[:, :-1], (1, 0), value=self.config.decoder_start_token_id)
        follows = previous[:, :, None] == preceding[:, None]
        return content + self.offset_bias(offsets + limit)[..., 0] + follows.float() * (4 + query[..., -1:].float())


class IncrementalGRU:
    """An `IncrementalDecoder`. A GRU's output at a step is its whole state, so a row can go on from any step.

    The state is the encoder's output, its mask, both layers' outputs in the last call, and that call's offsets.
    """

    def __init__(self, model: GRUForConditionalGeneration) -> None:
        self._model = model

    def encode(self, input_ids: Tensor, attention_mask: Tensor) -> list[Tensor]:
        encoded = self._model.encoder(input_ids, attention_mask).last_hidden_state
        lower, upper = self._model.first_states(encoded[:, :, :-1], attention_mask[:, None])
        before_the_start = torch.full_like(input_ids[:, 0], -1)
        return [encoded, attention_mask.clone(), torch.cat([lower, upper], 2).transpose(0, 1), before_the_start]

    def decode(
        self, tokens: Tensor, offsets: Tensor, encoded: Tensor, mask: Tensor, outputs: Tensor, last_offsets: Tensor
    ) -> list[Tensor]:
        last_kept = _at(outputs, (offsets - last_offsets - 1)[:, None]).transpose(0, 1)
        size = self._model.config.hidden_size
        states = [last_kept[:, :, :size], last_kept[:, :, size:]]
        decoded = self._model.decode(encoded, mask, tokens, states, offsets[:, None])
        return [(decoded.probabilities() + 1e-12).log(), torch.cat([decoded.lower, decoded.upper], 2), offsets.clone()]


AutoConfig.register(GRUConfig.model_type, GRUConfig)
AutoModelForSeq2SeqLM.register(GRUConfig, GRUForConditionalGeneration)


def build(
    tokenizer: PreTrainedTokenizerBase,
    editor: bool,
    width: int = 192,
    embedding: int = 96,
    encoder_layers: int = 1,
    dropout: float = 0.1,
) -> GRUForConditionalGeneration:
    """An untrained `editor` or translator for `tokenizer`. The other arguments are a recipe's `model` keys."""
    config = GRUConfig(
        **token_settings(tokenizer),
        embedding_size=embedding,
        hidden_size=width,
        encoder_layers=encoder_layers,
        dropout=float(dropout),
        translator=not editor,
    )
    model = GRUForConditionalGeneration(config)
    if editor:
        _start_as_a_copier(model)
    return model


@torch.no_grad()
def _start_as_a_copier(model: GRUForConditionalGeneration) -> None:
    """An edit is mostly a copy, so attention starts out near the diagonal."""
    limit = model.config.max_offset
    model.offset_bias.weight.copy_(-0.5 * torch.arange(-limit, limit + 1).abs()[:, None])
