"""Excel workbooks: every sheet that has the wanted columns."""

import io
import logging
import warnings
from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import datetime, time
from functools import partial
from itertools import chain, islice, repeat
from typing import Any, NamedTuple

import regex

from tuzet.documents.cells import Cell, in_file, table_document
from tuzet.documents.columns import MissingColumn, Row, Schema, edited_columns, translated_columns
from tuzet.documents.contexts import make_context
from tuzet.documents.document import Changes, Document, Request
from tuzet.documents.layout import SAMPLE, Layout, find_layout
from tuzet.documents.limits import MAX_ROWS
from tuzet.documents.office import Package, keeping_spaces
from tuzet.documents.passages import HIDDEN, Fragment, Passage, Splice, looking, spliced, to_fill, unescaped
from tuzet.documents.xmltree import Element, elements, end_of, escaper, filled, inside
from tuzet.errors import InputError
from tuzet.io.files import StrPath

log = logging.getLogger(__name__)

_FIXED = regex.compile(r"(?P<whole>0+)(?:\.(?P<fraction>0+))?(?P<percent>%?)")
_CONTROL = regex.compile(r"_x00[01][\dA-Fa-f]_")


class _Sheet(NamedTuple):
    """An openpyxl worksheet that has the table. `prefix` goes before a row's or a cell's name, if several sheets do."""

    worksheet: Any
    layout: Layout
    prefix: str = ""

    @property
    def part(self) -> str:
        return self.worksheet._worksheet_path


class _Workbook:
    def __init__(self, path: StrPath, schema: Schema) -> None:
        self.package = Package(path, "XLSX")
        self.package.refuse_entities()
        found, missing = [], []
        # openpyxl reports a damaged part with whichever exception its code happens to meet.
        with self.package.reading((Exception,)):
            for worksheet in self._load(data_only=False).worksheets:
                top = [[_shown(cell) for cell in row] for row in islice(worksheet.iter_rows(), SAMPLE)]
                try:
                    found.append(_Sheet(worksheet, find_layout(top, schema, self._name(worksheet))))
                except MissingColumn as error:
                    missing.append((worksheet, error))
            if not found:
                raise max((error for _, error in missing), key=lambda error: len(error.headings))
        # Beside a real table, a lone column of prose is more likely a cover note.
        self.sheets = [sheet for sheet in found if not sheet.layout.by_cells or len(sheet.layout.columns) > 1] or found
        if not schema.clues:
            most = max(len(sheet.layout.columns) for sheet in found)
            self.sheets = [sheet for sheet in found if len(sheet.layout.columns) > 1 or most == 1]
        if len(self.sheets) > 1:
            self.sheets = [sheet._replace(prefix=f"{sheet.worksheet.title}!") for sheet in self.sheets]
        for sheet in self.sheets:
            sheet.layout.announce(self._name(sheet.worksheet))
        for worksheet, fault in missing:
            if sum(map(bool, fault.headings)) > 1:
                log.info("%s: no such table is on it, so it is left out", self._name(worksheet))

    def _name(self, worksheet: Any) -> str:
        return f"{self.package.path}, sheet {worksheet.title!r}"

    def layout(self, lang: str | None) -> Layout:
        """That of the first sheet, with the languages that all the sheets agree on. `lang` is what the user named."""
        layouts = [sheet.layout for sheet in self.sheets]
        languages = sorted({layout.lang for layout in layouts if layout.lang})
        if len(languages) > 1 and not lang:
            raise InputError(f"{self.package.path}: it has sheets in {', '.join(languages)}; choose one with --lang")
        sources = {layout.source_lang for layout in layouts}
        source_lang = sources.pop() if len(sources) == 1 else None
        return layouts[0]._replace(lang=lang or next(iter(languages), None), source_lang=source_lang)

    def _load(self, data_only: bool) -> Any:
        from openpyxl import load_workbook

        # Its warnings are about what it would lose in saving, and it saves nothing here.
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(self.package.data), read_only=True, data_only=data_only, keep_links=False)
        for sheet in book.worksheets:
            # Some programs write a wrong size, which would cut the table short.
            sheet.reset_dimensions()
        return book

    def _results(self, sheet: _Sheet) -> Iterator[tuple[int, Any]]:
        yield from enumerate(self._load(data_only=True)[sheet.worksheet.title].iter_rows(), 1)

    def rows(
        self, sheet: _Sheet, *, strict: bool, whole: bool = False
    ) -> Iterator[tuple[int, dict[str, str], dict[int, str]]]:
        """The number of each row, its wanted cells, and by position those that were read: with `whole`, all.

        A formula reads as its stored result, which `strict` demands.
        """
        results, columns, heading = self._results(sheet), sheet.layout.columns, sheet.layout.headings
        with self.package.reading((Exception,)):
            for number, row in islice(enumerate(sheet.worksheet.iter_rows(), 1), sheet.layout.start, None):
                if number > MAX_ROWS:
                    raise InputError(f"{self.package.path}: a sheet of more than {MAX_ROWS:,} rows")
                cells = dict(enumerate(row)) if whole else {at: row[at] for at in columns.values() if at < len(row)}
                if formulas := [at for at, cell in cells.items() if cell.data_type == "f"]:
                    computed = next(row for at, row in results if at == number)
                    for at in formulas:
                        written, cells[at] = cells[at], computed[at]
                        if strict and cells[at].value is None and cells[at].data_type == "n":
                            raise InputError(
                                f"{self.package.path}, cell {sheet.prefix}{written.coordinate}: a formula without a "
                                "stored result; open the file in a spreadsheet and save it"
                            )
                shown = {at: _shown(cell) for at, cell in cells.items()}
                texts = {name: shown.get(at, "") for name, at in columns.items()}
                if texts != heading and any(map(str.strip, texts.values())):
                    yield number, texts, shown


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
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    book = _Workbook(path, schema)
    for sheet in book.sheets:
        whole = not schema.whole_with.isdisjoint(sheet.layout.columns)
        for number, cells, shown in book.rows(sheet, strict=True, whole=whole):
            # A column without a heading may be filled only further down.
            headed = zip(chain(sheet.layout.header, repeat("")), shown.values(), strict=False) if whole else ()
            yield Row(f"row {sheet.prefix}{number}", cells, tuple(headed))


def read(path: StrPath, request: Request) -> Document:
    """Edits the stored strings, since a workbook that openpyxl saves loses its charts and its formulas' results."""
    book = _Workbook(path, edited_columns(request))
    strings = _SharedStrings(book.package)
    passages: list[Passage] = []
    pointers: dict[str, tuple[str, Element]] = {}
    for sheet in book.sheets:
        for place, texts, xml, cell, write in _translations(book, sheet):
            context = make_context(texts.get("context", ""))
            passage = partial(Cell, place, source=texts.get("src"), context=context, replace=in_file(write, sheet.part))
            if cell and cell.get("t") == "s" and (pointer := cell.first("v")) and pointer.text:
                pointers[place] = sheet.part, pointer
                pieces, finish = _string(strings.xml, strings.items[int(pointer.text)], texts["mt"])
                passages.append(passage(pieces, part=place, finish=finish))
            elif cell and (string := cell.first("is")):
                pieces, finish = _string(xml, string, texts["mt"])
                passages.append(passage(pieces, part=sheet.part, finish=finish))
            elif not texts["mt"]:
                passages.append(passage([]))

    def render(changes: Changes) -> bytes:
        # Other cells may share a string, so an edited cell gets a new one.
        splices = {sheet.part: list(changes.get(sheet.part, ())) for sheet in book.sheets}
        edited: list[tuple[int, list[Splice]]] = []
        for place, (part, pointer) in pointers.items():
            if changes.get(place):
                splices[part].append(
                    Splice(pointer.start, pointer.close, f"<{pointer.tag}>{len(strings.items) + len(edited)}")
                )
                edited.append((int(pointer.text), changes[place]))
        return book.package.rewritten(splices | {strings.part: strings.extended(edited)})

    return table_document(passages, render, book.layout(request.lang), binary=True)


def untranslated(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to translate into the language of `request`."""
    book = _Workbook(path, translated_columns(request))
    passages = [
        replace(to_fill(place, texts["src"], write, make_context(texts.get("context", ""))), part=sheet.part)
        for sheet in book.sheets
        for place, texts, _, _, write in _translations(book, sheet)
        if not texts["mt"].strip()
    ]
    return table_document(passages, book.package.rewritten, book.layout(request.lang), binary=True)


class _Translation(NamedTuple):
    """The translation's cell in one row.

    Attributes:
        texts: The wanted cells of the row, as they read.
        xml: Of the sheet.
        cell: Its element, which an empty cell may lack.
        write: Gives the splices that replace it with a text.
    """

    place: str
    texts: dict[str, str]
    xml: str
    cell: Element | None
    write: Callable[[str], list[Splice]]


def _translations(book: _Workbook, sheet: _Sheet) -> Iterator[_Translation]:
    """Those that are not formulas."""
    from openpyxl.utils import get_column_letter

    column = sheet.layout.columns["mt"] + 1
    xml, letter = book.package.text(sheet.part), get_column_letter(column)
    texts = {number: cells for number, cells, _ in book.rows(sheet, strict=False)}
    name = f"{book.package.path}, {sheet.part}"
    hidden_columns = _hidden_columns(xml, name)
    is_hidden = sheet.worksheet.sheet_state != "visible" or any(
        first <= at + 1 <= last for first, last in hidden_columns for at in sheet.layout.columns.values()
    )
    for number, row in _rows(xml, name):
        cell = row.get(column)
        if number in texts and not (cell and cell.first("f")):
            write = _writer(xml, row, column, f"{letter}{number}")
            mark = HIDDEN * (is_hidden or _is_hidden(next(iter(row.values())).parent))
            yield _Translation(f"cell {sheet.prefix}{letter}{number}{mark}", texts[number], xml, cell, write)


def _is_hidden(element: Element | None) -> bool:
    """Of a row or a column. One that is dragged shut has no height or width."""
    return bool(
        element and (element.get("hidden") in ("1", "true") or "0" in (element.get("ht"), element.get("width")))
    )


def _hidden_columns(xml: str, name: str) -> list[tuple[int, int]]:
    """The first and the last of each range. They are listed before the rows."""
    listed = regex.search(r"(?s)<((?:\w+:)?cols)>.*?</\1>", xml, endpos=xml.find("sheetData"))
    columns = filter(_is_hidden, elements(listed[0], name, ("col",)) if listed else ())
    return [
        (int(each.get("min")), int(each.get("max")))
        for each in columns
        if each.get("min").isdecimal() and each.get("max").isdecimal()
    ]


def _writer(xml: str, row: dict[int, Element], column: int, name: str) -> Callable[[str], list[Splice]]:
    """Writes the cell `name` as a string: in place of the old one, with its style, or in its turn among the others."""
    old, later = row.get(column), [cell for at, cell in row.items() if at > column]
    any_cell = next(iter(row.values()))
    if old:
        start, end = old.start, end_of(xml, old)
    else:
        start = end = later[0].start if later else inside(xml, any_cell.parent or any_cell)[1]
    prefix, style = any_cell.tag.removesuffix("c"), f' s="{old.get("s")}"' if old and old.get("s").isdigit() else ""

    def write(text: str) -> list[Splice]:
        string = f'<{prefix}t xml:space="preserve">{_escaped(text)}</{prefix}t>'
        cell = f'<{prefix}c r="{name}"{style} t="inlineStr"><{prefix}is>{string}</{prefix}is></{prefix}c>'
        return [Splice(start, end, cell)]

    return write


def _rows(xml: str, name: str) -> Iterator[tuple[int, dict[int, Element]]]:
    """The number of each row, and its cells by column. One that gives no address follows the one before it."""
    from openpyxl.utils import column_index_from_string

    number = 0
    for row in elements(xml, name, ("row",)):
        number, column, cells = int(float(row.get("r") or number + 1)), 0, {}
        for cell in row.all("c"):
            column = column_index_from_string(cell.get("r").rstrip("0123456789")) if cell.get("r") else column + 1
            cells[column] = cell
        yield number, cells


def _string(xml: str, string: Element, shown: str) -> tuple[list[Fragment], Callable[[list[Splice]], list[Splice]]]:
    """The pieces of a stored string that reads as `shown`, and the `finish` of its passage."""
    texts = [text for run in [string, *string.all("r")] for text in run.all("t")]
    if len(texts) == 1 and "\r" not in shown and xml.find("_x", texts[0].start, texts[0].close) < 0:
        # Some programs write each Cyrillic letter as a reference, and a piece for each would be slow.
        return [Fragment(shown, 0, len(shown), str)], partial(_rewritten, xml, texts[0], shown)
    looks = (looking(text.start, text.pieces(), _style(xml, text)) for text in texts)
    pieces = [split for look in looks for piece in look for split in _with_controls(piece)]
    return pieces, partial(keeping_spaces, xml, texts)


def _style(xml: str, text: Element) -> str:
    """The properties of the run that holds `text`."""
    properties = text.parent and text.parent.first("rPr")
    return xml[properties.start : properties.close] if properties else ""


def _rewritten(xml: str, text: Element, shown: str, splices: list[Splice]) -> list[Splice]:
    """The `splices` of the text `shown`, as a new content for its element."""
    return keeping_spaces(xml, [text], [filled(xml, text, _escaped(spliced(shown, splices)))])


def _escaped(text: str) -> str:
    return "".join(map(escaper("utf-8"), text))


def _with_controls(piece: Fragment) -> Iterator[Fragment]:
    if piece.escape and "_x00" in piece.text:
        return unescaped(piece.text, piece.start, _CONTROL, lambda raw: Fragment(chr(int(raw[2:6], 16))), piece.escape)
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
