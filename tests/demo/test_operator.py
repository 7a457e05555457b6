"""The demo with an operator's own model, stored corrections, and a translator and an estimator that cannot load."""

import json

import pytest
from harness import fix, serve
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
        "TUZET_ESTIMATOR": tmp_path_factory.mktemp("no-estimator"),
        "TUZET_CORRECTIONS": pairs,
    }
    with serve(**{name: str(value) for name, value in settings.items()}) as running:
        yield running


def test_the_operators_model_edits_its_own_language(server):
    answer = server.post("/post_edit", mt="the old colour cat", lang="en").json()
    assert (answer["text"], answer["edits"][0]["stage"]) == ("the old color cat", "model")


def test_without_its_translator_and_estimator_the_page_says_so_and_still_edits(server, visit):
    page = visit(server)
    expect(page.locator("#notes")).to_contain_text("the meaning was not checked")
    page.click("#translate-uz")
    expect(page.locator("#translate-status")).to_contain_text("could not be loaded")
    page.click("#text-uz-news")
    expect(page.locator("#rows")).to_contain_text("Qozogʻistondan")
    expect(page.locator(".band")).to_have_count(0)
    assert server.post("/post_edit", mt="Ол келді.", lang="kk", meaning=True).status_code == 503


def test_stored_corrections_are_announced_and_change_no_other_answer(server, visit, pairs):
    page = visit(server)
    fix(page, "Ол мектепке барды.", "")
    page.click(".correct")
    expect(page.locator(".draft")).to_contain_text("stores each correction")
    page.fill(".draft textarea", "Ол колледжге барды.")
    with page.expect_response("**/collect"):
        page.click(".save")
    assert json.loads(pairs.read_text("utf-8"))["pe"] == "Ол колледжге барды."
    assert server.post("/post_edit", mt="Ол мектепке барды.", lang="kk").json()["edits"] == []
