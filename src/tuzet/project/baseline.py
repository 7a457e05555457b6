"""The flags that a project has today, so that only new ones fail."""

import json
import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tuzet.errors import InputError
from tuzet.io.files import StrPath, write_whole
from tuzet.io.settings import Settings, read_json, validate
from tuzet.project.findings import Finding
from tuzet.project.settings import absolute

MISSING_FILE = "missing-file"


@dataclass
class _Stored(Settings):
    flags: dict[str, list[str]]
    """By file: `fingerprint kind key`, once for each time that it is found."""
    version: int = field(default=1, kw_only=True)


class Baseline:
    """A file of known flags, which need not exist yet.

    Args:
        path: The file. It names the others from its own folder, so it holds wherever the project is checked out.
        repository: The folder from which they are named instead, if the baseline is kept outside it.
    """

    def __init__(self, path: StrPath, repository: Path | None = None) -> None:
        self.path, self.exists = path, Path(path).exists()
        folder = Path(os.path.realpath(absolute(path).parent))
        top = repository and Path(os.path.realpath(repository))
        self._folder = top if top and not folder.is_relative_to(top) else folder
        content = read_json(path) if self.exists else {"flags": {}}
        if "flags" not in content:
            raise InputError(f"{path}: not a baseline, which `tuzet check --baseline` writes")
        self._known = validate(_Stored, content, path).flags
        self._found: dict[str, list[str]] = {}
        self.matched = self.gone = 0
        """How many of its flags were found again, and how many not, in the files checked so far."""

    def new(self, path: Path, findings: Iterable[Finding]) -> Iterator[Finding]:
        """Of all the `findings` of the file at `path`, those that it lacks, or has fewer times."""
        name = self._name(path)
        known = Counter(line.partition(" ")[0] for line in self._known.get(name, ()))
        found = self._found[name] = []
        for finding in findings:
            fingerprint = finding.fingerprint
            found.append(f"{fingerprint} {finding.flag.kind} {finding.key}".rstrip())
            if known[fingerprint]:
                known[fingerprint] -= 1
                self.matched += 1
            else:
                yield finding
        self.gone += known.total()

    def save(self) -> int:
        """Write what `new` was shown, and what it had for other files that remain. Gives the number of flags."""
        kept = {name: lines for name, lines in self._known.items() if self._remains(name, lines)}
        # By kind and key, so that a change of the file reads well and merges well.
        flags = {
            name: sorted(lines, key=lambda line: line.split(" ", 1)[::-1])
            for name, lines in sorted((kept | self._found).items())
            if lines
        }
        with write_whole(self.path) as stream:
            json.dump({"version": _Stored.version, "flags": flags}, stream, ensure_ascii=False, indent=2)
            stream.write("\n")
        return sum(map(len, flags.values()))

    def _name(self, path: Path) -> str:
        """The same on every system: macOS may decompose the letters of a name."""
        relative = os.path.relpath(Path(os.path.realpath(path.parent), path.name), self._folder)
        return unicodedata.normalize("NFC", Path(relative).as_posix()).encode(errors="replace").decode()

    def _remains(self, name: str, lines: list[str]) -> bool:
        path = absolute(self._folder / name)
        if Path(name).anchor:
            return False
        return path.exists() or (any(line.endswith(f" {MISSING_FILE}") for line in lines) and path.parent.exists())
