"""Flags for what cannot safely be fixed. Most checks need no language pack."""

from tuzet.checks.degeneration import Gibberish, Loop
from tuzet.checks.language import Empty, Untranslated, WrongLanguage, WrongScript
from tuzet.checks.length import DroppedSentence
from tuzet.checks.markup import Addresses, Tags
from tuzet.checks.numbers import Numbers
from tuzet.checks.placeholders import Placeholders
from tuzet.checks.terms import InconsistentTerm
from tuzet.rules.base import Setup, Step

LINE_CHECKS = (
    Empty,
    Untranslated,
    WrongLanguage,
    WrongScript,
    Numbers,
    Placeholders,
    Tags,
    Addresses,
    DroppedSentence,
    Loop,
    Gibberish,
)
STEPS = (*LINE_CHECKS, InconsistentTerm)


def checks(lang: str, setup: Setup | None, document: bool) -> list[Step]:
    """The checks of `lang`, with the `setup` of its pack if it has one. In a `document`, lines are compared too."""
    return [check(lang, setup) for check in (STEPS if document else LINE_CHECKS)]
