"""What ties a row of a review sheet to its segment, and tells whether anybody reviewed it.

`pe` starts out as tuzet's own text, so a row counts as reviewed only if its `pe` was changed or it was ticked.
"""

import hashlib
import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import regex

from tuzet.documents.columns import Row, Schema
from tuzet.documents.headings import heading_key
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.reasons import LANGUAGES, Reason

log = logging.getLogger(__name__)

KEY_HEADING, TICK_HEADING, TICK = "tuzet key", "OK", "✓"
REVIEW_COLUMNS = ("review key", "review tick", "review text")

_YES = ("ok", "ок", "x", "х", "v", "1", "true", "yes", "y", "да", "иә", "ия", "ha", "ҳа", "done", "approved")
_TICKS = "✓✔☑✅+"
_KEY = regex.compile(r"([a-z]*):(\d{1,9}):(\w+):(\w+)")
# What a spreadsheet may drop or rewrite in a cell that nobody touched.
_UNSTABLE = regex.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_x[\dA-Fa-f]{4}_")


class Key(NamedTuple):
    """Goes with its row through any sorting or filtering.

    Attributes:
        lang: The language of the file, or "".
        number: Of the segment in the file, from 1.
        mt, text: The `digest` of the segment before and after tuzet edited it.
    """

    lang: str
    number: int
    mt: str
    text: str

    def __str__(self) -> str:
        return ":".join(map(str, self))


def comparable(text: str) -> str:
    """`text` without what a spreadsheet may change by itself, or a reviewer cannot see."""
    return _UNSTABLE.sub("", text).strip()


def digest(text: str) -> str:
    """A short hash of the `comparable` text."""
    return hashlib.blake2s(comparable(text).encode(), digest_size=5).hexdigest()


def with_review_columns(schema: Schema) -> Schema:
    """`schema`, also asking for the columns that only a review sheet has."""
    edited = [Reason("review-edited-heading").worded(lang) for lang in LANGUAGES]
    headings = dict(zip(REVIEW_COLUMNS, [[KEY_HEADING], [TICK_HEADING], edited], strict=True))
    return replace(schema, headings={**schema.headings, **headings})


def key_of(row: Row) -> Key | None:
    """None for a row that has lost its key, or never had one."""
    match = _KEY.fullmatch(row.cells.get("review key", "").strip())
    return Key(match[1], int(match[2]), match[3], match[4]) if match else None


def is_reviewed(row: Row, path: StrPath) -> bool:
    """Whether a person stands behind the `pe` of a row that was read `with_review_columns`.

    That is so in any table but a review sheet. A correction that was typed in the wrong column is an error.
    """
    key, cells = key_of(row), row.cells
    if not key and "review text" not in cells:
        return True
    proposed = key.text if key else digest(cells["review text"])
    if key and "mt" in cells and digest(cells["mt"]) != key.mt:
        raise InputError(
            f"{path}, {row.place}: the cell in column mt is not as tuzet wrote it; "
            "corrections belong in column pe, and rows must be sorted whole"
        )
    is_corrected = digest(cells["pe"]) != proposed
    if not is_corrected and "review text" in cells and digest(cells["review text"]) != proposed:
        raise InputError(f"{path}, {row.place}: a correction was typed outside column pe; move it there")
    tick = cells.get("review tick", "").strip()
    is_ticked = bool(tick) and (tick[0] in _TICKS or heading_key(tick) in _YES)
    return bool(cells["pe"].strip()) and (is_corrected or is_ticked)


def reviewed_rows(rows: Iterable[Row], path: StrPath) -> Iterator[Row]:
    """Those of `rows`, read `with_review_columns`, that a person stands behind, without those columns."""
    kept = left_out = 0
    for row in rows:
        if "pe" not in row.cells or is_reviewed(row, path):
            kept += 1
            yield Row(row.place, {name: text for name, text in row.cells.items() if name not in REVIEW_COLUMNS})
        else:
            left_out += 1
    if left_out and not kept:
        raise InputError(f"{path}: nobody has reviewed it; no cell of column pe is changed, and no row is ticked OK")
    if left_out:
        log.info("%s: %d rows were reviewed; the other %d are left out", path, kept, left_out)
