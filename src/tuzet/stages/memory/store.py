"""A memory and its file."""

import json
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from tuzet.errors import InputError
from tuzet.io.files import StrPath, write_whole
from tuzet.io.settings import Settings, read_json, validate
from tuzet.stages.memory.patterns import Pattern

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Pair(Settings):
    mt: str
    pe: str
    src: str = ""


@dataclass(frozen=True)
class Learned(Pattern):
    helped: int = 0
    harmed: int = 0
    """Places in the pairs where it brings the MT closer to the post-edit, and further from it."""


@dataclass
class Memory(Settings):
    lang: str
    version: int = 1
    rules: dict[str, bool | str] = field(default_factory=dict)
    """As in a style file. `learn` switches off the built-in rules that do harm, and the user may set any."""
    learned_off: list[str] = field(default_factory=list)
    """The rules that `learn` switched off. It scores these again, and keeps every other setting."""
    never: list[str] = field(default_factory=list)
    """The user's own list of `before` texts that no learned edit may change."""
    trust: list[float] = field(default_factory=list)
    """The weight of the MT and of each second opinion."""
    edits: list[Learned] = field(default_factory=list)
    """The surest first."""
    pairs: list[Pair] = field(default_factory=list)
    """The oldest first."""

    @classmethod
    def load(cls, path: StrPath, lang: str) -> "Memory":
        content = read_json(path)
        if "lang" not in content:
            raise InputError(f"{path}: not a memory, which `tuzet learn` writes")
        memory = validate(cls, content, path)
        if memory.lang != lang:
            raise InputError(f"{path} is a memory for {memory.lang}, not {lang}")
        return memory

    def with_harmful_rules_off(self, harmful: Iterable[str]) -> "Memory":
        """The memory with the `harmful` rules switched off in place of those that were, but for the user's settings."""
        own = {rule: value for rule, value in self.rules.items() if value is not False or rule not in self.learned_off}
        learned_off = [rule for rule in harmful if rule not in own]
        return replace(self, rules=dict.fromkeys(learned_off, False) | own, learned_off=learned_off)

    def save(self, path: StrPath) -> None:
        """An edit or a pair to a line, so that the file can be read, searched and compared."""

        def dump(value: object) -> str:
            return json.dumps(value, ensure_ascii=False)

        fields = []
        for key, value in asdict(self).items():
            if key in ("edits", "pairs"):
                rows = (
                    dump({name: cell for name, cell in row.items() if cell != "" or name in _ALWAYS}) for row in value
                )
                fields.append(f' "{key}": [' + ",".join(f"\n  {row}" for row in rows) + "\n ]")
            else:
                fields.append(f' "{key}": {dump(value)}')
        with write_whole(path) as stream:
            stream.write("{\n" + ",\n".join(fields) + "\n}\n")


_ALWAYS = ("before", "after", "mt", "pe")


@contextmanager
def locked(path: StrPath) -> Iterator[None]:
    """Keeps other processes from the memory at `path` while this one reads it, adds to it and saves it."""
    from filelock import FileLock, Timeout

    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise InputError(f"cannot write {path}: no such folder")
    lock = FileLock(target.with_name(f".{target.name}.lock"))
    try:
        lock.acquire(blocking=False)
    except Timeout:
        log.info("waiting for another run that is learning into %s", path)
        lock.acquire()
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    try:
        yield
    finally:
        lock.release()
