"""`tuzet serve` in this process, and as a process of its own."""

import os
import re
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from types import SimpleNamespace

import httpx2
import pytest
from fastapi.testclient import TestClient

from tuzet.cli import build_parser
from tuzet.cli.serve import serving


@pytest.fixture
def serve(monkeypatch):
    """A client of the application with some options. It is not warmed up, has no neural editors and never refits."""
    monkeypatch.setattr("tuzet.server.editors._WARMING", {})
    monkeypatch.setattr("tuzet.server.corrections.PAUSE", 3600)

    def start(*options, token=None):
        neural = [] if "--model" in options else ["--no-neural"]
        arguments = build_parser().parse_args(["serve", *neural, *map(str, options)])
        return TestClient(stack.enter_context(serving(arguments, token)), base_url="http://localhost:8750")

    with ExitStack() as stack:
        yield start


@pytest.fixture
def spawn(tmp_path):
    """A running server with some options: its `process`, its `url`, a `client` and its `log`."""
    processes = []

    def start(*options, **environment):
        log = tmp_path / f"log-{len(processes)}"
        command = [sys.executable, "-m", "tuzet", "serve", "--port", "0", *map(str, options)]
        with log.open("w") as stream:
            output = {"stdout": stream, "stderr": stream}
            processes.append(subprocess.Popen(command, env=os.environ | environment, start_new_session=True, **output))
        deadline = time.monotonic() + 120
        while not (found := re.search(r"listening on (\S+)\n", log.read_text())):
            assert processes[-1].poll() is None and time.monotonic() < deadline, log.read_text()
            time.sleep(0.1)
        client = httpx2.Client(base_url=found[1], timeout=60, trust_env=False)
        return SimpleNamespace(process=processes[-1], url=found[1], client=client, log=log)

    yield start
    for process in processes:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
