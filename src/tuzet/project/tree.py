"""The project's own files in a folder. Git is not asked, since a repository's settings can make it run programs."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pathspec import GitIgnoreSpec

from tuzet.errors import InputError
from tuzet.project.settings import Project, shown

VENDORED = frozenset(
    {
        *("node_modules", "bower_components", "vendor", "vendors", "third_party", "third-party", "thirdparty"),
        *("Pods", "Carthage", "site-packages", "build", "dist"),
    }
)


class Patterns(NamedTuple):
    """Patterns as in `.gitignore`, which start at `folder`."""

    folder: Path
    spec: GitIgnoreSpec

    @classmethod
    def of(cls, folder: Path, lines: Iterable[str]) -> "Patterns":
        """A line that is no pattern matches nothing, as in Git."""
        spec = GitIgnoreSpec([], backend="simple")
        for line in lines:
            with suppress(ValueError):
                spec += GitIgnoreSpec.from_lines([line], backend="simple")
        return cls(folder, spec)

    def match(self, path: Path, is_folder: bool = False) -> bool | None:
        """False if a pattern with `!` takes `path` back, and None if none speaks of it."""
        if self.folder not in path.parents:
            return None
        return self.spec.check_file(path.relative_to(self.folder).as_posix() + "/" * is_folder).include


def files_in(top: Path, project: Project, may_enter: Callable[[Path], bool] = lambda _: True) -> Iterator[Path]:
    """The files in and below `top`, but for hidden, vendored, ignored and excluded ones.

    No link to a folder is followed. `top` itself was asked for, so patterns that leave out all of it do not count.
    """
    within = [folder for folder in reversed(top.parents) if folder.is_relative_to(project.repository or top)]
    ignored = [each for folder in within for each in _ignored_in(folder) if not each.match(top, True)]
    excluded = Patterns.of(project.folder or top, project.settings.exclude)
    pending = [(top, ignored)]
    excluding = [] if excluded.match(top, True) else [excluded]
    while pending:
        folder, ignored = pending.pop()
        ignored = [*ignored, *_ignored_in(folder)]
        try:
            entries = list(os.scandir(folder))
        except OSError as error:
            raise InputError(f"{shown(folder)}: {error.strerror}") from error
        for entry in entries:
            path, is_folder = Path(entry.path), entry.is_dir(follow_symlinks=False)
            if entry.name.startswith(".") or _is_left_out(path, is_folder, [*ignored, *excluding]):
                continue
            if not is_folder:
                yield from [path] if os.path.isfile(path) else []  # noqa: PTH113 - It never raises.
            elif not _is_vendored(path) and may_enter(path):
                pending.append((path, ignored))


def _ignored_in(folder: Path) -> list[Patterns]:
    file = folder / ".gitignore"
    return [Patterns.of(folder, file.read_text("utf-8-sig", "replace").splitlines())] if file.is_file() else []


def _is_left_out(path: Path, is_folder: bool, patterns: Sequence[Patterns]) -> bool:
    """The last of `patterns` that speaks of `path` decides."""
    verdicts = (each.match(path, is_folder) for each in reversed(patterns))
    return next((verdict for verdict in verdicts if verdict is not None), False)


def _is_vendored(folder: Path) -> bool:
    """By its name, or as a virtual environment or a submodule."""
    return folder.name in VENDORED or any((folder / name).is_file() for name in ("pyvenv.cfg", ".git"))
