"""A chat server for measurements, which answers with recorded translations."""

import json
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


@contextmanager
def replaying(answers: Mapping[str, str]) -> Iterator[str]:
    """Serve `answers`, by their source, on the loopback. Gives the server's name."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            # A retranslation is asked for in JSON, with its problems, and a translation as plain text.
            asked = request["messages"][-1]["content"]
            source = json.loads(asked)["source"] if asked.startswith('{"source"') else asked
            body = json.dumps({"choices": [{"message": {"content": answers.get(source, source)}}]}).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1#replay"
        server.shutdown()
