"""The one way text is read, and the one way a file is written."""

import codecs
import glob
import hashlib
import io
import json
import logging
import os
import shutil
import stat
import sys
import tempfile
import weakref
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import IO, Any, NamedTuple, TextIO

import regex

from tuzet.errors import InputError

log = logging.getLogger(__name__)

StrPath = str | os.PathLike[str]

HUB_NAME = r"\w[\w.-]*"
MAX_LINE = 1_000_000

_STANDARD_STREAMS = {"/dev/stdout": 1, "/dev/stderr": 2}
_DESCRIPTOR = regex.compile(r"/(?:dev|proc/self)/fd/(\d+)")


class WrongEncoding(InputError):
    """A file is not text in the encoding that it was read in."""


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


def file_encoding(path: StrPath, named: str | None = None) -> Encoding:
    """`find_encoding` for a file. One `named` code page serves all the files of a command, but some may be UTF-8."""
    with Path(path).open("rb") as stream:
        encoding = find_encoding(stream.read(4), named)
    if not encoding.codec.startswith("utf") and _is_utf8_beyond_ascii(path):
        log.info("%s is read as UTF-8, which it is, and not as %s", path, named)
        return Encoding()
    return encoding


def _is_utf8_beyond_ascii(path: StrPath) -> bool:
    """Text in a code page is next to never valid UTF-8."""
    try:
        with Path(path).open(encoding="utf-8") as stream:
            return False in {chunk.isascii() for chunk in iter(lambda: stream.read(MAX_LINE), "")}
    except UnicodeDecodeError:
        return False


def decode(stream: IO[bytes], encoding: Encoding, name: StrPath, *, lines: bool = False) -> Iterator[str]:
    """The text without its mark: line by line, or in chunks for a format whose lines may have any length."""
    # An undecodable byte becomes a NUL, which no text has either, so that the error can name its line.
    with io.TextIOWrapper(stream, encoding.codec, errors="tuzet.nul", newline="\n") as text:
        text.read(len(encoding.mark))
        read, number = text.readline if lines else text.read, 1
        while piece := read(MAX_LINE + 1):
            if "\0" in piece:
                number += piece.count("\n", 0, piece.index("\0"))
                raise WrongEncoding(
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

    Args:
        path: The file, a pipe, or `-`.
        encoding: Its code page, if it is not Unicode.
    """

    def __init__(self, path: StrPath, encoding: str | None = None) -> None:
        self._file = rereadable(path)
        self.name = str(self._file)
        try:
            self.encoding, self.mark = file_encoding(self._file, encoding)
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
        encoding = self.encoding if self.encoding.startswith("utf") else "utf-8"
        with write_whole(path, encoding, as_private_as=[self._file]) as stream:
            stream.write(self.mark)
            for old, new in zip(self.with_ends(), lines, strict=True):
                stream.write(new + old[len(without_end(old)) :])


codecs.register_error("tuzet.nul", lambda error: ("\0", getattr(error, "end", 0)))


def without_end(line: str) -> str:
    """`line` without its LF or CRLF."""
    return line.removesuffix("\n").removesuffix("\r")


def check_aligned(files: Sequence[TextFile]) -> None:
    """Raise an `InputError` unless the files have the same number of lines."""
    if len({len(file) for file in files}) > 1:
        counts = ", ".join(f"{file.name} has {len(file)}" for file in files)
        raise InputError(f"the files must have the same number of lines: {counts}")


def is_server(name: object) -> bool:
    """Whether the name of a model is the URL of a server."""
    return isinstance(name, str) and name.startswith(("http://", "https://"))


def is_hub_id(name: StrPath) -> bool:
    """`runs/typo` beside a folder `runs` is a mistyped path, and is not asked of the Hub."""
    return regex.fullmatch(f"{HUB_NAME}/{HUB_NAME}", str(name)) is not None and not Path(name).parent.exists()


def sha256(path: StrPath) -> str:
    """The hash of the file at `path`, in hexadecimal."""
    with Path(path).open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def check_writable(path: StrPath) -> None:
    """Refuse a read-only file. It would not stop `write_whole`, which replaces the file and never opens it."""
    file = Path(path)
    if path != "-" and file.is_file() and not (os.access(file, os.W_OK) and file.stat().st_mode & 0o222):
        raise InputError(f"cannot write {path}: it is read-only")


@contextmanager
def write_whole(path: StrPath, encoding: str = "utf-8", *, as_private_as: Iterable[StrPath] = ()) -> Iterator[TextIO]:
    """A stream whose content replaces `path` only if the block succeeds.

    Args:
        path: The file. `-` is standard output. That, a device or a pipe is written to at once, and never replaced.
        encoding: Of the stream. Its `buffer` takes bytes.
        as_private_as: The files that the content comes from. The result is no more readable than any of them.
    """
    if path == "-":
        stream = io.TextIOWrapper(sys.stdout.buffer, "utf-8" if sys.stdout.isatty() else encoding, newline="")
        try:
            yield stream
        finally:
            stream.detach()
        return
    descriptor = _descriptor(Path(path))
    if descriptor is not None or (Path(path).exists() and not Path(path).is_file()):
        with _writing(path):
            device = os.open(path, os.O_WRONLY) if descriptor is None else os.dup(descriptor)
        with _text_stream(device, path, encoding) as stream:
            yield stream
        return

    check_writable(path)
    target = Path(path).resolve()
    draft = draft_of(target)
    mode = (target.stat().st_mode & 0o777 if target.exists() else 0o666) & ~_withheld(as_private_as)
    try:
        with _writing(path):
            file = os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_TRUNC | getattr(os, "O_BINARY", 0), mode)
        with _text_stream(file, path, encoding) as stream:
            if target.exists():
                draft.chmod(mode)  # The umask is for new files.
            yield stream
            stream.flush()
            with _writing(path):
                os.fsync(file)
        _put_in_place(draft, target, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def draft_of(file: Path) -> Path:
    """A new name beside a `file`, under which its next content is written."""
    return file.with_name(f".{_short_name(file)}.{os.urandom(4).hex()}.part")


def drafts_of(file: Path) -> list[Path]:
    """Those that are being written, and those that a killed writer has left."""
    return list(file.parent.glob(f".{glob.escape(_short_name(file))}.{'[0-9a-f]' * 8}.part"))


def _short_name(file: Path) -> str:
    """Leaves room in a name of 255 bytes, and differs for two long names that start alike."""
    return file.name if len(file.name) <= 40 else f"{file.name[:32]}{zlib.crc32(os.fsencode(file.name)):08x}"


def _put_in_place(draft: Path, target: Path, name: StrPath) -> None:
    """Windows lets no file be replaced while a program, such as Excel, has it open. The work is then kept beside it."""
    try:
        draft.replace(target)
    except PermissionError as error:
        spares = (target.with_stem(f"{target.stem}.new{number or ''}") for number in count())
        with _writing(name):
            spare = draft.rename(next(spare for spare in spares if not spare.exists()))
        raise InputError(
            f"cannot replace {name}, which may be open in another program; the new one is {spare}"
        ) from error


def is_same_file(path: StrPath, other: StrPath) -> bool:
    """Whether both name one file, or would once it is written. On Windows and macOS, letter case does not count."""
    if Path(path).exists() and Path(other).exists():
        return Path(path).samefile(other)
    names = (str(Path(each).resolve()) for each in (path, other))
    return len(set(map(str.casefold if sys.platform in ("win32", "darwin") else str, names))) == 1


def _descriptor(path: Path) -> int | None:
    """The open file that `path` names, as /dev/stdout does. Opening that anew would wipe a log that `>>` extends."""
    seen = set()
    while path not in seen:
        seen.add(path)
        if str(path) in _STANDARD_STREAMS:
            return _STANDARD_STREAMS[str(path)]
        if match := _DESCRIPTOR.fullmatch(str(path)):
            return int(match[1])
        if path.is_symlink():
            path = path.parent / path.readlink()
    return None


def _withheld(files: Iterable[StrPath]) -> int:
    """The permission bits of the group, and of others, if one of `files` does not let them read."""
    bits = 0
    for file in files:
        if isinstance(file, _Spooled) or not Path(file).is_file():
            continue
        mode = Path(file).stat().st_mode
        if not mode & stat.S_IRGRP:
            bits |= stat.S_IRWXG
        if not mode & stat.S_IROTH:
            bits |= stat.S_IRWXO
    return bits


def _text_stream(descriptor: int, path: StrPath, encoding: str) -> io.TextIOWrapper:
    return io.TextIOWrapper(io.BufferedWriter(_Draft(descriptor, path)), encoding, newline="")


class _Draft(io.FileIO):
    """Its errors name the file that the user asked for."""

    def __init__(self, descriptor: int, path: StrPath) -> None:
        super().__init__(descriptor, "w")
        self._path = path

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
