"""Where a part of a segment stands in its file."""

from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

import regex

from tuzet.documents.passages import Passage
from tuzet.text.edits import Span


class Region(NamedTuple):
    """Lines and columns count from 1, columns in code points. The `end_column` is the first that is not part of it."""

    line: int
    column: int | None = None
    end_line: int | None = None
    end_column: int | None = None


def region_of_place(place: str) -> Region | None:
    """The line of a place such as `line 7, menu.open`. A paragraph or a cell has none."""
    match = regex.match(r"line (\d+)", place)
    return Region(int(match[1])) if match else None


class Positions:
    """Those of the whole `text` of a file, in which escapes, tags and line ends lie between a passage's letters."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._passage: Passage | None = None
        self._starts: list[int] = []
        self._spans: list[Span] = []

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in regex.finditer(r"\r\n?|\n", self._text))]

    def point(self, offset: int) -> tuple[int, int]:
        """The line and the column of an offset in the file."""
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def region(self, passage: Passage, span: Span | None = None) -> Region | None:
        """That of a `span` of the passage's text, by default all of it."""
        if not any(piece.end for piece in passage.pieces):
            return region_of_place(passage.place)
        if passage is not self._passage:
            self._locate(passage)
        start, end = span or (0, len(passage.text))
        first = self._character(passage, start)[0] if start < len(passage.text) else self._spans[-1][1]
        last = self._character(passage, min(end, len(passage.text)) - 1)[1] if start < end else first
        return Region(*self.point(first), *self.point(max(first, last)))

    def _character(self, passage: Passage, index: int) -> Span:
        number = bisect_right(self._starts, index) - 1
        (start, end), text = self._spans[number], passage.pieces[number].text
        if end - start != len(text):
            return start, end
        at = start + index - self._starts[number]
        return at, at + 1

    def _locate(self, passage: Passage) -> None:
        """A piece that cannot be edited has no offsets. It is looked for between its neighbours."""
        pieces, text = passage.pieces, self._text
        self._passage, self._starts, self._spans = passage, [0], []
        first = next(number for number, piece in enumerate(pieces) if piece.end)
        limit = pieces[first].start
        line_start = limit - self.point(limit)[1] + 1
        for piece in reversed(pieces[:first]):
            found = text.rfind(piece.text, line_start, limit)
            self._spans.append((found, found + len(piece.text)) if found >= 0 else (limit, limit))
            limit = self._spans[-1][0]
        self._spans.reverse()
        following = (piece.start for piece in pieces[first:] if piece.end)
        limit = next(following)
        for piece in pieces[first:]:
            if piece.end:
                self._spans.append((piece.start, piece.end))
                limit = next(following, -1)
                continue
            done = self._spans[-1][1]
            found = text.find(piece.text, done, limit if limit >= 0 else self._line_end(done))
            self._spans.append((found, found + len(piece.text)) if found >= 0 else (done, done))
        for piece in pieces:
            self._starts.append(self._starts[-1] + len(piece.text))

    def _line_end(self, offset: int) -> int:
        line = self.point(offset)[0]
        return self._line_starts[line] if line < len(self._line_starts) else len(self._text)
