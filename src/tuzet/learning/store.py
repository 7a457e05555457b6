"""A memory and its file."""

import json
import logging
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from tuzet.errors import InputError
from tuzet.inference.gate.ranker import Ranker
from tuzet.io.files import StrPath, write_whole
from tuzet.io.settings import Settings, read_json, validate
from tuzet.learning.patterns import Pattern

log = logging.getLogger(__name__)

DEFAULT_THRESHOLD = 0.5


@dataclass(frozen=True)
class Pair(Settings):
    """A post-edit: the machine translation, what the user made of it, and its source if that is known."""

    mt: str
    pe: str
    src: str = ""


@dataclass(frozen=True)
class Unit(Settings):
    """A segment of a translation memory: a source and the user's translation."""

    src: str
    tgt: str


@dataclass(frozen=True)
class Learned(Pattern):
    """A pattern with its record in the post-edits.

    Attributes:
        helped, harmed: The places where it brings the MT closer to the post-edit, and further from it.
        places: All the places where it applies.
        gain: What it gains at all of them together.
        cues: The words that the source had wherever it helped, with a space between them.
    """

    helped: int = 0
    harmed: int = 0
    places: int = 0
    gain: float = 0.0
    cues: str = ""

    @property
    def expected_gain(self) -> float:
        """At a new place. A short record counts for less."""
        return self.gain / (self.places + 1)

    @property
    def is_reliable(self) -> bool:
        return self.gain > 0 and self.helped > 2 * self.harmed


@dataclass
class Memory(Settings):
    """What `tuzet learn` writes: the user's text, and what was learned from it."""

    lang: str
    version: int = 2
    """The `edits` of version 1 are all made. Those of version 2 are proposals, which the gate judges."""
    rules: dict[str, bool | str] = field(default_factory=dict)
    """As in a style file. `learn` sets the built-in rules that do harm, and the user may set any."""
    learned_rules: dict[str, bool | str] = field(default_factory=dict)
    """Those of `rules` as `learn` set them. It scores them again, and keeps any that the user has set otherwise."""
    never: list[str] = field(default_factory=list)
    """The user's own list of `before` texts that no learned edit may change."""
    trust: list[float] = field(default_factory=list)
    """The weight of the MT and of each second opinion."""
    threshold: float | None = DEFAULT_THRESHOLD
    """The gain, in words, that the gate must expect of an edit to make it. With None, it only suggests."""
    edits: list[Learned] = field(default_factory=list)
    """The surest first."""
    pairs: list[Pair] = field(default_factory=list)
    """The oldest first."""
    units: list[Unit] = field(default_factory=list)
    """The translation memory, the oldest first."""
    ranker: Ranker | None = None
    """The gate's model, fitted to the pairs. With None, the shipped one is used."""

    @property
    def has_text(self) -> bool:
        """Whether it has anything to recall or to edit by."""
        return bool(self.edits or self.pairs or self.units)

    @classmethod
    def load(cls, path: StrPath, lang: str) -> "Memory":
        content = read_json(path)
        if "lang" not in content:
            raise InputError(f"{path}: not a memory, which `tuzet learn` writes")
        memory = validate(cls, {"version": 1} | content, path)
        if memory.lang != lang:
            raise InputError(f"{path} is a memory for {memory.lang}, not {lang}")
        return memory

    def with_house_style(self, learned: Mapping[str, bool | str]) -> "Memory":
        """The memory with these `learned` rules in place of those learned before, but for the user's own settings."""
        own = {rule: value for rule, value in self.rules.items() if self.learned_rules.get(rule) != value}
        new = {rule: value for rule, value in learned.items() if rule not in own}
        return replace(self, rules=new | own, learned_rules=new)

    def save(self, path: StrPath) -> None:
        """An edit, a pair or a unit to a line, so that the file can be read, searched and compared."""

        def dump(value: object) -> str:
            return json.dumps(value, ensure_ascii=False, default=vars)

        def filled(row: object) -> dict[str, object]:
            return {name: cell for name, cell in vars(row).items() if cell != "" or name in _ALWAYS}

        fields = []
        for key, value in vars(self).items():
            if key in ("edits", "pairs", "units"):
                rows = (dump(filled(row)) for row in value)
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
