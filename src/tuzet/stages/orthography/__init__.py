"""Letters, apostrophes, loops, spacing, quotes, endings set apart, dates and numbers."""

from tuzet.stages.base import Setup, Step, build
from tuzet.stages.orthography.apostrophes import Apostrophes
from tuzet.stages.orthography.currencies import Currencies
from tuzet.stages.orthography.dates import DateOrder, Dates, MonthNames, YearWord
from tuzet.stages.orthography.endings import DetachedEndings
from tuzet.stages.orthography.lookalikes import Lookalikes
from tuzet.stages.orthography.loops import Loops
from tuzet.stages.orthography.numbers import DecimalMark, ThousandsMark, Times
from tuzet.stages.orthography.quotes import Quotes
from tuzet.stages.orthography.spacing import Spacing
from tuzet.stages.orthography.symbols import Symbols
from tuzet.stages.working import InWorkingAlphabet


def orthography(setup: Setup) -> list[Step]:
    worded = [Times, ThousandsMark, Currencies, DecimalMark, MonthNames, DateOrder, YearWord, Dates, DetachedEndings]
    return [
        *build([Lookalikes, Apostrophes, Symbols, Loops, Spacing, Quotes], setup),
        *(InWorkingAlphabet(step, setup) for step in build(worded, setup)),
    ]
