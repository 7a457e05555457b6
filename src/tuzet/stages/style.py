"""The user's style file."""

from dataclasses import dataclass, field
from pathlib import Path

import regex

from tuzet.errors import InputError
from tuzet.text.config import Settings, read_yaml, validate
from tuzet.text.files import StrPath


@dataclass
class Protect(Settings):
    patterns: list[str] = field(default_factory=list)
    """Regular expressions."""
    words: list[str] = field(default_factory=list)
    """Words and phrases, in any letter case and with any ending."""


@dataclass
class Style(Settings):
    version: int = 1
    rules: dict[str, bool | str] = field(default_factory=dict)
    """By the name of a rule or of a whole stage: false switches it off, and a string sets it."""
    protect: Protect = field(default_factory=Protect)

    def __post_init__(self) -> None:
        self.patterns()

    @classmethod
    def load(cls, path: StrPath) -> "Style":
        return validate(cls, read_yaml(Path(path)), path)

    def is_on(self, name: str) -> bool:
        return self.rules.get(name, True) not in (False, "keep")

    def setting(self, rule: str) -> str | None:
        value = self.rules.get(rule)
        return value if isinstance(value, str) and value != "keep" else None

    def patterns(self) -> list[regex.Pattern[str]]:
        """Everything the user protects."""
        try:
            patterns = [regex.compile(pattern) for pattern in self.protect.patterns]
        except regex.error as error:
            raise InputError(f"protect.patterns: {error.pattern!r} is not a regular expression: {error.msg}") from error
        if words := [word for word in self.protect.words if word.strip()]:
            patterns.append(regex.compile(r"(?<!\w)\L<words>", regex.IGNORECASE, words=words))
        return patterns
