"""Flags for what cannot safely be fixed. Most checks need no language pack."""

from tuzet.stages.base import Setup, Step
from tuzet.stages.checks.degeneration import Gibberish, Loop
from tuzet.stages.checks.language import Empty, Untranslated, WrongLanguage, WrongScript
from tuzet.stages.checks.length import DroppedSentence
from tuzet.stages.checks.markup import Addresses, Tags
from tuzet.stages.checks.numbers import Numbers
from tuzet.stages.checks.placeholders import Placeholders
from tuzet.stages.checks.terms import InconsistentTerm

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
