"""What the gate expects each candidate to gain."""

import gzip
import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from tuzet.inference.gate.ranker import Ranker
from tuzet.learning.candidates import Candidate
from tuzet.learning.decision import SUGGEST_FROM
from tuzet.learning.store import DEFAULT_THRESHOLD
from tuzet.learning.wording import Proposed

SHIPPED = Path(__file__).with_name("ranker.json.gz")
"""Written by train/build_ranker.py."""
ENOUGH = 3
"""So many post-edits that agree, with none against them, are a rule of the user's."""
MANY = 10
CLEAR_TERM, FEW = 0.75, 20


@cache
def shipped_ranker() -> Ranker:
    """The model for a memory with too few post-edits to fit its own."""
    return Ranker(**json.loads(gzip.decompress(SHIPPED.read_bytes())))


def expected_gains(proposed: Sequence[Proposed], ranker: Ranker | None) -> list[np.ndarray]:
    """For each sentence, the gain in words to expect of each candidate.

    Args:
        proposed: The sentences with their candidates.
        ranker: The memory's own model, or None for the shipped one.
    """
    gains = (ranker or shipped_ranker()).predict([each.features for each in proposed])
    for each, its_gains in zip(proposed, gains, strict=True):
        if ranker:
            np.maximum(its_gains, [_long_record(candidate) for candidate in each.candidates], out=its_gains)
            continue
        its_gains[:] = [_bounded(*scored) for scored in zip(each.candidates, its_gains, strict=True)]
        if len(clear := _clear_terms(each)) == 1:
            its_gains[clear] = np.maximum(its_gains[clear], SUGGEST_FROM + 0.01)
    return gains


def _long_record(candidate: Candidate) -> float:
    """What a correction gained that the user made many times without exception.

    If they were all in one batch of pairs, cross-validation has never shown the ranker what such a record is worth.
    """
    long = (each.expected_gain for each in candidate.patterns if each.helped == each.places >= MANY)
    return max(long, default=-np.inf)


def _clear_terms(proposed: Proposed) -> list[int]:
    """The candidates that put a small translation memory's constant term in the place of a word that it never uses.

    The model has learned to wait for more evidence than such a memory can have. If there is only one such candidate,
    there is no doubt about the place, and it is suggested.
    """
    return [
        place
        for place, candidate in enumerate(proposed.candidates)
        if any(
            vote.origin == "tm" and ENOUGH <= vote.term.together <= FEW and vote.term.dice >= CLEAR_TERM
            for vote in candidate.terms
        )
        and proposed.features["tm frequency, removed"][place] == 0
    ]


def _bounded(candidate: Candidate, gain: float) -> float:
    """The shipped model knows another user's habits, so a clear record of this user's overrules it.

    A correction that they always made is at least suggested, and is made once it has recurred. What a single post-edit
    speaks for is never more than a suggestion.
    """
    always = max((each.helped for each in candidate.patterns if each.helped == each.places), default=0)
    contradicted = any(pattern.harmed and not (pattern.left or pattern.right) for pattern in candidate.patterns)
    if always >= ENOUGH:
        return max(gain, DEFAULT_THRESHOLD + 0.01 * min(always, 10))
    if always and not contradicted:
        gain = max(gain, SUGGEST_FROM + 0.01 * always)
    witnesses = max(len(candidate.matches), *(pattern.helped for pattern in candidate.patterns), 0)
    if witnesses < 2 and not candidate.terms and all(vote.origin == "pe" for vote in candidate.matches):
        return min(gain, DEFAULT_THRESHOLD)
    return gain
