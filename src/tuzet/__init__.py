"""Post-editing of machine translation into Kazakh and Uzbek, with every edit explained."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from tuzet.registration import register_pipeline

if TYPE_CHECKING:
    from tuzet.adaptation.learning import forget, learn
    from tuzet.chain import PostEditor
    from tuzet.errors import InputError
    from tuzet.learning import Memory, Pair, Unit
    from tuzet.reasons import Reason
    from tuzet.text.edits import Edit, apply_edits
    from tuzet.text.results import Flag, Result

__all__ = [
    "Edit",
    "Flag",
    "InputError",
    "Memory",
    "Pair",
    "PostEditor",
    "Reason",
    "Result",
    "Unit",
    "apply_edits",
    "forget",
    "learn",
]

_HOMES = {
    "Edit": "text.edits",
    "Flag": "text.results",
    "InputError": "errors",
    "Memory": "learning",
    "Pair": "learning",
    "PostEditor": "chain",
    "Reason": "reasons",
    "Result": "text.results",
    "Unit": "learning",
    "apply_edits": "text.edits",
    "forget": "adaptation.learning",
    "learn": "adaptation.learning",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that `tuzet --help` loads next to nothing."""
    if name not in _HOMES:
        raise AttributeError(f"module 'tuzet' has no attribute {name!r}")
    return getattr(import_module(f"tuzet.{_HOMES[name]}"), name)


register_pipeline()
