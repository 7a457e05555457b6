"""A line on its way through the chain."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from typing import Any, Literal, NamedTuple, TypeVar

import regex

from tuzet.reasons import Reason
from tuzet.text.edits import Edit, Span, apply_edits, compose, landed, span_after
from tuzet.text.protected import Protected, mask
from tuzet.text.results import Flag, Reading
from tuzet.text.words import WORD, fold

T = TypeVar("T")

Hold = Literal["draft", "confirmed", "final"]
"""How firmly a step holds what it wrote. No built-in rule may change any of it.

A `draft` is open to the user's other steps: the glossary, and a model that reads the sentence. A `confirmed` sentence
is the user's own translation, and is open to the glossary alone. A `final` one is a reviewer's, and is open to nothing.
"""


class Context(NamedTuple):
    """What a file says of one string, besides its text and its source.

    Attributes:
        name: Tells it from other strings with the same source, as a catalogue's `msgctxt` does.
        note: A developer's comment for the translator.
        limit: The most characters that the translation may have.
    """

    name: str = ""
    note: str = ""
    limit: int | None = None


NO_CONTEXT = Context()


@dataclass(eq=False)
class Segment:
    """One line of MT with its source. Steps read it, and only the chain changes it.

    Attributes:
        mt: The line as it came in.
        source: Its source, if it has one.
        source_lang: The language of the source, if the user named it.
        others: Other systems' translations of the same source.
        context: What its file says of it.
        text: The line as it stands now.
        masked: `text` with its protected spans blanked out, for rules to search.
        protected: The spans of `text` that no edit may touch.
        held: What the user's steps wrote, each span with its `Hold` as its kind.
        alphabet: The pack's name for the alphabet of `text`; None if the pack cannot edit it.
        foreign: The language of the line, if it is not the one asked for.
        working_spellings: After a change of script, each word as the pack's tables spell it. Not every change can
            be undone from the letters alone.
        edits: What was changed so far, with offsets in `mt`.
        flags: What the steps so far were unsure of, with offsets in `text`.
        reading: What a language model made of `mt`.
    """

    mt: str
    source: str | None = None
    source_lang: str | None = None
    others: Sequence[str] = ()
    context: Context = NO_CONTEXT
    protected: list[Protected] = field(default_factory=list)
    held: list[Protected] = field(default_factory=list)
    alphabet: str | None = None
    foreign: str | None = None
    working_spellings: Mapping[str, str] = field(default_factory=dict)
    edits: list[Edit] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    reading: Reading | None = None

    def __post_init__(self) -> None:
        self._set(self.mt)

    def __getstate__(self) -> dict[str, Any]:
        """What was worked out from the text stays behind when a segment goes to another process."""
        return vars(self) | {"_cache": {}}

    def _set(self, text: str) -> None:
        self.text = text
        self.masked = mask(text, self.protected) if self.protected else text
        self._cache: dict[Callable[[Segment], Any], Any] = {}

    def cached(self, compute: Callable[["Segment"], T]) -> T:
        """`compute(self)`, worked out once for as long as the text stays the same."""
        if compute not in self._cache:
            self._cache[compute] = compute(self)
        return self._cache[compute]

    @property
    def words(self) -> list[regex.Match[str]]:
        """The words outside protected spans."""
        return self.cached(_find_words)

    def edit(self, start: int, end: int, after: str, reason: Reason) -> Edit:
        """An edit to propose: `text[start:end]` surely should be `after`."""
        return Edit(start, end, self.text[start:end], after, reasons=(reason,))

    def suggest(self, start: int, end: int, replacements: Iterable[str], reason: Reason) -> Flag:
        """A suggestion to propose: `text[start:end]` may well be one of `replacements`, the likeliest first."""
        return Flag("", "warning", reason, start, end, tuple(replacements))

    def apply(self, edits: Sequence[Edit], hold: Hold | None = None) -> None:
        """Make ordered `edits` that touch no protected span, and `hold` what they write."""
        changes = [edit for edit in edits if edit.before != edit.after]
        self.edits = compose(self.mt, self.edits, changes)
        self.flags = [carried for flag in self.flags if (carried := _carry(flag, changes))]
        self.protected = shift(self.protected, edits)
        self.held = [Protected(*span_after((start, end), changes), kind) for start, end, kind in self.held]
        if hold:
            self.held += [Protected(*span, hold) for span in _joined(landed(edits))]
        self._set(apply_edits(self.text, edits))

    def lock(self, drafts: bool) -> None:
        """Protect the spans that are held as `final`, and with `drafts` all that are held."""
        held = {Protected(start, end, "locked") for start, end, kind in self.held if drafts or kind == "final"}
        if not held.issubset(self.protected):
            self.protect(held.union(self.protected))

    def is_confirmed(self, span: Span | None = None) -> bool:
        """Whether any of a span, by default the line, is the user's own translation."""
        first, last = span or (0, len(self.text))
        return any(kind != "draft" and start < last and first < end for start, end, kind in self.held)

    def give_source(self, source: str | None) -> None:
        """Let later steps see `source`."""
        self.source = source
        self._cache.clear()

    def protect(self, spans: Iterable[Protected]) -> None:
        """Make `spans` the protected ones."""
        self.protected = sorted(spans)
        self._set(self.text)


def _find_words(segment: Segment) -> list[regex.Match[str]]:
    return list(WORD.finditer(segment.masked))


def _joined(spans: Iterable[Span]) -> list[Span]:
    """Ordered `spans`, with those that touch as one."""
    joined: list[Span] = []
    for start, end in spans:
        joined.append((joined.pop()[0] if joined and joined[-1][1] == start else start, end))
    return joined


def _carry(flag: Flag, edits: Sequence[Edit]) -> Flag | None:
    """A flag after later edits. One that rewrites all its words settles it; one that rewrites some voids its advice."""
    if flag.span is None:
        return flag
    start, end = flag.span
    rewrites = [
        edit for edit in edits if edit.start < end and start < edit.end and fold(edit.before) != fold(edit.after)
    ]
    if any(edit.start <= start and end <= edit.end for edit in rewrites):
        return None
    return replace(flag.after(edits), suggestions=() if rewrites and not flag.whole else flag.suggestions)


def shift(spans: Iterable[Protected], edits: Sequence[Edit]) -> list[Protected]:
    """Where `spans` stand after ordered `edits` that touch none of them."""
    ends = [edit.end for edit in edits]
    growth = [0, *accumulate(edit.growth for edit in edits)]
    moved = ((span, growth[bisect_right(ends, span.start)]) for span in spans)
    return [Protected(span.start + by, span.end + by, span.kind) for span, by in moved]
