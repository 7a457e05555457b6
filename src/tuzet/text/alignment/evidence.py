"""The evidence that two texts translate each other, from what survives translation without a dictionary.

All scores are log-odds, in nats, of "a translation" against "two unrelated texts".
"""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

import regex

from tuzet.text.words import ALPHABETIC_WORD, length_in_letters

# The logarithm of a translation's length over its source's. It varies more in short texts.
MEAN_RATIO, VARIANCE, VARIANCE_OF_SHORT = 0.04, 0.014, 2.6
UNRELATED_VARIANCE = 0.45
# This share of translations has any length at all: a loop, a dropped clause.
ODD_LENGTHS = 0.03
# For each kind of landmark: what a shared one is worth, and what it costs when both sides have some and share none.
NUMBER, NAME, DATE, COGNATE = "number", "name", "date", "cognate"
SHARED = {NUMBER: 3.0, NAME: 2.0, DATE: 2.0, COGNATE: 1.2}
DISJOINT = {NUMBER: 2.0, NAME: 0.8, DATE: 1.0, COGNATE: 0.0}
# A number or a date on one side alone may be a word, or a figure, on the other.
ONE_SIDED = {NUMBER: 1.0, NAME: 0.0, DATE: 1.0, COGNATE: 0.0}
MOST_COUNTED = 3
# The ending of a text, such as a question mark, is mostly kept.
OTHER_ENDING = 1.0
NAME_CONSONANTS, COGNATE_CONSONANTS, COGNATE_LETTERS = 3, 4, 7

_DIGITS = regex.compile(r"[1-9]\d*")
_DIGRAPHS = regex.compile(r"(?P<s>[sc]h|c(?=[eiy])|t(?=ion)|ts)|(?P<f>ph)|(?P<g>дж|zh|dj)|(?P<h>kh)")
_CONSONANTS = {
    letter: sound
    for sound, letters in {
        "b": "bб",
        "d": "dд",
        "f": "fф",
        "g": "gjğгғж",
        "k": "ckqкқ",
        "l": "lл",
        "m": "mм",
        "n": "nñнң",
        "p": "pп",
        "r": "rр",
        "s": "szşçсзцчшщ",
        "t": "tт",
    }.items()
    for letter in letters
}
# The other last letters of a short name: в среду, в июне, 5 мая.
_RUSSIAN_CASES = {"а": "у", "ь": "ея", "й": "ея"}
_ENDINGS = {".": ".", "!": ".", "…": ".", "。": ".", "।": ".", "?": "?", "؟": "?", "？": "?"}

Landmark = tuple[str, str]
"""A kind, and a key that is the same in both languages."""


class Profile(NamedTuple):
    """What a text shows of itself to a reader who does not know its language."""

    length: int
    landmarks: frozenset[Landmark]
    counts: tuple[int, ...]
    """How many landmarks of each kind in `SHARED` a translation is expected to keep."""
    ending: str

    def then(self, other: "Profile") -> "Profile":
        """The profile of this text followed by `other`."""
        counts = tuple(map(sum, zip(self.counts, other.counts, strict=True)))
        return Profile(self.length + other.length + 1, self.landmarks | other.landmarks, counts, other.ending)


class Profiler:
    """Makes the profile of a text. It knows the names of days and months in `locales`, such as `en` or `uz_Cyrl`."""

    def __init__(self, locales: Sequence[str]) -> None:
        self._locales = locales
        self._landmarks = lru_cache(1 << 16)(self._find_landmarks)

    def __call__(self, text: str) -> Profile:
        words = text.split()
        found = [landmark for word in words for landmark in self._landmarks(word)]
        landmarks = frozenset(found)
        kinds = [kind for kind, _ in landmarks]
        # A capital at the start says nothing about a name.
        if found and found[0][0] == NAME:
            kinds.remove(NAME)
        bare = text.strip()
        ending = _ENDINGS.get(bare.rstrip("\"'»”’)")[-1:], "")
        return Profile(length_in_letters(bare), landmarks, tuple(map(kinds.count, SHARED)), ending)

    def _find_landmarks(self, chunk: str) -> tuple[Landmark, ...]:
        found = [(NUMBER, str(int(digits[:18]))) for digits in _DIGITS.findall(chunk)]
        for word in ALPHABETIC_WORD.findall(chunk):
            lower = word.lower()
            if date := next((key for start, key in self._dates.get(lower[:4], ()) if lower.startswith(start)), None):
                found.append((DATE, date))
            elif word[0].isupper() or len(word) >= COGNATE_LETTERS:
                sounds = consonants(lower)
                if word[0].isupper() and len(sounds) >= NAME_CONSONANTS:
                    found.append((NAME, sounds[:NAME_CONSONANTS]))
                if len(word) >= COGNATE_LETTERS and len(sounds) >= COGNATE_CONSONANTS:
                    found.append((COGNATE, sounds[:COGNATE_CONSONANTS]))
        return tuple(found)

    @cached_property
    def _dates(self) -> dict[str, list[tuple[str, str]]]:
        """How each day and month begins, with its key, by its first four letters."""
        from babel import Locale, localedata

        starts: dict[str, list[tuple[str, str]]] = {}
        for locale in map(Locale.parse, filter(localedata.exists, self._locales)):
            for unit, names in ("day", locale.days), ("month", locale.months):
                for number, name in names["stand-alone"]["wide"].items():
                    # The last letter of a long name may change with its case.
                    start = name.lower()[: max(len(name) - 1, 5)]
                    endings = _RUSSIAN_CASES.get(start[-1], "") if locale.language == "ru" and len(name) <= 5 else ""
                    for form in (start, *(start[:-1] + ending for ending in endings)):
                        starts.setdefault(form[:4], []).append((form, f"{unit} {number}"))
        return starts


def consonants(word: str) -> str:
    """The consonants that a word keeps when it is transcribed, after a mark for an opening vowel."""
    sounds = "" if word[0] in _CONSONANTS else "_"
    for letter in _DIGRAPHS.sub(lambda digraph: str(digraph.lastgroup), word[:16]):
        sound = _CONSONANTS.get(letter, "")
        if not sounds.endswith(sound):
            sounds += sound
    return sounds


def evidence(text: Profile, source: Profile) -> float:
    """The log-odds that `text` translates `source`. An empty side gives none."""
    if not text.length or not source.length:
        return 0.0
    score = _length_evidence(text.length, source.length)
    if text.ending != source.ending:
        score -= OTHER_ENDING
    shared = [kind for kind, _ in text.landmarks & source.landmarks]
    for kind, ours, theirs in zip(SHARED, text.counts, source.counts, strict=True):
        if kind in shared:
            score += SHARED[kind] * min(shared.count(kind), MOST_COUNTED)
        elif ours and theirs:
            score -= DISJOINT[kind] * min(ours, theirs, MOST_COUNTED)
        elif ours or theirs:
            score -= ONE_SIDED[kind]
    return score


@lru_cache(1 << 14)
def _length_evidence(text: int, source: int) -> float:
    deviation = (math.log(text / source) - MEAN_RATIO) ** 2
    variance = VARIANCE + VARIANCE_OF_SHORT / max(text, source)
    unrelated = UNRELATED_VARIANCE + variance
    odds = math.sqrt(unrelated / variance) * math.exp(deviation / (2 * unrelated) - deviation / (2 * variance))
    return math.log((1 - ODD_LENGTHS) * odds + ODD_LENGTHS)
