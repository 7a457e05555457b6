"""A result as the page draws it. It gets pieces of text and no offsets, since JavaScript counts in other units."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import Any

import regex
from rapidfuzz.distance import Levenshtein

from editors import Editors, fitted, language_of
from schemas import Review
from tuzet import Edit, Flag, PostEditor, Result
from tuzet.documents.review import unseen, visible
from tuzet.languages.sources import source_abbreviations
from tuzet.text.diff import diff
from tuzet.text.edits import Span, landed
from tuzet.text.sentences import split_sentences

Json = dict[str, Any]

SHOWN_AS = {"orthography": "rules", "spelling": "rules"}
CONTEXT = 16
_BLANK = regex.compile(r"[\s\p{Cf}]")
_WORD_BEFORE = regex.compile(r"\S*\s?$")
_WORD_AFTER = regex.compile(r"\s?\S*")


def review(editors: Editors, asked: Review) -> Json:
    editor = _editor(editors, asked)
    lines, sources = _paired(asked)
    edits: list[Json] = []
    drawn = []
    for result, source in zip(editor.edit(lines, sources), sources, strict=True):
        sentences = _sentences(editor, result, source, len(edits))
        drawn.append({"mt": result.mt, "source": source or "", "text": result.text, "sentences": sentences})
        edits += [_edit(edit, result.mt) for edit in result.edits]
    alphabet = editor.pack.alphabet_of(asked.mt) if editor.pack else None
    return {
        "lang": editor.lang,
        "alphabet": alphabet and alphabet.name,
        "lines": drawn,
        "edits": edits,
        "groups": _groups(edits),
        "stages": _stages(step.stage for step in editor.steps),
        "source_unused": bool(asked.source.strip()) and not any(sources),
        "rules_off": [rule for rule in editor.style.rules if not editor.style.is_on(rule)],
    }


def steps(editors: Editors, asked: Review) -> Json:
    """For each stage, the lines as it left them: unchanged pieces, and its own changes between them."""
    lines, sources = _paired(asked)
    texts = _editor(editors, asked).stagewise(lines, sources)
    after = {SHOWN_AS.get(stage, stage): text for stage, text in texts.items() if stage != "checks"}
    return {
        stage: [list(_changes(*pair)) for pair in zip(old, new, strict=True)]
        for stage, (old, new) in zip(after, pairwise([lines, *after.values()]), strict=True)
    }


def _editor(editors: Editors, asked: Review) -> PostEditor:
    lang = language_of(asked, asked.mt)
    return editors.get(fitted(asked, lang), lang)


def _paired(asked: Review) -> tuple[list[str], list[str | None]]:
    """The lines with their sources. Blank lines do not count, and a lone line takes the whole source."""
    lines = regex.split(r"\r\n|\r|\n", asked.mt)
    sources = [line for line in regex.split(r"[\r\n]", asked.source) if line.strip()]
    count = sum(bool(line.strip()) for line in lines)
    if count == 1 and sources:
        sources = [" ".join(sources)]
    remaining = iter(sources if len(sources) == count else ())
    return lines, [next(remaining, None) if line.strip() else None for line in lines]


def _stages(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(SHOWN_AS.get(name, name) for name in names if name != "checks"))


def _sentences(editor: PostEditor, result: Result, source: str | None, first_edit: int) -> list[Json]:
    """Each sentence of a line: its flags, and its parts, which are text or the number of an edit."""
    text = result.text
    spans = split_sentences(text, editor.pack.tables.abbreviations if editor.pack else ())
    starts = [0, *(start for start, _ in spans[1:])]
    sentences: list[Json] = [{"parts": [], "flags": []} for _ in starts]
    marked = [(flag.start, flag.end) for flag in result.flags if flag.start is not None and flag.end is not None]
    cuts = sorted({*starts, *(edge for span in marked for edge in span)})

    def at(position: int) -> Json:
        return sentences[bisect_right(starts, position) - 1]

    position = 0
    for number, (start, end) in enumerate([*landed(result.edits), (len(text), len(text))]):
        for left, right in pairwise([position, *(cut for cut in cuts if position < cut < start), start]):
            if left < right:
                flagged = any(first <= left < last for first, last in marked)
                at(left)["parts"].append({"text": text[left:right], "flagged": flagged})
        if number < len(result.edits):
            at(start)["parts"].append({"edit": first_edit + number})
        position = end

    places = _places(editor, text, spans, source) if len(marked) < len(result.flags) else {}
    for flag in result.flags:
        place = places.get(flag, len(text)) if flag.start is None else flag.start
        at(place)["flags"].append({"kind": flag.kind, "severity": flag.severity, "message": flag.message})
    return sentences


def _places(editor: PostEditor, text: str, spans: Sequence[Span], source: str | None) -> dict[Flag, int]:
    """What is missing has no span, so such a flag is placed at the sentence that raises it on its own."""
    originals = [(source or "")[slice(*span)] for span in split_sentences(source or "", source_abbreviations())]
    if not len(originals) == len(spans) > 1:
        return {}
    results = editor.only("checks", "glossary").stream([text[slice(*span)] for span in spans], originals)
    return {flag: start for (start, _), result in zip(spans, results, strict=True) for flag in result.flags}


def _edit(edit: Edit, mt: str) -> Json:
    """`subtle` marks an edit that the eye could miss. One with no letters gets its neighbours, to be found by."""
    alike, spacing = bool(unseen(edit)), _is_spacing(edit)
    old, new = _letters(*_sides(edit))
    bare = not any(map(str.isalnum, edit.before + edit.after))
    left = _WORD_BEFORE.search(mt[max(edit.start - CONTEXT, 0) : edit.start]) if bare else None
    right = _WORD_AFTER.match(mt[edit.end : edit.end + CONTEXT]) if bare else None
    return {
        "before": edit.before,
        "after": edit.after,
        "old": old,
        "new": new,
        "left": left[0] if left else "",
        "right": right[0] if right else "",
        "stages": _stages(edit.stage.split("+")),
        "rules": edit.rule.split("+"),
        "reason": edit.reason,
        "subtle": alike or spacing,
        "signs": [pair for pair in zip(edit.before, edit.after, strict=True) if len({*pair}) > 1] if alike else [],
    }


def _is_spacing(edit: Edit) -> bool:
    return _BLANK.sub("", edit.before) == _BLANK.sub("", edit.after)


def _sides(edit: Edit) -> tuple[str, str]:
    """Before and after, with a sign for each blank where the blanks are the change."""

    def shown(text: str) -> str:
        return visible(text).replace(" ", "␣") if text.isspace() or _is_spacing(edit) else text

    return shown(edit.before), shown(edit.after)


def _letters(before: str, after: str) -> tuple[list[tuple[str, bool]], list[tuple[str, bool]]]:
    """Both sides in runs, each saying whether it differs. Unlike words have no letters worth pointing at."""
    if Levenshtein.normalized_distance(before, after) > 0.4:
        return [(before, False)], [(after, False)]
    blocks = list(Levenshtein.opcodes(before, after))
    return (
        [(before[block.src_start : block.src_end], block.tag != "equal") for block in blocks],
        [(after[block.dest_start : block.dest_end], block.tag != "equal") for block in blocks],
    )


def _groups(edits: Sequence[Json]) -> list[list[int]]:
    """Changes of wording first, in the order of the text. Punctuation and subtle edits are grouped by rule."""
    groups: dict[tuple[bool, str, str], list[int]] = defaultdict(list)
    for number, edit in enumerate(edits):
        minor = bool(edit["subtle"] or edit["left"] or edit["right"] or edit["rules"] == ["script"])
        groups[minor, "+".join(edit["rules"]), "" if minor else f"{edit['before']}\n{edit['after']}"].append(number)
    return [groups[key] for key in sorted(groups, key=lambda key: key[0])]


def _changes(before: str, after: str) -> Iterator[Json]:
    position = 0
    for edit in diff(before, after):
        old, new = _sides(edit)
        yield {"text": before[position : edit.start]}
        yield {"before": old, "after": new}
        position = edit.end
    yield {"text": before[position:]}
