"""The inline tags of TMX and XLIFF: formatting is invisible, and a tag that stands for something reads `<1/>`.

That stand-in has the tag's number among those of the source, whatever its id. A tag that the source lacks has a higher
number.
"""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence

import regex

from tuzet.documents.passages import OBJECT, Fragment, Passage, Phrase, Splice, flowed, looking, spliced
from tuzet.documents.xmltree import Element, TextNode, end_of, escaper
from tuzet.reasons import Reason
from tuzet.text.edits import Edit, in_order
from tuzet.text.protected import MASK
from tuzet.text.results import Flag
from tuzet.text.words import WORD

STAND_IN = regex.compile(r"<([0-9]+)/>")
_ENDS_IN_TAG = regex.compile(STAND_IN.pattern, regex.REVERSE)
_LONGEST_STAND_IN = len("<1000000/>")

_STANDALONE = ("x", "ph", "ut")
_HALVES = ("bpt", "ept", "it", "bx", "ex", "sc", "ec")
_FORMATTING = ("g", "pc", "bpt", "bx", "sc")


class _Tagged(Passage):
    """A passage in which no edit adds, removes or reorders stand-ins. A new one would be mere text in the file."""

    def fit(self, edits: Iterable[Edit]) -> tuple[list[Edit], list[Splice]]:
        groups = defaultdict(list)
        for edit in in_order(edits):
            groups[edit if edit.group is None else edit.group].append(edit)
        # A step that moves a tag has moved the words around it too, so none of its edits stands alone.
        refused = set().union(*(_stages(group) for group in groups.values() if not self._keeps_tags(group)))
        refused |= _stages(edit for group in groups.values() for edit in group if self._has_no_room(edit))
        made, splices = super().fit(edit for group in groups.values() if not refused & _stages(group) for edit in group)
        # Edits that stand apart may each write a part of a stand-in.
        return (made, splices) if not made or self._keeps_tags(made) else ([], [])

    def _has_no_room(self, edit: Edit) -> bool:
        """Whether it puts words between two tags, or between a tag and the edge, where the file has no text."""
        opens = edit.start == 0 or _ENDS_IN_TAG.match(self.text, 0, edit.start)
        closes = edit.start == len(self.text) or STAND_IN.match(self.text, edit.start)
        return bool(opens and closes and not edit.before and WORD.search(edit.after))

    def _keeps_tags(self, edits: Sequence[Edit]) -> bool:
        """Whether the ordered `edits` leave the same stand-ins in the same order, and write no mask."""
        start, end = max(edits[0].start - _LONGEST_STAND_IN, 0), edits[-1].end + _LONGEST_STAND_IN
        after = spliced(self.text, [Splice(edit.start, edit.end, edit.after) for edit in edits], start, end)
        writes_mask = any(edit.after.count(MASK) > edit.before.count(MASK) for edit in edits)
        return STAND_IN.findall(self.text, start, end) == STAND_IN.findall(after) and not writes_mask


def _stages(edits: Iterable[Edit]) -> set[str]:
    return {stage for edit in edits for stage in edit.stage.split("+")}


class Inline:
    """Reads the texts of one segment, the source first, so that a tag has the same number in all.

    Args:
        place: Where the segment is, for messages.
        codec: The encoding of its file.
    """

    def __init__(self, place: str, codec: str) -> None:
        self._place, self._codec = place, codec
        self._tags: list[Element] = []
        self._unused: dict[tuple[str, ...], deque[int]] = {}
        self._used: set[int] = set()
        self._expected: int | None = None
        self._protecting: set[str] = set()
        self._formatting = 0

    def passage(self, element: Element) -> Passage:
        """The text of `element`, with a warning if its formatting tags are not as many as the source's."""
        self._unused, self._used, self._protecting, self._formatting = defaultdict(deque), set(), set(), 0
        for number, tag in enumerate(self._tags, 1):
            for key in _keys(tag):
                self._unused[key].append(number)
        pieces = flowed(self._pieces(element, wrapped=element.inherited("space") != "preserve"))
        passage = _Tagged(self._place, pieces)
        if self._expected is None:
            self._expected = self._formatting
        elif self._formatting != self._expected:
            reason = Reason("formatting-tags-differ", expected=self._expected, found=self._formatting)
            passage.flags.append(Flag("tag", "warning", reason))
        return passage

    def _pieces(self, element: Element, wrapped: bool) -> Iterator[Fragment]:
        for child in element.children:
            if isinstance(child, TextNode):
                pieces = child.pieces(self._codec, wrapped=wrapped)
                yield from map(_hidden, pieces) if self._protecting else looking(child.start, pieces)
                continue
            self._formatting += child.name in _FORMATTING
            protected = child.get("translate") == "no" or child.get("mtype") in ("protected", "x-sdl-locked")
            if child.name in _STANDALONE:
                yield Fragment(f"<{self._number(child)}/>")
            elif child.name == "cp":
                yield OBJECT
            elif child.name == "sm" and protected:
                self._protecting.add(child.get("id"))
            elif child.name == "em":
                self._protecting.discard(child.get("startRef"))
            elif child.name not in _HALVES and not _is_deleted(child):
                pieces = self._pieces(child, wrapped)
                yield from map(_hidden, pieces) if protected else pieces

    def _number(self, tag: Element) -> int:
        for key in _keys(tag):
            while self._unused[key]:
                if (number := self._unused[key].popleft()) not in self._used:
                    self._used.add(number)
                    return number
        self._tags.append(tag)
        return len(self._tags)


def phrases_in(xml: str, source: Element, codec: str) -> list[Phrase]:
    """Those that its paired tags enclose. Text beside a tag is in no CDATA section."""
    phrases, opened, escape = [], {}, escaper(codec)
    for tag in source.walk():
        name = tag.get("i") or tag.get("rid") or tag.get("startRef") or tag.get("id")
        if tag.name in ("g", "pc"):
            phrases.append(Phrase(tag.start, end_of(xml, tag), escape=escape))
        elif tag.name in _FORMATTING:
            opened[name] = tag.start
        elif tag.name in _HALVES and name in opened:
            phrases.append(Phrase(opened.pop(name), end_of(xml, tag), escape=escape))
    return phrases


def _keys(tag: Element) -> list[tuple[str, ...]]:
    """What finds a tag's twin in the source, the surest first. Some tools number the tags of each text anew."""
    name, content = tag.get("id") or tag.get("x"), tag.text or tag.get("equiv-text") or tag.get("dataRef")
    return [("both", name, content), *(key for key in [("content", content), ("name", name)] if key[1])]


def _is_deleted(mark: Element) -> bool:
    """Whether it holds a tracked deletion, of Trados or of memoQ."""
    return mark.get("mtype").endswith(("-deleted", "-del")) or mark.get("tctype") == "del"


def _hidden(piece: Fragment) -> Fragment:
    return Fragment(piece.text, hidden=True)
