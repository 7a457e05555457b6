"""The editor for a request of the page."""

from collections.abc import Iterable
from typing import TypeVar

from config import EXAMPLES, Json
from corrections import memory_of
from estimation import Estimation
from schemas import Options
from tuzet import InputError, PostEditor
from tuzet.languages.identification import all_packs
from tuzet.languages.pack import load_pack
from tuzet.learning.editor import Editor
from tuzet.rules.glossary import read_glossary, shipped_glossaries
from tuzet.server import editors, schemas
from tuzet.server.schemas import Glossary, Term

Asked = TypeVar("Asked", bound=Options)


class Editors(editors.Editors):
    """The API's editors, and one for each request of the page, so that no visitor's corrections reach another's text.

    Building one takes milliseconds, since the library shares its tables and models.

    Args:
        models: Editors to use in place of the shipped ones, at most one for each language.
        estimation: The estimator, if meaning is checked.
    """

    def __init__(self, models: Iterable[str] = (), estimation: Estimation | None = None) -> None:
        super().__init__()
        self.estimation = estimation or Estimation(enabled=False)
        self._models: dict[str, Editor] = {}
        for name in models:
            model = Editor.load(name)
            if self._models.setdefault(model.manifest.lang, model) is not model:
                raise InputError(f"TUZET_MODEL names two models for {model.manifest.lang}")

    @property
    def languages(self) -> list[str]:
        return list(dict.fromkeys([*(pack.code for pack in all_packs()), *self._models]))

    def arguments(self, options: schemas.Options, lang: str, meaning: bool = False) -> Json:
        return super().arguments(options, lang, meaning) | {"model": self._models.get(lang)}

    def _meaning(self) -> Json:
        return self.estimation.arguments()

    def build(self, options: Options, lang: str, example: str | None = None) -> PostEditor:
        return PostEditor(lang, **self.for_visitor(options, lang, example))

    def for_visitor(self, options: Options, lang: str, example: str | None = None, meaning: bool = False) -> Json:
        """The `arguments`, with the visitor's corrections and the translation memory of an `example` in `lang`."""
        units = EXAMPLES.get(lang, {}).get(example, {}).get("memory", [])
        return self.arguments(options, lang, meaning) | {"memory": memory_of(options.corrections, units, lang)}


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
