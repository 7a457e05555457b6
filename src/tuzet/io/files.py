"""The one way text is read, and the one way a file is written."""

import codecs
import hashlib
import io
import json
import os
import shutil
import sys
import tempfile
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, NamedTuple, TextIO

import regex

from tuzet.errors import InputError

StrPath = str | os.PathLike[str]

HUB_NAME = r"\w[\w.-]*"
MAX_LINE = 1_000_000


class Encoding(NamedTuple):
    """`(mark + text).encode(codec)` gives a file's bytes back."""

    codec: str = "utf-8"
    mark: str = ""


def find_encoding(head: bytes, named: str | None = None) -> Encoding:
    """What the byte-order mark in a file's first four bytes says; without one, the `named` encoding or UTF-8."""
    try:
        b"text".decode(named or "utf-8", "tuzet.nul")
    except (LookupError, UnicodeError) as error:
        raise InputError(f"unknown encoding {named!r}") from error
    for codec in ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        if head.startswith("\ufeff".encode(codec)):
            return Encoding(codec, "\ufeff")
    codec = codecs.lookup(named or json.detect_encoding(head)).name
    return Encoding({"utf-8-sig": "utf-8", "utf-16": "utf-16-le", "utf-32": "utf-32-le"}.get(codec, codec))


def decode(stream: IO[bytes], encoding: Encoding, name: StrPath, *, lines: bool = False) -> Iterator[str]:
    """The text without its mark: line by line, or in chunks for a format whose lines may have any length."""
    # An undecodable byte becomes a NUL, which no text has either, so that the error can name its line.
    with io.TextIOWrapper(stream, encoding.codec, errors="tuzet.nul", newline="\n") as text:
        text.read(len(encoding.mark))
        read, number = text.readline if lines else text.read, 1
        while piece := read(MAX_LINE + 1):
            if "\0" in piece:
                number += piece.count("\n", 0, piece.index("\0"))
                raise InputError(
                    f"{name}, line {number}: not {encoding.codec.upper()} text; "
                    "save it as UTF-8 or name its code page with --encoding"
                )
            if lines and len(piece) > MAX_LINE:
                raise InputError(f"{name}, line {number}: longer than {MAX_LINE:,} characters")
            number += piece.count("\n")
            yield piece


class _Spooled(os.PathLike[str]):
    """A temporary copy of a stream, which goes by the stream's name in messages."""

    def __init__(self, stream: IO[bytes], name: str) -> None:
        self._name = name
        with tempfile.NamedTemporaryFile(delete=False) as copy:
            self._path = copy.name
            weakref.finalize(self, os.unlink, copy.name)
            shutil.copyfileobj(stream, copy)

    def __fspath__(self) -> str:
        return self._path

    def __str__(self) -> str:
        return self._name


def rereadable(path: StrPath) -> StrPath:
    """`path` if it is a file. A pipe, or standard input for `-`, can be read only once, and is copied."""
    if path == "-":
        return _Spooled(sys.stdin.buffer, "standard input")
    if Path(path).is_file():
        return path
    try:
        with Path(path).open("rb") as stream:
            return _Spooled(stream, str(path))
    except FileNotFoundError as error:
        raise InputError(f"{path}: no such file") from error
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error


class TextFile:
    """The lines of a file, or of standard input for `-`, checked whole before any is used.

    Only LF ends a line, so a lone CR or U+2028 inside a segment cannot shift aligned files.
    A byte-order mark settles the encoding; without one it is `encoding`, or UTF-8.
    """

    def __init__(self, path: StrPath, encoding: str | None = None) -> None:
        self._file = rereadable(path)
        self.name = str(self._file)
        try:
            with Path(self._file).open("rb") as stream:
                self.encoding, self.mark = find_encoding(stream.read(4), encoding)
            self._count = sum(1 for _ in self.with_ends())
        except OSError as error:
            raise InputError(f"{self.name}: {error.strerror}") from error

    def with_ends(self) -> Iterator[str]:
        """The lines with their line ends."""
        with Path(self._file).open("rb") as stream:
            yield from decode(stream, Encoding(self.encoding, self.mark), self.name, lines=True)

    def __iter__(self) -> Iterator[str]:
        return map(without_end, self.with_ends())

    def __len__(self) -> int:
        return self._count

    def read(self) -> str:
        return "".join(self.with_ends())

    def write_like(self, lines: Iterable[str], path: StrPath) -> None:
        """Write other lines with these line ends and this byte-order mark."""
        # A legacy code page may lack the very letters that an edit restores, and a stream cannot wait to see.
        with write_whole(path, self.encoding if self.encoding.startswith("utf") else "utf-8") as stream:
            stream.write(self.mark)
            for old, new in zip(self.with_ends(), lines, strict=True):
                stream.write(new + old[len(without_end(old)) :])


codecs.register_error("tuzet.nul", lambda error: ("\0", getattr(error, "end", 0)))


def without_end(line: str) -> str:
    return line.removesuffix("\n").removesuffix("\r")


def check_aligned(files: Sequence[TextFile]) -> None:
    if len({len(file) for file in files}) > 1:
        counts = ", ".join(f"{file.name} has {len(file)}" for file in files)
        raise InputError(f"the files must have the same number of lines: {counts}")


def is_server(name: object) -> bool:
    return isinstance(name, str) and name.startswith(("http://", "https://"))


def is_hub_id(name: StrPath) -> bool:
    """`runs/typo` beside a folder `runs` is a mistyped path, and is not asked of the Hub."""
    return regex.fullmatch(f"{HUB_NAME}/{HUB_NAME}", str(name)) is not None and not Path(name).parent.exists()


def sha256(path: StrPath) -> str:
    with Path(path).open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


@contextmanager
def write_whole(path: StrPath, encoding: str = "utf-8") -> Iterator[TextIO]:
    """A stream whose content replaces `path` only if the block succeeds. `-` is standard output."""
    if path == "-":
        stream = io.TextIOWrapper(sys.stdout.buffer, "utf-8" if sys.stdout.isatty() else encoding, newline="")
        try:
            yield stream
        finally:
            stream.detach()
        return
    # A device or a pipe is written to, never replaced.
    in_place = Path(path).exists() and not Path(path).is_file()
    target = Path(path) if in_place else Path(path).resolve()
    draft = target if in_place else target.with_name(f".{target.name}.{os.getpid()}.part")
    try:
        with io.TextIOWrapper(io.BufferedWriter(_Draft(draft, path)), encoding, newline="") as stream:
            if not in_place and target.exists():
                shutil.copymode(target, draft)
            yield stream
            if not in_place:
                stream.flush()
                with _writing(path):
                    os.fsync(stream.fileno())
        if not in_place:
            draft.replace(target)
    finally:
        if not in_place:
            with suppress(OSError):
                draft.unlink()


class _Draft(io.FileIO):
    """Its errors name the file that the user asked for."""

    def __init__(self, draft: Path, path: StrPath) -> None:
        self._path = path
        with _writing(path):
            super().__init__(draft, "w")

    def write(self, data: Any) -> int:
        with _writing(self._path):
            return super().write(data)


@contextmanager
def _writing(path: StrPath) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
