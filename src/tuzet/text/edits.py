"""`Edit`, the one currency of the chain, and the arithmetic on lists of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Edit:
    """Replace `before`, the characters from `start` up to `end`, with `after`.

    An edit made over another names both stages and both rules, joined by `+`.
    `confidence` is a model's probability for the edit; rules have none.
    """

    start: int
    end: int
    before: str
    after: str
    stage: str = ""
    reason: str = ""
    rule: str = ""
    confidence: float | None = None

    @property
    def growth(self) -> int:
        return len(self.after) - len(self.before)

    def moved(self, offset: int) -> "Edit":
        return replace(self, start=self.start + offset, end=self.end + offset)


def in_order(edits: Iterable[Edit]) -> list[Edit]:
    return sorted(edits, key=lambda edit: (edit.start, edit.end))


def apply_edits(text: str, edits: Iterable[Edit]) -> str:
    """Apply edits that do not overlap: all those of a result, or any subset of them."""
    pieces: list[str] = []
    position = 0
    for edit in in_order(edits):
        if edit.start < position or text[edit.start : edit.end] != edit.before:
            raise ValueError(f"{edit} overlaps another edit or belongs to another text")
        pieces += text[position : edit.start], edit.after
        position = edit.end
    return "".join(pieces) + text[position:]


def landed(edits: Iterable[Edit]) -> list[Span]:
    """Where each of these ordered edits stands once all are applied."""
    spans, shift = [], 0
    for edit in edits:
        spans.append((edit.start + shift, edit.start + shift + len(edit.after)))
        shift += edit.growth
    return spans


def compose(original: str, earlier: Sequence[Edit], later: Sequence[Edit]) -> list[Edit]:
    """Edits of `original` that have the effect of `earlier` and then `later`, which edits their result."""
    current = apply_edits(original, earlier)
    placed = [(span, False, edit) for span, edit in zip(landed(earlier), earlier, strict=True)]
    placed += [((edit.start, edit.end), True, edit) for edit in later]
    placed.sort(key=lambda item: item[:2])

    composed: list[Edit] = []
    shift = index = 0
    while index < len(placed):
        (start, end), first = placed[index][0], index
        index += 1
        while index < len(placed) and placed[index][0][0] < end:
            end = max(end, placed[index][0][1])
            index += 1
        old = [edit for _, is_later, edit in placed[first:index] if not is_later]
        new = [edit for _, is_later, edit in placed[first:index] if is_later]
        after = apply_edits(current[start:end], [edit.moved(-start) for edit in new])
        start -= shift
        shift += sum(edit.growth for edit in old)
        end -= shift
        parts = old + new
        # Two insertions at one point would have no defined order, so they become one.
        if start == end and composed and composed[-1].start == composed[-1].end == start:
            parts.insert(0, composed.pop())
            after = parts[0].after + after
        if after != original[start:end]:
            composed.append(_merge(parts, start, end, original[start:end], after))
    return composed


def _merge(parts: Sequence[Edit], start: int, end: int, before: str, after: str) -> Edit:
    def join(separator: str, values: Iterable[str]) -> str:
        return separator.join(dict.fromkeys(piece for value in values for piece in value.split(separator)))

    return Edit(
        start,
        end,
        before,
        after,
        stage=join("+", (part.stage for part in parts)),
        reason=join("; ", (part.reason for part in parts)),
        rule=join("+", (part.rule for part in parts)),
        confidence=min((part.confidence for part in parts if part.confidence is not None), default=None),
    )
