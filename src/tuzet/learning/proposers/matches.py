"""A proposer: the user's translation of a similar source, taken whole once it is repaired, and otherwise suggested."""

import math
from collections import Counter
from collections.abc import Iterator

from rapidfuzz.distance import Indel, LCSseq

from tuzet.learning.gate.gate import SUGGEST_FROM
from tuzet.learning.gate.kinds import LEAST_MATCH, MATCH
from tuzet.learning.index import FuzzyMatch
from tuzet.learning.proposers.base import Candidate, Proposer
from tuzet.learning.repair import Repair
from tuzet.learning.sentence import Sentence
from tuzet.learning.terms import Terms
from tuzet.learning.tokens import is_word, keys, shares_words
from tuzet.reasons import Reason

TRIED = 4
CLOSE = 0.6
"""The repair of so many of the closest matches is tried, from this similarity on."""
SHOWN_FROM = 75
"""The percentage from which CAT tools show a match."""
ALIKE, MOVED = 0.72, 2
"""MT that shares so much of a repaired match's stems, in order, is not garbled. Nothing then shows that the match's
order is the better one, so a match that would move so many of its words is only suggested."""
SMALL, SURE = 200, LEAST_MATCH
"""A memory of fewer entries has no statistics for the gate to go by, so a repaired match there counts so much more."""


class FuzzyMatches(Proposer):
    """Offers each match that can be repaired with the user's `terms`. If none can, it offers the closest as it is."""

    stage, rule = "memory", "learned-edits"
    rewrites = True

    def __init__(self, terms: Terms) -> None:
        self._terms = terms

    def propose(self, sentence: Sentence) -> Iterator[Candidate]:
        close = [match for match in sentence.matches[:TRIED] if match.similarity >= CLOSE]
        repairs = [(match, Repair(sentence, match.unit, self._terms)) for match in close]
        repaired = [(match, repair, text) for match, repair in repairs if (text := repair.text())]
        for match, repair, text in repaired:
            fits = match.unit.context == sentence.line.context.name and shares_words(text, sentence.text)
            yield _candidate(sentence, match, repair, text, "repaired" if repair.differences else "same", fits)
        if repairs and not repaired:
            match, repair = max(repairs, key=lambda each: each[1].percentage)
            if repair.percentage >= SHOWN_FROM:
                yield _candidate(sentence, match, repair, match.unit.tgt, "as it is", False)


def _candidate(sentence: Sentence, match: FuzzyMatch, repair: Repair, text: str, state: str, proven: bool) -> Candidate:
    stem = sentence.index.stem
    features = {
        "similarity": match.similarity,
        "percentage": repair.percentage,
        "differences": len(repair.differences),
        "repaired": state != "as it is",
        "likeness": Indel.normalized_similarity(list(map(stem, sentence.keys)), list(map(stem, keys(text)))),
        "votes from post-edits": match.origin == "pe",
    }
    if state == "same":
        reason = Reason(
            "memory-exact-match" if match.unit.context == sentence.line.context.name else "memory-other-context"
        )
    else:
        name = "memory-repaired-match" if state == "repaired" else "memory-match"
        differences = tuple(map(str, repair.differences))
        reason = Reason(name, percent=repair.percentage, source=match.unit.src, differences=differences)
    shown = SUGGEST_FROM + repair.percentage / 1e4 if repair.percentage >= SHOWN_FROM else -math.inf
    if len(sentence.index.units) + len(sentence.index.pairs) < SMALL:
        shown += SURE if proven else 0
    elif state == "repaired" and features["likeness"] >= ALIKE and _moved(sentence, text) >= MOVED:
        proven = False
    return Candidate(0, len(sentence.text), text, features, MATCH, reason, proven, whole=True, at_least=shown)


def _moved(sentence: Sentence, text: str) -> int:
    """How many of a sentence's words `text` has in another order."""
    old, new = ([sentence.index.stem(word) for word in side if is_word(word)] for side in (sentence.keys, keys(text)))
    return (Counter(old) & Counter(new)).total() - LCSseq.similarity(old, new)
