"""The demo with an operator's own model, stored corrections, and a translator that cannot load."""

import json

import pytest
from config import Config
from harness import serve
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def pairs(tmp_path_factory):
    return tmp_path_factory.mktemp("collected") / "pairs.jsonl"


@pytest.fixture(scope="module")
def server(trained, pairs, tmp_path_factory):
    settings = {
        "TUZET_MODEL": trained("gru"),
        "TUZET_TRANSLATOR": tmp_path_factory.mktemp("no-model"),
        "TUZET_CORRECTIONS": pairs,
    }
    with serve(**{name: str(value) for name, value in settings.items()}) as running:
        yield running


def test_by_default_nllb_translates_under_its_licence_and_nothing_is_stored():
    assert Config.from_environment({}) == Config((), "facebook/nllb-200-distilled-600M", "CC BY-NC 4.0", None)
    assert Config.from_environment({"TUZET_TRANSLATOR": "", "TUZET_MODEL": "a, b"}) == Config(("a", "b"))


def test_the_operators_model_edits_its_own_language(server):
    answer = server.post("/post_edit", mt="the old colour cat", lang="en").json()
    assert (answer["text"], answer["edits"][0]["stage"]) == ("the old color cat", "model")


def test_without_its_translator_the_page_says_so_and_still_edits(server, visit):
    page = visit(server)
    page.click("#translate-uz")
    expect(page.locator("#translate-status")).to_contain_text("could not be loaded")
    page.click("#example-uz-news")
    expect(page.locator("#result")).to_contain_text("Qozogʻistonga")


def test_stored_corrections_are_announced_and_change_no_other_answer(server, visit, pairs):
    page = visit(server)
    page.fill("#mt", "Ол мектепке барды.")
    page.click("#run")
    expect(page.locator("#result")).to_have_text("Ол мектепке барды.")
    page.click("#correct")
    expect(page.locator("#correcting")).to_contain_text("stores each correction")
    page.fill("#correction", "Ол колледжге барды.")
    page.click("#save")
    expect(page.locator("#result-status")).to_contain_text("Saved")
    assert json.loads(pairs.read_text("utf-8"))["pe"] == "Ол колледжге барды."
    assert server.post("/post_edit", mt="Ол мектепке барды.", lang="kk").json()["edits"] == []
