"""What a format hands over to be edited."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import NamedTuple, Protocol

import regex

from tuzet.documents import format_of
from tuzet.documents.limits import MAX_FILE
from tuzet.documents.passages import Passage, Splice, spliced
from tuzet.errors import InputError
from tuzet.io.files import MAX_LINE, Encoding, StrPath, decode, find_encoding

log = logging.getLogger(__name__)

Changes = Mapping[str, list[Splice]]
"""By `Passage.part`."""


class Request(NamedTuple):
    """What the user said about a file. `lang` is a code as `language_code` gives it."""

    encoding: str | None = None
    lang: str | None = None
    column: str | None = None


@dataclass
class Document:
    passages: list[Passage]
    """Those that may be edited."""
    render: Callable[[Changes], bytes]
    lang: str | None = None
    source_lang: str | None = None
    binary: bool = False
    relabel: Sequence[Splice] = ()
    """What names `Request.lang` as the file's language, once it is translated."""


class Editable(Protocol):
    def read(self, path: StrPath, request: Request) -> Document:
        """The file, which `render` gives back unchanged but for the splices."""


def document_format(path: StrPath) -> ModuleType | None:
    # A .txt file is a table only where a table is asked for.
    return None if Path(path).suffix.lower() in ("", ".txt") else format_of(path, "read")


def check_column(path: StrPath, column: str | None) -> None:
    if column and not getattr(document_format(path), "COLUMNS", False):
        raise InputError(f"--column is for tables, and {path} is not one")


def read_document(path: StrPath, request: Request, to_translate: bool = False) -> Document:
    if not Path(path).is_file():
        raise InputError(f"{path}: no such file")
    module = document_format(path)
    document = getattr(module, "untranslated" if to_translate and hasattr(module, "untranslated") else "read")(
        path, request
    )
    for passage in document.passages:
        if len(passage.text) > MAX_LINE:
            raise InputError(f"{path}, {passage.place}: longer than {MAX_LINE:,} characters")
    return document


class StoredText:
    """A text file whose lines may have any length. `declaration` finds the encoding that the file names for itself."""

    def __init__(self, path: StrPath, encoding: str | None, declaration: regex.Pattern[str] | None = None) -> None:
        self.path, self._declaration = path, declaration
        try:
            with Path(path).open("rb") as stream:
                head = stream.read(65536)
        except OSError as error:
            raise InputError(f"{path}: {error.strerror}") from error
        declared = declaration and declaration.search(head.decode("latin-1"))
        # A declaration that can be read as ASCII is not in UTF-16, whatever it says.
        if encoding or not declared or declared["name"].lower().startswith(("utf", "unicode")):
            self.encoding: Encoding = find_encoding(head[:4], encoding)
            return
        try:
            self.encoding = find_encoding(head[:4], declared["name"])
        except InputError as error:
            line = head.count(b"\n", 0, declared.start("name")) + 1
            raise InputError(f"{path}, line {line}: {error}; name the right one with --encoding") from error

    def chunks(self, *, lines: bool = False) -> Iterator[str]:
        with Path(self.path).open("rb") as stream:
            yield from decode(stream, self.encoding, self.path, lines=lines)

    def whole(self) -> str:
        if Path(self.path).stat().st_size > MAX_FILE:
            raise InputError(f"{self.path}: larger than {MAX_FILE // 10**6} MB; split it")
        return "".join(self.chunks())

    def renderer(self, text: str) -> Callable[[Changes], bytes]:
        return lambda changes: self._encode(spliced(text, changes.get("", ())))

    def _encode(self, text: str) -> bytes:
        try:
            return (self.encoding.mark + text).encode(self.encoding.codec)
        except UnicodeEncodeError as error:
            log.warning("%s has no %r, so the result is in UTF-8", self.encoding.codec, error.object[error.start])
        if declared := self._declaration and self._declaration.search(text):
            text = spliced(text, [Splice(*declared.span("name"), "UTF-8")])
        return text.encode()
