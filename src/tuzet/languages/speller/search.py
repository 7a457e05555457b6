"""The well-formed words that a typed string may have been meant as."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from tuzet.languages.morphology import Morphology
from tuzet.languages.speller.channel import Channel, Slip
from tuzet.languages.speller.index import by_skeleton

MAX_LENGTH = 28
MIN_STEM = 3
# Only the likeliest places for the end of the stem are searched.
MAX_CUTS = 2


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

    @cached_property
    def _indexes(self) -> list[dict[str, str]]:
        lexicon = self._morphology.parser.lexicon
        return [by_skeleton(words, self._channel) for words in (lexicon.forms, lexicon.heads, lexicon.endings)]

    def attested_confusions(self, word: str) -> list[Candidate]:
        """Attested forms that differ by confusable letters."""
        forms, confused = self._morphology.parser.lexicon.forms, self._channel.confused
        found = self._indexes[0].get(self._channel.skeleton(word), "").split()
        return [Candidate(other, forms[other], slip) for other in found if (slip := confused(word, other))]

    def unattested_confusions(self, word: str) -> Iterator[Candidate]:
        """The other forms of known stems that differ by confusable letters."""
        parser, (_, heads, endings) = self._morphology.parser, self._indexes
        skeleton = self._channel.skeleton(word)
        found = set(heads.get(skeleton, "").split())
        for cut in range(2, len(skeleton)):
            if skeleton[cut:] in endings and skeleton[:cut] in heads:
                tails = endings[skeleton[cut:]].split()
                found.update(head + tail for head in heads[skeleton[:cut]].split() for tail in tails)
        for other in sorted(found):
            slip = other not in parser.lexicon.forms and self._channel.confused(word, other)
            if slip and (prior := parser.known_score(other)) > -math.inf:
                yield Candidate(other, prior, slip)

    def allomorphs(self, word: str) -> Iterator[Candidate]:
        """The right spellings of the word's readings in wrong allomorphs."""
        parser, vowels = self._morphology.parser, self._morphology.grammar.vowels
        # Readings come best first, and the best one's stem is the one to name.
        stems: dict[str, str] = {}
        for reading in parser.readings(word):
            if reading.form != word and len(reading.lexeme.stem) > 1:
                stem = stems.setdefault(reading.form, reading.lexeme.stem)
                # One wrong choice changes one consonant, and by harmony any number of vowels.
                changes = sum(a != b and a not in vowels for a, b in zip(word, reading.form, strict=False))
                cost = self._channel.costs["ending"] * min(max(changes, 1), 2)
                slip = Slip(cost, "ending", f"the ending must agree in sound with {stem}")
                yield Candidate(reading.form, parser.known_score(reading.form), slip)

    def slips(self, word: str) -> Iterator[Candidate]:
        """Words one slip away. The forms of known stems are searched only where no attested form is found."""
        parser, edits = self._morphology.parser, self._channel.edits
        lexicon = parser.lexicon
        found = lexicon.forms.keys() & edits(word)
        if not found:
            for cut in _cuts(word, lambda cut: lexicon.endings.get(word[cut:])):
                found.update(head + word[cut:] for head in lexicon.heads.intersection(edits(word[:cut])))
            for cut in _cuts(word, lambda cut: cut if word[:cut] in lexicon.heads else None):
                found.update(word[:cut] + ending for ending in lexicon.endings.keys() & edits(word[cut:]))
        for other in sorted(found - {word}):
            if (prior := parser.known_score(other)) > -math.inf:
                yield Candidate(other, prior, self._channel.slipped(word, other))


def _cuts(word: str, merit: Callable[[int], float | None]) -> list[int]:
    rated = [(score, cut) for cut in range(MIN_STEM, len(word)) if (score := merit(cut)) is not None]
    return [cut for _, cut in sorted(rated, reverse=True)[:MAX_CUTS]]
