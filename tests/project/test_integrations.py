"""The pre-commit hook, and the workflow to copy."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]
WORKFLOW = ROOT / "examples" / "github-workflow.yml"


def test_the_workflows_command_annotates_a_fault_and_fails(app, tuzet):
    step = yaml.safe_load(WORKFLOW.read_text())["jobs"]["check"]["steps"][-1]
    done = tuzet(*shlex.split(step["run"])[1:])
    assert done.code == 1 and done.out.startswith("::error file=locales/uz/common.json,line=3")


@pytest.mark.slow
def test_actionlint_accepts_the_workflows():
    if not (actionlint := shutil.which("actionlint") or shutil.which(ROOT / "runs/actionlint/bin/actionlint")):
        pytest.skip("actionlint is not installed; .ci/run takes it from conda-forge")
    subprocess.run([actionlint, WORKFLOW, ROOT / ".github" / "workflows" / "tests.yml"], check=True)


@pytest.mark.slow
def test_pre_commit_stops_a_commit_that_breaks_a_translation(app, monkeypatch, tmp_path):
    """The hook runs from this environment, since one of its own is most of a gigabyte."""

    def commit(*names):
        subprocess.run(["git", "add", *names], check=True)
        command = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", "commit", "-m", "Change"]
        return subprocess.run(command, capture_output=True, text=True)

    monkeypatch.setenv("PRE_COMMIT_HOME", str(tmp_path / "cache"))
    pre_commit = [sys.executable, "-m", "pre_commit"]
    subprocess.run([*pre_commit, "validate-manifest", manifest := ROOT / ".pre-commit-hooks.yaml"], check=True)
    (hook,) = yaml.safe_load(manifest.read_text())
    hook |= {"language": "system", "entry": f"{shlex.quote(sys.executable)} -m {hook['entry']}"}
    app({".pre-commit-config.yaml": {"repos": [{"repo": "local", "hooks": [hook]}]}})
    subprocess.run(["git", "init", "-q"], check=True)
    subprocess.run([*pre_commit, "install"], check=True)

    assert commit(".pre-commit-config.yaml", "locales/kk").returncode == 0
    stopped = commit("locales/en")
    assert stopped.returncode == 1 and "locales/uz/common.json:3:12: error [placeholder]" in stopped.stderr
    app({"locales/uz/common.json": {"open": "Ochish", "left": "Qolgan fayllar: {count}"}})
    assert commit("locales").returncode == 0
