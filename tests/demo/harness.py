"""Starts the demo, Chromium and small loopback servers. `python tests/demo/harness.py docs/demo.png` takes the README's
screenshot."""

import json
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, NamedTuple

import httpx
from playwright.sync_api import Browser, Page, expect, sync_playwright

DEMO = Path(__file__).parents[2] / "demo"
START_SECONDS = 300
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Server(NamedTuple):
    url: str
    log: Path
    temporary: Path

    def post(self, path: str, **body: Any) -> httpx.Response:
        return httpx.post(self.url + path, json=body, timeout=120)

    def wait_for_estimator(self) -> None:
        """Until it has loaded, or has failed to."""
        deadline = time.monotonic() + START_SECONDS
        while "meaning-loading" in self.post("/page/meaning", lang="kk", sentences=[]).text:
            assert time.monotonic() < deadline, self.log.read_text()
            time.sleep(0.3)


@contextmanager
def serve(folder: Path = DEMO, python: str | Path = sys.executable, **settings: str) -> Iterator[Server]:
    """`app.py` on a free port, cut off from the Hub and from the caller's own settings."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with TemporaryDirectory() as home:
        server = Server(f"http://127.0.0.1:{port}", Path(home, "log"), Path(home, "temporary"))
        server.temporary.mkdir()
        environment = {name: value for name, value in os.environ.items() if not name.startswith(("GRADIO_", "TUZET_"))}
        environment |= {"GRADIO_SERVER_PORT": str(port), "HF_HUB_OFFLINE": "1", "TMPDIR": str(server.temporary)}
        with server.log.open("w") as log:
            process = subprocess.Popen(
                [python, "-u", folder / "app.py"], env=environment | settings, cwd=home, stdout=log, stderr=log
            )
        try:
            deadline = time.monotonic() + START_SECONDS
            while "Running on" not in server.log.read_text():
                assert process.poll() is None and time.monotonic() < deadline, server.log.read_text()
                time.sleep(0.2)
            server.wait_for_estimator()
            yield server
        finally:
            process.kill()
            process.wait()


@contextmanager
def stand_in(answer: Callable[[str, bytes], tuple[int, Any]]) -> Iterator[int]:
    """The port of a loopback server. `answer` makes a status, and a page or JSON, of a request's path and body."""

    class Handler(BaseHTTPRequestHandler):
        def reply(self) -> None:
            status, content = answer(self.path, self.rfile.read(int(self.headers.get("Content-Length", 0))))
            is_page = isinstance(content, str)
            self.send_response(status)
            self.send_header("Content-Type", "text/html" if is_page else "application/json")
            self.end_headers()
            self.wfile.write((content if is_page else json.dumps(content)).encode())

        do_GET = do_POST = reply

        def log_message(self, *arguments: Any) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        yield browser
        browser.close()


def settle(page: Page) -> None:
    """Wait until the page shows that no request is running."""
    page.locator("#run").wait_for()
    expect(page.locator(".running")).to_have_count(0, timeout=60_000)


def fix(page: Page, mt: str, source: str | None = None) -> None:
    """Paste over the boxes, and press Fix it. The original's box is left alone unless `source` is given."""
    if source is not None:
        page.locator("#source").fill(source)
    page.locator("#mt").fill(mt)
    page.locator("#run").click()
    settle(page)


def copied(page: Page) -> str:
    page.locator("#copy").click()
    expect(page.locator("#copy-status")).not_to_be_empty()
    return page.evaluate("navigator.clipboard.readText()")


def downloaded(page: Page, button: Any) -> Any:
    with page.expect_download() as download:
        button.click()
    return download.value


def screenshot(path: str) -> None:
    with serve() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 800}, device_scale_factor=1.5, locale="en")
        page.goto(server.url)
        settle(page)
        page.locator(".original [data-links]", has_text="opened").hover()
        height = page.evaluate("document.getElementById('result').getBoundingClientRect().bottom + scrollY") + 12
        page.screenshot(path=path, full_page=True, clip={"x": 0, "y": 0, "width": 1200, "height": height})


if __name__ == "__main__":
    screenshot(sys.argv[1])
