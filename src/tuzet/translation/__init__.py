"""Translators, one module each. Its `load(name, source_lang, lang)` gives None for a name that is not its own."""

import pkgutil
from importlib import import_module

from tuzet.translation.base import Translation, Translator
from tuzet.translation.pivot import Pivot

__all__ = ["Pivot", "Translation", "Translator", "load_translator"]

# Any name can be a model's, so that module is asked last.
_LAST = "seq2seq"


def load_translator(name: str, source_lang: str, lang: str) -> Translator:
    names = sorted((module.name for module in pkgutil.iter_modules(__path__)), key=_LAST.__eq__)
    loaders = (getattr(import_module(f"{__name__}.{module}"), "load", None) for module in names)
    return next(translator for load in loaders if load and (translator := load(name, source_lang, lang)))
