"""What may reach the server: the routes that the demo uses, and bodies of a limited size."""

import json
import re
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from config import LIMITS
from refusals import Refusal, check_length

# Gradio also has routes that store, serve and proxy files, and one that replays a session's inputs.
_OPEN = re.compile(
    r"/(|page/[\w.]+|post_edit|config|robots\.txt"
    r"|gradio_api/(info|startup-events|cancel|reset|(queue|call|heartbeat)/[\w/-]+))/?"
)


class Doorway:
    def __init__(self, app: ASGIApp, arguments: int) -> None:
        self._app, self._arguments = app, arguments

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        path = scope["path"].removeprefix(scope.get("root_path", "")) or "/"
        try:
            if not _OPEN.fullmatch(path):
                raise Refusal("not-found", 404)
            body = await _read(Request(scope, receive))
            if body and path.startswith("/gradio_api"):
                body = self._for_gradio(body)
        except Refusal as refusal:
            return await refusal.response()(scope, receive, send)
        except ClientDisconnect:
            return None
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self._app(scope, replay, send)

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


async def _read(request: Request) -> bytes:
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        check_length(len(body), LIMITS.body, "body-too-large")
    return bytes(body)


def _no_file(value: dict[str, Any]) -> dict[str, Any]:
    """Gradio would fetch an argument that has the shape of a file."""
    if "path" in value:
        raise Refusal("input", detail="no argument is a file")
    return value
