"""The word edits that turn one text into another."""

from itertools import accumulate

import regex
from rapidfuzz.distance import Levenshtein

from tuzet.text.edits import Edit
from tuzet.text.words import WORD

TOKEN = regex.compile(rf"{WORD.pattern}|\s+|.", regex.DOTALL)


def diff(before: str, after: str) -> list[Edit]:
    """Edits of `before`, on word boundaries, that give `after`. Each makes sense without the others."""
    old, new = TOKEN.findall(before), TOKEN.findall(after)
    offsets = [0, *accumulate(map(len, old))]
    blocks: list[list[int]] = []
    for tag, i, i_end, j, j_end in Levenshtein.opcodes(old, new).as_list():
        if tag == "equal":
            continue
        if blocks and _continues(blocks[-1], [i, i_end, j, j_end], old, new):
            blocks[-1][1], blocks[-1][3] = i_end, j_end
        else:
            blocks.append([i, i_end, j, j_end])
    return [
        Edit(offsets[i], offsets[i_end], "".join(old[i:i_end]), "".join(new[j:j_end])) for i, i_end, j, j_end in blocks
    ]


def _continues(first: list[int], second: list[int], old: list[str], new: list[str]) -> bool:
    """Changes that only a space divides are one phrase, unless one of them respells a word."""
    between = "".join(old[first[1] : second[0]])
    respells = any(
        i_end - i == j_end - j == 1 and Levenshtein.normalized_distance(old[i], new[j]) <= 0.34
        for i, i_end, j, j_end in (first, second)
    )
    return not between or (between.isspace() and not respells)
