"""The statistics of a user's parallel text: fuzzy matches, word association and an n-gram model.

They are plain arrays, which an index stores. SciPy only builds them, so a memory that has its index never imports it.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Indel

from tuzet.learning.recent import MIN_SIMILARITY
from tuzet.learning.storage.arrays import Storable
from tuzet.learning.tokens import Stemmer, is_word, keys, prefix

if TYPE_CHECKING:
    from scipy import sparse

UNKNOWN, EDGE = 0, 1
"""The ids of a word that the text lacks, and of the edge of a sentence."""
MAX_POSTINGS = 4000
"""A search reads the sentences of the query's rarest terms up to this many, so that its time does not grow."""
RERANKED = 40
SMOOTHING = 4.0
"""An n-gram's probability leans on the shorter one's as on so many observations."""
MIN_SENSE = 0.15
"""The least Dice coefficient of a word with a source word that it translates."""
MIN_SENTENCES = 5
"""Fewer say too little of what a word translates."""
CUE_SHARE = 0.8
"""A source word is a cue for a word with this share of that word's sentences, and of its best Dice coefficient."""

_LINE_END = "\0"
_ID_BITS = 21


class Counts(Storable):
    """How often each of many integers occurs, to be looked up in bulk."""

    stored = ("_keys", "_counts")

    def __init__(self, sorted_keys: np.ndarray, counts: np.ndarray) -> None:
        self._keys = np.append(sorted_keys, np.iinfo(np.int64).max)
        self._counts = np.append(counts, 0).astype(np.float32)

    @classmethod
    def of(cls, values: np.ndarray) -> "Counts":
        return cls(*np.unique(values, return_counts=True))

    def __getitem__(self, values: np.ndarray) -> np.ndarray:
        places = self._keys.searchsorted(values)
        return self._counts[places] * (self._keys[places] == values)

    def following(self, first: int) -> tuple[np.ndarray, np.ndarray]:
        """Where the integers are pairs from `_joined`: the second ids that come with a `first`, and their counts."""
        row = slice(*self._keys.searchsorted((int(first) << _ID_BITS, (int(first) + 1) << _ID_BITS)))
        return self._keys[row] & ((1 << _ID_BITS) - 1), self._counts[row]


def _joined(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    return (first.astype(np.int64) << _ID_BITS) | second


class Postings(Storable):
    """For each column of a `matrix`, the rows that have it."""

    stored = ("starts", "rows")

    def __init__(self, matrix: "sparse.csr_array") -> None:
        by_column = matrix.tocsc()
        self.starts, self.rows = by_column.indptr, by_column.indices.astype(np.int32, copy=False)


class Encoded(Storable):
    """Sentences as ids, of their words or of their stems.

    Args:
        words: The word of each id.
        tokens: All the sentences in a row, with two `EDGE`s before and after each.
        offsets: Where each sentence begins in `tokens`, and the end of `tokens`.
    """

    stored = ("words", "tokens", "offsets", "frequency", "_postings")

    def __init__(self, words: list[str], tokens: np.ndarray, offsets: np.ndarray) -> None:
        self.words, self.tokens, self.offsets = words, tokens, offsets
        self.lower_case: set[int] = set()
        """The words that were found without a capital."""

    @cached_property
    def ids(self) -> dict[str, int]:
        """The id of each word."""
        return dict(zip(self.words, range(len(self.words)), strict=True))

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
        text = cls(list(ids), tokens, np.flatnonzero(tokens == EDGE)[1::2] + 1)
        text.lower_case.update(word for chunk, words in tokenised.items() if chunk.islower() for word in words)
        return text

    def stemmed(self, stem: Stemmer) -> "Encoded":
        """The same sentences as stems."""
        ids: dict[str, int] = {}
        stems = np.array([ids.setdefault(stem(word), len(ids)) for word in self.words], np.int32)
        return Encoded(list(ids), stems[self.tokens], self.offsets)

    def encode(self, words: Iterable[str]) -> np.ndarray:
        """The id of each of `words`."""
        return np.array([self.ids.get(word, UNKNOWN) for word in words], np.int64)

    def sentence(self, row: int) -> list[int]:
        return self.tokens[self.offsets[row] : self.offsets[row + 1] - 2].tolist()

    def presence(self, columns: np.ndarray, width: int) -> "sparse.csr_array":
        """A row for each sentence, with a 1 in the column of each of its tokens. `columns` has one for every token."""
        from scipy import sparse

        real = self.tokens[2:] != EDGE
        starts = self.offsets - 2 * np.arange(1, len(self.offsets) + 1)
        shape = (len(self.offsets) - 1, width)
        matrix = sparse.csr_array((np.ones(starts[-1], np.float32), columns[2:][real], starts), shape)
        matrix.sum_duplicates()
        matrix.data[:] = 1
        return matrix

    @cached_property
    def matrix(self) -> "sparse.csr_array":
        """(sentences, words), with a 1 where a sentence has a word."""
        return self.presence(self.tokens, len(self.words))

    @cached_property
    def _postings(self) -> Postings:
        return Postings(self.matrix)

    def rows_with(self, word: str) -> np.ndarray:
        """The rows of the sentences that have `word`."""
        column = self.ids.get(word, UNKNOWN)
        return self._postings.rows[slice(*self._postings.starts[column : column + 2])]

    @cached_property
    def frequency(self) -> np.ndarray:
        """The number of sentences that have each word."""
        return np.bincount(self.matrix.indices, minlength=len(self.words)).astype(np.float32)


class LanguageModel(Storable):
    """An interpolated trigram model of a `Encoded`."""

    stored = ("_unigrams", "_bigrams", "_trigrams", "_total")

    def __init__(self, text: Encoded) -> None:
        pairs = _joined(text.tokens[:-1], text.tokens[1:])
        self._unigrams = np.bincount(text.tokens).astype(np.float32)
        self._bigrams, self._trigrams = Counts.of(pairs), Counts.of(_joined(pairs[:-1], text.tokens[2:]))
        self._total = len(text.tokens) + len(text.words)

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


class Association(Storable):
    """In how many sentences each word of a source `Encoded` comes with each word of its translation."""

    stored = ("source", "target", "best", "_counts", "_closest")

    def __init__(self, source: Encoded, target: Encoded) -> None:
        self.source, self.target = source, target
        # (source words, target words). The round trip sorts each row's columns.
        table = (source.matrix.T.tocsr() @ target.matrix).tocsc().tocsr()
        # (pairs of words that have come together,) each.
        sources = np.repeat(np.arange(len(source.words), dtype=np.int32), np.diff(table.indptr))
        targets, together = table.indices, table.data
        dice = self._dice(together, sources, targets)
        self._counts = Counts(_joined(sources, targets), together)
        self.best = np.zeros(len(target.words), np.float32)
        """For each target word, its highest Dice coefficient with any source word."""
        np.maximum.at(self.best, targets, dice)
        # The other way round, only the pairs that come close to that are asked for.
        close = dice >= CUE_SHARE * self.best[targets]
        pairs = _joined(targets[close], sources[close])
        order = pairs.argsort()
        self._closest = Counts(pairs[order], together[close][order])

    def _dice(self, together: np.ndarray, sources: np.ndarray | int, targets: np.ndarray | int) -> np.ndarray:
        # The 1 keeps words that were seen together once from looking inseparable.
        return 2 * together / (self.source.frequency[sources] + self.target.frequency[targets] + 1)

    def between(self, sources: np.ndarray, targets: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """(sources, targets) twice: the Dice coefficient, and the target's probability given the source."""
        together = self._counts[_joined(sources[:, None], targets)]
        return self._dice(together, sources[:, None], targets), together / (self.source.frequency[sources, None] + 1)

    def translations(self, source: int, count: int) -> list[tuple[int, float]]:
        """The `count` target words that come most consistently with a source word, each with its Dice coefficient."""
        targets, together = self._counts.following(source)
        dice = self._dice(together, source, targets)
        return [(int(targets[at]), float(dice[at])) for at in np.argsort(-dice, kind="stable")[:count]]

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
        sources, together = self._closest.following(target)
        return int(sources[self._dice(together, sources, target).argmax()])

    def cues(self, target: int) -> list[str]:
        """The source words that a target word translates, as far as can be told: several if they never parted."""
        sources, together = self._closest.following(target)
        usual = sources[together >= CUE_SHARE * self.target.frequency[target]]
        return [word for source in usual if is_word(word := self.source.words[source])]


class Retriever(Storable):
    """Finds the sentences of a `Encoded` that are most like another: by their rare words and bigrams, then by LCS."""

    stored = ("_text", "_bigrams", "_postings", "_lengths")

    def __init__(self, text: Encoded) -> None:
        from scipy import sparse

        self._text = text
        bigrams = _joined(np.roll(text.tokens, 1), text.tokens)
        self._bigrams, columns = np.unique(bigrams, return_inverse=True)
        self._postings = Postings(sparse.hstack([text.matrix, text.presence(columns, len(self._bigrams))], "csr"))
        self._lengths = np.diff(text.offsets)

    def nearest(self, ids: np.ndarray, count: int) -> list[tuple[int, float]]:
        """The rows of up to `count` sentences, each with its similarity to `ids`, the closest first."""
        bigrams = _joined(np.append(EDGE, ids[:-1]), ids)
        places = np.minimum(self._bigrams.searchsorted(bigrams), len(self._bigrams) - 1)
        # The index's columns for the query's words and bigrams, and then the rarest of those, up to `MAX_POSTINGS`.
        terms = np.unique(np.append(ids, len(self._text.words) + places[self._bigrams[places] == bigrams]))
        starts = self._postings.starts
        sizes = starts[terms + 1] - starts[terms]
        order = np.argsort(sizes, kind="stable")
        order = order[(sizes[order] > 0) & (sizes[order].cumsum() - sizes[order] < MAX_POSTINGS)]
        if not len(order):
            return []
        terms, sizes = terms[order], sizes[order]
        read = np.minimum(sizes, MAX_POSTINGS)
        postings = [self._postings.rows[start : start + size] for start, size in zip(starts[terms], read, strict=True)]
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


class Corpus(Storable):
    """A translation memory, or the sources and final texts of post-edits.

    Args:
        sources: The source of each sentence, or an empty string.
        targets: The user's translation of each.
        stem: The `stemmer` of the translations.
    """

    stored = (
        *("source_words", "words", "source_stems", "stems", "word_model", "stem_model", "by_word", "by_stem"),
        *("_retriever", "_in_lower_case"),
    )

    def __init__(self, sources: Sequence[str], targets: Sequence[str], stem: Stemmer) -> None:
        self.source_words, self.words = Encoded.of(sources), Encoded.of(targets)
        self.source_stems, self.stems = self.source_words.stemmed(prefix), self.words.stemmed(stem)
        self.word_model, self.stem_model = LanguageModel(self.words), LanguageModel(self.stems)
        self.by_word = Association(self.source_words, self.words)
        self.by_stem = Association(self.source_stems, self.stems)
        self._retriever = Retriever(self.source_stems)
        self._in_lower_case = np.zeros(len(self.stems.words), bool)  # (stems,)
        self._in_lower_case[self.stems.tokens[np.isin(self.words.tokens, list(self.words.lower_case))]] = True

    def nearest(self, source: Sequence[str], count: int) -> list[tuple[int, float]]:
        """The rows of up to `count` sources like the one with these keys, each with its similarity by stems."""
        return self._retriever.nearest(self.source_stems.encode(map(prefix, source)), count) if source else []

    def has_in_lower_case(self, stem: str) -> bool:
        """Whether a stem ever stands in lower case, as a name's does not."""
        return bool(self._in_lower_case[self.stems.ids.get(stem, UNKNOWN)])


class KeepRates(Storable):
    """How often the post-editors kept each word of the MT, and how often they brought each word in.

    Args:
        rows: The MT and the post-edit of each sentence.
    """

    stored = ("_seen", "_kept", "_written", "_usual")

    def __init__(self, rows: Iterable[tuple[str, str]]) -> None:
        self._seen: Counter[str] = Counter()
        self._kept: Counter[str] = Counter()
        self._written: Counter[str] = Counter()
        for texts in rows:
            mt, pe = (set(keys(text)) for text in texts)
            self._seen.update(mt)
            self._kept.update(mt & pe)
            self._written.update(pe)
        self._usual = (self._kept.total() + 1) / (self._seen.total() + 2)

    def scores(self, words: Sequence[str]) -> dict[str, np.ndarray]:
        """(words,) each."""
        seen, kept, written = (
            np.array([counts.get(word, 0) for word in words]) for counts in (self._seen, self._kept, self._written)
        )
        return {"kept": (kept + self._usual) / (seen + 1), "brought in": (written - kept) / (written + 1)}
