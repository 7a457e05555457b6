"""Decomposed (NFD) text, shown to the chain composed and answered at its own offsets."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

import regex

from tuzet.text.edits import Edit, Span, apply_edits, landed, span_after
from tuzet.text.results import Flag, Result

_CLUSTER = regex.compile(r"\P{M}\p{M}+")


def _compositions(text: str) -> list[Edit]:
    """The edits that make one letter of a letter and its marks. NFC would also take some letters apart; these stay."""
    if unicodedata.is_normalized("NFC", text):
        return []
    clusters = ((match, unicodedata.normalize("NFC", match[0])) for match in _CLUSTER.finditer(text))
    return [Edit(*match.span(), match[0], new) for match, new in clusters if len(new) < len(match[0])]


def composed(text: str) -> str:
    """`text` with one character for each letter that has one."""
    edits = _compositions(text)
    return apply_edits(text, edits) if edits else text


def _decompositions(text: str) -> list[Edit]:
    """The edits that turn `composed(text)` back into `text`."""
    edits = _compositions(text)
    return [Edit(*span, edit.after, edit.before) for span, edit in zip(landed(edits), edits, strict=True)]


def decomposed_result(result: Result, mt: str, source: str | None) -> Result:
    """The `result` for `composed(mt)` and `composed(source)`, as one for `mt` and `source` themselves."""
    back, source_back = _decompositions(mt), _decompositions(source or "")
    if not back and not source_back:
        return result
    edits = []
    for edit in result.edits:
        start, end = span_after((edit.start, edit.end), back)
        edits.append(replace(edit, start=start, end=end, before=mt[start:end]))
    text = apply_edits(mt, edits)
    text_back = _decompositions(text)
    flags = [_in_source(flag.after(text_back), source_back) for flag in result.flags]
    return Result(mt, text, edits, flags, result.score, result.reading)


def _in_source(flag: Flag, edits: Sequence[Edit]) -> Flag:
    if flag.source_start is None or flag.source_end is None:
        return flag
    span: Span = span_after((flag.source_start, flag.source_end), edits)
    return replace(flag, source_start=span[0], source_end=span[1])
