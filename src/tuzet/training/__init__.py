"""Recipes, tasks and the one trainer. `train` is the entry point."""

from typing import TYPE_CHECKING, Any

from tuzet.errors import require

if TYPE_CHECKING:
    from tuzet.training.api import train

__all__ = ["train"]


def __getattr__(name: str) -> Any:
    """Import torch only when `train` is asked for."""
    if name != "train":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    require("train", "training")
    from tuzet.training.api import train

    return train
