"""What ties a row of a review sheet to its segment, and tells whether anybody reviewed it.

`pe` starts out as tuzet's own text, so a row counts as reviewed only if its `pe` was changed or it was ticked.
"""

import hashlib
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import regex

from tuzet.documents.columns import Row, Schema
from tuzet.documents.review import grid
from tuzet.documents.review.slips import refuse_slipped
from tuzet.documents.review.spaces import squeezed, with_spaces
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.text.composition import composed

log = logging.getLogger(__name__)

REVIEW_COLUMNS = ("review key", "review tick", "review text")

_KEY = regex.compile(r"([a-z]*):(\d{1,9}):(\w+):(\w+)(?::(\w+):(\d{1,9}))?")
# What a spreadsheet may drop or rewrite in a cell that nobody touched.
_UNSTABLE = regex.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_x[\dA-Fa-f]{4}_")


class Key(NamedTuple):
    """Goes with its row through any sorting or filtering. The web page and older sheets lack the last two parts.

    Attributes:
        lang: The language of the file, or "".
        number: Of the segment in the file, from 1.
        mt, text: The `digest` of the segment before and after tuzet edited it.
        source: The `digest` of its source, without spaces.
        notes: How many letters and digits tuzet wrote in the column of notes.
    """

    lang: str
    number: int
    mt: str
    text: str
    source: str | None = None
    notes: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in self if part is not None)

    def with_cells(self, source: str, notes: str) -> "Key":
        """The key of a sheet's row that has these cells."""
        return self._replace(source=digest(squeezed(source)), notes=grid.letters(comparable(notes)))


class Decision(NamedTuple):
    """One row of a reviewer's answer.

    Attributes:
        row: As it was read `with_review_columns`.
        key: None in a table that tuzet did not write.
        mt: Its cell, with any spaces that a spreadsheet dropped.
        proposed: The text that tuzet had proposed, if the row still shows it.
        corrected: Whether `pe` differs from that text. In any table but a review sheet, it counts as if it did.
        has_remarks: Whether something that is no correction was typed outside `pe`.
    """

    row: Row
    key: Key | None
    mt: str
    proposed: str | None
    corrected: bool
    has_remarks: bool = False

    @property
    def source(self) -> str:
        return self.row.cells.get("src", "")

    @property
    def pe(self) -> str:
        return self.row.cells["pe"]

    @property
    def reviewed(self) -> bool:
        """Whether a person corrected or approved it. If not, `pe` is the text that tuzet proposed, or empty."""
        return self.corrected or (bool(self.pe.strip()) and grid.is_tick(self.row.cells.get("review tick", "")))


def comparable(text: str) -> str:
    """`text` without what a spreadsheet may change by itself, or a reviewer cannot see."""
    return _UNSTABLE.sub("", text).strip()


def digest(text: str) -> str:
    """A short hash of the `comparable` text."""
    return hashlib.blake2s(comparable(text).encode(), digest_size=5).hexdigest()


def with_review_columns(schema: Schema) -> Schema:
    """`schema`, also asking for the columns that only a review sheet has."""
    headings = [[grid.KEY_HEADING], [grid.TICK_HEADING], grid.wordings("review-edited-heading")]
    added = dict(zip(REVIEW_COLUMNS, headings, strict=True))
    return replace(schema, headings={**schema.headings, **added}, whole_with=frozenset(["review key", "review text"]))


def reviewed_rows(rows: Iterable[Row], path: StrPath) -> Iterator[Row]:
    """Those of `rows`, read `with_review_columns` from `path`, that a person stands behind, without those columns.

    The row of a review sheet gets the cell `proposed`, if it shows what tuzet had proposed.
    """
    rows = iter(rows)
    for row in rows:
        if "pe" in row.cells and _is_of_sheet(row):
            yield from _reviewed(read_decisions(chain([row], rows), path), path)
        else:
            yield _plain(row)


def _reviewed(decisions: Sequence[Decision], path: StrPath) -> Iterator[Row]:
    kept = [decision for decision in decisions if decision.reviewed]
    if not kept:
        raise InputError(f"{path}: nobody has reviewed it; no cell of column pe is changed, and no row is ticked OK")
    if len(kept) < len(decisions):
        log.info("%s: %d rows were reviewed; the other %d are left out", path, len(kept), len(decisions) - len(kept))
    for decision in kept:
        row = _plain(decision.row)
        if "mt" in row.cells:
            row.cells["mt"] = decision.mt
        if decision.proposed is not None:
            row.cells["proposed"] = decision.proposed
        yield row


def _plain(row: Row) -> Row:
    return Row(row.place, {name: text for name, text in row.cells.items() if name not in REVIEW_COLUMNS})


def _is_of_sheet(row: Row) -> bool:
    return "review text" in row.cells or bool(row.cells.get("review key"))


def read_decisions(rows: Iterable[Row], path: StrPath) -> list[Decision]:
    """The decision in each of `rows`, which were read `with_review_columns` from `path`.

    Raises:
        InputError: The column `pe` has slipped against the others, or a correction was typed outside it.
    """
    decisions = [_decision(_recomposed(row), path) for row in rows]
    refuse_slipped([(each.row.place, each.source, each.proposed or each.mt, each.pe) for each in decisions], path)
    cells = (each.row.cells for each in decisions)
    written = [at for at, row in enumerate(cells) if grid.is_written(row.get("review key"), row.get("review text"))]
    for at in grid.remarked_rows([_known(decisions[at]) for at in written], path):
        decisions[written[at]] = decisions[written[at]]._replace(has_remarks=True)
    return decisions


def _known(decision: Decision) -> grid.Known:
    key, cells = decision.key, decision.row.cells
    return grid.Known(
        decision.row,
        decision.proposed or decision.mt or decision.pe,
        [cells.get(name, "") for name in ("pe", "mt", "review text")],
        decision.corrected,
        decision.reviewed,
        key.notes if key else None,
        lambda source: not (key and key.source) or digest(squeezed(source)) == key.source,
    )


def _key_of(row: Row) -> Key | None:
    """None for a row that has lost its key, or never had one."""
    match = _KEY.fullmatch(row.cells.get("review key", "").strip())
    return (
        Key(match[1], int(match[2]), match[3], match[4], match[5], int(match[6]) if match[6] else None)
        if match
        else None
    )


def _recomposed(row: Row) -> Row:
    """A Mac may decompose letters such as й. They stay so in a row whose text came that way."""
    if all(composed(text) == text for text in row.cells.values()) or not (key := _key_of(row)):
        return row
    if composed(mt := row.cells.get("mt", "")) != mt and digest(mt) == key.mt:
        return row

    def restored(text: str) -> str:
        return text if digest(squeezed(text)) == key.source else composed(text)

    cells = {name: restored(text) for name, text in row.cells.items()}
    return Row(row.place, cells, [(heading, restored(text)) for heading, text in row.whole])


def _decision(row: Row, path: StrPath) -> Decision:
    key, pe, mt, shown = _key_of(row), row.cells["pe"], row.cells.get("mt", ""), row.cells.get("review text")
    is_filled = bool(pe.strip())
    if not key:
        # Without a key, a space that `pe` alone has may as well have been dropped from the other cell.
        is_same = (
            shown is not None and len(pe) >= len(shown) and squeezed(comparable(pe)) == squeezed(comparable(shown))
        )
        return Decision(row, None, mt, pe if is_same else shown, is_filled and not is_same)

    def as_written(cell: str, guide: str, wanted: str) -> str | None:
        if key.source:
            return cell if digest(cell) == wanted else None
        return with_spaces(cell, guide, lambda text: digest(text) == wanted)

    if "mt" in row.cells:
        if (written := as_written(mt, pe, key.mt)) is None:
            raise InputError(
                f"{path}, {row.place}: the cell in column mt is not as tuzet wrote it; "
                "corrections belong in column pe, and rows must be sorted whole"
            )
        mt = written
    is_same = digest(pe) == key.text
    proposed = None if shown is None else as_written(shown, pe if is_same else mt, key.text)
    if shown is not None and proposed is None:
        if is_same or not is_filled:
            raise InputError(f"{path}, {row.place}: a correction was typed outside column pe; move it there")
        if min(shown.count("?"), pe.count("?")) > mt.count("?"):
            raise InputError(f"{path}, {row.place}: letters have become ?; save the sheet as XLSX or as CSV UTF-8")
    if proposed is None:
        proposed = next((text for text in (pe, mt) if digest(text) == key.text), None)
    return Decision(row, key, mt, proposed, is_filled and not is_same)
