"""The optional translator, loaded on first use."""

import gc
import time

from config import Json
from refusals import Refusal, log
from schemas import Translate
from tuzet import InputError
from tuzet.languages.identification import source_language
from tuzet.llm import is_llm
from tuzet.text.codes import language_code
from tuzet.translation import Translator, load_translator

RETRY_SECONDS = 300


class Translating:
    """Holds one direction at a time, since each is a copy of a model that may take gigabytes.

    What went wrong may name the translator's address or quote its reply, so that goes to the log alone.
    """

    def __init__(self, name: str) -> None:
        self._name = name
        self._loaded: Translator | None = None
        self._retry_at: dict[tuple[str, str], float] = {}

    def translate(self, asked: Translate) -> Json:
        if not asked.source.strip():
            raise Refusal("no-source")
        source_lang, lang = source_language(asked.source) or "en", language_code(asked.lang)
        if source_lang == lang:
            raise Refusal("same-language")
        translator = self._translator(source_lang, lang)
        try:
            [translation] = translator.translations([asked.source])
        except InputError as error:
            log.warning("the translator failed: %s", error)
            raise Refusal("translator-failed", 502) from None
        if translation.text is None:
            log.warning("the translator gave no text: %s", "; ".join(flag.message for flag in translation.flags))
            if any(flag.kind == "cut-off" for flag in translation.flags):
                raise Refusal("cut-off")
            raise Refusal("translator-failed", 502)
        return {"mt": translation.text, "source_lang": source_lang, "lang": lang}

    def _translator(self, source_lang: str, lang: str) -> Translator:
        if self._loaded and (self._loaded.source_lang, self._loaded.lang) == (source_lang, lang):
            return self._loaded
        if self._name and time.monotonic() >= self._retry_at.get((source_lang, lang), 0):
            if self._loaded:
                self._loaded = None
                gc.collect()
            try:
                translator = load_translator(self._name, source_lang, lang)
                # A language model's translator remembers its answers, and no visitor's text may stay.
                self._loaded = None if is_llm(self._name) else translator
                return translator
            except InputError as error:
                log.warning("the translator cannot be loaded: %s", error)
                self._retry_at[source_lang, lang] = time.monotonic() + RETRY_SECONDS
        raise Refusal("no-translator", 503)
