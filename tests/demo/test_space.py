"""The folder as a Space."""

import base64
import subprocess
import sys
from importlib.metadata import requires, version

import httpx
import pytest
import yaml
from config import FOLDER
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

CARD = yaml.safe_load((FOLDER / "README.md").read_text("utf-8").split("---")[1])
# What a Space adds to the pip call that installs requirements.txt.
ADDED = [f"gradio[oauth,mcp]=={CARD['sdk_version']}", "uvicorn>=0.14.0", "websockets>=10.4", "spaces"]
# What `spaces` expects of torch, and a CPU build lacks.
AS_A_CUDA_BUILD = '\nversion.cuda, _C._cuda_init, cuda._is_in_bad_fork = "13.0", None, builtins.bool\n'


def lines(path):
    return [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]


def names(requirements):
    return {canonicalize_name(Requirement(line).name) for line in requirements}


def test_the_pins_are_the_tested_versions_and_leave_to_the_space_what_it_installs_itself():
    pins = [line for line in lines(FOLDER / "requirements.txt") if "==" in line]
    for name, pinned in (pin.split("==") for pin in [*pins, f"gradio=={CARD['sdk_version']}"]):
        assert version(name) == pinned, name
    assert not names(pins) & names([*ADDED, *requires("gradio"), "torch"])
    assert (FOLDER / CARD["app_file"]).is_file() and len(CARD["short_description"]) <= 60


@pytest.fixture(scope="module")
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


@pytest.mark.slow
def test_the_space_installs_in_one_pip_call_and_runs_as_on_zerogpu(tmp_path, tiny_translator, tiny_estimator):
    """The real `spaces` package reports to a stand-in for ZeroGPU's scheduler."""
    import openpyxl
    from harness import serve, stand_in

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
    subprocess.run([*install, "-r", space / "requirements.txt", *ADDED], check=True)
    if version("torch").endswith("+cpu"):
        [module] = (tmp_path / "venv").glob("lib/*/site-packages/torch/__init__.py")
        module.write_text(module.read_text("utf-8") + AS_A_CUDA_BUILD, "utf-8")

    source, mt, fixed = "He lives in Kazakhstan.", "Ол Казахстанда тұрады.", "Ол Қазақстанда тұрады."
    book = openpyxl.Workbook()
    for row in (["English", "Kazakh"], [source, mt]):
        book.active.append(row)
    book.save(tmp_path / "a.xlsx")
    files = {
        "a.xlsx": (tmp_path / "a.xlsx").read_bytes(),
        "a.md": mt.encode(),
        "a.html": f"<p>{mt}</p>".encode(),
        "a.po": f'msgid "{source}"\nmsgstr "{mt}"\n'.encode(),
    }
    reports = []

    def scheduler(path, body):
        reports.append(path)
        return 200, {}

    settings = {"TUZET_TRANSLATOR": str(tiny_translator), "TUZET_ESTIMATOR": str(tiny_estimator), "PYTHONPATH": ""}
    settings |= {"SPACES_ZERO_GPU": "true", "ZEROGPU_OFFLOAD_DIR": str(tmp_path / "tensors")}
    with (
        stand_in(scheduler) as port,
        serve(space, python, SPACES_ZERO_DEVICE_API_URL=f"http://127.0.0.1:{port}", **settings) as server,
    ):
        assert reports == ["/startup-report"]
        answer = server.post("/post_edit", mt=mt, source=source, meaning=True).json()
        assert answer.get("text") == fixed and "score" in answer, server.log.read_text()
        assert all(httpx.get(f"{server.url}/{path}").is_success for path in ("", "page/page.js", "page/page.css"))
        assert server.post("/page/scores", mt=mt, text=fixed, reference=fixed, lang="kk").json()["wer"][1] == 0
        assert server.post("/page/translate", source=source, lang="kk").json().get("mt") == mt, server.log.read_text()
        pair = {"lang": "kk", "src": source, "mt": mt, "pe": "Ол Қазақстанда тұрып жатыр."}
        (row,) = server.post("/page/review", mt=mt, source=source, corrections=[pair]).json()["rows"]
        assert "жатыр" in str(row["edits"])
        for name, content in files.items():
            file = {"name": name, "content": base64.b64encode(content).decode()}
            answer = server.post("/page/document", file=file, lang="kk")
            assert answer.json().get("edits") == 1, server.log.read_text()
