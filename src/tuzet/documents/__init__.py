"""File formats, one module each. A module names its `SUFFIXES` and has `rows`, as `tables.Reader` describes."""

import pkgutil
from importlib import import_module
from pathlib import Path
from types import ModuleType

from tuzet.text.files import StrPath


def formats() -> dict[str, ModuleType]:
    """Every format by its file suffixes."""
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return {suffix: module for module in modules for suffix in getattr(module, "SUFFIXES", ())}


def format_of(path: StrPath) -> ModuleType | None:
    return formats().get(Path(path).suffix.lower())
