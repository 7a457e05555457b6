"""The spaces that Excel drops from a cell: those that are formatted on their own, without `xml:space`.

A sheet whose keys have four parts may have such spaces, between two edited words and where an edit adds or removes one.
"""

from collections.abc import Callable, Iterator
from itertools import combinations, islice, pairwise, product

import regex
from rapidfuzz.distance import Indel

from tuzet.text.words import fold

LIKELIEST = 10
"""So many places are tried in every combination, and the others one or two at a time."""
MAX_TRIES = 50_000
MAX_LETTERS = 10_000_000
"""In all the tries for one cell."""


def squeezed(text: str) -> str:
    """`text` without white space."""
    return "".join(text.split())


def with_spaces(text: str, guide: str, is_right: Callable[[str], bool]) -> str | None:
    """`text` with those spaces put back that make it right, or None. `guide` is a like text that has its spaces."""
    if is_right(text):
        return text
    tries = min(MAX_TRIES, MAX_LETTERS // (len(text) + 1))
    return next(filter(is_right, islice(_respaced(text, guide), tries)), None)


def _respaced(text: str, guide: str) -> Iterator[str]:
    """With spaces at ever more of the likely places, added to those that `guide` shows, or to some or none of them."""
    old, new = (fold(each).replace("İ", "i").lower() for each in (text, guide))
    inserted = [step.src_pos for step in Indel.editops(old, new) if step.tag == "insert" and new[step.dest_pos] == " "]
    known = set(new.split())
    unknown = [word for word in regex.finditer(r"\S+", old) if word[0] not in known]
    # Words that have run together were both edited, and so may differ a little from the guide's.
    places = [at for word in unknown for at in range(word.start() + 1, word.end())]
    # An edit may also have removed a space beside a sign, or the second of two.
    places += [match.end() for match in regex.finditer(r"[^\w']|.(?=[^\w' ])", old)]
    places.sort(key=lambda at: min((abs(at - other) for other in inserted[:LIKELIEST]), default=0))
    places = list(dict.fromkeys([*(stop.start() for stop in regex.finditer(r"[,.:;!?](?!\w)", old)), *places]))
    starts = [inserted, *([*inserted[:at], *inserted[at + 1 :]] for at in range(len(inserted[:LIKELIEST]))), []]
    choices = [*((places[:LIKELIEST], size) for size in range(LIKELIEST + 1)), (places, 1), (places, 2)]
    for (among, size), start in product(choices, starts):
        for added in combinations(among, size):
            edges = [0, *sorted([*start, *added]), len(text)]
            yield " ".join(text[left:right] for left, right in pairwise(edges))
