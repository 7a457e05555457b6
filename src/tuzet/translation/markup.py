"""Placeholders and tags pass through a translator as {1}, {2}…, in use and in training."""

from collections.abc import Sequence

import regex

from tuzet.text.edits import Edit, apply_edits
from tuzet.text.protected import MASK, find_markup, mask

_MARKUP = regex.compile(f"{MASK}+")
_STAND_IN = regex.compile(r"\{\s?(\d+)\s?\}")


def with_stand_ins(sentence: str) -> tuple[str, list[str]]:
    """The sentence as a translator sees it, and what each number stands for."""
    spans = [match.span() for match in _MARKUP.finditer(mask(sentence, find_markup(sentence)))]
    edits = [Edit(*span, sentence[slice(*span)], f"{{{number}}}") for number, span in enumerate(spans, 1)]
    return apply_edits(sentence, edits), [edit.before for edit in edits]


def restore(text: str, markup: Sequence[str]) -> str | None:
    """A translated `text` with the `markup` that its numbers stand for. None unless each came back once."""
    numbers = [int(number[:9]) for number in _STAND_IN.findall(text)]
    if sorted(numbers) != list(range(1, len(markup) + 1)):
        return None
    # Placeholders may change places, but tags must still nest.
    tags = [number for number in numbers if "<" in markup[number - 1]]
    return _STAND_IN.sub(lambda match: markup[int(match[1]) - 1], text) if tags == sorted(tags) else None


def numbered_alike(source: str, target: str) -> tuple[str, str] | None:
    """A training pair with the source's stand-ins on both sides; None if the two differ in their markup."""
    (source, markup), (target, its_markup) = with_stand_ins(source), with_stand_ins(target)
    if sorted(markup) != sorted(its_markup):
        return None
    numbers = {text: [number for number, own in enumerate(markup, 1) if own == text] for text in markup}
    shown = iter([f"{{{numbers[text].pop(0)}}}" for text in its_markup])
    return source, _STAND_IN.sub(lambda match: next(shown, match[0]), target)
