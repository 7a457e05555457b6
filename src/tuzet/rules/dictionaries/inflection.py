"""Moves the endings of a word onto the term that replaces it."""

from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from tuzet.languages.morphology.grammar import NOUN, PLURAL, THIRD_PERSON, VERB, Tags
from tuzet.languages.pack import Pack
from tuzet.text.words import APOSTROPHES

# A shorter stem with an ending is too often the whole of another word.
DISTINCT_STEM = 6
_CITED = ("GER", "INF")


class Endings(NamedTuple):
    """What a word adds to a term."""

    tags: Tags = ()
    derivation: str = ""
    verbal: bool = False


class Inflector:
    """Reads the endings on a term and writes them on another, by the morphology of `pack`."""

    def __init__(self, pack: Pack) -> None:
        self._pack = pack
        self.read = lru_cache(1 << 14)(self._read)
        self.write = lru_cache(1 << 14)(self._write)
        self._verb = cache(self._verb_root)
        self._forms = cache(self._stem_forms)
        self.derived = cache(self._derived_nouns)

    def _read(self, term: str, word: str, verbs: bool = False) -> Endings | None:
        """The endings of `word` if it is a form of the last word of `term`; both are in lower case."""
        head, _, stem = term.rpartition(" ")
        if word == stem:
            return Endings()
        morphology = self._pack.morphology
        if word.startswith(stem):
            word = stem + word[len(stem) :].lstrip(f"-{APOSTROPHES}")
        if verbs and self.is_cited_verb(stem) and (root := self._verb(stem)) and word.startswith(root[:-1]):
            for analysis in morphology.analyses(word):
                if analysis.stem == root and analysis.word_class == VERB:
                    return Endings(analysis.tags, verbal=True)
        rests = [word[len(form) :] for form in self._forms(stem) if word.startswith(form)]
        # The last word of a phrase may change its own ending: банк картасы, банк карталары.
        inflected = head or any(rest and morphology.read_endings(rest) for rest in rests)
        if inflected and (tags := morphology.tags_on(term, f"{head} {word}".lstrip())) is not None:
            return None if not head and self._is_another_word(stem, word, tags) else Endings(tags)
        if word.startswith(stem) and len(stem) >= DISTINCT_STEM - 1:
            for derivation, derived in self.derived(stem):
                if word.startswith(derived[:-1]) and (tags := morphology.tags_on(derived, word)) is not None:
                    return Endings(tags, derivation)
        return None

    def is_cited_verb(self, word: str) -> bool:
        """Whether a word ends as a verb does in a dictionary: жүктеу, жою, yuklash, yuklamoq."""
        return word.endswith(self._citation_endings)

    @cached_property
    def _citation_endings(self) -> tuple[str, ...]:
        grammar = self._pack.morphology.grammar
        endings = {form for tag in _CITED for form in grammar.templates.get(tag, {}).values()}
        return (*endings, *(rule.new_onset for rule in grammar.sandhi if rule.onset in endings))

    def _stem_forms(self, stem: str) -> set[str]:
        """A stem as it may be written before an ending: халық, халқ, халығ."""
        changes = (rule for rule in self._pack.morphology.grammar.sandhi if stem.endswith(rule.coda))
        return {stem, *(stem.removesuffix(rule.coda) + rule.new_coda for rule in changes)}

    def _derived_nouns(self, stem: str) -> list[tuple[str, str]]:
        """Each tag that makes a noun of `stem`, with that noun."""
        morphology = self._pack.morphology
        derivations = morphology.grammar.derivations.items()
        return [(tag, morphology.inflect(stem, (tag,))) for tag, word_class in derivations if word_class == NOUN]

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
        elif (bare := self._unpossessed(term)) and endings.tags[0] not in (PLURAL, *morphology.grammar.possessives):
            return morphology.inflect(bare, (THIRD_PERSON, *endings.tags))
        return morphology.inflect(term, endings.tags)

    def _unpossessed(self, name: str) -> str | None:
        """A name such as Сауд Арабиясы, which the lexicon may lack, without the possessive ending of its last word."""
        head, _, last = name.rpartition(" ")
        fits = head and last.istitle() and self._pack.morphology.inflect(last[:-2], (THIRD_PERSON,)) == last
        return name[:-2] if fits else None

    def repaired(self, term: str, word: str, endings: Endings) -> str | None:
        """`term` with the right allomorphs, if `word` has wrong ones and the lexicon vouches for the right form."""
        is_word = self._pack.morphology.is_word
        if not endings.tags or not word.isalpha() or is_word(word):
            return None
        right = self.write(term, endings)
        last = (right or "").replace("-", " ").rpartition(" ")[2]
        # An ending changes its letters to fit a stem, never its length by more than the stem's dropped vowel.
        return right if last.lower() != word and abs(len(last) - len(word)) < 2 and is_word(last) else None

    def _verb_root(self, word: str) -> str | None:
        """The root of a verb that is cited as an infinitive or a verbal noun."""
        cited = (a for a in self._pack.morphology.analyses(word) if len(a.tags) == 1 and a.tags[0] in _CITED)
        return next((analysis.stem for analysis in cited), None)

    def _is_another_word(self, stem: str, word: str, tags: Tags) -> bool:
        """Whether `word` only looks like `stem` with these endings."""
        morphology = self._pack.morphology
        analysis = morphology.analyze(word)
        # Қалады is a right verb, and not қала with the wrong form of an ending.
        if analysis.known and analysis.word_class == VERB and morphology.inflect(stem, tags) != word:
            return True
        if len(stem) >= DISTINCT_STEM or not analysis.known or analysis.stem == stem:
            return False
        return len(analysis.stem) > len(stem) or len(stem) < 4

    def may_be_conjugated(self, stem: str, word: str, ends_clause: bool) -> bool:
        """Whether a form of a noun may well be a verb instead, as қаламыз is both "our city" and "we stay".

        Args:
            stem: The noun, in lower case.
            word: Its form.
            ends_clause: Punctuation follows it, as it does a verb.
        """
        readings = self._pack.morphology.analyses(word)
        likely = readings if ends_clause else readings[:1]
        # A verb that is made from the noun is a reading that the grammar allows and nobody means.
        return any(reading.word_class == VERB and len(reading.stem) <= len(stem) for reading in likely)
