"""A line on its way through the chain."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any

import regex

from tuzet.text.edits import Edit, apply_edits, compose, landed
from tuzet.text.identify import source_language
from tuzet.text.protected import Protected, mask
from tuzet.text.words import WORD


@dataclass(eq=False)
class Segment:
    """Stages read it; only the chain calls `apply`."""

    mt: str
    source: str | None = None
    source_lang: str | None = None
    protected: list[Protected] = field(default_factory=list)
    """In `text`."""
    alphabet: str | None = None
    """The pack's name for the alphabet of this line; None if the pack cannot edit it."""
    foreign: str | None = None
    """The language of the line, if it is not the one asked for."""
    shared: dict[str, Any] = field(default_factory=dict)
    """What rules remember across the lines of one input, by rule name."""
    others: Sequence[str] = ()
    """Other systems' translations of the same source."""
    edits: list[Edit] = field(default_factory=list)
    """In `mt`."""

    def __post_init__(self) -> None:
        self._set(self.mt)

    def _set(self, text: str) -> None:
        self.text = text
        self.masked = mask(text, self.protected) if self.protected else text
        """`text` with its protected spans blanked out, for rules to search."""
        self.notes: dict[Any, Any] = {}
        """What was worked out from `text`; forgotten when it changes."""

    @property
    def words(self) -> list[regex.Match[str]]:
        """The words outside protected spans."""
        if "words" not in self.notes:
            self.notes["words"] = list(WORD.finditer(self.masked))
        return self.notes["words"]

    def source_language(self) -> str | None:
        if self.source and self.source_lang is None:
            self.source_lang = source_language(self.source)
        return self.source_lang if self.source else None

    def edit(self, start: int, end: int, after: str, reason: str) -> Edit:
        """An edit of the present text, to propose."""
        return Edit(start, end, self.text[start:end], after, reason=reason)

    def apply(self, edits: Sequence[Edit], *, lock: bool = False) -> None:
        """Make ordered edits that touch no protected span. With `lock`, what they write is protected from then on."""
        self.edits = compose(self.mt, self.edits, [edit for edit in edits if edit.before != edit.after])
        self.protected = shift(self.protected, edits)
        if lock:
            self.protected = sorted([*self.protected, *(Protected(*span, "locked") for span in landed(edits))])
        self._set(apply_edits(self.text, edits))

    def protect(self, spans: Iterable[Protected]) -> None:
        self.protected = sorted(spans)
        self._set(self.text)

    def unlock(self) -> None:
        self.protect(span for span in self.protected if span.kind != "locked")


def shift(spans: Iterable[Protected], edits: Sequence[Edit]) -> list[Protected]:
    """Where spans stand after ordered edits that touch none of them."""
    ends = [edit.end for edit in edits]
    growth = [0, *accumulate(edit.growth for edit in edits)]
    moved = ((span, growth[bisect_right(ends, span.start)]) for span in spans)
    return [Protected(span.start + by, span.end + by, span.kind) for span, by in moved]
