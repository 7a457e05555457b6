"""Editing and checking a whole file, in any format.

file = open_file("manual.docx", lang="kk")
file.write(file.edit(file.editor(level="light")), "edited.docx")
"""

from collections.abc import Mapping, Sequence
from pathlib import Path

from tuzet.chain.workers import Workers
from tuzet.documents import formats
from tuzet.documents.columns import UnclearColumns
from tuzet.documents.document import TEXT, Request, choose_format, document_format, make_request
from tuzet.documents.review import Edited
from tuzet.documents.review.decisions import Review
from tuzet.documents.unsupported import refuse_binary
from tuzet.editing.documents import DocumentFile
from tuzet.editing.file import File, FileSegment, need_of_person
from tuzet.editing.lines import LinesFile
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.languages.identification import detect_language

__all__ = [
    "Edited",
    "File",
    "FileSegment",
    "Review",
    "UnclearColumns",
    "Workers",
    "need_of_person",
    "open_file",
    "open_review",
    "suffixes",
]


def open_file(
    path: StrPath,
    *,
    lang: str | None = None,
    source: StrPath | None = None,
    source_lang: str | None = None,
    column: str | None = None,
    columns: Mapping[str, str] | None = None,
    encoding: str | None = None,
    format: str | None = None,
    document: bool = False,
    also: Sequence[StrPath] = (),
) -> File:
    """Read a translation, in the format of its suffix or else line for line.

    Args:
        path: The file, or `-` for standard input.
        lang: Its language. A bilingual file or a table may name that itself.
        source: The file that it translates, unless it holds its source itself.
        source_lang: The language of the source, which chooses among the columns of a table.
        column: Short for `columns={"mt": column}`.
        columns: For a table, the heading or letter of its `mt` and its `src`. `"src": ""` says that it has no source.
        encoding: The code page of the files, if they are not Unicode.
        format: `text` or a name in `tuzet.documents.FORMATS`, if the suffix is not to decide.
        document: Plain text is one text, whose source may break into other lines.
        also: For plain text, files with other systems' translations.

    Raises:
        UnclearColumns: A table's columns cannot be told apart. Its `headings` are those to choose from.
        InputError: Any other fault of the input.
    """
    request = make_request(
        detect_language,
        lang=lang,
        source_lang=source_lang,
        column=column,
        columns=columns,
        encoding=encoding,
        format=format,
    )
    found = choose_format(path, request)
    if path == source == "-":
        raise InputError("the translation and its source cannot both be standard input")
    if also and (found or (format != TEXT and any(map(document_format, also)))):
        raise InputError("--also compares plain text files, line for line")
    if not found:
        if source and _source_format(source, path, request) != TEXT:
            raise InputError(f"{source}: the source of plain text must be plain text")
        return LinesFile(path, request, source, also, document)
    if not source:
        return DocumentFile(path, request, is_table=found.has_columns)
    if found.has_columns:
        request = request._replace(columns={"src": "", **(request.columns or {})})
    file = DocumentFile(path, request, is_table=found.has_columns)
    file.take_source(open_file(source, encoding=encoding, format=_source_format(source, path, request)))
    return file


def open_review(path: StrPath, *others: StrPath, encoding: str | None = None) -> Review:
    """Read what reviewers returned, for `File.edit`: review sheets, or the decisions saved from the web page.

    `encoding` is the code page of a file that is not Unicode.
    """
    return Review([path, *others], encoding, detect_language)


def suffixes() -> list[str]:
    """Those of the formats that can be edited."""
    return sorted(formats("read"))


def _source_format(source: StrPath, path: StrPath, request: Request) -> str | None:
    """The `format` of a source file. It is only read, so whatever is text and has no parser is plain text."""
    if request.format == TEXT or (request.format and Path(source).suffix == Path(path).suffix):
        return request.format
    if document_format(source):
        return None
    refuse_binary(source)
    return TEXT
