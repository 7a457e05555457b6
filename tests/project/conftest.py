"""A repository of a few files, and `tuzet check` in it."""

import json
from pathlib import Path

import pytest


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """Writes files, given by name, into a checkout that is the current folder. A dictionary becomes JSON."""
    (tmp_path / "app" / ".git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "app")

    def write(files):
        for name, content in files.items():
            text = content if isinstance(content, str) else json.dumps(content, ensure_ascii=False, indent=2)
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode())

    return write


@pytest.fixture
def check(tuzet):
    """Also gives the `lines` that were printed."""

    def run(*arguments):
        done = tuzet("check", *arguments)
        done.lines = done.out.splitlines()
        return done

    return run


@pytest.fixture
def app(repository):
    """An app whose Uzbek has lost a placeholder, and whose Kazakh is right."""
    repository(
        {
            "locales/en/common.json": {"open": "Open", "left": "Files left: {count}"},
            "locales/kk/common.json": {"open": "Ашу", "left": "Қалған файлдар: {count}"},
            "locales/uz/common.json": {"open": "Ochish", "left": "Qolgan fayllar"},
        }
    )
    return repository
