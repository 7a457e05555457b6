"""How the user's text usually renders the phrases of a source, of one word or several."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial, reduce
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np

from tuzet.learning.corpus import Corpus
from tuzet.learning.index import LINKED, MemoryIndex
from tuzet.learning.tokens import is_word

SOURCE_WORDS, TARGET_WORDS = 4, 5
"""The most words of a phrase, and of its rendering."""
NEWEST, SCANNED = 24, 240
"""So many of a phrase's sentences are read, of so many that have its words."""
USUAL = 0.7
MIN_SENTENCES = 3
"""The share and the number of them that must have a rendering."""

Ids = tuple[int, ...]


class Rendering(NamedTuple):
    """What the user writes for a phrase.

    Attributes:
        words: In their commonest form.
        stems: Those of the words.
        share: Of the sentences with the phrase that were read, the share that has it.
    """

    words: tuple[str, ...]
    stems: tuple[str, ...]
    share: float

    def is_in(self, stems: Sequence[str]) -> bool:
        return _has(stems, self.stems)


class Phrases:
    """Looks up the renderings in an index. Those of the post-edits win, since a client's terms change."""

    def __init__(self, index: MemoryIndex) -> None:
        self._index = index
        self._of = lru_cache(1 << 16)(self._rendering)

    def within(self, source: Sequence[str]) -> dict[str, Rendering]:
        """For the keys of a source, its longest phrases that have a rendering, in order."""
        found, covered = {}, 0
        for start in range(len(source) if self._index.corpora else 0):
            for end in range(min(start + SOURCE_WORDS, len(source)), max(start, covered), -1):
                if rendering := self._of(tuple(source[start:end])):
                    found[" ".join(source[start:end])], covered = rendering, end
                    break
        return found

    def _rendering(self, phrase: tuple[str, ...]) -> Rendering | None:
        is_content = self._index.is_content_in_source
        if not (all(map(is_word, phrase)) and is_content(phrase[0]) and is_content(phrase[-1])):
            return None
        return next(filter(None, (self._in(corpus, phrase) for corpus in self._index.corpora.values())), None)

    def _in(self, corpus: Corpus, phrase: tuple[str, ...]) -> Rendering | None:
        """Of the usual runs of stems that account for every word of `phrase`, the commonest."""
        rows = _rows_with(corpus, phrase)
        sentences = [corpus.stems.sentence(row) for row in rows]
        least = max(MIN_SENTENCES, USUAL * len(rows))
        counts = Counter(stem for sentence in sentences for stem in set(sentence))
        usual = {stem for stem, count in counts.items() if count >= least and is_word(corpus.stems.words[stem])}
        forms: dict[Ids, Counter[Ids]] = {}
        for row, sentence in zip(rows if usual else (), sentences, strict=False):
            words = corpus.words.sentence(row)
            for stems, place in dict(_runs(sentence, usual)).items():
                forms.setdefault(stems, Counter())[tuple(words[place])] += 1
        if not (candidates := [stems for stems, own in forms.items() if own.total() >= least]):
            return None
        spelt = {
            stems: [corpus.words.words[word] for word in forms[stems].most_common(1)[0][0]] for stems in candidates
        }
        distinct = list(dict.fromkeys(word for words in spelt.values() for word in words))
        content = [word for word in phrase if self._index.is_content_in_source(word)]
        linked = dict(zip(distinct, self._index.links(content, distinct).T >= LINKED, strict=True))
        is_content = self._index.is_content

        def is_whole(words: Sequence[str]) -> bool:
            if len(words) > len(phrase) + 1 or not (is_content(words[0]) and is_content(words[-1])):
                return False
            # A name that stays as it is in the source's language is no rendering of other words.
            if any(word not in phrase and corpus.source_words.rows_with(word).size >= len(rows) for word in words):
                return False
            links = np.array([linked[word] for word in words if is_content(word)])  # (its content, the phrase's)
            return bool(links.any(axis=0).all() and links.any(axis=1).all())

        whole = [stems for stems in candidates if is_whole(spelt[stems])]
        # A longer one wins if it is nearly as common: "құпия сөз" over "құпия".
        best = max(whole, key=lambda stems: forms[stems].total() * (1 + 0.1 * len(stems)), default=None)
        if not best:
            return None
        its_stems = tuple(corpus.stems.words[stem] for stem in best)
        return Rendering(tuple(spelt[best]), its_stems, forms[best].total() / len(rows))


def _rows_with(corpus: Corpus, phrase: Sequence[str]) -> list[int]:
    """The newest rows whose source has the phrase, with its last word in the singular or the plural."""
    text, singular = corpus.source_words, phrase[-1].removesuffix("s")
    found: set[int] = set()
    for words in ([*phrase[:-1], last] for last in (singular, f"{singular}s")):
        rows = reduce(partial(np.intersect1d, assume_unique=True), map(text.rows_with, words))
        ids = text.encode(words).tolist()
        found.update(islice((row for row in rows[::-1][:SCANNED].tolist() if _has(text.sentence(row), ids)), NEWEST))
    return sorted(found)[-NEWEST:]


def _runs(sentence: Sequence[int], usual: set[int]) -> Iterator[tuple[Ids, slice]]:
    """Each run of `usual` stems in a sentence, and each part of such a run, with its place."""
    for is_usual, group in groupby(range(len(sentence)), lambda place: sentence[place] in usual):
        places = list(group) if is_usual else []
        for start in places:
            for end in range(start + 1, min(start + TARGET_WORDS, places[-1] + 1) + 1):
                yield tuple(sentence[start:end]), slice(start, end)


def _has(items: Sequence[object], run: Sequence[object]) -> bool:
    run = list(run)
    return any(item == run[0] and list(items[at : at + len(run)]) == run for at, item in enumerate(items))
