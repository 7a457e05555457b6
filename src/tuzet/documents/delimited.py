"""TSV and CSV, with whichever separator the header shows."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import accumulate, islice

import regex

from tuzet.documents.cells import Cell, in_file, table_document
from tuzet.documents.columns import Row, Schema, edited_columns, translated_columns
from tuzet.documents.contexts import make_context
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.layout import HEADER_WITHIN, SAMPLE, find_header, find_layout
from tuzet.documents.passages import Fragment, Passage, Splice, spliced, to_fill, unescaped
from tuzet.errors import InputError
from tuzet.io.files import MAX_LINE, StrPath, TextFile, without_end

SEPARATORS = "\t,;|"

_DOUBLED = regex.compile('""')
_FORMULA = regex.compile(r"\s*[-=+@]")

csv.field_size_limit(MAX_LINE)


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    table = _Table(TextFile(path, encoding).with_ends, schema, path)
    header = () if schema.whole_with.isdisjoint(table.columns) else table.layout.header
    for number, cells in table.body():
        yield Row(f"line {number}", table.wanted(cells), tuple(zip(header, cells, strict=False)))


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    return _document(path, request, edited_columns(request), filling=False)


def untranslated(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to translate into the language of `request`."""
    return _document(path, request, translated_columns(request), filling=True)


def _document(path: StrPath, request: Request, schema: Schema, filling: bool) -> Document:
    file = StoredText(path, request.encoding)
    text = file.whole()
    lines = list(io.StringIO(text, newline="\n"))
    table = _Table(lambda: lines, schema, path)
    starts, column = [0, *accumulate(map(len, table.lines()))], table.columns["mt"]
    passages: list[Passage] = []
    for number, cells in table.body():
        if cells[column].startswith("="):
            continue
        place, texts = f"line {number}", table.wanted(cells)
        source, context = texts.get("src"), make_context(texts.get("context", ""))
        start, end, quoted = table.span(text, starts[number - 1], cells, column)
        write = partial(table.filled, text, start, end, quoted)
        if not filling:
            raw = text[start:end]
            pieces = unescaped(raw, start, _DOUBLED, lambda _: '"', str) if quoted else [Fragment(raw, start, end, str)]
            finish = partial(table.written, text, start, end, quoted)
            passages.append(Cell(place, list(pieces), source, finish=finish, context=context, replace=in_file(write)))
        elif not cells[column].strip():
            passages.append(to_fill(place, source or "", write, context))
    return table_document(passages, file.renderer(text), table.layout)


def _split(lines: Iterable[str], separator: str) -> list[list[str]]:
    """Each line on its own, which is enough to find the layout by."""
    return [next(csv.reader([line], delimiter=separator)) for line in lines]


def _separator(top: list[str], schema: Schema) -> str:
    """The one that gives the most headings that are understood, or else the most rows as wide as the header."""

    def fit(separator: str) -> tuple[int, int, int]:
        rows = _split(top, separator) or [[]]
        index, understood = find_header(rows, schema)
        width = len(rows[index])
        if width < 2:
            return 0, 0, 0
        alike = sum(len(row) == width for row in rows)
        if understood:
            return understood, alike, width
        return 0, alike if alike > sum(map(any, rows)) / 2 else 0, 0

    return max(SEPARATORS, key=fit)


class _Table:
    """The dialect and the layout of a file. `lines` reads the file anew each time."""

    def __init__(self, lines: Callable[[], Iterable[str]], schema: Schema, path: StrPath) -> None:
        self._lines, self._path = lines, path
        # Spreadsheets on a Mac may end lines with CR. Anywhere but in the first line, a lone CR is text.
        self._mac = "\r" in next(iter(lines()), "").rstrip("\r\n")
        top = [without_end(line).replace("\r", " ") for line in islice(self.lines(), SAMPLE)]
        self._separator = _separator(top[:HEADER_WITHIN], schema)
        rows = _split(top, self._separator)
        self.layout = find_layout(rows, schema, path)
        if self.layout.by_cells and len(self.layout.header) == 1:
            # More likely the separator was not found, and an edit would damage the rows.
            raise schema.missing(next(iter(self.layout.columns)), rows[0], path)
        self.layout.announce(path)
        self.columns = self.layout.columns
        self._skip = find_header(rows, schema)[0]
        first = rows[self._skip]
        self._needed = max((self.columns[name] for name in schema.required), default=0) + 1
        self._padded = self._separator != "\t" and len(first) > 1 and all(cell[:1] == " " for cell in first[1:])
        self._has_header = self.layout.start > self._skip
        self._surely_quoted = self._separator != "\t" or (self._has_header and '"' in top[self._skip])
        self._quoted = self._surely_quoted or self._is_quoted()

    def lines(self) -> Iterable[str]:
        if self._mac:
            return (part for line in self._lines() for part in io.StringIO(line, newline=""))
        return self._lines()

    def body(self) -> Iterator[tuple[int, list[str]]]:
        """The rows below the header, each with its first line."""
        records = self._records(self._quoted)
        header = next(records)[1] if self._has_header else self.layout.header
        for number, cells in records:
            if not any(map(str.strip, cells)) or cells == header:
                continue
            if len(cells) < self._needed or any(map(str.strip, cells[len(header) :])):
                raise InputError(f"{self._path}, line {number}: {len(cells)} fields where the header has {len(header)}")
            yield number, cells

    def wanted(self, cells: list[str]) -> dict[str, str]:
        return {name: cells[position] if position < len(cells) else "" for name, position in self.columns.items()}

    def _records(self, quoted: bool) -> Iterator[tuple[int, list[str]]]:
        lines, number = islice(self.lines(), self._skip, None), self._skip + 1
        if not quoted:
            yield from enumerate((without_end(line).split(self._separator) for line in lines), number)
            return
        reader = csv.reader(lines, delimiter=self._separator, skipinitialspace=self._padded, strict=True)
        try:
            for cells in reader:
                yield number, cells
                number = self._skip + reader.line_num + 1
        except csv.Error as error:
            raise InputError(f"{self._path}, line {number}: broken quoting ({str(error).split(' - ')[0]})") from error

    def _is_quoted(self) -> bool:
        """Corpora keep quotes in TSV as text, but a spreadsheet quotes cells as in CSV, and then does so throughout."""
        marked = False
        for cell in (cell for _, cells in self._records(quoted=False) for cell in cells if '"' in cell):
            if cell[0] != '"' and cell[-1] != '"' and '""' not in cell:
                return False
            marked = True
        if not marked:
            return False
        widths, needed_quotes = set(), False
        try:
            for _, cells in self._records(quoted=True):
                widths.add(len(cells) if any(map(str.strip, cells)) else 0)
                needed_quotes |= any(mark in cell for cell in cells for mark in "\n\t")
        except InputError:
            return False
        raw = (cell for _, cells in self._records(quoted=False) for cell in cells)
        return len(widths - {0}) == 1 and (needed_quotes or any(cell[:1] == '"' and '""' in cell[1:] for cell in raw))

    def span(self, text: str, position: int, cells: list[str], column: int) -> tuple[int, int, bool]:
        """Where the text of a cell stands in the row that starts at `position`, and whether quotes enclose it."""
        for cell in cells[: column + 1]:
            while self._padded and text.startswith(" ", position):
                position += 1
            quoted = self._quoted and text.startswith('"', position)
            if quoted:
                start = position + 1
                end = start + len(cell) + cell.count('"')
                position = end + 2
            else:
                start, end = position, position + len(cell)
                position = end + 1
        return start, end, quoted

    def filled(self, text: str, start: int, end: int, quoted: bool, cell: str) -> list[Splice]:
        return self.written(text, start, end, quoted, [Splice(start, end, cell)])

    def written(self, text: str, start: int, end: int, quoted: bool, splices: list[Splice]) -> list[Splice]:
        """The splices of a cell, with the quoting that it now needs."""
        if quoted:
            splices = [splice._replace(text=splice.text.replace('"', '""')) for splice in splices]
        cell = spliced(text, splices, start, end)
        # A spreadsheet takes a cell after an apostrophe as text. A sign that was there before is the user's own.
        if _FORMULA.match(cell) and cell.lstrip()[0] != text[start:end].lstrip()[:1]:
            cell = f"'{cell}"
        if not self._quoted:
            cell = regex.sub(r"[\t\n]", " ", cell)
        elif not quoted and (any(map(cell.count, self._separator + "\r\n")) or cell.startswith('"')):
            cell = '"{}"'.format(cell.replace('"', '""'))
        # In TSV, quotes that a cell no longer needs would be read as its text.
        if quoted and not self._surely_quoted and not any(mark in cell for mark in '"\t\r\n'):
            return [Splice(start - 1, end + 1, cell)]
        return [Splice(start, end, cell)]
