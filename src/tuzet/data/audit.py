"""What is wrong with the rows of a corpus."""

from collections.abc import Container, Iterable, Iterator
from itertools import islice

from tuzet.chain import PostEditor
from tuzet.chain.pairing import LINES_AT_ONCE
from tuzet.data.pairs import LEFT_OUT, Record
from tuzet.data.split import fingerprint, source_key
from tuzet.languages.aligner import aligner_for
from tuzet.text.alignment import find_mismatched_versions, find_mismatches

# Short segments vary too much in length to judge.
MIN_LENGTH = 25
MAX_RATIO = 2.5


def audit(rows: Iterable[Record], lang: str | None, others: Container[int] = ()) -> Iterator[tuple[Record, str | None]]:
    """Each row with its first fault, if any. `others` holds the `source_key`s of the other splits."""
    editor = PostEditor(lang, neural=False) if lang else None
    seen: set[int] = set()
    for row, misaligned in _with_misalignment(iter(rows), lang):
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
        elif misaligned:
            fault = "misaligned"
        elif _lengths_differ(list(filter(None, texts))):
            fault = "length ratio"
        elif editor and any(editor.segment(row[column]).foreign for column in ("mt", "pe") if column in row):
            fault = "wrong language"
        seen.add(whole)
        yield row, fault


def _with_misalignment(rows: Iterator[Record], lang: str | None) -> Iterator[tuple[Record, bool]]:
    """Each row, and whether its post-edit belongs to another source or another MT."""
    profile = aligner_for(lang or "en").profile
    while batch := list(islice(rows, LINES_AT_ONCE)):
        src, mt, pe = ([row.get(column, "") for row in batch] for column in ("src", "mt", "pe"))
        found = find_mismatched_versions(mt, pe) if any(mt) else []
        found += find_mismatches(list(map(profile, pe)), list(map(profile, src))) if any(src) else []
        misaligned = {line for start, end, _ in found for line in range(start, end)}
        yield from ((row, line in misaligned) for line, row in enumerate(batch))


def _lengths_differ(texts: list[str]) -> bool:
    longest, shortest = max(map(len, texts)), min(map(len, texts))
    return longest >= MIN_LENGTH * 2 and longest > MAX_RATIO * shortest
