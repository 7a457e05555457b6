"""Starts the demo and Chromium. `python tests/demo/harness.py docs/demo.png` takes the README's screenshot."""

import io
import os
import shutil
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import httpx
from playwright.sync_api import Browser, sync_playwright

DEMO = Path(__file__).parents[2] / "demo"
START_SECONDS = 300
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


class Server(NamedTuple):
    url: str
    log: Path
    temporary: Path

    def post(self, path: str, **body: Any) -> httpx.Response:
        return httpx.post(self.url + path, json=body, timeout=120)


@contextmanager
def serve(folder: Path = DEMO, python: str | Path = sys.executable, **settings: str) -> Iterator[Server]:
    """`app.py` on a free port, cut off from the Hub and from the caller's own settings."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with TemporaryDirectory() as home:
        server = Server(f"http://127.0.0.1:{port}", Path(home, "log"), Path(home, "temporary"))
        server.temporary.mkdir()
        own = ("GRADIO_", "TUZET_", "PYTHONPATH")
        environment = {name: value for name, value in os.environ.items() if not name.startswith(own)}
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
            yield server
        finally:
            process.kill()
            process.wait()


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        yield browser
        browser.close()


def screenshot(path: str) -> None:
    from PIL import Image

    with serve() as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1280, "height": 800}, device_scale_factor=1.5, locale="en")
        page.goto(server.url)
        page.locator("#chain").wait_for()
        height = page.evaluate("document.getElementById('chain').getBoundingClientRect().bottom") + 14
        picture = page.screenshot(full_page=True, clip={"x": 0, "y": 0, "width": 1280, "height": height})
    Image.open(io.BytesIO(picture)).convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)


if __name__ == "__main__":
    screenshot(sys.argv[1])
