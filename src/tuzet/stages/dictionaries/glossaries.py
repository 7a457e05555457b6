"""Moved to `tuzet.stages.glossary`."""

from tuzet.stages.glossary import Concept, Glossary, read_glossary, shipped_glossaries

__all__ = ["Concept", "Glossary", "read_glossary", "shipped_glossaries"]
