"""The folder as a Space."""

import base64
import subprocess
import sys
from importlib.metadata import version

import httpx
import pytest
import yaml
from config import FOLDER


def pins(path):
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def test_the_requirements_and_the_card_follow_the_lock():
    requirements = pins(FOLDER / "requirements.txt")
    card = yaml.safe_load((FOLDER / "README.md").read_text("utf-8").split("---")[1])
    assert set(requirements) <= set(pins(FOLDER.parent / "requirements.lock"))
    assert f"{card['sdk']}=={card['sdk_version']}" in requirements
    assert (FOLDER / card["app_file"]).is_file() and len(card["short_description"]) <= 60


@pytest.mark.slow
def test_the_staged_space_runs_on_its_own_requirements(tmp_path, tiny_translator):
    import openpyxl
    from harness import serve

    from tuzet.hub import stage

    space, python = tmp_path / "space", tmp_path / "venv" / "bin" / "python"
    space.mkdir()
    assert stage(FOLDER, "owner/demo", space) == "space"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv"], check=True)
    install = [sys.executable, "-m", "pip", "--python", python, "install", "-q", "--no-compile"]
    # As in the Makefile: where torch is the CPU build, the gigabytes of the CUDA build are spared.
    if version("torch").endswith("+cpu"):
        torch = [*install, "--no-deps", f"torch=={version('torch')}"]
        if subprocess.run(torch).returncode:
            subprocess.run([*torch, "--index-url", "https://download.pytorch.org/whl/cpu"], check=True)
    subprocess.run([*install, "-r", space / "requirements.txt"], check=True)

    mt, fixed = "Ол Казахстанда тұрады.", "Ол Қазақстанда тұрады."
    book = openpyxl.Workbook()
    for row in (["mt"], [mt]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    files = {
        "a.xlsx": (tmp_path / "a.xlsx").read_bytes(),
        "a.md": mt.encode(),
        "a.html": f"<p>{mt}</p>".encode(),
        "a.po": f'msgid "He lives in Kazakhstan."\nmsgstr "{mt}"\n'.encode(),
    }
    with serve(space, python, TUZET_TRANSLATOR=str(tiny_translator)) as server:
        assert server.post("/post_edit", mt=mt, lang="kk").json()["text"] == fixed
        assert all(httpx.get(f"{server.url}/{path}").is_success for path in ("", "page/page.js", "page/page.css"))
        assert server.post("/page/scores", mt=mt, text=fixed, reference=fixed, lang="kk").json()["wer"][1] == 0
        assert server.post("/page/translate", source="He lives in Kazakhstan.", lang="kk").json()["mt"] == mt
        pair = {"lang": "kk", "mt": mt, "shown": fixed, "pe": "Ол елде тұрады."}
        assert server.post("/page/review", mt=mt, corrections=[pair]).json()["lines"][0]["text"] == pair["pe"]
        for name, content in files.items():
            answer = server.post("/page/document", name=name, content=base64.b64encode(content).decode(), lang="kk")
            assert answer.json().get("edits") == 1, answer.text
