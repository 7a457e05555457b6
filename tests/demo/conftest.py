"""A running demo, and visitors to it."""

import shutil
import sys
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pytest

# The demo is a flat folder of scripts, as a Space needs it.
sys.path[:0] = [str(Path(__file__).parent), str(Path(__file__).parents[2] / "demo")]


@pytest.fixture(scope="session")
def translator():
    """An LLM on a chat server. It gives `reply` with `status` once `released` is set, and counts its `calls`."""
    from harness import stand_in

    llm = SimpleNamespace(status=200, reply="", calls=0, released=Event())

    def answer(path, body):
        llm.calls += 1
        llm.released.wait(30)
        choice = {"index": 0, "message": {"role": "assistant", "content": llm.reply}, "finish_reason": "stop"}
        return llm.status, {"choices": [choice]} if llm.status == 200 else {"error": {"message": llm.reply}}

    with stand_in(answer) as port:
        llm.address = f"127.0.0.1:{port}"
        yield llm


@pytest.fixture(scope="session")
def download_failure():
    """Why the estimator's base model is not in the Hub's cache, or None once it is."""
    from tuzet import InputError
    from tuzet.inference.estimation.base import base_folder

    try:
        base_folder()
    except InputError as error:
        return str(error)
    return None


@pytest.fixture
def estimator(download_failure):
    if download_failure:
        pytest.skip(download_failure)


@pytest.fixture(scope="session")
def server(translator, download_failure):
    """The demo as it is shipped, but for its translator."""
    from harness import serve

    with serve(TUZET_TRANSLATOR=f"http://{translator.address}/v1#toy-llm", TUZET_TRANSLATOR_LICENSE="MIT") as running:
        yield running


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromium"):
        pytest.skip("chromium is not on PATH; on Debian: apt-get install chromium")
    from harness import chromium

    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser):
    """Opens an address as a new visitor. A script error, or a request to anywhere else, fails the test."""
    from harness import settle
    from playwright.sync_api import expect

    expect.set_options(timeout=20_000)
    contexts, faults = [], []

    def open_page(server, embedded_in=None, **settings):
        permissions = [] if embedded_in else ["clipboard-read", "clipboard-write"]
        defaults = {"locale": "en", "permissions": permissions, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(**defaults | settings))
        page, own = contexts[-1].new_page(), (server.url, embedded_in or server.url, "blob:")
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith(own) or faults.append(request.url))
        page.goto(embedded_in or server.url)
        settle(page.frame_locator("iframe") if embedded_in else page)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
