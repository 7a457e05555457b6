"""What the chain returns."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, Literal

from tuzet.text.edits import Edit

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Flag:
    """Something that looks wrong and was left for a person. Its span, if any, is in the final text."""

    kind: str
    severity: Severity
    message: str
    start: int | None = None
    end: int | None = None

    def moved(self, offset: int) -> "Flag":
        if self.start is None or self.end is None:
            return self
        return replace(self, start=self.start + offset, end=self.end + offset)


@dataclass(frozen=True, slots=True)
class Result:
    """`text` is `mt` with `edits` applied; their offsets are in `mt`."""

    mt: str
    text: str
    edits: list[Edit] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        """One line of a JSONL report."""
        return asdict(self, dict_factory=lambda items: {key: value for key, value in items if value is not None})

    @classmethod
    def join(cls, parts: Iterable["Result"]) -> "Result":
        """The result for a text, from those of its consecutive pieces."""
        mt = text = ""
        edits: list[Edit] = []
        flags: list[Flag] = []
        for part in parts:
            edits += [edit.moved(len(mt)) for edit in part.edits]
            flags += [flag.moved(len(text)) for flag in part.flags]
            mt += part.mt
            text += part.text
        return cls(mt, text, edits, flags)
