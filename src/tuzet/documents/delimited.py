"""TSV and CSV, with whichever separator the header shows."""

import csv
import io
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import accumulate, islice

import regex

from tuzet.documents.columns import HEADER_WITHIN, Row, Schema, edited_columns, translated_columns
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.passages import Passage, Piece, Splice, spliced, to_fill, unescaped
from tuzet.errors import InputError
from tuzet.io.files import MAX_LINE, StrPath, TextFile, without_end

SEPARATORS = "\t,;|"

_DOUBLED = regex.compile('""')
_FORMULA = regex.compile(r"\s*[-=+@]")

csv.field_size_limit(MAX_LINE)


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    table = _Table(TextFile(path, encoding).with_ends, schema, path)
    for number, cells in table.body():
        yield Row(f"line {number}", table.wanted(cells))


def read(path: StrPath, request: Request) -> Document:
    return _document(path, request, edited_columns(request.column), filling=False)


def untranslated(path: StrPath, request: Request) -> Document:
    return _document(path, request, translated_columns(request.column, request.lang), filling=True)


def _document(path: StrPath, request: Request, schema: Schema, filling: bool) -> Document:
    file = StoredText(path, request.encoding)
    text = file.whole()
    lines = list(io.StringIO(text, newline="\n"))
    table = _Table(lambda: lines, schema, path)
    starts, column, passages = [0, *accumulate(map(len, table.lines()))], table.columns["mt"], []
    for number, cells in table.body():
        if cells[column].startswith("="):
            continue
        start, end, quoted = table.span(text, starts[number - 1], cells, column)
        if filling:
            if not cells[column].strip():
                write = partial(table.filled, text, start, end, quoted)
                passages.append(to_fill(f"line {number}", table.wanted(cells)["src"], write))
            continue
        raw = text[start:end]
        pieces = unescaped(raw, start, _DOUBLED, lambda _: '"', str) if quoted else [Piece(raw, start, end, str)]
        finish = partial(table.written, text, start, end, quoted)
        passages.append(Passage(f"line {number}", list(pieces), table.wanted(cells).get("src"), finish=finish))
    return Document(passages, file.renderer(text))


class _Table:
    def __init__(self, lines: Callable[[], Iterable[str]], schema: Schema, path: StrPath) -> None:
        self._lines, self._path = lines, path
        # Spreadsheets on a Mac may end lines with CR. Anywhere but in the first line, a lone CR is text.
        self._mac = "\r" in next(iter(lines()), "").rstrip("\r\n")
        top = [line.replace("\r", " ") for line in islice(self.lines(), HEADER_WITHIN)]
        headers = {
            mark: schema.find_header(next(csv.reader([line], delimiter=mark)) for line in top) for mark in SEPARATORS
        }
        self._separator = max(SEPARATORS, key=lambda mark: (len(schema.match(headers[mark][1])), len(headers[mark][1])))
        self._skip, header = headers[self._separator]
        self.columns = schema.locate(header, path)
        self._needed = max((self.columns[name] for name in schema.required), default=0) + 1
        self._padded = self._separator != "\t" and len(header) > 1 and all(cell[:1] == " " for cell in header[1:])
        self._surely_quoted = self._separator != "\t" or '"' in top[self._skip]
        self._quoted = self._surely_quoted or self._is_quoted()

    def lines(self) -> Iterable[str]:
        if self._mac:
            return (part for line in self._lines() for part in io.StringIO(line, newline=""))
        return self._lines()

    def body(self) -> Iterator[tuple[int, list[str]]]:
        """The rows below the header, each with its first line."""
        records = self._records(self._quoted)
        _, header = next(records)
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
            start = position + quoted
            end = start + len(cell) + cell.count('"') * quoted
            position = end + quoted + 1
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
        if self._quoted and not quoted and (any(map(cell.count, self._separator + "\r\n")) or cell.startswith('"')):
            cell = '"{}"'.format(cell.replace('"', '""'))
        # In TSV, quotes that a cell no longer needs would be read as its text.
        bare = quoted and not self._surely_quoted and not any(mark in cell for mark in '"\t\r\n')
        return [Splice(start - bare, end + bare, cell)]
