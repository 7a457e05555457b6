"""The statistics of a user's parallel text: fuzzy matches, word association and an n-gram model."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel
from scipy import sparse

from tuzet.learning.tokens import Stemmer, is_word, keys, prefix

UNKNOWN, EDGE = 0, 1
"""The ids of a word that the text lacks, and of the edge of a sentence."""
MAX_POSTINGS = 4000
"""A search reads the sentences of the query's rarest terms up to this many, so that its time does not grow."""
RERANKED = 40
MIN_SIMILARITY = 0.25
SMOOTHING = 4.0
"""An n-gram's probability leans on the shorter one's as on so many observations."""
MIN_SENSE = 0.15
"""The least Dice coefficient of a word with a source word that it translates."""
MIN_SENTENCES = 5
"""Fewer say too little of what a word translates."""

_LINE_END = "\0"
_ID_BITS = 21


class Counts:
    """How often each of many integers occurs, to be looked up in bulk."""

    def __init__(self, sorted_keys: np.ndarray, counts: np.ndarray) -> None:
        self._keys = np.append(sorted_keys, np.iinfo(np.int64).max)
        self._counts = np.append(counts, 0).astype(np.float32)

    @classmethod
    def of(cls, values: np.ndarray) -> "Counts":
        return cls(*np.unique(values, return_counts=True))

    def __getitem__(self, values: np.ndarray) -> np.ndarray:
        places = self._keys.searchsorted(values)
        return self._counts[places] * (self._keys[places] == values)


def _joined(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return (first.astype(np.int64) << _ID_BITS) | second


class Encoded:
    """Sentences as ids, of their words or of their stems.

    Args:
        ids: The id of each word.
        tokens: All the sentences in a row, with two `EDGE`s before and after each.
        offsets: Where each sentence begins in `tokens`, and the end of `tokens`.
    """

    def __init__(self, ids: dict[str, int], tokens: np.ndarray, offsets: np.ndarray) -> None:
        self.ids, self.tokens, self.offsets = ids, tokens, offsets
        self.words = list(ids)
        self.lower_case: set[int] = set()
        """The words that were found without a capital."""

    @classmethod
    def of(cls, sentences: Iterable[str]) -> "Encoded":
        """The words of `sentences`. What stands between two spaces is tokenised once, however often it occurs."""
        ids = {"": UNKNOWN, " ": EDGE}
        chunks = "".join(f"{sentence.replace(_LINE_END, ' ')} {_LINE_END} " for sentence in sentences).split()
        tokenised = {
            chunk: [EDGE, EDGE] if chunk == _LINE_END else [ids.setdefault(word, len(ids)) for word in keys(chunk)]
            for chunk in dict.fromkeys(chunks)
        }
        tokens = np.fromiter(chain([EDGE, EDGE], chain.from_iterable(map(tokenised.__getitem__, chunks))), np.int32)
        text = cls(ids, tokens, np.flatnonzero(tokens == EDGE)[1::2] + 1)
        text.lower_case.update(word for chunk, words in tokenised.items() if chunk.islower() for word in words)
        return text

    def stemmed(self, stem: Stemmer) -> "Encoded":
        """The same sentences as stems."""
        ids: dict[str, int] = {}
        stems = np.array([ids.setdefault(stem(word), len(ids)) for word in self.words], np.int32)
        return Encoded(ids, stems[self.tokens], self.offsets)

    def encode(self, words: Iterable[str]) -> np.ndarray:
        """The id of each of `words`."""
        return np.array([self.ids.get(word, UNKNOWN) for word in words], np.int64)

    def sentence(self, row: int) -> list[int]:
        return self.tokens[self.offsets[row] : self.offsets[row + 1] - 2].tolist()

    def presence(self, columns: np.ndarray, width: int) -> sparse.csr_array:
        """A row for each sentence, with a 1 in the column of each of its tokens. `columns` has one for every token."""
        real = self.tokens[2:] != EDGE
        starts = self.offsets - 2 * np.arange(1, len(self.offsets) + 1)
        shape = (len(self.offsets) - 1, width)
        matrix = sparse.csr_array((np.ones(starts[-1], np.float32), columns[2:][real], starts), shape)
        matrix.sum_duplicates()
        matrix.data[:] = 1
        return matrix

    @cached_property
    def matrix(self) -> sparse.csr_array:
        """(sentences, words), with a 1 where a sentence has a word."""
        return self.presence(self.tokens, len(self.ids))

    @cached_property
    def _by_word(self) -> sparse.csc_array:
        return self.matrix.tocsc()

    def rows_with(self, word: str) -> np.ndarray:
        """The rows of the sentences that have `word`."""
        column = self.ids.get(word, UNKNOWN)
        return self._by_word.indices[slice(*self._by_word.indptr[column : column + 2])]

    @cached_property
    def frequency(self) -> np.ndarray:
        """The number of sentences that have each word."""
        return np.bincount(self.matrix.indices, minlength=len(self.ids)).astype(np.float32)


class LanguageModel:
    """An interpolated trigram model of a `Encoded`."""

    def __init__(self, text: Encoded) -> None:
        pairs = _joined(text.tokens[:-1], text.tokens[1:])
        self._unigrams = np.bincount(text.tokens).astype(np.float32)
        self._bigrams, self._trigrams = Counts.of(pairs), Counts.of(_joined(pairs[:-1], text.tokens[2:]))
        self._total = len(text.tokens) + len(text.ids)

    def has_bigram(self, first: int, second: int) -> bool:
        return bool(self._bigrams[_joined(np.array([first]), np.array([second]))][0])

    def score(self, ids: np.ndarray) -> np.ndarray:
        """(len(ids) - 2, 3): each word's log-probability after two others, and if its bigram and trigram are unseen."""
        pairs = _joined(ids[:-1], ids[1:])
        # The counts of the n-grams that start at each place: (n,), (n - 1,) and (n - 2,).
        one, two, three = self._unigrams[ids], self._bigrams[pairs], self._trigrams[_joined(pairs[:-1], ids[2:])]
        probability = (one[2:] + 0.5) / self._total
        probability = (two[1:] + SMOOTHING * probability) / (one[1:-1] + SMOOTHING)
        probability = (three + SMOOTHING * probability) / (two[:-1] + SMOOTHING)
        return np.stack([np.log(probability), two[1:] == 0, three == 0], axis=1)


class Association:
    """In how many sentences each word of a source `Encoded` comes with each word of its translation."""

    def __init__(self, source: Encoded, target: Encoded) -> None:
        self.source, self.target = source, target
        # (source words, target words). The round trip sorts each row's columns.
        self._table = (source.matrix.T.tocsr() @ target.matrix).tocsc().tocsr()
        rows = np.repeat(np.arange(len(source.ids), dtype=np.int32), np.diff(self._table.indptr))
        self._counts = Counts(_joined(rows, self._table.indices), self._table.data)
        dice = self._dice(self._table.data, rows, self._table.indices)
        self.best = np.zeros(len(target.ids), np.float32)
        """For each target word, its highest Dice coefficient with any source word."""
        np.maximum.at(self.best, self._table.indices, dice)

    def _dice(self, together: np.ndarray, sources: np.ndarray | int, targets: np.ndarray | int) -> np.ndarray:
        # The 1 keeps words that were seen together once from looking inseparable.
        return 2 * together / (self.source.frequency[sources] + self.target.frequency[targets] + 1)

    def between(self, sources: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """(sources, targets) twice: the Dice coefficient, and the target's probability given the source."""
        together = self._counts[_joined(sources[:, None], targets)]
        return self._dice(together, sources[:, None], targets), together / (self.source.frequency[sources, None] + 1)

    def translations(self, source: int, count: int) -> list[tuple[int, float]]:
        """The `count` target words that come most consistently with a source word, each with its Dice coefficient."""
        row = slice(*self._table.indptr[source : source + 2])
        targets = self._table.indices[row]
        dice = self._dice(self._table.data[row], source, targets)
        return [(int(targets[at]), float(dice[at])) for at in np.argsort(-dice, kind="stable")[:count]]

    @cached_property
    def _by_target(self) -> sparse.csc_array:
        return self._table.tocsc()

    def _sources_of(self, target: int) -> tuple[np.ndarray, np.ndarray]:
        """The source words that a target word has come with, and how often."""
        column = slice(*self._by_target.indptr[target : target + 2])
        return self._by_target.indices[column], self._by_target.data[column]

    def translate_alike(self, first: int, second: int) -> bool:
        """Whether the source word that one of two target words goes best with is a chief sense of the other too."""
        targets = np.array([first, second])
        rows = [self.target.rows_with(self.target.words[target]) for target in targets]
        if min(map(len, rows)) < MIN_SENTENCES or not self.best[targets].all():
            return False
        # Opposites share source words too, where one sentence names both: "on or off".
        if len(np.intersect1d(rows[0], rows[1])) >= min(map(len, rows)) / 4:
            return False
        senses = np.array([self._best_source(target) for target in targets])
        dice, _ = self.between(senses, targets)  # (2 senses, 2 words)
        return bool((dice >= np.maximum(self.best[targets] / 2, MIN_SENSE)).all(axis=1).any())

    def _best_source(self, target: int) -> int:
        sources, together = self._sources_of(target)
        return int(sources[self._dice(together, sources, target).argmax()])

    def cues(self, target: int, share: float) -> list[str]:
        """The source words that a target word translates, as far as can be told: several if they always came together.

        Args:
            target: The word's id.
            share: The least share of its sentences that has a cue, and of the best Dice coefficient that a cue has.
        """
        sources, together = self._sources_of(target)
        usual = together >= share * self.target.frequency[target]
        close = self._dice(together, sources, target) >= share * self.best[target]
        return [word for source in sources[usual & close] if is_word(word := self.source.words[source])]


class Retriever:
    """Finds the sentences of a `Encoded` that are most like another: by their rare words and bigrams, then by LCS."""

    def __init__(self, text: Encoded) -> None:
        self._text = text
        bigrams = _joined(np.roll(text.tokens, 1), text.tokens)
        self._bigrams, columns = np.unique(bigrams, return_inverse=True)
        index = sparse.hstack([text.matrix, text.presence(columns, len(self._bigrams))], format="csr").tocsc()
        self._starts, self._rows = index.indptr, index.indices
        self._lengths = np.diff(text.offsets)

    def nearest(self, ids: np.ndarray, count: int) -> list[tuple[int, float]]:
        """The rows of up to `count` sentences, each with its similarity to `ids`, the closest first."""
        bigrams = _joined(np.append(EDGE, ids[:-1]), ids)
        places = np.minimum(self._bigrams.searchsorted(bigrams), len(self._bigrams) - 1)
        # The index's columns for the query's words and bigrams, and then the rarest of those, up to `MAX_POSTINGS`.
        terms = np.unique(np.append(ids, len(self._text.ids) + places[self._bigrams[places] == bigrams]))
        sizes = self._starts[terms + 1] - self._starts[terms]
        order = np.argsort(sizes, kind="stable")
        order = order[(sizes[order] > 0) & (sizes[order].cumsum() - sizes[order] < MAX_POSTINGS)]
        if not len(order):
            return []
        terms, sizes = terms[order], sizes[order]
        read = np.minimum(sizes, MAX_POSTINGS)
        postings = [self._rows[start : start + size] for start, size in zip(self._starts[terms], read, strict=True)]
        # (sentences that share any,): the sum of the inverse frequencies of what each shares.
        rows, inverse = np.unique(np.concatenate(postings), return_inverse=True)
        shared = np.bincount(inverse, np.repeat(np.log1p(len(self._lengths) / sizes), read))
        scores = shared / (self._lengths[rows] + 2 * len(ids))
        if len(rows) > RERANKED:
            rows = np.sort(rows[np.argpartition(-scores, RERANKED)[:RERANKED]])
        # Of two that are as close, the newer comes first.
        sentences = {row: self._text.sentence(row) for row in rows[::-1].tolist()}
        found = process.extract(
            ids.tolist(), sentences, scorer=Indel.normalized_similarity, limit=count, score_cutoff=MIN_SIMILARITY
        )
        return [(row, similarity) for _, similarity, row in found]


class Corpus:
    """A translation memory, or the sources and final texts of post-edits.

    Args:
        sources: The source of each sentence, or an empty string.
        targets: The user's translation of each.
        stem: The `stemmer` of the translations.
    """

    def __init__(self, sources: Sequence[str], targets: Sequence[str], stem: Stemmer) -> None:
        self._stem = stem
        self.source_words, self.words = Encoded.of(sources), Encoded.of(targets)
        self.source_stems, self.stems = self.source_words.stemmed(prefix), self.words.stemmed(stem)
        self.word_model, self.stem_model = LanguageModel(self.words), LanguageModel(self.stems)
        self.by_word = Association(self.source_words, self.words)
        self.by_stem = Association(self.source_stems, self.stems)
        self._retriever = Retriever(self.source_stems)

    def nearest(self, source: Sequence[str], count: int) -> list[tuple[int, float]]:
        """The rows of up to `count` sources like the one with these keys, each with its similarity by stems."""
        return self._retriever.nearest(self.source_stems.encode(map(prefix, source)), count) if source else []

    @cached_property
    def lower_case_stems(self) -> frozenset[str]:
        """The stems that ever stand in lower case, as a name's does not."""
        return frozenset(self._stem(self.words.words[word]) for word in self.words.lower_case)
