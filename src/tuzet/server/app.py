"""The application of `tuzet serve`."""

from importlib.metadata import version

from fastapi import Depends, FastAPI, Request, Response
from fastapi.security import HTTPBearer
from starlette.exceptions import HTTPException

from tuzet.server.connectors import Connectors
from tuzet.server.corrections import Corrections
from tuzet.server.doorway import Private
from tuzet.server.editors import Editors
from tuzet.server.refusals import Refusal
from tuzet.server.routes import Editing, correction_routes, editing_routes


def application(
    editors: Editors,
    corrections: Corrections | None = None,
    connectors: Connectors | None = None,
    token: str | None = None,
    threads: int = 1,
) -> FastAPI:
    """The server's routes, behind its doorway.

    Args:
        editors: Answer `/post_edit`.
        corrections: Answer `/corrections`.
        connectors: Answer `/translate`.
        token: What a client must give. Without one, only this machine's programs are answered.
        threads: The requests that are edited at once.
    """
    # Swagger's page is left out, since it loads its code from another host.
    app = FastAPI(
        title="tuzet",
        version=version("tuzet"),
        docs_url=None,
        redoc_url=None,
        dependencies=[Depends(HTTPBearer(auto_error=False))] if token else [],
        exception_handlers={HTTPException: _no_such_route},
    )
    app.include_router(editing_routes(Editing(editors, threads).post_edit))
    app.include_router(correction_routes(corrections))
    if connectors:
        app.include_router(connectors.routes())
    app.add_middleware(Private, token=token)
    return app


async def _no_such_route(request: Request, error: Exception) -> Response:
    refusal = Refusal.of(error)
    if refusal.status == 404 and request.url.path in ("/translate", "/languages", "/listPairs"):
        refusal = Refusal("no-translator", 404, detail="start the server with --translator to have texts translated")
    return refusal.response()
