"""The socket of `tuzet serve`, and the token that any but a loopback one needs."""

import os
import re
import socket

import uvicorn
from fastapi import FastAPI

from tuzet.errors import InputError
from tuzet.server.doorway import is_loopback

TOKEN_VARIABLE = "TUZET_TOKEN"
CONNECTIONS = 512
STOP_SECONDS = 2
# OmegaT puts its key into a URL as it is.
_TOKEN = re.compile(r"[A-Za-z0-9._~-]{16,}")
_ADVICE = """make one with: python -c "import secrets; print(secrets.token_urlsafe())\""""


def token_for(host: str) -> str | None:
    """The operator's token. Without one, a `host` that other machines can reach is refused."""
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    if token and not _TOKEN.fullmatch(token):
        raise InputError(f"{TOKEN_VARIABLE} must be 16 or more of A-Z a-z 0-9 . _ ~ -; {_ADVICE}")
    if not (token or is_loopback(host)):
        raise InputError(f"other machines could reach {host or 'every address'}, so set {TOKEN_VARIABLE}; {_ADVICE}")
    return token or None


def bind(host: str, port: int) -> socket.socket:
    """A socket that is the server's alone. Clients that come while it starts wait for their answer."""
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        raise InputError(f"cannot listen on {host}, port {port}: {cause}") from error
    # Its connections inherit this. Otherwise a body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    """As a URL."""
    host, port = listener.getsockname()[:2]
    return f"http://{f'[{host}]' if ':' in host else host}:{port}"


def listen(app: FastAPI, listener: socket.socket) -> None:
    """Answer until the process is told to stop. No request is logged, since APy's have their text in the URL."""
    config = uvicorn.Config(
        app,
        access_log=False,
        log_level="critical",
        lifespan="off",
        ws="none",
        proxy_headers=False,
        limit_concurrency=CONNECTIONS,
        timeout_graceful_shutdown=STOP_SECONDS,
    )
    uvicorn.Server(config).run([listener])
