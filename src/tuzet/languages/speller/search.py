"""The well-formed words that a typed string may have been meant as."""

import math
from collections.abc import Callable, Iterable
from typing import NamedTuple

from tuzet.languages.morphology import Morphology
from tuzet.languages.speller.channel import Channel, Slip

MAX_LENGTH = 28
MIN_STEM = 3
# Only the likeliest places for the end of the stem are searched.
MAX_CUTS = 3


class Candidate(NamedTuple):
    """A word with its log-probability, and the slip that would have turned it into the typed string."""

    word: str
    prior: float
    slip: Slip

    @property
    def score(self) -> float:
        """The joint log-probability of the word and the slip."""
        return self.prior - self.slip.cost


class Search:
    """Looks among attested forms first, then changes the stem and the endings separately."""

    def __init__(self, morphology: Morphology, channel: Channel) -> None:
        self._morphology = morphology
        self._channel = channel

    def confusions(self, word: str) -> list[Candidate]:
        """Candidates that differ by confusable letters or by allomorphs."""
        if len(word) > MAX_LENGTH:
            return []
        parser = self._morphology.parser
        lexicon, restore = parser.lexicon, self._channel.restorations
        found = restore(word) & lexicon.forms.keys()
        for cut in range(2, len(word)):
            if endings := restore(word[cut:]) & lexicon.endings.keys():
                found.update(head + ending for head in restore(word[:cut]) & lexicon.heads for ending in endings)
        candidates = {candidate.word: candidate for candidate in self._scored(word, found)}
        for reading in parser.readings(word):
            if reading.form != word and len(reading.lexeme.stem) > 1:
                slip = Slip(self._channel.costs["ending"], "ending", reading.lexeme.stem)
                candidate = Candidate(reading.form, parser.known_score(reading.form), slip)
                if reading.form not in candidates or slip.cost < candidates[reading.form].slip.cost:
                    candidates[reading.form] = candidate
        return [candidate for candidate in candidates.values() if candidate.prior > -math.inf]

    def slips(self, word: str, *, unattested: bool) -> list[Candidate]:
        """Candidates one slip away: attested forms, and if asked the other forms of known stems."""
        if len(word) > MAX_LENGTH:
            return []
        lexicon, edits = self._morphology.parser.lexicon, self._channel.edits
        found = lexicon.forms.keys() & edits(word)
        if unattested:
            for cut in self._cuts(word, lambda cut: lexicon.endings.get(word[cut:])):
                found.update(head + word[cut:] for head in lexicon.heads.intersection(edits(word[:cut])))
            for cut in self._cuts(word, lambda cut: cut if word[:cut] in lexicon.heads else None):
                found.update(word[:cut] + ending for ending in lexicon.endings.keys() & edits(word[cut:]))
        return self._scored(word, found)

    @staticmethod
    def _cuts(word: str, merit: Callable[[int], float | None]) -> list[int]:
        rated = [(score, cut) for cut in range(MIN_STEM, len(word)) if (score := merit(cut)) is not None]
        return [cut for _, cut in sorted(rated, reverse=True)[:MAX_CUTS]]

    def _scored(self, word: str, found: Iterable[str]) -> list[Candidate]:
        known_score = self._morphology.parser.known_score
        return [
            Candidate(other, prior, self._channel.explain(word, other))
            for other in sorted(found)
            if other != word and (prior := known_score(other)) > -math.inf
        ]
