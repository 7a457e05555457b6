import pytest
import torch

from tuzet.training.cpu import tuned_for_cpu


def test_dropout_drops_its_share_everywhere_and_is_put_back():
    stock, layer = torch.nn.functional.dropout, torch.nn.Dropout(0.3)
    torch.manual_seed(0)
    with tuned_for_cpu():
        dropped = layer(torch.ones(20_001, 4))
        assert torch.equal(layer.eval()(dropped), dropped)
    assert (dropped == 0).float().mean(0).tolist() == pytest.approx([0.3] * 4, abs=0.015)
    assert dropped.mean() == pytest.approx(1, abs=0.01) and torch.nn.functional.dropout is stock
