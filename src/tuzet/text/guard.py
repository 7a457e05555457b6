"""The one guard: which proposed edits may be made at all."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

import regex

from tuzet.text.edits import Edit, apply_edits, in_order
from tuzet.text.numbers import values
from tuzet.text.protected import MASK, find_markup, shown_length
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

_DIGIT = regex.compile(r"\d")
_SMALL_DIGITS = regex.compile("[¼-¾⅐-⅞²³]")
_NUMBER_CHARACTERS = frozenset(".,-− \u00a0\u202f\u2009")
_SYNTAX = ("tag", "placeholder")
_LINE_BREAKS = frozenset("\n\r\v\f\x85\u2028\u2029")


def admit(segment: Segment, edits: Iterable[Edit]) -> list[Edit]:
    """The allowed `edits` of `segment`, in order. Of two that overlap, the one that starts first is kept.

    If together they would take the text over its limit of length, those that lengthen it are left out.
    """
    admitted: list[Edit] = []
    for edit in in_order(edits):
        if (not admitted or edit.start >= admitted[-1].end) and allows(segment, edit):
            admitted.append(edit)
    limit = segment.context.limit
    if limit and shown_length(segment.text) <= limit < shown_length(apply_edits(segment.text, admitted)):
        # Half a line in another alphabet is worse than a long one.
        return [edit for edit in admitted if edit.growth <= 0 or edit.stage == "script"]
    return admitted


def allows(segment: Segment, edit: Edit) -> bool:
    """Whether `edit` leaves the protected spans, line breaks, markup and numbers of `segment` as they must be."""
    return not (
        _touches_protected(segment, edit)
        or not _LINE_BREAKS.isdisjoint(edit.before + edit.after)
        or _invents_markup(segment, edit)
        or _changes_number(segment, edit)
    )


def allows_rewrite(segment: Segment, text: str) -> bool:
    """Whether `text` may replace all of `segment`. Its markup and numbers may move, but must otherwise be kept."""
    kept = [(segment.text[start:end], kind) for start, end, kind in find_markup(segment.text)]
    source = segment.source or segment.text
    return (
        _LINE_BREAKS.isdisjoint(text)
        and all(segment.text[start:end] in text for start, end, kind in segment.protected if kind in ("user", "locked"))
        and all(text.count(own) >= min(kept.count((own, kind)), source.count(own)) for own, kind in kept)
        and all(text[start:end] in source + segment.text for start, end, kind in find_markup(text) if kind in _SYNTAX)
        and not _changes_number(segment, Edit(0, len(segment.text), segment.text, text))
    )


def may_suggest(segment: Segment, flag: Flag) -> bool:
    """A person may be told of any doubt, but is never advised to replace a protected span."""
    if not flag.suggestions or flag.span is None or flag.whole:
        return True
    start, end = flag.span
    return not _touches_protected(segment, Edit(start, end, segment.text[start:end], ""))


def _touches_protected(segment: Segment, edit: Edit) -> bool:
    if edit.before:
        return MASK in segment.masked[edit.start : edit.end]
    if segment.masked[max(edit.start - 1, 0) : edit.start + 1] != MASK * 2:
        return False
    return any(start < edit.start < end for start, end, _ in segment.protected)


def _invents_markup(segment: Segment, edit: Edit) -> bool:
    written = (edit.after[start:end] for start, end, kind in find_markup(edit.after) if kind in _SYNTAX)
    return any(markup not in (segment.source or "") for markup in written)


def _changes_number(segment: Segment, edit: Edit) -> bool:
    """A number may come only from the source, and go only if it is a repeat or the source has another."""
    text, start, end = segment.text, edit.start, edit.end
    if not _DIGIT.search(text, max(start - 2, 0), end + 2) and not _DIGIT.search(edit.after):
        return False
    while start and edit.start - start < 40 and (text[start - 1].isdigit() or text[start - 1] in _NUMBER_CHARACTERS):
        start -= 1
    while end < len(text) and end - edit.end < 40 and (text[end].isdigit() or text[end] in _NUMBER_CHARACTERS):
        end += 1
    start = max(start - 1, 0)
    before = _values(text[start:end])
    after = _values(text[start : edit.start] + edit.after + text[edit.end : end])
    if before == after:
        return False
    source, present = segment.cached(_values_of_both)
    added, removed = after - before, before - after
    if added:
        return bool(added - source) or any(number in source for number in removed)
    return any(present[number] - count < max(source[number], 1) for number, count in removed.items())


def _values_of_both(segment: Segment) -> tuple[Counter[str], Counter[str]]:
    return _values(segment.source or ""), _values(segment.text)


def _values(text: str) -> Counter[str]:
    """With ½ and ² as the digits that Unicode normalisation makes of them, so that restoring them changes no value."""
    return values(_SMALL_DIGITS.sub(lambda symbol: unicodedata.normalize("NFKC", symbol[0]), text))
