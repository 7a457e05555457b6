"""The chain: align, protect, propose, decide, check. It alone changes text."""

from tuzet.chain.editor import PostEditor

__all__ = ["PostEditor"]
