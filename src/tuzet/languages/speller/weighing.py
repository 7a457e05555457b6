"""Weighs the candidates of one word against the chance that the word is right."""

import math
from collections.abc import Iterable
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

import regex
from rapidfuzz.distance import OSA, Postfix, Prefix

from tuzet.languages.morphology import Morphology
from tuzet.languages.morphology.parser import log_sum
from tuzet.languages.speller.channel import Channel
from tuzet.languages.speller.search import Respelling, Search
from tuzet.languages.speller.unknown import FOREIGN_WORD, foreign_score, new_word_score
from tuzet.languages.speller.verdict import FAR_BEHIND, NEAR_MISS, ONLY_SUGGEST, Option
from tuzet.text.words import match_case

MIN_LENGTH, MAX_LENGTH = 3, 28

# Added to the log-probability of a well-formed word: a rare form of a known stem is likelier than its tags say.
WELL_FORMED = 1.0
# The log-probabilities from which a word is too familiar to be a slip of the fingers, and to be any error at all.
FAMILIAR, FREQUENT = -12.0, -10.5
# Below this log-probability, even a rare form with other endings can be the likelier one.
RARE = -16.0
# The log-prior of a foreign word beside another, and how much commoner in the contact language that one must be.
FOREIGN_PHRASE, MORE_FOREIGN = -0.5, 2.0
# The most that its place in a sentence adds to the log-odds of a word, and what a finite verb gains by closing one.
MAX_FIT, LAST_IS_PREDICATE = 4.0, 3.5
# A word of so few letters is close to many, so an edit needs more evidence. On a plain keyboard it needs less.
SHORT, SHORT_CAUTION = 4, 1.5
PLAIN_KEYBOARD_CAUTION = -1.5
# The fingers seldom slip on a first letter, and loans often differ in it: каустикалық, акустикалық.
FIRST_LETTER_CAUTION = 4.0
# Few names of this many letters are a known stem and an ending by chance.
LONG_NAME = 8
# The allomorphs of one ending differ in at most so many neighbouring letters.
ONE_ENDING = 2

_PERSONAL = ("POSS1", "POSS2")


class Place(Enum):
    """What the place and the letter case of a word say about it."""

    PLAIN = auto()
    """In lower case, in running text."""
    MARKED = auto()
    """It may well be meant: it opens a sentence with a capital, is quoted or is written twice."""
    NAME = auto()
    """It has a capital inside a sentence, or opens one before another word with a capital."""


# What each place adds to the log-probability of a new word, and how much more evidence an edit needs there.
NEW_WORD = {Place.PLAIN: 0.0, Place.MARKED: 1.0, Place.NAME: 6.0}
CAUTION = {Place.PLAIN: 0.0, Place.MARKED: 1.5, Place.NAME: 3.0}
# How much more evidence it takes to change the ending of a word that can also be read as it stands.
KNOWN_CAUTION = 4.0


class Context(NamedTuple):
    """What a sentence says about one of its words.

    Attributes:
        place: The word's own place.
        before, after: Its neighbours in lower case; empty at the edges of the sentence.
        plain_keyboard: The sentence was typed without the language's special letters.
    """

    place: Place = Place.PLAIN
    before: str = ""
    after: str = ""
    plain_keyboard: bool = False


class _Rivals(NamedTuple):
    """The candidates of a word, and the log-probability of each way in which it can be right."""

    candidates: tuple[Respelling, ...] = ()
    known: float = -math.inf
    new: float = -math.inf
    foreign: float = -math.inf
    attested: bool = False


class Weigher:
    """Gives the options for a word without hyphens, in the language's own letters.

    Args:
        morphology: The language's morphology.
        channel: Its error model.
        search: The search over both.
    """

    def __init__(self, morphology: Morphology, channel: Channel, search: Search) -> None:
        self._parser, self._lexicon = morphology.parser, morphology.parser.lexicon
        self._channel, self._search = channel, search
        self._analyze = morphology.analyze
        self._vowels = morphology.grammar.vowels
        # A drawl or a cry: жоооқ, жооқ, mmm, ahaha.
        vowel = f"[{''.join(self._vowels)}]"
        self._expressive = regex.compile(rf"({vowel})\1\1|^.?({vowel})\2.?$|^(.)\3\3|^.?(..)\4+.?$")
        self._rivals = lru_cache(maxsize=1 << 13)(self._find_rivals)

    def is_suspect(self, word: str) -> bool:
        """Whether some sentence could make `word` doubtful."""
        lower = word.lower()
        score = self._lexicon.forms.get(lower)
        if score is not None and score >= FREQUENT:
            return False
        if score is None and lower != word:
            # It is probably a name. The whole search is left until its place shows that it need not be one.
            return True
        rivals = self._rivals(lower, False, False)
        least = max(rivals.known, rivals.new) + NEAR_MISS - MAX_FIT
        return any(candidate.score >= least for candidate in rivals.candidates)

    def options(self, word: str, context: Context) -> list[Option]:
        """What `word` may have been meant as, in no order."""
        lower = word.lower()
        rivals = self._rivals(lower, context.plain_keyboard, context.place is Place.NAME)
        if not rivals.candidates:
            return []
        beside_foreign = self._is_foreign(context.before) or self._is_foreign(context.after)
        foreign = rivals.foreign + (FOREIGN_PHRASE if beside_foreign else FOREIGN_WORD)
        new = rivals.new + NEW_WORD[context.place] / (2 if context.plain_keyboard else 1)
        right = log_sum([rivals.known, new, foreign]) + self._fit(lower, rivals, context)
        return [
            Option(
                match_case(word, candidate.word),
                candidate.score + self._fit(candidate.word, rivals, context) - right,
                candidate.slip,
                self._caution(word, candidate, rivals, context),
            )
            for candidate in rivals.candidates
        ]

    def _find_rivals(self, word: str, plain_keyboard: bool, is_name: bool) -> _Rivals:
        lexicon = self._lexicon
        if len(word) > MAX_LENGTH or (len(word) < MIN_LENGTH and not plain_keyboard):
            return _Rivals()
        found = self._find(word, plain_keyboard, is_name)
        least = self._parser.known_score(word) + NEAR_MISS - MAX_FIT if found else 0.0
        if any(other.score >= least for other in found) and (stems := self._personal_stems(word)):
            found = [c for c in found if c.slip.confusions or self._analyze(c.word).stem not in stems]
        if not found or self._expressive.search(word):
            return _Rivals()
        marks = self._channel.tables.marks
        if any(word.partition(mark)[2] in lexicon.endings for mark in marks[1:]):
            # The mark may set an ending off from a foreign word, so it must not be lost.
            found = [other for other in found if sum(map(other.word.count, marks)) >= sum(map(word.count, marks))]
        if plain_keyboard:
            # On a keyboard without the letters, losing them is certain.
            found = [c._replace(slip=c.slip._replace(cost=0.0)) if c.slip.keyboard else c for c in found]
        # Of several ways to one word, the likeliest comes last and stays.
        best = {other.word: other for other in sorted(found, key=lambda other: other.score)}.values()
        candidates = tuple(self._contested(word, one, best) if one.slip.kind == "ending" else one for one in best)
        if word in lexicon.forms:
            return _Rivals(candidates, lexicon.forms[word], foreign=lexicon.foreign.get(word, -math.inf), attested=True)
        known = self._parser.known_score(word) + WELL_FORMED
        if all(other.score + MAX_FIT < known + NEAR_MISS for other in candidates):
            return _Rivals()
        return _Rivals(candidates, known, new_word_score(word, self._parser), foreign_score(word, lexicon))

    def _personal_stems(self, word: str) -> set[str]:
        """The stem of a right word with "my" or "your". The lexicon is of news, which has such forms far too seldom."""
        if not self._parser.well_formed(word):
            return set()
        reading = self._analyze(word)
        return {reading.stem for tag in reading.tags if tag.startswith(_PERSONAL)}

    def _contested(self, word: str, ending: Respelling, others: Iterable[Respelling]) -> Respelling:
        """`ending`, contested if one lost letter explains `word` too, or one slip where several endings would be wrong.

        Almost any string is some short stem with wrong endings: болінеді is бөлінеді sooner than болынады.
        """
        # That an ending is impossible shows the word to be wrong, but not how.
        cost = max(ending.slip.cost, self._channel.costs.ending)
        doubted = ending._replace(slip=ending.slip._replace(cost=cost), contested=True)
        changed = len(word) - Prefix.similarity(word, ending.word) - Postfix.similarity(word, ending.word)
        has_rival = any(
            other.score >= doubted.score - FAR_BEHIND and OSA.distance(word, other.word) == 1
            for other in others
            if other is not ending and (other.slip.keyboard or changed > ONE_ENDING)
        )
        return doubted if has_rival else ending

    def _find(self, word: str, plain_keyboard: bool, is_name: bool) -> list[Respelling]:
        """The better known a word is, the fewer errors it is suspected of."""
        search, score = self._search, self._lexicon.forms.get(word)
        if is_name:
            if score is not None:
                return []
            confusions = search.confusions(word) if plain_keyboard else search.one_confusion(word)
            endings = search.allomorphs(word) if len(word) >= LONG_NAME else []
            return confusions + [other for other in endings if not other.contested]
        if score is not None:
            confusions = search.confusions(word) if plain_keyboard else search.one_confusion(word)
            return confusions if score >= FAMILIAR else confusions + search.common_slips(word)
        found = search.allomorphs(word) + search.listed(word)
        readings = self._parser.well_formed(word)
        if not readings:
            return found + search.confusions(word) + search.slips(word)
        rare_stem = self._lexicon.score(readings[0].lexeme) < FAMILIAR
        found += search.confusions(word) if rare_stem or plain_keyboard else search.one_confusion(word)
        found += search.common_slips(word)
        return found if self._parser.known_score(word) >= RARE else found + search.ending_slips(word)

    def _fit(self, word: str, rivals: _Rivals, context: Context) -> float:
        """How much likelier its place in the sentence makes `word`, which is the typed word or one of its `rivals`."""
        table = self._lexicon.collocations
        fit = table.get(f"{context.before}+{word}", 0.0) + table.get(f"{word}+{context.after}", 0.0)
        closes_sentence = context.before and not context.after
        if closes_sentence and rivals.known > -math.inf and not rivals.attested:
            readings = self._parser.well_formed(word)
            if readings and self._parser.is_predicate(readings[0]):
                fit += LAST_IS_PREDICATE
        return min(fit, MAX_FIT)

    def _caution(self, word: str, candidate: Respelling, rivals: _Rivals, context: Context) -> float:
        """How much more evidence than usual it takes to write `candidate` in place of `word`."""
        slip, lower = candidate.slip, word.lower()
        if context.plain_keyboard and slip.keyboard and context.place is not Place.NAME:
            return PLAIN_KEYBOARD_CAUTION
        if rivals.attested or candidate.contested:
            return ONLY_SUGGEST
        # A word of a known stem, or a name, changes only in its ending. So does a name with a letter lost, unless
        # the whole sentence has lost them.
        may_change_stem = context.plain_keyboard and slip.keyboard
        if (rivals.known > -math.inf or context.place is Place.NAME) and slip.kind != "ending" and not may_change_stem:
            return ONLY_SUGGEST
        # A letter more or less at the very end may be a form that the grammar lacks.
        if lower[-1] != lower[-2] and (lower[:-1] == candidate.word or lower == candidate.word[:-1]):
            return ONLY_SUGGEST
        if not slip.systematic and self._is_elision(lower):
            return ONLY_SUGGEST
        # A word with a capital may be a name, however common the misspelling that it looks like: Rasim is not rasm.
        # A short one may also be a name that looks like a stem with a wrong ending, as Байден does.
        if word != lower:
            telling = len(word) >= LONG_NAME if slip.kind == "ending" else candidate.prior >= FAMILIAR
            if slip.listed or not telling:
                return ONLY_SUGGEST
        caution = 0.0 if may_change_stem else CAUTION[context.place]
        if rivals.known > -math.inf:
            caution += KNOWN_CAUTION
        if len(word) <= SHORT:
            caution += SHORT_CAUTION
        if not slip.systematic and lower[0] != candidate.word[0]:
            caution += FIRST_LETTER_CAUTION
        return caution

    def _is_elision(self, word: str) -> bool:
        """Whether it may be two words that share a vowel, as in speech: табалмады is таба алмады, not табылмады."""
        forms = self._lexicon.forms
        return any(
            word[cut] in self._vowels and word[: cut + 1] in forms and forms.get(word[cut:], -math.inf) >= FAMILIAR
            for cut in range(SHORT - 1, len(word) - SHORT)
        )

    def _is_foreign(self, word: str) -> bool:
        lexicon = self._lexicon
        return lexicon.foreign.get(word, -math.inf) > lexicon.forms.get(word, -math.inf) + MORE_FOREIGN
