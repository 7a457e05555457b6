"""`tuzet.json`: what tuzet needs to know about a model, beside its `transformers` files."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tuzet.errors import InputError
from tuzet.inference.folders import MEMORY
from tuzet.inference.gate import Gate
from tuzet.inference.gate.ranker import RankedGate
from tuzet.io.files import write_whole
from tuzet.io.settings import Settings, read_json, validate

MANIFEST = "tuzet.json"


@dataclass
class Base(Settings):
    """The model that training started from."""

    name: str
    revision: str | None = None


@dataclass
class Manifest(Settings):
    """The content of a model's `tuzet.json`."""

    lang: str
    """The language that the model writes."""
    max_tokens: int = 200
    """The longest segment that the model was trained on."""
    version: int = 2
    task: str = "edit"
    source_lang: str | None = None
    directions: list[str] = field(default_factory=list)
    """The directions, such as `en-kk`, of a translator that is told its target language by a tag."""
    segment: bool = False
    """Whether the input is cut into stems and endings."""
    reads_source: bool = False
    reads_match: bool = False
    """Whether a fuzzy match's target follows the source."""
    translates: bool = False
    """Whether an editor was also trained on rows without their MT."""
    add_separator: bool = False
    """Whether an end token is put between the MT and the source, since the tokenizer itself would put nothing."""
    prefix: str = ""
    """Put before every input."""
    base: Base | None = None
    license: str | None = None
    rules: dict[str, bool | str] = field(default_factory=dict)
    """As in a style file. The built-in rules that did harm on the training pairs are switched off here."""
    gate: Gate = field(default_factory=Gate)
    """For an editor that was trained on noise alone, and for any of version 1."""
    gate_after_memory: Gate | None = None
    """Version 1 only: the gate for the edits that remain after a memory has made its own."""
    seen: dict[str, int] = field(default_factory=dict)
    """Version 1 only: how often the training pairs made each edit, and had its old text. The keys are hashes."""
    with_memory: bool = False
    """Whether the memory in the model's folder is used where no other is given."""
    ranked_gate: RankedGate | None = None
    """In place of `gate`, for an editor that was calibrated on post-edits."""
    ranked_gate_with_memory: RankedGate | None = None
    """The one gate for its edits and a memory's together."""

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        if not path.is_file():
            raise InputError(f"{folder} holds no tuzet model: it has no {MANIFEST}, which `tuzet train` writes last")
        return validate(cls, read_json(path), path)

    def own_memory(self, folder: Path | None) -> Path | None:
        """The memory that goes with the model in `folder`. A published model has one only if it was sent with it."""
        return folder / MEMORY if self.with_memory and folder and (folder / MEMORY).is_file() else None

    def save(self, folder: Path) -> None:
        with write_whole(folder / MANIFEST) as stream:
            print(json.dumps(asdict(self), indent=1, ensure_ascii=False), file=stream)
