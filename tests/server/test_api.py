"""`/post_edit`, `/corrections`, and who is let in."""

import asyncio
import json
import stat
import threading

import pytest

from tuzet import Memory, Pair, PostEditor, Unit, forget, learn
from tuzet.learning.storage.files import journal_path
from tuzet.server.doorway import BODY
from tuzet.server.lanes import Lane
from tuzet.server.schemas import CHARACTERS, LINES, TERMS, Result

MT, FIXED = "Ол Казахстанда тұрады.", "Ол Қазақстанда тұрады."
CORRECTION = {"source": "He went to college.", "mt": "Ол мектепке барды.", "pe": "Ол колледжге барды.", "lang": "kk"}
TOKEN = "0123456789abcdef"
JSON = {"Content-Type": "application/json"}


def edit(client, mt, **fields):
    return client.post("/post_edit", json={"mt": mt, **fields}).json()


@pytest.fixture
def memory(tmp_path):
    return tmp_path / "memory.json"


def test_a_result_is_the_librarys_and_as_openapi_describes_it(serve):
    client, source = serve(), "He has lived in Kazakhstan for 5 years."
    answer = edit(client, MT, source=source, level=None)
    assert answer == {"lang": "kk", **PostEditor("kk", neural=False).edit(MT, source).to_dict()}
    assert answer["edits"] and answer["flags"]
    assert Result.model_validate(answer).model_dump(exclude_unset=True) == answer
    assert client.post("/post_edit", content=json.dumps({"mt": MT})).json()["text"] == FIXED
    paths = client.get("/openapi.json").json()["paths"]
    assert paths.keys() == {"/post_edit", "/corrections", "/health"} and "PostEdit" in str(paths["/post_edit"])
    assert client.get("/health").json() == {"status": "ok"}


def test_a_requests_options_go_over_the_servers_and_stay_with_that_request(serve, tmp_path):
    (glossary := tmp_path / "terms.tsv").write_text("target\tavoid\nсілтеме\tлинк|ссылка\n", "utf-8")
    client = serve("--lang", "kk", "--glossary", glossary, "--level", "light")
    glossary.unlink()
    texts = ["Линкті ашыңыз.", "Парольді енгізіңіз.", MT]
    own = {"glossary": [{"target": "мекенжай", "avoid": "линк"}, "software-native"], "level": "full"}
    usual, other = ["Сілтемені ашыңыз.", *texts[1:]], ["Мекенжайды ашыңыз.", "Құпиясөзді енгізіңіз.", FIXED]
    for fields, expected in (({}, usual), (own, other), ({}, usual)):
        assert [result["text"] for result in edit(client, texts, **fields)] == expected
    assert "is for kk" in edit(client, "Ular keldi.", lang="uz")["error"]


@pytest.mark.parametrize(
    ("body", "status", "code", "cause"),
    [
        ({"mt": "а", "lang": "kz"}, 400, "input", "did you mean kk"),
        ({"lang": "kk"}, 400, "input", "mt"),
        ({"mt": 5}, 400, "input", "mt"),
        ({"mt": "\ud800", "lang": "kk"}, 400, "input", "mt"),
        ({"mt": "а", "\ud800": 1}, 400, "input", "unicode"),
        ({"mt": "а", "lang": "kk", "levle": "full"}, 400, "input", "levle"),
        ({"mt": "а", "lang": "kk", "script": "greek"}, 400, "input", "script"),
        ({"mt": "а", "lang": "kk", "source": ["a"]}, 400, "input", "both"),
        ({"mt": ["а"], "lang": "kk", "source": []}, 400, "input", "1 sources"),
        ({"mt": "а", "lang": "kk", "glossary": ["README.md"]}, 400, "input", "unknown glossary"),
        ({"mt": "а", "lang": "kk", "meaning": True}, 400, "no-meaning", "--meaning"),
        ({"mt": "The committee will meet again."}, 400, "no-language", "choose"),
        ({"mt": ["а" * CHARACTERS, "а"], "lang": "kk"}, 413, "too-long", str(CHARACTERS)),
        ({"mt": [""] * (LINES + 1), "lang": "kk"}, 413, "too-many-segments", str(LINES)),
        ({"mt": "а", "glossary": [{}] * (TERMS + 1)}, 413, "too-many-terms", str(TERMS)),
        ({"mt": "a" * BODY}, 413, "body-too-large", str(BODY)),
        ("{", 400, "input", "JSON"),
        ("[" * 100_000, 400, "input", "body"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_bad_input_is_refused_with_its_cause(serve, body, status, code, cause):
    answer = serve().post("/post_edit", content=body if isinstance(body, str) else json.dumps(body), headers=JSON)
    assert (answer.status_code, answer.json()["code"]) == (status, code) and cause in answer.json()["error"]


def test_a_crash_is_logged_without_the_text_in_its_message(serve, monkeypatch, caplog):
    client = serve()
    monkeypatch.setattr(PostEditor, "edit", lambda _, mt, source: {}[mt])
    answer = client.post("/post_edit", json={"mt": MT})
    assert answer.status_code == 500 and "KeyError" in caplog.text and MT not in caplog.text + answer.text


def test_a_language_model_edits_and_its_failure_is_neither_the_clients_fault_nor_quoted(serve, llm, caplog):
    client, source = serve("--lang", "kk", "--model", llm.name, "--no-neural"), "The road is closed today."
    assert not llm.requests
    llm.answer = lambda _: "Жол бүгін жабық."
    assert edit(client, "Жол бүгін ашық.", source=source)["text"] == "Жол бүгін жабық."
    for status in (400, 401):
        llm.answer = lambda message, status=status: (status, {"error": {"message": message}})
        answer = client.post("/post_edit", json={"mt": MT, "source": "He lives in secret."})
    assert answer.status_code == 502 and "401" in caplog.text
    assert "secret" not in caplog.text + answer.text and "127.0.0.1" not in answer.text


def test_a_lane_runs_in_order_and_refuses_beyond_its_size():
    async def crowd():
        lane, opened = Lane(2), threading.Event()
        jobs = [asyncio.create_task(lane.run(lambda number: opened.wait(10) and number, n)) for n in (1, 2, 3)]
        await asyncio.sleep(0)
        opened.set()
        return *await asyncio.gather(*jobs, return_exceptions=True), await lane.run(abs, -4)

    first, second, third, later = asyncio.run(crowd())
    assert (first, second, third.code, later) == (1, 2, "busy", 4)


def test_the_next_request_recalls_a_correction_and_finds_it_as_a_match(serve, memory):
    client = serve("--lang", "kk", "--memory", memory)
    first = {"source": "Delete all 5 files now.", "mt": "5 файлды өшір.", "pe": "Барлық 5 файлды қазір жойыңыз."}
    assert edit(client, first["mt"], source=first["source"])["text"] == first["mt"]
    assert client.post("/corrections", json=first).json() == {"stored": 1, "forgotten": 0}
    assert edit(client, first["mt"], source=first["source"])["text"] == first["pe"]
    similar = edit(client, "7 файлды өшір.", source="Delete all 7 files now.")
    offered = [similar["text"], *(text for flag in similar["flags"] for text in flag.get("suggestions", ()))]
    assert "Барлық 7 файлды қазір жойыңыз." in offered
    client.post("/corrections", json=[first | {"pe": "5 файлды жойыңыз."}, CORRECTION])
    assert edit(client, first["mt"], source=first["source"])["text"] == "5 файлды жойыңыз."
    assert {stat.S_IMODE(file.stat().st_mode) for file in (memory, journal_path(memory))} == {0o600}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"lang": "uz"}, "is for kk"),
        ({"pe": " "}, "correction 2"),
        ({"pe": "Ол\nбарды."}, "a line for each"),
        ({"pe": None}, "pe"),
        ({"pe": "а" * CHARACTERS}, "limit"),
        ({"src": "He"}, "src"),
    ],
)
def test_one_bad_correction_stores_none_of_its_list(serve, memory, change, cause):
    answer = serve("--lang", "kk", "--memory", memory).post("/corrections", json=[CORRECTION, CORRECTION | change])
    assert answer.status_code in (400, 413) and cause in answer.json()["error"] and not Memory.load(memory).pairs


def test_what_was_forgotten_is_not_stored_again(serve, memory):
    pair = Pair(CORRECTION["mt"], CORRECTION["pe"], CORRECTION["source"])
    forget(Memory("kk", pairs=[pair]), "колледж").save(memory)
    assert serve("--memory", memory).post("/corrections", json=CORRECTION).json() == {"stored": 0, "forgotten": 1}


def test_a_memory_that_is_learned_or_spoiled_meanwhile_shows_at_the_next_request(serve, memory, caplog):
    client, unit = serve("--lang", "kk", "--memory", memory), Unit("Open the invoice now.", "Шотты қазір ашыңыз.")
    client.post("/corrections", json=CORRECTION)
    learn(Memory.load(memory), units=[unit])[0].save(memory)
    whole = memory.read_bytes()
    memory.write_bytes(whole[:-5])
    assert edit(client, MT)["code"] == client.post("/corrections", json=CORRECTION).json()["code"] == "memory-failed"
    assert str(memory) in caplog.text
    memory.write_bytes(whole)
    answers = edit(client, ["Фактураны қазір ашыңыз.", CORRECTION["mt"]], source=[unit.src, CORRECTION["source"]])
    assert [answer["text"] for answer in answers] == [unit.tgt, CORRECTION["pe"]]


@pytest.mark.parametrize(("path", "option"), [("/corrections", "--memory"), ("/translate", "--translator")])
def test_a_route_that_needs_an_option_names_it(serve, path, option):
    assert option in serve().post(path, json=CORRECTION).json()["error"]


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://site.example"},
        {"Origin": "null"},
        {"Origin": "http://localhost:3000"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Host": "site.example:8750"},
        {"Host": "localhost.site.example"},
        {"Host": "["},
        {"Content-Type": "text/plain"},
        {"Content-Type": ""},
    ],
    ids=str,
)
def test_a_web_page_cannot_write(serve, memory, headers):
    client = serve("--lang", "kk", "--memory", memory)
    answer = client.post("/corrections", content=json.dumps(CORRECTION), headers=JSON | headers)
    assert answer.status_code in (403, 415) and not Memory.load(memory).pairs
    for host in ("localhost", "127.0.0.1:80", "[::1]:8750"):
        assert client.post("/corrections", json=CORRECTION, headers={"Host": host}).status_code == 200


def test_with_a_token_only_those_who_know_it_are_answered_under_any_name(serve):
    client = serve(token=TOKEN)
    for given, status in ((None, 401), ("", 401), (TOKEN[:-1], 401), (TOKEN, 200)):
        headers = {"Host": "mt.example"} | ({} if given is None else {"Authorization": f"Bearer {given}"})
        assert client.post("/post_edit", json={"mt": MT}, headers=headers).status_code == status
    assert client.post("/corrections", json=CORRECTION).status_code == 401
    assert client.get("/health").status_code == 200


@pytest.mark.parametrize(
    ("options", "token", "cause"),
    [
        (["--host", "0.0.0.0"], "", "set TUZET_TOKEN"),
        (["--host", ""], "", "set TUZET_TOKEN"),
        (["--host", "mt.example"], " ", "set TUZET_TOKEN"),
        ([], "short", "16 or more"),
        ([], f"{TOKEN}+&", "16 or more"),
    ],
)
def test_another_address_needs_a_good_token_before_any_socket_is_opened(refused, monkeypatch, options, token, cause):
    monkeypatch.setenv("TUZET_TOKEN", token)
    monkeypatch.setattr("tuzet.server.listening.bind", None)
    assert cause in refused("serve", *options)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--translator", "apertium"], "give --lang"),
        (["--memory", "none.json"], "none.json"),
        (["--lang", "kk", "--script", "greek"], "greek"),
        (["--lang", "kk", "--model", "http://localhost/v1"], "name the model"),
        (["--cache", "answers"], "language model"),
        (["--port", "70000"], "cannot listen"),
    ],
)
def test_bad_options_are_refused_at_the_start(refused, monkeypatch, tmp_path, options, cause):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("tuzet.server.listening.listen", None)
    assert cause in refused("serve", "--port", "0", *options) and not list(tmp_path.iterdir())
