"""What makes training on a CPU faster, with the same model and the same mathematics."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import MethodType
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from tuzet.models.loading import reuse_freed_memory


def _linear(input: Tensor, weight: Tensor, bias: Tensor | None) -> Tensor:
    """With the number of rows rounded up. In bf16 a kernel is compiled for each shape, and batches seldom share one."""
    rows = input.shape[:-1].numel()
    missing = -rows % (1 << max(rows.bit_length() - 4, 0))
    if not (missing and torch.is_autocast_enabled("cpu")):
        return functional.linear(input, weight, bias)
    padded = functional.pad(input.reshape(rows, -1).to(torch.get_autocast_dtype("cpu")), (0, 0, 0, missing))
    return functional.linear(padded, weight, bias)[:rows].view(*input.shape[:-1], -1)


class _Recurrence(torch.autograd.Function):
    """A GRU's steps. Autograd would add up the gradient of the weights step by step, which takes most of its time."""

    @staticmethod
    def forward(context: Any, given: Tensor, first: Tensor, weight: Tensor, bias: Tensor) -> Tensor:
        """The states (steps + 1, batch, width), from the `first` and what the input has `given` each gate."""
        steps, batch, width = len(given), *first.shape
        weight, bias = weight.to(given.dtype), bias.to(given.dtype)
        recurrent, gates = given.new_empty(2, steps, batch, 3, width)  # The reset gate, the update gate, the new state.
        states = first.new_empty(steps + 1, batch, width, dtype=torch.float32)
        states[0], given = first, given.view_as(gates)
        for step in range(steps):
            torch.addmm(bias, states[step].to(given.dtype), weight.T, out=recurrent[step].view(batch, -1))
            torch.add(given[step, :, :2], recurrent[step, :, :2], out=gates[step, :, :2]).sigmoid_()
            reset, update, new = gates[step].unbind(1)
            torch.addcmul(given[step, :, 2], reset, recurrent[step, :, 2], out=new).tanh_()
            torch.addcmul(new, update, states[step] - new, out=states[step + 1])
        context.save_for_backward(states, gates, recurrent, weight)
        return states

    @staticmethod
    def backward(context: Any, of_states: Tensor) -> tuple[Tensor, ...]:
        states, gates, recurrent, weight = context.saved_tensors
        previous, (reset, update, new) = states[:-1].to(gates.dtype), gates.unbind(2)
        # The derivative of a state by each part of `recurrent`.
        by_new = (1 - update) * (1 - new * new)
        by_update = (previous - new) * update * (1 - update)
        of_gates = torch.stack([by_new * reset * (1 - reset) * recurrent[:, :, 2], by_update, by_new * reset], 2)
        of_states = of_states.clone(memory_format=torch.contiguous_format)
        for step in reversed(range(len(gates))):
            of_gates[step] *= of_states[step + 1, :, None].to(gates.dtype)
            of_states[step].addcmul_(of_states[step + 1], update[step]).add_(of_gates[step].flatten(1) @ weight)
        flat = of_gates.flatten(2).flatten(0, 1)
        of_weight, of_bias = flat.T @ previous.flatten(0, 1), flat.sum(0)
        of_gates[:, :, 2] = by_new * of_states[1:].to(gates.dtype)
        return of_gates.flatten(2), of_states[0], of_weight, of_bias


def _gru(layer: Any, values: Tensor, first: Tensor | None = None) -> tuple[Tensor, Tensor]:
    """`nn.GRU.forward`, for the plain layers that tuzet's models have. Its backward pass is quicker."""
    plain = layer.num_layers == 1 and layer.batch_first and layer.bias and not layer.bidirectional
    if not (plain and isinstance(values, Tensor) and torch.is_grad_enabled()):
        return nn.GRU.forward(layer, values, first)
    given = _linear(values.transpose(0, 1).contiguous(), layer.weight_ih_l0, layer.bias_ih_l0)
    first = values.new_zeros(1, len(values), layer.hidden_size) if first is None else first
    states = _Recurrence.apply(given, first[0], layer.weight_hh_l0, layer.bias_hh_l0)
    return states[1:].transpose(0, 1), states[-1:]


_FORWARDS: dict[type, Any] = {nn.GRU: _gru, nn.Linear: lambda layer, input: _linear(input, layer.weight, layer.bias)}


@contextmanager
def tuned_for_cpu(model: nn.Module) -> Iterator[None]:
    """For the time of the block, `model` has the layers above, and memory and denormals have quicker settings."""
    reuse_freed_memory()
    # Gradients that have all but vanished are otherwise computed by a slow path of the CPU.
    torch.set_flush_denormal(True)
    layers = [layer for layer in model.modules() if type(layer) in _FORWARDS]
    for layer in layers:
        layer.forward = MethodType(_FORWARDS[type(layer)], layer)
    try:
        yield
    finally:
        for layer in layers:
            del layer.forward
        torch.set_flush_denormal(False)
