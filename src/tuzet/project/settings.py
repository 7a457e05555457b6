"""A repository's settings for `tuzet check`.

Whoever wrote the repository wrote them, so they name no model, server or file to write, and no file outside it.
"""

import os
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Literal

from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.io.settings import Settings, read_settings, validate
from tuzet.project.layouts import Layout
from tuzet.text.codes import language_code

NAME = ".tuzet.yaml"


@dataclass
class ProjectSettings(Settings):
    """The content of a settings file. Each key is the option of that name, and its files are beside or below it."""

    version: int = 1
    source_lang: str | None = None
    languages: list[str] = field(default_factory=list)
    """Those to check; all by default."""
    layouts: list[Layout] = field(default_factory=list)
    """They come before the usual ones."""
    exclude: list[str] = field(default_factory=list)
    """Patterns as in `.gitignore`."""
    ignore: list[str] = field(default_factory=list)
    error: list[str] = field(default_factory=list)
    fail_on: Literal["error", "warning"] = "error"
    baseline: str | None = None
    style: str | None = None
    memory: list[str] = field(default_factory=list)
    glossary: dict[str, list[str]] = field(default_factory=dict)
    """By language."""

    def __post_init__(self) -> None:
        self.source_lang = self.source_lang and language_code(self.source_lang)
        self.languages = list(map(language_code, self.languages))
        self.glossary = {language_code(lang): names for lang, names in self.glossary.items()}


@dataclass(frozen=True)
class Project:
    """Where a check takes place.

    Attributes:
        repository: The top folder of the checkout, if there is one.
        folder: That of the settings file, if there is one.
        settings: With their files' names made absolute.
    """

    repository: Path | None = None
    folder: Path | None = None
    settings: ProjectSettings = field(default_factory=ProjectSettings)

    @classmethod
    def around(cls, start: Path, config: StrPath | None = None) -> "Project":
        """The project of the folder `start`. Its settings are in `config`, or the nearest within the repository."""
        folders = [start := absolute(start), *start.parents]
        repository = next((folder for folder in folders if (folder / ".git").exists()), None)
        within = folders[: folders.index(repository) + 1] if repository else folders
        if not (path := config or next((folder / NAME for folder in within if (folder / NAME).is_file()), None)):
            return cls(repository)
        folder = absolute(path).parent
        bound = repository if repository and folder.is_relative_to(repository) else folder
        if not config and not is_within(Path(path), bound):
            raise InputError(f"{shown(Path(path))} is a link that leads out of {bound}")
        return cls(repository, folder, _load(shown(absolute(path)), folder, bound))

    @property
    def root(self) -> Path:
        """The folder that holds all of it."""
        return self.repository or self.folder or Path.cwd()

    @property
    def files(self) -> list[str]:
        """The settings file, and those that the settings name."""
        settings, own = self.settings, str(self.folder / NAME) if self.folder else None
        named = [own, settings.baseline, settings.style, *settings.memory, *chain(*settings.glossary.values())]
        return list(filter(None, named))


def absolute(path: StrPath) -> Path:
    """Without `..`, and with its links as they are, since a link's own name may be what gives the language."""
    return Path(os.path.normpath(Path(path).absolute()))


def shown(path: Path) -> Path:
    """An absolute path as a message names it: from the current folder, if it lies there."""
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def is_within(path: Path, folder: Path) -> bool:
    """Whether `path` is in `folder` once links are followed."""
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _load(path: Path, folder: Path, bound: Path) -> ProjectSettings:
    content = {str(key).replace("-", "_"): value for key, value in read_settings(path).items()}
    # One item needs no list around it.
    for key in ("languages", "exclude", "ignore", "error", "memory"):
        content[key] = _listed(content.get(key, []))
    if isinstance(glossaries := content.get("glossary", {}), dict):
        content["glossary"] = {lang: _listed(names) for lang, names in glossaries.items()}
    else:
        raise InputError(f"{path}: glossary: give each language its own, as in `glossary: {{kk: terms.tsv}}`")
    settings = validate(ProjectSettings, content, path)

    def located(name: str) -> str:
        # The first test keeps Windows from asking another machine about \\host\share.
        if not (file := absolute(folder / name)).is_relative_to(bound) or not is_within(file, bound):
            raise InputError(f"{path}: {name} is outside {bound}; name such a file on the command line")
        return str(shown(file))

    def glossary(name: str) -> str:
        is_shipped = name.replace("-", "").isalnum() and not any(map(os.path.lexists, (folder / name, Path(name))))
        return name if is_shipped else located(name)

    if settings.baseline and not settings.baseline.endswith(".json"):
        raise InputError(f"{path}: baseline: its name must end in .json")
    settings.baseline, settings.style = (name and located(name) for name in (settings.baseline, settings.style))
    settings.memory = list(map(located, settings.memory))
    settings.glossary = {lang: list(map(glossary, names)) for lang, names in settings.glossary.items()}
    return settings


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value
