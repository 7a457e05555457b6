"""Lets a step that knows only the pack's working alphabet edit a line in any other, or with other apostrophes."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

import regex

from tuzet.rules.base import Proposal, Setup, Step, Wrapper
from tuzet.text.edits import Edit, Span, apply_edits, landed
from tuzet.text.protected import Protected
from tuzet.text.results import Flag
from tuzet.text.segment import Segment, shift
from tuzet.text.words import APOSTROPHES, WORD, script_counts

_APOSTROPHE = regex.compile(rf"(?<=\w)[{APOSTROPHES}](?=\w)")


class View:
    """A segment respelt word by word, and the way back."""

    def __init__(self, segment: Segment, setup: Setup) -> None:
        self._original, self._pack = segment, setup.pack
        self._alphabet = setup.pack.alphabets[segment.alphabet or setup.pack.working.name]
        self._marks = apostrophe_marks(setup, segment.text)
        self._respelt: list[Edit] = []
        converted = segment.working_spellings
        hidden = list(segment.protected)
        other_script = self._alphabet.script != setup.pack.working.script
        for word in segment.words:
            if word[0] in converted:
                if converted[word[0]] != word[0]:
                    self._respelt.append(Edit(*word.span(), word[0], converted[word[0]]))
            elif other_script and not script_counts(word[0])[self._alphabet.script]:
                # A brand in a Cyrillic line must not pass for a misspelt Latin word; abbreviations stay visible.
                if word[0].isalpha() and not word[0].isupper():
                    hidden.append(Protected(*word.span(), "foreign"))
            elif (working := setup.pack.to_working(word[0], self._alphabet)) != word[0]:
                self._respelt.append(Edit(*word.span(), word[0], working))
        spans = landed(self._respelt)
        self._starts, self._ends = [start for start, _ in spans], [end for _, end in spans]
        self._growth = [0, *accumulate(edit.growth for edit in self._respelt)]
        text = apply_edits(segment.text, self._respelt)
        self.segment = replace(segment, mt=text, protected=shift(sorted(hidden), self._respelt), edits=[], flags=[])

    def _widen(self, start: int, end: int) -> tuple[int, int, int, int]:
        """A span of the view grown to whole respelt words, and the same span in the original."""
        first, last = bisect_right(self._ends, start), bisect_left(self._starts, end)
        if first < last:
            start, end = min(start, self._starts[first]), max(end, self._ends[last - 1])
        return start, end, start - self._growth[first], end - self._growth[max(first, last)]

    def back(self, proposal: Proposal) -> Proposal:
        """An edit or a flag of the view, as one of the original line."""
        return self.edit_back(proposal) if isinstance(proposal, Edit) else self.flag_back(proposal)

    def span_back(self, span: Span) -> Span:
        return self._widen(*span)[2:]

    def edit_back(self, edit: Edit) -> Edit:
        start, end = self.span_back((edit.start, edit.end))
        return replace(
            edit,
            start=start,
            end=end,
            before=self._original.text[start:end],
            after=self._replacement_back((edit.start, edit.end), edit.after),
            reasons=tuple(reason.respelt(self._write_words) for reason in edit.reasons),
        )

    def flag_back(self, flag: Flag) -> Flag:
        flag = replace(flag, reason=flag.reason.respelt(self._write_words))
        if flag.span is None:
            return flag
        start, end = self.span_back(flag.span)
        suggestions = tuple(self._replacement_back(flag.span, suggestion) for suggestion in flag.suggestions)
        return replace(flag, start=start, end=end, suggestions=suggestions)

    def _replacement_back(self, span: Span, replacement: str) -> str:
        """What replaces the whole words around `span` in the original, if `replacement` replaces it in the view."""
        start, end, original_start, original_end = self._widen(*span)
        text, before = self.segment.text, self._original.text[original_start:original_end]
        # A word that is kept returns in its own spelling, which transliteration might not restore.
        kept = {self._pack.to_working(word, self._alphabet): word for word in WORD.findall(before)}
        whole = text[start : span[0]] + replacement + text[span[1] : end]
        return WORD.sub(lambda word: kept.get(word[0]) or self._write(word[0]), whole)

    def _write_words(self, text: str) -> str:
        return WORD.sub(lambda word: self._write(word[0]), text)

    def _write(self, word: str) -> str:
        return self._pack.with_apostrophes(self._alphabet.write(word), self._marks)


def apostrophe_marks(setup: Setup, text: str = "") -> str | None:
    """The two apostrophes to write: the style's, or where it keeps the text's own, those of `text`."""
    if not (table := setup.pack.tables.apostrophes):
        return None
    forms = table.forms
    if setup.style.is_on("apostrophes") and setup.style.is_on("orthography"):
        return forms.get(setup.style.setting("apostrophes") or "official")
    if found := _APOSTROPHE.search(text):
        return next((marks for marks in forms.values() if found[0] in marks), found[0] * 2)
    return forms["official"]


@dataclass(frozen=True)
class _ViewOf:
    setup: Setup

    def __call__(self, segment: Segment) -> View | None:
        table = self.setup.pack.tables.apostrophes
        working = segment.alphabet in (None, self.setup.pack.working.name)
        official = not table or apostrophe_marks(self.setup, segment.text) == table.forms["official"]
        return None if working and official else View(segment, self.setup)


def view_of(segment: Segment, setup: Setup) -> View | None:
    """The view of a line, or None if the line is already as the pack's tables spell it."""
    return segment.cached(_ViewOf(setup))


class InWorkingAlphabet(Wrapper):
    """`step`, shown each line in the working alphabet of `setup.pack` and answered in the line's own."""

    def __init__(self, step: Step, setup: Setup) -> None:
        super().__init__(step)
        self._view_of = _ViewOf(setup)

    def propose(self, segments: Sequence[Segment]) -> Sequence[Sequence[Proposal]]:
        views, shown = self._show(segments)
        found = zip(views, self.step.propose(shown), strict=True)
        return [list(map(view.back, proposals)) if view else proposals for view, proposals in found]

    def check(self, segments: Sequence[Segment]) -> Sequence[Sequence[Flag]]:
        views, shown = self._show(segments)
        found = zip(views, self.step.check(shown), strict=True)
        return [list(map(view.flag_back, flags)) if view else flags for view, flags in found]

    def _show(self, segments: Sequence[Segment]) -> tuple[list[View | None], list[Segment]]:
        views = [segment.cached(self._view_of) for segment in segments]
        return views, [view.segment if view else segment for view, segment in zip(views, segments, strict=True)]
