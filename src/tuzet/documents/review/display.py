"""Edits and flags as a person sees them, in a terminal, a page or a sheet."""

import unicodedata
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from tuzet.reasons import Reason
from tuzet.text.edits import Edit, Span
from tuzet.text.results import Flag, Result
from tuzet.text.words import fold

_CHANGES = ("should-be", "should-add", "should-remove")
_LOOKALIKES = ("aа", "cс", "eе", "hһ", "iі", "oо", "pр", "xх", "yу", "əә")


class Edited(NamedTuple):
    """What became of one segment of a file.

    Attributes:
        place: Where it is: `line 7`, `paragraph 3`, `cell B2`.
        source: Its source, if it has one.
        result: Its text before and after, with the edits and flags.
    """

    place: str
    source: str | None
    result: Result

    @property
    def source_spans(self) -> list[Span]:
        """The parts of the source that the flags are about."""
        spans = ((flag.source_start, flag.source_end) for flag in self.result.flags)
        return [(start, end) for start, end in spans if start is not None and end is not None]

    @property
    def flagged_spans(self) -> list[Span]:
        """The parts of the edited text that the flags are about."""
        return [flag.span for flag in self.result.flags if flag.span]


def flag_in_words(flag: Flag, lang: str = "en") -> str:
    """The reason of a flag in `lang`, followed by its suggestions unless it already names them."""
    reason = flag.reason
    if reason.name in _CHANGES or not flag.suggestions or flag.suggestions in dict(reason.arguments).values():
        return reason.worded(lang)
    suggestions = tuple(f"“{visible(text)}”" if text else "∅" for text in flag.suggestions)
    return Reason("with-suggestions", why=reason, suggestions=suggestions).worded(lang)


def why_edited(edit: Edit, lang: str = "en") -> str:
    """The reasons of an edit in `lang`."""
    return "; ".join(reason.worded(lang) for reason in edit.reasons)


def marked(text: str, **spans: Iterable[Span]) -> Iterator[tuple[str, str]]:
    """`text` in stretches, each with the name of the `spans` that it lies in, or "". A later name wins."""
    names = [""] * len(text)
    for name, each in spans.items():
        for start, end in each:
            names[start:end] = [name] * len(names[start:end])
    position = 0
    for name, group in groupby(names):
        end = position + len(list(group))
        yield text[position:end], name
        position = end


def visible(text: str) -> str:
    """`text` with a sign for each space at its edge and each character that has no shape."""
    if text != text.strip(" "):
        text = text.replace(" ", "␣")
    return "".join(letter if letter.isprintable() else f"⟨U+{ord(letter):04X}⟩" for letter in text)


def unseen(edit: Edit) -> str:
    """The characters that an edit exchanges, by name, if the eye could miss it: an apostrophe, a look-alike letter."""
    pairs = dict.fromkeys((old, new) for old, new in zip(edit.before, edit.after, strict=False) if old != new)
    if len(edit.before) != len(edit.after) or not all(_alike(*pair) for pair in pairs):
        return ""
    return "; ".join(" → ".join(unicodedata.name(letter, "?").lower() for letter in pair) for pair in list(pairs)[:3])


def _alike(old: str, new: str) -> bool:
    return fold(old) == fold(new) or (old + new).isspace() or "".join(sorted((old + new).lower())) in _LOOKALIKES
