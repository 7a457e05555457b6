"""What may reach the server: the routes that the demo uses."""

import json
import re
from typing import Any

from starlette.requests import Request
from starlette.types import ASGIApp

from config import LIMITS
from refusals import Refusal
from tuzet.server.doorway import Doorway

# Gradio also has routes that store, serve and proxy files, and one that replays a session's inputs.
_OPEN = re.compile(
    r"/(|page/[\w.]+|post_edit|health|config|robots\.txt"
    r"|gradio_api/(info|startup-events|cancel|reset|(queue|call|heartbeat)/[\w/-]+))/?"
)


class Public(Doorway):
    """Admits anyone. Gradio's `post_edit` takes so many `arguments`."""

    def __init__(self, app: ASGIApp, arguments: int) -> None:
        super().__init__(app, LIMITS.body)
        self._arguments = arguments

    async def admit(self, request: Request, path: str, body: bytes) -> bytes:
        if not _OPEN.fullmatch(path):
            raise Refusal("not-found", 404)
        return self._for_gradio(body) if body and path.startswith("/gradio_api") else body

    def _for_gradio(self, body: bytes) -> bytes:
        """With every argument present: of a call with too few or too many, Gradio logs the values."""
        try:
            call = json.loads(body, object_hook=_no_file)
        except (ValueError, RecursionError):
            raise Refusal("input", detail="the body is not JSON") from None
        if isinstance(call, dict) and isinstance(data := call.get("data"), list):
            if len(data) > self._arguments:
                raise Refusal("input", detail=f"at most {self._arguments} arguments are taken")
            data += [None] * (self._arguments - len(data))
        return json.dumps(call).encode()


def _no_file(value: dict[str, Any]) -> dict[str, Any]:
    """Gradio would fetch an argument that has the shape of a file."""
    if "path" in value:
        raise Refusal("input", detail="no argument is a file")
    return value
