"""A result as the page draws it: a row for each sentence, beside its part of the original."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from typing import NamedTuple

import regex

from config import Json
from editors import Editors, fitted, unusable_terms
from marks import edit_mark, flag_mark, shown_stage, utf16_length, with_visible_blanks
from mistakes import SWAPPED, mistake
from prose import Prose, edited
from refusals import Refusal
from schemas import Recheck, Review
from tuzet import Flag, PostEditor, Reason, Result
from tuzet.chain import pairing
from tuzet.languages.aligner import aligner_for
from tuzet.server.editors import language_of
from tuzet.text.alignment import Link
from tuzet.text.codes import language_code
from tuzet.text.diff import diff
from tuzet.text.edits import Span, landed

_LINE = regex.compile(r"[^\r\n]*\S[^\r\n]*")
_TYPED = (Reason("review-correction"),)


class Row(NamedTuple):
    """The rows' `text` spans cover the final text, white space included. An untranslated line has an empty one."""

    text: Span
    source: Span | None


def review(editors: Editors, asked: Review) -> Json:
    """The text is edited in its own alphabet. The page converts it last, so that an undone edit is converted too."""
    mt, source = Prose(asked.mt), Prose(asked.source)
    editor = _editor(editors, asked, mt, source)
    result = edited(mt, source, partial(_edit, editor))
    rows = _rows(result, asked.source, editor.lang)
    alphabet = editor.pack.alphabet_of(mt.text) if editor.pack else None
    # That the whole original belongs to another text is said once, and not under every paragraph.
    unrelated = _is_unrelated(result, mt)
    flags = [flag for flag in result.flags if not (unrelated and flag.kind == pairing.RULE)]
    return {
        "lang": editor.lang,
        "alphabet": alphabet and alphabet.name,
        "mistake": mistake(mt.text, source.text, editor.lang),
        "rows": list(_drawn(rows, result, flags, asked, editor, mt)),
        "stages": _stages(editor),
        "unrelated": unrelated,
        "unusable_terms": unusable_terms(asked, editor.lang),
    }


def steps(editors: Editors, asked: Review) -> Json:
    """For each stage, the text as it left it: unchanged pieces, and its own changes between them."""
    mt, source = Prose(asked.mt), Prose(asked.source)
    editor = _editor(editors, asked, mt, source)
    staged = editor.stagewise([mt.text], [_translated_part(mt.text, source.text, editor.lang)[0] or None])
    texts = {shown_stage(stage): text for stage, [text] in staged.items() if stage != "checks"}
    pairs = pairwise([mt.text, *texts.values()])
    return {stage: list(_changes(*pair)) for stage, pair in zip(texts, pairs, strict=True)}


def recheck(editors: Editors, asked: Recheck) -> list[Json]:
    """For each row that the visitor has changed, the flags that it has gained, and the reasons of those it has lost.

    An undone edit of spelling or style is the visitor's choice. One that the original calls for is an error again.
    """
    lang = language_code(asked.lang or "")
    editor = editors.build(fitted(asked, lang).model_copy(update={"script": None}), lang)

    def flags(text: str, source: str) -> list[Flag]:
        return edited(Prose(text), Prose(source), lambda mt, source: next(editor.review([mt], [source]))).flags

    answers = []
    for row in asked.sentences:
        before, now, unsourced = flags(row.edited, row.source), flags(row.text, row.source), flags(row.text, "")
        known = {flag.reason for flag in [*before, *(flag for flag in unsourced if flag.severity != "error")]}
        gained = [
            replace(flag, severity="error") if flag.suggestions else flag for flag in now if flag.reason not in known
        ]
        lost = {flag.reason for flag in before} - {flag.reason for flag in now}
        marks = [_flag(flag, False, row.text, row.source) for flag in gained]
        answers.append({"gained": marks, "lost": sorted(reason.worded("en") for reason in lost)})
    return answers


def _edit(editor: PostEditor, mt: str, source: str | None) -> Result:
    source, missing = _translated_part(mt, source or "", editor.lang)
    result = editor.edit(mt, source or None)
    return replace(result, flags=[*result.flags, *missing])


def _translated_part(mt: str, source: str, lang: str) -> tuple[str, list[Flag]]:
    """The `source` with blanks for the lines that an `mt` of one line lacks, and a flag for each of those.

    The chain would take that line for a segment of a file, which has to translate the whole of its source.
    """
    is_one_line = len(_LINE.findall(mt)) == 1
    blocks = aligner_for(lang).blocks(mt, source) if is_one_line and len(_LINE.findall(source)) > 1 else []
    missing = [pairing.missing_line(source, theirs) for ours, theirs in blocks if theirs and not ours]
    for start, end in (theirs for ours, theirs in blocks if theirs and not ours):
        source = source[:start] + " " * (end - start) + source[end:]
    return source, missing


def _editor(editors: Editors, asked: Review, mt: Prose, source: Prose) -> PostEditor:
    if not asked.lang and mistake(mt.text, source.text, None) == SWAPPED:
        raise Refusal("swapped")
    lang = language_of(asked.lang, mt.text)
    return editors.build(fitted(asked, lang).model_copy(update={"script": None}), lang, example=asked.memory)


def _stages(editor: PostEditor) -> list[str]:
    return list(dict.fromkeys(shown_stage(step.stage) for step in editor.steps if step.stage != "checks"))


def _is_unrelated(result: Result, mt: Prose) -> bool:
    """Whether the chain found no source that belongs to any line."""
    whole = (0, len(result.text))
    spans = [flag.span or whole for flag in result.flags if flag.kind == pairing.RULE and flag.source_start is None]
    lines = zip(_LINE.finditer(result.text), _LINE.finditer(result.mt), strict=False)
    written = [line.span() for line, pasted in lines if mt.has_words(*pasted.span())]
    return bool(spans) and all(any(start < last and first < end for start, end in spans) for first, last in written)


def _rows(result: Result, source: str, lang: str) -> list[Row]:
    """A row starts where a sentence does, unless an edit crosses that place."""
    changed, end = landed(result.edits), len(result.text)
    rows: list[Row] = []
    for link in reversed(_links(result.text, source, lang)):
        start = link.text[0] if link.text else end
        if rows and any(first < end < last for first, last in changed):
            following = rows.pop()
            rows.append(Row((start, following.text[1]), _cover(link.source, following.source)))
        else:
            rows.append(Row((start, end), link.source))
        end = start
    rows.reverse()
    # White space before the first sentence goes with it.
    first = next((number for number, row in enumerate(rows) if row.text[1] > end), None)
    if first is None:
        return [Row((0, len(result.text)), None)]
    lead = [Row((0, 0), row.source) for row in rows[:first]]
    return [*lead, Row((0, rows[first].text[1]), rows[first].source), *rows[first + 1 :]]


def _links(text: str, source: str, lang: str) -> list[Link]:
    """Inside a paragraph, a sentence that the other side lacks joins its neighbour, where it can be judged."""
    aligner = aligner_for(lang)
    links: list[Link] = []
    for ours, theirs in aligner.blocks(text, source):
        if not ours:
            links.append(Link(None, theirs))
            continue
        paragraph: list[Link] = []
        for found in aligner.sentences(text[slice(*ours)], source[slice(*theirs)] if theirs else ""):
            link = Link(_inside(ours, found.text), _inside(theirs, found.source))
            if theirs and paragraph and not (all(link) and all(paragraph[-1])):
                last = paragraph.pop()
                link = Link(_cover(last.text, link.text), _cover(last.source, link.source))
            paragraph.append(link)
        links += paragraph
    return links


def _inside(outer: Span | None, span: Span | None) -> Span | None:
    return (outer[0] + span[0], outer[0] + span[1]) if outer and span else None


def _cover(first: Span | None, second: Span | None) -> Span | None:
    return (first[0], second[1]) if first and second else first or second


def _drawn(
    rows: Sequence[Row], result: Result, flags: Sequence[Flag], asked: Review, editor: PostEditor, prose: Prose
) -> Iterator[Json]:
    """In a row, an edit's offsets count in its MT, and a flag's in its text with every edit made.

    A row that the visitor has corrected gets that text, also where the memory could not find or place it.
    """
    source = asked.source
    typed = {(each.src.strip(), each.mt.strip()): each.pe for each in asked.corrections if each.lang == editor.lang}
    written = [number for number, row in enumerate(rows) if row.text[0] < row.text[1]] or [0]
    ends = [rows[number].text[1] for number in written]
    edit_rows = [written[bisect_left(ends, end)] for _, end in landed(result.edits)]
    placed = [(flag, *_place(flag, rows, written)) for flag in flags]
    mt_start = 0
    for number, row in enumerate(rows):
        # A group may span rows, so it keeps its number.
        found = (edit for edit, at in zip(result.edits, edit_rows, strict=True) if at == number)
        edits = [replace(edit.moved(-mt_start), group=edit.group) for edit in found]
        text, original = result.text[slice(*row.text)], source[slice(*row.source)] if row.source else ""
        mt = result.mt[mt_start : mt_start + len(text) - sum(edit.growth for edit in edits)]
        offsets = -row.text[0], -row.source[0] if row.source else 0
        own = [(flag.moved(*offsets), of_paragraph) for flag, at, of_paragraph in placed if at == number]
        pe = typed.get((original.strip(), mt.strip()), "").strip()
        if pe and not _is_part_of(pe, row, result.text):
            text = text.replace(text.strip(), pe, 1)
            edits = [replace(edit, stage="memory", reasons=_TYPED, group=-1 - number) for edit in diff(mt, text)]
            own = [(flag, False) for flag in next(editor.check([text], [original or None])) if flag.severity == "error"]
        yield {
            "start": utf16_length(result.mt[:mt_start]),
            "mt": mt,
            "source": original,
            "is_code": bool(mt) and not prose.has_words(mt_start, mt_start + len(mt)),
            "edits": [edit_mark(edit, mt) for edit in edits],
            "flags": [_flag(flag, of_paragraph, text, original) for flag, of_paragraph in own],
        }
        mt_start += len(mt)


def _is_part_of(correction: str, row: Row, text: str) -> bool:
    """Whether the row's words stand in a copy of `correction`, which may have become several rows."""
    start, end = row.text
    words = text[start:end]
    start, end = end - len(words.lstrip()), start + len(words.rstrip())
    return correction in text[max(end - len(correction), 0) : start + len(correction)]


def _flag(flag: Flag, of_paragraph: bool, text: str, source: str) -> Json:
    """The chain gives a flag about a whole line that line's span. The page underlines only what is less than a row."""
    mark = flag_mark(flag, text, source) | {"of_paragraph": of_paragraph}
    if flag.span and not flag.suggestions and text[slice(*flag.span)].strip() == text.strip():
        mark["span"] = None
    return mark


def _place(flag: Flag, rows: Sequence[Row], written: Sequence[int]) -> tuple[int, bool]:
    """The row of the flag's words, or of its source's. Else the last of its rows, and True: it is about them all."""
    starts = [rows[number].text[0] for number in written]
    start, end = flag.span or (0, rows[-1].text[1])
    first, last = (written[bisect_right(starts, position) - 1] for position in (start, max(end - 1, start)))
    if flag.source_start is not None and not (flag.span and first == last):
        for number, row in enumerate(rows):
            if row.source and row.source[0] <= flag.source_start < row.source[1]:
                return number, False
    return last, first != last


def _changes(before: str, after: str) -> Iterator[Json]:
    position = 0
    for edit in diff(before, after):
        old, new = with_visible_blanks(edit)
        yield {"text": before[position : edit.start]}
        yield {"before": old, "after": new}
        position = edit.end
    yield {"text": before[position:]}
