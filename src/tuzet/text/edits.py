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
        group: The edits of a result that have the same number here depend on one another, as those of a sentence
            that was replaced whole do. Keep all of them or none.
    """

    start: int
    end: int
    before: str
    after: str
    stage: str = ""
    reasons: tuple[Reason, ...] = ()
    rule: str = ""
    confidence: float | None = None
    group: int | None = None

    @property
    def reason(self) -> str:
        return "; ".join(map(str, self.reasons))

    @property
    def growth(self) -> int:
        return len(self.after) - len(self.before)

    def moved(self, offset: int) -> "Edit":
        """The edit of a text that stands this far into a longer one."""
        group = None if self.group is None else self.group + offset
        return replace(self, start=self.start + offset, end=self.end + offset, group=group)

    def to_dict(self) -> dict[str, Any]:
        """As in a JSONL report."""
        keys = ("start", "end", "before", "after", "stage", "reason", "rule", "confidence", "group")
        return {key: value for key in keys if (value := getattr(self, key)) is not None}


def in_order(edits: Iterable[Edit]) -> list[Edit]:
    """`edits` by their place in the text."""
    return sorted(edits, key=lambda edit: (edit.start, edit.end))


def grouped(edits: Sequence[Edit]) -> list[Edit]:
    """Ordered `edits` as one group. Its number is where it starts, and so stays its own when texts are joined."""
    return [replace(edit, group=edits[0].start) for edit in edits] if len(edits) > 1 else list(edits)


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
    # The numbers of later groups are places in another text, and must not be taken for those of earlier ones.
    later = [edit if edit.group is None else replace(edit, group=-1 - edit.group) for edit in later]
    groups: list[set[int]] = []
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
        if linked := {part.group for part in parts if part.group is not None}:
            met = [group for group in groups if group & linked]
            groups = [*(group for group in groups if group not in met), linked.union(*met)]
    return _renumbered(composed, groups)


def _renumbered(edits: list[Edit], groups: Iterable[set[int]]) -> list[Edit]:
    """`edits` with one number for each of the `groups` of numbers."""
    members = [[place for place, edit in enumerate(edits) if edit.group in numbers] for numbers in groups]
    for places in members:
        for place in places:
            edits[place] = replace(edits[place], group=edits[places[0]].start if len(places) > 1 else None)
    return edits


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
        group=next((part.group for part in parts if part.group is not None), None),
    )


def overlaps_any(span: Span, spans: Iterable[Span]) -> bool:
    """Whether `span` overlaps one of `spans`. To be next to one is not enough."""
    return any(start < span[1] and span[0] < end for start, end in spans)
