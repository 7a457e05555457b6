"""The sources of a text's paragraphs, where the source file breaks into other paragraphs."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from tuzet.chain.pairing import RULE
from tuzet.languages.aligner import aligner_for
from tuzet.reasons import Reason
from tuzet.text.results import Flag


class Aligned(NamedTuple):
    """The source of one paragraph, if it has one to itself, and what the alignment found wrong there."""

    source: str | None
    flags: list[Flag]


def align(texts: Sequence[str], sources: Sequence[str], lang: str) -> list[Aligned] | None:
    """An item for each of `texts`, which are in `lang`. None if `sources` are not what they translate."""
    text, source = ("\n".join(" ".join(each.splitlines()) for each in side) for side in (texts, sources))
    starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
    aligned = [Aligned(None, []) for _ in texts]
    last = 0
    for ours, theirs in aligner_for(lang).blocks(text, source) if texts else ():
        words = source[slice(*theirs)].replace("\n", " ") if theirs else None
        if not ours:
            aligned[last].flags.append(Flag(RULE, "warning", Reason("source-line-missing", line=words or "")))
            continue
        first, last = bisect_right(starts, ours[0]) - 1, bisect_right(starts, ours[1] - 1) - 1
        if words and first == last:
            aligned[first] = aligned[first]._replace(source=words)
            continue
        for index in range(first, last + 1):
            aligned[index].flags.append(Flag(RULE, "warning", Reason("no-source-found")))
    return aligned if any(each.source for each in aligned) else None
