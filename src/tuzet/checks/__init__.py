"""Flags for what cannot safely be fixed. Most checks need no language pack."""

from tuzet.checks.degeneration import Gibberish, Loop, WrittenTwice
from tuzet.checks.language import Empty, WrongLanguage, WrongScript
from tuzet.checks.length import AddedSentence, DroppedSentence, LengthLimit
from tuzet.checks.markup import Addresses, Entities, Tags
from tuzet.checks.numbers import Numbers
from tuzet.checks.placeholders import Placeholders
from tuzet.checks.terms import InconsistentTerm
from tuzet.checks.units import Units
from tuzet.checks.untranslated import Untranslated
from tuzet.checks.wrappers import Wrappers
from tuzet.rules.base import Setup, Step

LINE_CHECKS = (
    Empty,
    Wrappers,
    Untranslated,
    WrongLanguage,
    WrongScript,
    Numbers,
    Units,
    Placeholders,
    Tags,
    Entities,
    Addresses,
    DroppedSentence,
    AddedSentence,
    LengthLimit,
    Loop,
    WrittenTwice,
    Gibberish,
)
STEPS = (*LINE_CHECKS, InconsistentTerm)


def checks(lang: str, setup: Setup | None, document: bool) -> list[Step]:
    """The checks of `lang`, with the `setup` of its pack if it has one. In a `document`, lines are compared too."""
    return [check(lang, setup) for check in (STEPS if document else LINE_CHECKS)]
