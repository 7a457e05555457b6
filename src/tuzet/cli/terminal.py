"""Edits and flags, shown in a terminal."""

import os
import sys

import regex

from tuzet.documents.review import flag_in_words, unseen, visible
from tuzet.text.results import Flag, Result

RED, GREEN, YELLOW, DIM = "31", "32", "33", "2"
_CONTROL = regex.compile(r"(?!\t)\p{Cc}")


def plain(text: str) -> str:
    """A control character in the user's text is shown, and never reaches the terminal as a command."""
    return _CONTROL.sub(lambda match: repr(match[0])[1:-1], text)


def _paint(text: str, colour: str) -> str:
    # Windows' old console prints the codes as they are; its Terminal sets WT_SESSION.
    is_able = sys.platform != "win32" or "WT_SESSION" in os.environ
    coloured = is_able and sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    return f"\033[{colour}m{plain(text)}\033[0m" if coloured else plain(text)


def _shown(text: str) -> str:
    return visible(text if len(text) <= 60 else f"{text[:57]}…") or "∅"


def describe(flag: Flag) -> str:
    """A flag on one line, with what it suggests."""
    return f"{flag.severity} [{flag.kind}] {flag_in_words(flag)}"


def show_changes(place: str, result: Result) -> None:
    """Print a segment's edits and flags, if it has any."""
    if not (result.edits or result.flags):
        return
    print(_paint(place, DIM))
    if result.edits:
        print(_paint(f"- {result.mt}", RED), _paint(f"+ {result.text}", GREEN), sep="\n")
    else:
        print(plain(f"  {result.text}"))
    for edit in result.edits:
        why = f"[{edit.stage}] {edit.reason}" + (f" ({names})" if (names := unseen(edit)) else "")
        print(f"    {_shown(edit.before)} → {_shown(edit.after)} ", _paint(why, DIM))
    for flag in result.flags:
        print(_paint(f"    {describe(flag)}", YELLOW))
