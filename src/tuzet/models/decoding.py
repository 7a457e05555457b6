"""The one place where a model decodes or scores."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from transformers import PreTrainedModel

from tuzet.models.codec import IGNORED, Codec, Ids, token_batches

BATCH_TOKENS = 3000


class Scored(NamedTuple):
    log_probability: float
    is_greedy: bool
    """Greedy decoding would write exactly this target."""


@torch.inference_mode()
def score(model: PreTrainedModel, codec: Codec, inputs: Sequence[Ids], targets: Sequence[Ids]) -> list[Scored]:
    """Each target given its input, in one teacher-forced pass."""
    scored: dict[int, Scored] = {}
    lengths = [max(len(ids), len(target)) for ids, target in zip(inputs, targets, strict=True)]
    for rows in token_batches(lengths, BATCH_TOKENS):
        batch = codec.tensors([inputs[row] for row in rows], [targets[row] for row in rows])
        batch = {name: tensor.to(model.device) for name, tensor in batch.items()}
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
    end = codec.tokenizer.eos_token_id
    for rows in token_batches([len(ids) for ids in inputs], BATCH_TOKENS // beams):
        batch = {name: tensor.to(model.device) for name, tensor in codec.tensors([inputs[r] for r in rows]).items()}
        longest = max(limits[row] for row in rows)
        generated = model.generate(**batch, max_length=longest + 1, num_beams=beams, do_sample=False)
        for row, ids in zip(rows, generated[:, 1:].tolist(), strict=True):
            outputs[row] = ids[: ids.index(end) + 1] if end in ids[: limits[row]] else None
    return [outputs[row] for row in range(len(inputs))]
