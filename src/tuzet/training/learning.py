"""Former names, until their last importers have moved."""

from tuzet.stages.memory.learning import learn

__all__ = ["learn"]
