"""The training loss of a model that predicts tokens."""

from collections.abc import Mapping
from typing import Any

from torch import Tensor, nn
from torch.nn import functional


def token_loss(model: nn.Module, batch: Mapping[str, Any], smoothing: float) -> Tensor:
    """The mean cross-entropy of the `labels` in a `batch`. Label `smoothing` applies only while `model` is training."""
    labels, unwrapped = batch["labels"], getattr(model, "module", model)
    smoothing = smoothing if model.training else 0.0
    if getattr(unwrapped, "smooths_labels", False):
        return model(**batch, label_smoothing=smoothing).loss
    # Given labels, a model works out a loss of its own; NLLB needs them all the same, for its decoder's input.
    if shift := getattr(unwrapped, "prepare_decoder_input_ids_from_labels", None):
        batch = {**batch, "labels": None, "decoder_input_ids": shift(labels)}
    logits = model(**batch, use_cache=False).logits
    return functional.cross_entropy(logits.flatten(0, 1).float(), labels.flatten(), label_smoothing=smoothing)
