"""Former names, until their last importers have moved."""

from tuzet.stages.neural import LlmEditor

__all__ = ["LlmEditor"]
