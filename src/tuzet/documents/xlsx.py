"""Excel workbooks: the first sheet that has the wanted columns."""

import io
import warnings
from collections.abc import Iterator
from dataclasses import replace
from datetime import datetime, time
from functools import partial
from itertools import groupby, islice
from typing import Any

import regex

from tuzet.documents.columns import HEADER_WITHIN, Row, Schema, edited_columns, translated_columns
from tuzet.documents.document import Changes, Document, Request
from tuzet.documents.limits import MAX_ROWS
from tuzet.documents.office import Package, keeping_spaces
from tuzet.documents.passages import Passage, Piece, Splice, looking, spliced, to_fill, unescaped
from tuzet.documents.xmltree import Element, elements, end_of, escaper, inside
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_FIXED = regex.compile(r"(?P<whole>0+)(?:\.(?P<fraction>0+))?(?P<percent>%?)")
_CONTROL = regex.compile(r"_x00[01][\dA-Fa-f]_")


class _Sheet:
    def __init__(self, path: StrPath, schema: Schema) -> None:
        self.package, self._schema = Package(path, "XLSX"), schema
        self.package.refuse_entities()
        # openpyxl reports a damaged part with whichever exception its code happens to meet.
        with self.package.reading((Exception,)):
            sheets = sorted(self._load(data_only=False).worksheets, key=lambda sheet: sheet.sheet_state != "visible")
            tops = [(sheet, *schema.find_header(self._top(sheet))) for sheet in sheets]
            self.sheet, self._skip, self._header = max(
                tops, key=lambda top: (schema.accepts(top[2]), bool(schema.match(top[2])))
            )
        self.columns = schema.locate(self._header, f"{path}, sheet {self.sheet.title!r}")

    def _load(self, data_only: bool) -> Any:
        from openpyxl import load_workbook

        # Its warnings are about what it would lose in saving, and it saves nothing here.
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(self.package.data), read_only=True, data_only=data_only, keep_links=False)
        for sheet in book.worksheets:
            # Some programs write a wrong size, which would cut the table short.
            sheet.reset_dimensions()
        return book

    def _top(self, sheet: Any) -> list[list[str]]:
        return [[_shown(cell) for cell in row] for row in islice(sheet.iter_rows(), HEADER_WITHIN)]

    def _results(self) -> Iterator[tuple[int, Any]]:
        yield from enumerate(self._load(data_only=True)[self.sheet.title].iter_rows(), 1)

    def rows(self, *, strict: bool) -> Iterator[tuple[int, dict[str, str]]]:
        """A formula reads as its stored result, the lack of which is an error if `strict`."""
        results, heading = self._results(), {name: self._header[at] for name, at in self.columns.items()}
        with self.package.reading((Exception,)):
            for number, row in islice(enumerate(self.sheet.iter_rows(), 1), self._skip + 1, None):
                if number > MAX_ROWS:
                    raise InputError(f"{self.package.path}: a sheet of more than {MAX_ROWS:,} rows")
                cells = {name: row[at] for name, at in self.columns.items() if at < len(row)}
                if formulas := [name for name, cell in cells.items() if cell.data_type == "f"]:
                    computed = next(row for at, row in results if at == number)
                    for name in formulas:
                        written, cells[name] = cells[name], computed[self.columns[name]]
                        if strict and cells[name].value is None and cells[name].data_type == "n":
                            raise InputError(
                                f"{self.package.path}, cell {written.coordinate}: a formula without a stored result; "
                                "open the file in a spreadsheet and save it"
                            )
                texts = {name: _shown(cells[name]) if name in cells else "" for name in self.columns}
                if texts != heading and any(map(str.strip, texts.values())):
                    yield number, texts


def _shown(cell: Any) -> str:
    value = cell.value
    if value is None or isinstance(value, str):
        return _CONTROL.sub(lambda match: chr(int(match[0][2:6], 16)), value or "")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime):
        return str(value.date() if value.time() == time() else value)
    if isinstance(value, int | float) and (fixed := _FIXED.fullmatch(cell.number_format or "")):
        digits = f"{len(fixed[0].rstrip('%'))}.{len(fixed['fraction'] or '')}"
        return f"{value * (100 if fixed['percent'] else 1):0{digits}f}{fixed['percent']}"
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    for number, cells in _Sheet(path, schema).rows(strict=True):
        yield Row(f"row {number}", cells)


def read(path: StrPath, request: Request) -> Document:
    """Edits the stored strings, since a workbook that openpyxl saves loses its charts and its formulas' results."""
    from openpyxl.utils import get_column_letter

    table = _Sheet(path, edited_columns(request.column))
    package, part, column = table.package, table.sheet._worksheet_path, get_column_letter(table.columns["mt"] + 1)
    texts = {f"{column}{number}": cells for number, cells in table.rows(strict=False)}
    strings = _SharedStrings(package)
    xml, passages = package.text(part), []
    pointers: dict[str, Element] = {}
    for number, at, cell in _cells(xml, f"{path}, {part}"):
        if (name := f"{get_column_letter(at)}{number}") not in texts or cell.first("f"):
            continue
        source = texts[name].get("src")
        if cell.get("t") == "s" and (pointer := cell.first("v")) and pointer.text:
            pointers[name] = pointer
            passages.append(_passage(name, strings.xml, strings.items[int(pointer.text)], source, name))
        elif string := cell.first("is"):
            passages.append(_passage(name, xml, string, source, part))

    def render(changes: Changes) -> bytes:
        # Other cells may share a string, so an edited cell gets a new one.
        edited = [(pointer, changes[name]) for name, pointer in pointers.items() if changes.get(name)]
        repointed = [
            Splice(pointer.start, pointer.close, f"<{pointer.tag}>{number}")
            for number, (pointer, _) in enumerate(edited, len(strings.items))
        ]
        added = strings.extended([(int(pointer.text), splices) for pointer, splices in edited])
        return package.rewritten({part: [*changes.get(part, ()), *repointed], strings.part: added})

    return Document(passages, render, binary=True)


def untranslated(path: StrPath, request: Request) -> Document:
    from openpyxl.utils import get_column_letter

    table = _Sheet(path, translated_columns(request.column, request.lang))
    part, column = table.sheet._worksheet_path, table.columns["mt"] + 1
    xml, letter = table.package.text(part), get_column_letter(column)
    sources = {number: cells["src"] for number, cells in table.rows(strict=False) if not cells["mt"].strip()}
    passages = []
    for number, group in groupby(_cells(xml, f"{path}, {part}"), lambda cell: cell[0]):
        cells = {at: cell for _, at, cell in group}
        if number in sources and not (column in cells and cells[column].first("f")):
            write = partial(_new_cell, xml, cells, column, f"{letter}{number}")
            passages.append(replace(to_fill(f"cell {letter}{number}", sources[number], write), part=part))
    return Document(passages, table.package.rewritten, binary=True)


def _new_cell(xml: str, row: dict[int, Element], column: int, name: str, text: str) -> list[Splice]:
    """In place of the empty cell, with its style, or in its turn among the others."""
    old, later = row.get(column), [cell for at, cell in row.items() if at > column]
    any_cell = next(iter(row.values()))
    start = old.start if old else later[0].start if later else inside(xml, any_cell.parent or any_cell)[1]
    prefix, style = any_cell.tag.removesuffix("c"), f' s="{old.get("s")}"' if old and old.get("s").isdigit() else ""
    string = (
        f'<{prefix}is><{prefix}t xml:space="preserve">{"".join(map(escaper("utf-8"), text))}</{prefix}t></{prefix}is>'
    )
    cell = f'<{prefix}c r="{name}"{style} t="inlineStr">{string}</{prefix}c>'
    return [Splice(start, end_of(xml, old) if old else start, cell)]


def _cells(xml: str, name: str) -> Iterator[tuple[int, int, Element]]:
    """A row or a cell that gives no address follows the one before it."""
    from openpyxl.utils import column_index_from_string

    number = 0
    for row in elements(xml, name, ("row",)):
        number, column = int(float(row.get("r") or number + 1)), 0
        for cell in row.all("c"):
            column = column_index_from_string(cell.get("r").rstrip("0123456789")) if cell.get("r") else column + 1
            yield number, column, cell


def _passage(name: str, xml: str, string: Element, source: str | None, part: str) -> Passage:
    texts = [text for run in [string, *string.all("r")] for text in run.all("t")]
    pieces = [
        split for text in texts for piece in looking(text.start, text.pieces()) for split in _with_controls(piece)
    ]
    return Passage(f"cell {name}", pieces, source, part, partial(keeping_spaces, xml, texts))


def _with_controls(piece: Piece) -> Iterator[Piece]:
    if piece.escape and "_x00" in piece.text:
        return unescaped(piece.text, piece.start, _CONTROL, lambda raw: Piece(chr(int(raw[2:6], 16))), piece.escape)
    return iter([piece])


class _SharedStrings:
    def __init__(self, package: Package) -> None:
        self.part = next(iter(package.parts("sharedStrings+xml")), "")
        self.xml = package.text(self.part) if self.part else ""
        self.items = list(elements(self.xml, f"{package.path}, {self.part}", ("si",))) if self.part else []

    def extended(self, edited: list[tuple[int, list[Splice]]]) -> list[Splice]:
        """The splices that add edited copies of these strings at the end."""
        if not edited or not (root := self.items[-1].parent):
            return []
        items = [(self.items[number], splices) for number, splices in edited]
        copies = [f"{spliced(self.xml, splices, item.start, item.close)}</{item.tag}>" for item, splices in items]
        end = self.xml.index(">", self.items[-1].close if self.items[-1].children else self.items[-1].close - 1) + 1
        count = regex.search(r"""uniqueCount\s*=\s*["']\K\d+""", self.xml, pos=root.start, endpos=self.items[0].start)
        recounted = [Splice(*count.span(), str(len(self.items) + len(copies)))] if count else []
        return [*recounted, Splice(end, end, "".join(copies))]
