"""Morphology by the complete set of endings (CSE): one engine, and a grammar and a lexicon for each language."""

from tuzet.languages.morphology.engine import Analysis, Morphology

__all__ = ["Analysis", "Morphology"]
