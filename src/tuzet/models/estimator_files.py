"""Writing an estimator's folder, and reading it back for more training."""

import json
from copy import deepcopy
from pathlib import Path
from typing import Any

import onnx
import torch
from peft import LoraConfig
from peft.tuners.lora import Linear as LoraLinear
from safetensors.torch import load_file, save
from torch import Tensor, nn

from tuzet.errors import failing_as
from tuzet.inference.estimation.config import ADAPTER_WEIGHTS, GRAPH, EstimatorConfig, open_folder
from tuzet.inference.folders import ADAPTER
from tuzet.io.settings import read_json
from tuzet.models.estimator import Estimates, EstimatorModel, load_encoder
from tuzet.models.export import refer_to_weights, trace

TARGETS = ["query", "key", "value", "dense"]
# peft names an adapter inside the model, and leaves the name out of its files.
_ADAPTER_NAME = ".default"


def lora_config(rank: int, alpha: int, dropout: float = 0.0) -> LoraConfig:
    """The estimator's LoRA settings for this `rank`, `alpha` and `dropout`."""
    return LoraConfig(r=rank, lora_alpha=alpha, lora_dropout=dropout, target_modules=TARGETS)


def new_estimator(base: Path, config: EstimatorConfig, lora: LoraConfig) -> EstimatorModel:
    """The encoder in the folder `base`, with an untrained adapter and heads."""
    with failing_as(f"{base} holds no BERT encoder of {config.layers} layers"):
        encoder = load_encoder(base, config.layers)
    model = EstimatorModel(encoder, config.shared_layers, config.head_width)
    model.add_adapter(lora)
    return model


def saved_lora(folder: Path) -> LoraConfig:
    """The LoRA settings of the estimator in `folder`."""
    saved = read_json(folder / ADAPTER)
    return lora_config(saved["r"], saved["lora_alpha"], saved["lora_dropout"])


def load_estimator(folder: Path) -> EstimatorModel:
    """The estimator in `folder`, as a torch model."""
    _, config, base = open_folder(folder)
    model = new_estimator(base, config, saved_lora(folder))
    saved = load_file(folder / ADAPTER_WEIGHTS)
    for name, parameter in _trained(model).items():
        parameter.data.copy_(saved[name])
    return model


def save_estimator(model: EstimatorModel, config: EstimatorConfig, lora: LoraConfig, folder: Path) -> None:
    """The adapter and the heads in half precision, the graph and the sizes: all but the manifest."""
    weights = {name: value.detach().cpu().half() for name, value in _trained(model).items()}
    (folder / ADAPTER_WEIGHTS).write_bytes(save(weights))
    adapter = {key: getattr(lora, key) for key in ("peft_type", "r", "lora_alpha", "lora_dropout")}
    (folder / ADAPTER).write_text(json.dumps(adapter | {"target_modules": TARGETS}, indent=1), encoding="utf-8")
    (folder / GRAPH).write_bytes(_graph(model).SerializeToString())
    config.save(folder)


def _trained(model: EstimatorModel) -> dict[str, nn.Parameter]:
    return {name.replace(_ADAPTER_NAME, ""): value for name, value in model.named_parameters() if value.requires_grad}


class _Int8Product(torch.autograd.Function):
    """ONNX Runtime's product of values between -1 and 1 with integer weights."""

    @staticmethod
    def forward(_: Any, values: Tensor, weight: Tensor, scale: Tensor) -> Tensor:
        return values.new_zeros(*values.shape[:-1], weight.shape[1])

    @staticmethod
    def symbolic(graph: Any, values: Any, weight: Any, scale: Any) -> Any:
        step = graph.op("Constant", value_t=torch.tensor(1 / 127))
        zero = graph.op("Constant", value_t=torch.tensor(128, dtype=torch.uint8))
        integers = graph.op("QuantizeLinear", values, step, zero)
        product = graph.op("com.microsoft::MatMulIntegerToFloat", integers, weight, step, scale, zero)
        return product.setType(values.type().with_sizes([None, None, weight.type().sizes()[1]]))


class _Int8Linear(nn.Module):
    """Stands for a linear layer in the graph. Each token has its own scale, so no score depends on its batch."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.weight = nn.Buffer(torch.empty(inputs, outputs, dtype=torch.int8))
        self.scale, self.bias = nn.Buffer(torch.empty(outputs)), nn.Buffer(torch.empty(outputs))

    def forward(self, values: Tensor) -> Tensor:
        largest = values.abs().amax(dim=-1, keepdim=True) + 1e-9
        return _Int8Product.apply(values / largest, self.weight, self.scale) * largest + self.bias


def _with_int8_layers(module: nn.Module) -> None:
    for name, child in module.named_children():
        if isinstance(child, nn.Linear | LoraLinear):
            setattr(module, name, _Int8Linear(child.in_features, child.out_features))
        else:
            _with_int8_layers(child)


def _graph(model: EstimatorModel) -> onnx.ModelProto:
    """The model's computation. Its weights are left to `inference.estimation.weights`, which supplies them by name."""
    model = deepcopy(model).cpu()
    for layers in (model.shared, model.aligner, model.cross):
        _with_int8_layers(layers)
    sides = torch.tensor([[1, 1, 1, 2, 2, 2, 0]] * 2)
    inputs = {
        "vectors": torch.zeros(*sides.shape, model.embeddings.word_embeddings.embedding_dim),
        "positions": torch.zeros_like(sides),
        "sides": sides,
        "in_word": sides > 0,
    }
    axes = {name: {0: "batch", 1: "length"} for name in inputs}
    exported = trace(model.float(), inputs, output_names=list(Estimates._fields), dynamic_axes=axes)
    weights = {each.name: each.name for each in exported.graph.input if each.name not in inputs}
    refer_to_weights(exported.graph, weights, ADAPTER_WEIGHTS)
    return exported
