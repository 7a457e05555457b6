"""The optional translator, loaded on first use."""

import gc
import time

from refusals import Refusal, log
from schemas import Translate
from tuzet import InputError
from tuzet.languages.identification import source_language
from tuzet.text.codes import language_code
from tuzet.translation import Translator, load_translator

RETRY_SECONDS = 300


class Translating:
    """Holds one direction at a time, since each is a copy of a model that may take gigabytes."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._loaded: Translator | None = None
        self._retry_at: dict[tuple[str, str], float] = {}

    def translate(self, asked: Translate) -> dict[str, str]:
        if not asked.source.strip():
            raise Refusal("no-source")
        source_lang, lang = source_language(asked.source) or "en", language_code(asked.lang)
        [mt] = self._translator(source_lang, lang).translate([asked.source])
        if mt is None:
            raise Refusal("cut-off")
        return {"mt": mt, "source_lang": source_lang, "lang": lang}

    def _translator(self, source_lang: str, lang: str) -> Translator:
        if self._loaded and (self._loaded.source_lang, self._loaded.lang) == (source_lang, lang):
            return self._loaded
        if self._name and time.monotonic() >= self._retry_at.get((source_lang, lang), 0):
            self._loaded = None
            gc.collect()
            try:
                self._loaded = load_translator(self._name, source_lang, lang)
                return self._loaded
            except InputError as error:
                log.warning("the translator cannot be loaded: %s", error)
                self._retry_at[source_lang, lang] = time.monotonic() + RETRY_SECONDS
        raise Refusal("no-translator", 503)
