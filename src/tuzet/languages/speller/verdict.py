"""What the speller says about a word."""

from dataclasses import dataclass

from tuzet.languages.speller.channel import Kind


@dataclass(frozen=True, slots=True)
class Verdict:
    """With no ``correction`` the word is only flagged."""

    correction: str | None
    kind: Kind
    suggestions: tuple[str, ...]
    reason: str
