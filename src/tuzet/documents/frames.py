"""A passage as the frame of its translation: the markup stays, in order, and new text fills the slots between."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

import regex

from tuzet.documents.passages import WRAP, Fragment, Passage, Phrase, Splice

_FORMATTING = ""


class Frame:
    """A `passage` as a translator sees it.

    Attributes:
        marks: A tag `<x1/>` for each place where the formatting changes, or something stands that is not translated.
            Those around one of the passage's phrases are a pair, `<x1>` and `</x1>`.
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
        self._margins: dict[Fragment, Phrase] = {}
        self._make_room()
        self.parts = ["".join(piece.text for piece in slot) for slot in self._slots]
        # No sentence runs across a line break or a tab.
        self.marks = [
            f"<x{number}/>\n" if "\n" in text or "\t" in text else f"<x{number}/>"
            for number, text in enumerate(self._fixed, 1)
        ]
        gaps = self._gaps()
        for phrase in sorted(passage.phrases, key=lambda each: (each.start, -each.end)):
            first, second = _mark_at(phrase.start, gaps), _mark_at(phrase.end, gaps)
            if first is None or second is None or first == second:
                continue
            if self.marks[first].endswith("/>") and self.marks[second].endswith("/>"):
                self.marks[first], self.marks[second] = f"<x{first + 1}>", f"</x{first + 1}>"
        self.text = "".join(part + mark for part, mark in zip(self.parts, [*self.marks, ""], strict=True))

    def _gaps(self) -> list[tuple[int, int, int]]:
        """Where the markup of each change of formatting starts and ends in the file, and the index of its mark."""
        texts = [[piece for piece in slot if piece.escape] for slot in self._slots]
        return [(texts[at][-1].end, texts[at + 1][0].start, at) for at, text in enumerate(self._fixed) if not text]

    def _make_room(self) -> None:
        """An empty slot outside a phrase at either edge, since another language may want words there."""
        gaps, phrases = self._gaps(), self.passage.phrases
        if not gaps:
            return
        first, last = self.passage.pieces[0], self.passage.pieces[-1]
        opening = [each for each in phrases if each.start <= first.start and _mark_at(each.end, gaps) is not None]
        closing = [each for each in phrases if last.end <= each.end and _mark_at(each.start, gaps) is not None]
        if first.escape and opening:
            phrase = min(opening, key=lambda each: each.start)
            self._slots.insert(0, [self._margin(phrase, phrase.start, first)])
            self._fixed.insert(0, _FORMATTING)
        if last.escape and closing:
            phrase = max(closing, key=lambda each: each.end)
            self._open(_FORMATTING)
            self._slots[-1].append(self._margin(phrase, phrase.end, last))

    def _margin(self, phrase: Phrase, at: int, beside: Fragment) -> Fragment:
        self._margins[margin := Fragment("", at, at, phrase.escape or beside.escape)] = phrase
        return margin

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
                filled = list(_filled(slot, new))
                if slot and (phrase := self._margins.get(slot[0])):
                    filled = [each._replace(text=phrase.opening + each.text + phrase.closing) for each in filled]
                splices += filled
        return self.passage.finish(splices) if self.passage.finish else splices

    def _spaced(self, parts: list[str]) -> list[str]:
        """A space beside formatting goes to the side where it was, since `** bold**` is not bold."""
        for left, fixed in enumerate(self._fixed):
            before, after = parts[left].rstrip(" "), parts[left + 1].lstrip(" ")
            is_at_edge = not (parts[left] or self.parts[left]) or not (parts[left + 1] or self.parts[left + 1])
            if fixed == _FORMATTING and not is_at_edge:
                inside = (before or left > 0) and (after or left + 1 < len(self._fixed))
                space = " " if inside and before + after != parts[left] + parts[left + 1] else ""
                was_left = not self.parts[left][-1:].strip()
                parts[left : left + 2] = (before + space, after) if was_left else (before, space + after)
        return parts


def _mark_at(position: int, gaps: Sequence[tuple[int, int, int]]) -> int | None:
    index = bisect_right(gaps, position, key=lambda gap: gap[0]) - 1
    return gaps[index][2] if index >= 0 and position <= gaps[index][1] else None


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
