"""What the rules know of the usual source languages."""

from functools import cache
from pathlib import Path

from tuzet.io.settings import read_yaml
from tuzet.languages.schema import SourceTable, parse


@cache
def source_tables() -> dict[str, SourceTable]:
    """The table of each source language, by its code."""
    path = Path(__file__).with_name("sources.yaml")
    return {code: parse(SourceTable, table, f"{path}: {code}") for code, table in read_yaml(path)["sources"].items()}


@cache
def source_abbreviations() -> frozenset[str]:
    """The words of the usual source languages whose dot ends no sentence."""
    return frozenset(word for table in source_tables().values() for word in table.abbreviations.split())
