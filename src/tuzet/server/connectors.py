"""LibreTranslate's and Apertium APy's protocols, which Weblate and OmegaT speak.

Both have their translations at `/translate`, and only APy's requests have a `langpair`.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple

import langcodes
from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import ConfigDict, Field

from tuzet.errors import InputError
from tuzet.languages.identification import detect_language, source_language
from tuzet.languages.pack import load_pack
from tuzet.languages.sources import source_tables
from tuzet.server.doorway import fields_of
from tuzet.server.editors import Editors, Json
from tuzet.server.lanes import Lane
from tuzet.server.refusals import Refusal, failing_on_the_server
from tuzet.server.routes import router
from tuzet.server.schemas import Body, Name, Options, String, check_size
from tuzet.server.translators import Recalling, Translators
from tuzet.text.codes import language_code, language_name, named_script
from tuzet.text.results import Result
from tuzet.translating import alphabet_for, has_failed, translate

# Weblate saves its settings only if the server translates this, whichever languages it has.
_WEBLATES_TEST = ("test", "en", "de")


class Text(Body):
    """The protocols have more fields, such as `alternatives` and `markUnknown`, which change nothing here."""

    model_config = ConfigDict(extra="ignore")
    q: String | list[String]


class LibreTranslate(Text):
    """LibreTranslate's request, as JSON or as a form."""

    source: Name = "auto"
    target: Name
    format: Literal["text", "html"] = Field(default="text", description="Tags are kept in both.")


class Apy(Text):
    """APy's request, as a query or as a form."""

    q: String
    langpair: Name = Field(description="As in en|kk or eng|kaz.")


class Job(NamedTuple):
    """`texts` to translate. The languages are as the client names them."""

    texts: Sequence[str]
    source: str
    target: str


class Connectors:
    """Translates and post-edits into the `lang` of some `editors`.

    Args:
        editors: With the user's memory, glossary and checks.
        translators: The user's translator.
        lang: The language that is served. Its tag may name the script for a client that names none.
        source_lang: The one language that it reads. Without it, the usual ones are offered, and any is taken.
        threads: The requests that are translated at once.
    """

    def __init__(
        self, editors: Editors, translators: Translators, lang: str, source_lang: str | None, threads: int = 1
    ) -> None:
        self._editors, self._translators, self._only_source = editors, translators, source_lang
        self._lang, self._script = language_code(lang), named_script(lang)
        self._lane = Lane(threads=threads)
        self.sources = [source_lang] if source_lang else [code for code in source_tables() if code != self._lang]
        pack = load_pack(self._lang)
        self._scripts = sorted({alphabet.script for alphabet in pack.alphabets.values()}) if pack else []

    def routes(self) -> APIRouter:
        """Those of both protocols."""
        routes, schema = router(), {"anyOf": [LibreTranslate.model_json_schema(), Apy.model_json_schema()]}
        content = {kind: {"schema": schema} for kind in ("application/json", "application/x-www-form-urlencoded")}
        query = [
            {"name": name, "in": "query", "required": True, "schema": {"type": "string"}} for name in Apy.model_fields
        ]
        routes.post("/translate", openapi_extra={"requestBody": {"content": content}})(self.translate)
        routes.get("/translate", openapi_extra={"parameters": query}, name="translate_query")(self.translate)
        routes.get("/languages")(self.languages)
        routes.get("/listPairs")(self.list_pairs)
        return routes

    async def languages(self) -> list[Json]:
        """LibreTranslate's list of languages."""
        targets = [self._lang, *(f"{self._lang}-{script}" for script in self._scripts)]
        return [
            {"code": code, "name": language_name(language_code(code)), "targets": [] if code in targets else targets}
            for code in (*self.sources, *targets)
        ]

    async def list_pairs(self) -> Json:
        """APy's list of directions, in codes of three letters and of two."""
        pairs = [(source, self._lang) for source in self.sources]
        longer = [tuple(langcodes.Language.get(code).to_alpha3() for code in pair) for pair in pairs]
        scripts = [(source, f"{lang}_{script}") for source, lang in pairs for script in self._scripts]
        listed = dict.fromkeys([*longer, *pairs, *scripts])
        return _from_apy([{"sourceLanguage": source, "targetLanguage": target} for source, target in listed])

    async def translate(self, request: Request) -> Response:
        """Translate and post-edit. With `langpair` this is APy's protocol, and otherwise LibreTranslate's."""
        fields = dict(await fields_of(request))
        if "langpair" not in fields:
            return JSONResponse(await self._as_libretranslate(LibreTranslate.model_validate(fields)))
        try:
            return JSONResponse(await self._as_apy(Apy.model_validate(fields)))
        except Exception as error:
            refusal = Refusal.of(error)
            told = {"status": "error", "code": refusal.status, "message": str(refusal), "explanation": str(refusal)}
            return JSONResponse(told, refusal.status)

    async def _as_libretranslate(self, asked: LibreTranslate) -> Json:
        texts = [asked.q] if isinstance(asked.q, str) else asked.q
        check_size(texts)
        if (*texts, asked.source, asked.target) == _WEBLATES_TEST and asked.target != self._lang:
            return {"translatedText": asked.q}
        detected, results = await self._lane.run(self._translated, Job(texts, asked.source, asked.target))
        columns: dict[str, list[Any]] = {
            "translatedText": [result.text for result in results],
            "flags": [result.to_dict()["flags"] for result in results],
        }
        if asked.source == "auto":
            columns["detectedLanguage"] = [detected] * len(texts)
        return {name: cells[0] if isinstance(asked.q, str) else cells for name, cells in columns.items()}

    async def _as_apy(self, asked: Apy) -> Json:
        source, bar, target = asked.langpair.partition("|")
        if not bar:
            raise InputError("langpair is two languages, as in en|kk")
        check_size(asked.q)
        _, [result] = await self._lane.run(self._translated, Job([asked.q], source, target))
        return _from_apy({"translatedText": result.text, "flags": result.to_dict()["flags"]})

    def _translated(self, job: Job) -> tuple[Json, list[Result]]:
        """The source's language, as LibreTranslate reports it, and the results."""
        lang, text = self._editors.language(language_code(job.target)), " ".join(job.texts)
        found = (detect_language(text) or source_language(text)) if job.source == "auto" else language_code(job.source)
        source_lang = self._only_source or found or self.sources[0]
        if source_lang == lang or (job.source != "auto" and found != source_lang):
            raise InputError(f"this server translates {' and '.join(self.sources)} into {lang}, not {job.source}")
        script = alphabet_for(lang, named_script(job.target) or self._script)
        editor = self._editors.editor(Options(script=script), lang, self._editors.checks_meaning)
        translator, memory = self._translators.get(source_lang, lang, editor), self._editors.memory()
        with failing_on_the_server("translator-failed", 502):
            results = list(translate(job.texts, Recalling(translator, memory) if memory else translator, editor))
        # The source must not pass for its translation.
        failed = list(map(has_failed, job.texts, results))
        results = [replace(each, text="") if lost else each for each, lost in zip(results, failed, strict=True)]
        if any(failed) and not any(result.text.strip() for result in results):
            raise Refusal("translator-failed", 502)
        return {"language": source_lang, "confidence": 100 if found == source_lang else 0}, results


def _from_apy(data: Any) -> Json:
    return {"responseData": data, "responseDetails": None, "responseStatus": 200}
