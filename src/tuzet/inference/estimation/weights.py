"""The weights that an estimator's graph names: the base encoder's, with the adapter merged in, in 8 bits."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file

from tuzet.inference.estimation.base import WEIGHTS, tensor_name
from tuzet.inference.estimation.config import ADAPTER_WEIGHTS, EstimatorConfig
from tuzet.inference.estimation.encoding import WORD_VECTORS
from tuzet.inference.folders import ADAPTER
from tuzet.io.settings import read_json

# Weights use seven bits: on a CPU without VNNI, the sum of two 8-bit products can overflow its 16 bits.
LARGEST_WEIGHT = 63


def graph_weights(folder: Path, config: EstimatorConfig, base: Path) -> dict[str, np.ndarray]:
    """By their names in `EstimatorModel`, from the estimator in `folder` and the encoder in `base`."""
    adapter = {name: value.astype(np.float32) for name, value in load_file(folder / ADAPTER_WEIGHTS).items()}
    lora = read_json(folder / ADAPTER)
    weights = {name: value for name, value in adapter.items() if name.startswith("heads.")}
    for name, value in _base_weights(base, config):
        module = name.removesuffix(".weight")
        if f"{module}.lora_A.weight" in adapter:
            update = adapter[f"{module}.lora_B.weight"] @ adapter[f"{module}.lora_A.weight"]
            value = value + update * (lora["lora_alpha"] / lora["r"])
        if value.ndim == 2 and not name.startswith("embeddings."):
            weights[name], weights[f"{module}.scale"] = _quantize(value)
        else:
            weights[name] = value
    return weights


def _base_weights(base: Path, config: EstimatorConfig) -> Iterator[tuple[str, np.ndarray]]:
    """One at a time, so that they are never all in memory at full precision."""
    with safe_open(base / WEIGHTS, "numpy", backend="pread") as saved:
        for key in saved.keys():  # noqa: SIM118
            if names := _names(tensor_name(key), config):
                value = saved.get_tensor(key).astype(np.float32, copy=False)
                yield from ((name, value) for name in names)


def _names(key: str, config: EstimatorConfig) -> list[str]:
    """What the model calls a tensor of the base. Each view has a copy of the upper layers."""
    if key.startswith("embeddings.") and key not in (WORD_VECTORS, "embeddings.position_ids"):
        return [key]
    if not key.startswith("encoder.layer."):
        return []
    _, _, layer, rest = key.split(".", 3)
    if int(layer) < config.shared_layers:
        return [f"shared.{layer}.{rest}"]
    if int(layer) < config.layers:
        return [f"{view}.{int(layer) - config.shared_layers}.{rest}" for view in ("aligner", "cross")]
    return []


def _quantize(weight: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Integers of shape (inputs, outputs), and each output's scale."""
    scale = np.maximum(np.maximum(weight.max(axis=1), -weight.min(axis=1)), 1e-12) / LARGEST_WEIGHT
    return np.ascontiguousarray(np.rint(weight / scale[:, None]).astype(np.int8).T), scale
