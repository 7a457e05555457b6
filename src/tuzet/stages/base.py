"""What a stage is."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import ClassVar

from tuzet.languages.pack import Pack
from tuzet.stages.style import Style
from tuzet.text.edits import Edit
from tuzet.text.results import Flag
from tuzet.text.segment import Segment


@dataclass
class Setup:
    """What the built-in rules of one editor share."""

    pack: Pack
    style: Style = field(default_factory=Style)
    known: set[str] = field(default_factory=set)
    """Dictionary and glossary terms in lower case, which count as known words. Filled as the stages are built."""
    document: bool = False
    """Each batch is one whole text."""


class Step:
    """One pass of a stage over a batch. A stage is one step or several, each seeing the text the last one left."""

    stage: str
    rule: str
    """The name that switches it in a style file and stands in reports."""
    builtin: bool = True
    """Built-in steps skip lines in another language, or in an alphabet that their pack cannot edit."""
    locks: bool = False
    """No later step may change what this one wrote, or marked with an edit that changes nothing."""
    whole_line: bool = False
    """It puts another text in the line's place, and answers for that text itself: the guard does not apply."""
    unlocks: bool = False
    """It may change what earlier steps locked, as a change of alphabet must."""

    def propose(self, segments: Sequence[Segment]) -> list[list[Edit]]:
        """Edits of each segment's present text. The chain fills in `stage` and `rule`."""
        return [list(self.edits(segment)) for segment in segments]

    def edits(self, segment: Segment) -> Iterable[Edit]:
        """`propose`, for a step that looks at one line at a time."""
        return ()

    def flags(self, segment: Segment) -> Iterable[Flag]:
        """What still looks wrong once the whole chain has run."""
        return ()


class Rule(Step):
    """A built-in step that is driven by the tables of a pack."""

    table: ClassVar[str | None] = None
    """The key of `pack.yaml` without which the rule does not exist for a language."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.pack = setup.pack


def build(rules: Iterable[type[Rule]], setup: Setup) -> list[Step]:
    """Those of `rules` that the pack has tables for."""
    return [rule(setup) for rule in rules if rule.table is None or setup.pack[rule.table]]


def step_names(kind: type[Step] = Step) -> set[str]:
    """The stage and the rule of every kind of step that has been imported."""
    own = {getattr(kind, key) for key in ("stage", "rule") if isinstance(getattr(kind, key, None), str)}
    return own.union(*map(step_names, kind.__subclasses__()))
