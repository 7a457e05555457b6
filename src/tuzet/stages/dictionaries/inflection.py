"""Moves the endings of a word onto the term that replaces it."""

from functools import lru_cache
from typing import NamedTuple

from tuzet.languages.morphology.grammar import NOUN, VERB, Tags
from tuzet.languages.pack import Pack
from tuzet.text.words import APOSTROPHES

# A shorter stem with an ending is too often the whole of another word.
DISTINCT_STEM = 6


class Endings(NamedTuple):
    """What a word adds to a term."""

    tags: Tags = ()
    derivation: str = ""
    verbal: bool = False


class Inflector:
    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.read = lru_cache(1 << 14)(self._read)
        self.write = lru_cache(1 << 14)(self._write)

    def _read(self, term: str, word: str, verbs: bool = False) -> Endings | None:
        """The endings of `word` if it is a form of the last word of `term`; both are in lower case."""
        head, _, stem = term.rpartition(" ")
        if word == stem:
            return Endings()
        morphology = self._pack.morphology
        if word.startswith(stem):
            word = stem + word[len(stem) :].lstrip(f"-{APOSTROPHES}")
        if verbs and (root := self._verb(stem)):
            for analysis in morphology.analyses(word):
                if analysis.stem == root and analysis.word_class == VERB:
                    return Endings(analysis.tags, verbal=True)
        if not head and stem not in morphology.possible_stems(word):
            return None
        tags = morphology.tags_on(term, f"{head} {word}".lstrip())
        if tags is not None:
            return None if not head and self._is_another_word(stem, word) else Endings(tags)
        if word.startswith(stem) and len(stem) >= DISTINCT_STEM - 1:
            for derivation, word_class in morphology.grammar.derivations.items():
                derived = morphology.inflect(stem, (derivation,))
                if word_class == NOUN and (tags := morphology.tags_on(derived, word)) is not None:
                    return Endings(tags, derivation)
        return None

    def _write(self, term: str, endings: Endings) -> str | None:
        """`term` with the endings; None if it cannot take them."""
        if endings == Endings():
            return term
        morphology = self._pack.morphology
        if endings.verbal:
            head, space, last = term.rpartition(" ")
            root = self._verb(last)
            return head + space + morphology.inflect(root, endings.tags) if root else None
        if endings.derivation:
            if " " in term and morphology.analyze(term.rpartition(" ")[2]).tags:
                return None
            term = morphology.inflect(term, (endings.derivation,))
        return morphology.inflect(term, endings.tags)

    def repaired(self, term: str, word: str, endings: Endings) -> str | None:
        """`term` with the right allomorphs, if `word` has wrong ones and the lexicon vouches for the right form."""
        is_word = self._pack.morphology.is_word
        if not endings.tags or not word.isalpha() or is_word(word):
            return None
        right = self.write(term, endings)
        last = (right or "").replace("-", " ").rpartition(" ")[2]
        # An ending changes its letters to fit a stem, never its length by more than the stem's dropped vowel.
        return right if last.lower() != word and abs(len(last) - len(word)) < 2 and is_word(last) else None

    def root(self, word: str) -> str | None:
        """The root of a verb that is cited as an infinitive or a verbal noun."""
        return self._verb(word.lower())

    def _verb(self, word: str) -> str | None:
        cited = (a for a in self._pack.morphology.analyses(word) if a.tags in (("GER",), ("INF",)))
        return next((analysis.stem for analysis in cited), None)

    def _is_another_word(self, stem: str, word: str) -> bool:
        if len(stem) >= DISTINCT_STEM:
            return False
        analysis = self._pack.morphology.analyze(word)
        return analysis.known and analysis.stem != stem and (len(analysis.stem) > len(stem) or len(stem) < 4)
