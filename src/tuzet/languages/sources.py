"""What the rules know of the usual source languages."""

from functools import cache

from tuzet.languages.schema import SourceTable
from tuzet.languages.traits import traits


@cache
def source_tables() -> dict[str, SourceTable]:
    """The table of each source language, by its code."""
    return {code: own.source for code, own in traits().items() if own.source}


@cache
def source_abbreviations() -> frozenset[str]:
    """The words of the usual source languages whose dot ends no sentence."""
    return frozenset(word for table in source_tables().values() for word in table.abbreviations.split())
