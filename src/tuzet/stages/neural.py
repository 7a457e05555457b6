"""Former names, until their last importers have moved."""

from typing import Any

from tuzet.inference.folders import WEIGHTS
from tuzet.stages.editor import Editor, UserEditor
from tuzet.stages.editor import user_editor as _user_editor
from tuzet.stages.shipped_editors import STAGE_OF_LEVEL, shipped_editor

__all__ = ["STAGE_OF_LEVEL", "WEIGHTS", "LlmEditor", "shipped_editor", "user_editor"]


def user_editor(name: Any, lang: str, after_memory: bool) -> UserEditor:
    return UserEditor(_user_editor(name, lang, None, {}).editor, after_memory)


def LlmEditor(name: str, lang: str, terms: Any, corrections: Any) -> UserEditor:
    from tuzet.stages.proposers import Context

    targets = {source: concept.targets[0] for concept in terms if concept.targets for source in concept.sources}
    context = Context(lang, targets, {pair.mt: pair.pe for pair in corrections if pair.mt != pair.pe})
    return UserEditor(Editor.load(name, context), False)
