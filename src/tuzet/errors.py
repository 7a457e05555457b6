"""The one kind of error that tuzet raises on purpose."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from importlib.util import find_spec

# The libraries that `pip install .` leaves out, by the extra that brings them.
EXTRAS = {
    "train": ("torch", "transformers", "accelerate", "datasets", "onnx", "peft", "sentencepiece", "tensorboard"),
    "int8": ("ctranslate2",),
    "qlora": ("bitsandbytes",),
}


class InputError(ValueError):
    """Bad input. The message is one line that names the file, the place and the cause."""


class MissingExtra(InputError, ImportError):
    """A library that is not installed. The message gives the command that installs it."""


def require(extra: str, purpose: str, *libraries: str) -> None:
    """Raise `MissingExtra` unless an `extra` is installed, or those of its `libraries` that this `purpose` needs."""
    if missing := next((name for name in libraries or EXTRAS[extra] if not find_spec(name)), None):
        raise MissingExtra(f'{purpose} needs {missing}; in a clone of tuzet, run: pip install ".[{extra}]"')


def first_line(error: BaseException) -> str:
    """A library's error, cut to fit in one of ours."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


@contextmanager
def failing_as(message: str) -> Iterator[None]:
    """Any error of the block as an `InputError`: a damaged file or the Hub can make a library raise anything."""
    try:
        yield
    except InputError:
        raise
    except Exception as error:
        raise InputError(f"{message} ({first_line(error)})") from error


def unknown(what: str, name: str, choices: Iterable[str]) -> InputError:
    """The error for a name that is not among `choices`."""
    choices = sorted(choices)
    close = get_close_matches(name, choices, n=1)
    hint = f"did you mean {close[0]}?" if close else f"choose from {', '.join(choices)}"
    return InputError(f"unknown {what} {name!r}; {hint}")
