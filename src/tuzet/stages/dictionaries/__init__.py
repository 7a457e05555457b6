"""Place names, people's names, abbreviations and synonyms."""

from tuzet.stages.base import Setup, Step
from tuzet.stages.dictionaries.abbreviations import Abbreviations, Expansions, Finder, KeepingLetters
from tuzet.stages.dictionaries.persons import Persons
from tuzet.stages.dictionaries.places import Places
from tuzet.stages.dictionaries.synonyms import Synonyms
from tuzet.stages.working import InWorkingAlphabet


def dictionaries(setup: Setup, expand_abbreviations: bool = False) -> list[Step]:
    finder = Finder(setup)
    steps: list[Step] = [Synonyms(setup), Abbreviations(setup, finder), Places(setup)]
    if setup.document or setup.style.dictionaries.persons.add:
        steps.append(Persons(setup))
    expansions = [KeepingLetters(Expansions(setup, finder), setup)] if expand_abbreviations else []
    return [*(InWorkingAlphabet(step, setup) for step in steps), *expansions]
