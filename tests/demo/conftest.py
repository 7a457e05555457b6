"""A running demo, and visitors to it."""

import shutil
import sys
from pathlib import Path

import pytest

# The demo is a flat folder of scripts, as a Space needs it.
sys.path[:0] = [str(Path(__file__).parent), str(Path(__file__).parents[2] / "demo")]


@pytest.fixture(scope="session")
def tiny_translator(tmp_path_factory):
    """A model that has learned one sentence by heart."""
    import torch

    from tuzet.models.architectures import build_model
    from tuzet.models.codec import Codec
    from tuzet.models.tokenizer import train_tokenizer

    source, mt = "He lives in Kazakhstan.", "Ол Казахстанда тұрады."
    torch.manual_seed(0)
    tokenizer = train_tokenizer([source, mt] * 2, 320)
    sizes = {"width": 32, "encoder_layers": 1, "decoder_layers": 1, "heads": 2, "dropout": 0}
    model, codec = build_model("marian", tokenizer, sizes), Codec(tokenizer)
    batch = codec.tensors(codec.inputs([source]), codec.targets([mt]))
    optimizer = torch.optim.Adam(model.parameters(), 0.005)
    for _ in range(150):
        optimizer.zero_grad()
        model(**batch).loss.backward()
        optimizer.step()
    folder = tmp_path_factory.mktemp("translator")
    model.save_pretrained(folder)
    tokenizer.save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def server(tiny_translator):
    from harness import serve

    with serve(TUZET_TRANSLATOR=str(tiny_translator), TUZET_TRANSLATOR_LICENSE="MIT") as running:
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
    """Opens the page as a new visitor. A script error, or a request to anywhere else, fails the test."""
    from playwright.sync_api import expect

    expect.set_options(timeout=30_000)
    contexts, faults = [], []

    def open_page(server, **settings):
        contexts.append(browser.new_context(**{"locale": "en", **settings}))
        page = contexts[-1].new_page()
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        page.goto(server.url)
        expect(page.locator("#chain")).to_be_visible()
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
