"""Spelling errors planted in human text, and how many of them an editor removes.

The generator shares no code and no table with the training noise. Its letters and keyboards are in each pack's
`planted.yaml`.
"""

from collections.abc import Sequence
from random import Random

import regex
from rapidfuzz.distance import Levenshtein

from tuzet.languages.pack import Pack
from tuzet.text.words import WORD, fold

MIN_LETTERS = 4


def plant_errors(lines: Sequence[str], pack: Pack, seed: int = 0) -> list[str]:
    """Each line with one of its lower-case words misspelt, if it has any."""
    table, random = pack.table("planted"), Random(seed)
    neighbours: dict[str, str] = {}
    for row in table["keyboard"]:
        for place, key in enumerate(row):
            neighbours[key] = row[max(place - 1, 0) : place] + row[place + 1 : place + 2]

    def misspellings(word: str) -> list[list[str]]:
        places = range(1, len(word))
        by_table = [
            [
                word[: at.start()] + wrong + word[at.end() :]
                for right, wrong in table[kind]
                for at in regex.finditer(right, word)
            ]
            for kind in ("letters", "endings")
        ]
        return [
            *by_table,
            [word[:at] + word[at + 1 :] for at in places],
            [word[:at] + word[at] + word[at:] for at in places],
            [word[: at - 1] + word[at] + word[at - 1] + word[at + 1 :] for at in places],
            [word[:at] + key + word[at + 1 :] for at in places for key in neighbours.get(word[at], "")],
        ]

    def plant(line: str) -> str:
        words = [m for m in WORD.finditer(line) if m[0].isalpha() and m[0].islower() and len(m[0]) >= MIN_LETTERS]
        kind = random.choices(range(6), [4, 2, 1, 1, 1, 1])[0]
        for word in random.sample(words, len(words)):
            if wrong := [other for other in misspellings(word[0])[kind] if other != word[0]]:
                return line[: word.start()] + random.choice(wrong) + line[word.end() :]
        return line

    return [plant(line) for line in lines]


def share_removed(clean: Sequence[str], planted: Sequence[str], edited: Sequence[str]) -> float:
    """The percentage of wrong words that went, net of those that the editor made. Typography is folded."""

    def errors(lines: Sequence[str]) -> int:
        pairs = zip(lines, clean, strict=True)
        return sum(Levenshtein.distance(fold(line).split(), fold(right).split()) for line, right in pairs)

    return 100 * (1 - errors(edited) / max(errors(planted), 1))
