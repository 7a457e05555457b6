"""The keys of `grammar.yaml`. A key that is not listed here is an error.

A *pattern* is a regular expression. A string of *names* separates them by spaces, and may hold the name of a group.
"""

from dataclasses import dataclass, field
from typing import Any

from tuzet.io.settings import Settings
from tuzet.languages.schema import NEVER


@dataclass
class HarmonyTable(Settings):
    """Vowel harmony."""

    series: dict[str, dict[str, str]]
    """For each series, the letter that each capital of a template becomes. The first series is the default."""
    rules: list[list[str]] = field(default_factory=list)
    """Pairs of a series and a pattern. A stem is in the series of the first pattern that it matches."""
    ignore: str = NEVER
    """A pattern for what is cut off a stem before the rules are tried."""
    unsettled: str = NEVER
    """A pattern for stems whose series writers disagree on."""


@dataclass
class SandhiTable(Settings):
    """A change where two morphemes meet."""

    change: dict[str, str]
    """How the end of the first morpheme changes."""
    onset: str | dict[str, str]
    """The letters that the second morpheme may begin with; as a mapping, with what each becomes."""
    after: str = ""
    """A pattern for what must stand before the letters that change."""
    tags: str = ".*"
    """A pattern for the tag of the second morpheme."""
    lexical: bool = False
    """Some stems are exceptions, which the lexicon lists."""


@dataclass
class SpokenTable(Settings):
    """How abbreviations, numbers and foreign words are pronounced, since their endings follow their sound."""

    as_word: str
    """A pattern for abbreviations that are read as a word, and not letter by letter."""
    letters: dict[str, str]
    numbers: dict[int, str]
    symbols: dict[str, str]
    foreign: list[list[str]] = field(default_factory=list)
    """Pairs of a pattern and its sound, applied in turn to a word in another script."""


@dataclass
class GrammarTables(Settings):
    """The whole file."""

    alphabet: str
    vowels: str
    finals: dict[str, str]
    """The letters of each class of final sound."""
    silent: str
    """Letters that are skipped in finding the final sound."""
    harmony: HarmonyTable
    morphemes: dict[str, dict[str, str]]
    """For each tag, its template after certain tags, after certain classes of final sound, or `else`."""
    derivations: dict[str, str]
    """The tags that make a new dictionary word, with its word class."""
    groups: dict[str, str]
    """Names for sets of tags. Required: `possessive`, `case`, and `finite` for the last tag of a predicate."""
    order: dict[str, str]
    """The tags that may follow each word class and each tag."""
    unfinished: str
    """The tags that cannot end a word."""
    sandhi: list[dict[str, Any]]
    """Each is a `SandhiTable`. The first rule that fits applies."""
    irregular: dict[str, dict[str, str]]
    """Listed forms, by stem and tag, with a hyphen before the ending."""
    clitics: dict[str, str]
    """The variants of each particle."""
    closed: dict[str, str]
    """The stems of each closed word class."""
    separator: str
    """What stands between an abbreviation, a number or a foreign word and its ending."""
    spoken: SpokenTable
