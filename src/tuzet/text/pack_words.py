"""The words that each language pack gives the readers of files and markup, which stand below the packs themselves."""

from functools import cache
from pathlib import Path
from typing import Any

from tuzet.io.settings import read_yaml


@cache
def _tables() -> list[dict[str, Any]]:
    return list(map(read_yaml, sorted(Path(__file__).parents[1].glob("languages/*/files.yaml"))))


def pack_words(*keys: str) -> list[str]:
    """The list under these `keys` in the `files.yaml` of every pack, as one."""
    words = []
    for table in _tables():
        for key in keys[:-1]:
            table = table.get(key, {})
        words += table.get(keys[-1], ())
    return words


def abbreviations() -> dict[str, str]:
    """The code of each pack's language, by the ways in which a heading abbreviates it."""
    return {
        word: code for table in _tables() for code, words in table.get("abbreviations", {}).items() for word in words
    }
