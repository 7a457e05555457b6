"""The demo page and the model server: `python demo/app.py`."""

import inspect
import os
import sys
import warnings
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import gradio as gr
from fastapi import Request
from fastapi.responses import FileResponse, JSONResponse, Response

import lookups
import uploads
import view
from config import EXAMPLES, FOLDER, LIMITS, STRINGS, Config
from corrections import collect
from doorway import Doorway
from editors import Editors
from lanes import Lane
from refusals import Refusal
from schemas import Body, Corrections, PostEdit, Review, Score, Translate, Upload, Words
from translating import Translating
from tuzet import InputError
from tuzet.languages.identification import all_packs

Asked = TypeVar("Asked", bound=Body)

HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript"}


def build(config: Config, editors: Editors) -> gr.Server:
    server = gr.Server(title="tuzet", openapi_url=None)
    chain, translator = Lane(LIMITS.queue), Lane(LIMITS.translator_queue)

    def route(path: str, schema: type[Asked], job: Callable[[Asked], Any], lane: Lane = chain) -> None:
        async def answer(request: Request) -> Response:
            try:
                return JSONResponse(await lane.run(job, schema.model_validate_json(await request.body())))
            except Exception as error:
                return Refusal.of(error).response()

        server.post(path)(answer)

    route("/post_edit", PostEdit, editors.post_edit)
    route("/page/review", Review, partial(view.review, editors))
    route("/page/steps", Review, partial(view.steps, editors))
    route("/page/document", Upload, partial(uploads.edit_upload, editors))
    route("/page/scores", Score, lookups.scores)
    route("/page/words", Words, lookups.words)
    route("/page/translate", Translate, Translating(config.translator).translate, translator)
    if config.corrections:
        route("/page/collect", Corrections, partial(collect, config.corrections))
    _add_page(server, _setup(config, editors))

    endpoint = _gradio_endpoint(editors, chain)
    # The lane is the queue, so Gradio's own lets every call through to it.
    server.api(endpoint, name="post_edit", concurrency_limit=None)
    server.add_middleware(Doorway, arguments=len(inspect.signature(endpoint).parameters))
    return server


def _gradio_endpoint(editors: Editors, lane: Lane) -> Callable[..., Awaitable[Any]]:
    async def post_edit(
        mt: str | list[str],
        lang: str | None = None,
        source: str | list[str | None] | None = None,
        level: str = "full",
        script: str | None = None,
        expand_abbreviations: bool = False,
        glossary: list[dict[str, str] | str] | None = None,
    ) -> dict[str, Any] | list[dict[str, Any]]:
        """Post-edit a machine translation, or a list of them. Each result has its text, edits and flags."""
        given = {name: value for name, value in locals().items() if name in PostEdit.model_fields and value is not None}
        try:
            return await lane.run(editors.post_edit, PostEdit.model_validate(given))
        except Exception as error:
            raise gr.Error(str(Refusal.of(error)), print_exception=False) from None

    return post_edit


def _setup(config: Config, editors: Editors) -> dict[str, Any]:
    """What the page needs before its first question."""
    folder = Path(config.translator)
    name = folder.name if folder.is_absolute() or folder.is_dir() else config.translator
    return {
        "strings": STRINGS,
        "examples": EXAMPLES,
        "limits": asdict(LIMITS),
        "languages": editors.languages,
        "scripts": {pack.code: list(pack.alphabets) for pack in all_packs()},
        "formats": uploads.accepted(),
        "translator": {"name": name, "license": config.translator_license} if config.translator else None,
        "collecting": config.corrections is not None,
    }


def _add_page(server: gr.Server, setup: dict[str, Any]) -> None:
    assets = {path.name: path for path in FOLDER.iterdir() if path.suffix in MEDIA_TYPES}

    @server.get("/")
    async def index() -> Response:
        return FileResponse(FOLDER / "index.html", headers=HEADERS)

    @server.get("/page/{name}")
    async def asset(name: str) -> Response:
        if name in assets:
            return FileResponse(assets[name], media_type=MEDIA_TYPES[assets[name].suffix], headers=HEADERS)
        return JSONResponse(setup, headers=HEADERS) if name == "setup" else Refusal("not-found", 404).response()


def warm(editors: Editors) -> None:
    """Load the lexicons, the models and the language identifier before the first visitor has to wait for them."""
    for lang, examples in EXAMPLES.items():
        for example in examples.values():
            view.review(editors, Review(lang=lang, mt=example["mt"], source=example["source"]))
        view.review(editors, Review(lang=lang, mt="Questa frase non appartiene affatto alla lingua giusta."))


def main() -> None:
    os.environ |= {"GRADIO_ANALYTICS_ENABLED": "False", "HF_HUB_DISABLE_TELEMETRY": "1"}
    # Its warnings quote cells.
    warnings.filterwarnings("ignore", module="openpyxl")
    config = Config.from_environment(os.environ)
    try:
        if config.corrections:
            config.corrections.touch(0o600)
        editors = Editors(config.models)
    except (InputError, OSError) as error:
        sys.exit(f"error: {error}")
    warm(editors)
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
