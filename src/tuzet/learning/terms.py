"""A proposer: the term that the user's text consistently gives for a source word, inflected to fit."""

from functools import lru_cache

import numpy as np
from rapidfuzz.distance import Postfix

from tuzet.languages.pack import Pack
from tuzet.learning.candidates import Candidates, Origin, TermVote
from tuzet.learning.corpus import EDGE, Corpus
from tuzet.learning.tokens import analysis, is_working, plain, prefix
from tuzet.text.words import match_case

PLACES = 2
"""How many words of the MT a missing term is tried in the place of."""
FORMS = 12
EXPLAINED = 0.3
"""A word with this Dice coefficient with another word of the source is that word's translation."""


class TermProposer:
    """Offers the terms of one corpus.

    Args:
        corpus: The user's text.
        origin: Which of the user's texts it is.
        pack: The language's tables, if it has any.
    """

    def __init__(self, corpus: Corpus, origin: Origin, pack: Pack | None) -> None:
        self._corpus, self._origin, self._pack = corpus, origin, pack
        self._form = lru_cache(1 << 16)(self._fitting_form)

    def propose(self, candidates: Candidates) -> None:
        """Add each term that the MT lacks, in the place of the words that may stand for it."""
        mt, corpus = candidates.sentence, self._corpus
        source = {prefix(word): word for word in mt.source_keys}
        missing = [
            (row, word, term)
            for row, (source_stem, word) in enumerate(source.items())
            for term in corpus.terms(source_stem)
            if term.stem not in mt.stems and term.stem not in source and word.isalpha()
        ]
        words = np.array([token[0].isalpha() for token in mt.tokens])
        if not missing or not words.any():
            return
        stems = corpus.stems.encode(mt.stems)
        dice, _ = corpus.by_stem.between(corpus.source_stems.encode(source), stems)
        explained = dice.max(axis=0)
        before, after = np.append(EDGE, stems[:-1]), np.append(stems[1:], EDGE)
        for row, word, term in missing:
            new = np.full_like(stems, corpus.stems.ids[term.stem])
            fit = np.log1p(corpus.stem_model.bigrams(before, new)) + np.log1p(corpus.stem_model.bigrams(new, after))
            rival = dice[row] >= np.maximum(explained, 0.02)
            suspicion = fit / 4 + rival - 2 * explained * ~rival
            possible = words & (rival | ((explained < EXPLAINED) & (fit > 0)) | (explained == 0))
            for place in [at for at in np.argsort(-suspicion, kind="stable") if possible[at]][:PLACES]:
                if form := self._form(term.stem, mt.keys[place]):
                    candidate = candidates.add(mt.starts[place], mt.ends[place], match_case(mt.tokens[place], form))
                    candidate.terms.append(TermVote(self._origin, word, term))

    def _fitting_form(self, term: str, old: str) -> str | None:
        """The term with the endings of `old`, a word of its class. Without morphology, the form that ends alike."""
        if not self._corpus.is_common(term):
            return None
        forms = self._corpus.forms[term][:FORMS]
        if self._pack and is_working(forms[0], self._pack):
            return with_endings_of(old, forms[0], self._pack)
        return max(forms, key=lambda form: Postfix.similarity(form, old))


def with_endings_of(model: str, word: str, pack: Pack | None) -> str | None:
    """The lower-case `word` inflected as `model` is. None if they are of different classes, or without morphology."""
    if not pack or not (is_working(word, pack) and is_working(model, pack)):
        return None
    new, old = analysis(word, pack), analysis(model, pack)
    classes = {new.word_class, old.word_class}
    if not classes <= {"", "noun"} and classes != {"verb"}:
        return None
    return plain(pack.morphology.inflect(new.stem, old.tags), pack)
