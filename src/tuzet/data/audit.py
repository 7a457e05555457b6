"""What is wrong with the rows of a corpus."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator

from rapidfuzz import fuzz

from tuzet.chain import PostEditor
from tuzet.data.pairs import LEFT_OUT, Record
from tuzet.data.split import fingerprint, source_key
from tuzet.text.numbers import values

# Short segments vary too much in length and wording to judge.
MIN_LENGTH = 25
MAX_RATIO = 2.5
# Out of 100: an MT is rarely less like its own post-edit than the first, or more like another than the second.
UNRELATED, RELATED = 45, 70


def audit(rows: Iterable[Record], lang: str | None, others: Container[int] = ()) -> Iterator[tuple[Record, str | None]]:
    """Each row with its first fault, if any. `others` holds the `source_key`s of the other splits."""
    editor = PostEditor(lang, neural=False) if lang else None
    seen: set[int] = set()
    for before, row, after in _with_neighbours(rows):
        texts = [row[column].strip() for column in ("src", "mt", "pe") if column in row]
        whole, fault = fingerprint("\0".join(texts)), None
        if LEFT_OUT in row:
            fault = "not approved"
        elif not all(row[column].strip() for column in ("mt", "pe") if column in row):
            fault = "empty"
        elif whole in seen:
            fault = "duplicate"
        elif source_key(row) in others:
            fault = "overlap"
        elif _is_misaligned(row, [before, after]):
            fault = "misaligned"
        elif _lengths_differ(list(filter(None, texts))):
            fault = "length ratio"
        elif editor and any(editor.segment(row[column]).foreign for column in ("mt", "pe") if column in row):
            fault = "wrong language"
        seen.add(whole)
        yield row, fault


def _with_neighbours(rows: Iterable[Record]) -> Iterator[tuple[Record, Record, Record]]:
    before: Record = {}
    row: Record | None = None
    for after in rows:
        if row is not None:
            yield before, row, after
            before = row
        row = after
    if row is not None:
        yield before, row, {}


def _lengths_differ(texts: list[str]) -> bool:
    longest, shortest = max(map(len, texts)), min(map(len, texts))
    return longest >= MIN_LENGTH * 2 and longest > MAX_RATIO * shortest


def _is_misaligned(row: Record, neighbours: Iterable[Record]) -> bool:
    """The MT fits a neighbour's post-edit far better than its own, or the two sides have wholly different numbers."""
    if len(row.get("mt", "")) >= MIN_LENGTH:
        own = fuzz.token_sort_ratio(row["mt"], row["pe"])
        best = max(fuzz.token_sort_ratio(row["mt"], other.get("pe", "")) for other in neighbours)
        if own < RELATED <= best and best > own + 25:
            return True
        if own >= UNRELATED:
            return False
    numbers: list[Counter[str]] = [values(row.get(column, "")) for column in ("src", "pe")]
    return all(numbers) and not numbers[0] & numbers[1]
