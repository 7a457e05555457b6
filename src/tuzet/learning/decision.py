"""Which of a sentence's candidates are made, and which are suggested."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
import regex

from tuzet.learning.candidates import Candidate
from tuzet.learning.safety import Safety, Verdict
from tuzet.learning.tokens import OPENING_QUOTE, Stemmer, is_word, key, keys, plain
from tuzet.learning.wording import Proposed, Wording

SUGGEST_FROM = 0.2
"""An edit that is not made is suggested if it is expected to gain this many words."""
MAX_SUGGESTED_TOKENS = 6

_CLOSING = {"(": ")", "[": "]", "«": "»", "“": "”", "„": "“”", OPENING_QUOTE: '"'}
_PAIRED_MARK = regex.compile(f'[][()«»“”„"{OPENING_QUOTE}]')


class Decider:
    """Decides for one sentence.

    Args:
        proposed: Its candidates.
        wording: What proposed them.
        allows: Whether the guard and the user's vetoes let a candidate be.
    """

    def __init__(self, proposed: Proposed, wording: Wording, allows: Callable[[Candidate], bool]) -> None:
        self.proposed, self._wording, self._allows = proposed, wording, allows
        self._verdicts: dict[Candidate, Verdict] = {}

    def edits(self, gains: np.ndarray, threshold: float) -> list[Candidate]:
        """The safe candidates that are expected to gain more than `threshold`, taken best first while they fit.

        Args:
            gains: What each candidate is expected to gain, in words.
            threshold: In words.
        """
        edits: list[Candidate] = []
        for candidate in self._ranked(gains, threshold):
            if self._fits(candidate, edits) and self._verdict(candidate) == Verdict.SAFE:
                edits.append(candidate)
        if self._unpairs_marks(edits):
            edits = [candidate for candidate in edits if not self._changes_marks(candidate)]
        return _in_order(edits)

    def suggestions(self, gains: np.ndarray, edits: Sequence[Candidate]) -> list[Candidate]:
        """The near misses that fit beside `edits`, unless the source speaks against them."""
        suggestions: list[Candidate] = []
        for candidate in self._ranked(gains, SUGGEST_FROM):
            short = max(len(candidate.tokens), candidate.last - candidate.first) <= MAX_SUGGESTED_TOKENS
            free = short and self._fits(candidate, [*edits, *suggestions]) and not self._unpairs_marks([candidate])
            if free and self._verdict(candidate) != Verdict.WRONG:
                suggestions.append(candidate)
        return _in_order(suggestions)

    def _ranked(self, gains: np.ndarray, floor: float) -> list[Candidate]:
        return [self.proposed.candidates[at] for at in np.argsort(-gains, kind="stable")[: (gains > floor).sum()]]

    def _verdict(self, candidate: Candidate) -> Verdict:
        if candidate not in self._verdicts:
            allowed = self._allows(candidate)
            verdict = Safety(self.proposed, candidate, self._wording).verdict() if allowed else Verdict.WRONG
            self._verdicts[candidate] = verdict
        return self._verdicts[candidate]

    def _fits(self, candidate: Candidate, chosen: Sequence[Candidate]) -> bool:
        """Whether it keeps clear of those `chosen`, and with them says nothing twice."""
        if any(candidate.start <= other.end and other.start <= candidate.end for other in chosen):
            return False
        old, new = (
            keys(self.proposed.sentence.edited(chosen)),
            keys(self.proposed.sentence.edited([*chosen, candidate])),
        )
        if _doubled(new) - _doubled(old) or _overuses(candidate, old, new, self._wording.stem):
            return False
        # Each was scored alone. Two that bring in one word, or take one out, may only do so from different words.
        gained, lost = self._stems_changed(candidate)
        for other in chosen:
            other_gained, other_lost = self._stems_changed(other)
            if bool(gained & other_gained) != bool(lost & other_lost) and (gained & other_gained or not gained):
                return False
        return True

    def _stems_changed(self, candidate: Candidate) -> tuple[set[str], set[str]]:
        old = set(filter(is_word, self.proposed.sentence.stems[candidate.first : candidate.last]))
        new = {self._wording.stem(key(token)) for token in candidate.tokens if is_word(token)}
        return new - old, old - new

    def _unpairs_marks(self, candidates: Sequence[Candidate]) -> bool:
        if not any(map(self._changes_marks, candidates)):
            return False
        return _unpaired(self.proposed.sentence.edited(candidates)) > _unpaired(self.proposed.sentence.text)

    def _changes_marks(self, candidate: Candidate) -> bool:
        before = self.proposed.sentence.text[candidate.start : candidate.end]
        return _PAIRED_MARK.findall(before) != _PAIRED_MARK.findall(candidate.after)


def _in_order(candidates: Sequence[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: candidate.start)


def _doubled(tokens: Sequence[str]) -> Counter[str]:
    """The words and marks that stand twice in a row, also as the head of a compound: қол қолжетімді."""
    neighbours = pairwise(tokens)
    return Counter(one for one, other in neighbours if one == other or (len(one) > 2 and other.startswith(one)))


def _overuses(candidate: Candidate, old: Sequence[str], new: Sequence[str], stem: Stemmer) -> bool:
    """Whether an edit from fuzzy matches or beams alone brings a word in more often than any of them has it."""
    if candidate.patterns or candidate.terms:
        return False
    counts = Counter(map(stem, filter(is_word, new)))
    grown = counts - Counter(map(stem, old))
    targets = candidate.targets
    return any(all(counts[each] > target.stems.count(each) for target in targets) for each in grown)


def _unpaired(text: str) -> int:
    """How many brackets and quotes lack their partner."""
    opened: list[str] = []
    stray = 0
    for mark in _PAIRED_MARK.findall(plain(text, None)):
        if opened and mark in _CLOSING[opened[-1]]:
            opened.pop()
        elif mark in _CLOSING:
            opened.append(mark)
        else:
            stray += 1
    return stray + len(opened)
