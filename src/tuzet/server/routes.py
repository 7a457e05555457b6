"""The routes of tuzet's own API."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Body, Response
from fastapi.responses import JSONResponse

from tuzet.server.corrections import Corrections
from tuzet.server.editors import Editors
from tuzet.server.lanes import Lane
from tuzet.server.refusals import Refusal, Refusing
from tuzet.server.schemas import OneOrMore, PostEdit, Refused, Result, Stored, check_size

LONG = 5_000
"""Characters. A request with more waits with the other long ones."""


def router() -> APIRouter:
    """An empty one, whose routes answer any error with a refusal."""
    return APIRouter(route_class=Refusing, responses={"default": {"model": Refused, "description": "A refusal"}})


class Editing:
    """The queues of `/post_edit`, so that a quick request waits for no slow one. Each has so many `threads`."""

    def __init__(self, editors: Editors, threads: int = 1) -> None:
        self._editors = editors
        self.quick, self.meaning, self.long = (Lane(threads=threads) for _ in range(3))

    async def post_edit(self, asked: PostEdit) -> Any:
        """The result, or a list of them, once the request has had its turn."""
        lane = self.long if check_size(asked.mt) > LONG else self.meaning if asked.meaning else self.quick
        return await lane.run(self._editors.post_edit, asked)


def editing_routes(job: Callable[[PostEdit], Awaitable[Any]]) -> APIRouter:
    """`/post_edit`, which `job` answers, and `/health`."""
    routes = router()

    @routes.post("/post_edit", response_model=Result | list[Result])
    async def post_edit(asked: PostEdit) -> Response:
        """Post-edit a machine translation, or a list of them. Each result has its text, edits and flags."""
        return JSONResponse(await job(asked))

    @routes.get("/health")
    async def health() -> dict[str, str]:
        """Answers as soon as the server is ready, and waits in no queue."""
        return {"status": "ok"}

    return routes


def correction_routes(corrections: Corrections | None) -> APIRouter:
    """`/corrections`. Without any `corrections` to take them, it says how to start the server."""
    routes, lane = router(), Lane()

    @routes.post("/corrections")
    async def correct(asked: Annotated[OneOrMore, Body()]) -> Stored:
        """Store a correction, or a list. When this answers they are on the disk, and the next request has them."""
        if not corrections:
            raise Refusal("no-memory")
        return await lane.run(corrections.store, asked)

    return routes
