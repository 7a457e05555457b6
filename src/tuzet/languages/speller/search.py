"""The words that a typed string may have been meant as. All strings here are in lower case."""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import chain
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA, Prefix

from tuzet.languages.morphology.grammar import Grammar
from tuzet.languages.morphology.parser import Parser, Reading
from tuzet.languages.speller.channel import Channel, Slip
from tuzet.languages.speller.prefixes import Prefixes
from tuzet.reasons import Reason

MIN_STEM = 2
# Only the likeliest places for the end of the stem are searched.
MAX_CUTS = 3
# The log-probability from which a word is common enough to be what a rare word one slip away was meant as.
COMMON = -10.5
# A stem this common was seen in enough forms to show its harmony and whether it changes before an ending.
SETTLED = -10.0
MIN_ENDING, LONG_STEM = 2, 5


class Respelling(NamedTuple):
    """A word that may have been meant.

    Attributes:
        word: Its spelling.
        prior: Its log-probability.
        slip: What would have turned it into the typed string.
        contested: Writers may disagree on which spelling is right, or another word may as well have been meant.
    """

    word: str
    prior: float
    slip: Slip
    contested: bool = False

    @property
    def score(self) -> float:
        """The joint log-probability of the word and the slip."""
        return self.prior - self.slip.cost


class Search:
    """Finds candidates among the attested forms and the other forms of known stems.

    Args:
        grammar: The language's grammar.
        parser: Its parser, with the lexicon.
        channel: Its error model.
    """

    def __init__(self, grammar: Grammar, parser: Parser, channel: Channel) -> None:
        self._grammar, self._parser, self._channel = grammar, parser, channel
        self._lexicon = parser.lexicon
        # Under each length, the endings that are at most one letter longer or shorter.
        self._endings: dict[int, list[str]] = defaultdict(list)
        for ending in self._lexicon.endings:
            for length in range(len(ending) - 1, len(ending) + 2):
                self._endings[length].append(ending)
        self._ending_prefixes = {ending[:cut] for ending in self._lexicon.endings for cut in range(len(ending) + 1)}
        self._endings_near = lru_cache(maxsize=1 << 12)(self._find_endings_near)

    def one_confusion(self, word: str) -> list[Respelling]:
        """The attested forms that differ from `word` by one confusion. It is far quicker than `confusions`."""
        forms = self._lexicon.forms
        return [
            Respelling(other, forms[other], self._channel.confused([confusion]))
            for at, confusion in self._channel.sites(word)
            if (other := word[:at] + confusion.intended + word[at + len(confusion.typed) :]) in forms
        ]

    def confusions(self, word: str) -> list[Respelling]:
        """The words that differ from `word` by any number of confusions."""
        return [
            Respelling(other, prior, self._channel.confused(confusions))
            for other, confusions in self._channel.undo_confusions(word, self._may_begin_a_word)
            if (prior := self._prior(other)) > -math.inf
        ]

    def restorations(self, word: str) -> list[Respelling]:
        """The words that `word` would be with the special letters that a keyboard lacks."""
        found = self.one_confusion(word) if word in self._lexicon.forms else self.confusions(word)
        return [other for other in found if other.slip.keyboard]

    def allomorphs(self, word: str) -> list[Respelling]:
        """The right spellings of those readings of `word` that have an ending in the wrong allomorph."""
        found: dict[str, Respelling] = {}
        # Readings come best first, and the best one's stem is the one to name.
        for reading in self._parser.readings(word):
            stem, form = reading.lexeme.stem, reading.form
            if form != word and form not in found and len(stem) >= MIN_STEM:
                slip = Slip(self._ending_cost(word, reading), "ending", Reason("ending-sound", stem=stem))
                found[form] = Respelling(form, self._parser.known_score(form), slip, self._is_contested(word, reading))
        # Where writers disagree, a spelling that none of them was seen to use is not even suggested.
        return [other for other in found.values() if not other.contested or other.word in self._lexicon.forms]

    def listed(self, word: str) -> list[Respelling]:
        """`word` with the right stem, if it begins with one of the error model's `misspellings`."""
        found = []
        for cut in range(MIN_STEM, len(word) + 1):
            right = self._channel.tables.misspellings.get(word[:cut])
            if right and (prior := self._prior(right + word[cut:])) > -math.inf:
                slip = Slip(self._channel.costs.listed, "typo", Reason("common-misspelling", right=right), listed=True)
                found.append(Respelling(right + word[cut:], prior, slip))
        return found

    def slips(self, word: str) -> list[Respelling]:
        """The words that are one slip of the fingers away from `word`."""
        lexicon = self._lexicon
        shorter = [word[:at] + word[at + 1 :] for at in range(len(word))]
        found = {*shorter, *self._channel.swaps(word)}
        edits = list(self._with_another_letter(word))
        found.update(lexicon.forms.keys() & edits)
        # A known stem with another letter, before the same endings.
        endings = [word[cut:] for cut in range(MIN_STEM, len(word)) if word[cut:] in lexicon.endings]
        for ending in ["", *endings[:MAX_CUTS]]:
            stems = {edit.removesuffix(ending) for edit in edits if edit.endswith(ending)} if ending else set(edits)
            found.update(stem + ending for stem in (stems & lexicon.stems) | (lexicon.changed_stems.keys() & stems))
        return self._slipped(word, found | self._with_other_endings(word))

    def ending_slips(self, word: str) -> list[Respelling]:
        """The attested forms that are one slip of the fingers away from `word`, in its endings."""
        return self._slipped(word, self._lexicon.forms.keys() & self._with_other_endings(word))

    def common_slips(self, word: str) -> list[Respelling]:
        """The common words that are one slip of the fingers away from `word`. It is far quicker than `slips`."""
        index = self._common_words
        return self._slipped(word, {other for key in _deletions(word) if key in index for other in index[key].split()})

    @cached_property
    def _common_words(self) -> dict[str, str]:
        """The common words, separated by spaces, under each of their `_deletions`."""
        index: dict[str, str] = defaultdict(str)
        for word, score in self._lexicon.forms.items():
            if score >= COMMON:
                for key in _deletions(word):
                    index[key] += " " + word
        return index

    @cached_property
    def _prefixes(self) -> Prefixes:
        return Prefixes(chain(self._lexicon.forms, self._lexicon.stems, self._lexicon.changed_stems))

    def _slipped(self, word: str, others: set[str]) -> list[Respelling]:
        return [
            Respelling(other, prior, slip)
            for other in sorted(others)
            if other != word
            and (prior := self._prior(other)) > -math.inf
            and (slip := self._channel.slipped(word, other))
        ]

    def _with_another_letter(self, word: str) -> Iterator[str]:
        """`word` with a letter added or replaced, wherever some known word begins as the result does."""
        for at in range(len(word) + 1):
            before, kept, replaced = word[:at], word[at:], word[at + 1 :]
            letters = self._prefixes.next_letters(before)
            if not letters:
                return
            for letter in letters:
                yield before + letter + kept
                yield before + letter + replaced

    def _with_other_endings(self, word: str) -> set[str]:
        """A known stem that `word` begins with, followed by endings that are one slip away from the rest."""
        cuts = [cut for cut in range(MIN_STEM, len(word)) if self._is_stem(word[:cut])]
        return {word[:cut] + ending for cut in cuts[-MAX_CUTS:] for ending in self._endings_near(word[cut:])}

    def _find_endings_near(self, typed: str) -> list[str]:
        near_in_length = self._endings.get(len(typed), [])
        matches = process.extract(typed, near_in_length, scorer=OSA.distance, score_cutoff=1, limit=None)
        return [ending for ending, _, _ in matches]

    def _is_stem(self, text: str) -> bool:
        return text in self._lexicon.stems or text in self._lexicon.changed_stems

    def _may_begin_a_word(self, text: str) -> bool:
        if text in self._prefixes:
            return True
        return any(
            text[cut:] in self._ending_prefixes and self._is_stem(text[:cut]) for cut in range(MIN_STEM, len(text))
        )

    def _prior(self, word: str) -> float:
        """The log-probability of a known word. To save time, only a known stem with attested endings is parsed."""
        lexicon = self._lexicon
        if word in lexicon.forms:
            return lexicon.forms[word]
        if word not in lexicon.stems:
            for cut in range(len(word) - 1, MIN_STEM - 1, -1):
                if word[cut:] in lexicon.endings and self._is_stem(word[:cut]):
                    break
            else:
                return -math.inf
        return self._parser.known_score(word)

    def _ending_cost(self, word: str, reading: Reading) -> float:
        """The cost of `word` as the form of `reading` with endings in the wrong allomorph."""
        grammar, stem, cost = self._grammar, reading.lexeme.stem, self._channel.costs.ending
        # One wrong choice changes one consonant, and by harmony any number of vowels.
        wrong = [typed for typed, right in zip(word, reading.form, strict=False) if typed != right]
        vowels = sum(letter in grammar.vowels for letter in wrong)
        if len(wrong) - vowels > 1:
            return 2 * cost
        whole_ending = len(word) == len(reading.form) and len(word) - len(stem) >= MIN_ENDING
        if not (whole_ending and word.startswith(stem)) or self._channel.loan_ending.fullmatch(word, len(stem)):
            return cost
        # Loans break harmony too, and a short one can begin with a rare stem by chance: латте is not лат with -те.
        solid = len(stem) >= LONG_STEM or self._lexicon.score(reading.lexeme) >= SETTLED
        breaks_harmony = solid and vowels and grammar.derivations.keys().isdisjoint(reading.tags)
        if breaks_harmony or self._channel.impossible.match(word, Prefix.similarity(word, reading.form) - 1):
            return self._channel.costs.impossible_ending
        return cost

    def _is_contested(self, word: str, reading: Reading) -> bool:
        """Whether `word` may be right although `reading` spells it otherwise, as is often so with a loan."""
        lexeme, lexicon = reading.lexeme, self._lexicon
        if self._channel.loan_ending.fullmatch(word, len(lexeme.stem)) and self._is_loan(lexeme.stem):
            return True
        settled = lexicon.score(lexeme) >= SETTLED
        if settled and reading.form in lexicon.forms:
            return False
        unsettled = self._grammar.unsettled.search(lexeme.stem)
        variants = self._parser.variants_that_spell(word, reading)
        return any(unsettled or variant.harmony == lexeme.harmony for variant in variants)

    def _is_loan(self, stem: str) -> bool:
        lexicon = self._lexicon
        return stem in lexicon.foreign or lexicon.foreign_letters.log_probability(
            stem
        ) > lexicon.letters.log_probability(stem)


def _deletions(word: str) -> set[str]:
    """A word, and the word without each of its letters. Two words that are one slip apart share one of these."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}
