"""What happens when the reader of the output leaves early, as `| head` does."""

import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO


def is_closed_pipe(error: OSError) -> bool:
    """Whether an error in writing to a pipe says that its reader has left. Windows calls that an invalid argument."""
    return isinstance(error, BrokenPipeError) or (error.errno == errno.EINVAL and error.filename is None)


def discard(stream: TextIO) -> None:
    """Send what is still written to `stream` nowhere."""
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, stream.fileno())
    os.close(nowhere)


@contextmanager
def outliving_the_reader() -> Iterator[None]:
    """Carry on if standard output is closed. For a command that still has a file to write or a status to return."""
    if sys.stdout.isatty() or not hasattr(sys.stdout, "buffer"):
        yield
        return
    sys.stdout.flush()
    with (
        io.TextIOWrapper(io.BufferedWriter(_UntilClosed(sys.stdout)), "utf-8", "backslashreplace") as stream,
        redirect_stdout(stream),
    ):
        yield


class _UntilClosed(io.RawIOBase):
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        try:
            self._stream.buffer.write(data)
            self._stream.buffer.flush()
        except OSError as error:
            if not is_closed_pipe(error):
                raise
            discard(self._stream)
        return len(data)
