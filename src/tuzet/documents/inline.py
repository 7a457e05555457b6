"""The inline tags of TMX and XLIFF: formatting is invisible, and a tag that stands for something reads `<1/>`."""

from collections import Counter
from collections.abc import Iterator

from tuzet.documents.passages import OBJECT, Passage, Piece, flowed, looking
from tuzet.documents.xmltree import Element, Text
from tuzet.reasons import Reason
from tuzet.text.results import Flag

_STANDALONE = ("x", "ph", "ut")
_HALVES = ("bpt", "ept", "it", "bx", "ex", "sc", "ec")
_FORMATTING = ("g", "pc", "bpt", "bx", "sc")


class Inline:
    """Reads the texts of one segment, the source first, so that a tag has the same number in all.

    Args:
        place: Where the segment is, for messages.
        codec: The encoding of its file.
    """

    def __init__(self, place: str, codec: str) -> None:
        self._place, self._codec = place, codec
        self._numbers: dict[tuple[str, int], int] = {}
        self._expected: int | None = None
        self._seen: Counter[str] = Counter()
        self._protecting: set[str] = set()
        self._formatting = 0

    def passage(self, element: Element) -> Passage:
        """The text of `element`, with a warning if its formatting tags are not as many as the source's."""
        self._seen, self._protecting, self._formatting = Counter(), set(), 0
        pieces = flowed(self._pieces(element, wrapped=element.inherited("space") != "preserve"))
        passage = Passage(self._place, pieces)
        if self._expected is None:
            self._expected = self._formatting
        elif self._formatting != self._expected:
            reason = Reason("formatting-tags-differ", expected=self._expected, found=self._formatting)
            passage.flags.append(Flag("tag", "warning", reason))
        return passage

    def _pieces(self, element: Element, wrapped: bool) -> Iterator[Piece]:
        for child in element.children:
            if isinstance(child, Text):
                pieces = child.pieces(self._codec, wrapped=wrapped)
                yield from map(_hidden, pieces) if self._protecting else looking(child.start, pieces)
                continue
            self._formatting += child.name in _FORMATTING
            protected = child.get("translate") == "no" or child.get("mtype") in ("protected", "x-sdl-locked")
            if child.name in _STANDALONE:
                yield Piece(f"<{self._number(child)}/>")
            elif child.name == "cp":
                yield OBJECT
            elif child.name == "sm" and protected:
                self._protecting.add(child.get("id"))
            elif child.name == "em":
                self._protecting.discard(child.get("startRef"))
            elif child.name not in _HALVES and not child.get("mtype").endswith(("-deleted", "-del")):
                pieces = self._pieces(child, wrapped)
                yield from map(_hidden, pieces) if protected else pieces

    def _number(self, tag: Element) -> int:
        key = tag.get("id") or tag.get("x") or tag.text
        self._seen[key] += 1
        return self._numbers.setdefault((key, self._seen[key]), len(self._numbers) + 1)


def _hidden(piece: Piece) -> Piece:
    return Piece(piece.text, hidden=True)
