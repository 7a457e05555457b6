"""Editing and checking a whole file, in any format.

file = open_file("manual.docx", lang="kk")
file.write(file.edit(file.editor(level="light")), "edited.docx")
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import repeat
from pathlib import Path
from typing import Any, NamedTuple

from tuzet.chain import PostEditor
from tuzet.documents import formats
from tuzet.documents.document import TEXT, Request, choose_format, document_format, read_document
from tuzet.documents.keyed import is_keyed, join_by_key
from tuzet.documents.passages import Passage, Splice
from tuzet.documents.review import Edited
from tuzet.documents.unsupported import refuse_binary
from tuzet.errors import InputError
from tuzet.io.files import StrPath, TextFile, check_aligned, write_whole
from tuzet.languages.identification import detect_language
from tuzet.reasons import Reason
from tuzet.text.codes import language_code
from tuzet.text.edits import apply_edits
from tuzet.text.results import Flag, Result

__all__ = ["Edited", "File", "FileSegment", "open_file", "suffixes"]


class FileSegment(NamedTuple):
    place: str
    """`line 7`, `paragraph 3`, `cell B2`, `unit 12/1`."""
    text: str
    source: str | None


class File(ABC):
    name: str
    lang: str | None
    """As the file or the caller named it."""
    source_lang: str | None = None
    is_document = False
    binary = False

    def editor(self, **options: Any) -> PostEditor:
        """A `PostEditor` for this file's languages, with these options."""
        if not self.lang:
            raise InputError(f"--lang is required, since {self.name} does not name its language")
        source_lang = options.pop("source_lang", None) or self.source_lang
        if source_lang and self.source_lang not in (None, language_code(source_lang)):
            raise InputError(f"{self.name}: its source is in {self.source_lang}, but --source-lang says {source_lang}")
        document = options.pop("document", False) or self.is_document
        return PostEditor(self.lang, source_lang=source_lang, document=document, **options)

    def edit(self, editor: PostEditor) -> Iterator[Edited]:
        """The result for each segment. Nothing is written."""
        self._agree(editor)
        for segment, result in zip(self, self._results(editor), strict=True):
            yield Edited(segment.place, segment.source, result)

    def check(self, editor: PostEditor) -> Iterator[tuple[str, list[Flag]]]:
        """The place and the flags of each segment as it stands."""
        self._agree(editor)
        return zip((segment.place for segment in self), self._flags(editor), strict=True)

    def _agree(self, editor: PostEditor) -> None:
        if self.lang not in (None, editor.lang):
            raise InputError(f"{self.name} is in {self.lang}, but the editor is for {editor.lang}")

    @abstractmethod
    def write(self, edited: Iterable[Edited], path: StrPath) -> None:
        """Write the file with the `edits` of every segment's result, from which any may have been removed."""

    @abstractmethod
    def __iter__(self) -> Iterator[FileSegment]: ...
    @abstractmethod
    def __len__(self) -> int: ...
    @abstractmethod
    def _results(self, editor: PostEditor) -> Iterator[Result]: ...
    @abstractmethod
    def _flags(self, editor: PostEditor) -> Iterator[list[Flag]]: ...


def open_file(
    path: StrPath,
    *,
    lang: str | None = None,
    source: StrPath | None = None,
    column: str | None = None,
    encoding: str | None = None,
    also: Sequence[StrPath] = (),
    format: str | None = None,
) -> File:
    """The file in the format of its suffix, or line for line. The options are those of `tuzet edit`."""
    request = Request(encoding, language_code(lang) if lang else None, column, format, identify=detect_language)
    is_document = choose_format(path, request) is not None
    if path == source == "-":
        raise InputError("the translation and its source cannot both be standard input")
    if also and (is_document or (format != TEXT and any(map(document_format, also)))):
        raise InputError("--also compares plain text files, line for line")
    return _Document(path, request, source) if is_document else _Lines(path, request, source, also)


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


class _Lines(File):
    """Plain text, which is streamed."""

    def __init__(self, path: StrPath, request: Request, source: StrPath | None, also: Sequence[StrPath]) -> None:
        if source and _source_format(source, path, request) != TEXT:
            raise InputError(f"{source}: the source of plain text must be plain text")
        self._lines = TextFile(path, request.encoding)
        self._sources = TextFile(source, request.encoding) if source else None
        self._also = [TextFile(other, request.encoding) for other in also]
        check_aligned([file for file in (self._lines, self._sources, *self._also) if file is not None])
        self.name, self.lang = self._lines.name, request.lang

    def __iter__(self) -> Iterator[FileSegment]:
        for number, pair in enumerate(zip(self._lines, self._sources or repeat(None), strict=False), 1):
            yield FileSegment(f"line {number}", *pair)

    def __len__(self) -> int:
        return len(self._lines)

    def _results(self, editor: PostEditor) -> Iterator[Result]:
        return editor.stream(self._lines, self._sources, self._also)

    def _flags(self, editor: PostEditor) -> Iterator[list[Flag]]:
        return editor.check(self._lines, self._sources)

    def write(self, edited: Iterable[Edited], path: StrPath) -> None:
        pairs = zip(self._lines, edited, strict=True)
        self._lines.write_like((apply_edits(text, segment.result.edits) for text, segment in pairs), path)


class _Document(File):
    is_document = True

    def __init__(self, path: StrPath, request: Request, source: StrPath | None) -> None:
        document = read_document(path, request)
        self._passages, self._render, self.binary = document.passages, document.render, document.binary
        self.name, self.lang, self.source_lang = str(path), document.lang or request.lang, document.source_lang
        if source:
            self._pair(open_file(source, encoding=request.encoding, format=_source_format(source, path, request)))

    def _pair(self, sources: File) -> None:
        if isinstance(sources, _Document) and is_keyed(self._passages) and is_keyed(sources._passages):
            join_by_key(self._passages, sources._passages, self.name, sources.name)
            return
        if any(passage.source is not None for passage in self._passages):
            raise InputError(f"{self.name} has its own source; leave out --source")
        if len(sources) != len(self):
            counts = f"{self.name} has {len(self)}, {sources.name} has {len(sources)}"
            raise InputError(f"the files must have the same number of segments: {counts}")
        texts = sources._texts()[0] if isinstance(sources, _Document) else (source.text for source in sources)
        for passage, text in zip(self._passages, texts, strict=True):
            passage.source = text

    def __iter__(self) -> Iterator[FileSegment]:
        return (FileSegment(passage.place, passage.text, passage.source) for passage in self._passages)

    def __len__(self) -> int:
        return len(self._passages)

    def _texts(self) -> tuple[list[str], list[str | None]]:
        return [passage.masked for passage in self._passages], [passage.source for passage in self._passages]

    def _results(self, editor: PostEditor) -> Iterator[Result]:
        return map(_fitted, self._passages, editor.stream(*self._texts()))

    def _flags(self, editor: PostEditor) -> Iterator[list[Flag]]:
        found = editor.check(*self._texts())
        return (passage.judged(flags) for passage, flags in zip(self._passages, found, strict=True))

    def write(self, edited: Iterable[Edited], path: StrPath) -> None:
        changes: dict[str, list[Splice]] = defaultdict(list)
        for passage, (_, _, result) in zip(self._passages, edited, strict=True):
            if result.mt != passage.text:
                raise InputError(f"{self.name}, {passage.place}: the result belongs to another text")
            changes[passage.part] += passage.fit(result.edits)[1]
        data = self._render(changes)
        with write_whole(path, as_private_as=[self.name]) as stream:
            stream.buffer.write(data)


def _fitted(passage: Passage, result: Result) -> Result:
    """The result in the passage's own words. An edit that would harm its markup or layout is left to a person."""
    made, _ = passage.fit(result.edits)
    refused = sorted(set(result.edits) - set(made), key=lambda edit: edit.start)
    # The spans were counted in a text with all the edits.
    flags = [replace(flag, start=None, end=None) for flag in result.flags] if refused else [*result.flags]
    for edit in refused:
        start = edit.start + sum(earlier.growth for earlier in made if earlier.end <= edit.start)
        reason = Reason(
            "markup-in-the-way", edit=Reason("should-be", before=edit.before, after=edit.after, why=edit.reasons)
        )
        flags.append(Flag("layout", "warning", reason, start, start + len(edit.before)))
    return Result(passage.text, apply_edits(passage.text, made), made, passage.judged(flags), result.score)
