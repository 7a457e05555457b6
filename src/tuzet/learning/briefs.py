"""What a language model is told of a sentence: the evidence of the user's memory and glossary."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from tuzet.learning.hidden import HIDDEN, with_tags
from tuzet.learning.index import MemoryIndex
from tuzet.learning.memory import Pair
from tuzet.learning.sentence import Sentence
from tuzet.learning.tokens import is_word, keys, official, prefix
from tuzet.llm import Brief
from tuzet.rules.dictionaries.source import SourceTerms
from tuzet.rules.glossary import Concept

if TYPE_CHECKING:
    from tuzet.learning.corpus import Encoded, Retriever
    from tuzet.learning.phrases import Phrases

MATCHES, CLOSEST = 8, 3
"""The most matches, and how many of them are chosen for their likeness alone, if they are `CLOSE`."""
CLOSE = 0.5
POOL, PER_PHRASE, PHRASE = 20, 4, 4
"""The matches are chosen among so many of the whole source, and so many of each of its phrases of so many tokens."""
MAX_PHRASES = 30
SEEN_AGAIN = 0.5
"""What a word or a word pair is still worth once a match has shown it."""
POST_EDITED = 1.5
"""How much more a post-edit is worth than a segment of a translation memory, which is older."""
LEAST_WORTH = 0.02
"""Of a match, for each of its characters."""
SMALL_MEMORY = 200
CORRECTED = 2
"""The most post-edits of similar MT."""
NEIGHBOUR = 200
"""Characters."""

Gram = tuple[str, ...]


class _Match(NamedTuple):
    source: str
    target: str
    pair: Pair | None


class Briefer:
    """Makes the brief of a sentence, with the user's `glossary`."""

    def __init__(self, glossary: Sequence[Concept] = ()) -> None:
        self._concepts: dict[str, list[Concept]] = defaultdict(list)
        for concept in glossary:
            for source in concept.sources:
                self._concepts[source].append(concept)
        self._source_terms = SourceTerms(self._concepts)
        self._evidence = lru_cache(1)(_Evidence)

    def __call__(self, sentence: Sentence) -> Brief:
        evidence, context = self._evidence(sentence.index), sentence.line.context
        found = [(term, each) for term in self._source_terms.within(sentence.source) for each in self._concepts[term]]
        # Of two rows for one term, the first wins.
        glossary = {term: concept.targets[0] for term, concept in reversed(found) if concept.targets}
        settled = {prefix(word) for term in glossary for word in keys(term)}
        matches, (before, after) = evidence.matches(sentence), sentence.neighbours
        return Brief(
            sentence.index.lang,
            with_tags(sentence.source, sentence.text),
            with_tags(sentence.text, sentence.text),
            matches=[match[:2] for match in matches],
            corrections=evidence.corrections(sentence, matches),
            terms={own: term for own, term in evidence.terms(sentence) if settled.isdisjoint(map(prefix, own.split()))},
            glossary=glossary,
            avoid=list(dict.fromkeys(word for _, concept in found for word in concept.avoid)),
            doubts=list(dict.fromkeys(flag.message for flag in sentence.doubts)),
            before=HIDDEN.sub("…", before)[-NEIGHBOUR:],
            after=HIDDEN.sub("…", after)[:NEIGHBOUR],
            context="; ".join(filter(None, (context.name, context.note))),
            max_length=length_limit(sentence),
        )


def length_limit(sentence: Sentence) -> int | None:
    """The characters that the string's limit leaves for a sentence, if it has one."""
    limit = sentence.line.context.limit
    return limit and max(limit - len(sentence.line.text) + len(sentence.text), 1)


class _Evidence:
    """The look-ups in one memory."""

    def __init__(self, index: MemoryIndex) -> None:
        self._index = index
        self._grams = lru_cache(1 << 14)(lambda source: _grams(keys(source)))

    def matches(self, sentence: Sentence) -> list[_Match]:
        """The closest matches, and then those that show most of the source's other words and word pairs.

        A rare word counts for more, and a long match for less, since its tokens are paid for.
        """
        pool, source = self._pool(sentence.source_keys), sentence.source_keys
        chosen = sorted((match for match in pool if pool[match] >= CLOSE), key=lambda match: -pool[match])[:CLOSEST]
        worth = {gram: self._rarity(gram) for gram in _grams(source)} if pool else {}
        shown = {match: [gram for gram in worth if gram in self._grams(match.source)] for match in pool}

        def value(match: _Match) -> float:
            own = sum(worth[gram] for gram in shown[match]) * (POST_EDITED if match.pair else 1)
            return own / (100 + len(match.source) + len(match.target))

        for place in range(min(MATCHES, len(pool))):
            if place == len(chosen):
                if value(best := max(shown, key=value)) < LEAST_WORTH:
                    break
                chosen.append(best)
            for gram in shown.pop(chosen[place]):
                worth[gram] *= SEEN_AGAIN
        return chosen

    def _pool(self, source: Sequence[str]) -> dict[_Match, float]:
        """Each with its similarity, which is 0 if it was found for a phrase. A source has only its best translation."""
        index, step = self._index, max(PHRASE // 2, len(source) // MAX_PHRASES)
        phrases = [source[start : start + PHRASE] for start in range(0, len(source) - PHRASE // 2, step)]
        found: dict[str, tuple[_Match, float]] = {}
        for query, count in [(source, POOL), *((phrase, PER_PHRASE) for phrase in phrases)]:
            for entry, similarity in index.nearest(query, count, count):
                target, pair = (entry.pe, entry) if isinstance(entry, Pair) else (entry.tgt, None)
                if entry.src.lower() not in found:
                    match = _Match(entry.src, official(target, index.pack), pair)
                    found[entry.src.lower()] = match, similarity if query is source else 0.0
        return dict(found.values())

    def _rarity(self, gram: Gram) -> float:
        """The inverse document frequency of a word. A pair has the mean of its words'."""
        texts = [corpus.source_stems for corpus in self._index.corpora.values()]
        total = sum(len(text.offsets) for text in texts)
        counts = (sum(text.frequency[text.ids.get(stem, 0)] for text in texts) for stem in gram)
        # A memory of a few sentences must not make every word look common.
        return sum(math.log((total + SMALL_MEMORY) / (count + 1)) for count in counts) / len(gram)

    def corrections(self, sentence: Sentence, matches: Sequence[_Match]) -> list[tuple[str, str]]:
        """The post-edits of the most similar MT, unless they are among the `matches`."""
        pack, known = self._index.pack, [match.pair for match in matches]
        similar = (pair for pair in self._similar(sentence.keys) if pair not in known)
        return [(official(pair.mt, pack), official(pair.pe, pack)) for pair in similar]

    def _similar(self, words: Sequence[str]) -> list[Pair]:
        if not (words and self._index.pairs):
            return []
        text, retriever = self._mt
        found = retriever.nearest(text.encode(map(self._index.stem, words)), CORRECTED)
        pairs = (self._index.pairs[row] for row, similarity in found if similarity >= CLOSE)
        return [pair for pair in pairs if pair.mt != pair.pe]

    @cached_property
    def _mt(self) -> "tuple[Encoded, Retriever]":
        from tuzet.learning.corpus import Encoded, Retriever

        text = Encoded.of(pair.mt for pair in self._index.pairs).stemmed(self._index.stem)
        return text, Retriever(text)

    def terms(self, sentence: Sentence) -> Iterator[tuple[str, str]]:
        """What the user usually writes for phrases of the source, where the draft has something else."""
        stems = list(map(self._index.stem, sentence.keys))
        for phrase, rendering in self._phrases.within(sentence.source_keys).items() if self._index.corpora else ():
            text = " ".join(rendering.words)
            is_verb = sentence.pack and sentence.pack.morphology.analyze(rendering.words[-1]).word_class == "verb"
            # A word that the draft keeps from the source is a name.
            if not rendering.is_in(stems) and text != phrase and phrase not in sentence.keys and not is_verb:
                yield phrase, official(text, self._index.pack)

    @cached_property
    def _phrases(self) -> "Phrases":
        from tuzet.learning.phrases import Phrases

        return Phrases(self._index)


def _grams(source: Sequence[str]) -> dict[Gram, None]:
    """The stems of a source's keys and their pairs, in order."""
    stems = [prefix(word) for word in source if is_word(word)]
    return dict.fromkeys([*((stem,) for stem in stems), *pairwise(stems)])
