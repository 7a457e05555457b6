"""The whole sentence: commas, first letter and last mark, counted nouns, and the source's days and months."""

from tuzet.rules.base import Setup, Step, build
from tuzet.rules.sentence.calendar import Month, Weekday
from tuzet.rules.sentence.commas import ClauseComma, ConditionComma
from tuzet.rules.sentence.edges import Capital, ClosingMark
from tuzet.rules.sentence.plurals import PluralAfterNumeral
from tuzet.rules.working import InWorkingAlphabet

STEPS = (Weekday, Month, PluralAfterNumeral, Capital, ClosingMark, ClauseComma, ConditionComma)
"""The stage's rules, in the order in which they run."""

# These read a line as it is written. The others match words, so they are shown it in the working alphabet.
_ANY_ALPHABET = (Capital, ClosingMark)


def sentence(setup: Setup) -> list[Step]:
    """The stage's steps that the pack of `setup` has tables for."""
    return [step if isinstance(step, _ANY_ALPHABET) else InWorkingAlphabet(step, setup) for step in build(STEPS, setup)]
