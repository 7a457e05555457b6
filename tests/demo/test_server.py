"""The running demo with default settings: its page in Chromium, and its API."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from config import LIMITS, STRINGS
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

MT, FIXED = "Ол Казахстанда тұрады.", "Ол Қазақстанда тұрады."


def fix(page, mt):
    page.fill("#mt", mt)
    with page.expect_response("**/review"):
        page.click("#run")
    expect(page.locator("#result-pane")).not_to_have_class(re.compile("stale"))


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value


def test_typed_text_is_edited_explained_and_an_edit_can_be_rejected(server, visit):
    page = visit(server, permissions=["clipboard-read", "clipboard-write"])
    fix(page, "Ол Казахстанда тұрады .")
    expect(page.locator("#source")).to_have_value("")
    expect(page.locator("#lang option:checked")).to_contain_text("Kazakh, Cyrillic")
    expect(page.locator("#summary")).to_have_text("Fixed: 2")
    expect(page.locator("#edit-1")).to_have_text("␣")

    page.click("#edit-0")
    expect(page.locator("#result .change")).to_contain_text("Dictionaries")
    expect(page.locator("#result .change")).to_contain_text("native name")
    page.click("#opened")
    expect(page.locator("#summary")).to_have_text("Fixed: 1")
    page.click("#copy")
    expect(page.locator("#result-status")).to_have_text("Copied.")
    assert page.evaluate("navigator.clipboard.readText()") == MT

    page.click("#stage-dictionaries")
    expect(page.locator("#step ins")).to_have_text("Қазақстанда")


def test_no_change_a_foreign_text_and_a_long_one_each_get_a_plain_answer(server, visit):
    page = visit(server)
    fix(page, FIXED)
    expect(page.locator("#notes")).to_contain_text(re.compile("Nothing was changed.*meaning was not checked"))
    fix(page, "The committee will meet again next week.")
    expect(page.locator("#run-status")).to_contain_text("choose the language")
    fix(page, "ә" * (LIMITS.text + 1))
    expect(page.locator("#run-status")).to_contain_text("the limit is 5,000")
    expect(page.locator("#actions")).to_be_hidden()


def test_markup_is_shown_as_text(server, visit):
    page, markup = visit(server), '<img src="x" onerror="document.title=1"><b>'
    page.select_option("#lang", "kk")
    page.fill("#source", f"{markup} He lives in <i>Kazakhstan</i>.")
    fix(page, f"{markup} {MT}")
    page.click("#stage-rules")
    for place in ("#result", "#step"):
        expect(page.locator(place)).to_contain_text(markup)
    expect(page.locator("#result .flag").first).to_contain_text("i>")
    expect(page.locator("img, main i")).to_have_count(0)


def test_options_glossary_scores_and_words(server, visit):
    page = visit(server)
    fix(page, "Елші США-ға барды. Парольді енгізіңіз.")
    page.uncheck("#marks")
    result = page.locator("#result")
    page.click("#options summary")
    page.fill(".term [name=avoid]", "пароль")
    page.fill(".term [name=target]", "құпиясөз")
    page.check("#expand")
    expect(result).to_contain_text(re.compile("Америка Құрама Штаттары.*Құпиясөзді"))
    page.select_option("#level", "light")
    expect(result).to_contain_text("США-ға")

    page.click("#scoring summary")
    page.fill("#reference", "Елші США-ға барды. Құпиясөзді енгізіңіз.")
    page.click("#score")
    expect(page.locator("#scores tr", has_text="chrF++").locator("td").last).to_have_text("100.0")
    page.click("#analysis summary")
    page.fill("#word", "кітаптарда")
    page.press("#word", "Enter")
    expect(page.locator("#words")).to_contain_text("кітап+тар+да")

    page.select_option("#script", "latin")
    expect(result).to_contain_text("bardy")
    page.click("#correct")
    expect(page.locator("#correction")).to_have_value(re.compile("барды"))


def test_a_document_is_uploaded_and_downloaded_with_its_formatting(server, visit, tmp_path):
    import docx

    document = docx.Document()
    paragraph = document.add_paragraph("Ол ")
    paragraph.add_run("Казахстанда").bold = True
    paragraph.add_run(" тұрады.")
    document.save(tmp_path / "хат.docx")
    page = visit(server)
    page.click("#document summary")
    page.set_input_files("#file", tmp_path / "хат.docx")
    download = downloaded(page, "Download the document")
    [edited] = docx.Document(download.path()).paragraphs
    assert (edited.text, [run.text for run in edited.runs if run.bold]) == (FIXED, ["Қазақстанда"])
    assert "Қазақстанда" in downloaded(page, "list of changes").path().read_text("utf-8")
    assert download.suggested_filename.endswith(".edited.docx")
    assert not list(server.temporary.rglob("*.docx"))


def test_corrections_reach_later_text_and_no_other_visitor(server, visit):
    one, other = visit(server), visit(server)
    fix(one, "Ол мектепке барды.")
    one.click("#correct")
    one.fill("#correction", "Ол колледжге\nбарды.")
    one.click("#save")
    expect(one.locator("#result-status")).to_contain_text("same lines")
    one.fill("#correction", "Ол колледжге барды.")
    one.click("#save")
    expect(one.locator("#result-status")).to_contain_text("Saved")

    for page in (one, other):
        fix(page, "Біз мектепке келдік.")
    expect(one.locator('#result [data-stage="memory"] ins')).to_have_text("колледжге")
    expect(other.locator("#result")).to_have_text("Біз мектепке келдік.")

    one.click("#corrections summary")
    pair = json.loads(downloaded(one, "training pairs").path().read_text("utf-8"))
    assert pair == {"src": "", "mt": "Ол мектепке барды.", "pe": "Ол колледжге барды."}
    one.get_by_role("button", name="Forget").click()
    expect(one.locator("#result")).to_have_text("Біз мектепке келдік.")
    assert not server.post("/page/collect", corrections=[]).is_success


def test_a_source_alone_is_translated_and_then_edited(server, visit):
    page = visit(server)
    expect(page.locator("#translator")).to_contain_text("licence: MIT")
    page.click("#clear")
    page.fill("#source", "He lives in Kazakhstan.")
    page.click("#translate-kk")
    expect(page.locator("#mt")).to_have_value(MT)
    expect(page.locator("#result ins")).to_have_text("Қазақстанда")
    assert server.post("/page/translate", source="a" * (LIMITS.translation + 1), lang="kk").status_code == 413


@pytest.mark.parametrize(("place", "locale"), list(enumerate(STRINGS["locales"])))
def test_a_phone_gets_its_language_and_an_edit_on_the_first_screen(server, visit, place, locale):
    page = visit(server, locale=locale, viewport={"width": 360, "height": 700})
    expect(page.locator("h1")).to_have_text(STRINGS["page"]["headline"][place])
    expect(page.locator("#edit-0")).to_be_in_viewport(ratio=1)
    page.evaluate("document.querySelectorAll('details').forEach((details) => (details.open = true))")
    expect(page.locator("#scores table")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert "undefined" not in page.inner_text("body")
    page.select_option("#locale", "ru")
    expect(page.locator("#run")).to_have_text("Исправить")


def test_the_api_answers_plain_http_and_gradios_own_calls(server):
    from gradio_client import Client
    from gradio_client.exceptions import AppError

    plain = server.post("/post_edit", mt=MT, lang="kk").json()
    assert (plain["text"], plain["edits"][0]["start"], plain["flags"]) == (FIXED, 3, [])

    client = Client(server.url, verbose=False, analytics_enabled=False)
    assert client.predict(mt=MT, lang="kk", api_name="/post_edit") == plain
    assert client.predict([MT, ""], "kk", level="light", api_name="/post_edit")[1]["text"] == ""
    with pytest.raises(AppError, match="did you mean kk"):
        client.predict(MT, "kz", api_name="/post_edit")
    client.close()

    for path, body in {"post_edit": {"data": [MT, "kk"]}, "v2/post_edit": {"mt": MT, "lang": "kk"}}.items():
        event = server.post(f"/gradio_api/call/{path}", **body).json()["event_id"]
        stream = httpx.get(f"{server.url}/gradio_api/call/{path}/{event}", timeout=60).text
        assert json.loads(stream.rpartition("data: ")[2]) == [plain]


def test_twenty_callers_at_once_each_get_their_own_answer(server):
    def call(number):
        return server.post("/post_edit", mt=f"Ол Казахстанда {number} жыл тұрды.", lang="kk").json()["text"]

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(call, range(20))) == [f"Ол Қазақстанда {number} жыл тұрды." for number in range(20)]


def test_what_the_demo_does_not_use_is_closed_and_no_text_is_logged(server):
    assert server.post("/post_edit", mt="a" * LIMITS.body).status_code == 413
    assert server.post("/gradio_api/call/post_edit", data=[MT] * 20).status_code == 400
    assert server.post("/gradio_api/call/post_edit", data=[{"path": "notes.txt"}]).status_code == 400
    assert httpx.post(f"{server.url}/post_edit", content=MT).status_code == 400
    assert httpx.post(f"{server.url}/gradio_api/upload", files={"files": b"a"}).status_code == 404
    for path in ("page/app.py", "gradio_api/runs", "monitoring/summary"):
        assert httpx.get(f"{server.url}/{path}").status_code == 404
    assert httpx.get(f"{server.url}/config").json()["analytics_enabled"] is False
    log = server.log.read_text()
    assert f"Running on local URL:  {server.url}" in log
    assert not re.search("[а-я]|Traceback", log), log
