"""`Edit`, the one currency of the chain, and the arithmetic on lists of them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tuzet.reasons import Reason

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Edit:
    """Replace `before`, the characters from `start` up to `end`, with `after`.

    Attributes:
        stage, rule: What made it. An edit made over another joins their names with `+`.
        reasons: Why; `reason` is their English wording.
        confidence: A model's probability for the edit. Rules have none.
    """

    start: int
    end: int
    before: str
    after: str
    stage: str = ""
    reasons: tuple[Reason, ...] = ()
    rule: str = ""
    confidence: float | None = None

    @property
    def reason(self) -> str:
        return "; ".join(map(str, self.reasons))

    @property
    def growth(self) -> int:
        return len(self.after) - len(self.before)

    def moved(self, offset: int) -> "Edit":
        return replace(self, start=self.start + offset, end=self.end + offset)

    def to_dict(self) -> dict[str, Any]:
        """As in a JSONL report."""
        keys = ("start", "end", "before", "after", "stage", "reason", "rule", "confidence")
        return {key: value for key in keys if (value := getattr(self, key)) is not None}


def in_order(edits: Iterable[Edit]) -> list[Edit]:
    """`edits` by their place in the text."""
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


def span_after(span: Span, edits: Iterable[Edit]) -> Span:
    """Where `span` stands once ordered `edits` are applied. It grows to cover an edit that crosses its edge."""
    start, end = span
    before = inside = 0
    for edit in edits:
        if edit.end <= span[0]:
            before += edit.growth
        elif edit.start < span[1]:
            start, end = min(start, edit.start), max(end, edit.end)
            inside += edit.growth
    return start + before, end + before + inside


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
    def join(names: Iterable[str]) -> str:
        return "+".join(dict.fromkeys(piece for name in names for piece in name.split("+")))

    return Edit(
        start,
        end,
        before,
        after,
        stage=join(part.stage for part in parts),
        reasons=tuple(dict.fromkeys(reason for part in parts for reason in part.reasons)),
        rule=join(part.rule for part in parts),
        confidence=min((part.confidence for part in parts if part.confidence is not None), default=None),
    )
