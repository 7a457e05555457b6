"""The one place where a torch model decodes or scores."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from transformers import PreTrainedModel

from tuzet.models.architectures import architecture, architectures
from tuzet.models.codec import IGNORED, Codec, Ids, token_batches
from tuzet.models.drafting import Hypothesis, Steps, follow

BATCH_TOKENS = 3000
# Few sentences reach a gated model, and a large batch of those is mostly padding.
CPU_DRAFT_TOKENS = 1000
# bf16 moved the gap between the shipped models' two best logits by up to 0.33.
CLOSE_CALL = 0.5
# Any other setting of a model's generation_config may change its choice of a token.
_PLAIN = {"decoder_start_token_id", "eos_token_id", "pad_token_id", "bos_token_id", "max_length", "num_beams"} | {
    "use_cache",
    "output_attentions",
    "output_hidden_states",
    "transformers_version",
    "_from_model_config",
}


class Scored(NamedTuple):
    log_probability: float
    is_greedy: bool
    """Greedy decoding would write exactly this target."""


@torch.inference_mode()
def score(model: PreTrainedModel, codec: Codec, inputs: Sequence[Ids], targets: Sequence[Ids]) -> list[Scored]:
    """Each target given its input, in one teacher-forced pass in full precision."""
    scored: dict[int, Scored] = {}
    for rows, batch in _batches(model, codec, inputs, targets):
        logits, labels = model(**batch, use_cache=False).logits.float(), batch["labels"]
        padding = labels == IGNORED
        chosen = logits.take_along_dim(labels.clamp(min=0)[..., None], -1)[..., 0] - logits.logsumexp(-1)
        totals = chosen.masked_fill(padding, 0).sum(1).tolist()
        greedy = ((logits.argmax(-1) == labels) | padding).all(1).tolist()
        scored |= dict(zip(rows, map(Scored, totals, greedy), strict=True))
    return [scored[row] for row in range(len(inputs))]


@torch.inference_mode()
def generate(
    model: PreTrainedModel, codec: Codec, inputs: Sequence[Ids], limits: Sequence[int], beams: int = 1
) -> list[Ids | None]:
    """The output for each input, or None where it had not ended within its limit of tokens."""
    outputs: dict[int, Ids | None] = {}
    for rows, batch in _batches(model, codec, inputs, tokens=BATCH_TOKENS // beams):
        longest = max(limits[row] for row in rows)
        with _precision(model, half_type(model)):
            generated = model.generate(**batch, max_length=longest + 1, num_beams=beams, do_sample=False)
        for row, ids in zip(rows, generated[:, 1:].tolist(), strict=True):
            outputs[row] = ended(ids, limits[row], codec)
    return [outputs[row] for row in range(len(inputs))]


def rewrite(
    model: PreTrainedModel, codec: Codec, inputs: Sequence[Ids], drafts: Sequence[Ids], limits: Sequence[int]
) -> list[Ids | None]:
    """What greedy `generate` gives, and sooner the closer that is to the drafts."""
    if not (steps := _steps(model)):
        rows = [row for row, scored in enumerate(score(model, codec, inputs, drafts)) if not scored.is_greedy]
        generated = generate(model, codec, [inputs[row] for row in rows], [limits[row] for row in rows])
        changed = dict(zip(rows, generated, strict=True))
        return [changed.get(row, draft) for row, draft in enumerate(drafts)]
    hypotheses = list(map(Hypothesis, drafts, limits))
    _follow(model, steps, codec, inputs, hypotheses, half := half_type(model))
    # Rounding must not decide between two tokens, so such a row is checked in fp32, with its output as the draft.
    unsure = [row for row, each in enumerate(hypotheses) if half and each.lead < CLOSE_CALL]
    for row in unsure:
        hypotheses[row] = Hypothesis(hypotheses[row].written, limits[row])
    _follow(model, steps, codec, [inputs[row] for row in unsure], [hypotheses[row] for row in unsure], None)
    return [ended(each.written, each.limit, codec) for each in hypotheses]


def ended(ids: Ids, limit: int, codec: Codec) -> Ids | None:
    end = codec.tokenizer.eos_token_id
    return ids[: ids.index(end) + 1] if end in ids[:limit] else None


def half_type(model: PreTrainedModel) -> torch.dtype | None:
    """On a CPU, checking the close calls again takes most of what bf16 saves."""
    if model.device.type != "cuda":
        return None
    if torch.cuda.is_bf16_supported(including_emulation=False):
        return torch.bfloat16
    # T5's activations overflow fp16.
    return None if "t5" in model.config.model_type else torch.float16


def _precision(model: PreTrainedModel, half: torch.dtype | None) -> torch.autocast:
    return torch.autocast(model.device.type, half, enabled=half is not None)


def _steps(model: PreTrainedModel) -> type | None:
    name = model.config.model_type.removeprefix("tuzet_")
    plain = model.generation_config.to_diff_dict().keys() <= _PLAIN
    return getattr(architecture(name), "Steps", None) if plain and name in architectures() else None


@torch.inference_mode()
def _follow(
    model: PreTrainedModel,
    steps: type,
    codec: Codec,
    inputs: Sequence[Ids],
    hypotheses: Sequence[Hypothesis],
    half: torch.dtype | None,
) -> None:
    start, end = model.generation_config.decoder_start_token_id, codec.tokenizer.eos_token_id
    for rows, batch in _batches(
        model, codec, inputs, tokens=CPU_DRAFT_TOKENS if model.device.type == "cpu" else BATCH_TOKENS
    ):
        with _precision(model, half):
            decoder: Steps = steps(model, **batch)
            follow(decoder, [hypotheses[row] for row in rows], start, end, model.device)


def _batches(
    model: PreTrainedModel,
    codec: Codec,
    inputs: Sequence[Ids],
    targets: Sequence[Ids] | None = None,
    tokens: int = BATCH_TOKENS,
) -> Iterator[tuple[list[int], dict[str, Tensor]]]:
    lengths = [max(len(ids), len(target)) for ids, target in zip(inputs, targets or inputs, strict=True)]
    for rows in token_batches(lengths, tokens):
        batch = codec.tensors([inputs[row] for row in rows], targets and [targets[row] for row in rows])
        yield rows, {name: tensor.to(model.device) for name, tensor in batch.items()}
