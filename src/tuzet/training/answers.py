"""A causal model's examples and its loss. Only an answer is learned, and only there are logits computed."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from tuzet.inference.backend import padded
from tuzet.inference.tokenizer import Ids

IGNORED = -100


class AnswerExamples:
    """Examples from `rows`, each the ids of a prompt and of its answer. `filler` is any token, for the padding."""

    def __init__(self, rows: Sequence[tuple[Ids, Ids]], filler: int) -> None:
        self._rows = [(np.array(prompt + answer, np.int32), len(prompt)) for prompt, answer in rows]
        self._filler = filler
        self.lengths = np.array([len(ids) for ids, _ in self._rows])

    def batch(self, indices: Sequence[int], epoch: int) -> dict[str, Tensor]:
        """Each label is the token after its place. Nothing attends to padding on the right, so it needs no mask."""
        rows = [(ids.tolist(), start) for ids, start in map(self._rows.__getitem__, indices)]
        inputs = padded([ids[:-1] for ids, _ in rows], self._filler)
        labels = padded([[IGNORED] * (start - 1) + ids[start:] for ids, start in rows], IGNORED)
        return {"input_ids": torch.tensor(inputs), "labels": torch.tensor(labels)}


def answer_loss(model: nn.Module, batch: Mapping[str, Tensor], smoothing: float) -> Tensor:
    """The mean cross-entropy of the answers' tokens. Label `smoothing` applies only while `model` is training.

    A prompt with its matches is ten times as long as its answer, and its logits would be a step's largest tensor.
    """
    labels = batch["labels"]  # (batch, time)
    is_answer = labels != IGNORED
    logits = model(input_ids=batch["input_ids"], logits_to_keep=is_answer, use_cache=False).logits
    # (answers' tokens, vocabulary). A few older classes ignore `logits_to_keep`.
    logits = logits[is_answer] if logits.ndim == 3 else logits
    return functional.cross_entropy(logits.float(), labels[is_answer], label_smoothing=smoothing * model.training)
