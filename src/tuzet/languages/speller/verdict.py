"""The standard of evidence for changing a word. The speller's rules and the shipped editors are both held to it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tuzet.languages.morphology.parser import log_sum
from tuzet.languages.speller.channel import Slip

# All thresholds are log-odds in nats. They were set on real MT and human text, where an unknown word is seldom a typo.
# To be written into the text, an option must be this much likelier than the typed word being right…
SURE_OF_SYSTEMATIC = 3.5
SURE_OF_ACCIDENT = 5.0
# …and this much likelier than all the other options together.
CLEAR_LEAD = 2.5
# A word is doubted if its best option has these odds.
DOUBT = -0.3
# What it adds to an option that an editor model, which reads the whole sentence, writes the same word. It is small,
# since such a model is as quick to replace a rare word as a wrong one.
MODEL_SUPPORT = 1.5
# Below these odds not even that support raises a doubt.
NEAR_MISS = DOUBT - MODEL_SUPPORT
# An option this far behind the best is not suggested.
FAR_BEHIND = 6.0
MAX_SUGGESTIONS = 3
ONLY_SUGGEST = math.inf


class Option(NamedTuple):
    """A word that may have been meant.

    Attributes:
        word: Its spelling, in the letter case of the typed word.
        odds: The log-odds that it was meant, against the typed word being right.
        slip: What would have turned it into the typed word.
        caution: How much higher than usual its odds must be for it to be written, or `ONLY_SUGGEST`.
    """

    word: str
    odds: float
    slip: Slip
    caution: float = 0.0

    @property
    def is_sure(self) -> bool:
        """Whether its odds rule out that the typed word is right."""
        return self.odds - self.caution >= (SURE_OF_SYSTEMATIC if self.slip.systematic else SURE_OF_ACCIDENT)


@dataclass(frozen=True, slots=True)
class Verdict:
    """What the speller says about a word. `options` are what may have been meant, the likeliest first."""

    options: tuple[Option, ...]

    @property
    def correction(self) -> Option | None:
        """The option to write into the text, if the evidence settles on one."""
        best, *others = self.options
        if best.is_sure and best.odds - log_sum(other.odds for other in others) >= CLEAR_LEAD:
            return best
        return None

    @property
    def suggestions(self) -> tuple[str, ...]:
        """The words to offer a person; none if the typed word is probably right."""
        best = self.options[0]
        if best.odds < DOUBT:
            return ()
        return tuple(option.word for option in self.options[:MAX_SUGGESTIONS] if option.odds > best.odds - FAR_BEHIND)

    def supported(self, word: str) -> "Verdict":
        """The verdict once an editor model has written `word` here.

        Only a typo gains by that. On endings a model knows no more than the grammar, and it gives a loan special
        letters as readily as a word that has lost them.
        """
        options = [
            option._replace(odds=option.odds + MODEL_SUPPORT)
            if option.word == word and option.slip.kind == "typo"
            else option
            for option in self.options
        ]
        return verdict_of(options) or self


def verdict_of(options: Iterable[Option]) -> Verdict | None:
    """The verdict that has these `options`; None if the typed word is clearly right."""
    ranked = tuple(sorted(options, key=lambda option: -option.odds))
    return Verdict(ranked) if ranked and ranked[0].odds >= NEAR_MISS else None
