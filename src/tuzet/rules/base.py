"""What a step of the chain is."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import ClassVar, Self

from tuzet.languages.pack import Pack
from tuzet.reasons import Reason
from tuzet.rules.style import Style
from tuzet.text.edits import Edit, Span
from tuzet.text.results import Flag
from tuzet.text.segment import Hold, Segment

Proposal = Edit | Flag
"""What a step finds: `Segment.edit` when it is sure, and `Segment.suggest` when it is not."""


@dataclass(frozen=True, eq=False)
class Setup:
    """What the built-in rules of one editor share.

    Attributes:
        pack: The language's tables.
        style: The user's settings.
        known: Dictionary and glossary terms in lower case, which count as known words.
        document: Each batch is one whole text.
    """

    pack: Pack
    style: Style = field(default_factory=Style)
    known: frozenset[str] = frozenset()
    document: bool = False


class Step:
    """One pass over a batch of segments. A stage is one step or several, each seeing the text that the last one left.

    A step overrides `edits` or `propose` to change text, and `flags` or `check` to judge the final text.
    """

    stage: str
    rule: str
    """The name that switches it in a style file and stands in reports."""
    builtin: bool = True
    """Built-in steps skip lines in another language, or in an alphabet that their pack cannot edit."""
    holds: Hold | None = None
    """How firmly it holds what it wrote, or marked with an edit that changes nothing."""
    whole_line: bool = False
    """It may replace a whole sentence, and answers for its edits itself: the chain does not apply the guard."""
    proposes_jointly: bool = False
    """What it proposes for a line depends on other lines, so it sees them all, and in one process."""
    checks_jointly: bool = False
    """The same for what it flags."""

    def start(self) -> Self:
        """The step for a new input. One that remembers earlier lines returns a copy that has seen none."""
        return self

    def propose(self, segments: Sequence[Segment]) -> Sequence[Sequence[Proposal]]:
        """Edits and suggestions for each segment's present text. The chain names them by `stage` and `rule`."""
        return [list(self.edits(segment)) for segment in segments]

    def edits(self, segment: Segment) -> Iterable[Proposal]:
        """`propose`, for a step that looks at one line at a time."""
        return ()

    def check(self, segments: Sequence[Segment]) -> Sequence[Sequence[Flag]]:
        """What still looks wrong in each segment once every step has made its edits."""
        return [list(self.flags(segment)) for segment in segments]

    def flags(self, segment: Segment) -> Iterable[Flag]:
        """`check`, for a step that looks at one line at a time."""
        return ()


class Wrapper(Step):
    """A step that runs another `step`, and goes by its names."""

    def __init__(self, step: Step) -> None:
        self.step = step
        self.stage, self.rule, self.builtin, self.holds = step.stage, step.rule, step.builtin, step.holds
        self.proposes_jointly, self.checks_jointly = step.proposes_jointly, step.checks_jointly

    def start(self) -> Self:
        started = copy(self)
        started.step = self.step.start()
        return started


class Rule(Step):
    """A built-in step that is driven by the tables of `setup.pack`."""

    table: ClassVar[str | None] = None
    """The key of `pack.yaml` without which the rule does not exist for a language."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.pack = setup.pack


def build(rules: Iterable[type[Rule]], setup: Setup) -> list[Step]:
    """Those of `rules` that the pack of `setup` has tables for."""
    return [rule(setup) for rule in rules if rule.table is None or getattr(setup.pack.tables, rule.table)]


def edit_or_suggest(segment: Segment, span: Span, replacement: str, reason: Reason, *, sure: bool) -> Proposal:
    """An edit of `span` in `segment` if the rule is `sure`, and otherwise the same change as a suggestion."""
    if sure:
        return segment.edit(*span, replacement, reason)
    return segment.suggest(*span, [replacement], reason)
