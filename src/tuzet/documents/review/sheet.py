"""The review sheet: a workbook for a translator who has never heard of tuzet."""

import logging
import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import copy
from typing import IO, Any, NamedTuple

import regex
from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.comments import Comment
from openpyxl.formatting.rule import FormulaRule
from openpyxl.styles import Alignment, Border, Color, Font, PatternFill, Side
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.dimensions import RowDimension

from tuzet.documents.limits import MAX_ROWS
from tuzet.documents.review.display import Edited, flag_in_words, marked, visible, why_edited
from tuzet.documents.review.grid import KEY_HEADING, NUMBER_HEADING, TICK, TICK_HEADING
from tuzet.documents.review.keys import Key
from tuzet.documents.review.report import Report
from tuzet.errors import InputError
from tuzet.reasons import Reason
from tuzet.text.bands import BANDS
from tuzet.text.edits import landed

log = logging.getLogger(__name__)

MAX_CELL = 32_767
"""Characters, as in Excel."""

_FACE: dict[str, Any] = {"rFont": "Calibri", "sz": 11}
_MARKS = {
    "removed": InlineFont(**_FACE, color=Color("FFB3261E"), strike=True),
    "added": InlineFont(**_FACE, color=Color("FF146C2E"), b=True),
    "flagged": InlineFont(**_FACE, color=Color("FFB45309"), b=True, u="single"),
    "error": InlineFont(**_FACE, color=Color("FFB3261E"), b=True),
    "quiet": InlineFont(**_FACE, color=Color("FF59636E")),
}
_LINE = Side("thin", color="FFD1D9E0")
_BOXED = {"alignment": Alignment(vertical="top", wrap_text=True), "border": Border(_LINE, _LINE, _LINE, _LINE)}
_STYLES: dict[str, dict[str, Any]] = {
    "text": _BOXED,
    "label": _BOXED
    | {"font": Font("Calibri", 10, color="FF59636E"), "alignment": Alignment("left", "top", wrap_text=True)},
    # In a cell formatted as text, what is typed never becomes a number, a date or a formula.
    "input": _BOXED | {"fill": PatternFill("solid", "FFFFF8DC"), "number_format": "@"},
    "heading": _BOXED | {"font": Font("Calibri", 11, True, color="FFFFFFFF"), "fill": PatternFill("solid", "FF24405E")},
}
_BAND_COLOURS = {"good": "FFD7F2DD", "doubtful": "FFFFE9A8", "poor": "FFFFD7D5"}
_CONTROL = regex.compile(r"[\x00-\x08\x0b-\x1f]")
_UNPRINTED = regex.compile(r"[\x00-\x1f]|_x[\dA-Fa-f]{4}_")
_EXAMPLES = 3
# In a column's units, with what wrapping at spaces wastes; and in points.
_LETTER_WIDTH, _LINE_HEIGHT, _MAX_HEIGHT = 1.1, 15, 409


class _Column(NamedTuple):
    """`help` names the reason that explains it, and `style` is one of `_STYLES`."""

    heading: str
    width: int
    help: str | None = None
    style: str = "text"


def write_sheet(report: Report, stream: IO[bytes]) -> None:
    """Write `report` as a workbook: the table with its header in row 1, and a sheet of instructions."""
    rows = [(key, segment) for key, segment in report.worst_first() if _fits(segment)]
    if len(rows) >= MAX_ROWS:
        raise InputError(f"{report.title}: {len(rows):,} segments do not fit on a worksheet; split the file")
    book = Workbook(write_only=True)
    sheet = book.create_sheet(report.say("review-sheet"))
    columns = _columns(report)
    _lay_out(sheet, columns, len(rows))
    cells, widths = _Cells(sheet), [column.width for column in columns.values()]
    cells.append([_heading(cells, column, report) for column in columns.values()], widths)
    for key, segment in rows:
        values = _values(key, segment, report)
        cells.append([cells.make(values[name], column.style) for name, column in columns.items()], widths)
    _add_instructions(book, columns.values(), report)
    book.save(stream)


def _fits(segment: Edited) -> bool:
    if max(len(segment.result.mt), len(segment.result.text)) > MAX_CELL:
        log.warning("%s is too long for a cell, and is not in the review sheet", segment.place)
        return False
    return True


def _columns(report: Report) -> dict[str, _Column]:
    columns = {
        "number": _Column(NUMBER_HEADING, 6, "review-number-help", "label"),
        # Between two visible columns, so that whatever range is sorted has it.
        "key": _Column(KEY_HEADING, 0, style="label"),
        "place": _Column(report.say("review-place-heading"), 14, style="label"),
        "score": _Column(report.say("review-score-heading"), 9, "review-score-help", "label"),
        "src": _Column("src", 30, "review-src-help"),
        "mt": _Column("mt", 30, "review-mt-help"),
        "edited": _Column(report.say("review-edited-heading"), 30, "review-edited-help"),
        "notes": _Column(report.say("review-notes-heading"), 32, "review-notes-help"),
        "pe": _Column("pe", 36, "review-pe-help", "input"),
        "tick": _Column(TICK_HEADING, 7, "review-tick-help", "input"),
    }
    if not report.is_scored:
        del columns["score"]
    return columns


def _lay_out(sheet: Any, columns: dict[str, _Column], rows: int) -> None:
    letters = {name: get_column_letter(number) for number, name in enumerate(columns, 1)}
    for name, column in columns.items():
        sheet.column_dimensions[letters[name]].width = column.width or 10
        sheet.column_dimensions[letters[name]].hidden = not column.width
    pe, tick, last = letters["pe"], letters["tick"], max(rows + 1, 2)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{tick}{last}"
    sheet.data_validations.append(DataValidation("list", f'"{TICK}"', allow_blank=True, sqref=f"{tick}2:{tick}{last}"))
    is_reviewed = f'OR(${tick}2="{TICK}",NOT(EXACT(${pe}2,${letters["edited"]}2)))'
    green = PatternFill("solid", bgColor="FFD7F2DD")
    sheet.conditional_formatting.add(f"{pe}2:{tick}{last}", FormulaRule([is_reviewed], fill=green))
    if score := letters.get("score"):
        for name, lowest in BANDS.items():
            fill = PatternFill("solid", bgColor=_BAND_COLOURS[name])
            rule = FormulaRule([f"AND(ISNUMBER({score}2),{score}2>={lowest})"], stopIfTrue=True, fill=fill)
            sheet.conditional_formatting.add(f"{score}2:{score}{last}", rule)
    sheet.page_setup.orientation, sheet.page_setup.fitToHeight = "landscape", 0
    sheet.sheet_properties.pageSetUpPr.fitToPage = True


def _heading(cells: "_Cells", column: _Column, report: Report) -> Any:
    cell = cells.make(column.heading, "heading")
    if column.help:
        cell.comment = Comment(report.say(column.help), "tuzet", height=130, width=320)
    return cell


def _values(key: Key, segment: Edited, report: Report) -> dict[str, Any]:
    result = segment.result
    removed = [(edit.start, edit.end) for edit in result.edits]
    source, notes = (segment.source or "")[:MAX_CELL], list(_notes(segment, report))
    return {
        "number": key.number,
        "key": str(key.with_cells(source, "".join(line for line, _ in notes))),
        "place": report.place(segment),
        "score": None if result.score is None else round(result.score),
        "src": _rich(marked(source, flagged=segment.source_spans)),
        "mt": _rich(marked(result.mt, removed=removed)),
        "edited": _rich(marked(result.text, added=landed(result.edits), flagged=segment.flagged_spans)),
        "notes": _rich(notes),
        "pe": _escaped(result.text),
        "tick": None,
    }


def _notes(segment: Edited, report: Report) -> Iterator[tuple[str, str]]:
    """A line for each flag, errors first, and then one for each reason for an edit."""
    lines = []
    for flag in sorted(segment.result.flags, key=lambda flag: flag.severity != "error"):
        label = report.say("review-error" if flag.severity == "error" else "review-warning")
        lines.append((f"{label}: {flag_in_words(flag, report.report_lang)}", "error" * (flag.severity == "error")))
    changes: dict[str, dict[str, None]] = defaultdict(dict)
    for edit in segment.result.edits:
        change = f"{visible(edit.before[:60]) or '∅'} → {visible(edit.after[:60]) or '∅'}"
        changes[why_edited(edit, report.report_lang)][change] = None
    lines += [(f"{', '.join(list(each)[:_EXAMPLES])} ({why})", "quiet") for why, each in changes.items()]
    length = 0
    # A line that starts in any other way is taken for a reviewer's.
    for line, mark in dict.fromkeys((_UNPRINTED.sub(" ", line), mark) for line, mark in lines):
        if length + len(line) >= MAX_CELL:
            break
        yield f"\n{line}" if length else line, mark
        length += len(line) + 1


def _rich(stretches: Iterable[tuple[str, str]]) -> str | CellRichText:
    """Excel drops a run that is only white space, so that joins its neighbour."""
    runs: list[tuple[str, str]] = []
    for text, mark in stretches:
        if runs and (text.isspace() or runs[-1][0].isspace()):
            before, marked_before = runs.pop()
            text, mark = before + text, marked_before if text.isspace() else mark
        runs.append((text, mark))
    blocks = [TextBlock(_MARKS[mark], _escaped(text)) if mark else _escaped(text) for text, mark in runs]
    if any(isinstance(block, TextBlock) for block in blocks):
        return CellRichText(blocks)
    return "".join(map(str, blocks))


def _escaped(text: str) -> str:
    """XML cannot hold a control character, so a workbook writes its number."""
    return _CONTROL.sub(lambda match: f"_x{ord(match[0]):04X}_", text).replace("\ufffe", "").replace("\uffff", "")


class _FittedRow(RowDimension):
    """A height that is only a first guess: a spreadsheet fits it again when the row is edited."""

    @property
    def customHeight(self) -> bool:
        return False


class _Cells:
    """Makes the cells of a worksheet. openpyxl is slow to set a style, so each is set once and then copied."""

    def __init__(self, sheet: Any) -> None:
        self._sheet = sheet
        self._models: dict[str, Any] = {name: WriteOnlyCell(sheet) for name in _STYLES}
        self._rows = 0
        for name, model in self._models.items():
            for attribute, value in _STYLES[name].items():
                setattr(model, attribute, value)

    def make(self, value: Any, style: str) -> Any:
        cell: Any = WriteOnlyCell(self._sheet, None if value == "" else value)
        cell._style = copy(self._models[style]._style)
        if value and isinstance(value, str):
            # openpyxl would take "=1+1" for a formula, and "#N/A" for an error.
            cell.data_type = "s"
        if str(value).startswith(("=", "+", "-", "@", "'")):
            cell.quotePrefix = True
        return cell

    def append(self, cells: list[Any], widths: list[int]) -> None:
        """Add a row, as high as its text needs in columns of these `widths`. LibreOffice does not work that out."""
        lines = max(
            sum(math.ceil(len(line) * _LETTER_WIDTH / width) or 1 for line in str(cell.value).split("\n"))
            for cell, width in zip(cells, widths, strict=True)
            if width
        )
        self._rows += 1
        self._sheet.row_dimensions[self._rows] = _FittedRow(
            self._sheet, self._rows, min(lines * _LINE_HEIGHT + 3, _MAX_HEIGHT)
        )
        self._sheet.append(cells)


def _add_instructions(book: Workbook, columns: Iterable[_Column], report: Report) -> None:
    sheet = book.create_sheet(report.say("review-instructions-sheet"))
    sheet.column_dimensions["A"].width = width = 80
    cells = _Cells(sheet)
    title = Reason("review-title", name=report.title).worded(report.report_lang)
    cells.append([cells.make(_escaped(title), "heading")], [width])
    # The summary explains the score.
    helped = [column for column in columns if column.help != "review-score-help"]
    explained = [f"{column.heading} — {report.say(column.help)}" for column in helped if column.help]
    for line in [report.summary(), report.say("review-sheet-help"), *explained]:
        cells.append([cells.make(line, "text")], [width])
