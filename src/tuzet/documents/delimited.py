"""TSV and CSV, with whichever separator the header shows."""

import csv
from collections.abc import Iterator
from itertools import islice

from tuzet.documents.columns import Row, Schema
from tuzet.errors import InputError
from tuzet.text.files import MAX_LINE, StrPath, TextFile, without_end

SUFFIXES = (".tsv", ".csv", ".tab", ".txt")
SEPARATORS = "\t,;|"
HEADER_WITHIN = 20

csv.field_size_limit(MAX_LINE)


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    file = TextFile(path, encoding)
    top = [line.replace("\r", " ") for line in islice(file, HEADER_WITHIN)]
    headers = {
        mark: schema.find_header(next(csv.reader([line], delimiter=mark)) for line in top) for mark in SEPARATORS
    }
    separator = max(SEPARATORS, key=lambda mark: (len(schema.match(headers[mark][1])), len(headers[mark][1])))
    skip, header = headers[separator]
    columns = schema.locate(header, path)
    needed = max((columns[name] for name in schema.required), default=0) + 1

    quoted = separator != "\t" or _is_quoted(file, skip)
    for number, cells in islice(_records(file, skip, separator, quoted), 1, None):
        if not any(map(str.strip, cells)) or cells == header:
            continue
        if len(cells) < needed or any(map(str.strip, cells[len(header) :])):
            raise InputError(f"{path}, line {number}: {len(cells)} fields where the header has {len(header)}")
        cells += [""] * len(header)
        yield Row(f"line {number}", {name: cells[position] for name, position in columns.items()})


def _records(file: TextFile, skip: int, separator: str, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    lines = islice(file.with_ends(), skip, None)
    if not quoted:
        yield from enumerate((without_end(line).split(separator) for line in lines), skip + 1)
        return
    reader = csv.reader(lines, delimiter=separator, strict=True)
    number = skip + 1
    try:
        for cells in reader:
            yield number, cells
            number = skip + reader.line_num + 1
    except csv.Error as error:
        raise InputError(f"{file.name}, line {number}: broken quoting ({str(error).split(' - ')[0]})") from error


def _is_quoted(file: TextFile, skip: int) -> bool:
    """Corpora keep quotes in TSV as text, but a spreadsheet quotes cells as in CSV, and then does so throughout."""
    if '"' in next(islice(file, skip, None)):
        return True
    raw = _records(file, skip, "\t", quoted=False)
    if any(
        '"' in cell and not cell.startswith('"') and '""' not in cell and cell[-1] != '"'
        for _, cells in raw
        for cell in cells
    ):
        return False
    try:
        widths, needed_quotes = set(), False
        for _, cells in _records(file, skip, "\t", quoted=True):
            widths.add(len(cells))
            needed_quotes |= any(mark in cell for cell in cells for mark in "\n\t")
    except InputError:
        return False
    doubled = any('""' in line.replace('\t""\t', "") and ('\t"' in line or line[0] == '"') for line in file if line)
    return (needed_quotes or doubled) and len(widths - {0}) == 1
