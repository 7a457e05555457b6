"""The shipped editors as steps of the default chain."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from tuzet.inference.folders import WEIGHTS
from tuzet.stages.base import Setup, Step
from tuzet.stages.editor import Editor
from tuzet.stages.spelling import is_exempt
from tuzet.stages.working import InWorkingAlphabet
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment

STAGE_OF_LEVEL = {"light": "gru", "full": "transformer"}

_load = cache(Editor.load)


class ShippedEditor(Step):
    """Its model is loaded when there is first a line to edit, and is shared by every chain in the process.

    Args:
        folder: The model's folder.
        stage: Its name in reports and style files.
        setup: The chain's pack and known terms.
    """

    def __init__(self, folder: Path, stage: str, setup: Setup) -> None:
        self.stage = self.rule = stage
        self._folder, self._setup = folder, setup

    def propose(self, segments: Sequence[Segment]) -> list[list[Edit]]:
        if not any(segment.words for segment in segments):
            return [[] for _ in segments]
        return [
            [edit for edit in edits if self._may_make(edit, segment)]
            for segment, edits in zip(segments, _load(self._folder).edits(segments), strict=True)
        ]

    def _may_make(self, edit: Edit, segment: Segment) -> bool:
        """A form of a dictionary or glossary term is right as it stands, and so is what the speller leaves alone."""
        pack = self._setup.pack
        is_term = any(stem in self._setup.known for stem in pack.morphology.possible_stems(edit.before))
        return not is_term and not is_exempt((edit.start, edit.end), edit.after, segment, pack)


def shipped_editor(level: str, setup: Setup) -> list[Step]:
    """The editor that `level` adds to the chain, if the language of `setup` has one."""
    folder = WEIGHTS / f"{setup.pack.code}-{level}"
    if not folder.is_dir():
        return []
    return [InWorkingAlphabet(ShippedEditor(folder, STAGE_OF_LEVEL[level], setup), setup)]
