"""The training loss, in few passes over the logits: for a small model they are the largest tensor by far."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn

from tuzet.models.codec import IGNORED


class _LogProbabilities(torch.autograd.Function):
    @staticmethod
    def forward(context: Any, logits: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
        table = logits.log_softmax(-1, dtype=torch.float32)
        context.save_for_backward(table, labels)
        return table.gather(-1, labels[..., None])[..., 0], table.mean(-1)

    @staticmethod
    def backward(context: Any, *gradients: Tensor) -> tuple[Tensor, None]:
        (table, labels), (chosen, mean) = context.saved_tensors, (each[..., None] for each in gradients)
        gradient = table.exp_().mul_(-chosen - mean).add_(mean / table.shape[-1])
        return gradient.scatter_add_(-1, labels[..., None], chosen), None


def log_probabilities(logits: Tensor, labels: Tensor) -> tuple[Tensor, Tensor]:
    """At each position, the log-probability of the label, and the mean one over the vocabulary."""
    return _LogProbabilities.apply(logits, labels.clamp(min=0))


def token_loss(model: nn.Module, batch: Mapping[str, Any], smoothing: float) -> Tensor:
    """The mean cross-entropy of the `labels` in a `batch`. Label `smoothing` applies only while `model` is training."""
    labels, unwrapped = batch["labels"], getattr(model, "module", model)
    smoothing = smoothing if model.training else 0.0
    if getattr(unwrapped, "smooths_labels", False):
        return model(**batch, label_smoothing=smoothing).loss
    # Given labels, a model works out a loss of its own; NLLB needs them all the same, for its decoder's input.
    if shift := getattr(unwrapped, "prepare_decoder_input_ids_from_labels", None):
        batch = {**batch, "labels": None, "decoder_input_ids": shift(labels)}
    return smoothed_loss(*log_probabilities(model(**batch, use_cache=False).logits, labels), labels, smoothing)


def smoothed_loss(chosen: Tensor, mean: Tensor, labels: Tensor, smoothing: float) -> Tensor:
    """The gradient is that of the smoothed loss; the value is the plain one, which compares with validation."""
    real = labels != IGNORED
    plain, extra = -chosen[real].mean(), smoothing * (chosen - mean)[real].mean()
    return plain + (extra - extra.detach())
