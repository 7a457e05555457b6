"""The operator's language model, on request."""

import json
from types import SimpleNamespace

import pytest
from config import Config
from editors import Editors
from refusals import Refusal
from repairing import Repairing
from schemas import Repair

SOURCE, MT, RIGHT = "The road is closed today.", "Көше бүгін ашық.", "Жол бүгін жабық."
ERRORS = [{"words": "ашық", "source": "closed", "kind": "meaning", "serious": True}]
ANSWER = json.dumps({"errors": ERRORS, "post_edit": RIGHT})
ASKED = Repair(lang="kk", sentences=[{"text": f"{MT} ", "source": SOURCE}])


def test_each_visitor_has_a_limit_and_so_have_all(llm):
    llm.answer = lambda _: ANSWER
    repairing = Repairing(Config(llm=llm.name, repairs_an_hour=2, repairs_a_day=3), Editors())
    (row,) = repairing.repair("one", ASKED)
    assert [edit["after"] for edit in row["edits"]] == ["Жол", "жабық"] and "серьёзно" in row["edits"][1]["why"]["ru"]
    for visitor, code in [("one", None), ("one", "repairs-used"), ("two", None), ("three", "repairs-used-by-all")]:
        if code is None:
            repairing.repair(visitor, ASKED)
            continue
        with pytest.raises(Refusal) as refusal:
            repairing.repair(visitor, ASKED)
        assert (refusal.value.code, refusal.value.status) == (code, 429)
    assert len(llm.requests) == 3


def test_a_failure_tells_the_visitor_nothing_of_the_server(llm):
    llm.answer = lambda _: 401
    with pytest.raises(Refusal, match=r"^The language model did not answer"):
        Repairing(Config(llm=llm.name), Editors()).repair("one", ASKED)


@pytest.mark.parametrize(("behind_proxy", "visitor"), [(False, "peer"), (True, "seen")])
def test_a_visitor_cannot_name_their_own_address(behind_proxy, visitor):
    headers = SimpleNamespace(getlist=lambda _: ["claimed, seen"])
    request = SimpleNamespace(headers=headers, client=SimpleNamespace(host="peer"))
    assert Repairing(Config(behind_proxy=behind_proxy), Editors()).visitor(request) == visitor


def test_the_page_names_the_host_and_not_its_query():
    notice = Config(llm="https://llm.example/v1?key=secret#big").llm_notice
    assert notice == {"name": "big", "host": "llm.example", "limit": 40}


@pytest.mark.slow
def test_a_visitor_has_a_sentence_and_then_the_doubtful_ones_repaired(llm, visit):
    from harness import copied, fix, serve
    from playwright.sync_api import expect

    llm.by_source({SOURCE: ANSWER, "He bought 5 books.": "Ол 5 кітап сатып алды."})
    with serve(TUZET_LLM=llm.name, TUZET_LLM_PER_HOUR="2", TUZET_ESTIMATOR="", TUZET_TRANSLATOR="") as server:
        page = visit(server)
        fix(page, f"{MT} Ол 7 кітап және 9 дәптер сатып алды. Мен келдім.", f"{SOURCE} He bought 5 books. I came.")
        expect(page.locator("#repairs")).to_contain_text("goes to toy (on this site’s own server)")
        assert not llm.requests
        page.click("#row-0 .repair")
        expect(page.locator("#row-0 ins")).to_have_text(["Жол", "жабық"])
        page.click("#repair-all")
        expect(page.locator("#repair-all")).to_have_count(0)
        expect(page.locator("#row-1 .repair, .running")).to_have_count(0)
        assert copied(page) == f"{RIGHT} Ол 5 кітап сатып алды. Мен келдім." and len(llm.requests) == 2

        page.locator("#row-0 .mark").last.click()
        expect(page.locator("#row-0 .why")).to_contain_text("wrong meaning (serious)")
        page.click("#opened")
        expect(page.locator("#row-0 .mark.undone")).to_have_count(2)
        page.click("#row-2 .repair")
        expect(page.locator("#repairs .refused")).to_contain_text("2 sentences an hour")
