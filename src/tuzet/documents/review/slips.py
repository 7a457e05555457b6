"""A column `pe` that was shifted or sorted on its own, so that its cells stand beside other segments."""

from collections import defaultdict
from collections.abc import Sequence

from rapidfuzz import fuzz, process

from tuzet.errors import InputError
from tuzet.io.files import StrPath

# Likeness, from 0 to 100. Two sentences that share only their language have about 40.
ALIKE, UNLIKE = 75, 55
SENTENCE = 3
"""The words of a text that no reviewer would type into another row by chance."""
RUN = 3
"""Shorter texts show a slip once so many changed rows, one after another, have another row's."""
SEARCHED = 200
"""The rows whose `pe` is also searched for among the others as a corrected text."""


def refuse_slipped(rows: Sequence[tuple[str, str, str, str]], path: StrPath) -> None:
    """Raise an `InputError` if texts have left their rows for others.

    A reviewer may well make one row read like another. That other row then keeps its text, or has the same source.

    Args:
        rows: The place and the source of each row, the text that its `pe` started out as, and its `pe`.
        path: Their file.
    """
    changed = [row for row in rows if row[2].split() != row[3].split()]
    left: dict[str, dict[str, str]] = defaultdict(dict)
    for place, source, text, _ in changed:
        left[text.strip()].setdefault(source.strip(), place)
    strangers = [row for row in changed if fuzz.ratio(row[2], row[3]) < UNLIKE]
    lost = [text.strip() for _, _, text, _ in strangers]
    unlike = {place for place, *_ in strangers}
    searched = {place for place, *_ in strangers[:SEARCHED]}

    taken: dict[str, str | None] = {}  # For each changed row that is not empty, the other row whose text it has.
    sentences = set()
    for place, source, _, pe in (row for row in changed if row[3].strip()):
        text = pe.strip()
        is_long = len(text.split()) >= SENTENCE
        if text not in left and is_long and place in searched:
            text, *_ = process.extractOne(text, lost, scorer=fuzz.ratio, score_cutoff=ALIKE) or [text]
        origins = left.get(text, {})
        taken[place] = None if source.strip() and source.strip() in origins else next(iter(origins.values()), None)
        if is_long and place in unlike:
            sentences.add(place)

    run: list[str] = []
    for place, origin in taken.items():
        run = [*run, place] if origin else []
        # A row may get another's text by chance. That other row then has a correction of its own.
        is_moved = origin and place in sentences and taken.get(origin, "emptied")
        if is_moved or len(run) >= min(RUN, len(rows)):
            raise InputError(
                f"{path}: column pe has slipped, for {run[0]} has the text of {taken[run[0]]}; "
                "rows must be sorted, inserted and deleted whole"
            )
