"""All the cells of a review sheet, among which a correction may have been typed in the wrong one."""

import logging
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import regex
from rapidfuzz import fuzz

from tuzet.documents.approval import NO, TICKS, YES
from tuzet.documents.columns import Row
from tuzet.documents.headings import NOTES, heading_key, read_heading
from tuzet.documents.review.spaces import squeezed
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.reasons import LANGUAGES, Reason
from tuzet.text.words import WORD, fold, script_counts

log = logging.getLogger(__name__)

NUMBER_HEADING, KEY_HEADING, TICK_HEADING, TICK = "№", "tuzet key", "OK", "✓"
ALIKE = 60
"""The likeness, from 0 to 100, at which a text is a version of the translation."""
LABEL = 3
"""A text that stands in so many rows of a column is a label, such as a name or "false alarm"."""

_OWN_HEADINGS = ("review-place-heading", "review-score-heading", "review-edited-heading")
_YES = YES | {"v", "done", "approved"}
# A code page may lack the arrow.
_NOTE_OF_EDIT = regex.compile(r".+? [→?] .+ \(.*\)")


class Known(NamedTuple):
    """What the usual columns say of a row.

    Attributes:
        row: As it was read `whole`.
        text: The translation that the reviewer was given.
        versions: The cells that are meant to hold a translation.
        corrected, reviewed: Whether its `pe` was changed; whether that or a tick stands behind it.
        notes: How many `letters` tuzet wrote in the column of notes, if that is known.
        is_source: Whether a text may be the source as tuzet wrote it.
    """

    row: Row
    text: str
    versions: Sequence[str]
    corrected: bool
    reviewed: bool
    notes: int | None
    is_source: Callable[[str], bool]


class _Typed(NamedTuple):
    """What a reviewer typed outside `pe`, in the `Known` at the index `row`."""

    row: int
    cell: str
    column: str
    text: str


@cache
def wordings(name: str) -> list[str]:
    """A word of the sheet, in each language that it can be written in."""
    return [Reason(name).worded(lang) for lang in LANGUAGES]


def letters(text: str) -> int:
    """The number of letters and digits."""
    return sum(map(str.isalnum, text))


def is_tick(cell: str) -> bool:
    """Whether a cell of the column `OK` approves its row."""
    return cell.strip().startswith(tuple(TICKS)) or heading_key(cell) in _YES


def is_written(key: str | None, edited: str | None) -> bool:
    """Whether a row with these two cells is one that tuzet wrote."""
    return bool(f"{key or ''}{edited or ''}".strip())


def remarked_rows(known: Sequence[Known], path: StrPath) -> set[int]:
    """The indices of the rows that have a remark. `known` has each row of the sheet `path` that `is_written`.

    Raises:
        InputError: A cell outside `pe` seems to hold a correction.
    """
    typed = [each for index, usual in enumerate(known) for each in _typed(index, usual)]
    copies = Counter((each.column, each.text) for each in typed)
    for each in typed:
        if _is_correction(each, known[each.row], is_label=copies[each.column, each.text] >= LABEL):
            raise InputError(
                f"{path}, {each.cell}: {each.text[:60]!r} was typed outside column pe; "
                "move a correction there, or a remark to a new column headed Comment"
            )
    if typed:
        log.warning("%s has remarks outside column pe, which are not used; the first is in %s", path, typed[0].cell)
    return {each.row for each in typed}


def _typed(index: int, known: Known) -> Iterator[_Typed]:
    row, versions = known.row, set(map(squeezed, known.versions))
    for at, (heading, text) in enumerate(row.whole):
        role = _role(heading)
        if role == "own" or not text.strip() or text in known.versions or squeezed(text) in versions:
            continue
        if role == "notes":
            text = _added_to_notes(text, known.notes)
        elif role == "tick":
            text = "" if heading_key(text) in _YES else text.strip().lstrip(TICKS)
        elif role == "src" and known.is_source(text):
            continue
        if text.strip():
            from openpyxl.utils import get_column_letter

            letter, heading = get_column_letter(at + 1), heading.strip()
            cell = f"{row.place}, cell {letter}{regex.split('[ !]', row.place)[-1]}"
            yield _Typed(index, f"{cell} ({heading})" if heading else cell, f"{letter} {heading}", text.strip())


@lru_cache(1 << 10)
def _role(heading: str) -> str | None:
    """`own` for a column that holds no reviewer's work, or that is checked against the key."""
    own = [KEY_HEADING, *(word for name in _OWN_HEADINGS for word in wordings(name))]
    roles = {"own": own, "notes": wordings("review-notes-heading"), "tick": [TICK_HEADING]}
    if heading.strip() == NUMBER_HEADING:
        return "own"
    found = (role for role, words in roles.items() if heading_key(heading) in map(heading_key, words))
    return next(found, "src" if read_heading(heading).role == "src" else None)


def _added_to_notes(notes: str, written: int | None) -> str:
    """The lines that are not tuzet's, or else what follows the letters that it has `written`."""
    labels = tuple(f"{label}: " for name in ("review-error", "review-warning") for label in wordings(name))
    lines = (line for line in notes.split("\n") if not (line.startswith(labels) or _NOTE_OF_EDIT.fullmatch(line)))
    places = [at for at, letter in enumerate(notes) if letter.isalnum()]
    return "\n".join(lines).strip() or ("" if written is None or len(places) <= written else notes[places[written] :])


def _is_correction(typed: _Typed, known: Known, is_label: bool) -> bool:
    """A version of the translation is one. So is any text that could take its place, unless it is a remark."""
    if heading_key(typed.text) in NO or not any(map(str.isalpha, typed.text)):
        return False
    if fuzz.ratio(fold(typed.text).lower(), fold(known.text).lower()) >= ALIKE:
        return True
    heading = WORD.findall(typed.column.partition(" ")[2])
    if known.corrected or is_label or any(read_heading(word).role in (NOTES, "src") for word in heading):
        return False
    if known.text.strip() and not script_counts(typed.text).keys() & script_counts(known.text).keys():
        return False
    words = len(typed.text.split())
    return words > len(known.text.split()) / 2 or (words > 1 and not known.reviewed)
