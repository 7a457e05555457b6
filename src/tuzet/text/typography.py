"""Plain stand-ins for the quotes, apostrophes and dashes that a model's vocabulary lacks, and the way back."""

from collections import defaultdict
from collections.abc import Collection, Iterator

import regex

PLAIN = dict.fromkeys("«»“”„‟", '"') | dict.fromkeys("‘’‚‛‹›ʻʼ", "'") | dict.fromkeys("‐‑‒–—―−", "-")

_MARK = regex.compile(f"""["'{"".join(PLAIN)}-]""")
# A hyphen in its place would make one word of two.
_CLOSED_DASH = regex.compile(r"(?<=[^\s\d])[—―](?=[^\s\d])")


def with_plain_marks(text: str, lacking: Collection[str]) -> str:
    """`text` with a stand-in for each of the `lacking` marks."""
    text = _CLOSED_DASH.sub(lambda dash: f" {dash[0]} " if dash[0] in lacking else dash[0], text)
    return _MARK.sub(lambda mark: PLAIN[mark[0]] if mark[0] in lacking else mark[0], text)


def with_marks_of(original: str, written: str, lacking: Collection[str], quotes: str = "") -> str:
    """What a model has `written` for an `original`, with the `lacking` marks that it was shown as stand-ins.

    A stand-in takes the form that the original has in such places. If that has several, they are taken in order,
    provided that there are as many. A pair of `quotes` takes the place of the original's double ones.
    """
    forms, positions = defaultdict(list), defaultdict(list)
    spaced = _CLOSED_DASH.sub(r" \g<0> ", original)
    for position, place in _places(spaced):
        mark = quotes[place[1] == "closing"] if quotes and place[0] == '"' else spaced[position]
        forms[place].append(mark if spaced[position] in lacking else place[0])
    for position, place in _places(written):
        positions[place].append(position)
    letters = list(written)
    for place, found in positions.items():
        own = forms[place][:1] * len(found) if len(set(forms[place])) == 1 else forms[place]
        if len(own) == len(found):
            for position, mark in zip(found, own, strict=True):
                letters[position] = mark if letters[position] == place[0] else letters[position]
    return "".join(letters)


def _places(text: str) -> Iterator[tuple[int, tuple[str, ...]]]:
    """The position of each mark, and its plain form with what tells its use: opening or closing, a range, a word."""
    opens = False
    for found in _MARK.finditer(text):
        at, plain = found.start(), PLAIN.get(found[0], found[0])
        before, after = text[at - 1 : at] or " ", text[at + 1 : at + 2] or " "
        opens = before.isspace() or before in "([{" or (opens and bool(_MARK.match(before)))
        if plain != '"' and before.isalpha() and after.isalpha():
            yield at, (plain, before.lower(), after.lower())
        elif plain == "-":
            yield at, (plain, *("0" if side.isdigit() else " " if side.isspace() else "" for side in (before, after)))
        else:
            yield at, (plain, "opening" if opens else "closing")
