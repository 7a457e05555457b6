"""What is known of single words: which carry meaning, which translate each other, and what could stand in for one."""

import gzip
import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache, partial

from rapidfuzz.distance import Levenshtein

from tuzet.languages.facts import facts_of
from tuzet.languages.morphology import Analysis
from tuzet.languages.morphology.grammar import PLURAL
from tuzet.languages.pack import Pack, load_pack
from tuzet.languages.traits import traits
from tuzet.rules.dictionaries.source import stems
from tuzet.rules.glossary import Concept
from tuzet.text.alignment.evidence import consonants
from tuzet.text.words import fold, match_case

FILE_NAME = "translations.tsv.gz"
# A commoner stem has several senses, and only a reader can tell which of its translations fits.
RARE = math.log(1e-4)
MAX_SUGGESTIONS = 3
# Two words are unambiguous if each has a translation this likely, and at most one of them has a second sense.
CLEAR, SENSE, MOST_SENSES = 0.6, 0.1, 3
CLOSED_CLASSES = ("particle", "pronoun", "auxiliary")
# Without a list for the language, shorter words are taken for function words.
SHORT_WORD = 4
SOUNDS_ALIKE = 0.75
# A word in lower case is taken for a loan only by this many consonants.
LOAN_CONSONANTS = 4
MISSPELT = 0.75


def source_key(word: str) -> str:
    """How the bilingual lexicon lists a word: an English one in the singular, and a Russian one by its stem."""
    lower = fold(word).lower().removesuffix("'s")
    if not lower.isascii():
        return " ".join(stems(lower))
    if not _is_english_plural(lower):
        return lower
    if lower.endswith(("sses", "xes", "ches", "shes")):
        return lower[:-2]
    return f"{lower[:-3]}y" if lower.endswith("ies") and len(lower) > 4 else lower[:-1]


@cache
def _listed_words(name: str) -> frozenset[str]:
    """The `function_words` or the `negation` of every language."""
    return frozenset(word for own in traits().values() for word in getattr(own, name).split())


@cache
def _rows(pack: Pack) -> list[str]:
    """Those of the bilingual lexicon, which is sorted by source. Most runs need too few to parse them all."""
    path = pack.folder / FILE_NAME
    return gzip.decompress(path.read_bytes()).decode().splitlines() if path.is_file() else []


@lru_cache(maxsize=1 << 15)
def _translations(pack: Pack, key: str) -> dict[str, float]:
    """The pack's stems for a `source_key`, with their probabilities, the likeliest first."""
    rows = _rows(pack)
    own = (row.split("\t") for row in rows[bisect_left(rows, f"{key}\t") : bisect_left(rows, f"{key}\n")])
    return {target: float(probability) for _, target, probability in own}


@cache
def _meanings(pack: Pack) -> dict[str, dict[str, float]]:
    """For each of the pack's stems, the English words that it translates, with their probabilities."""
    table: dict[str, dict[str, float]] = defaultdict(dict)
    for source, target, probability in (row.split("\t") for row in _rows(pack)):
        if source.isascii():
            table[target][source] = float(probability)
    return dict(table)


class Lexicon:
    """The words of translations into `lang`, with the user's `terms` before the shipped bilingual lexicon."""

    def __init__(self, lang: str, terms: Sequence[Concept] = ()) -> None:
        self.lang, self._pack, self._terms = lang, load_pack(lang), terms

    @cached_property
    def _glossary(self) -> dict[tuple[str, ...], list[str]]:
        glossary: dict[tuple[str, ...], list[str]] = defaultdict(list)
        for concept in self._terms:
            for source in concept.sources:
                glossary[stems(source)] += [self._working(target.rstrip("*")) for target in concept.targets]
        return dict(glossary)

    def _working(self, text: str) -> str:
        return self._pack.to_working(text) if self._pack else text

    def _analysis(self, word: str) -> Analysis:
        """Without a pack, every word is its own stem."""
        lower = self._working(word).lower()
        return self._pack.morphology.analyze(lower) if self._pack else Analysis(lower, lower, (), (), "", False)

    def listed(self, source: str) -> dict[str, float]:
        """The glossary's translations and then the lexicon's. An English verb form also has those of its verb."""
        listed = dict.fromkeys(self._glossary.get(stems(source), ()), 1.0)
        if not self._pack:
            return listed
        table, key = partial(_translations, self._pack), source_key(source)
        bare = key.removesuffix("ed").removesuffix("ing")
        verb = next((form for form in (f"{bare}e", bare, bare[:-1]) if table(form)), key) if bare != key else key
        for target, probability in (*table(key).items(), *table(verb).items()):
            listed.setdefault(target, probability)
        return listed

    def is_content_in_source(self, word: str) -> bool:
        """Whether a source word carries meaning of its own. Figures are left to the check of numbers."""
        lower = fold(word).lower()
        return len(word) > 1 and word[0].isalpha() and lower.removesuffix("'s") not in _listed_words("function_words")

    def is_content(self, word: str) -> bool:
        """The same for a word of the translation, where auxiliary verbs do not count either."""
        if not self.is_content_in_source(word):
            return False
        if not self._pack:
            return len(word) >= SHORT_WORD or not word.isascii()
        analysis = self._analysis(word)
        return analysis.word_class not in CLOSED_CLASSES and analysis.stem not in _listed_words("function_words")

    def is_number(self, word: str) -> bool:
        return word[0].isdigit() or self._analysis(word).word_class == "numeral"

    def translates(self, source: str, word: str) -> bool:
        """Whether `word` is a listed translation of the word `source`, in any form."""
        listed = self.listed(source)
        if not listed:
            return False
        stem, lower = self._analysis(word).stem, self._working(word).lower()
        return any(
            stem in target.lower().split() or (len(target) > 3 and lower.startswith(target)) for target in listed
        )

    def meanings(self, stem: str) -> dict[str, float]:
        """The English words that a `stem` translates, with their probabilities."""
        return _meanings(self._pack).get(stem, {}) if self._pack else {}

    def misspells(self, source: str, word: str) -> bool:
        """Whether `word` is no word, but nearly a translation of `source`. That is the speller's to mend."""
        lower = self._working(word).lower()
        if not self._pack or self._pack.morphology.is_word(lower):
            return False
        return any(
            Levenshtein.normalized_similarity(lower[:length], target) >= MISSPELT
            for target in self.listed(source)
            for length in (len(target) - 1, len(target), len(target) + 1)
        )

    def is_negative(self, word: str) -> bool:
        """Whether a word of either side negates: `not`, `без`, `emas`, or a verb with a negative ending."""
        lower = fold(word).lower()
        if lower.endswith("n't") or not _listed_words("negation").isdisjoint((lower, self._working(lower))):
            return True
        return word[0].isalpha() and self._analysis(word).known and facts_of(word.lower(), self.lang).negative

    def contradicts(self, source: str, word: str, clear: float = CLEAR) -> bool:
        """Whether both are unambiguous, and name different things. Most words have too many senses for that.

        Each needs a translation with the probability `clear`. Only English has a dictionary behind it: a Russian stem
        stands for several words, and is never sure.
        """
        if not source.isascii():
            return False
        translations = self.listed(source)
        if not self._pack or max(translations.values(), default=0) < clear or self.translates(source, word):
            return False
        analysis = self._analysis(word)
        meanings = _meanings(self._pack).get(analysis.stem, {})
        senses = sum(probability >= SENSE for probability in (*translations.values(), *meanings.values()))
        if analysis.word_class == "verb" or max(meanings.values(), default=0) < clear or senses > MOST_SENSES:
            return False
        # Words with a translation in common are synonyms.
        return all(translations.keys().isdisjoint(_translations(self._pack, meaning)) for meaning in meanings)

    def transcribes(self, source: str, word: str) -> bool:
        """Whether `word` is the name or the loanword `source`, written by its sound, with any endings."""
        ours, theirs = consonants(self._working(word).lower()), consonants(source.lower().removesuffix("'s"))
        if not (source[0].isupper() and word[0].isupper()):
            return len(theirs) >= LOAN_CONSONANTS and ours.startswith(theirs) and word.lower() != source.lower()
        return Levenshtein.normalized_similarity(ours[: len(theirs)], theirs) >= SOUNDS_ALIKE

    def suggestions(self, source: str, word: str, counted: bool = False) -> list[str]:
        """Translations of the word `source` with the endings of `word`, in the pack's working alphabet.

        They are the glossary's. The lexicon's best is given only in the place of a rare word that it contradicts.

        Args:
            source: The source's word.
            word: What the translation has for it.
            counted: A number stands before it, so that it takes no plural ending.
        """
        likely = self._glossary.get(stems(source), [])
        if not likely and self.contradicts(source, word):
            best = next(iter(self.listed(source)))
            likely = [best] if self._is_rare(best) and self._is_rare(self._analysis(word).stem) else []
        forms = (match_case(word, form) for target in likely for form in self._inflected(target, source, word, counted))
        return [form for form in dict.fromkeys(forms) if form != self._working(word)][:MAX_SUGGESTIONS]

    def _is_rare(self, stem: str) -> bool:
        lexemes = self._pack.morphology.parser.lexicon.lexemes(stem) if self._pack else []
        return all(frequency < RARE for _, frequency in lexemes)

    def _inflected(self, target: str, source: str, word: str, counted: bool) -> Iterator[str]:
        """Nothing if the stem cannot take the word's endings, as a verb cannot take a noun's."""
        if not self._pack:
            yield target
            return
        analysis = self._analysis(word)
        tags = analysis.tags
        if _is_english_plural(source) and not counted and analysis.word_class != "verb" and PLURAL not in tags:
            tags = (PLURAL, *tags)
        # A verb without endings would be an order.
        is_verb = self._analysis(target).word_class == "verb"
        if is_verb == (analysis.word_class == "verb") and (tags or not is_verb):
            yield self._pack.morphology.inflect(target, tags)


def _is_english_plural(word: str) -> bool:
    return (
        len(word) > 3
        and word.isascii()
        and word.endswith("s")
        and not word.endswith(("ss", "us", "is", "'s", "ics", "news"))
    )
