"""Letters, apostrophes, loops, spacing, quotes, dates and number marks."""

from tuzet.stages.base import Setup, Step, build
from tuzet.stages.orthography.apostrophes import Apostrophes
from tuzet.stages.orthography.dates import Dates, MonthNames
from tuzet.stages.orthography.lookalikes import Lookalikes
from tuzet.stages.orthography.loops import Loops
from tuzet.stages.orthography.numbers import DecimalMark, ThousandsMark
from tuzet.stages.orthography.quotes import Quotes
from tuzet.stages.orthography.spacing import Spacing
from tuzet.stages.working import InWorkingAlphabet


def orthography(setup: Setup) -> list[Step]:
    return [
        *build([Lookalikes, Apostrophes, Loops, Quotes, Spacing, MonthNames, Dates], setup),
        *(InWorkingAlphabet(step, setup) for step in build([DecimalMark, ThousandsMark], setup)),
    ]
