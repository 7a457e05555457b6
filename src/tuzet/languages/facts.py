"""The facts that a word carries besides its stem: negation, person, a date, a number."""

from functools import cache, lru_cache
from typing import NamedTuple

import regex

from tuzet.languages.pack import Pack, load_pack
from tuzet.languages.schema import Traits
from tuzet.languages.sources import source_tables
from tuzet.languages.traits import traits

# What the name of a grammar's tag contains if it marks a person.
_PERSON_TAGS = {"1SG": "i", "1PL": "we", "2": "you"}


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
def fact_words() -> dict[str, Traits]:
    """The languages whose negations and persons are listed, by their codes. No other source supports such an edit."""
    return {code: own for code, own in traits().items() if own.negation}


@lru_cache(1 << 16)
def facts_of(word: str, lang: str) -> Facts:
    """The facts of a lower-case `word` of the language `lang`, as far as its tables tell."""
    table, pack = fact_words().get(lang, Traits()), load_pack(lang)
    if pack:
        return _by_morphology(word, table, pack)
    return Facts(word in table.negation.split(), _person(word, table), _date(word, lang), "")


def _by_morphology(word: str, table: Traits, pack: Pack) -> Facts:
    reading = pack.morphology.analyze(pack.to_working(word))
    negative = reading.stem in table.negation.split() or any("NEG" in tag for tag in reading.tags)
    marked = (person for mark, person in _PERSON_TAGS.items() for tag in reading.tags if mark in tag)
    # Kazakh бен and пен, "and", have the stem of мен, "I".
    person = _person(reading.stem, table) if reading.word_class != "particle" else ""
    calendar = pack.tables.calendar
    date = reading.stem if calendar and reading.stem in (*calendar.weekdays, *calendar.months) else ""
    return Facts(negative, person or next(marked, ""), date, reading.stem if reading.word_class == "numeral" else "")


def _person(word: str, table: Traits) -> str:
    return next((person for person, words in table.persons.items() if word in words.split()), "")


def _date(word: str, lang: str) -> str:
    table = source_tables().get(lang)
    names = [*table.weekdays, *table.months] if table else []
    return next((name for name in names if regex.fullmatch(name, word, regex.IGNORECASE)), "")
