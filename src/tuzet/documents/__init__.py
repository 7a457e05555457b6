"""File formats, one module each.

A module names its `SUFFIXES`. It has `rows` if it is a table (`tables.Reader`) and `read` if it can be edited
(`document.Editable`); `COLUMNS = True` admits `--column`. A format that keeps the source beside its translation also
has `untranslated`, which is `read` for the sources that lack one. Every module is imported to learn its suffixes, so
each imports its library only when called.
"""

import pkgutil
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from tuzet.io.files import StrPath


@cache
def formats(function: str = "rows") -> dict[str, ModuleType]:
    """The formats that have `function`, by their file suffixes."""
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return {
        suffix: module for module in modules if hasattr(module, function) for suffix in getattr(module, "SUFFIXES", ())
    }


def format_of(path: StrPath, function: str = "rows") -> ModuleType | None:
    return formats(function).get(Path(path).suffix.lower())
