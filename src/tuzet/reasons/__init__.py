"""Why an edit was made or a flag raised, as data that can be worded in the reader's language.

The YAML files of this folder are one table. Each entry names a reason, types its arguments and words it:

    source-weekday:
      arguments: {name: word}
      en: the source's weekday is {name}
      kk: …
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Literal, TypeAlias

from tuzet.io.settings import Settings, read_yaml

LANGUAGES = ("en", "kk", "ru", "uz")
MAX_QUOTED = 60

Argument: TypeAlias = "str | int | float | Reason | tuple[Argument, ...]"
ArgumentType = Literal["word", "text", "number", "language", "reason", "verbatim"]
"""
word: written in the pack's working alphabet, and shown in the alphabet of the line.
text: shown as it is, cut to `MAX_QUOTED` characters.
verbatim: shown whole.
language: an ISO 639 code, shown as the language's name.
An argument of any type may be a tuple, whose items are listed.
"""


@dataclass
class Entry(Settings):
    """One row of the table: a template for each of `LANGUAGES`."""

    en: str
    kk: str
    ru: str
    uz: str
    arguments: dict[str, ArgumentType] = field(default_factory=dict)


@cache
def table() -> dict[str, Entry]:
    """Every reason, by name."""
    files = sorted(Path(__file__).parent.glob("*.yaml"))
    return {name: Entry(**entry) for file in files for name, entry in read_yaml(file).items()}


@dataclass(frozen=True, slots=True, init=False)
class Reason:
    """An entry of the table with its arguments. `str(reason)` is its English wording.

    Args:
        name: The entry's name.
        arguments: A value for each argument that the entry declares.
    """

    name: str
    arguments: tuple[tuple[str, Argument], ...]

    def __init__(self, name: str, /, **arguments: Argument) -> None:
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "arguments", tuple(arguments.items()))

    def __str__(self) -> str:
        return self.worded("en")

    def worded(self, lang: str) -> str:
        """The reason as a phrase in `lang`, one of `LANGUAGES`."""
        entry = table()[self.name]
        template: str = getattr(entry, lang)
        return template.format_map({key: _worded(value, entry.arguments[key], lang) for key, value in self.arguments})

    def respelt(self, write: Callable[[str], str]) -> "Reason":
        """The same reason with its `word` arguments passed through `write`, which changes their alphabet."""
        types = table()[self.name].arguments
        return Reason(self.name, **{key: _respelt(value, types[key], write) for key, value in self.arguments})


def _worded(value: Argument, kind: ArgumentType, lang: str) -> str:
    if isinstance(value, tuple):
        separator = "; " if kind == "reason" else ", "
        return separator.join(_worded(item, kind, lang) for item in value)
    if isinstance(value, Reason):
        return value.worded(lang)
    if kind == "language":
        from babel import Locale

        return str(Locale(lang).languages.get(value, value))
    text = str(value)
    return text if kind == "verbatim" or len(text) <= MAX_QUOTED else f"{text[: MAX_QUOTED - 1]}…"


def _respelt(value: Argument, kind: ArgumentType, write: Callable[[str], str]) -> Argument:
    if isinstance(value, tuple):
        return tuple(_respelt(item, kind, write) for item in value)
    if isinstance(value, Reason):
        return value.respelt(write)
    return write(str(value)) if kind == "word" else value
