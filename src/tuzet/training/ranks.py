"""The processes of a run on several devices."""

from datetime import timedelta

import torch
from accelerate import PartialState

from tuzet.errors import InputError

WAIT_SECONDS = 6 * 3600
"""A rank may wait for another to download a model, or to calibrate and score one. NCCL's own limit is ten minutes."""


def join_ranks(seconds: object = None) -> PartialState:
    """Make the process group, in which a rank waits so many `seconds` for the others.

    Only the call that makes the group can set that, so `TrainingArguments.ddp_timeout` would come too late.
    """
    if not isinstance(seconds, int | None):
        raise InputError(f"training_arguments: ddp_timeout must be int, not {seconds!r}")
    return PartialState(cpu=not torch.cuda.is_available(), timeout=timedelta(seconds=seconds or WAIT_SECONDS))
