"""The editor for a request."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from corrections import memory_of
from refusals import Refusal
from schemas import Options, PostEdit, Term
from tuzet import InputError, PostEditor
from tuzet.errors import unknown
from tuzet.languages.identification import all_packs, detect_pack
from tuzet.languages.pack import load_pack
from tuzet.stages.glossary import shipped_glossaries
from tuzet.text.codes import language_code

if TYPE_CHECKING:
    from tuzet.stages.editor import Editor


class Editors:
    """Editors without a glossary or corrections are shared; any other is built for one request and dropped."""

    def __init__(self, models: Iterable[str] = ()) -> None:
        self._models: dict[str, Editor] = {}
        for name in models:
            self._add(name)
        self._shared = lru_cache(32)(self._build)

    def _add(self, name: str) -> None:
        from tuzet.stages.editor import Editor

        model = Editor.load(name)
        if self._models.setdefault(model.manifest.lang, model) is not model:
            raise InputError(f"TUZET_MODEL names two models for {model.manifest.lang}")

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([*(pack.code for pack in all_packs()), *self._models]))

    def get(self, options: Options, lang: str) -> PostEditor:
        if options.glossary or any(correction.lang == lang for correction in options.corrections):
            return PostEditor(lang, **self.arguments(options, lang))
        return self._shared(lang, options.level, options.script, options.expand_abbreviations)

    def _build(self, lang: str, level: str, script: str | None, expand: bool) -> PostEditor:
        return PostEditor(lang, level=level, script=script, expand_abbreviations=expand, model=self._models.get(lang))

    def arguments(self, options: Options, lang: str) -> dict[str, Any]:
        return {
            "level": options.level,
            "script": options.script,
            "expand_abbreviations": options.expand_abbreviations,
            "model": self._models.get(lang),
            "glossary": [_glossary_part(part, lang) for part in options.glossary],
            "memory": memory_of(options.corrections, lang),
        }

    def post_edit(self, asked: PostEdit) -> dict[str, Any] | list[dict[str, Any]]:
        mt, source = asked.mt, asked.source
        editor = self.get(asked, language_of(asked, mt if isinstance(mt, str) else "\n".join(mt)))
        if isinstance(mt, str) and not isinstance(source, list):
            return {"lang": editor.lang, **editor.edit(mt, source).to_dict()}
        if isinstance(mt, list) and not isinstance(source, str):
            return [{"lang": editor.lang, **result.to_dict()} for result in editor.edit(mt, source)]
        raise InputError("mt and source must both be texts, or both lists")


def language_of(options: Options, text: str) -> str:
    if options.lang and options.lang != "auto":
        return language_code(options.lang)
    pack = detect_pack(text)
    if not pack:
        raise Refusal("no-language")
    return pack.code


def fitted(options: Options, lang: str) -> Options:
    """Without a script or a shipped glossary that the language lacks: the page sets them before it is known."""
    pack = load_pack(lang)
    script = options.script if pack and options.script in pack.alphabets else None
    glossary = [part for part in options.glossary if isinstance(part, Term) or part in shipped_glossaries(pack)]
    return options.model_copy(update={"script": script, "glossary": glossary})


def _glossary_part(part: Term | str, lang: str) -> object:
    if isinstance(part, Term):
        return part.model_dump()
    # The library would read any other name as a path.
    shipped = shipped_glossaries(load_pack(lang))
    if part not in shipped:
        raise unknown("glossary", part, shipped)
    return shipped[part]
