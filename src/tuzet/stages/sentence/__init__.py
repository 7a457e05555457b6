"""The sentence as a whole: its commas, its first letter and last mark, and the days and months of its source."""

from tuzet.stages.base import Setup, Step, build
from tuzet.stages.sentence.calendar import Month, Weekday
from tuzet.stages.sentence.commas import ClauseComma, ConditionComma
from tuzet.stages.sentence.edges import Capital, ClosingMark
from tuzet.stages.working import InWorkingAlphabet


def sentence(setup: Setup) -> list[Step]:
    return [
        *(InWorkingAlphabet(step, setup) for step in build([Weekday, Month], setup)),
        *build([Capital, ClosingMark], setup),
        *(InWorkingAlphabet(step, setup) for step in build([ClauseComma, ConditionComma], setup)),
    ]
