"""Why a request gets no result, in a form that the page can translate."""

import logging
import traceback
from typing import Any

from fastapi.responses import JSONResponse
from pydantic import ValidationError

from config import STRINGS
from tuzet import InputError

log = logging.getLogger("tuzet.demo")


class Refusal(Exception):
    """`code` names one of the `error` strings, and `values` fill it in.

    A `detail` among them is the library's own message, in English. Programs get it, and the page does not show it.
    """

    def __init__(self, code: str, status: int = 400, **values: Any) -> None:
        super().__init__(values.get("detail") or STRINGS["error"][code][0].format(**values))
        self.code, self.status, self.values = code, status, values

    @classmethod
    def of(cls, error: Exception) -> "Refusal":
        if isinstance(error, Refusal):
            return error
        if isinstance(error, InputError):
            return cls("input", detail=str(error))
        if isinstance(error, ValidationError):
            first = error.errors()[0]
            return cls("input", detail=f"{first['loc'][0] if first['loc'] else 'body'}: {first['msg']}")
        # An exception's message may quote the visitor's text; its frames cannot.
        log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))
        return cls("internal", 500)

    def response(self) -> JSONResponse:
        return JSONResponse({"error": str(self), "code": self.code, "values": self.values}, self.status)


def check_length(length: int, limit: int, code: str = "too-long") -> None:
    if length > limit:
        raise Refusal(code, 413, length=length, limit=limit)
