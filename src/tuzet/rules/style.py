"""The user's style file."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import regex

from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.io.settings import Settings, read_settings, validate


@dataclass
class Protect(Settings):
    """What the user wants left as it is."""

    patterns: list[str] = field(default_factory=list)
    """Regular expressions."""
    words: list[str] = field(default_factory=list)
    """Words and phrases, in any letter case and with any ending."""


@dataclass
class Addition(Settings):
    """A dictionary entry. Alternatives are a list, or one string with `|` between them."""

    target: str
    avoid: str | list[str] = ""
    source: str | list[str] = ""
    """If given, the entry applies only where the source has one of these words."""
    full: str = ""
    """The full form of an abbreviation; `spoken` and `action` are for abbreviations too."""
    spoken: str = ""
    action: Literal["replace", "flag", "expand"] = "replace"

    def __post_init__(self) -> None:
        if not any(map(str.isalnum, self.target)):
            raise InputError(f"the target {self.target!r} has no word in it")


@dataclass
class Changes(Settings):
    """The user's changes to one dictionary."""

    add: list[Addition] = field(default_factory=list)
    remove: list[str] = field(default_factory=list)
    """A target takes its whole entry with it; a variant goes alone."""


@dataclass
class Dictionaries(Settings):
    """The user's changes to each dictionary."""

    places: Changes = field(default_factory=Changes)
    persons: Changes = field(default_factory=Changes)
    abbreviations: Changes = field(default_factory=Changes)
    synonyms: Changes = field(default_factory=Changes)


@dataclass
class Style(Settings):
    """The content of a style file."""

    version: int = 1
    rules: dict[str, bool | str] = field(default_factory=dict)
    """By the name of a rule or of a whole stage: false switches it off, and a string sets it."""
    protect: Protect = field(default_factory=Protect)
    dictionaries: Dictionaries = field(default_factory=Dictionaries)

    def __post_init__(self) -> None:
        self.patterns()

    @classmethod
    def load(cls, path: StrPath) -> "Style":
        return validate(cls, read_settings(Path(path)), path)

    def is_on(self, name: str) -> bool:
        return self.rules.get(name, True) not in (False, "keep")

    def setting(self, rule: str) -> str | None:
        value = self.rules.get(rule)
        return value if isinstance(value, str) and value != "keep" else None

    def patterns(self) -> list[regex.Pattern[str]]:
        """Everything the user protects."""
        patterns = []
        for pattern in self.protect.patterns:
            try:
                patterns.append(regex.compile(pattern))
            except regex.error as error:
                raise InputError(f"protect.patterns: {pattern!r} is not a regular expression: {error}") from error
        if words := [word for word in self.protect.words if word.strip()]:
            patterns.append(regex.compile(r"(?<!\w)\L<words>", regex.IGNORECASE, words=words))
        return patterns
