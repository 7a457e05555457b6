"""Exporting an editor to ONNX, so that it runs without torch.

The two graphs hold no weights. They name tensors of the folder's `model.safetensors`, so an export adds little to it.
"""

import io
import json
import warnings
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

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
    pointers = {name: tensor.data_ptr() for name, tensor in model.state_dict().items()}
    with safe_open(folder / SAFETENSORS, "pt") as saved:
        # Tied weights have several names, and are saved under one of them.
        saved_name = {pointers[name]: name for name in pointers.keys() & saved.keys()}
    names = {f"model.{name}": saved_name[pointer] for name, pointer in pointers.items() if pointer in saved_name}
    tokens, offsets = torch.zeros(2, 3, dtype=torch.long), torch.zeros(2, dtype=torch.long)
    batch = {"input_ids": torch.zeros(2, 5, dtype=torch.long), "attention_mask": torch.ones(2, 5, dtype=torch.long)}
    with torch.no_grad():
        state = {f"state_{number}": tensor for number, tensor in enumerate(decoder.encode(*batch.values()))}
        graphs = {
            ENCODER_GRAPH: trace(_Call(model, decoder.encode), batch),
            DECODER_GRAPH: trace(_Call(model, decoder.decode), {"tokens": tokens, "offsets": offsets, **state}),
        }
    for name, graph in graphs.items():
        refer_to_weights(graph.graph, names, SAFETENSORS)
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


def trace(module: nn.Module, inputs: dict[str, Tensor], **options: Any) -> onnx.ModelProto:
    """A graph that has the weights of `module` as further inputs. By default, its own `inputs` may have any size."""
    options.setdefault("dynamic_axes", {name: list(range(tensor.ndim)) for name, tensor in inputs.items()})
    stream = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            module.eval(),
            tuple(inputs.values()),
            stream,  # type: ignore[arg-type]
            input_names=list(inputs),
            opset_version=OPSET,
            # Tracing is many times faster than `torch.export`, and can leave the weights out.
            dynamo=False,
            export_params=False,
            keep_initializers_as_inputs=True,
            do_constant_folding=False,
            **options,
        )
    return onnx.load_from_string(stream.getvalue())


def refer_to_weights(graph: onnx.GraphProto, names: Mapping[str, str], file: str) -> None:
    """Turn each input among `names` into an external initializer, under the name that it has in `file`."""
    for weight in [each for each in graph.input if each.name in names]:
        tensor = weight.type.tensor_type
        initializer = graph.initializer.add(name=names[weight.name], data_type=tensor.elem_type)
        initializer.dims.extend(dimension.dim_value for dimension in tensor.shape.dim)
        initializer.data_location = onnx.TensorProto.EXTERNAL
        initializer.external_data.add(key="location", value=file)
        graph.input.remove(weight)
    for node in graph.node:
        node.input[:] = [names.get(name, name) for name in node.input]
        node.ClearField("doc_string")
