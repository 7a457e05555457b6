import pytest
import torch
from torch.nn.functional import cross_entropy

from tuzet.models.codec import IGNORED
from tuzet.models.loss import log_probabilities, smoothed_loss
from tuzet.training.cpu import tuned_for_cpu


@pytest.mark.parametrize("smoothing", [0, 0.1])
def test_the_loss_has_the_gradient_of_torchs_own(smoothing):
    torch.manual_seed(0)
    logits, labels = torch.randn(3, 4, 11, requires_grad=True), torch.randint(11, (3, 4))
    labels[0, 2:] = IGNORED
    ours = smoothed_loss(*log_probabilities(logits, labels), labels, smoothing)
    stock = cross_entropy(logits.flatten(0, 1), labels.flatten(), label_smoothing=smoothing)
    torch.testing.assert_close(torch.autograd.grad(ours, logits), torch.autograd.grad(stock, logits))
    torch.testing.assert_close(ours, cross_entropy(logits.flatten(0, 1), labels.flatten()))


def test_dropout_drops_its_share_everywhere_and_is_put_back():
    stock, layer = torch.nn.functional.dropout, torch.nn.Dropout(0.3)
    torch.manual_seed(0)
    with tuned_for_cpu():
        dropped = layer(torch.ones(20_001, 4))
        assert torch.equal(layer.eval()(dropped), dropped)
    assert (dropped == 0).float().mean(0).tolist() == pytest.approx([0.3] * 4, abs=0.015)
    assert dropped.mean() == pytest.approx(1, abs=0.01) and torch.nn.functional.dropout is stock
