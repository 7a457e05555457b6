"""A gate for an editor that has none of its own: no edit of an LLM may take a line further from its source."""

from collections.abc import Sequence
from dataclasses import replace

from tuzet.estimation.step import Meaning
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Step, Wrapper
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.guard import admit
from tuzet.text.segment import Segment, shift

# In points of the score. A synonym or a comma moves it this much either way.
TOLERANCE = 2.0


class JudgedEdits(Wrapper):
    """`step`, whose edits become suggestions where `meaning` finds the line better without them.

    Each edit is judged with the line's other edits made, since a word that moves is one deletion and one insertion.
    """

    def __init__(self, step: Step, meaning: Meaning) -> None:
        super().__init__(step)
        self._meaning = meaning

    def propose(self, segments: Sequence[Segment]) -> list[list[Proposal]]:
        return list(map(self._judge, segments, self.step.propose(segments)))

    def _judge(self, segment: Segment, proposals: Sequence[Proposal]) -> list[Proposal]:
        edits = admit(segment, [proposal for proposal in proposals if isinstance(proposal, Edit)])
        if not edits or not segment.source:
            return list(proposals)
        others = [[other for other in edits if other is not edit] for edit in edits]
        untouched, whole, *without = self._scores(segment, [[], edits, *others])
        kept = [edit for edit, score in zip(edits, without, strict=True) if score <= whole + TOLERANCE]
        if kept and (whole if kept == edits else self._scores(segment, [kept])[0]) < untouched - TOLERANCE:
            kept = []
        doubted = [
            segment.suggest(
                edit.start, edit.end, [edit.after], Reason("further-from-source", before=edit.before, after=edit.after)
            )
            for edit in edits
            if edit not in kept
        ]
        return [*kept, *doubted, *(proposal for proposal in proposals if not isinstance(proposal, Edit))]

    def _scores(self, segment: Segment, choices: Sequence[Sequence[Edit]]) -> list[float]:
        """The segment's score after each choice of edits."""
        variants = [
            replace(segment, mt=apply_edits(segment.text, edits), protected=shift(segment.protected, edits))
            for edits in choices
        ]
        return [score or 0.0 for score in self._meaning.scores(variants)]
