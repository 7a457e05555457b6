"""The user's own wording, from their post-edits and their translation memory.

A sentence that comes again is recalled (`recall.py`). For any other, three proposers offer edits: the patterns seen in
the post-edits (`extraction.py`, `trials.py`), fuzzy matches (`fuzzy.py`) and consistent terms (`terms.py`). One gate
predicts what each would gain (`features.py`, `scoring.py`), the source limits what may change (`safety.py`), and the
best that fit together are made (`decision.py`). `learning.py` and `calibration.py` fit all this.

An editor that was trained on post-edits joins as a fourth proposer (`rewriter.py`, `beams.py`). What the memory has
made is then a draft, and the candidates of all four for it are ranked with the editor's scores (`reranking.py`).
"""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from tuzet.inference.gate.ranker import RankedGate
from tuzet.learning.recall import Recall, RecallWithinLine
from tuzet.learning.store import Memory, Pair, Unit
from tuzet.rules.base import Proposal, Setup, Step
from tuzet.text.segment import Segment

if TYPE_CHECKING:
    from tuzet.learning.editing import WordingEditor
    from tuzet.learning.proposers.seq2seq import Seq2SeqProposer

__all__ = ["LearnedEdits", "Memory", "Pair", "RankedEdits", "Recall", "RecallWithinLine", "Unit"]


class LearnedEdits(Step):
    """Edits new sentences towards the user's wording.

    Args:
        memory: What was learned.
        setup: What the built-in rules share, if the language has a pack.
    """

    stage, rule = "memory", "learned-edits"
    builtin, locks = False, True

    def __init__(self, memory: Memory, setup: Setup | None) -> None:
        self._memory, self._setup = memory, setup

    @cached_property
    def _editor(self) -> "WordingEditor":
        """The user's text is indexed, and SciPy and LightGBM imported, only when there is something to edit."""
        from tuzet.learning.editing import WordingEditor

        return WordingEditor(self._memory, self._setup)

    def propose(self, segments: Sequence[Segment]) -> Sequence[Sequence[Proposal]]:
        if not self._memory.has_text:
            return [[] for _ in segments]
        return self._editor.propose(segments)


class RankedEdits(LearnedEdits):
    """A trained editor's edits and a memory's, under one gate.

    Args:
        proposer: The editor.
        gate: One of the ranked gates in its manifest, with a ranker.
        memory: It may have no text.
        setup: What the built-in rules share, if the language has a pack.
    """

    stage = rule = "model"

    def __init__(self, proposer: "Seq2SeqProposer", gate: RankedGate, memory: Memory, setup: Setup | None) -> None:
        super().__init__(memory, setup)
        self._proposer, self._gate = proposer, gate

    @cached_property
    def _editor(self) -> "WordingEditor":
        from tuzet.learning.editing import RankingEditor
        from tuzet.learning.rewriter import Rewriter

        rewriter = Rewriter(self._proposer.backend, self._proposer.tokenizer, self._proposer.manifest)
        return RankingEditor(self._memory, self._setup, rewriter, self._gate)

    def propose(self, segments: Sequence[Segment]) -> Sequence[Sequence[Proposal]]:
        return self._editor.propose(segments)
