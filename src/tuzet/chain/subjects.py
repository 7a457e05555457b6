"""Short lines whose weekday or month differs from their source's because that source is another line's.

Length, numbers and names cannot tell the rows of a timetable apart, so their words are looked up in the lexicon.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from tuzet.estimation.lexicon import Lexicon
from tuzet.languages.aligner import aligner_for
from tuzet.text.alignment.evidence import DATE, Profile
from tuzet.text.words import WORD

MOST_WORDS = 12
"""In a longer line, other evidence tells, and some word always seems to lack a counterpart."""
NEAR = 8
"""A line's own source is looked for among so many on either side."""
FEW = 2
SURE = 0.5
"""The probability from which a word's translation is taken for its usual one."""

_lexicon = cache(Lexicon)


class _Row(NamedTuple):
    text: str
    source: str
    dates: set[str]
    source_dates: set[str]

    @property
    def is_misdated(self) -> bool:
        return bool(self.dates and self.source_dates - self.dates) and len(self.text.split()) <= MOST_WORDS


def misdated(
    pairs: Sequence[tuple[str, str]], texts: Sequence[Profile], sources: Sequence[Profile], lang: str
) -> set[int]:
    """The indices of those `pairs` of a text in `lang` and a source that speak of different things on different dates.

    `texts` and `sources` are their profiles.
    """
    dated = [line for line, text in enumerate(texts) if _dates(text) or _dates(sources[line])]
    rows = [_Row(*pairs[line], _dates(texts[line]), _dates(sources[line])) for line in dated]
    doubtful = {place for place, row in enumerate(rows) if row.is_misdated}
    slipped = [place for place in doubtful if _is_slipped(rows, place, _lexicon(lang))]
    # The line at the end of a slip has no source of its own to show for it.
    for place in slipped:
        beside = doubtful & {place - 1, place + 1}
        doubtful -= beside
        slipped += beside
    return {dated[place] for place in slipped}


def _is_slipped(rows: Sequence[_Row], place: int, lexicon: Lexicon) -> bool:
    """Whether a source near it has its date and fits it better, or else its own source names another thing.

    Two neighbours seldom both get their dates wrong, so the source of such a neighbour need only fit as well.
    """
    row = rows[place]
    own = _accounted(row.text, row.source, lexicon)
    for other in range(max(place - NEAR, 0), min(place + NEAR + 1, len(rows))):
        if rows[other].source_dates == row.dates:
            theirs = _accounted(row.text, rows[other].source, lexicon)
            if theirs > own or (theirs == own and abs(other - place) == 1 and rows[other].is_misdated):
                return True
    return _names_another_thing(row.text, row.source, own, lexicon)


def _dates(profile: Profile) -> set[str]:
    return {key for kind, key in profile.landmarks if kind == DATE}


def _is_rendered(original: str, word: str, lexicon: Lexicon) -> bool:
    return lexicon.translates(original, word) or lexicon.transcribes(original.lower(), word)


def _accounted(text: str, source: str, lexicon: Lexicon) -> set[str]:
    """The words of `text` that translate one of `source`, dates aside."""
    originals = _content(source, lexicon)
    return {word for word in _content(text, lexicon) if any(_is_rendered(each, word, lexicon) for each in originals)}


def _content(text: str, lexicon: Lexicon) -> list[str]:
    profile = aligner_for(lexicon.lang).profile
    return [word for word in WORD.findall(text) if lexicon.is_content_in_source(word) and not _dates(profile(word))]


def _names_another_thing(text: str, source: str, accounted: set[str], lexicon: Lexicon) -> bool:
    """Whether each has a word with a usual translation that the other lacks, and they have few words in common."""
    words = _content(text, lexicon)
    lost = [each for each in _content(source, lexicon) if not any(_is_rendered(each, word, lexicon) for word in words)]
    added = [word for word in words if word not in accounted]
    return len(accounted) <= FEW and any(lexicon.contradicts(each, word, SURE) for each in lost for word in added)
