"""Running text that lies scattered in a file, and how an edit of it finds its way back."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, chain, groupby
from typing import NamedTuple

import regex
from rapidfuzz.distance import Levenshtein

from tuzet.documents.formatting import Formatting, Letter, Run, may_move
from tuzet.reasons import Reason
from tuzet.text.diff import diff
from tuzet.text.edits import Edit, Span, in_order
from tuzet.text.protected import MASK
from tuzet.text.results import Flag
from tuzet.text.segment import NO_CONTEXT, Context
from tuzet.text.words import APOSTROPHES, WORD

Escape = Callable[[str], str]
"""How a format writes one character: `&amp;` for `&`."""

_WITH_ENDING = regex.compile(rf"{MASK}(?:[-{APOSTROPHES}]?\p{{L}}+)+")


class Fragment(NamedTuple):
    """A stretch of a passage's text, and where it stands in the file.

    Attributes:
        text: As a reader sees it.
        start, end: Its span in the file, which holds `text` letter for letter, or an escape for its one character.
        escape: How a new character is written here. A fragment without it never changes.
        hidden: Code and the like: a reviewer sees it, but the chain does not.
        look: Differs between neighbouring pieces that are formatted differently.
        style: Is equal for the pieces of a passage that are formatted alike, in a format that can tell.
    """

    text: str
    start: int = 0
    end: int = 0
    escape: Escape | None = None
    hidden: bool = False
    look: Hashable = None
    style: Hashable = None


class Splice(NamedTuple):
    """A change to the file: `text` takes the place of what stands from `start` up to `end`."""

    start: int
    end: int
    text: str


class Phrase(NamedTuple):
    """A link or an emphasis with its markup, in the file.

    Plain text beside it goes between `opening` and `closing`, and has this `escape` if that inside may have another.
    """

    start: int
    end: int
    opening: str = ""
    closing: str = ""
    escape: Escape | None = None


class _Step(NamedTuple):
    """A `character`, if any, comes at `position` and `removes` the one there. It is written beside the one `joined`."""

    position: int
    removes: bool
    character: str
    joined: int


WRAP = Fragment(" ")
"""A line end that is only layout."""
BREAK = Fragment("\n")
OBJECT = Fragment(MASK)
"""A picture, a formula or a note's mark."""
HIDDEN, PARTLY_HIDDEN = " (hidden)", " (partly hidden)"
"""Ends the place of a passage that its file does not show, so that no report gives it away unnoticed."""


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
        phrases: Its links and emphases, around which a translation may move the other words.
    """

    place: str
    pieces: list[Fragment]
    source: str | None = None
    part: str = ""
    finish: Callable[[list[Splice]], list[Splice] | None] | None = None
    flags: list[Flag] = field(default_factory=list)
    key: str | None = None
    waived: Collection[Reason] = ()
    foreign: bool = False
    context: Context = NO_CONTEXT
    phrases: Sequence[Phrase] = ()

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
        """Those edits that can be made without harm to the markup, and the splices that make them.

        The edits of a group are made together or not at all. A word that they move keeps its link or its
        emphasis; where the order of the markup does not allow that, they are not made.
        """
        ordered = in_order(edits)
        limits = [edit.start for edit in ordered[1:]] + [len(self.text)]
        steps = {
            edit: None if self._deletes_a_twin(edit) else self._steps(edit) or self._slid(edit, limit)
            for edit, limit in zip(ordered, limits, strict=False)
        }
        groups: dict[Hashable, list[Edit]] = defaultdict(list)
        for edit in ordered:
            groups[edit if edit.group is None else edit.group].append(edit)

        def steps_of(chosen: Iterable[list[Edit]]) -> list[_Step]:
            return [step for edit in in_order(chain(*chosen)) for step in steps[edit] or ()]

        placed = [group for group in groups.values() if all(map(steps.get, group))]
        if (splices := self._finished(steps_of(placed))) is None:
            candidates, placed = placed, []
            for candidate in candidates:
                if (longer := self._finished(steps_of([*placed, candidate]))) is not None:
                    placed, splices = [*placed, candidate], longer
        if not (may_move(ordered) and (moved := self._moved(steps_of(placed)))):
            return in_order(chain(*placed)), splices or []
        if splices := self._shared(steps_of(placed)):
            return in_order(chain(*placed)), splices
        placed = [group for group in placed if not any(_touches(edit, moved) for edit in group)]
        splices = None if self._moved(steps_of(placed)) else self._finished(steps_of(placed))
        return (in_order(chain(*placed)), splices) if splices else ([], [])

    @cached_property
    def formatting(self) -> Formatting | None:
        """None if all its words are formatted alike."""
        if len({piece.look for piece in self.pieces if piece.escape}) < 2:
            return None
        runs: list[Run] = []
        for (look, style, is_fixed), pieces in groupby(self.pieces, lambda it: (it.look, it.style, not it.escape)):
            text = "".join(piece.text for piece in pieces)
            if style is None:
                # Where the format does not say, plain text is told by the space or sign that it has beside a phrase.
                style = () if text[-1].isspace() or (runs and not text[0].isalnum()) else ("phrase", look)
            runs.append(Run(text, style, is_fixed))
        styles = {run.style for run in runs if not run.is_fixed and WORD.search(run.text)}
        return Formatting(runs) if len(styles) > 1 else None

    def _moved(self, steps: Sequence[_Step]) -> Span | None:
        """The stretch of the text in which `steps` give a word another formatting than it had."""
        return self.formatting.moved(_letters(self.formatting, steps)) if steps and self.formatting else None

    def _shared(self, steps: Sequence[_Step]) -> list[Splice] | None:
        """Splices that give the same text as `steps`, and leave each word its formatting, if there are any."""
        formatting = self.formatting
        if not formatting or not (parts := formatting.shared(_letters(formatting, steps))):
            return None
        shared: list[_Step] = []
        for (start, end), part in zip(formatting.spans, parts, strict=True):
            for edit in diff(self.text[start:end], part):
                shared += [
                    _Step(position, removes, character, min(position, end - 1))
                    for position, removes, character in _changes(edit.moved(start))
                ]
        return None if self._moved(shared) else self._finished(shared)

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

    def _finished(self, steps: Iterable[_Step]) -> list[Splice] | None:
        splices = []
        for position, removes, character, joined in steps:
            start, end, escape = self._locate(joined)
            at = start if joined == position else end
            splices.append(Splice(at, end if removes else at, escape(character) if escape and character else ""))
        return self.finish(splices) if self.finish and splices else splices

    def _slid(self, edit: Edit, limit: int) -> list[_Step] | None:
        """A word deleted at the start of a line takes the space after it, and the line end stays."""
        if edit.after or edit.end >= limit or not edit.before[:1] == self.text[edit.end] == " ":
            return None
        return self._steps(Edit(edit.start + 1, edit.end + 1, edit.before[1:] + " ", ""))

    def _steps(self, edit: Edit) -> list[_Step] | None:
        """Letter by letter, so that each keeps the formatting it had."""
        steps = []
        for position, removes, character in _changes(edit):
            # A new letter joins what precedes it, unless it opens a word.
            opens = self.text[position - 1 : position].isspace() or (position == edit.start and bool(edit.before))
            neighbours = [position] if removes else [position, position - 1] if opens else [position - 1, position]
            joined = next((index for index in neighbours if self._locate(index)[2]), None)
            if joined is None:
                return None
            steps.append(_Step(position, removes, character, joined))
        return steps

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


def _letters(formatting: Formatting, steps: Iterable[_Step]) -> list[Letter]:
    """The text once ordered `steps` are taken."""
    letters: list[Letter] = []
    done = 0
    for position, removes, character, joined in steps:
        letters += [*formatting.letters[done:position], *(Letter(each, joined) for each in character)]
        done = max(done, position + removes)
    return letters + formatting.letters[done:]


def _touches(edit: Edit, span: Span) -> bool:
    return edit.start <= span[1] and span[0] <= edit.end


def _changes(edit: Edit) -> Iterator[tuple[int, bool, str]]:
    """Each position that changes, whether its character goes, and what comes. Word faces word where they pair up."""
    position = edit.start
    for before, after in _word_pairs(edit):
        for step in Levenshtein.editops(before, after):
            yield position + step.src_pos, step.tag != "insert", "" if step.tag == "delete" else after[step.dest_pos]
        position += len(before)


def _word_pairs(edit: Edit) -> Iterator[tuple[str, str]]:
    """Each word with the space after it. Surplus words go as one run, where the others then pair up best."""
    old, new = (regex.findall(r"[^ ]* |[^ ]+", text) for text in (edit.before, edit.after))
    size = min(len(old), len(new))

    def pairs(cut: int) -> list[tuple[str, str]]:
        sides = (
            [*side[:cut], "".join(side[cut : len(side) - size + cut]), *side[len(side) - size + cut :]]
            for side in (old, new)
        )
        return list(zip(*sides, strict=True))

    cuts = range(size + 1) if len(old) != len(new) and size <= 50 else [size]
    return iter(min(map(pairs, cuts), key=lambda own: sum(Levenshtein.distance(*pair) for pair in own)))


def unescaped(
    raw: str, start: int, pattern: regex.Pattern[str], unescape: Callable[[str], str | Fragment], escape: Escape
) -> Iterator[Fragment]:
    """The pieces of `raw`, which stands at `start`. `unescape` says what each match of `pattern` stands for."""
    position = 0
    for match in pattern.finditer(raw):
        yield Fragment(raw[position : match.start()], start + position, start + match.start(), escape)
        meant, position = unescape(match[0]), match.end()
        if isinstance(meant, str):
            meant = Fragment(meant, start + match.start(), start + position, escape if len(meant) == 1 else None)
        yield meant
    yield Fragment(raw[position:], start + position, start + len(raw), escape)


def looking(look: Hashable, pieces: Iterable[Fragment], style: Hashable = None) -> Iterator[Fragment]:
    """`pieces`, with this `look` and `style` on those that can be edited."""
    return (piece._replace(look=look, style=style) if piece.escape else piece for piece in pieces)


def to_fill(
    place: str, source: str, write: Callable[[str], list[Splice] | None], context: Context = NO_CONTEXT
) -> Passage:
    """A `source` to translate. `write` is given the translation, and makes the splices that put it in the file."""
    pieces = [Fragment(source, 0, len(source), str)]
    return Passage(place, pieces, finish=lambda splices: write(spliced(source, splices)), context=context)


def flowed(pieces: Iterable[Fragment]) -> list[Fragment]:
    """Without the wraps that stand at an edge or beside other white space, where a reader sees none."""
    kept: list[Fragment] = []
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
