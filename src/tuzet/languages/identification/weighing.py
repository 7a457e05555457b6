"""How much a text's words speak for a pack's language, and for which other."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import regex

from tuzet.languages.alphabet import Alphabet
from tuzet.languages.identification.signs import common_words, lettered_like, spelt_like
from tuzet.languages.pack import Pack
from tuzet.languages.schema import Traits
from tuzet.languages.sources import source_tables
from tuzet.languages.traits import traits
from tuzet.text.words import ALPHABETIC_WORD, APOSTROPHES, MAX_WORD, script_counts

UNDETERMINED = "und"
"""The ISO 639 code for a line that is not surely in the language, nor surely in another."""

# What one word says for the language, as rough log-odds. Letters decide first.
ALIEN_LETTER, OWN_LETTER = -5.0, 2.5
# A capitalised word counts for this much, since names are shared.
CAPITALISED = 0.4
# Known words count for this much in a text that lacks the telltale letters for no good reason.
SUSPECT = 0.25
FOREIGN_WORD, FOREIGN_SPELLING, UNKNOWN = -3.0, -2.5, -1.3
KNOWN, KNOWN_AND_SHORT, KNOWN_BUT_FOR_ITS_LETTERS = 1.2, 0.4, 1.2
# Related languages share most words of fewer letters than this.
LONG_WORD = 5
# A word that the contact language has too is its word if it is this much likelier there, in nats.
MARGIN = 3.0

# A part of a compound, or letters beside digits, would be a word of any language.
LONE_WORD = regex.compile(rf"(?<![\w{APOSTROPHES}-]){ALPHABETIC_WORD.pattern}(?!\w)")


class Vote(NamedTuple):
    """What one word says.

    Attributes:
        weight: How much it speaks for the language.
        language: The other language that it points to.
        lettered: It has one of the language's telltale letters.
        stripped: It is known only once its special letters are restored.
    """

    weight: float
    language: str | None = None
    lettered: bool = False
    stripped: bool = False


class Tally(NamedTuple):
    """What the words of a text say.

    Attributes:
        weight: Their sum.
        support: The sum of those that speak for the language.
        words, against: How many were weighed, and how many speak against it.
        languages: The other languages that they point to.
    """

    weight: float
    support: float
    words: int
    against: int
    languages: Counter[str]


class Scale:
    """Weighs words in one `alphabet` of a `pack`."""

    def __init__(self, pack: Pack, alphabet: Alphabet) -> None:
        self._pack, self._alphabet = pack, alphabet
        tables = pack.tables
        self._usual_source, source = next(item for item in source_tables().items() if item[1].script == alphabet.script)
        siblings = [other.letters for other in pack.alphabets.values() if other.script == alphabet.script]
        self._letters = frozenset(APOSTROPHES).union(
            *siblings, tables.apostrophes.accented if tables.apostrophes else ()
        )
        self._lookalikes = str.maketrans(tables.lookalikes.get(alphabet.script, {}))
        self._own_letters = frozenset(traits().get(pack.code, Traits()).telltale_letters)
        self._keyboard = frozenset(source.letters + APOSTROPHES)
        # In a word that is not capitalised, and so is no name.
        self._special_letter = regex.compile(rf"\b\p{{Ll}}*?[^\P{{{alphabet.script}}}\P{{Ll}}{source.letters}]")
        after = tables.apostrophes.after if tables.apostrophes else ""
        self._quote_for_apostrophe = regex.compile(rf'["“”](?<=(?i:[{after}]).)(?=\p{{L}})' if after else "(?!)")
        self.vote = lru_cache(1 << 16)(self._vote)

    def weigh(self, text: str, enough: float = math.inf) -> Tally:
        """The words of `text` in this script, until their weight is `enough`.

        A capitalised word may be a name in any language, so it counts against the language only where it opens the
        text, or as a frequent word of another.
        """
        votes: list[Vote] = []
        weight, lettered = 0.0, False
        for vote in self._votes(text):
            votes.append(vote)
            weight += vote.weight
            lettered = lettered or vote.lettered
            if weight >= enough and lettered:
                break
        if len(votes) > 1 and self._opens_with_a_name(text, votes):
            weight -= votes.pop(0).weight
        against = [vote.weight for vote in votes if vote.weight < 0]
        languages = Counter(vote.language for vote in votes if vote.language)
        support = weight - sum(against)
        if not lettered:
            # Text from a foreign keyboard has no special letters at all, and no signs of a related language.
            special = self._special_letter.search(text)
            if special or languages.keys() - {self._usual_source}:
                support -= sum(vote.weight for vote in votes if vote.stripped)
            if special:
                support *= SUSPECT
        return Tally(support + sum(against), support, len(votes), len(against), languages)

    def _opens_with_a_name(self, text: str, votes: list[Vote]) -> bool:
        """Whether the first word alone is the usual source's, and the others have letters which that language lacks."""
        if votes[0].language != self._usual_source or any(vote.weight < 0 for vote in votes[1:]):
            return False
        first, *others = LONE_WORD.findall(text)
        special = self._letters.intersection("".join(others).lower()) - self._keyboard
        return first.istitle() and not self._is_common(first.lower()) and bool(special)

    def _votes(self, text: str) -> Iterator[Vote]:
        shouted, first = text.isupper(), True
        for match in LONE_WORD.finditer(self._quote_for_apostrophe.sub("'", text)):
            word = match[0].lower()
            if (vote := self.vote(word)) is None:
                continue
            if match[0] != word and not shouted and not self._is_common(word):
                if vote.weight < 0 and not (first and match[0].istitle()):
                    continue
                if vote.weight < 0 or not (first or vote.lettered):
                    vote = vote._replace(weight=vote.weight * CAPITALISED)
            first = False
            yield vote

    def _vote(self, word: str) -> Vote | None:
        """None for a word in another script."""
        if len(word) > MAX_WORD or not script_counts(word)[self._alphabet.script]:
            return None
        word = word.translate(self._lookalikes)
        if alien := set(word) - self._letters - self._keyboard:
            return Vote(ALIEN_LETTER, lettered_like(alien) or UNDETERMINED)
        if self._is_common(word):
            return Vote(FOREIGN_WORD if len(word) > 2 else FOREIGN_WORD / 2, common_words()[word][0])
        if not self._letters.issuperset(word):
            return Vote(FOREIGN_WORD, lettered_like(word) or self._usual_source)
        working = self._pack.to_working(word, self._alphabet)
        parser = self._pack.morphology.parser
        own, foreign = parser.known_score(working), parser.lexicon.foreign.get(word, -math.inf)
        lettered = not self._own_letters.isdisjoint(word + working)
        if own > -math.inf and lettered:
            return Vote(OWN_LETTER, lettered=True)
        if foreign > own + MARGIN:
            return Vote(FOREIGN_WORD, self._usual_source) if own == -math.inf else Vote(UNKNOWN / 2)
        spelling = spelt_like(word, but=self._pack.code)
        if own > -math.inf:
            if spelling or foreign > own:
                return Vote(0.0)
            return Vote(KNOWN if len(word) >= LONG_WORD else KNOWN_AND_SHORT)
        if self._keyboard.issuperset(word) and self._pack.speller.restorations(working):
            return Vote(0.0 if spelling or len(word) < LONG_WORD else KNOWN_BUT_FOR_ITS_LETTERS, stripped=True)
        if spelling:
            return Vote(UNKNOWN if lettered else FOREIGN_SPELLING, spelling, lettered)
        if lettered:
            return Vote(KNOWN_AND_SHORT, lettered=True)
        # With special letters that a neighbour shares, it is that neighbour's word, or a slip that can be mended.
        if not self._keyboard.issuperset(word) and not self._is_mended(working):
            return Vote(FOREIGN_SPELLING, UNDETERMINED)
        return Vote(UNKNOWN)

    def _is_mended(self, word: str) -> bool:
        (verdict,) = self._pack.speller.check([word])
        return bool(verdict and verdict.correction)

    def _is_common(self, word: str) -> bool:
        """Whether it is a frequent word of another language."""
        return word in common_words() and self._pack.code not in common_words()[word]


@cache
def scale_for(pack: Pack, alphabet: Alphabet) -> Scale:
    """The shared `Scale` for one `alphabet` of a `pack`."""
    return Scale(pack, alphabet)
