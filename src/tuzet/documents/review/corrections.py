"""A reviewer's text as edits of a segment, which leave its formatting where it was."""

from collections.abc import Iterator
from dataclasses import replace

import regex
from rapidfuzz.distance import Levenshtein

from tuzet.documents.cells import Cell
from tuzet.documents.passages import Passage
from tuzet.documents.review.keys import comparable
from tuzet.reasons import Reason
from tuzet.text.diff import diff
from tuzet.text.edits import Edit, compose
from tuzet.text.results import Result

STAGE = "review"

_BREAK = regex.compile(r" *[\r\n]+ *")


def corrected(result: Result, typed: str, reason: Reason, passage: Passage | None = None) -> Result | None:
    """`result` with the further edits that make its text the `typed` one, and without flags.

    Args:
        result: What tuzet made of the segment.
        typed: The reviewer's cell.
        reason: Of the new edits.
        passage: The segment, if it is in a document. The answer is None if its markup leaves no room for the text.
    """
    if comparable(typed) == comparable(result.text):
        return replace(result, flags=[])
    text = _shaped_like(result.mt, typed, may_break=isinstance(passage, Cell))
    edits = compose(result.mt, result.edits, _edits(result.text, text, reason))
    # A cell with one formatting can be written anew.
    if passage and (passage.formatting or not isinstance(passage, Cell)) and passage.fit(edits)[0] != edits:
        around = _around_fixed_pieces(passage, text, reason)
        if around is None or passage.fit(around)[0] != around:
            return None
        edits = around
    return Result(result.mt, text, edits)


def _shaped_like(original: str, typed: str, may_break: bool) -> str:
    """`typed` with the white space that `original` has at its edges, and no line end or tab that it cannot take."""
    text = typed.strip().replace("\r\n", "\n")
    if "\n" not in original and not may_break:
        text = _BREAK.sub(" ", text)
    if "\t" not in original:
        text = text.replace("\t", " ")
    if not original.strip():
        return text
    return original[: len(original) - len(original.lstrip())] + text + original[len(original.rstrip()) :]


def _edits(before: str, after: str, reason: Reason) -> list[Edit]:
    parts = (part for edit in diff(before, after) for part in _word_for_word(edit))
    return [replace(part, stage=STAGE, rule=STAGE, reasons=(reason,)) for part in parts if part.before != part.after]


def _word_for_word(edit: Edit) -> Iterator[Edit]:
    """The words that pair up, and then the rest, so that no new word is half in one formatting and half in another."""
    old, new = edit.before.split(" "), edit.after.split(" ")
    paired = min(len(old), len(new))
    before, after = " ".join(old[:paired]), " ".join(new[:paired])
    if len(old) == len(new) or not (before.strip() and after.strip()):
        yield edit
        return
    middle = edit.start + len(before)
    yield Edit(edit.start, middle, before, after)
    yield Edit(middle, edit.end, edit.before[len(before) :], edit.after[len(after) :])


def _around_fixed_pieces(passage: Passage, text: str, reason: Reason) -> list[Edit] | None:
    """Edits that keep each line end, tag or piece of code, and rewrite what lies between. None if `text` lacks one."""
    blocks = Levenshtein.opcodes(passage.text, text)
    edits: list[Edit] = []
    old_start = new_start = position = 0
    for piece in passage.pieces:
        if not piece.escape:
            block = next(block for block in blocks if block.src_end > position)
            expected = min(block.dest_start + position - block.src_start, block.dest_end)
            places = [match.start() for match in regex.finditer(regex.escape(piece.text), text, pos=new_start)]
            if not places:
                return None
            found = min(places, key=lambda place: abs(place - expected))
            between = _edits(passage.text[old_start:position], text[new_start:found], reason)
            edits += [edit.moved(old_start) for edit in between]
            old_start, new_start = position + len(piece.text), found + len(piece.text)
        position += len(piece.text)
    return edits + [edit.moved(old_start) for edit in _edits(passage.text[old_start:], text[new_start:], reason)]
