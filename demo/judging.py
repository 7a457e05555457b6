"""The page's second question, once the edits are shown: does each sentence mean what its original does?"""

from typing import TYPE_CHECKING

from config import Json
from editors import Editors, usable_glossary
from marks import flag_mark, utf16_span
from schemas import Judge
from tuzet import PostEditor
from tuzet.estimation.step import Meaning
from tuzet.server.editors import glossary_of
from tuzet.text.bands import band
from tuzet.text.codes import language_code

if TYPE_CHECKING:
    from tuzet.estimation.judge import Judgement


def judge(editors: Editors, asked: Judge) -> list[Json]:
    """For each sentence, its score and band, its flags, and which of its words go with which of the original."""
    lang = language_code(asked.lang)
    glossary = glossary_of(usable_glossary(asked.glossary, lang), lang)
    editor = PostEditor(lang, level="light", neural=False, glossary=glossary, **editors.estimation.arguments())
    meaning = next(step for step in editor.steps if isinstance(step, Meaning))
    segments = [editor.segment(sentence.text, sentence.source) for sentence in asked.sentences]
    return list(map(_drawn, meaning.judge(segments)))


def _drawn(judgement: "Judgement") -> Json:
    text, source, score = judgement.text, judgement.source or "", judgement.score
    return {
        "score": score,
        "band": None if score is None else band(score),
        "unrelated": judgement.is_unrelated,
        "flags": [flag_mark(flag, text, source) for flag in judgement.flags],
        "links": [(utf16_span(source, *theirs), utf16_span(text, *ours)) for theirs, ours in judgement.links],
    }
