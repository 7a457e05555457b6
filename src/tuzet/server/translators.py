"""The translator for a request."""

import gc
import time
from collections.abc import Sequence

from tuzet.chain import PostEditor
from tuzet.chain.translator import LlmTranslator
from tuzet.errors import InputError
from tuzet.learning.opened import OpenMemory
from tuzet.learning.tokens import spaced
from tuzet.llm import is_llm
from tuzet.server.refusals import Refusal, log
from tuzet.text.segment import NO_CONTEXT, Context
from tuzet.translation import Translation, Translator, load_translator

RETRY_SECONDS = 300


class Translators:
    """Holds the translator `name` for one direction at a time, since each is a copy of a model of gigabytes."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._loaded: Translator | None = None
        self._retry_at: dict[tuple[str, str], float] = {}

    def load(self, source_lang: str, lang: str, editor: PostEditor | None = None) -> Translator:
        """The translator of a direction. A language model gets the memory, the glossary and the client of `editor`."""
        # Without an editor it has a client of its own, whose answers go when it does.
        if is_llm(self.name):
            return LlmTranslator(self.name, source_lang, editor or PostEditor(lang, level="light", neural=False))
        if not self._loaded or (self._loaded.source_lang, self._loaded.lang) != (source_lang, lang):
            if self._loaded:
                self._loaded = None
                gc.collect()
            self._loaded = load_translator(self.name, source_lang, lang)
        return self._loaded

    def get(self, source_lang: str, lang: str, editor: PostEditor | None = None) -> Translator:
        """As `load`, for a request. Why a direction cannot be loaded goes to the log, and it is tried again later."""
        if self.name and time.monotonic() >= self._retry_at.get((source_lang, lang), 0):
            try:
                return self.load(source_lang, lang, editor)
            except InputError as error:
                log.warning("the translator cannot be loaded: %s", error)
                self._retry_at[source_lang, lang] = time.monotonic() + RETRY_SECONDS
        raise Refusal("no-translator", 503)


class Recalling(Translator):
    """A `translator` that is not asked for a source which a person has corrected in the `memory`.

    It gives the MT that was corrected, for which the chain then recalls the correction. Asked again, a language model
    might word it otherwise, and a person may have corrected the post-edit, which is all that a CAT tool shows.
    """

    def __init__(self, translator: Translator, memory: OpenMemory) -> None:
        super().__init__(translator.source_lang, translator.lang)
        self._translator, self._memory, self.follows_memory = translator, memory, translator.follows_memory

    def translations(self, texts: Sequence[str], contexts: Sequence[Context] = ()) -> list[Translation]:
        known = [self._corrected(text) for text in texts]
        others = iter(self._translator.translations([text for text, mt in zip(texts, known, strict=True) if not mt]))
        return [Translation(mt) if mt else next(others) for mt in known]

    def _corrected(self, text: str) -> str | None:
        lines = []
        for line in text.split("\n"):
            if source := spaced(line):
                pairs = [pair for pair in self._memory.corrections_for(source) if pair.context == NO_CONTEXT.name]
                if not pairs or any(unit.added > pairs[-1].added for unit in self._memory.translations_of(source)):
                    return None
                line = line.replace(line.strip(), pairs[-1].mt, 1)
            lines.append(line)
        return "\n".join(lines)
