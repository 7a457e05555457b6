"""Noticing a hypothesis that is plainly shifted against its reference."""

from collections.abc import Sequence

import numpy as np
from rapidfuzz import fuzz, process

from tuzet.errors import InputError
from tuzet.text.composition import composed

# Unrelated sentences of one language have a ratio near 40, and translations of one sentence near 65.
RELATED, LEAD = 52, 10
MIN_RUN, SURE_RUN = 2, 10
PREFIX = 300


def check_alignment(name: str, hypotheses: Sequence[str], references: Sequence[str]) -> None:
    """Raise `InputError` if the `hypotheses`, called `name`, are shifted against the `references`."""
    ours, theirs = ([composed(line)[:PREFIX] for line in lines] for lines in (hypotheses, references))
    aligned = process.cpdist(ours, theirs, scorer=fuzz.ratio)
    needed = max(MIN_RUN, min(SURE_RUN, len(ours) * 3 // 5))
    for offset in (1, -1, 2, -2):
        shifted = process.cpdist(ours, np.roll(np.array(theirs, object), -offset).tolist(), scorer=fuzz.ratio)
        # A line that fits its neighbour's reference counts for a shift, and any other counts against it.
        votes = np.where((shifted >= RELATED) & (shifted >= aligned + LEAD), 1, np.where(aligned >= shifted, -2, 0))
        totals = np.concatenate([[0], votes.cumsum()])
        runs = totals - np.minimum.accumulate(totals)
        if runs.max() >= needed:
            end = int(np.argmax(runs >= needed))
            start = int(np.flatnonzero(runs[:end] == 0)[-1]) + 1
            cause = "missing" if offset > 0 else "extra"
            raise InputError(
                f"{name} is shifted: from about line {start}, its lines match the reference's "
                f"{abs(offset)} {'later' if offset > 0 else 'earlier'}; look there for a line that is {cause}"
            )
