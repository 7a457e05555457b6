"""The term that the user's text consistently gives for a source word, and writing it with other endings."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tuzet.languages.morphology.grammar import THIRD_PERSON
from tuzet.languages.pack import Pack
from tuzet.learning.corpus import Corpus
from tuzet.learning.index import MemoryIndex, Origin
from tuzet.learning.tokens import analysis, is_word, is_working, lemma, normalise, prefix

MIN_DICE = 0.3
MUTUAL = 0.7
"""A word is a term for a source word only if it has this share of its highest Dice coefficient with that one."""
USUAL, CONSISTENT = 0.5, 0.8
"""The shares of a source word's sentences from which a term is suggested, and from which it is written."""
MIN_SENTENCES = 3
NEWEST = 200
"""So many of a source word's sentences are read."""


class Term(NamedTuple):
    """What the user writes for a source word.

    Attributes:
        text: Its dictionary form, of one word or two.
        origin: The text that has it.
        together, total: It stands in so many of so many sentences that have the source word.
        dice: Of its stem with the source word's.
    """

    text: str
    origin: Origin
    together: int
    total: int
    dice: float

    @property
    def is_consistent(self) -> bool:
        return self.together >= max(MIN_SENTENCES, CONSISTENT * self.total)


class Terms:
    """Looks up the terms of an index."""

    def __init__(self, index: MemoryIndex) -> None:
        self._index, self._pack = index, index.pack
        self.of = lru_cache(1 << 16)(self._term)

    def consistent(self) -> list[tuple[str, Term]]:
        """Every source word that has a consistent term, with that term, the commonest first."""
        counts: Counter[str] = Counter()
        for corpus in self._index.corpora.values():
            counts.update(dict(zip(corpus.source_words.words, corpus.source_words.frequency.tolist(), strict=True)))
        words = [word for word, count in counts.most_common() if count >= MIN_SENTENCES and word.isalpha()]
        singular = (word for word in words if not word.endswith("s") or word[:-1] not in counts)
        return [
            (word, term) for word in singular if (term := self.of(word)) and term.is_consistent and term.text != word
        ]

    def _term(self, word: str) -> Term | None:
        """The term for a source's key, in the singular or the plural. That of the post-edits wins, if they have one."""
        if not self._index.is_content_in_source(word):
            return None
        found = [term for origin, corpus in self._index.corpora.items() if (term := self._in(corpus, origin, word))]
        return max(found, key=lambda term: term.is_consistent, default=None)

    def _in(self, corpus: Corpus, origin: Origin, word: str) -> Term | None:
        source = corpus.source_stems.encode([prefix(word)])
        nominees = [
            (stem, dice)
            for stem, dice in corpus.by_stem.translations(source[0], 3)
            if dice >= max(MIN_DICE, MUTUAL * corpus.by_stem.best[stem]) and is_word(corpus.stems.words[stem])
        ]
        singular = word.removesuffix("s")
        rows = np.unique(np.concatenate([corpus.source_words.rows_with(form) for form in (singular, f"{singular}s")]))
        if not nominees or len(rows) < 2:
            return None
        stems = {stem for stem, _ in nominees}
        counts = Counter(text for row in rows[-NEWEST:] for text in dict.fromkeys(self._phrases(corpus, row, stems)))
        total = min(len(rows), NEWEST)
        usual = {text: count for text, count in counts.items() if count >= max(USUAL * total, 2) and len(text) > 2}
        if not usual:
            return None
        # A phrase wins over its own words, unless they often stand without it.
        text = max(usual, key=lambda text: usual[text] / (CONSISTENT if " " in text else 1))
        return (
            Term(text, origin, usual[text], total, nominees[0][1]) if self._index.is_common(text.split()[0]) else None
        )

    def _phrases(self, corpus: Corpus, row: int, stems: set[int]) -> Iterator[str]:
        """The dictionary form of each word of a sentence that has one of `stems`, and of each two such in a row."""
        words = [corpus.words.words[word] for word in corpus.words.sentence(row)]
        places = [place for place, stem in enumerate(corpus.stems.sentence(row)) if stem in stems]
        pack = self._pack
        for place in places:
            if pack and not is_working(words[place], pack):
                continue
            stem = lemma(words[place], pack)
            yield stem
            if place - 1 in places:
                possessed = pack and THIRD_PERSON in analysis(words[place], pack).tags
                last = pack.morphology.inflect(stem, [THIRD_PERSON]) if pack and possessed else stem
                yield f"{words[place - 1]} {last}"


def in_place_of(old: Sequence[str], term: str, pack: Pack | None) -> str | None:
    """A `term` with the endings of the last of the `old` keys. None unless both are nouns or adjectives."""
    if not pack:
        return term
    last, new = analysis(old[-1], pack), analysis(term.split()[-1], pack)
    if not is_working(old[-1], pack) or not {last.word_class, new.word_class} <= {"", "noun"}:
        return None
    # The possessive ending of баға тізімі may be the old term's own, or may tie it to the word before.
    if len(old) > 1 and THIRD_PERSON in last.tags and THIRD_PERSON not in new.tags:
        return None
    return normalise(pack.morphology.inflect(pack.with_apostrophes(term), last.tags), pack)


def runs(places: Sequence[int]) -> list[range]:
    """Ordered `places` as runs of neighbours."""
    found: list[range] = []
    for place in places:
        if found and found[-1].stop == place:
            found[-1] = range(found[-1].start, place + 1)
        else:
            found.append(range(place, place + 1))
    return found
