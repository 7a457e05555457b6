"""A memory's text, indexed: its fuzzy matches, its terms, and which words translate which."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from tuzet.estimation.lexicon import Lexicon
from tuzet.languages.pack import load_pack
from tuzet.learning.memory import Pair, Unit
from tuzet.learning.recent import RecentPairs
from tuzet.learning.tokens import is_word, lemma, normalise, prefix, stemmer

# A chain without a memory has an empty index, and needs neither NumPy nor SciPy for it.
if TYPE_CHECKING:
    import numpy as np

    from tuzet.learning.corpus import Association, Corpus, KeepRates

Origin = Literal["tm", "pe"]
"""Where evidence comes from: the translation memory or the post-edits."""

MATCHED_PAIRS, MATCHED_UNITS = 5, 8
LINKED, SURELY_LINKED = 0.15, 0.4
"""From these strengths on, a word may translate a source word, and is taken to."""
STATISTICS = ("has_sources", "keep_rates", "_post_edits", "_in_mt", "_translation_memory")
"""All that a `MemoryIndex` works out from the whole of its text."""


class FuzzyMatch(NamedTuple):
    """A sentence of the user's whose source resembles another. `similarity` compares their stems, from 0 to 1."""

    origin: Origin
    unit: Unit
    similarity: float


class MemoryIndex:
    """What proposers and safety rules look up. Each statistic is built when it is first needed.

    Args:
        lang: The language of the translations.
        pairs: The post-edits, as `sentence_pairs` gives them.
        units: The translation memory, as `sentence_units` gives it.
        known: Those of its `statistics` that need not be built.

    Attributes:
        recent: The post-edits that have come since. They are found as matches, and count in no statistic.
    """

    def __init__(
        self, lang: str, pairs: Sequence[Pair] = (), units: Sequence[Unit] = (), known: Mapping[str, Any] | None = None
    ) -> None:
        self.lang, self.pairs, self.units, self.recent = lang, pairs, units, RecentPairs()
        vars(self).update({name: known[name] for name in STATISTICS if name in known} if known else {})
        self.pack, self.lexicon = load_pack(lang), Lexicon(lang)
        self.stem = stemmer(self.pack)
        self.cues = lru_cache(1 << 16)(self._cues)
        self.is_content = lru_cache(1 << 16)(self.lexicon.is_content)
        self.is_content_in_source = lru_cache(1 << 16)(self.lexicon.is_content_in_source)
        self.listed = lru_cache(1 << 16)(self.lexicon.listed)

    def with_pairs(self, pairs: Sequence[Pair]) -> "MemoryIndex":
        """The index with other post-edits. It shares the statistics of the translation memory."""
        return MemoryIndex(self.lang, pairs, self.units, {"_translation_memory": self._translation_memory})

    def statistics(self) -> dict[str, Any]:
        """Each of `STATISTICS`, built."""
        return {name: getattr(self, name) for name in STATISTICS}

    @cached_property
    def has_sources(self) -> bool:
        """Whether any of the post-edits has its source."""
        return any(pair.src for pair in self.pairs)

    @cached_property
    def corpora(self) -> "dict[Origin, Corpus]":
        """The user's approved texts. The post-edits come first, since they are the nearer to the MT."""
        texts: dict[Origin, Corpus | None] = {"pe": self._post_edits, "tm": self._translation_memory}
        return {origin: corpus for origin, corpus in texts.items() if corpus}

    @cached_property
    def keep_rates(self) -> "KeepRates | None":
        """What the post-editors did with each word, if there are any post-edits."""
        from tuzet.learning.corpus import KeepRates

        return KeepRates((pair.mt, pair.pe) for pair in self.pairs) if self.pairs else None

    @cached_property
    def _post_edits(self) -> "Corpus | None":
        return self._corpus((pair.src, pair.pe) for pair in self.pairs)

    @cached_property
    def _translation_memory(self) -> "Corpus | None":
        return self._corpus((unit.src, normalise(unit.tgt, self.pack)) for unit in self.units)

    def _corpus(self, rows: Iterable[tuple[str, str]]) -> "Corpus | None":
        if not (sides := list(zip(*rows, strict=True))):
            return None
        from tuzet.learning.corpus import Corpus

        return Corpus(sides[0], sides[1], self.stem)

    @cached_property
    def _in_mt(self) -> "list[Association]":
        """Which words the MT system writes for which source words, rightly or not."""
        if not self.has_sources:
            return []
        from tuzet.learning.corpus import Association, Encoded

        mt = Encoded.of(pair.mt for pair in self.pairs).stemmed(self.stem)
        return [Association(self.corpora["pe"].source_stems, mt)]

    def matches(self, source: Sequence[str]) -> list[FuzzyMatch]:
        """The fuzzy matches for the keys of a source, the closest first."""
        found = [
            FuzzyMatch("pe", entry.as_unit(), similarity)
            if isinstance(entry, Pair)
            else FuzzyMatch("tm", entry, similarity)
            for entry, similarity in self.nearest(source, MATCHED_PAIRS, MATCHED_UNITS)
        ]
        return sorted(found, key=lambda match: -match.similarity)

    def nearest(self, source: Sequence[str], pairs: int, units: int) -> list[tuple[Pair | Unit, float]]:
        """Up to so many `pairs` and then `units` whose source is most like these keys, each with its similarity."""
        found: list[tuple[Pair | Unit, float]] = [*self.recent.nearest(source, pairs)]
        if self._post_edits:
            older = ((self.pairs[row], similarity) for row, similarity in self._post_edits.nearest(source, pairs))
            found += (match for match in older if match[0] not in self.recent)
            found = sorted(found, key=lambda match: -match[1])[:pairs]
        if self._translation_memory:
            found += ((self.units[row], score) for row, score in self._translation_memory.nearest(source, units))
        return found

    def links(self, source: Sequence[str], words: Sequence[str], in_mt: bool = False) -> "np.ndarray":
        """(source, words): how surely each of some words translates each word of a source, from 0 to 1.

        The evidence is the user's text, the pack's bilingual lexicon, and that a word is copied. Marks and the
        function words of the source have no links.

        Args:
            source, words: Keys.
            in_mt: The words are the MT's, so what the MT system writes in the post-edits counts too.
        """
        import numpy as np

        links = np.zeros((len(source), len(words)), np.float32)
        for table in [corpus.by_stem for corpus in self.corpora.values()] + (self._in_mt if in_mt else []):
            stems = table.target.encode(map(self.stem, words))
            dice, _ = table.between(table.source.encode(map(prefix, source)), stems)
            # A word that goes better with another source word only shares sentences with this one.
            links = np.maximum(links, dice * dice / (table.best[stems] + 1e-6))
        lemmas = [lemma(word, self.pack) for word in words]
        for row, source_word in enumerate(source):
            if not self.is_content_in_source(source_word):
                links[row] = 0
                continue
            listed = self.listed(source_word)
            known = [
                1.0 if source_word in pair else listed.get(pair[1], 0.0) for pair in zip(words, lemmas, strict=True)
            ]
            links[row] = np.maximum(links[row], known)
        return links * [is_word(word) for word in words]

    def _cues(self, word: str) -> list[frozenset[str]]:
        """For each of the user's texts that tells, the prefixes of the source words that it writes a word for."""
        found = (
            frozenset(corpus.by_stem.cues(corpus.stems.ids[stem]))
            for corpus in self.corpora.values()
            if (stem := self.stem(word)) in corpus.stems.ids
        )
        return [cues for cues in found if cues]

    def knows(self, source_word: str) -> bool:
        """Whether a source's key is in the user's text, or has no meaning of its own to lose."""
        known = any(prefix(source_word) in corpus.source_stems.ids for corpus in self.corpora.values())
        return known or not self.is_content_in_source(source_word)

    def frequency(self, word: str) -> int:
        """How many of the user's sentences have a key."""
        return sum(int(each.words.frequency[each.words.ids.get(word, 0)]) for each in self.corpora.values())

    def new_pairs(self, words: Sequence[str]) -> int:
        """How many of the neighbouring pairs of some keys stand nowhere in the user's text."""
        new = set(range(len(words) - 1))
        for corpus in self.corpora.values():
            ids = corpus.words.encode(words).tolist()
            new -= {at for at in new if corpus.word_model.has_bigram(*ids[at : at + 2])}
        return len(new)

    def is_common(self, word: str) -> bool:
        """Whether the user ever writes a key's stem in lower case, as they do not a name's."""
        return any(corpus.has_in_lower_case(self.stem(word)) for corpus in self.corpora.values())
