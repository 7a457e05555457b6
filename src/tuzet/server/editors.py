"""The editor for a request."""

import gc
from threading import local
from typing import Any

from tuzet.chain import PostEditor
from tuzet.errors import InputError, unknown
from tuzet.languages.identification import all_packs, detect_pack
from tuzet.languages.pack import load_pack
from tuzet.learning.opened import MemoryFile, OpenMemory
from tuzet.llm import is_llm
from tuzet.rules.glossary import shipped_glossaries
from tuzet.server.refusals import Refusal, failing_on_the_server
from tuzet.server.schemas import Glossary, Options, PostEdit
from tuzet.text.codes import language_code

Json = dict[str, Any]

# A misspelt word makes the speller build its index, a word twice makes the editors load, and a foreign line the
# language identifier.
_WARMING = {
    "Үкімет ауылдағы мектептерді жондеуге жондеуге қаражат бөлді.": "The government has funded village schools.",
    "Hukumat qishloqdagi maktablarni maktablarni tamirlash uchun mablag ajratti.": "It has funded village schools.",
    "Questa frase non appartiene affatto alla lingua giusta.": "Это предложение написано не на том языке.",
}
_OF_MEANING = ("meaning", "estimator", "retranslate")


class Editors:
    """Gives each request an editor with the server's options, and the request's own over them.

    Args:
        lang: The one language that is served. Without it, any is.
        memory: The user's, which may change while the server runs.
        arguments: The other arguments of `PostEditor`.
    """

    def __init__(self, lang: str | None = None, memory: MemoryFile | None = None, **arguments: Any) -> None:
        self.lang, self._memory, self._arguments = lang, memory, arguments
        self._last = local()

    @property
    def checks_meaning(self) -> bool:
        """Whether a request that does not say has its meaning checked."""
        return any(map(self._arguments.get, _OF_MEANING))

    def memory(self) -> OpenMemory | None:
        """With every correction that has been acknowledged."""
        with failing_on_the_server("memory-failed", 500):
            return self._memory.current() if self._memory else None

    def language(self, chosen: str | None, text: str = "") -> str:
        """The language of a request for this `text`."""
        if not self.lang:
            return language_of(chosen, text)
        if chosen not in (None, "", "auto") and language_code(chosen) != self.lang:
            raise InputError(f"this server is for {self.lang}, not {chosen}")
        return self.lang

    def arguments(self, options: Options, lang: str, meaning: bool = False) -> Json:
        """Those of a request's `PostEditor`, but for the server's memory."""
        arguments = self._arguments | options.model_dump(
            include={"level", "script", "expand_abbreviations"}, exclude_none=True
        )
        arguments["glossary"] = [*glossary_of(options.glossary, lang), *arguments.get("glossary", ())]
        if meaning:
            return arguments | self._meaning()
        is_share_of_model = is_llm(arguments.get("model")) and not arguments.get("retranslate")
        dropped = _OF_MEANING if is_share_of_model else (*_OF_MEANING, "share")
        return {name: value for name, value in arguments.items() if name not in dropped}

    def _meaning(self) -> Json:
        """The arguments that have meaning checked. No request may start the download of the estimator."""
        if not self.checks_meaning:
            raise Refusal("no-meaning")
        return {}

    def editor(self, options: Options, lang: str, meaning: bool = False) -> PostEditor:
        """A long glossary takes a while to read, so each thread keeps its last editor for a like request."""
        arguments, memory = self.arguments(options, lang, meaning), self.memory()
        key = lang, arguments, memory, memory and memory.has_text
        if getattr(self._last, "key", None) == key:
            return self._last.editor
        editor = PostEditor(lang, memory=memory, **arguments)
        if not options.glossary:
            self._last.key, self._last.editor = key, editor
        return editor

    def post_edit(self, asked: PostEdit) -> Json | list[Json]:
        """The answer of `/post_edit`."""
        mt: Any = asked.mt
        lang = self.language(asked.lang, mt if isinstance(mt, str) else "\n".join(mt))
        editor = self.editor(asked, lang, self.checks_meaning if asked.meaning is None else asked.meaning)
        with failing_on_the_server("model-failed", 502):
            done: Any = editor.edit(mt, asked.source)
        if isinstance(done, list):
            return [{"lang": lang, **result.to_dict()} for result in done]
        return {"lang": lang, **done.to_dict()}

    def warm(self) -> None:
        """Load what the first request would have to wait for, and refuse bad options. Nothing is sent anywhere."""
        for lang in [self.lang] if self.lang else [pack.code for pack in all_packs()]:
            editor = self.editor(Options(), lang, self.checks_meaning)
            asking = {"retranslation", *(["model"] if is_llm(self._arguments.get("model")) else [])}
            editor.only(*{step.stage for step in editor.steps} - asking).edit(list(_WARMING), list(_WARMING.values()))


def freeze() -> None:
    """Spare the collector what has been loaded: walking the lexicons takes as long as ten requests."""
    gc.collect()
    gc.freeze()


def language_of(chosen: str | None, text: str) -> str:
    """The `chosen` language, or else the one that `text` surely is in."""
    if chosen and chosen != "auto":
        return language_code(chosen)
    if not (pack := detect_pack(text)):
        raise Refusal("no-language")
    return pack.code


def glossary_of(glossary: Glossary, lang: str) -> list[Any]:
    """A request's glossary, as the library takes it. That would read any name but a shipped one as a path."""
    shipped = shipped_glossaries(load_pack(lang)) if glossary else {}
    for part in glossary:
        if isinstance(part, str) and part not in shipped:
            raise unknown("glossary", part, shipped)
    return [shipped[part] if isinstance(part, str) else part.model_dump() for part in glossary]
