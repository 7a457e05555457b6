"""Letters, apostrophes, loops, spacing, quotes, endings set apart, dates and numbers."""

from tuzet.rules.base import Setup, Step, build
from tuzet.rules.orthography.apostrophes import Apostrophes
from tuzet.rules.orthography.currencies import Currencies
from tuzet.rules.orthography.dates import DateOrder, Dates, MonthNames, YearWord
from tuzet.rules.orthography.endings import DetachedEndings
from tuzet.rules.orthography.lookalikes import Lookalikes
from tuzet.rules.orthography.loops import Loops
from tuzet.rules.orthography.numbers import DecimalMark, ThousandsMark, Times
from tuzet.rules.orthography.quote_marks import QuoteAsApostrophe
from tuzet.rules.orthography.quotes import Quotes
from tuzet.rules.orthography.spacing import Spacing
from tuzet.rules.orthography.symbols import Symbols
from tuzet.rules.working import InWorkingAlphabet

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
