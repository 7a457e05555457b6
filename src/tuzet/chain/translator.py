"""A language model as a translator: it is asked as an editor is, with an empty draft."""

from collections.abc import Sequence

import regex

from tuzet.chain.editor import PostEditor
from tuzet.learning.proposers.llm import Outcome
from tuzet.reasons import Reason
from tuzet.text.protected import find_markup, mask
from tuzet.text.results import Flag
from tuzet.text.segment import Context
from tuzet.text.words import LETTER
from tuzet.translation.base import Translation, Translator, assembled

_LINE = regex.compile(r"\S(?:[^\r\n\t]*\S)?")
# With one of these faults, a translation is still of more use than its source, and is kept with its flag.
_BEARABLE = {"number", "glossary", "length", "length-limit", "unrelated"}
_ECHO = Flag("untranslated", "warning", Reason("translator-echo"))


class LlmTranslator(Translator):
    """Translates line by line, with the line's own tags and placeholders.

    Args:
        name: The model.
        source_lang: The language that it reads.
        editor: Has the language that it writes, the client, and the memory and the glossary for its prompts.
    """

    follows_memory = True

    def __init__(self, name: str, source_lang: str, editor: PostEditor) -> None:
        super().__init__(source_lang, editor.lang)
        self._editor, (self._step, self._proposer) = editor, editor.revision(name)

    def translate_parts(self, texts: Sequence[str], contexts: Sequence[Context]) -> list[Translation]:
        spans = [[line.span() for line in _LINE.finditer(text) if _has_words(line[0])] for text in texts]
        lines = [
            [(text[slice(*span)], context) for span in own]
            for text, context, own in zip(texts, contexts, spans, strict=True)
        ]
        done = self._translated(list(dict.fromkeys(line for own in lines for line in own)))
        return [
            assembled(text, own_spans, [done[line] for line in own])
            for text, own_spans, own in zip(texts, spans, lines, strict=True)
        ]

    def _translated(self, lines: Sequence[tuple[str, Context]]) -> dict[tuple[str, Context], Translation]:
        segments = {line: self._editor.segment("", line[0]) for line in lines}
        for (_, context), segment in segments.items():
            segment.context, segment.source_lang = context, self.source_lang
        recalled = {line: Translation(text) for line in lines if (text := self._editor.recalled(*line))}
        known = {segments[line] for line in recalled}
        sentences = [each for each in self._step.sentences(list(segments.values())) if each.line not in known]
        outcomes = zip(sentences, self._proposer.outcomes(sentences), strict=True)
        return recalled | {(each.source, each.line.context): _translation(outcome) for each, outcome in outcomes}


def _has_words(line: str) -> bool:
    return bool(LETTER.search(mask(line, find_markup(line))))


def _translation(outcome: Outcome) -> Translation:
    brief, answer, faults, _ = outcome
    if not faults:
        return Translation(answer.text, [_ECHO] if answer.text == brief.source else [])
    if len(kinds := {fault.kind for fault in faults}) == 1 and kinds <= _BEARABLE:
        return Translation(answer.text, [Flag(faults[0].kind, faults[0].severity, faults[0].reason)])
    worst = next((fault for fault in faults if fault.kind not in _BEARABLE), faults[0])
    return Translation(None, [Flag(worst.kind, "error", worst.reason)])


def load(name: str, source_lang: str, lang: str) -> Translator:
    """The language model `name` as a translator from `source_lang` into `lang`, with no memory and no glossary."""
    return LlmTranslator(name, source_lang, PostEditor(lang, level="light", neural=False))
