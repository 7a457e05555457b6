"""Letters, apostrophes, loops, spacing, quotes, endings set apart, dates and numbers."""

from tuzet.stages.base import Setup, Step, build
from tuzet.stages.orthography.apostrophes import Apostrophes
from tuzet.stages.orthography.currencies import Currencies
from tuzet.stages.orthography.dates import DateOrder, Dates, MonthNames, YearWord
from tuzet.stages.orthography.endings import DetachedEndings
from tuzet.stages.orthography.lookalikes import Lookalikes
from tuzet.stages.orthography.loops import Loops
from tuzet.stages.orthography.numbers import DecimalMark, ThousandsMark, Times
from tuzet.stages.orthography.quote_marks import QuoteAsApostrophe
from tuzet.stages.orthography.quotes import Quotes
from tuzet.stages.orthography.spacing import Spacing
from tuzet.stages.orthography.symbols import Symbols
from tuzet.stages.working import InWorkingAlphabet

STEPS = (
    Lookalikes,
    QuoteAsApostrophe,
    Apostrophes,
    Symbols,
    Loops,
    Spacing,
    Quotes,
    Times,
    ThousandsMark,
    Currencies,
    DecimalMark,
    MonthNames,
    DateOrder,
    YearWord,
    Dates,
    DetachedEndings,
)
"""The stage's rules, in the order in which they run."""

# These read a line as it is written. The others match words, so they are shown it in the working alphabet.
_ANY_ALPHABET = (Lookalikes, QuoteAsApostrophe, Apostrophes, Symbols, Loops, Spacing, Quotes)


def orthography(setup: Setup) -> list[Step]:
    """The stage's steps that the pack of `setup` has tables for."""
    return [step if isinstance(step, _ANY_ALPHABET) else InWorkingAlphabet(step, setup) for step in build(STEPS, setup)]
