"""Why a request gets no result."""

import logging
import traceback
from collections.abc import Callable, Coroutine, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, ClassVar

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from tuzet.chain.pairing import SlippedSource
from tuzet.errors import InputError

log = logging.getLogger("tuzet.server")


class Refusal(Exception):
    """A `code` for programs, an HTTP `status`, and the `values` that fill in the code's message.

    A `detail` among those is the whole message.
    """

    messages: ClassVar[Mapping[str, str]] = {
        "token": "give the server's token, as a Bearer token or as the API key",
        "host": "without TUZET_TOKEN, this server answers only under the names localhost, 127.0.0.1 and [::1]",
        "cross-site": "this server does not answer web pages",
        "not-found": "there is nothing at this address",
        "busy": "the queue is full; try again in a moment",
        "internal": "something went wrong on the server",
        "no-language": "this does not look like Kazakh or Uzbek; choose the language with `lang`",
        "no-meaning": "start the server with --meaning to have meaning checked",
        "no-memory": "start the server with --memory to have corrections stored",
        "no-translator": "the translator is not available",
        "translator-failed": "the translator gave no translation",
        "model-failed": "the model failed; the server's log says why",
        "memory-failed": "the memory cannot be read or written; the server's log says why",
        "body-too-large": "the request is larger than {limit} bytes",
        "too-long": "the text has {length} characters, and the limit is {limit}",
        "source-too-long": "the source has {length} characters, and the limit is {limit}",
        "too-many-segments": "there are {length} lines, and the limit is {limit}",
        "too-many-terms": "the glossary has {length} rows, and the limit is {limit}",
        "term-too-long": "a cell of the glossary has {length} characters, and the limit is {limit}",
    }

    def __init__(self, code: str, status: int = 400, **values: Any) -> None:
        super().__init__(values.get("detail") or self.messages[code].format(**values))
        self.code, self.status, self.values = code, status, values

    @staticmethod
    def of(error: Exception) -> "Refusal":
        """The refusal for any `error`. One that is no fault of the request's is logged."""
        if isinstance(error, Refusal):
            return error
        if isinstance(error, InputError):
            return Refusal("input", detail=str(error))
        if isinstance(error, HTTPException):
            return Refusal("input" if error.status_code != 404 else "not-found", error.status_code, detail=error.detail)
        if isinstance(error, ValidationError | RequestValidationError):
            first = error.errors()[0]
            field = next((part for part in first["loc"] if isinstance(part, str) and part != "body"), "body")
            return Refusal("input", detail=f"{field}: {first['msg']}")
        # An exception's message may quote the user's text; its frames cannot.
        log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        return Refusal("internal", 500)

    def response(self) -> Response:
        """As JSON. Its message may quote half a surrogate pair from the request, which UTF-8 cannot hold."""
        message = str(self).encode(errors="replace").decode()
        values = self.values | {"detail": message} if "detail" in self.values else self.values
        return JSONResponse({"error": message, "code": self.code, "values": values}, self.status)


class Refusing(APIRoute):
    """A route whose every error is a refusal. One that reached uvicorn would be logged with its message."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def answer(request: Request) -> Response:
            try:
                return await handle(request)
            except Exception as error:
                return Refusal.of(error).response()

        return answer


@contextmanager
def failing_on_the_server(code: str, status: int, kind: type[Refusal] = Refusal) -> Iterator[None]:
    """An `InputError` of the block is the operator's to mend, so it is logged, and the client gets only `code`."""
    try:
        yield
    except SlippedSource:
        raise
    except InputError as error:
        # Another server's reply, which may quote the text, stands in brackets.
        log.warning("%s: %s", code, str(error).partition("(")[0].strip())
        raise kind(code, status) from None


def check_length(length: int, limit: int, code: str = "too-long", kind: type[Refusal] = Refusal) -> None:
    """Raise a refusal of this `kind` and `code` if a `length` is over its `limit`."""
    if length > limit:
        raise kind(code, 413, length=length, limit=limit)
