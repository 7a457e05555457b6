"""The server as a process: real clients, kills and refits."""

import json
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from threading import Event
from urllib.parse import quote_plus

import httpx2
import pytest
from libretranslatepy import LibreTranslateAPI

from tuzet import Memory
from tuzet.learning.storage.files import journal_path

pytestmark = pytest.mark.slow

TOKEN = "0123456789abcdef"
SOURCE, MT, FIXED = "He lives in Kazakhstan.", "Ол Казахстанда тұрады.", "Ол Қазақстанда тұрады."


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def test_real_clients_are_answered_without_torch_or_gradio_and_no_text_is_logged(spawn, llm):
    llm.answer = lambda _: MT
    server = spawn("--lang", "kk", "--translator", llm.name, TUZET_TOKEN=TOKEN, PYTHONPROFILEIMPORTTIME="1")
    client = LibreTranslateAPI(server.url, TOKEN)
    assert client.translate(SOURCE, "en", "kk") == FIXED and "kk" in [each["code"] for each in client.languages()]
    # OmegaT leaves the bar unescaped.
    omegat = HTTPConnection(server.url.removeprefix("http://"))
    omegat.request("GET", f"/translate?q={quote_plus(SOURCE)}&markUnknown=no&langpair=en_US|kk_KZ&key={TOKEN}")
    assert json.load(omegat.getresponse())["responseData"]["translatedText"] == FIXED
    log = server.log.read_text()
    assert not re.search(rf"[а-я]|lives|{TOKEN}|\| +(torch|gradio|transformers)\n", log) and "fastapi" in log


def test_twenty_callers_at_once_each_get_their_own_answer(spawn):
    client = spawn().client

    def call(number):
        return client.post("/post_edit", json={"mt": f"Ол Казахстанда {number} жыл тұрды."}).json()["text"]

    with ThreadPoolExecutor(20) as pool:
        assert list(pool.map(call, range(60))) == [f"Ол Қазақстанда {number} жыл тұрды." for number in range(60)]


def test_repeated_corrections_become_an_edit_by_themselves(spawn, toy, tmp_path):
    server = spawn("--lang", "en", "--memory", tmp_path / "memory.json")
    rows = [{"source": row["src"], "mt": row["mt"], "pe": row["pe"]} for row in toy.pairs(40)]
    assert server.client.post("/corrections", json=rows).json()["stored"] == 40
    wait_until(lambda: "refitted" in server.log.read_text())
    assert server.client.post("/post_edit", json={"mt": "a colour cat"}).json()["text"] == "a color cat"
    assert not journal_path(tmp_path / "memory.json").exists()


def test_acknowledged_corrections_survive_kills_and_a_learn_meanwhile(spawn, toy, tmp_path):
    memory, acknowledged = tmp_path / "memory.json", set()
    learn = [sys.executable, "-m", "tuzet", "learn", toy.write(tmp_path / "pairs.jsonl", toy.pairs(100)), "-o", memory]

    def correct(client, name):
        for number in range(400):
            try:
                answer = client.post("/corrections", json={"mt": f"cat {name} {number}", "pe": f"dog {name} {number}"})
            except httpx2.TransportError:
                return
            assert answer.status_code == 200
            acknowledged.add(f"dog {name} {number}")
            time.sleep(0.05)

    for life in range(3):
        server = spawn("--lang", "en", "--memory", memory)
        with ThreadPoolExecutor(4) as pool:
            clients = [pool.submit(correct, server.client, f"{life}-{each}") for each in range(4)]
            subprocess.run(learn, check=True)
            server.process.kill()
        assert [client.result() for client in clients]
    kept = {pair.pe for pair in Memory.load(memory).pairs}
    assert acknowledged and kept >= acknowledged | {row["pe"] for row in toy.pairs(100)}


@pytest.mark.parametrize("sign", [signal.SIGINT, signal.SIGTERM])
def test_it_stops_while_a_language_model_hangs(spawn, llm, sign):
    released = Event()
    llm.answer = lambda _: released.wait(60) and MT
    server = spawn("--lang", "kk", "--model", llm.name)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(server.client.post, "/post_edit", json={"mt": MT, "source": SOURCE})
        wait_until(lambda: llm.requests)
        assert server.client.get("/health").status_code == 200
        server.process.send_signal(sign)
        try:
            assert server.process.wait(15) == 128 + sign
        finally:
            released.set()
    assert "Traceback" not in server.log.read_text()


def test_a_port_that_is_taken_is_refused_in_one_line(spawn, refused):
    assert "in use" in refused("serve", "--port", spawn("--lang", "en").url.rpartition(":")[2])
