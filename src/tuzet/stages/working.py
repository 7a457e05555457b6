"""Lets a step that knows only the pack's working alphabet edit a line in any other, or with other apostrophes."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate
from weakref import WeakKeyDictionary

import regex

from tuzet.stages.base import Setup, Step
from tuzet.text.edits import Edit, apply_edits, landed
from tuzet.text.protected import Protected
from tuzet.text.results import Flag
from tuzet.text.segment import Segment, shift
from tuzet.text.words import APOSTROPHES, WORD, script_counts

_APOSTROPHE = regex.compile(rf"(?<=\w)[{APOSTROPHES}](?=\w)")
_CONVERTED: WeakKeyDictionary[Segment, dict[str, str]] = WeakKeyDictionary()


def converted_words(segment: Segment) -> dict[str, str]:
    """The working spelling of each word of a line whose alphabet was changed, since not every change can be undone."""
    return _CONVERTED.get(segment, {})


def note_conversion(segment: Segment, alphabet: str, words: dict[str, str]) -> None:
    """Record that a line is about to be in another alphabet, with its words spelt as the keys of `words`."""
    segment.alphabet = alphabet
    _CONVERTED[segment] = words
    segment.notes.pop(View, None)


class View:
    """A segment respelt word by word, and the way back."""

    def __init__(self, segment: Segment, setup: Setup) -> None:
        self._original, self._pack = segment, setup.pack
        self._alphabet = setup.pack.alphabets[segment.alphabet or setup.pack.working.name]
        self._marks = apostrophe_marks(setup, segment.text)
        self._respelt: list[Edit] = []
        converted = converted_words(segment)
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
        self.segment = replace(segment, mt=text, protected=shift(sorted(hidden), self._respelt), edits=[])

    def _widen(self, start: int, end: int) -> tuple[int, int, int, int]:
        """A span of the view grown to whole respelt words, and the same span in the original."""
        first, last = bisect_right(self._ends, start), bisect_left(self._starts, end)
        if first < last:
            start, end = min(start, self._starts[first]), max(end, self._ends[last - 1])
        return start, end, start - self._growth[first], end - self._growth[max(first, last)]

    def edit_back(self, edit: Edit) -> Edit:
        start, end, original_start, original_end = self._widen(edit.start, edit.end)
        text, before = self.segment.text, self._original.text[original_start:original_end]
        # A word that the edit kept returns in its own spelling, which transliteration might not restore.
        kept = {self._pack.to_working(word, self._alphabet): word for word in WORD.findall(before)}
        after = WORD.sub(
            lambda word: kept.get(word[0]) or self._write(word[0]),
            text[start : edit.start] + edit.after + text[edit.end : end],
        )
        return replace(edit, start=original_start, end=original_end, before=before, after=after)

    def flag_back(self, flag: Flag) -> Flag:
        if flag.start is None or flag.end is None:
            return flag
        _, _, start, end = self._widen(flag.start, flag.end)
        return replace(flag, start=start, end=end)

    def _write(self, word: str) -> str:
        return self._pack.with_apostrophes(self._alphabet.write(word), self._marks)


def apostrophe_marks(setup: Setup, text: str = "") -> str | None:
    """The two apostrophes to write: the style's, or where it keeps the text's own, those of `text`."""
    if not (table := setup.pack["apostrophes"]):
        return None
    forms: dict[str, str] = table["forms"]
    if setup.style.is_on("apostrophes") and setup.style.is_on("orthography"):
        return forms.get(setup.style.setting("apostrophes") or "official")
    if found := _APOSTROPHE.search(text):
        return next((marks for marks in forms.values() if found[0] in marks), found[0] * 2)
    return forms["official"]


def view_of(segment: Segment, setup: Setup) -> View | None:
    """The view of a line, or None if the line is already as the pack's tables spell it."""
    if View not in segment.notes:
        table = setup.pack["apostrophes"]
        plain = segment.alphabet in (None, setup.pack.working.name) and (
            not table or apostrophe_marks(setup, segment.text) == table["forms"]["official"]
        )
        segment.notes[View] = None if plain else View(segment, setup)
    return segment.notes[View]


class InWorkingAlphabet(Step):
    """`step`, shown each line in the working alphabet and answered in the line's own."""

    def __init__(self, step: Step, setup: Setup) -> None:
        self.step, self._setup = step, setup
        self.stage, self.rule, self.builtin, self.locks = step.stage, step.rule, step.builtin, step.locks

    def propose(self, segments: Sequence[Segment]) -> list[list[Edit]]:
        views = [view_of(segment, self._setup) for segment in segments]
        shown = [view.segment if view else segment for view, segment in zip(views, segments, strict=True)]
        return [
            list(map(view.edit_back, edits)) if view else edits
            for view, edits in zip(views, self.step.propose(shown), strict=True)
        ]

    def flags(self, segment: Segment) -> Iterable[Flag]:
        view = view_of(segment, self._setup)
        return map(view.flag_back, self.step.flags(view.segment)) if view else self.step.flags(segment)
