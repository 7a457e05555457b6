"""Exporting an editor to ONNX, so that it runs without torch.

The two graphs hold no weights. They name tensors of the folder's `model.safetensors`, so an export adds little to it.
"""

import io
import json
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path

import onnx
import torch
from safetensors import safe_open
from torch import Tensor, nn
from transformers import PreTrainedModel, PreTrainedTokenizerBase, PreTrainedTokenizerFast

from tuzet.inference.folders import DECODER_GRAPH, ENCODER_GRAPH, ONNX_INDEX, SAFETENSORS
from tuzet.io.files import write_whole
from tuzet.models.architectures import incremental_decoder

OPSET = 18


def can_export(model: PreTrainedModel, tokenizer: PreTrainedTokenizerBase, folder: Path) -> bool:
    """Whether a model saved in `folder` can run from ONNX graphs, its safetensors and `tokenizer.json` alone."""
    whole = (folder / SAFETENSORS).is_file() and type(tokenizer) is PreTrainedTokenizerFast
    return whole and incremental_decoder(model) is not None


def export_onnx(model: PreTrainedModel, folder: Path) -> None:
    """Add the graphs to `folder`, in which `model` is saved. The model is left on the CPU."""
    decoder = incremental_decoder(model.cpu().eval())
    assert decoder is not None
    with safe_open(folder / SAFETENSORS, "pt") as saved:
        saved_names = set(saved.keys())
    tokens, offsets = torch.zeros(2, 3, dtype=torch.long), torch.zeros(2, dtype=torch.long)
    batch = {"input_ids": torch.zeros(2, 5, dtype=torch.long), "attention_mask": torch.ones(2, 5, dtype=torch.long)}
    with torch.no_grad():
        state = {f"state_{number}": tensor for number, tensor in enumerate(decoder.encode(*batch.values()))}
        graphs = {
            ENCODER_GRAPH: _trace(_Call(model, decoder.encode), batch),
            DECODER_GRAPH: _trace(_Call(model, decoder.decode), {"tokens": tokens, "offsets": offsets, **state}),
        }
    for name, graph in graphs.items():
        _refer_to_saved_weights(graph.graph, model, saved_names)
        (folder / name).write_bytes(graph.SerializeToString())
    with write_whole(folder / ONNX_INDEX) as stream:
        index = {name: [weight.name for weight in graph.graph.initializer] for name, graph in graphs.items()}
        print(json.dumps(index, indent=1), file=stream)


class _Call(nn.Module):
    """A function of a model's weights, as a module that can be traced."""

    def __init__(self, model: PreTrainedModel, function: Callable[..., Sequence[Tensor]]) -> None:
        super().__init__()
        self.model, self._function = model, function

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        return tuple(self._function(*inputs))


def _trace(call: _Call, inputs: dict[str, Tensor]) -> onnx.ModelProto:
    """A graph that takes inputs of any size, and has the model's weights as further inputs."""
    stream = io.BytesIO()
    with warnings.catch_warnings(action="ignore"):
        torch.onnx.export(
            call.eval(),
            tuple(inputs.values()),
            stream,  # type: ignore[arg-type]
            input_names=list(inputs),
            dynamic_axes={name: list(range(tensor.ndim)) for name, tensor in inputs.items()},
            opset_version=OPSET,
            # Tracing is many times faster than `torch.export`, and can leave the weights out.
            dynamo=False,
            export_params=False,
            keep_initializers_as_inputs=True,
            do_constant_folding=False,
        )
    return onnx.load_from_string(stream.getvalue())


def _refer_to_saved_weights(graph: onnx.GraphProto, model: PreTrainedModel, saved_names: set[str]) -> None:
    """Turn each weight from an input into an external initializer that has its name in the safetensors."""
    tensors = model.state_dict()
    # Tied weights have several names, and are saved under one of them.
    saved_name = {tensors[name].data_ptr(): name for name in saved_names if name in tensors}
    renamed = {}
    for weight in [each for each in graph.input if each.name.startswith("model.")]:
        tensor = tensors[weight.name.removeprefix("model.")]
        renamed[weight.name] = saved_name[tensor.data_ptr()]
        graph.input.remove(weight)
        initializer = graph.initializer.add(name=renamed[weight.name], dims=tensor.shape)
        initializer.data_type, initializer.data_location = onnx.TensorProto.FLOAT, onnx.TensorProto.EXTERNAL
        initializer.external_data.add(key="location", value=SAFETENSORS)
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]
