"""Which words of a line in Latin letters are foreign, and so keep their spelling in any alphabet."""

import math
from functools import cached_property

import regex

from tuzet.languages.alphabet import Alphabet
from tuzet.languages.identification import common_words
from tuzet.languages.pack import Pack
from tuzet.text.words import APOSTROPHES, MAX_WORD

# A word that both languages have is foreign if it is this much likelier there, in nats.
MARGIN = 3.0
# The log-probability under which a word is rare.
RARE = -11.5

_SET_OFF = regex.compile(rf"(.+[{APOSTROPHES}])(\p{{Ll}}+)")
_CAPITALS = regex.compile(r"(\p{Lu}{2,}+h?)(\p{Ll}*)")
_MIXED_CASE = regex.compile(r"\p{Ll}\p{Lu}|\p{Lu}{2}\p{Ll}")
_NEXT_TO_DIGIT = regex.compile(r"(?<=\d)|\p{L}++\d")


class ForeignWords:
    """Reads the `foreign` table and the lexicon of a `pack`."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        table = self._table = pack.tables.foreign
        self._never, self._seldom = regex.compile(table.never), regex.compile(table.seldom)
        self._foreign_name, self._native_name = regex.compile(table.name_spellings), regex.compile(table.native_names)
        self._names = frozenset(table.names.lower().split())
        self._abbreviations = frozenset(table.native_abbreviations.lower().split())
        self._ending = regex.compile(f"(?=.)(?:{table.endings})")
        self._apostrophe_after = pack.tables.apostrophes.after if pack.tables.apostrophes else ""

    @cached_property
    def _letters(self) -> frozenset[str]:
        latin = (alphabet.letters for alphabet in self._pack.alphabets.values() if alphabet.script == "Latn")
        return frozenset(APOSTROPHES).union(*latin, "ș\u0306\u0308\u0327")

    def ends_in_mark(self, word: str) -> bool:
        """Whether a word is known only with an apostrophe after it."""
        is_word, spell = self._pack.morphology.is_word, self._pack.to_working
        return word[-1].lower() in self._apostrophe_after and is_word(spell(f"{word}'").lower())

    def is_english(self, word: str) -> bool:
        """Whether the contact language has this word, whatever the pack's own language has."""
        return word.lower() in self._pack.morphology.parser.lexicon.foreign

    def prefix(self, run: regex.Match[str], alphabet: Alphabet, capitals: bool) -> int:
        """How many letters of a run within a word are foreign: none, all, or those before a native ending."""
        word, morphology = run[0], self._pack.morphology
        if len(word) > MAX_WORD:
            return len(word)
        if self._is_ending(word, alphabet):
            return 0
        if _NEXT_TO_DIGIT.match(run.string, run.start()):
            return 0 if run.start() and word.islower() and morphology.is_word(word) and len(word) > 2 else len(word)
        parts = _SET_OFF.fullmatch(word)
        if parts and self._is_ending(parts[2], alphabet) and not self._owns_mark(word, alphabet, len(parts[1])):
            return len(parts[1])
        if (parts := _CAPITALS.fullmatch(word)) and (not parts[2] or self._is_ending(parts[2], alphabet)):
            return 0 if self._is_native_capitals(parts[1], alphabet, capitals) else len(parts[1])
        if len(word) == 1:
            return 0 if (capitals or word.lower() in self._table.letter_words) and word.lower() in self._letters else 1
        cuts = [len(word), *(cut for cut in range(3, len(word)) if self._is_ending(word[cut:], alphabet))]
        if named := [cut for cut in cuts if word[:cut].lower() in self._names and word[0].isupper()]:
            return named[0]
        if word.istitle() and self._is_foreign_name(word[: min(cuts)], word, alphabet):
            return next((cut for cut in cuts if self.is_english(word[:cut])), min(cuts))
        if self._is_native(word, alphabet):
            return 0
        return next((cut for cut in cuts if self.is_english(word[:cut])), min(cuts))

    def _is_foreign_name(self, stem: str, word: str, alphabet: Alphabet) -> bool:
        """The lexicon has names from the web, so a rare name is judged by its spelling and not by being known."""
        lower = self._pack.to_working(stem, alphabet).lower()
        if not self._foreign_name.search(lower) or self._native_name.search(lower):
            return False
        parser = self._pack.morphology.parser
        return max(parser.known_score(lower), parser.known_score(self._pack.to_working(word, alphabet).lower())) < RARE

    def _is_ending(self, rest: str, alphabet: Alphabet) -> bool:
        return self._ending.fullmatch(self._pack.to_working(rest, alphabet)) is not None

    def _owns_mark(self, word: str, alphabet: Alphabet, length: int) -> bool:
        """The apostrophe of togʻda and yaʼni is the word's own; that of Chrome’da sets an ending off a name."""
        parser = self._pack.morphology.parser
        head, working = (self._pack.to_working(part, alphabet).lower() for part in (word[:length], word))
        if head[-2] in self._apostrophe_after:
            return bool(parser.well_formed(working))
        return bool(parser.well_formed(working)) and (word.islower() or not self.is_english(head[:-1]))

    def _is_native_capitals(self, word: str, alphabet: Alphabet, shouted: bool) -> bool:
        lower, morphology = self._pack.to_working(word, alphabet).lower(), self._pack.morphology
        if lower in self._abbreviations:
            return True
        vowels = sum(letter in morphology.grammar.vowels for letter in lower)
        wordlike = shouted or (len(lower) > 3 and vowels > 1 and not self.is_english(lower))
        return wordlike and morphology.is_word(lower) and self._is_native(word.lower(), alphabet)

    def _is_native(self, word: str, alphabet: Alphabet) -> bool:
        lower = self._pack.to_working(word, alphabet).lower()
        if lower in self._abbreviations:
            return True
        if _MIXED_CASE.search(word) or not self._letters.issuperset(word.lower()) or self._never.search(lower):
            return False
        parser = self._pack.morphology.parser
        lexicon, native = parser.lexicon, parser.known_score(lower)
        odd = lexicon.foreign_letters.log_probability(lower) - lexicon.letters.log_probability(lower)
        if lower in lexicon.foreign and lexicon.foreign[lower] - native + min(odd, MARGIN) > MARGIN:
            borrowed = sum(lower + ending in lexicon.forms for ending in self._table.borrowed) >= 2
            return borrowed and lower not in common_words() and (word.islower() or not self._seldom.search(lower))
        if native == -math.inf and odd > MARGIN and not word.islower():
            return False
        # Sath and zoologiya have English pairs of letters too, but they are known words.
        return not self._seldom.search(lower) or (native > -math.inf and (word.islower() or odd < 0))
