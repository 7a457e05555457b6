"""What a proposer is. It offers edits with features of its own, and leaves the decision to the gate."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path

from tuzet.inference.gate.kinds import kind_of, may_have
from tuzet.inference.manifest import Manifest
from tuzet.languages.pack import Pack
from tuzet.text.edits import Edit, Span
from tuzet.text.guard import allows
from tuzet.text.results import Flag
from tuzet.text.segment import Segment


@dataclass(frozen=True)
class ProposedEdit:
    """An edit that the gate has yet to judge.

    Attributes:
        edit: With offsets in its line. If it has no reason, it gets that of its kind.
        features: The proposer's own evidence, each value of a size near 1. Calibration finds their weights.
        sentence: The span of its sentence, where that is not the whole line.
    """

    edit: Edit
    features: Mapping[str, float] = field(default_factory=dict)
    sentence: Span | None = None


@dataclass(frozen=True)
class Screen:
    """Tells a proposer what the gate could never accept, so that it need not spend time on it.

    Attributes:
        kinds: The kinds of edit that can be accepted.
        pack: The language's tables, if it has any.
    """

    kinds: Set[str]
    pack: Pack | None

    def worth_reading(self, sentence: str) -> bool:
        return may_have(self.kinds, sentence, self.pack)

    def kind(self, segment: Segment, proposed: ProposedEdit) -> str | None:
        """The edit's kind, or None if the guard refuses the edit or its kind cannot be accepted."""
        if not allows(segment, proposed.edit):
            return None
        start, end = proposed.sentence or (0, len(segment.text))
        kind = kind_of(proposed.edit.moved(-start), segment.text[start:end], self.pack)
        return kind if kind in self.kinds else None


@dataclass(frozen=True)
class Context:
    """What the chain knows, for a proposer that can use it.

    Attributes:
        lang: The language to edit.
        terms: The glossary, from each source term to its translation.
        corrections: The memory, from each corrected MT to its post-edit.
    """

    lang: str = ""
    terms: Mapping[str, str] = field(default_factory=dict)
    corrections: Mapping[str, str] = field(default_factory=dict)


class Proposer(ABC):
    """Offers edits with features, for a gate to judge."""

    manifest: Manifest
    """Its language, and the gate that judges its edits."""
    folder: Path | None = None
    """Where it was loaded from."""

    @abstractmethod
    def propose(self, segments: Sequence[Segment], screen: Screen) -> list[list[ProposedEdit]]:
        """For each of `segments`, edits that do not overlap. Asking the `screen` is optional."""

    def flags(self, segment: Segment) -> Iterable[Flag]:
        """What a person should know of a line that `propose` could not deal with."""
        return ()
