import pytest
import torch

from tuzet.training.cpu import tuned_for_cpu


def test_only_the_models_own_layers_change_and_they_are_put_back():
    own, other = torch.nn.GRU(5, 7, batch_first=True), torch.nn.GRU(5, 7, batch_first=True)

    def is_quicker(layer):
        return "Recurrence" in layer(torch.ones(3, 6, 5))[1].grad_fn.next_functions[0][0].name()

    with tuned_for_cpu(torch.nn.Sequential(own)):
        assert is_quicker(own) and not is_quicker(other)
    assert not is_quicker(own)


@pytest.mark.parametrize("from_zero", [False, True])
def test_the_quicker_gru_has_the_outputs_and_gradients_of_the_stock_one(from_zero):
    torch.manual_seed(0)
    layer, weights = torch.nn.GRU(5, 7, batch_first=True), torch.randn(3, 6, 7)
    inputs = [torch.randn(3, 6, 5, requires_grad=True), torch.randn(1, 3, 7, requires_grad=True)][: 2 - from_zero]

    def run():
        outputs, last = layer(*inputs)
        gradients = torch.autograd.grad((outputs * weights).sum() + last.square().sum(), [*inputs, *layer.parameters()])
        return [outputs, last, *gradients]

    with tuned_for_cpu(layer):
        quicker = run()
    assert "Recurrence" in quicker[1].grad_fn.next_functions[0][0].name()
    torch.testing.assert_close(quicker, run())


def test_a_linear_layer_with_padded_rows_has_the_outputs_and_gradients_of_the_stock_one():
    torch.manual_seed(0)
    layer, values = torch.nn.Linear(5, 7), torch.randn(3, 11, 5, requires_grad=True)

    def run():
        with torch.autocast("cpu", torch.bfloat16):
            outputs = layer(values)
        return [outputs, *torch.autograd.grad(outputs.square().sum(), [values, *layer.parameters()])]

    with tuned_for_cpu(layer):
        padded = run()
    assert "Slice" in padded[0].grad_fn.next_functions[0][0].name()
    torch.testing.assert_close(padded, run(), rtol=0.02, atol=0.02)
