"""The page's Translate button."""

from config import Json
from refusals import Refusal, log
from schemas import Translate
from tuzet.languages.identification import source_language
from tuzet.server.refusals import failing_on_the_server
from tuzet.server.translators import Translators
from tuzet.text.codes import language_code


def translate(translators: Translators, asked: Translate) -> Json:
    """What went wrong may name the translator's address or quote its reply, so that goes to the log alone."""
    if not asked.source.strip():
        raise Refusal("no-source")
    source_lang, lang = source_language(asked.source) or "en", language_code(asked.lang)
    if source_lang == lang:
        raise Refusal("same-language")
    translator = translators.get(source_lang, lang)
    with failing_on_the_server("translator-failed", 502):
        [translation] = translator.translations([asked.source])
    if translation.text is None:
        log.warning("the translator gave no text: %s", "; ".join(flag.message for flag in translation.flags))
        if any(flag.kind == "cut-off" for flag in translation.flags):
            raise Refusal("cut-off")
        raise Refusal("translator-failed", 502)
    return {"mt": translation.text, "source_lang": source_lang, "lang": lang}
