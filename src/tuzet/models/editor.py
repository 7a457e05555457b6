"""Former names, until their last importers have moved."""

from tuzet.stages.editor import Editor

__all__ = ["Editor"]
