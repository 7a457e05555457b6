"""The demo page and the model server: `python demo/app.py`."""

import inspect
import logging
import os
import sys
import warnings
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from functools import partial
from typing import Any, TypeVar

import gradio as gr
from fastapi import Request
from fastapi.responses import FileResponse, JSONResponse, Response

import lookups
import uploads
import view
import zerogpu
from config import EXAMPLES, FOLDER, LIMITS, STRINGS, Config
from corrections import collect
from doorway import Public
from editors import Editors
from estimation import Estimation
from judging import judge
from refusals import Refusal
from repairing import Repairing
from schemas import Convert, Corrections, Judge, Recheck, Repair, Review, Score, Translate, Upload, Words
from translating import translate
from tuzet import InputError
from tuzet.languages.identification import all_packs
from tuzet.llm import Client
from tuzet.server.editors import freeze
from tuzet.server.lanes import Lane
from tuzet.server.routes import Editing, editing_routes
from tuzet.server.schemas import Body, PostEdit
from tuzet.server.translators import Translators

Asked = TypeVar("Asked", bound=Body)

PAGE = FOLDER / "page"
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}


def build(config: Config, editors: Editors) -> gr.Server:
    server = gr.Server(title="tuzet", openapi_url=None)
    editing, translator = Editing(editors), Lane(LIMITS.translator_queue)
    quick, meaning, documents = editing.quick, editing.meaning, editing.long

    def route(path: str, schema: type[Asked], job: Callable[[Asked], Awaitable[Any]]) -> None:
        route_by_visitor(path, schema, lambda _, asked: job(asked))

    def route_by_visitor(path: str, schema: type[Asked], job: Callable[[Request, Asked], Awaitable[Any]]) -> None:
        async def answer(request: Request) -> Response:
            try:
                return JSONResponse(await job(request, schema.model_validate_json(await request.body())))
            except Exception as error:
                return Refusal.of(error).response()

        server.post(path)(answer)

    server.include_router(editing_routes(editing.post_edit))
    route("/page/review", Review, partial(quick.run, partial(view.review, editors)))
    route("/page/steps", Review, partial(quick.run, partial(view.steps, editors)))
    route("/page/recheck", Recheck, partial(quick.run, partial(view.recheck, editors)))
    route("/page/convert", Convert, partial(quick.run, lookups.convert))
    route("/page/scores", Score, partial(quick.run, lookups.scores))
    route("/page/words", Words, partial(quick.run, lookups.words))
    route("/page/meaning", Judge, partial(meaning.run, partial(judge, editors)))
    route("/page/document", Upload, partial(documents.run, partial(uploads.edit_upload, editors)))
    route("/page/translate", Translate, partial(translator.run, partial(translate, Translators(config.translator))))
    if config.llm:
        repairing, llm = Repairing(config, editors), Lane(LIMITS.translator_queue)

        async def repair(request: Request, asked: Repair) -> Any:
            return await llm.run(partial(repairing.repair, repairing.visitor(request)), asked)

        route_by_visitor("/page/repair", Repair, repair)
    if config.corrections:
        route("/page/collect", Corrections, partial(quick.run, partial(collect, config.corrections)))
    _add_page(server, _setup(config, editors))

    endpoint = _gradio_endpoint(editing.post_edit)
    # The lanes are the queue, so Gradio's own lets every call through to them.
    server.api(endpoint, name="post_edit", concurrency_limit=None)
    server.add_middleware(Public, arguments=len(inspect.signature(endpoint).parameters))
    return server


def _gradio_endpoint(job: Callable[[PostEdit], Awaitable[Any]]) -> Callable[..., Awaitable[Any]]:
    async def post_edit(
        mt: str | list[str],
        lang: str | None = None,
        source: str | list[str | None] | None = None,
        level: str = "full",
        script: str | None = None,
        expand_abbreviations: bool = False,
        glossary: list[dict[str, str] | str] | None = None,
        meaning: bool = False,
    ) -> dict[str, Any] | list[dict[str, Any]]:
        """Post-edit a machine translation, or a list of them. Each result has its text, edits and flags."""
        given = {name: value for name, value in locals().items() if name in PostEdit.model_fields}
        try:
            return await job(PostEdit.model_validate(given))
        except Exception as error:
            raise gr.Error(str(Refusal.of(error)), print_exception=False) from None

    return post_edit


def _setup(config: Config, editors: Editors) -> dict[str, Any]:
    """What the page needs before its first question."""
    translator = {"name": config.translator_title, "license": config.translator_license}
    return {
        "strings": STRINGS,
        "examples": EXAMPLES,
        "limits": asdict(LIMITS),
        "languages": editors.languages,
        "scripts": {pack.code: list(pack.alphabets) for pack in all_packs()},
        "formats": uploads.accepted(),
        "translator": translator if config.translator else None,
        "llm": config.llm_notice,
        "meaning": config.meaning,
        "collecting": config.corrections is not None,
    }


def _add_page(server: gr.Server, setup: dict[str, Any]) -> None:
    assets = {path.name: path for path in PAGE.iterdir() if path.suffix in MEDIA_TYPES}

    @server.get("/")
    async def index() -> Response:
        return FileResponse(PAGE / "index.html", headers=HEADERS)

    @server.get("/page/{name}")
    async def asset(name: str) -> Response:
        if name in assets:
            return FileResponse(assets[name], media_type=MEDIA_TYPES[assets[name].suffix], headers=HEADERS)
        return JSONResponse(setup, headers=HEADERS) if name == "setup" else Refusal("not-found", 404).response()


def warm(editors: Editors) -> None:
    """Load the lexicons, the models and the language identifier before the first visitor has to wait for them."""
    editors.warm()
    for examples in EXAMPLES.values():
        for name, example in examples.items():
            view.review(editors, Review(mt=example["mt"], source=example["source"], memory=name))
    freeze()


def main() -> None:
    os.environ |= {"GRADIO_ANALYTICS_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}
    # Their warnings quote what visitors sent.
    warnings.filterwarnings("ignore", module="openpyxl")
    for package in ("documents", "editing", "io", "rules", "checks", "estimation", "learning", "chain", "llm"):
        logging.getLogger(f"tuzet.{package}").setLevel(logging.ERROR)
    zerogpu.prepare()
    try:
        config = Config.from_environment(os.environ)
        if config.llm:
            Client().model(config.llm)
        if config.corrections:
            config.corrections.touch(0o600)
        editors = Editors(config.models, Estimation(config.estimator, config.meaning))
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
    warm(editors)
    editors.estimation.start()
    build(config, editors).launch(
        share=False,
        ssr_mode=False,
        pwa=False,
        mcp_server=False,
        run_history=False,
        enable_monitoring=False,
        max_threads=2 * LIMITS.queue,
        state_session_capacity=2 * LIMITS.queue,
    )


if __name__ == "__main__":
    main()
