"""Stretches of a file whose lines do not belong to the source lines beside them."""

import math
from collections.abc import Callable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

from rapidfuzz import fuzz

from tuzet.text.alignment.evidence import MEAN_RATIO, Profile, evidence
from tuzet.text.composition import composed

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
# Lines that fit their neighbours' sources better by these log-odds are in doubt. A longer file needs more.
NEIGHBOURS = 4.0
# Out of 100, unrelated sentences of one language are 40 alike, and translations of one sentence 65.
ALIKE, POINTS_PER_NAT = 45, 2.5
# The most that one line counts against its place, since a poor translation may share no word with its reference.
REWORDED = 2.0
# Likeness counts in full from the first length, and is read up to the second.
SHORT_LINE, PREFIX = 25, 300

Fit = Callable[[int, int], float]
"""The log-odds that the text of one line belongs to the source of another."""


class Mismatch(NamedTuple):
    """The lines from `start` up to `end` fit the sources `offset` lines later, or, if it is None, none nearby."""

    start: int
    end: int
    offset: int | None


def find_mismatches(texts: Sequence[Profile], sources: Sequence[Profile]) -> list[Mismatch]:
    """Where `texts` do not translate the `sources` at the same place."""
    sources = _rescaled(sources, texts)
    return _mismatches(lambda line, other: evidence(texts[line], sources[other]), len(texts))


def find_mismatched_versions(texts: Sequence[str], versions: Sequence[str]) -> list[Mismatch]:
    """The same for two texts in one language, such as an MT and its reference."""
    ours, theirs = ([composed(line)[:PREFIX] for line in lines] for lines in (texts, versions))

    def fit(line: int, other: int) -> float:
        odds = max((fuzz.ratio(ours[line], theirs[other]) - ALIKE) / POINTS_PER_NAT, -REWORDED)
        return odds * min(len(ours[line]), len(theirs[other]), SHORT_LINE) / SHORT_LINE

    return _mismatches(fit, len(ours))


def _mismatches(fit: Fit, count: int) -> list[Mismatch]:
    scores = [fit(line, line) for line in range(count)]
    found: list[Mismatch] = []
    for start, end in _bad_stretches(scores):
        start = max(start, found[-1].end if found else 0)
        if offset := _offset(fit, count, start, end):
            found.append(Mismatch(start, _end_of_slip(fit, count, start, offset), offset))
        elif sum(scores[start:end]) < -UNRELATED_STRETCH:
            found.append(Mismatch(start, end, None))
        else:
            found += [Mismatch(line, line + 1, None) for line in range(start, end) if scores[line] < -UNRELATED]
    slipped = {line for start, end, offset in found if offset for line in range(start, end)}
    found += [each for each in _off_by_one(fit, scores) if slipped.isdisjoint(range(each.start, each.end))]
    return sorted(found, key=lambda mismatch: mismatch.start)


def _off_by_one(fit: Fit, scores: Sequence[float]) -> Iterator[Mismatch]:
    """Lines that are too few or too alike to fit badly, as in a timetable, but fit their neighbours' sources better."""
    count = len(scores)
    needed = NEIGHBOURS + math.log(count or 1)
    for offset in (1, -1):
        # A line that fits well is not tried elsewhere.
        tried = (score < NEIGHBOURS / 2 and 0 <= line + offset < count for line, score in enumerate(scores))
        shifted = [fit(line, line + offset) if is_tried else 0.0 for line, is_tried in enumerate(tried)]
        losses = [own - other if other > 0 else max(own, 0) - other for own, other in zip(scores, shifted, strict=True)]
        for start, end in _bad_stretches(losses):
            gain, fitting = -sum(losses[start:end]), sum(score > 0 for score in shifted[start:end])
            if gain >= needed and fitting >= (end - start) * 2 / 3:
                # The line that a shift leaves over is out of place too.
                first, last = (min(start, start + offset), max(end, end + offset)) if fitting > 1 else (start, end)
                yield Mismatch(first, last, offset if fitting > 1 and gain >= needed + SLIPPED else None)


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


def _offset(fit: Fit, count: int, start: int, end: int) -> int | None:
    tried = range(start, min(end, start + TRIED_LINES))
    # The more shifts are tried on few lines, the likelier one fits by chance.
    furthest = min(MAX_OFFSET, len(tried) - 1)
    fits = {}
    for offset in range(-furthest, furthest + 1):
        scores = [fit(line, line + offset) for line in tried if 0 <= line + offset < count]
        if sum(score > 0 for score in scores) >= max(SLIPPED_LINES, len(scores) * 2 / 3):
            fits[offset] = sum(scores)
    # In a text that repeats itself, several shifts fit about as well.
    needed = max([SLIPPED, *(0.9 * each for each in fits.values())])
    return min((offset for offset in fits if fits[offset] >= needed), key=abs, default=None)


def _end_of_slip(fit: Fit, count: int, start: int, offset: int) -> int:
    """The line up to which the shifted sources gain most over the unshifted."""
    end, gain, best = start + 1, 0.0, 0.0
    for line in range(max(start, -offset), min(count, count - offset)):
        gain += fit(line, line + offset) - fit(line, line)
        if gain > best:
            end, best = line + 1, gain
        elif gain < best - 3 * RECOVERED:
            break
    return min(end + max(offset, 0), count)
