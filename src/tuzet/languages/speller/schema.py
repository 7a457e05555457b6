"""The keys of `spelling.yaml`. A key that is not listed here is an error."""

from dataclasses import dataclass, field
from typing import Any, Literal

from tuzet.io.settings import Settings
from tuzet.languages.schema import NEVER

Kind = Literal["ending", "lost-letter", "typo"]
"""Which of the spelling rules corrects an error."""


@dataclass
class Costs(Settings):
    """The cost of each way to misspell a word: minus the natural log of its probability."""

    ending: float
    """An ending in the wrong allomorph."""
    impossible_ending: float
    """One that breaks vowel harmony or makes an `impossible` cluster. It is negative: no new word looks like that."""
    listed: float
    """One of the `misspellings`. It is negative, since being listed is itself evidence."""
    drop: float
    """A letter left out."""
    double: float
    """A letter typed twice."""
    swap: float
    """Two letters exchanged."""
    insert: float
    """A stray letter."""
    near: float
    """A letter in place of one on the next key, or a vowel in place of another."""
    replace: float
    """A letter in place of any other."""
    again: float
    """Taken off each further confusion in a word or a sentence: who makes one makes more."""


@dataclass
class ConfusionTable(Settings):
    """Letters that people type for others systematically."""

    kind: Kind
    cost: float
    typed: dict[str, str]
    """For what is typed, what may have been meant, separated by spaces. The empty key is a letter left out."""
    keyboard: bool = False
    """The meant letters are missing from a common keyboard, so a whole sentence can lose them."""
    after: str = ""
    """The confusion happens only after one of these letters."""


@dataclass
class SpellingTables(Settings):
    """The whole file."""

    foreign: str
    """The code of the contact language, whose words the lexicon lists."""
    costs: Costs
    confusions: list[dict[str, Any]]
    """Each is a `ConfusionTable`."""
    keys: list[str]
    """The rows of the usual keyboard."""
    misspellings: dict[str, str] = field(default_factory=dict)
    """Stems that are often misspelt in a way that no confusion covers, each with its right spelling."""
    marks: str = ""
    """The forms of the apostrophe: first the one within a letter, then the others."""
    impossible: str = NEVER
    """A pattern for two consonants that do not meet in the language's own words."""
    loan_endings: str = NEVER
    """A pattern for suffixes of the contact language that look like endings in the wrong allomorph."""
    abbreviations: str = ""
    """The abbreviations whose endings are corrected, separated by spaces."""
