"""What the rules know of the usual source languages."""

from functools import cache
from pathlib import Path
from typing import Any

from tuzet.io.settings import read_yaml


@cache
def source_tables() -> dict[str, dict[str, Any]]:
    """The table of each source language, by its code."""
    return read_yaml(Path(__file__).with_name("sources.yaml"))["sources"]


@cache
def source_abbreviations() -> frozenset[str]:
    """The words of the usual source languages whose dot ends no sentence."""
    return frozenset(word for table in source_tables().values() for word in table["abbreviations"].split())
