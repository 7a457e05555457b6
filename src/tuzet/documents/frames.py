"""A passage as the frame of its translation: the markup stays, in order, and new text fills the slots between."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import regex

from tuzet.documents.passages import WRAP, Fragment, Passage, Splice

_FORMATTING = ""


class Frame:
    """A `passage` as a translator sees it.

    Attributes:
        marks: A tag `<x1/>` for each place where the formatting changes, or something stands that is not translated.
        parts: The texts before, between and after them.
        text: The parts and the marks together.
    """

    def __init__(self, passage: Passage) -> None:
        self.passage = passage
        self._slots: list[list[Fragment]] = [[]]
        self._fixed: list[str] = []
        last: Fragment | None = None
        for piece in passage.pieces:
            if piece is not WRAP and not piece.escape:
                if self._fixed and not self._slots[-1]:
                    self._fixed[-1] += piece.text
                else:
                    self._open(piece.text)
                last = None
                continue
            # A translation has no place for formatting that changes inside a word.
            if piece.escape and last and last.look != piece.look and not self._in_word(piece):
                self._open(_FORMATTING)
            self._slots[-1].append(piece)
            last = piece if piece.escape else last
        self.parts = ["".join(piece.text for piece in slot) for slot in self._slots]
        # No sentence runs across a line break or a tab.
        self.marks = [
            f"<x{number}/>\n" if "\n" in text or "\t" in text else f"<x{number}/>"
            for number, text in enumerate(self._fixed, 1)
        ]
        self.text = "".join(part + mark for part, mark in zip(self.parts, [*self.marks, ""], strict=True))

    def _open(self, fixed: str) -> None:
        self._fixed.append(fixed)
        self._slots.append([])

    def _in_word(self, piece: Fragment) -> bool:
        return (self._slots[-1][-1].text[-1] + piece.text[0]).isalpha()

    def splices(self, translation: str) -> list[Splice] | None:
        """None if the translation does not fit: it lacks a tag, or has words where the file has no room for text."""
        parts, position = [], 0
        for mark in self.marks:
            if (found := translation.find(mark, position)) < 0:
                return None
            parts.append(translation[position:found])
            position = found + len(mark)
        splices: list[Splice] = []
        for slot, old, new in zip(self._slots, self.parts, self._spaced([*parts, translation[position:]]), strict=True):
            if new != old:
                if new.strip() and not any(piece.escape for piece in slot):
                    return None
                splices += _filled(slot, new)
        return self.passage.finish(splices) if self.passage.finish else splices

    def _spaced(self, parts: list[str]) -> list[str]:
        """A space beside formatting goes to the side where it was, since `** bold**` is not bold."""
        for left, fixed in enumerate(self._fixed):
            before, after = parts[left].rstrip(" "), parts[left + 1].lstrip(" ")
            if fixed == _FORMATTING:
                inside = (before or left > 0) and (after or left + 1 < len(self._fixed))
                space = " " if inside and before + after != parts[left] + parts[left + 1] else ""
                was_left = self.parts[left][-1].isspace()
                parts[left : left + 2] = (before + space, after) if was_left else (before, space + after)
        return parts


def _filled(slot: Sequence[Fragment], text: str) -> Iterator[Splice]:
    """The line ends of the file stay, and the words are shared among its lines as the old ones were."""
    edges = [-1, *(number for number, piece in enumerate(slot) if piece is WRAP), len(slot)]
    lines = [line for start, end in pairwise(edges) if (line := slot[start + 1 : end])]
    if not lines:
        return
    text = text.lstrip(" ") if slot[0] is WRAP else text
    text = text.rstrip(" ") if slot[-1] is WRAP else text
    words = regex.split(r"(?<=\S) +(?=\S)", text) if len(lines) > 1 else [text]
    *ends, total = accumulate(sum(len(piece.text) for piece in line) for line in lines)
    cuts = [0]
    for later, end in zip(range(len(ends), 0, -1), ends, strict=True):
        cuts.append(max(min(round(len(words) * end / total), len(words) - later), cuts[-1] + 1))
    for (first, *others), (start, end) in zip(lines, pairwise([*cuts, len(words)]), strict=True):
        yield Splice(first.start, first.end, "".join(map(first.escape or str, " ".join(words[start:end]))))
        yield from (Splice(piece.start, piece.end, "") for piece in others)
