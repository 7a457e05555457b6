"""An ICU message goes to a translator in parts: each branch alone, and the sentence around its plurals and selects.

Open {n, plural, one {# book} other {# books}}    ->    Open {#0}  |  {#} book  |  {#} books
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

import regex

from tuzet.text.edits import Edit, apply_edits
from tuzet.text.icu import Choice, find_choices

_COUNT = "{#}"
_STAND_IN = regex.compile(r"\{#(?P<number>\d*)\}")
_ESCAPED_APOSTROPHE = regex.compile(r"(?<=\p{L})(?:\\'|'')(?=\p{L})")
_BARE_APOSTROPHE = regex.compile(r"(?<=\p{L})'(?!')")


class Message:
    """A text, cut into the `parts` that a translator sees. Most texts are a single part."""

    def __init__(self, text: str) -> None:
        self._text, self._choices = text, find_choices(text)
        self._counts = sorted(at for choice in self._choices for at in choice.counts)
        escaped = _ESCAPED_APOSTROPHE.search(text)
        self._apostrophe = escaped[0] if escaped else None
        self.parts = [_ESCAPED_APOSTROPHE.sub("'", part) for part in self._split(0, len(text))]

    def join(self, translations: Sequence[str]) -> str:
        """The message with a translation for each of its `parts`. Apostrophes are escaped as the source's were."""
        if apostrophe := self._apostrophe:
            translations = [_BARE_APOSTROPHE.sub(lambda _: apostrophe, text) for text in translations]
        return self._join(0, len(self._text), iter(translations)) if self._choices else translations[0]

    def _outermost(self, start: int, end: int) -> Iterator[Choice]:
        while (index := bisect_left(self._choices, start, key=lambda choice: choice.start)) < len(self._choices):
            choice = self._choices[index]
            if choice.start >= end:
                return
            yield choice
            start = choice.end

    def _split(self, start: int, end: int) -> Iterator[str]:
        """The text from `start` up to `end` with stand-ins, and then the parts of its branches."""
        choices = list(self._outermost(start, end))
        stand_ins = {(choice.start, choice.end): f"{{#{number}}}" for number, choice in enumerate(choices)}
        for at in self._counts[bisect_left(self._counts, start) : bisect_left(self._counts, end)]:
            if not any(choice.start <= at < choice.end for choice in choices):
                stand_ins[at, at + 1] = _COUNT
        edits = [Edit(*span, self._text[slice(*span)], new).moved(-start) for span, new in stand_ins.items()]
        yield apply_edits(self._text[start:end], edits)
        for choice in choices:
            for branch in choice.branches:
                yield from self._split(branch.start, branch.end)

    def _join(self, start: int, end: int, translations: Iterator[str]) -> str:
        """The reverse of `_split`, which takes its translations in the same order."""
        outer, written = next(translations), {"": "#"}
        for number, choice in enumerate(self._outermost(start, end)):
            edits = [
                Edit(
                    each.start,
                    each.end,
                    self._text[each.start : each.end],
                    self._join(each.start, each.end, translations),
                )
                for each in choice.branches
            ]
            whole = self._text[choice.start : choice.end]
            written[str(number)] = apply_edits(whole, [edit.moved(-choice.start) for edit in edits])
        return _STAND_IN.sub(lambda match: written.get(match["number"], match[0]), outer)
