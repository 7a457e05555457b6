"""The editor for a request."""

from collections.abc import Iterable
from typing import Any, TypeVar

from config import EXAMPLES, Json
from corrections import memory_of
from estimation import Estimation
from refusals import Refusal
from schemas import Glossary, Options, PostEdit, Term
from tuzet import InputError, PostEditor
from tuzet.errors import unknown
from tuzet.languages.identification import all_packs, detect_pack
from tuzet.languages.pack import load_pack
from tuzet.learning.editor import Editor
from tuzet.rules.glossary import read_glossary, shipped_glossaries
from tuzet.text.codes import language_code

Asked = TypeVar("Asked", bound=Options)


class Editors:
    """Builds an editor for each request, so that no visitor's glossary or corrections can reach another's text.

    That takes milliseconds, since the library shares its tables and models.

    Args:
        models: Editors to use in place of the shipped ones, at most one for each language.
        estimation: The estimator, if meaning is checked.
    """

    def __init__(self, models: Iterable[str] = (), estimation: Estimation | None = None) -> None:
        self.estimation = estimation or Estimation(enabled=False)
        self._models: dict[str, Editor] = {}
        for name in models:
            model = Editor.load(name)
            if self._models.setdefault(model.manifest.lang, model) is not model:
                raise InputError(f"TUZET_MODEL names two models for {model.manifest.lang}")

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([*(pack.code for pack in all_packs()), *self._models]))

    def build(self, options: Options, lang: str, example: str | None = None, meaning: bool = False) -> PostEditor:
        return PostEditor(lang, **self.arguments(options, lang, example, meaning))

    def arguments(
        self, options: Options, lang: str, example: str | None = None, meaning: bool = False
    ) -> dict[str, Any]:
        """Those of `PostEditor`, with the translation memory of `example` if that is in `lang`."""
        units = EXAMPLES.get(lang, {}).get(example, {}).get("memory", [])
        return {
            "level": options.level,
            "script": options.script,
            "expand_abbreviations": options.expand_abbreviations,
            "model": self._models.get(lang),
            "glossary": glossary_of(options.glossary, lang),
            "memory": memory_of(options.corrections, units, lang),
        } | (self.estimation.arguments() if meaning else {})

    def post_edit(self, asked: PostEdit) -> Json | list[Json]:
        """The answer of the API."""
        mt, source = asked.mt, asked.source
        lang = language_of(asked.lang, mt if isinstance(mt, str) else "\n".join(mt))
        editor = self.build(asked, lang, meaning=asked.meaning)
        if isinstance(mt, str) and not isinstance(source, list):
            return {"lang": lang, **editor.edit(mt, source).to_dict()}
        if isinstance(mt, list) and not isinstance(source, str):
            return [{"lang": lang, **result.to_dict()} for result in editor.edit(mt, source)]
        raise InputError("mt and source must both be texts, or both lists")


def language_of(chosen: str | None, text: str) -> str:
    """The `chosen` language, or else the one that `text` surely is in."""
    if chosen and chosen != "auto":
        return language_code(chosen)
    pack = detect_pack(text)
    if not pack:
        raise Refusal("no-language")
    return pack.code


def fitted(options: Asked, lang: str) -> Asked:
    """The page's options without what `lang` cannot use, since the page sets them before the language is known."""
    pack = load_pack(lang)
    script = options.script if pack and options.script in pack.alphabets else None
    return options.model_copy(update={"script": script, "glossary": usable_glossary(options.glossary, lang)})


def usable_glossary(glossary: Glossary, lang: str) -> Glossary:
    return [part for part in glossary if _is_usable(part, lang)]


def unusable_terms(options: Options, lang: str) -> list[int]:
    """The numbers of the glossary's rows that have text in them and cannot be used."""
    return [
        number
        for number, part in enumerate(options.glossary, 1)
        if isinstance(part, Term) and (part.source + part.target + part.avoid).strip() and not _is_usable(part, lang)
    ]


def _is_usable(part: Term | str, lang: str) -> bool:
    """A row needs words in two of its three cells."""
    if isinstance(part, str):
        return part in shipped_glossaries(load_pack(lang))
    try:
        concepts = read_glossary([part.model_dump()], lang)
    except InputError:
        return False
    return any(sum(map(bool, (each.sources, each.targets, each.avoid))) >= 2 for each in concepts)


def glossary_of(glossary: Glossary, lang: str) -> list[Any]:
    """A request's glossary, as the library takes it. That would read any name but a shipped one as a path."""
    shipped = shipped_glossaries(load_pack(lang))
    for part in glossary:
        if isinstance(part, str) and part not in shipped:
            raise unknown("glossary", part, shipped)
    return [shipped[part] if isinstance(part, str) else part.model_dump() for part in glossary]
