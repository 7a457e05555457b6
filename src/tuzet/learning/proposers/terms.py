"""A proposer: the user's term for a source word, in the place of the MT's words for it."""

import math
from collections.abc import Iterator

from tuzet.learning.gate.gate import SUGGEST_FROM
from tuzet.learning.gate.kinds import WORDS
from tuzet.learning.index import LINKED
from tuzet.learning.placement import is_in_place, translated_word
from tuzet.learning.proposers.base import Candidate, Proposer
from tuzet.learning.sentence import Sentence
from tuzet.learning.terms import Term, Terms, in_place_of, runs
from tuzet.learning.tokens import lemma
from tuzet.reasons import Reason
from tuzet.text.words import match_case

MAX_GUESSES = 2
"""A term whose place is not known is offered for the words that translate nothing, if there are only so many."""
SMALL = 20
"""The gate's model waits for more sentences than this, which is more than a small translation memory can have."""


class UserTerms(Proposer):
    """Offers the `terms` that a sentence lacks."""

    stage, rule = "memory", "learned-edits"

    def __init__(self, terms: Terms) -> None:
        self._terms = terms

    def propose(self, sentence: Sentence) -> Iterator[Candidate]:
        for word in dict.fromkeys(sentence.source_keys):
            term = self._terms.of(word)
            if term and word not in sentence.keys and not _has(sentence, term):
                yield from _candidates(sentence, word, term)


def _has(sentence: Sentence, term: Term) -> bool:
    """Whether each word of the term is there in some form, also as part of a compound or of a derived word."""
    lemmas = (lemma(word, sentence.pack) for word in term.text.split())
    return all(any(own in other for other in sentence.lemmas) for own in lemmas)


def _candidates(sentence: Sentence, word: str, term: Term) -> Iterator[Candidate]:
    places = range(len(sentence.keys))
    linked = runs([place for place in places if translated_word(sentence, place) == word])
    best = sentence.links.max(axis=0)  # (tokens,)
    loose = [place for place in places if best[place] < LINKED and sentence.index.is_content(sentence.keys[place])]
    guesses = [range(place, place + 1) for place in loose] if len(loose) <= MAX_GUESSES else []
    anchors = [place for place, own in enumerate(sentence.source_keys) if own == word]
    for run in linked or guesses:
        if not (form := in_place_of(sentence.keys[run.start : run.stop], term.text, sentence.pack)):
            continue
        start, end = sentence.spans[run.start][0], sentence.spans[run[-1]][1]
        after = match_case(sentence.text[start:end], form)
        # A neighbour that translates nothing may be the other half of the MT's term.
        is_whole = run.start - 1 not in loose and run.stop not in loose and 0 < len(linked) <= len(anchors)
        change = sentence.change(start, end, after)
        proven = term.is_consistent and is_whole and is_in_place(sentence, change, anchors, True)
        features = {
            "terms": 1,
            "term dice": term.dice,
            "term share": term.together / (term.total + 1),
            "term sentences": term.together,
            "term link": float(best[run].min()),
        }
        name = "memory-term" if term.origin == "tm" else "memory-own-term"
        reason = Reason(name, word=word, count=term.together, total=term.total)
        is_clear = term.is_consistent and term.total <= SMALL and len(linked or guesses) == 1
        # A small memory may not tell which of several source words the term is for.
        is_clear = is_clear and all(len(cues) == 1 for cues in sentence.index.cues(term.text.split()[-1]))
        is_clear = is_clear and not any(map(sentence.index.frequency, change.removed))
        yield Candidate(
            start, end, after, features, WORDS, reason, proven, at_least=SUGGEST_FROM if is_clear else -math.inf
        )
