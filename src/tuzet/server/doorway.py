"""Who may come in, and with how large a body."""

import hmac
import json
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tuzet.errors import InputError
from tuzet.server.refusals import Refusal, check_length

BODY = 2_000_000
"""Bytes: room for the longest texts and glossary, written as JSON's escapes."""
# Weblate asks for the languages without its key. None of these shows any text.
OPEN = {"/health", "/languages", "/listPairs", "/openapi.json"}


class Doorway:
    """Middleware that reads a body of up to `limit` bytes, and lets `admit` decide on the request."""

    def __init__(self, app: ASGIApp, limit: int = BODY) -> None:
        self._app, self._limit = app, limit

    async def admit(self, request: Request, path: str, body: bytes) -> bytes:
        """The body that the application gets. An error refuses the request."""
        raise NotImplementedError

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        body = bytearray()
        try:
            async for chunk in Request(scope, receive).stream():
                body += chunk
                check_length(len(body), self._limit, "body-too-large")
            path = scope["path"].removeprefix(scope.get("root_path", "")) or "/"
            admitted = await self.admit(Request(scope, _replaying(bytes(body), receive)), path, bytes(body))
        except ClientDisconnect:
            return None
        except Exception as error:
            return await Refusal.of(error).response()(scope, receive, send)
        return await self._app(scope, _replaying(admitted, receive), send)


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


class Private(Doorway):
    """Admits the programs that know the `token`, or without one those of this machine, and no web page."""

    def __init__(self, app: ASGIApp, token: str | None) -> None:
        super().__init__(app)
        self._token = token

    async def admit(self, request: Request, path: str, body: bytes) -> bytes:
        headers = request.headers
        # A browser marks whatever a page makes it send, and no page is served from here.
        if "origin" in headers or headers.get("sec-fetch-site", "none") != "none":
            raise Refusal("cross-site", 403)
        if not self._token:
            # By pointing its own name at this machine, a site could pass for this server.
            if not is_loopback(_host_name(headers.get("host", ""))):
                raise Refusal("host", 403)
        elif path not in OPEN and not hmac.compare_digest(await _token_of(request, path), self._token.encode()):
            raise Refusal("token", 401)
        return body


def is_loopback(host: str) -> bool:
    """Whether a name or an address can only mean this machine."""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host.lower() == "localhost"


def _host_name(header: str) -> str:
    with suppress(ValueError):
        return urlsplit(f"//{header}").hostname or ""
    return ""


async def _token_of(request: Request, path: str) -> bytes:
    """LibreTranslate's clients send it as the field `api_key`, and APy's as `key`."""
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer":
        fields = await fields_of(request) if path == "/translate" else {}
        token = str(fields.get("api_key") or fields.get("key") or "")
    return token.strip().encode(errors="replace")


async def fields_of(request: Request) -> Mapping[str, Any]:
    """The fields of a request's query, and of its body, which is JSON or a form."""
    if "json" not in request.headers.get("content-type", "").lower():
        return {**request.query_params, **await request.form(max_files=0)}
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(await request.body() or b"{}"), dict):
            return {**request.query_params, **fields}
    raise InputError("the body is not a JSON object")
