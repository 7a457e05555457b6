"""Place names, people's names, abbreviations and synonyms."""

from tuzet.languages.pack import Pack
from tuzet.rules.base import Setup, Step
from tuzet.rules.dictionaries.abbreviations import Abbreviations, Expansions, Finder, KeepingLetters
from tuzet.rules.dictionaries.entries import known_forms, load
from tuzet.rules.dictionaries.persons import Persons
from tuzet.rules.dictionaries.places import Places
from tuzet.rules.dictionaries.synonyms import Synonyms
from tuzet.rules.style import Style
from tuzet.rules.working import InWorkingAlphabet

STEPS = (Synonyms, Abbreviations, Places, Persons, Expansions)
"""The stage's rules, in the order in which they run."""


def dictionaries(setup: Setup, expand_abbreviations: bool = False) -> list[Step]:
    """The stage's steps.

    Args:
        setup: The pack and the user's settings.
        expand_abbreviations: Spell out each abbreviation where it is first mentioned.
    """
    finder = Finder(setup)
    rules: list[Step] = [Synonyms(setup), Abbreviations(setup, finder), Places(setup)]
    if setup.document or setup.style.dictionaries.persons.add:
        rules.append(Persons(setup))
    steps: list[Step] = [InWorkingAlphabet(rule, setup) for rule in rules]
    if expand_abbreviations:
        steps.append(KeepingLetters(Expansions(setup, finder), setup))
    return steps


def dictionary_words(pack: Pack, style: Style) -> set[str]:
    """The words that the speller and the models must leave to the dictionaries, in lower case.

    Args:
        pack: The language whose dictionaries are read.
        style: The user's changes to them. A dictionary that it switches off gives no words.
    """
    terms = []
    for rule in (Synonyms, Abbreviations, Places, Persons):
        if style.is_on(rule.stage) and style.is_on(rule.rule):
            for entry in load(pack, style, rule.rule):
                terms.append(entry.target)
                # A word that is wrong only beside a certain source is still the speller's to judge.
                if not entry.source:
                    terms += [*entry.avoid, *entry.english]
    return known_forms(terms)
