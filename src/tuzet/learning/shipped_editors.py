"""The shipped editors as steps of the default chain.

They were trained on text with many errors, and would replace a rare right word as readily as a typo. So a model only
adds its support to one of the speller's options, and the speller's standard of evidence decides.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

from tuzet.inference.folders import WEIGHTS
from tuzet.languages.speller import Verdict
from tuzet.learning.editor import Editor
from tuzet.learning.gate.kinds import KINDS
from tuzet.learning.index import MemoryIndex
from tuzet.learning.proposers.base import Candidate, expected_gains, propose
from tuzet.learning.sentence import Sentence, split_line
from tuzet.rules.base import Proposal, Setup, Step
from tuzet.rules.spelling import doubt_about, verdicts_of
from tuzet.rules.working import InWorkingAlphabet
from tuzet.text.segment import Segment

STAGE_OF_LEVEL = {"light": "gru", "full": "transformer"}

_load = cache(Editor.load)


class ShippedEditor(Step):
    """Its model is loaded when a line first needs it, and is shared by every chain in the process.

    Args:
        folder: The model's folder.
        stage: Its name in reports and style files.
        setup: The chain's pack and known terms.
    """

    def __init__(self, folder: Path, stage: str, setup: Setup) -> None:
        self.stage = self.rule = stage
        self._folder, self._setup = folder, setup

    def propose(self, segments: Sequence[Segment]) -> list[list[Proposal]]:
        proposals: dict[Segment, list[Proposal]] = {segment: [] for segment in segments}
        if shown := [segment for segment in segments if self._is_worth_reading(segment)]:
            editor = _load(self._folder)
            index = MemoryIndex(self._setup.pack.code)
            proposed = propose(
                [each for line in shown for each in split_line(line, index)], [editor.proposer], editor.gate
            )
            for each, gains in zip(proposed, expected_gains(proposed, editor.gate), strict=True):
                for candidate, gain in zip(each.candidates, gains, strict=True):
                    if gain >= editor.gate.threshold(candidate.kind) and (
                        judged := self._judge(candidate, each.sentence)
                    ):
                        proposals[each.sentence.line].append(judged)
        return list(proposals.values())

    def _is_worth_reading(self, segment: Segment) -> bool:
        """Whether the model could change what becomes of the line."""
        if any(first[0] == second[0] and first[0].islower() for first, second in pairwise(segment.words)):
            return True
        return any(map(_could_be_tipped, verdicts_of(segment, self._setup).values()))

    def _judge(self, candidate: Candidate, sentence: Sentence) -> Proposal | None:
        segment, span = sentence.line, (sentence.start + candidate.start, sentence.start + candidate.end)
        edit = replace(segment.edit(*span, candidate.after, KINDS[candidate.kind]), confidence=candidate.confidence)
        if candidate.kind == "repeat":
            # People write a word twice on purpose too, and the model cannot tell.
            return replace(segment.suggest(*span, [edit.after], edit.reasons[0]), kind="spelling")
        verdict = verdicts_of(segment, self._setup).get(span)
        if verdict is None:
            return None
        supported = verdict.supported(edit.after)
        if supported.correction and supported.correction.word == edit.after:
            return replace(edit, reasons=(supported.correction.slip.reason, *edit.reasons))
        # What the speller doubts by itself, it suggests by itself.
        if supported.suggestions and not verdict.suggestions:
            return doubt_about(span, supported, segment)
        return None


def _could_be_tipped(verdict: Verdict) -> bool:
    """Whether a model's support could make an edit of the verdict, or a suggestion where there is none yet."""
    supported = verdict.supported(verdict.options[0].word)
    return bool(supported.correction or (supported.suggestions and not verdict.suggestions))


def shipped_editor(level: str, setup: Setup) -> list[Step]:
    """The editor that `level` adds to the chain, if the language of `setup` has one."""
    folder = WEIGHTS / f"{setup.pack.code}-{level}"
    if not folder.is_dir():
        return []
    return [InWorkingAlphabet(ShippedEditor(folder, STAGE_OF_LEVEL[level], setup), setup)]
