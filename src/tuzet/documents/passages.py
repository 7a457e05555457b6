"""Running text that lies scattered in a file, and how an edit of it finds its way back."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple

import regex
from rapidfuzz.distance import Levenshtein

from tuzet.reasons import Reason
from tuzet.text.edits import Edit, in_order
from tuzet.text.protected import MASK
from tuzet.text.results import Flag
from tuzet.text.segment import NO_CONTEXT, Context
from tuzet.text.words import APOSTROPHES, WORD

Escape = Callable[[str], str]
"""How a format writes one character: `&amp;` for `&`."""

_WITH_ENDING = regex.compile(rf"{MASK}(?:[-{APOSTROPHES}]?\p{{L}}+)+")


class Piece(NamedTuple):
    """A stretch of a passage's text, and where it stands in the file.

    Attributes:
        text: As a reader sees it.
        start, end: Its span in the file, which holds `text` letter for letter, or an escape for its one character.
        escape: How a new character is written here. A piece without it never changes.
        hidden: Code and the like: a reviewer sees it, but the chain does not.
        look: Differs between pieces that are formatted differently.
    """

    text: str
    start: int = 0
    end: int = 0
    escape: Escape | None = None
    hidden: bool = False
    look: Hashable = None


class Splice(NamedTuple):
    """A change to the file: `text` takes the place of what stands from `start` up to `end`."""

    start: int
    end: int
    text: str


WRAP = Piece(" ")
"""A line end that is only layout."""
BREAK = Piece("\n")
OBJECT = Piece(MASK)
"""A picture, a formula or a note's mark."""


@dataclass(eq=False)
class Passage:
    """A paragraph, a cell or a subtitle. Formatting lies in the gaps between its pieces, where no edit reaches.

    Attributes:
        place: Where it is, for messages: `line 7`.
        pieces: Its text, in order.
        source: The text that it translates, if that is known.
        part: Which text the offsets are in, where a file has several.
        finish: The format's last word on a passage's splices: it may rewrite them, or refuse them with None.
        flags: Faults that only the format can see.
        key: Its name in a file of app strings, by which its source is found.
        waived: Reasons for flags that do not apply here, as a singular may leave out its `%d`.
        foreign: The markup says that it is in another language, so it is not checked.
        context: What else its file says of it, for the chain.
    """

    place: str
    pieces: list[Piece]
    source: str | None = None
    part: str = ""
    finish: Callable[[list[Splice]], list[Splice] | None] | None = None
    flags: list[Flag] = field(default_factory=list)
    key: str | None = None
    waived: Collection[Reason] = ()
    foreign: bool = False
    context: Context = NO_CONTEXT

    def __post_init__(self) -> None:
        self.pieces = [piece for piece in self.pieces if piece.text]
        self.text = "".join(piece.text for piece in self.pieces)

    @property
    def masked(self) -> str:
        """`text` at the same length, with hidden pieces masked as the chain masks its own. Code takes an ending."""
        text = "".join(MASK * len(piece.text) if piece.hidden else piece.text for piece in self.pieces)
        return _WITH_ENDING.sub(
            lambda match: match[0] if self.text[match.start()] == MASK else MASK * len(match[0]), text
        )

    def judged(self, flags: Iterable[Flag]) -> list[Flag]:
        """Those of the chain's `flags` that apply here, and the format's own."""
        if self.foreign:
            return []
        return [*(flag for flag in flags if flag.reason not in self.waived), *self.flags]

    def fit(self, edits: Iterable[Edit]) -> tuple[list[Edit], list[Splice]]:
        """Those edits that can be made without harm to the markup, and the splices that make them."""
        ordered = in_order(edits)
        limits = [edit.start for edit in ordered[1:]] + [len(self.text)]
        placed = [
            (edit, splices)
            for edit, limit in zip(ordered, limits, strict=False)
            if not self._deletes_a_twin(edit) and (splices := self._splices(edit) or self._slid(edit, limit))
        ]
        if self._finished(placed) is None:
            candidates, placed = placed, []
            for candidate in candidates:
                if self._finished([*placed, candidate]) is not None:
                    placed.append(candidate)
        return [edit for edit, _ in placed], self._finished(placed) or []

    def _deletes_a_twin(self, edit: Edit) -> bool:
        """Whether the edit takes for a repeat two links, bold runs or the like that have the same words."""
        if len(edit.after.split()) >= len(edit.before.split()):
            return False
        runs = ("".join(piece.text for piece in run) for _, run in groupby(self.pieces, lambda piece: piece.look))
        start, wordings = 0, []
        for run in runs:
            # The copy that stays may stand just outside the edit.
            if start <= edit.end and edit.start <= start + len(run) and (words := WORD.findall(run.lower())):
                wordings.append(frozenset(words))
            start += len(run)
        return len(set(wordings)) < len(wordings)

    def _finished(self, placed: Sequence[tuple[Edit, list[Splice]]]) -> list[Splice] | None:
        splices = [splice for _, splices in placed for splice in splices]
        return self.finish(splices) if self.finish and splices else splices

    def _slid(self, edit: Edit, limit: int) -> list[Splice] | None:
        """A word deleted at the start of a line takes the space after it, and the line end stays."""
        if edit.after or edit.end >= limit or not edit.before[:1] == self.text[edit.end] == " ":
            return None
        return self._splices(Edit(edit.start + 1, edit.end + 1, edit.before[1:] + " ", ""))

    def _splices(self, edit: Edit) -> list[Splice] | None:
        """Letter by letter, so that each keeps the formatting it had."""
        splices = []
        for position, removes, character in _changes(edit):
            # A new letter joins what precedes it, unless it opens a word.
            opens = self.text[position - 1 : position].isspace() or (position == edit.start and bool(edit.before))
            neighbours = [position] if removes else [position, position - 1] if opens else [position - 1, position]
            for index in neighbours:
                start, end, escape = self._locate(index)
                if escape:
                    at = start if index == position else end
                    splices.append(Splice(at, end if removes else at, character and escape(character)))
                    break
            else:
                return None
        return splices

    @cached_property
    def _starts(self) -> list[int]:
        return [0, *accumulate(len(piece.text) for piece in self.pieces)]

    def _locate(self, index: int) -> tuple[int, int, Escape | None]:
        if not 0 <= index < len(self.text):
            return 0, 0, None
        number = bisect_right(self._starts, index) - 1
        text, start, end, escape, *_ = self.pieces[number]
        start += index - self._starts[number]
        return start, end if len(text) == 1 else start + 1, escape


class Outcome(NamedTuple):
    """What became of a passage, for a format that can record it: whether it was edited, and its flags."""

    passage: Passage
    edited: bool
    flags: Sequence[Flag]


def _changes(edit: Edit) -> Iterator[tuple[int, bool, str]]:
    """Each position that changes, whether its character goes, and what comes. Word faces word where they pair up."""
    old, new = edit.before.split(" "), edit.after.split(" ")
    position = edit.start
    for before, after in zip(old, new, strict=True) if len(old) == len(new) else [(edit.before, edit.after)]:
        for step in Levenshtein.editops(before, after):
            yield position + step.src_pos, step.tag != "insert", "" if step.tag == "delete" else after[step.dest_pos]
        position += len(before) + 1


def unescaped(
    raw: str, start: int, pattern: regex.Pattern[str], unescape: Callable[[str], str | Piece], escape: Escape
) -> Iterator[Piece]:
    """The pieces of `raw`, which stands at `start`. `unescape` says what each match of `pattern` stands for."""
    position = 0
    for match in pattern.finditer(raw):
        yield Piece(raw[position : match.start()], start + position, start + match.start(), escape)
        meant, position = unescape(match[0]), match.end()
        if isinstance(meant, str):
            meant = Piece(meant, start + match.start(), start + position, escape if len(meant) == 1 else None)
        yield meant
    yield Piece(raw[position:], start + position, start + len(raw), escape)


def looking(look: Hashable, pieces: Iterable[Piece]) -> Iterator[Piece]:
    """`pieces`, with this `look` on those that can be edited."""
    return (piece._replace(look=look) if piece.escape else piece for piece in pieces)


def to_fill(place: str, source: str, write: Callable[[str], list[Splice] | None]) -> Passage:
    """A `source` to translate. `write` is given the translation, and makes the splices that put it in the file."""
    return Passage(place, [Piece(source, 0, len(source), str)], finish=lambda splices: write(spliced(source, splices)))


def flowed(pieces: Iterable[Piece]) -> list[Piece]:
    """Without the wraps that stand at an edge or beside other white space, where a reader sees none."""
    kept: list[Piece] = []
    for piece in (piece for piece in pieces if piece.text):
        if piece.text[0].isspace() and kept and kept[-1] is WRAP:
            kept.pop()
        if piece is not WRAP or (kept and not kept[-1].text[-1].isspace()):
            kept.append(piece)
    return kept[:-1] if kept and kept[-1] is WRAP else kept


def spliced(text: str, splices: Iterable[Splice], start: int = 0, end: int | None = None) -> str:
    """`text[start:end]` with the splices made."""
    pieces = []
    for splice in sorted(splices, key=lambda splice: splice[:2]):
        pieces += [text[start : splice.start], splice.text]
        start = splice.end
    return "".join(pieces) + text[start:end]
