"""Repetition loops, the typical failure of a neural translator."""

from collections import Counter
from collections.abc import Iterator, Sequence

import regex

from tuzet.stages.base import Rule
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment

MAX_PERIOD = 30
_TOKEN = regex.compile(r"[\w'’‘ʻʼ]+")
_STUTTER = regex.compile(r"(\p{Ll}{2,8}?)\1{4,}")


class Loops(Rule):
    stage, rule = "orthography", "loops"

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text = segment.masked
        source_loops = [count for *_, count in _loops(_TOKEN.findall((segment.source or "").lower()))]
        words = _TOKEN.findall(text.lower())
        if len(words) - len(set(words)) >= 2:
            tokens = list(_TOKEN.finditer(text))
            for first, end, period, count in _loops([token[0].lower() for token in tokens]):
                unit = tokens[first : first + period]
                gap = text[unit[-1].end() : tokens[first + period].start()]
                # People repeat a word for effect, with commas or hyphens between: жоқ, жоқ, жоқ.
                needed = 3 if gap == " " or period > 3 else 6 if period == 1 else 4
                emphatic = any(count <= 2 * repeats for repeats in source_loops)
                if count < needed or emphatic or not any(len(token[0]) > 1 and token[0].isalpha() for token in unit):
                    continue
                # A loop that runs to the end of the line stops in mid-phrase, at the length limit.
                last = end - 1 if end == len(tokens) else first + period * count - 1
                if end == len(tokens) - 1 and tokens[end - period][0].startswith(tokens[end][0]):
                    last = end
                if "\t" not in text[unit[0].start() : tokens[last].end()]:
                    yield segment.edit(unit[-1].end(), tokens[last].end(), "", f"repeated {count} times in a row")
        if not source_loops:
            for match in _STUTTER.finditer(text):
                if len(set(match[1])) > 1 and len(match[0]) >= 15:
                    yield segment.edit(match.end(1), match.end(), "", "a syllable repeated in a loop")


def _loops(words: Sequence[str]) -> list[tuple[int, int, int, int]]:
    """Each run of three or more copies of a phrase, as its first word, its end, the phrase's length and the copies."""
    if max(Counter(words).values(), default=0) < 3:
        return []
    found = []
    taken = [False] * len(words)
    for period in range(1, min(MAX_PERIOD, len(words) // 3) + 1):
        first = 0
        for index in range(period, len(words) + 1):
            if index == len(words) or words[index] != words[index - period]:
                count = (index - first) // period
                if count >= 3 and not all(taken[first:index]):
                    found.append((first, index, period, count))
                    taken[first:index] = [True] * (index - first)
                first = index - period + 1
    return found
