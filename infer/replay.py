"""A chat server for measurements, which gives recorded answers."""

import json
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

Messages = list[dict[str, str]]


class _Server(ThreadingHTTPServer):
    request_queue_size = 256


def segment_of(messages: Messages) -> dict[str, Any]:
    """The JSON of the last message, with its `source` and its `translation`."""
    return json.loads(messages[-1]["content"])


@contextmanager
def serving(answer: Callable[[Messages], str]) -> Iterator[str]:
    """Serve the `answer` to each request's messages on the loopback. Gives the server's name."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            body = json.dumps({"choices": [{"message": {"content": answer(request["messages"])}}]}).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    with _Server(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1#replay"
        server.shutdown()


def replaying(answers: Mapping[str, str]) -> AbstractContextManager[str]:
    """Serve `answers` by their source. Any other segment gets its draft back, or without one its source."""

    def answer(messages: Messages) -> str:
        segment = segment_of(messages)
        return answers.get(segment["source"]) or segment["translation"] or segment["source"]

    return serving(answer)
