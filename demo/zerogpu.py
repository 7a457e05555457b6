"""What ZeroGPU asks of a Space. It is the only hardware on which a free account can host one."""

import os
from importlib import import_module


def prepare() -> None:
    """Call this before Gradio launches. On other hardware it does nothing."""
    if os.environ.get("SPACES_ZERO_GPU", "").lower() not in ("1", "t", "true"):
        return
    # There torch claims to have a GPU, but only a declared function may use it.
    os.environ["TUZET_DEVICE"] = "cpu"
    # ZeroGPU does not start a Space that declares none.
    import_module("spaces").GPU(_never_called)


def _never_called() -> None:
    """Everything runs on the CPU, so visitors spend none of their GPU quota."""
