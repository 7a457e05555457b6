"""A memory and its file."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tuzet.errors import InputError
from tuzet.io.files import StrPath, check_writable, write_whole
from tuzet.io.settings import Settings, read_json, validate
from tuzet.languages.pack import load_pack
from tuzet.learning.gate.gate import SUGGEST_FROM, Gate, shipped_gate
from tuzet.learning.gate.trees import Trees
from tuzet.learning.lessons.patterns import Lesson
from tuzet.learning.storage.files import index_path, match_access, signature
from tuzet.learning.storage.journal import Journal
from tuzet.learning.tokens import normalise

FINGERPRINTS_A_LINE = 1000
_TEXTS = ("before", "after", "left", "right")
_TAKEN = re.compile(rb'"journal":\s*"([\w:.-]+)"')


@dataclass(frozen=True, kw_only=True)
class Entry(Settings):
    """What a memory knows of a post-edit or a segment besides its text.

    Attributes:
        context: Tells it from others with the same source, as a catalogue's `msgctxt` does.
        date: When it was last changed, if its file says so, in ISO 8601.
        file: The name of the file that it came from.
        added: When it was learned, in ISO 8601.
    """

    context: str = ""
    date: str = field(default="", compare=False)
    file: str = field(default="", compare=False)
    added: str = field(default="", compare=False)


@dataclass(frozen=True)
class Pair(Entry):
    """A post-edit: the machine translation, what the user made of it, and its source if that is known."""

    mt: str
    pe: str
    src: str = ""

    def as_unit(self) -> "Unit":
        """Its source and its post-edit, as a segment of a translation memory."""
        return Unit(self.src, self.pe, context=self.context, date=self.date, file=self.file, added=self.added)


@dataclass(frozen=True)
class Unit(Entry):
    """A segment of a translation memory: a source and the user's translation."""

    src: str
    tgt: str


@dataclass
class Memory(Settings):
    """What `tuzet learn` writes: the user's text, and what was learned from it."""

    lang: str
    version: int = 3
    rules: dict[str, bool | str] = field(default_factory=dict)
    """As in a style file. `learn` sets the built-in rules that do harm, and the user may set any."""
    learned_rules: dict[str, bool | str] = field(default_factory=dict)
    """Those of `rules` as `learn` set them. It scores them again, and keeps any that the user has set otherwise."""
    never: list[str] = field(default_factory=list)
    """The user's own list of texts that no learned edit may change or insert."""
    trust: list[float] = field(default_factory=list)
    """The weight of the MT and of each second opinion."""
    threshold: float | None = 0.0
    """The user's own least gain, in words, for an edit of any kind. With None, the memory only recalls and suggests."""
    thresholds: dict[str, float] | None = None
    """Those of the gate, by kind. With None, the shipped gate's hold."""
    edits: list[Lesson] = field(default_factory=list)
    """The surest first."""
    unlearned: list[Lesson] = field(default_factory=list)
    """The lessons that the user has deleted from `edits`. No proposer makes their changes."""
    pairs: Sequence[Pair] = field(default_factory=list)
    """In the order in which they were learned."""
    units: Sequence[Unit] = field(default_factory=list)
    """The translation memory, in the same order."""
    forgotten: list[str] = field(default_factory=list)
    """The fingerprints of the entries that the user has dropped, which are not learned again."""
    written: list[str] = field(default_factory=list)
    """The fingerprints of `edits` as `learn` wrote them, which show what the user has deleted since."""
    ranker: Trees | None = None
    """The gate's model, fitted to the pairs. With None, the shipped one is used."""
    language_models: dict[str, Gate] = field(default_factory=dict)
    """The gate of each that was tried on the pairs, by its name without its address."""
    journal: str = ""
    """The `added` of the last correction that was taken from the journal into `pairs`."""

    @property
    def has_text(self) -> bool:
        """Whether it has anything to recall or to edit by."""
        return bool(self.edits or self.pairs or self.units)

    @property
    def gate(self) -> Gate:
        """The gate in force."""
        thresholds = shipped_gate().thresholds if self.thresholds is None else self.thresholds
        least = self.threshold
        raised = {} if least is None else {kind: max(own, least) for kind, own in thresholds.items()}
        return Gate(raised, self.ranker or shipped_gate().trees, suggest_from=SUGGEST_FROM)

    @classmethod
    def load(cls, path: StrPath, lang: str | None = None) -> "Memory":
        """The memory in a file of any released version, with the corrections in its journal.

        With `lang`, one for another language is refused.
        """
        while True:
            before = signature(path)
            memory = cls.from_dict(read_json(path), path, lang)
            rows, _ = Journal(path).read(memory.journal) if before else ([], None)
            # Otherwise rows may have moved from the journal into a newer memory, and have been read from neither.
            if signature(path) == before:
                break
        if not rows:
            return memory
        return replace(memory, pairs=[*memory.pairs, *(Pair(**row) for row in rows)], journal=rows[-1]["added"])

    @classmethod
    def from_dict(cls, content: dict[str, Any], path: StrPath, lang: str | None = None) -> "Memory":
        """The memory that is the `content` of the file at `path`, as for `load`."""
        if "lang" not in content:
            raise InputError(f"{path}: not a memory, which `tuzet learn` writes")
        memory = validate(cls, {"version": 1} | content, path)
        if lang not in (None, memory.lang):
            raise InputError(f"{path} is a memory for {memory.lang}, not {lang}")
        if memory.version == 1:
            memory.edits = [_from_version_1(lesson, memory.lang) for lesson in memory.edits]
        return replace(memory, version=cls.version)

    def with_house_style(self, learned: Mapping[str, bool | str]) -> "Memory":
        """The memory with these `learned` rules in place of those learned before, but for the user's own settings."""
        own = {rule: value for rule, value in self.rules.items() if self.learned_rules.get(rule) != value}
        new = {rule: value for rule, value in learned.items() if rule not in own}
        return replace(self, rules=new | own, learned_rules=new)

    def save(self, path: StrPath, as_private_as: Iterable[StrPath] = ()) -> None:
        """Write it. The corrections that it has taken from the file's journal leave that, and later ones stay.

        Args:
            path: The file.
            as_private_as: The files that its text comes from. It is no more readable than any of them.

        Raises:
            InputError: The file has since taken in corrections, which only it now has.
        """
        if signature(path):
            check_writable(path)
            if (taken := _TAKEN.search(Path(path).read_bytes())) and taken[1].decode() > self.journal:
                raise InputError(
                    f"{path} has corrections from a server that this memory lacks; load it again, or save elsewhere"
                )
            # The index may have text that the memory no longer has.
            index_path(path).unlink(missing_ok=True)
        write_memory(path, self.to_json(), self.journal, as_private_as)

    def to_json(self) -> str:
        """With a lesson, a pair or a unit to a line, so that the file can be read, searched and compared."""

        def dump(value: object) -> str:
            return json.dumps(value, ensure_ascii=False, default=vars)

        fields = []
        for key, value in vars(self).items():
            if key in ("edits", "unlearned", "pairs", "units"):
                fields.append(f' "{key}": [' + ",".join(f"\n  {dump(_filled(row))}" for row in value) + "\n ]")
            elif key in ("forgotten", "written"):
                rows = (
                    dump(value[at : at + FINGERPRINTS_A_LINE])[1:-1] for at in range(0, len(value), FINGERPRINTS_A_LINE)
                )
                fields.append(f' "{key}": [' + ",\n  ".join(rows) + "]")
            else:
                fields.append(f' "{key}": {dump(value)}')
        return "{\n" + ",\n".join(fields) + "\n}\n"


def write_memory(path: StrPath, content: str, taken: str, as_private_as: Iterable[StrPath] = ()) -> None:
    """Write a memory's `content`, and then drop its journal's rows up to the one that was added at `taken`."""
    with write_whole(path, as_private_as=as_private_as) as stream:
        stream.write(content)
    if signature(path):
        journal = Journal(path)
        journal.drop(taken)
        for file in (journal.path, index_path(path)):
            match_access(file, path)


def _filled(row: object) -> dict[str, Any]:
    """A row's text first, and none of its optional fields that are empty."""
    names = sorted(vars(row), key=Entry.__dataclass_fields__.__contains__)
    return {name: cell for name in names if (cell := getattr(row, name)) != "" or name in ("before", "after")}


def _from_version_1(lesson: Lesson, lang: str) -> Lesson:
    """Version 1 counted only where a lesson helped and harmed, and kept its text as the user typed it."""
    before, after, left, right = (normalise(getattr(lesson, name), load_pack(lang)) for name in _TEXTS)
    helped, harmed = lesson.helped, lesson.harmed
    return Lesson(lesson.kind, before, after, left, right, helped, harmed, helped + harmed, helped - harmed)
