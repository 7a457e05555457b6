"""The one error that tuzet raises on purpose."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input. The message is one line that names the file, the place and the cause."""


def first_line(error: BaseException) -> str:
    """A library's error, cut to fit in one of ours."""
    return next(iter(str(error).strip().splitlines()), type(error).__name__)


def unknown(what: str, name: str, choices: Iterable[str]) -> InputError:
    """The error for a name that is not among `choices`."""
    choices = sorted(choices)
    close = get_close_matches(name, choices, n=1)
    hint = f"did you mean {close[0]}?" if close else f"choose from {', '.join(choices)}"
    return InputError(f"unknown {what} {name!r}; {hint}")
