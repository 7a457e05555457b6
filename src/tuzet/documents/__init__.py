"""File formats: one module each, and the table that lists them.

A format's module has some of these functions:

    read(path, request) -> Document            the file can be edited, checked and translated
    untranslated(path, request) -> Document    `read` for the sources that lack a translation, in a bilingual format
    rows(path, schema, encoding) -> rows       the file can be loaded as a table

A module is imported only when a file needs it.
"""

from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from tuzet.io.files import StrPath


class Format(NamedTuple):
    """One row of `FORMATS`.

    Attributes:
        module: Its module in this package.
        suffixes: The file suffixes that choose it. Of two formats with one suffix, the first that can do the job is
            taken.
        has_columns: Whether `--columns` applies to it.
    """

    module: str
    suffixes: tuple[str, ...]
    has_columns: bool = False

    def load(self) -> ModuleType:
        return import_module(f"{__name__}.{self.module}")

    def can(self, function: str) -> bool:
        """Whether its module has `function`: `read`, `untranslated` or `rows`."""
        return hasattr(self.load(), function)


# By the name that `--format` takes.
FORMATS = {
    "markdown": Format("markdown", (".md", ".markdown")),
    "html": Format("html", (".html", ".htm", ".xhtml")),
    "srt": Format("srt", (".srt",)),
    "vtt": Format("vtt", (".vtt",)),
    "docx": Format("docx", (".docx",)),
    "po": Format("po", (".po", ".pot")),
    "json": Format("jsonstrings", (".json", ".jsonc", ".arb")),
    "android": Format("android", (".xml",)),
    "xliff": Format("xliff", (".xlf", ".xliff", ".sdlxliff", ".mqxliff")),
    "tmx": Format("tmx", (".tmx",)),
    "tbx": Format("tbx", (".tbx",)),
    "csv": Format("delimited", (".csv",), has_columns=True),
    "tsv": Format("delimited", (".tsv", ".tab", ".txt"), has_columns=True),
    "jsonl": Format("jsonl", (".jsonl", ".ndjson"), has_columns=True),
    "xlsx": Format("xlsx", (".xlsx", ".xlsm"), has_columns=True),
    "json-array": Format("jsonarray", (".json",), has_columns=True),
    "parquet": Format("parquet", (".parquet",), has_columns=True),
}


def find_format(path: StrPath, function: str) -> Format | None:
    """The format that has `function` and the suffix of `path`."""
    suffix = Path(str(path)).suffix.lower()
    return next((each for each in FORMATS.values() if suffix in each.suffixes and each.can(function)), None)


def format_of(path: StrPath, function: str = "rows") -> ModuleType | None:
    """The module of `find_format`."""
    found = find_format(path, function)
    return found.load() if found else None


def formats(function: str = "rows") -> dict[str, ModuleType]:
    """The modules that have `function`, by file suffix."""
    able = [each for each in FORMATS.values() if each.can(function)]
    return {suffix: each.load() for each in reversed(able) for suffix in each.suffixes}
