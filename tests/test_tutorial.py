"""The tutorial's commands, run in a shell as they stand in the page, print what the page shows."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

ROOT = Path(__file__).parents[1]
SERVER = "http://localhost:11434/v1#gemma3"
ERRORS = {"balance": ("тепе-теңдікті", "балансты"), "closed": ("ашық", "жабық")}
BETWEEN = "-- next command --"


def revise(message):
    """The stand-in model, which mends the two errors of meaning."""
    segment = json.loads(message)
    for source, (wrong, right) in ERRORS.items():
        if wrong in segment["translation"]:
            error = {"words": wrong, "source": source, "kind": "meaning", "serious": True}
            return json.dumps({"errors": [error], "post_edit": segment["translation"].replace(wrong, right)})
    return "OK"


def steps():
    """Each command with the output under it."""
    blocks = re.findall(r"```console\n(.*?)```", (ROOT / "docs" / "tutorial.md").read_text("utf-8"), re.DOTALL)
    return [step.split("\n", 1) for step in re.split(r"(?m)^\$ ", "".join(blocks))[1:]]


@pytest.mark.slow
def test_the_tutorial_prints_what_it_shows(llm, tmp_path):
    llm.answer = revise
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    commands, shown = zip(*steps(), strict=True)
    script = f"\necho {BETWEEN}\n".join(commands).replace(SERVER, llm.name)
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        ["sh", "-ec", f"exec 2>&1\n{script}"],
        cwd=tmp_path,
        env=os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stdout
    for command, expected, printed in zip(commands, shown, done.stdout.split(f"{BETWEEN}\n"), strict=True):
        # A line of three dots stands for any lines.
        pattern = r"(?:.*\n)*".join(map(re.escape, re.split(r"(?m)^…\n", expected)))
        assert re.fullmatch(pattern, printed), f"$ {command}\n{printed}"

    job = tmp_path / "my-job"
    _, top, *_ = openpyxl.load_workbook(job / "review.xlsx").worksheets[0].values
    assert "Pay the invoice within 14 days." in top
    assert "Шотты 14 күн ішінде төлеңіз." in (job / "final.csv").read_text("utf-8")
    assert all(right in (job / "second.edited.csv").read_text("utf-8") for _, right in ERRORS.values())
