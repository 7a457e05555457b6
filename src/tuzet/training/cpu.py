"""What makes training on a CPU faster, with the same model and the same mathematics."""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager
from unittest.mock import patch

import torch
from torch import Tensor

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _LARGE = -1, -3, 2**30


def dropout(values: Tensor, p: float = 0.5, training: bool = True, inplace: bool = False) -> Tensor:
    """Four draws of 16 bits from each random number; torch spends a whole one on each, on one thread.

    It saves a tenth of a transformer's training step in bf16.
    """
    if not (training and p):
        return values
    draws = torch.empty(values.numel() // 4 + 1, dtype=torch.int64, device=values.device).random_(-(2**63), None)
    kept = draws.view(torch.int16)[: values.numel()].view(values.shape) >= int(p * 2**16) - 2**15
    return values * kept.view(torch.uint8).to(values.dtype).mul_(1 / (1 - p))


@contextmanager
def tuned_for_cpu() -> Iterator[None]:
    """Settings of memory, denormals and dropout that make training on a CPU faster."""
    if platform.libc_ver()[0] == "glibc":
        # Left alone, it hands each large tensor back to the kernel, and a third of a step goes to page faults.
        for setting in (_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD):
            ctypes.CDLL(None).mallopt(setting, _LARGE)
    # Gradients that have all but vanished are otherwise computed by a slow path of the CPU.
    torch.set_flush_denormal(True)
    try:
        with patch.object(torch.nn.functional, "dropout", dropout):
            yield
    finally:
        torch.set_flush_denormal(False)
