"""Former names, until their last importers have moved."""

from tuzet.stages.memory.trust import learn_trust

__all__ = ["learn_trust"]
