"""The morphology of one language: analysis, well-formedness and inflection."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import regex
from rapidfuzz.distance import Prefix

from tuzet.errors import unknown
from tuzet.languages.morphology.generation import Generator
from tuzet.languages.morphology.grammar import NOUN, PLURAL, THIRD_PERSON, VERB, Grammar, Lexeme, Tags
from tuzet.languages.morphology.lexicon import FILE_NAME, Lexicon, read_tables
from tuzet.languages.morphology.parser import Parser, Reading
from tuzet.languages.morphology.pronunciation import Pronouncer
from tuzet.languages.morphology.segmentation import Segmenter
from tuzet.text.words import MAX_WORD

# A capitalised word is often a name, and most names are new stems.
NAME_BONUS = 2.0
# What a finite verb gains by closing a sentence, and how far behind the best a reading is still plausible, in nats.
PREDICATE_BONUS = 6.0
PLAUSIBLE = 4.0

_SEPARATORS = "-’'"
_SET_OFF = regex.compile(r"(.+)[-’'](\p{Ll}+)|(.*(?:\p{Lu}\p{Ll}?\p{Lu}h?|[\d%]))(\p{Ll}+)")


@dataclass(frozen=True, slots=True)
class Analysis:
    """One reading of a word.

    Attributes:
        word: As it was given.
        stem: Its dictionary form, in the word's letter case.
        endings: Its inflectional endings, as written.
        tags: The tag of each ending.
        word_class: Such as `noun` or `verb`; empty where the word does not show it.
        known: The lexicon has the stem, which was not guessed.
    """

    word: str
    stem: str
    endings: tuple[str, ...]
    tags: Tags
    word_class: str
    known: bool


class Morphology:
    """Analyses and inflects the words of one language, in its working alphabet.

    Args:
        folder: The pack's folder, which holds ``grammar.yaml`` and the lexicon.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.grammar = Grammar(folder / "grammar.yaml")
        self._generator = Generator(self.grammar)
        self._segmenter = Segmenter(self.grammar)
        self._pronouncer = Pronouncer(self.grammar)
        self.is_word = lru_cache(maxsize=1 << 15)(self._check_word)

    @cached_property
    def parser(self) -> Parser:
        """Scored readings of lower-case words. The first use loads the lexicon."""
        lexicon = Lexicon(read_tables(self._folder / FILE_NAME))
        return Parser(self.grammar, self._generator, self._segmenter, lexicon)

    def analyze(self, word: str) -> Analysis:
        """The best reading of a word, guessed if its stem is unknown."""
        if set_off := self._set_off(word):
            return set_off
        head, last = _last_word(word)
        lower = last.lower()
        if lower in self.grammar.clitics:
            return Analysis(word, head + _in_case_of(last, self.grammar.clitics[lower]), (), (), "particle", True)
        if not 0 < len(last) <= MAX_WORD or self._pronouncer.spoken(lower):
            return Analysis(word, word, (), (), "", False)
        known = self.parser.well_formed(lower)
        if known and not last[0].isupper():
            return self._analysis(word, known[0])
        guess = self.parser.guesses(lower)[0]
        return self._analysis(word, known[0] if known and known[0].score >= guess.score + NAME_BONUS else guess)

    def plausible(self, word: str, *, closes_sentence: bool = False) -> list[Analysis]:
        """The readings of `word` that are nearly as likely as the best, which comes first.

        Args:
            word: A word in the working alphabet.
            closes_sentence: It ends a sentence, where a finite verb is the likeliest: барды is "went", not "the bar".
        """
        alone = self.analyze(word)
        readings = self.parser.well_formed(_last_word(word)[1].lower())
        if not readings or alone != self._analysis(word, readings[0]):
            return [alone]
        # Nearly any noun can be derived into a verb and back, which is no other reading to a reader.
        others = (reading for reading in readings[1:] if self.grammar.derivations.keys().isdisjoint(reading.tags))
        plausible = [readings[0], *(reading for reading in others if reading.score >= readings[0].score - PLAUSIBLE)]
        if closes_sentence:
            least = readings[0].score - PREDICATE_BONUS
            verbs = [r for r in readings if r.lexeme.word_class == VERB and r.score >= least]
            plausible = [*filter(self.parser.is_predicate, verbs)][:1] + plausible
        return list(dict.fromkeys(self._analysis(word, reading) for reading in plausible))

    def analyses(self, word: str) -> list[Analysis]:
        """Every well-formed reading on a known stem, best first."""
        readings = self.parser.well_formed(_last_word(word)[1].lower())
        return list(dict.fromkeys(self._analysis(word, reading) for reading in readings))

    def log_probability(self, word: str) -> float:
        """A unigram estimate in nats, finite for any string."""
        total = 0.0
        for part in word.lower().split("-"):
            score = self.parser.known_score(part)
            total += score if score > -math.inf else self.parser.unknown_score(part)
        return total

    def read_endings(self, rest: str) -> list[Tags]:
        """The tag sequences that a string can spell as nominal endings in any allomorph, likeliest first."""
        return self._read(NOUN, rest.lower())

    def tags_on(self, stem: str, word: str) -> Tags | None:
        """The tags of a word that is ``stem`` with nominal endings, in right or wrong allomorphs."""
        base, word = stem.lower(), word.lower()
        if word == base:
            return ()
        if not base or word[0:1] != base[0]:
            return None
        if possessed := self._possessed(stem):
            bare, own = possessed
            tags = self.tags_on(bare, word) or ()
            if self.grammar.possessives.isdisjoint(tags):
                return None
            return tuple(tag for tag in tags if tag not in own)
        rests = [rest for head, rest in self._segmenter.splits(word) if head == base]
        if word.startswith(base) and word[len(base)] in _SEPARATORS:
            rests = [word[len(base) + 1 :]]
        chains = [tags for rest in rests if rest for tags in self._read(NOUN, rest)]
        chains += [r.tags for r in self._irregular(base, word)]
        exact = (tags for tags in chains if self.inflect(stem, tags).lower() == word)
        return next(exact, chains[0] if chains else None)

    def possible_stems(self, word: str) -> list[str]:
        """Every lower-case string that the word could be an inflected form of, itself included."""
        read = self._segmenter.read
        return [stem for stem, rest in self._segmenter.splits(word.lower()) if read(NOUN, rest) or read(VERB, rest)]

    def inflect(self, stem: str, tags: Sequence[str], *, spoken: str | None = None) -> str:
        """`stem` with endings.

        Args:
            stem: A word, phrase, abbreviation or number.
            tags: The tags of the endings, in order.
            spoken: How the stem is pronounced, where its spelling does not show that.
        """
        tags = tuple(tags)
        if strange := [tag for tag in tags if tag not in self.grammar.templates]:
            raise unknown("tag", strange[0], self.grammar.templates)
        if not tags or not stem:
            return stem
        if spoken := spoken or self._pronouncer.spoken(stem):
            return stem + self.grammar.separator + self._spoken_endings(spoken, tags)
        if possessed := self._possessed(stem):
            stem, tags = possessed[0], self._with_possessive(possessed[1], tags)
        head, last = _last_word(stem)
        morphs = self._generator.morphs(self._lexeme(last.lower(), tags), tags)
        return head + _in_case_of(last, "".join(morphs))

    def _check_word(self, word: str) -> bool:
        """Whether a word is a known stem with the right endings; in a compound, whether each part is."""
        if self.parser.known_score(word.lower()) > -math.inf:
            return True
        if set_off := self._set_off(word):
            return self.inflect(set_off.stem, set_off.tags).endswith("".join(set_off.endings))
        parts = word.lower().split("-")
        return len(parts) > 1 and all(self.parser.known_score(part) > -math.inf for part in parts)

    def _analysis(self, word: str, reading: Reading) -> Analysis:
        stem, word_class = reading.lexeme[:2]
        tags, endings = reading.tags, reading.morphs[1:]
        known = stem in self.parser.lexicon.stems or (stem, *tags[:1]) in self.grammar.irregular
        derived = max((n for n, tag in enumerate(tags, 1) if tag in self.grammar.derivations), default=0)
        if derived:
            stem = "".join(self._generator.morphs(reading.lexeme, tags[:derived]))
            word_class = self.grammar.derivations[tags[derived - 1]]
        # Adjectives and adverbs share the noun's paradigm, so a bare stem does not show its class.
        if not tags[derived:] and (word_class == NOUN or not known):
            word_class = ""
        head, last = _last_word(word)
        stem = head + _in_case_of(last, stem)
        return Analysis(word, stem, tuple(endings[derived:]), tags[derived:], word_class, known)

    def _set_off(self, word: str) -> Analysis | None:
        """The reading of an abbreviation, a number or a foreign name with endings: АҚШ-қа, BMTga, Chrome’dan."""
        match = _SET_OFF.fullmatch(word) if len(word) <= MAX_WORD else None
        if not match:
            return None
        stem, rest = match[1] or match[3], match[2] or match[4]
        chains = self.read_endings(rest)
        if not chains or (word[len(stem)] == "-" and not self._pronouncer.spoken(stem)):
            return None
        spoken = self._pronouncer.spoken(stem) or stem
        tags = next((tags for tags in chains if self._spoken_endings(spoken, tags) == rest), chains[0])
        return Analysis(word, stem, self._segmenter.cut(NOUN, rest, tags), tags, NOUN, False)

    def _spoken_endings(self, spoken: str, tags: Tags) -> str:
        lexeme = self._lexeme(_last_word(spoken)[1].lower(), tags)
        return "".join(self._generator.morphs(lexeme, tags)[1:])

    def _read(self, state: str, rest: str) -> list[Tags]:
        derivations = self.grammar.derivations.keys()
        chains = [tags for tags in self._segmenter.read(state, rest) if derivations.isdisjoint(tags)]
        return sorted(chains, key=lambda tags: -self.parser.lexicon.chain_score(state, tags))

    def _irregular(self, stem: str, word: str) -> list[Reading]:
        readings = self.parser.well_formed(word)
        return [r for r in readings if r.lexeme.stem == stem and (stem, *r.tags[:1]) in self.grammar.irregular]

    def _lexeme(self, stem: str, tags: Tags) -> Lexeme:
        """The likeliest lexeme of this spelling that takes these tags, or a regular one."""
        fitting = [
            (score, lexeme)
            for lexeme, score in self.parser.lexicon.lexemes(stem)
            if tags[0] in self.grammar.follows[lexeme.word_class]
        ]
        return max(fitting)[1] if fitting else Lexeme(stem, NOUN, self.grammar.harmony(stem))

    def _possessed(self, phrase: str) -> tuple[str, Tags] | None:
        """A phrase such as Қазақстан Республикасы without its last endings, and their tags."""
        if " " not in phrase:
            return None
        last = self.analyze(_last_word(phrase)[1])
        if last.known and last.tags in ((THIRD_PERSON,), (PLURAL, THIRD_PERSON)):
            return phrase.removesuffix(last.word) + last.stem, last.tags
        return None

    def _with_possessive(self, own: Tags, tags: Tags) -> Tags:
        plural = (PLURAL,) if PLURAL in (own[0], tags[0]) else ()
        rest = tags[1:] if tags[0] == PLURAL else tags
        if rest and rest[0] in self.grammar.possessives:
            return (*plural, *rest)
        return (*plural, THIRD_PERSON, *rest)


def _last_word(text: str) -> tuple[str, str]:
    cut = len(text)
    while cut and text[cut - 1].isalpha():
        cut -= 1
    return text[:cut], text[cut:]


def _in_case_of(model: str, word: str) -> str:
    """A lower-case word with the capitals of a related one."""
    if model.isupper() and len(model) > 1:
        return word.upper()
    shared = Prefix.similarity(model.lower(), word)
    if not shared and model[:1].isupper():
        return word.capitalize()
    return model[:shared] + word[shared:]
