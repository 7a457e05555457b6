"""A trained editor as a stage: the model proposes and its gate decides."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.stages.base import Setup, Step
from tuzet.stages.spelling import is_exempt
from tuzet.stages.working import InWorkingAlphabet
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment

if TYPE_CHECKING:
    from tuzet.models.editor import Editor

WEIGHTS = Path(__file__).parents[1] / "models" / "weights"
STAGE_OF_LEVEL = {"light": "gru", "full": "transformer"}


def _load(name: StrPath) -> "Editor":
    from tuzet.models.editor import Editor

    return Editor.load(name)


_load_once = cache(_load)


class ShippedEditor(Step):
    """Loads its weights, and torch, only when there is a line to edit."""

    def __init__(self, folder: Path, stage: str, setup: Setup) -> None:
        self.stage = self.rule = stage
        self._folder, self._setup = folder, setup

    def propose(self, segments: Sequence[Segment]) -> list[list[Edit]]:
        if not any(segment.words for segment in segments):
            return [[] for _ in segments]
        found, pack = _load_once(self._folder).edits(segments, self._setup.known), self._setup.pack
        return [
            [edit for edit in edits if not is_exempt((edit.start, edit.end), edit.after, segment, pack)]
            for segment, edits in zip(segments, found, strict=True)
        ]


class UserEditor(Step):
    """The user's own model sees every line as it is written, and has the last word on what it edits."""

    stage = rule = "model"
    builtin, locks = False, True

    def __init__(self, editor: "Editor", after_memory: bool) -> None:
        self.editor, self._after_memory = editor, after_memory

    def propose(self, segments: Sequence[Segment]) -> list[list[Edit]]:
        return self.editor.edits(segments, after_memory=self._after_memory)


def shipped_folder(name: StrPath) -> Path | None:
    """For a name such as `kk-full`, unless a folder of the user's has it."""
    return WEIGHTS / name if not Path(name).exists() and Path(WEIGHTS, name) in WEIGHTS.glob("*") else None


def shipped_editor(level: str, setup: Setup) -> list[Step]:
    """The editor that a level adds, if the language has one."""
    folder = WEIGHTS / f"{setup.pack.code}-{level}"
    return [InWorkingAlphabet(ShippedEditor(folder, STAGE_OF_LEVEL[level], setup), setup)] if folder.is_dir() else []


def user_editor(name: "StrPath | Editor", lang: str, after_memory: bool) -> UserEditor:
    editor = _load(shipped_folder(name) or name) if isinstance(name, str | os.PathLike) else name
    if editor.manifest.lang != lang:
        raise InputError(f"{name} edits {editor.manifest.lang}, not {lang}")
    return UserEditor(editor, after_memory)
