"""Stretches of a file whose lines do not belong to the source lines beside them."""

import math
from collections.abc import Iterator, Sequence
from statistics import median
from typing import NamedTuple

from tuzet.text.alignment.evidence import MEAN_RATIO, Profile, evidence

# The log-odds against a line at which it does not belong to its source. Length alone never gives as much.
UNRELATED = 5.0
# The same for a stretch of lines, where a wordy or a terse style adds up.
UNRELATED_STRETCH = 20.0
# A source has slipped if, shifted, it fits this many lines or more, by these log-odds.
SLIPPED_LINES, SLIPPED = 3, 7.0
# The furthest slip that is looked for, and the lines on which each is tried.
MAX_OFFSET, TRIED_LINES = 50, 60
# Lines that fit by these log-odds end a stretch, however bad it was.
RECOVERED = 8.0
LINES_FOR_RATIO = 20


class Mismatch(NamedTuple):
    """The lines from `start` up to `end` fit the sources `offset` lines later, or, if it is None, none nearby."""

    start: int
    end: int
    offset: int | None


def find_mismatches(texts: Sequence[Profile], sources: Sequence[Profile]) -> list[Mismatch]:
    """Where `texts` do not translate the `sources` at the same place."""
    sources = _rescaled(sources, texts)
    scores = list(map(evidence, texts, sources))
    found: list[Mismatch] = []
    for start, end in _bad_stretches(scores):
        start = max(start, found[-1].end if found else 0)
        if offset := _offset(texts, sources, start, end):
            found.append(Mismatch(start, _end_of_slip(texts, sources, start, offset), offset))
        elif sum(scores[start:end]) < -UNRELATED_STRETCH:
            found.append(Mismatch(start, end, None))
        else:
            found += [Mismatch(line, line + 1, None) for line in range(start, end) if scores[line] < -UNRELATED]
    return found


def _rescaled(sources: Sequence[Profile], texts: Sequence[Profile]) -> Sequence[Profile]:
    """The sources at the length that these translations usually have, which depends on the languages and the style."""
    ratios = [text.length / source.length for text, source in zip(texts, sources, strict=True) if source.length]
    if len(ratios) < LINES_FOR_RATIO or not (ratio := median(ratios)):
        return sources
    return [Profile(math.ceil(source.length * ratio / math.exp(MEAN_RATIO)), *source[1:]) for source in sources]


def _bad_stretches(scores: Sequence[float]) -> Iterator[tuple[int, int]]:
    """The runs whose scores add up to less than `-UNRELATED`, each from its first line to its lowest point."""
    start = end = 0
    total = lowest = 0.0
    for line, score in enumerate(scores):
        total += score
        if total < lowest:
            lowest, end = total, line + 1
        if total >= 0 or total > lowest + RECOVERED:
            if lowest < -UNRELATED:
                yield start, end
            start, total, lowest = line + 1, 0.0, 0.0
    if lowest < -UNRELATED:
        yield start, end


def _offset(texts: Sequence[Profile], sources: Sequence[Profile], start: int, end: int) -> int | None:
    tried = range(start, min(end, start + TRIED_LINES))
    # The more shifts are tried on few lines, the likelier one fits by chance.
    furthest = min(MAX_OFFSET, len(tried) - 1)
    fits = {}
    for offset in range(-furthest, furthest + 1):
        scores = [evidence(texts[line], sources[line + offset]) for line in tried if 0 <= line + offset < len(sources)]
        if sum(score > 0 for score in scores) >= max(SLIPPED_LINES, len(scores) * 2 / 3):
            fits[offset] = sum(scores)
    best = max(fits, key=fits.__getitem__, default=None)
    return best if best and fits[best] >= SLIPPED else None


def _end_of_slip(texts: Sequence[Profile], sources: Sequence[Profile], start: int, offset: int) -> int:
    """The line up to which the shifted sources gain most over the unshifted."""
    end, gain, best = start + 1, 0.0, 0.0
    for line in range(max(start, -offset), min(len(texts), len(sources) - offset)):
        gain += evidence(texts[line], sources[line + offset]) - evidence(texts[line], sources[line])
        if gain > best:
            end, best = line + 1, gain
        elif gain < best - 3 * RECOVERED:
            break
    return min(end + max(offset, 0), len(texts))
