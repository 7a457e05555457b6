"""The page in Chromium, as visitors use it."""

import json
import re

import pytest
from config import EXAMPLES, LIMITS, STRINGS
from harness import copied, downloaded, fix, settle, stand_in
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

MT, FIXED = "Ол Казахстанда тұрады.", "Ол Қазақстанда тұрады."
FRIDAY, THURSDAY = "Кездесу жұма күні болады.", "Кездесу бейсенбі күні болады."


def undo(page, word):
    page.locator(".mark", has_text=word).click()
    page.locator("#opened").click()


def test_an_edit_is_explained_undone_and_traced_to_its_stage(server, visit):
    page = visit(server)
    fix(page, "🙂 Ол Казахстанда тұрады .", "")
    expect(page.locator("#summary")).to_have_text("Fixed: 2")
    expect(page.locator(".mark").last).to_have_text("␣")
    expect(page.locator("#hint")).to_contain_text("meaning was not checked")

    page.locator(".mark").first.click()
    expect(page.locator("#rows .change")).to_contain_text(re.compile("Dictionaries.*native name"))
    page.click("#opened")
    expect(page.locator("#summary")).to_have_text("Fixed: 1")
    assert copied(page) == f"🙂 {MT}"

    page.click("#chain summary")
    page.click("#stage-dictionaries")
    expect(page.locator("#step ins")).to_have_text(["Қазақстанда"])


def test_meaning_follows_the_edits_and_marks_both_sides(server, visit, estimator):
    page = visit(server)
    rows = page.locator(".sentence")
    expect(page.locator(".band")).to_have_count(rows.count())
    expect(rows.first).to_have_attribute("data-band", "good")
    expect(rows.last).to_have_attribute("data-band", "poor")
    expect(rows.last.locator(".original .omitted", has_text="free")).to_be_visible()
    rows.first.locator(".original span", has_text="Friday").click()
    expect(rows.first.locator(".text [data-lit]").first).to_have_text("жұма")

    expect(rows.nth(1).locator(".text .doubtful")).to_have_text("арпа")
    rows.nth(1).locator(".suggestion", has_text="қарбыз").click()
    expect(rows.nth(1)).to_have_attribute("data-band", "good")

    rows.last.locator(".correct").click()
    page.fill(".draft textarea", "Жәрмеңке үш күнге созылады, балалар үшін кіру тегін.")
    page.click(".save")
    expect(rows.last).to_have_attribute("data-band", "good")

    fix(page, "Менің мысығым күні бойы диванда ұйықтайды.", "The bank has raised its interest rate again.")
    expect(page.locator("#notes")).to_contain_text("another text")


def test_a_teams_memory_can_be_switched_off_and_a_suggestion_is_taken_with_one_tap(server, visit):
    page = visit(server)
    page.click("#text-kk-team")
    offered = page.locator(".suggestion", has_text="есепшотты")
    offered.first.click()
    assert re.search("есепшотты ашыңыз.*\nТұтынушы жобаны 30 күн", copied(page), re.DOTALL)
    expect(offered).to_have_count(1)
    page.locator(".mark", has_text="шот-фактураны").first.click()
    page.locator("#opened").click()
    expect(offered).to_have_count(2)
    page.uncheck("#uses-memory")
    expect(page.locator(".mark")).to_have_count(0)
    assert copied(page) == EXAMPLES["kk"]["team"]["mt"]


def test_an_original_left_from_another_text_is_not_used_until_the_visitor_says_so(server, visit):
    page = visit(server)
    fix(page, THURSDAY)
    expect(page.locator("#source")).to_have_value(EXAMPLES["kk"]["news"]["source"])
    expect(page.locator("#notes")).to_contain_text("for an earlier translation")
    assert copied(page) == THURSDAY

    fix(page, "Жиын бейсенбі күні болады.", "The meeting is on Friday.")
    expect(page.locator("#rows ins")).to_have_text(["жұма"])
    fix(page, THURSDAY)
    expect(page.locator("#notes")).to_contain_text("for an earlier translation")
    expect(page.locator(".mark")).to_have_count(0)
    page.click("#use-source")
    expect(page.locator("#rows ins")).to_have_text(["жұма"])


def test_an_earlier_result_is_never_given_for_a_later_text(server, visit):
    page, held = visit(server), []
    page.fill("#mt", MT)
    expect(page.locator("#copy")).to_be_hidden()
    fix(page, MT, "")
    page.fill("#mt", FRIDAY)
    expect(page.locator("#copy")).to_be_disabled()
    expect(page.locator("#notes")).to_contain_text("out of date")

    page.route("**/review", lambda route: held.append(route), times=1)
    page.click("#run")
    expect(page.locator("#run.running")).to_be_visible()
    page.fill("#mt", THURSDAY)
    held[0].continue_()
    settle(page)
    expect(page.locator("#copy")).to_be_disabled()
    expect(page.locator("#rows")).not_to_contain_text("жұма")
    page.click("#run")
    assert copied(page) == THURSDAY


def test_nothing_that_a_visitor_did_is_lost(server, visit):
    page, mt, draft = visit(server), f"{MT} Парольді енгізіңіз.", "Құпиясөзді теріңіз."
    fix(page, mt, "")
    undo(page, "Қазақстанда")
    fix(page, mt := f"Сәлем! {mt}")
    page.locator(".correct").last.click()
    page.fill(".draft textarea", draft)
    page.click("#options summary")
    page.fill(".term [name=avoid]", "пароль")
    page.fill(".term [name=target]", "құпиясөз")
    page.check("#expand")
    page.select_option("#script", "latin")

    def is_all_there():
        settle(page)
        expect(page.locator("#mt")).to_have_value(mt)
        expect(page.locator(".draft textarea")).to_have_value(draft)
        expect(page.locator(".term [name=avoid]")).to_have_value("пароль")
        assert copied(page) == "Sälem! Ol Kazahstanda tūrady. Qūpiasözdı engızıñız."

    is_all_there()
    page.click("#text-uz-news")
    expect(page.locator("#rows")).to_contain_text("Oltin kuz")
    page.click("#text-own-1")
    is_all_there()
    page.reload()
    is_all_there()
    page.goto(f"{server.url}/page/page.css")
    page.go_back()
    is_all_there()


def test_corrections_reach_later_text_and_no_other_visitor_and_each_can_be_deleted(server, visit):
    one, other = visit(server), visit(server)
    pairs = {"Ол мектепке барды.": "Ол колледжге барды.", "Біз үйге келдік.": "Біз пәтерге келдік."}
    fix(one, " ".join(pairs), "")
    for number, pe in enumerate(pairs.values()):
        one.locator(".correct").nth(number).click()
        one.fill(".draft textarea", pe)
        one.click(".save")
        settle(one)
    assert copied(one) == " ".join(pairs.values())
    fix(other, " ".join(pairs), "")
    expect(other.locator(".mark")).to_have_count(0)

    one.click("#corrections summary")
    lines = downloaded(one, one.get_by_role("button", name="training pairs")).path().read_text("utf-8").splitlines()
    assert list(map(json.loads, lines)) == [{"src": "", "mt": mt, "pe": pe} for mt, pe in pairs.items()]
    one.locator(".pair button").first.click()
    expect(one.locator("#rows ins")).to_have_text(["пәтерге"])
    assert not server.post("/page/collect", corrections=[]).is_success


def test_the_second_of_two_equal_lines_is_corrected_and_its_edits_are_undone_together(server, visit):
    page, line, typed = visit(server), "Құжатты қазір осы жерде ашыңыз.", "Мұрағатты қазір осы жерде\nшығарыңыз."
    fix(page, f"{line}\n{line}", "Open the file here.\nUnpack the archive here.")
    page.locator("#row-1 .correct").click()
    page.fill("#row-1 .draft textarea", typed)
    page.click(".save")
    settle(page)
    assert copied(page) == f"{line}\n{typed}"

    fix(page, "Біз қалаға кеше келдік.Балалар бүгін мектепке барды.", "")
    page.locator("#row-1 .correct").click()
    page.fill(".draft textarea", "Олар бүгін колледжге барды.")
    page.click(".save")
    settle(page)
    expect(page.locator("#row-1 .mark")).to_have_count(2)
    undo(page, "колледжге")
    expect(page.locator("#row-1 .mark.undone")).to_have_count(2)
    page.click("#opened")
    assert copied(page) == "Біз қалаға кеше келдік. Олар бүгін колледжге барды."


def test_translating_is_one_request_and_the_next_text_is_detected_afresh(server, visit, translator):
    page = visit(server)
    expect(page.locator("#translator")).to_have_text("toy-llm, licence: MIT")
    page.fill("#source", "They went to the village.")
    translator.status, translator.reply, translator.calls = 200, "Ular qishloqga bordi.", 0
    translator.released.clear()
    for _ in range(6):
        page.click("#translate-uz", force=True)
    expect(page.locator("#translate-status .running")).to_be_visible()
    translator.released.set()
    expect(page.locator("#rows ins")).to_have_text(["qishloqqa"])
    assert translator.calls == 1

    page.click("#document summary")
    page.set_input_files("#file", {"name": "a.txt", "mimeType": "text/plain", "buffer": MT.encode()})
    expect(page.locator("#document-lang option:checked")).to_have_text("✓ Kazakh")
    fix(page, MT)
    expect(page.locator("#lang option:checked")).to_have_text("✓ Kazakh")


@pytest.mark.parametrize("status", [401, 500])
def test_a_translators_address_goes_to_the_log_alone_and_its_reply_nowhere(server, visit, translator, status):
    page = visit(server)
    page.fill("#source", "They went home.")
    translator.status, translator.reply = status, f"secret reply {status}"
    translator.released.set()
    with page.expect_response("**/translate") as response:
        page.click("#translate-kk")
    expect(page.locator("#translate-status")).to_contain_text("The translator did not answer")
    told = response.value.text() + page.request.get(f"{server.url}/page/setup").text()
    assert translator.address not in told and translator.reply not in told
    log = server.log.read_text()
    assert f"{translator.address}/v1: status {status}" in log and translator.reply not in log


def test_a_refusal_names_its_box_or_row_and_an_unsure_language_is_asked_for(server, visit):
    page = visit(server)
    fix(page, MT, "a" * (LIMITS.text + 1))
    expect(page.locator("#notes")).to_contain_text(re.compile("The original is too long.*5,000"))
    fix(page, "Банк.", "")
    page.locator("#notes .language", has_text="Kazakh").click()
    expect(page.locator("#rows .text")).to_have_text("Банк.")

    page.click("#options summary")
    page.click("#add-term")
    page.locator(".term [name=avoid]").last.fill("банк")
    expect(page.locator("#notes")).to_contain_text("Row 2 of the glossary")
    expect(page.locator("#rows .text")).to_have_text("Банк.")


def test_markup_is_shown_as_text(server, visit):
    page, markup = visit(server), '<img src="x" onerror="document.title=1"><b>'
    fix(page, f"{markup} {MT}", f"{markup} He lives in <i>Kazakhstan</i>.")
    page.click("#chain summary")
    for place in (".original", "#rows .text", "#step"):
        expect(page.locator(place)).to_contain_text(markup)
    expect(page.locator("img, main i")).to_have_count(0)


def test_scores_go_stale_and_the_word_tool_has_its_own_language(server, visit):
    page = visit(server)
    fix(page, MT, "")
    page.click("#scoring summary")
    page.fill("#reference", FIXED)
    page.click("#score")
    expect(page.locator("#scores tr", has_text="chrF++").locator("td").last).to_have_text("100.0")
    page.fill("#reference", FRIDAY)
    expect(page.locator("#scores")).to_contain_text("out of date")

    page.click("#analysis summary")
    expect(page.locator("#words")).to_contain_text("Қазақстан+да")
    page.fill("#word", "kitoblarda")
    page.press("#word", "Enter")
    expect(page.locator("#words")).to_contain_text("kitob+lar+danoun · plural · locative")
    expect(page.locator("#word-lang option:checked")).to_have_text("✓ Uzbek")
    page.fill("#word", "китобларда")
    page.select_option("#word-lang", "uz")
    expect(page.locator("#words")).to_contain_text("китоб+лар+да")


def test_a_document_comes_back_edited_with_tracked_changes_and_as_a_sheet(server, visit, tmp_path):
    import zipfile

    import docx
    import openpyxl

    document = docx.Document()
    paragraph = document.add_paragraph("Ular kecha ")
    paragraph.add_run("qishloqga").bold = True
    paragraph.add_run(" borishdi.")
    document.save(tmp_path / "xat.docx")
    page = visit(server)
    page.click("#document summary")
    page.set_input_files("#file", tmp_path / "xat.docx")

    download = downloaded(page, page.locator("#download-document"))
    [edited] = docx.Document(download.path()).paragraphs
    assert (edited.text, [run.text for run in edited.runs if run.bold]) == (
        "Ular kecha qishloqqa borishdi.",
        ["qishloqqa"],
    )
    assert download.suggested_filename == "xat.edited.docx"
    assert b"<w:ins " in zipfile.ZipFile(downloaded(page, page.locator("#download-tracked")).path()).read(
        "word/document.xml"
    )
    downloaded(page, page.locator("#download-sheet")).save_as(tmp_path / "review.xlsx")
    assert {"mt", "pe"} <= set(next(openpyxl.load_workbook(tmp_path / "review.xlsx").active.values))
    assert not list(server.temporary.rglob("*.docx"))

    # The text in the boxes is Kazakh, which has no such alphabet.
    page.select_option("#document-script", "latin-2026")
    settle(page)
    assert "qişloqqa" in docx.Document(downloaded(page, page.locator("#download-document")).path()).paragraphs[0].text
    page.click("#options summary")
    page.select_option("#level", "light")
    expect(page.locator("#document-status")).to_contain_text("out of date")
    expect(page.locator("#download-document")).to_be_disabled()
    page.click("#document-again")
    expect(page.locator("#download-document")).to_be_enabled()


def test_a_sheets_columns_are_asked_for_when_unclear_and_can_be_changed(server, visit):
    table = f"Text,Engine 1,Engine 2\nThe meeting is on Friday.,{THURSDAY},{FRIDAY}\n"
    page = visit(server)
    page.click("#document summary")
    page.set_input_files("#file", {"name": "a.csv", "mimeType": "text/csv", "buffer": table.encode()})
    expect(page.locator("#document-status")).to_contain_text("Choose the column")
    page.select_option("#column-mt", "Engine 1")
    expect(page.locator("#column-src")).to_have_value("Text")
    expect(page.locator("#downloads")).to_contain_text("Fixed: 1")
    page.select_option("#column-src", "")
    expect(page.locator("#downloads")).to_contain_text("Fixed: 0")


@pytest.mark.parametrize("locale", ["kk", "uz", "ru"])
def test_a_phone_gets_every_word_in_its_language(server, visit, locale):
    page = visit(server, locale=locale, viewport={"width": 360, "height": 740})
    expect(page.locator("h1")).to_have_text(STRINGS["page"]["headline"][list(STRINGS["locales"]).index(locale)])
    expect(page.locator("#summary")).to_be_in_viewport()
    page.click(f"#text-{'uz' if locale == 'uz' else 'kk'}-russian")
    page.evaluate("document.querySelectorAll('details').forEach((details) => (details.open = true))")
    page.set_input_files("#file", {"name": "a.docx", "mimeType": "text/plain", "buffer": b"not a document"})
    expect(page.locator("#document-status .refused")).to_be_visible()
    expect(page.locator("#step")).to_be_visible()
    settle(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert not re.search(r"\b(the|is|of|not|be|undefined|null|kk|uz)\b|--|[{}]", page.inner_text("main"), re.IGNORECASE)

    page.select_option("#locale", "en")
    expect(page.locator("#changes")).to_contain_text("abbreviation")


def test_a_narrow_screen_shows_paragraphs_the_language_and_an_undone_comma(server, visit):
    page = visit(server, viewport={"width": 320, "height": 640}, has_touch=True)
    mt = "Ол келді бірақ біз кеттік. Күн суық болды.\n\nЕртең қайта келеміз."
    fix(page, mt, "He came, but we left.\nThe day was cold. We will come again tomorrow.")
    expect(page.locator(".original")).to_have_text(["He came, but we left.", "The day was cold.", re.compile("again")])
    # In one call, since the rows are drawn anew when their meaning arrives.
    first, second, third = page.evaluate(
        "[...document.querySelectorAll('.sentence')].map(row => row.getBoundingClientRect().toJSON())"
    )
    assert third["y"] - second["y"] - second["height"] > 10 > second["y"] - first["y"] - first["height"]
    assert page.locator("#lang").bounding_box()["width"] > 90
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    undo(page, ",")
    assert copied(page) == mt
    page.locator(".mark").tap()
    box = page.evaluate("document.querySelector('.mark.undone').getBoundingClientRect().toJSON()")
    assert min(box["width"], box["height"]) >= 24
    page.locator(".mark").tap()
    page.locator("#opened").tap()
    expect(page.locator("#summary")).to_contain_text("Fixed: 1")


@pytest.mark.parametrize("allowed", ["clipboard-write", ""])
def test_copy_and_downloads_work_in_a_frame_of_another_site(server, visit, allowed):
    sandbox = "allow-downloads allow-forms allow-same-origin allow-scripts"
    frame = f'<iframe src="{server.url}/?__theme=dark" allow="{allowed}" sandbox="{sandbox}" width=1000 height=600>'
    with stand_in(lambda path, body: (200, f"<textarea></textarea>{frame}</iframe>")) as port:
        page = visit(server, embedded_in=f"http://localhost:{port}")
        demo = page.frame_locator("iframe")
        expect(demo.locator("html")).to_have_css("color-scheme", "dark")
        mt = f"{MT} {len(allowed)}"
        fix(demo, mt, "")
        demo.locator("#copy").click()
        expect(demo.locator("#copy-status")).to_have_text("Copied.")
        page.press("textarea", "ControlOrMeta+v")
        expect(page.locator("textarea")).to_have_value(mt.replace(MT, FIXED))

        demo.locator("#document summary").click()
        demo.locator("#file").set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": MT.encode()})
        assert downloaded(page, demo.locator("#download-document")).path().read_text("utf-8") == FIXED


def test_a_frame_that_is_denied_storage_says_so_and_keeps_the_text_for_back(server, visit):
    deny = "Object.defineProperty(window, 'sessionStorage', { get() { throw new DOMException('denied'); } })"
    with stand_in(lambda path, body: (200, f'<iframe src="{server.url}" width=1000 height=600></iframe>')) as port:
        page, prompts = visit(server, embedded_in=f"http://localhost:{port}"), []
        page.add_init_script(deny)
        page.reload()
        demo = page.frame_locator("iframe")
        fix(demo, MT, "")
        expect(demo.locator("#not-stored")).to_contain_text("a reload would lose it")
        page.frames[1].wait_for_function("() => history.state?.texts['own-1']?.submitted")
        page.on("dialog", lambda dialog: (prompts.append(dialog.type), dialog.accept()))
        page.goto(f"http://localhost:{port}/elsewhere")
        page.go_back()
        expect(demo.locator("#mt")).to_have_value(MT)
        assert prompts == ["beforeunload"]


def test_an_undone_weekday_is_flagged_again_and_its_suggestion_is_taken_by_keyboard(server, visit):
    page = visit(server)
    fix(page, THURSDAY, "The meeting is on Friday.")
    undo(page, "жұма")
    expect(page.locator(".flag.error")).to_contain_text("жұма")
    expect(page.locator(".sentence")).not_to_have_attribute("data-band", "good")
    page.locator(".flag.error .suggestion").press("Enter")
    expect(page.locator(".flag.error")).to_have_count(0)
    expect(page.locator(".mark:not(.undone)")).to_be_focused()

    page.locator(".correct").press("Enter")
    page.locator(".cancel").press("Enter")
    expect(page.locator("#row-0:focus-within")).to_be_visible()
    assert copied(page) == FRIDAY


def test_a_wrong_suggestion_that_is_taken_is_flagged(server, visit):
    def suggest_another_number(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=answer.text().replace('"suggestions":["10"]', '"suggestions":["12"]'))

    page = visit(server)
    page.route("**/page/review", suggest_another_number)
    fix(page, "Біз оны 15 күн күттік.", "We waited 10 days for it.")
    page.locator(".suggestion", has_text="12").click()
    expect(page.locator(".flag.error")).to_contain_text("not 12")
    expect(page.locator(".sentence")).not_to_have_attribute("data-band", "good")


def test_a_paste_replaces_an_example_in_either_box_but_typing_and_a_later_paste_do_not(server, visit):
    page = visit(server, viewport={"width": 360, "height": 740}, has_touch=True)
    page.tap("#mt")
    page.keyboard.type("я")
    assert len(page.input_value("#mt")) == len(EXAMPLES["kk"]["news"]["mt"]) + 1
    page.click("#text-kk-news")
    page.evaluate("text => navigator.clipboard.writeText(text)", "Сәлем!")
    # A second tap so soon after the first could count as a double one, and select a word.
    page.focus("#mt")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator("#mt")).to_have_value("Сәлем!")
    page.keyboard.press("ControlOrMeta+v")
    expect(page.locator("#mt")).to_have_value("Сәлем!Сәлем!")
    # As a phone's keyboard pastes.
    page.tap("#source")
    page.keyboard.insert_text("Hello there!")
    expect(page.locator("#source")).to_have_value("Hello there!")


def test_markdown_keeps_its_code_in_another_alphabet_too(server, visit):
    page, code = visit(server), "```\nОл келді .\n```"
    page.click("#options summary")
    page.select_option("#script", "latin")
    fix(page, f"Ол **Казахстанда** тұрады.\n\n{code}", "")
    assert copied(page) == f"Ol **Qazaqstanda** tūrady.\n\n{code}"


def test_swapped_boxes_and_a_wrong_language_are_mended_with_one_tap(server, visit):
    page = visit(server)
    fix(page, "The meeting is on Friday.", THURSDAY)
    expect(page.locator("#notes")).to_contain_text("changed places")
    page.click("#swap")
    expect(page.locator("#rows ins")).to_have_text(["жұма"])
    page.select_option("#lang", "uz")
    expect(page.locator("#notes")).to_contain_text("another language")
    page.locator("#notes .language", has_text="Kazakh").click()
    expect(page.locator("#rows ins")).to_have_text(["жұма"])


def test_each_document_starts_in_its_own_alphabet_and_a_cut_request_is_tried_again(server, visit):
    page = visit(server)
    page.click("#document summary")
    page.set_input_files("#file", {"name": "a.txt", "mimeType": "text/plain", "buffer": b"Ular qishloqga borishdi."})
    page.select_option("#document-script", "latin")
    settle(page)
    page.route("**/page/document", lambda route: route.abort(), times=1)
    page.set_input_files("#file", {"name": "b.txt", "mimeType": "text/plain", "buffer": MT.encode()})
    page.click("#document-status .retry")
    assert downloaded(page, page.locator("#download-document")).path().read_text("utf-8") == FIXED
    expect(page.locator("#document-script option:checked")).to_have_text("As it came")

    for route, section, place in (("steps", "#chain", "#steps"), ("words", "#analysis", "#words")):
        page.route(f"**/page/{route}", lambda route: route.abort(), times=1)
        page.click(f"{section} summary")
        page.click(f"{place} .retry")
        expect(page.locator(f"{place} p[lang], {place} .word").first).to_be_visible()


def test_what_a_button_removes_can_be_brought_back(server, visit):
    page = visit(server)
    fix(page, MT, "He lives in Kazakhstan.")
    undo(page, "Қазақстанда")
    page.click("#clear")
    expect(page.locator("#mt")).to_have_value("")
    page.click("#restore-text")
    expect(page.locator("#source")).to_have_value("He lives in Kazakhstan.")
    assert copied(page) == MT

    page.click(".correct")
    page.fill(".draft textarea", FRIDAY)
    page.click(".save")
    page.click("#corrections summary")
    page.get_by_role("button", name="Delete them all").click()
    page.click("#restore-corrections")
    expect(page.locator(".pair")).to_contain_text(FRIDAY)
    page.click("#options summary")
    page.fill(".term [name=avoid]", "линк")
    page.click(".term button")
    page.click("#restore-term")
    expect(page.locator(".term [name=avoid]")).to_have_value("линк")


def test_the_word_tool_gives_the_noun_too_and_says_when_it_guesses(server, visit):
    page = visit(server)
    page.click("#analysis summary")
    for word, told in {"алма": "алмаnoun", "hello": "a guess", "АҚШ-қа": "АҚШ+қаnoun · dative"}.items():
        page.fill("#word", word)
        page.press("#word", "Enter")
        expect(page.locator("#words")).to_contain_text(told)


# The contrast of each marked word with the nearest background, as WCAG defines it. A canvas reads any CSS colour.
CONTRASTS = """() => {
  const pen = document.createElement("canvas").getContext("2d");
  const pixel = (colour) => {
    pen.reset();
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
    return pen.getImageData(0, 0, 1, 1).data;
  };
  const linear = (value) => (value <= 10 ? value / 3294 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([red, green, blue]) => 0.05 + 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue);
  const behind = (node) => (pixel(getComputedStyle(node).backgroundColor)[3] < 255 ? behind(node.parentElement) : node);
  return [...document.querySelectorAll("ins, del, mark, .score")].map((node) => {
    const sides = [getComputedStyle(node).color, getComputedStyle(behind(node)).backgroundColor].map(pixel).map(light);
    return Math.max(...sides) / Math.min(...sides);
  });
}"""


@pytest.mark.parametrize("scheme", ["dark", "light"])
def test_marked_words_can_be_read_on_the_page_and_in_the_report(server, visit, browser, scheme, tmp_path):
    page = visit(server, color_scheme=scheme)
    assert min(page.evaluate(CONTRASTS)) >= 4.5
    table = f"src,mt\nWe waited 10 days and had 3 meals.,Бiз 15 күн күттік.\nHe has 2 of them in Kazakhstan.,{MT}\n"
    page.click("#document summary")
    page.set_input_files("#file", {"name": "a.csv", "mimeType": "text/csv", "buffer": table.encode()})
    html = downloaded(page, page.locator("#download-report")).path().read_text("utf-8")
    with browser.new_page(color_scheme=scheme) as report:
        report.set_content(html)
        expect(report.locator(".source mark").first).to_be_visible()
        assert min(report.evaluate(CONTRASTS)) >= 4.5
