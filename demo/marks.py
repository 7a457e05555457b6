"""An edit and a flag as the page draws them. Offsets are in UTF-16 units, as JavaScript counts."""

import regex
from rapidfuzz.distance import Levenshtein

from config import Json
from tuzet import Edit, Flag
from tuzet.documents.review.display import unseen, visible, why_edited
from tuzet.reasons import LANGUAGES
from tuzet.text.edits import Span

CONTEXT = 16
# Words that differ in more than this share of their letters are simply different words.
MOST_LETTERS_CHANGED = 0.4

_SHOWN_AS = {"orthography": "rules", "spelling": "rules"}
_BLANK = regex.compile(r"[\s\p{Cf}]")
_WORD_BEFORE = regex.compile(r"\S*\s?$")
_WORD_AFTER = regex.compile(r"\s?\S*")

Runs = list[tuple[str, bool]]


def shown_stage(stage: str) -> str:
    """The page's name for a stage of the chain."""
    return _SHOWN_AS.get(stage, stage)


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def utf16_span(text: str, start: int | None, end: int | None) -> Span | None:
    """None unless the span lies within `text`."""
    if start is None or end is None or start < 0 or end > len(text):
        return None
    return utf16_length(text[:start]), utf16_length(text[:end])


def flag_mark(flag: Flag, text: str, source: str) -> Json:
    """The reason comes in every language, so that the visitor can switch without asking again."""
    span = utf16_span(text, flag.start, flag.end)
    return {
        "kind": flag.kind,
        "severity": flag.severity,
        "why": {lang: flag.reason.worded(lang) for lang in LANGUAGES},
        "span": span,
        "source_span": utf16_span(source, flag.source_start, flag.source_end),
        "suggestions": flag.suggestions if span else (),
    }


def edit_mark(edit: Edit, mt: str) -> Json:
    """`subtle` marks an edit that the eye could miss. One with no letters gets its neighbours, to be found by."""
    alike = bool(unseen(edit))
    old, new = _letters(*with_visible_blanks(edit))
    has_letters = any(map(str.isalnum, edit.before + edit.after))
    left = _WORD_BEFORE.findall(mt[max(edit.start - CONTEXT, 0) : edit.start])[0]
    right = _WORD_AFTER.findall(mt[edit.end : edit.end + CONTEXT])[0]
    return {
        "span": utf16_span(mt, edit.start, edit.end),
        "after": edit.after,
        "group": edit.group,
        "old": old,
        "new": new,
        "context": None if has_letters else (left, right.rstrip("\r\n")),
        "stages": list(dict.fromkeys(map(shown_stage, edit.stage.split("+")))),
        "why": {lang: why_edited(edit, lang) for lang in LANGUAGES},
        "subtle": alike or _is_spacing(edit),
        "signs": [(old, new) for old, new in zip(edit.before, edit.after, strict=True) if old != new] if alike else [],
    }


def with_visible_blanks(edit: Edit) -> tuple[str, str]:
    """Before and after, with a sign for each blank where the blanks are the change."""

    def shown(text: str) -> str:
        return visible(text).replace(" ", "␣") if text.isspace() or _is_spacing(edit) else text

    return shown(edit.before), shown(edit.after)


def _is_spacing(edit: Edit) -> bool:
    return _BLANK.sub("", edit.before) == _BLANK.sub("", edit.after)


def _letters(before: str, after: str) -> tuple[Runs, Runs]:
    """Both sides in runs of letters, each saying whether it differs."""
    if Levenshtein.normalized_distance(before, after) > MOST_LETTERS_CHANGED:
        return [(before, False)], [(after, False)]
    blocks = list(Levenshtein.opcodes(before, after))
    return (
        [(before[block.src_start : block.src_end], block.tag != "equal") for block in blocks],
        [(after[block.dest_start : block.dest_end], block.tag != "equal") for block in blocks],
    )
