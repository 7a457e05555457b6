"""Former names, until their last importers have moved."""

from tuzet.inference.folders import NLLB, NLLB_REVISION

__all__ = ["NLLB", "NLLB_REVISION"]
