"""What SubRip and WebVTT share: the lines of a cue are one passage."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

import regex

from tuzet.documents.passages import BREAK, WRAP, Fragment, Passage, Splice, flowed, spliced

_TIME = r"\d+:\d+(?::\d+)?(?:[,.:]\d+)?"
TIMING = regex.compile(rf"\s*(?P<start>{_TIME})\s*-+>\s*(?P<end>{_TIME})")
# What was meant as a timing. An arrow between words is text.
BROKEN_TIMING = regex.compile(r"\d+:\d+[:,.]\S*\s*-->|\S*\s*-->\s*\d+:\d+[:,.]\d")

_NEW_SPEAKER = regex.compile(r"(?:<[^<>]*+>|\{[^{}]*+\}|\s)*?(?:[-–—]|<v[ .])")


class CueLine(NamedTuple):
    """A line of the file: its `number` from 1, its `text` without the white space around it, and where that starts."""

    number: int
    text: str
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def lines_of(text: str) -> Iterator[CueLine]:
    """Each line of `text` without its outer spaces, with its number and offset."""
    start = 0
    for number, line in enumerate(io.StringIO(text, newline=""), 1):
        yield CueLine(number, line.strip(), start + len(line) - len(line.lstrip()))
        start += len(line)


def cue_passage(text: str, lines: Sequence[CueLine], read_line: Callable[[CueLine], Iterable[Fragment]]) -> Passage:
    """The passage of one cue.

    Args:
        text: The whole file.
        lines: The cue's lines of text.
        read_line: Gives the pieces of a line, with an empty one that cannot be edited for each tag.
    """
    pieces: list[Fragment] = []
    tags = 0
    for line in lines:
        pieces.append(BREAK if pieces and _NEW_SPEAKER.match(line.text) else WRAP)
        for piece in read_line(line):
            tags += not piece.escape
            pieces.append(piece._replace(look=tags))
    return Passage(f"line {lines[0].number}", flowed(pieces), finish=partial(_keeps_lines, text, lines))


def _keeps_lines(text: str, lines: Sequence[CueLine], splices: list[Splice]) -> list[Splice] | None:
    """A blank line would end the cue."""
    edited = regex.split(r"\r\n?|\n", spliced(text, splices, lines[0].start, lines[-1].end))
    return splices if sum(bool(line.strip()) for line in edited) == len(lines) else None
