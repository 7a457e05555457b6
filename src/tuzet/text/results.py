"""What the chain returns."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from tuzet.reasons import Reason
from tuzet.text.edits import Edit, Span, span_after

Severity = Literal["error", "warning"]
NONE, MINOR, SERIOUS = VERDICTS = ("none", "minor", "serious")
"""The worst error of a text. With a serious one, a reader is misled or loses a fact."""
QUOTES_APART = " | "


@dataclass(frozen=True, slots=True)
class Flag:
    """Something that looks wrong and was left for a person. A flag with `suggestions` is a suggestion.

    Attributes:
        kind: The rule or check that raised it.
        severity: `error` or `warning`.
        reason: What looks wrong; `message` is its English wording.
        start, end: Its span in the final text, if it has one.
        suggestions: Replacements for that span, the likeliest first.
        source_start, source_end: The span of the source that it is about, if there is one.
        whole: Its suggestion is a translation of the whole sentence, and holds whatever else is edited there.
    """

    kind: str
    severity: Severity
    reason: Reason
    start: int | None = None
    end: int | None = None
    suggestions: tuple[str, ...] = ()
    source_start: int | None = None
    source_end: int | None = None
    whole: bool = False

    @property
    def message(self) -> str:
        return str(self.reason)

    @property
    def span(self) -> Span | None:
        return None if self.start is None or self.end is None else (self.start, self.end)

    def moved(self, offset: int, source_offset: int = 0) -> "Flag":
        """The flag of a text, and a source, that stand this far into longer ones."""
        flag = self
        if self.start is not None and self.end is not None:
            flag = replace(flag, start=self.start + offset, end=self.end + offset)
        if self.source_start is not None and self.source_end is not None:
            flag = replace(
                flag, source_start=self.source_start + source_offset, source_end=self.source_end + source_offset
            )
        return flag

    def at(self, start: int, end: int) -> "Flag":
        """The flag with the span from `start` up to `end`."""
        return replace(self, start=start, end=end)

    def after(self, edits: Iterable[Edit]) -> "Flag":
        """The flag at its place once ordered `edits` are applied to its text."""
        if self.span is None:
            return self
        return self.at(*span_after(self.span, edits))

    def to_dict(self) -> dict[str, Any]:
        """As in a JSONL report."""
        keys = ("kind", "severity", "message", "start", "end", "source_start", "source_end")
        row = {key: value for key in keys if (value := getattr(self, key)) is not None}
        if self.suggestions:
            row["suggestions"] = list(self.suggestions)
        return row


def should_be(before: str, after: str, why: Reason | tuple[Reason, ...]) -> Reason:
    """A change in words, with the reasons for it."""
    if before.strip() and not after:
        return Reason("should-remove", before=before.strip(), why=why)
    if after.strip() and not before:
        return Reason("should-add", after=after.strip(), why=why)
    return Reason("should-be", before=before, after=after, why=why)


def as_suggestion(edit: Edit, kind: str) -> Flag:
    """An `edit` that is not made, as a flag of this `kind` that suggests it."""
    reason = should_be(edit.before, edit.after, edit.reasons)
    # Between quotes, a space looks like nothing.
    if len(edit.reasons) == 1 and not (edit.before + edit.after).strip():
        reason = edit.reasons[0]
    return Flag(kind, "warning", reason, edit.start, edit.end, (edit.after,))


@dataclass(frozen=True, slots=True)
class Reading:
    """What a language model made of a text as it came in. An estimator can learn from it.

    Attributes:
        revision: Its post-edit, whether or not that was taken.
        verdict: One of `VERDICTS`, or None if it changed the text in an answer that names no errors.
        wrong, omitted: What it quotes of the text for its serious errors, and of the source for its omissions.
    """

    revision: str
    verdict: str | None = NONE
    wrong: tuple[str, ...] = ()
    omitted: tuple[str, ...] = ()

    def to_dict(self) -> dict[str, str]:
        """Its keys in a JSONL report."""
        quotes = {"wrong": QUOTES_APART.join(self.wrong), "omitted": QUOTES_APART.join(self.omitted)}
        return {"revision": self.revision, "verdict": self.verdict or ""} | quotes


@dataclass(frozen=True, slots=True)
class Result:
    """What became of one text.

    Attributes:
        mt: The text as it came in.
        text: `mt` with `edits` applied.
        edits: In order, with offsets in `mt`. Any subset of them can be applied.
        flags: What is left for a person, with offsets in `text`.
        score: From 0 to 100, and higher is better, if meaning was checked. It is `risk` turned round.
        reading: That of a language model, if the text is one line, which it read whole and as it came in.
    """

    mt: str
    text: str
    edits: list[Edit] = field(default_factory=list)
    flags: list[Flag] = field(default_factory=list)
    score: float | None = None
    reading: Reading | None = None

    @property
    def risk(self) -> float | None:
        """The chance, from 0 to 1, that `text` has a serious error, if meaning was checked."""
        return None if self.score is None else round(1 - self.score / 100, 3)

    def to_dict(self) -> dict[str, Any]:
        """One line of a JSONL report."""
        row: dict[str, Any] = {
            "mt": self.mt,
            "text": self.text,
            "edits": [edit.to_dict() for edit in self.edits],
            "flags": [flag.to_dict() for flag in self.flags],
        }
        if self.score is not None:
            row |= {"score": self.score, "risk": self.risk}
        return row | (self.reading.to_dict() if self.reading else {})

    @classmethod
    def join(cls, parts: Iterable["Result"]) -> "Result":
        """The result for a text, from those of its consecutive `parts`. It scores as its worst part does."""
        mt = text = ""
        edits: list[Edit] = []
        flags: list[Flag] = []
        scores, readings = [], []
        for part in parts:
            readings += [part.reading] if part.mt.strip() else []
            edits += [edit.moved(len(mt)) for edit in part.edits]
            flags += [flag.moved(len(text)) for flag in part.flags]
            mt += part.mt
            text += part.text
            if part.score is not None:
                scores.append(part.score)
        return cls(mt, text, edits, flags, min(scores, default=None), readings[0] if len(readings) == 1 else None)
