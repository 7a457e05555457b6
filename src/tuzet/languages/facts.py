"""The facts that a word carries besides its stem: negation, person, a date, a number."""

from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import regex

from tuzet.io.settings import Settings, read_yaml
from tuzet.languages.pack import Pack, load_pack
from tuzet.languages.schema import parse
from tuzet.languages.sources import source_tables

# What the name of a grammar's tag contains if it marks a person.
_PERSON_TAGS = {"1SG": "i", "1PL": "we", "2": "you"}


@dataclass(frozen=True)
class FactWords(Settings):
    """One language of `facts.yaml`."""

    negation: str = ""
    persons: dict[str, str] = field(default_factory=dict)
    grammar: str = ""


class Facts(NamedTuple):
    """What one word says.

    Attributes:
        negative: It negates.
        person: `i`, `we`, `you`, `he` or `she`, or an empty string.
        date: The weekday or the month that it names, or an empty string.
        numeral: The number that it names, or an empty string.
    """

    negative: bool
    person: str
    date: str
    numeral: str


@cache
def fact_words() -> dict[str, FactWords]:
    """The table of each language, by its code."""
    path = Path(__file__).with_name("facts.yaml")
    return {code: parse(FactWords, table, f"{path}: {code}") for code, table in read_yaml(path).items()}


@lru_cache(1 << 16)
def facts_of(word: str, lang: str) -> Facts:
    """The facts of a lower-case `word` of the language `lang`, as far as its tables tell."""
    table, pack = fact_words().get(lang, FactWords()), load_pack(lang)
    if pack:
        return _by_morphology(word, table, pack)
    return Facts(word in table.negation.split(), _person(word, table), _date(word, lang), "")


def _by_morphology(word: str, table: FactWords, pack: Pack) -> Facts:
    reading = pack.morphology.analyze(pack.to_working(word))
    negative = reading.stem in table.negation.split() or any("NEG" in tag for tag in reading.tags)
    marked = (person for mark, person in _PERSON_TAGS.items() for tag in reading.tags if mark in tag)
    # Kazakh бен and пен, "and", have the stem of мен, "I".
    person = _person(reading.stem, table) if reading.word_class != "particle" else ""
    calendar = pack.tables.calendar
    date = reading.stem if calendar and reading.stem in (*calendar.weekdays, *calendar.months) else ""
    return Facts(negative, person or next(marked, ""), date, reading.stem if reading.word_class == "numeral" else "")


def _person(word: str, table: FactWords) -> str:
    return next((person for person, words in table.persons.items() if word in words.split()), "")


def _date(word: str, lang: str) -> str:
    table = source_tables().get(lang)
    names = [*table.weekdays, *table.months] if table else []
    return next((name for name in names if regex.fullmatch(name, word, regex.IGNORECASE)), "")
