"""What `--translator` can name. To add a translator, write its module and give it a line in `TRANSLATORS`."""

from collections.abc import Callable
from importlib import import_module

from tuzet.llm import is_llm
from tuzet.translation.base import Translation, Translator
from tuzet.translation.pivot import Pivot

__all__ = ["TRANSLATORS", "Pivot", "Translation", "Translator", "load_translator", "loader_of"]

# By the part of a name before its first colon: the module whose `load(name, source_lang, lang)` gives the translator.
# A module is imported only when it is asked for.
TRANSLATORS = {
    "apertium": "tuzet.translation.apertium",
}
# A language model's answers pass the chain's checks, so its translator stands with the chain.
_LANGUAGE_MODEL = "tuzet.chain.translator"
_ANY_OTHER_NAME = "tuzet.translation.seq2seq"


def load_translator(name: str, source_lang: str, lang: str) -> Translator:
    """A translator for one direction.

    Args:
        name: A model's folder or Hub id, `http://host:port/v1#model`, `apertium` or `apertium:MODE`.
        source_lang: The ISO 639 code of the language that it reads.
        lang: That of the language that it writes.
    """
    return loader_of(name)(str(name), source_lang, lang)


def loader_of(name: str) -> Callable[[str, str, str], Translator]:
    """The `load` for the translator `name`. Asking for it early refuses a translator whose libraries are missing."""
    module = TRANSLATORS.get(str(name).partition(":")[0]) or (_LANGUAGE_MODEL if is_llm(name) else _ANY_OTHER_NAME)
    return import_module(module).load
