"""What a format hands over to be edited."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

import regex

from tuzet.documents import FORMATS, Format, find_format
from tuzet.documents.headings import named_columns
from tuzet.documents.limits import MAX_FILE
from tuzet.documents.passages import Outcome, Passage, Splice, spliced
from tuzet.documents.unsupported import refuse_binary, refuse_structured
from tuzet.errors import InputError, unknown
from tuzet.io.files import MAX_LINE, Encoding, StrPath, decode, file_encoding, find_encoding, rereadable
from tuzet.text.codes import language_code, language_tag

log = logging.getLogger(__name__)

TEXT = "text"

Changes = Mapping[str, list[Splice]]
"""By `Passage.part`."""
KeyMark = Literal["code", "untranslatable", "optional"]
"""A key's value is no text, as a reference is; it must not be translated; or it need not be."""


class Request(NamedTuple):
    """What the user said about a file.

    Attributes:
        encoding: Its code page, if it is not Unicode.
        lang: The language of the translation, as `language_code` gives it.
        columns: The headings of a table's columns, by role: `src`, `mt`…
        format: `text` or a name in `FORMATS`, if the suffix is not to decide.
        source_lang: The language of the source.
        identify: Gives the language of a text, for a format that cannot trust what its file says.
        script: The ISO 15924 code of the script to translate into, if one was named.
    """

    encoding: str | None = None
    lang: str | None = None
    columns: Mapping[str, str] | None = None
    format: str | None = None
    source_lang: str | None = None
    identify: Callable[[str], str | None] | None = None
    script: str | None = None

    @property
    def tag(self) -> str:
        """What a translated file is labelled with: `uz`, `uz-Cyrl`."""
        return language_tag(self.lang, self.script) if self.lang else ""


@dataclass
class Document:
    """A parsed file.

    Attributes:
        passages: Those that may be edited.
        render: Gives the file's bytes, unchanged but for the splices.
        lang, source_lang: As the file names them.
        binary: It is not a text file.
        relabel: The splices that name `Request.lang` as the file's language, once it is translated.
        annotate: In a format that has notes, gives the splices that write the flags into it, in a language.
        track: In a format that tracks changes, `render` with them tracked, and the flags as comments in a language.
        columns: In a table, the headings of the columns that were taken, by role.
        header: In a table, all its headings.
        join: In subtitles, gives the passages again, with those that share a sentence as one. It reads their sources.
        script: The ISO 15924 code of the script that the file names for its translations.
        key_marks: In a file of app strings, the keys that are not plainly to translate. Only an optional one has a
            passage.
    """

    passages: list[Passage]
    render: Callable[[Changes], bytes]
    lang: str | None = None
    source_lang: str | None = None
    binary: bool = False
    relabel: Sequence[Splice] = ()
    annotate: Callable[[Sequence[Outcome], str], list[Splice]] | None = None
    track: Callable[[Changes, Sequence[Outcome], str], bytes] | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    header: Sequence[str] = ()
    join: Callable[[], list[Passage]] | None = None
    script: str | None = None
    key_marks: Mapping[str, KeyMark] = field(default_factory=dict)

    @property
    def text(self) -> str | None:
        """The whole of a text file, in which the passages' pieces have their offsets."""
        return self.render.text if isinstance(self.render, _Renderer) else None


@dataclass
class _Renderer:
    text: str
    encode: Callable[[str], bytes]

    def __call__(self, changes: Changes) -> bytes:
        return self.encode(spliced(self.text, changes.get("", ())))


def make_request(
    identify: Callable[[str], str | None],
    *,
    lang: str | None,
    source_lang: str | None,
    column: str | None,
    columns: Mapping[str, str] | None,
    encoding: str | None,
    format: str | None,
) -> Request:
    """A `Request` from the options of `open_file`. `column` is short for `columns={"mt": column}`."""
    return Request(
        encoding=encoding,
        lang=language_code(lang) if lang else None,
        columns=named_columns(columns, "mt") | ({"mt": column} if column else {}),
        format=format,
        source_lang=language_code(source_lang) if source_lang else None,
        identify=identify,
    )


def document_format(path: StrPath, name: str | None = None) -> Format | None:
    """The format in which `path` is edited, or None for plain text. `name` overrides its suffix."""
    if name == TEXT:
        return None
    if name:
        if name not in FORMATS or not FORMATS[name].can("read"):
            raise unknown("format", name, format_names())
        return FORMATS[name]
    # A .txt file is a table only where a table is asked for.
    return None if str(path).lower().endswith(".txt") else find_format(path, "read")


def format_names() -> list[str]:
    """What `--format` takes."""
    return [TEXT, *(name for name, each in FORMATS.items() if each.can("read"))]


def choose_format(path: StrPath, request: Request) -> Format | None:
    """`document_format`, with an error for a file that is not supported or does not fit the `request`."""
    found = document_format(path, request.format)
    if not found and not request.format:
        refuse_binary(path)
        refuse_structured(path, (request.lang, request.source_lang))
    if request.columns and not (found and found.has_columns):
        raise InputError(f"--columns is for tables, and {path} is not one")
    return found


def read_document(path: StrPath, request: Request, to_translate: bool = False) -> Document:
    """Parse a file that is not plain text.

    Args:
        path: The file, or `-` for standard input.
        request: What the user said about it.
        to_translate: In a bilingual format, take the sources that have no translation, in place of the translations.
    """
    found = choose_format(path, request)
    assert found, "plain text is read by TextFile"
    path = rereadable(path)
    module = found.load()
    read = module.untranslated if to_translate and found.can("untranslated") else module.read
    document = read(path, request)
    for passage in document.passages:
        if len(passage.text) > MAX_LINE:
            raise InputError(f"{path}, {passage.place}: longer than {MAX_LINE:,} characters")
    return document


class StoredText:
    """A text file whose lines may have any length, and which is written back in its own encoding.

    Args:
        path: The file.
        encoding: Its code page, if the user named one.
        declaration: Finds, as the group `name`, the encoding that the file names for itself.
    """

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
            self.encoding: Encoding = file_encoding(path, encoding)
            return
        try:
            self.encoding = find_encoding(head[:4], declared["name"])
        except InputError as error:
            line = head.count(b"\n", 0, declared.start("name")) + 1
            raise InputError(f"{path}, line {line}: {error}; name the right one with --encoding") from error

    def chunks(self, *, lines: bool = False) -> Iterator[str]:
        """The text, piece by piece, or with `lines` line by line."""
        with Path(self.path).open("rb") as stream:
            yield from decode(stream, self.encoding, self.path, lines=lines)

    def whole(self) -> str:
        """The text, if the file is within the limit."""
        if Path(self.path).stat().st_size > MAX_FILE:
            raise InputError(f"{self.path}: larger than {MAX_FILE // 10**6} MB; split it")
        return "".join(self.chunks())

    def renderer(self, text: str) -> Callable[[Changes], bytes]:
        """The `Document.render` of a file whose `whole` text is `text`."""
        return _Renderer(text, self._encode)

    def _encode(self, text: str) -> bytes:
        try:
            return (self.encoding.mark + text).encode(self.encoding.codec)
        except UnicodeEncodeError as error:
            log.warning("%s has no %r, so the result is in UTF-8", self.encoding.codec, error.object[error.start])
        if declared := self._declaration and self._declaration.search(text):
            text = spliced(text, [Splice(*declared.span("name"), "UTF-8")])
        return text.encode()
