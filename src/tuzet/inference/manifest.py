"""`tuzet.json`: what tuzet needs to know about a model, beside its `transformers` files."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from tuzet.errors import InputError
from tuzet.inference.folders import MEMORY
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
    version: int = 3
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
    rewrites: bool = False
    """Whether an editor offers whole sentences, as one that was calibrated on post-edits does, or word edits."""
    gate: dict[str, Any] = field(default_factory=dict)
    """An editor's `learning.Gate`."""
    gate_with_memory: dict[str, Any] | None = None
    """The one that is used instead on a memory's draft, if it has one."""
    seen: dict[str, int] = field(default_factory=dict)
    """How often the training pairs made each edit, and had its old text, if its gate asks. The keys are hashes."""
    with_memory: bool = False
    """Whether the memory in the model's folder is used where no other is given."""
    evidence: int | None = None
    """The characters of matches, corrections and terms in the prompts that a causal model was trained on."""
    bits: int | None = None
    """Of each weight of a causal model's base, if that was quantized for training."""

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        if not path.is_file():
            raise InputError(f"{folder} holds no tuzet model: it has no {MANIFEST}, which `tuzet train` writes last")
        content = read_json(path)
        return validate(cls, _converted(content) if content.get("version", 1) in (1, 2) else content, path)

    def own_memory(self, folder: Path | None) -> Path | None:
        """The memory that goes with the model in `folder`. A published model has one only if it was sent with it."""
        return folder / MEMORY if self.with_memory and folder and (folder / MEMORY).is_file() else None

    def save(self, folder: Path) -> None:
        with write_whole(folder / MANIFEST) as stream:
            print(json.dumps(asdict(self), indent=1, ensure_ascii=False), file=stream)


def _converted(content: dict[str, Any]) -> dict[str, Any]:
    """A manifest of version 1 or 2, which had a regression for word edits and trees for beams, with today's gates."""

    def from_regression(old: dict[str, Any]) -> dict[str, Any]:
        thresholds = {"all": {"*": 0.0}, "some": old.get("thresholds", {})}.get(old.get("accept", ""), {})
        return {"thresholds": thresholds, "weights": old.get("weights", {}) if old.get("accept") == "some" else {}}

    def from_trees(old: dict[str, Any]) -> dict[str, Any]:
        return (
            {"thresholds": {"*": old["threshold"]}, "trees": old["ranker"], "suggest_from": 0.2}
            if old["ranker"]
            else {}
        )

    new: dict[str, Any] = content | {"version": Manifest.version}
    gates = [new.pop(key, None) for key in ("gate", "gate_after_memory", "ranked_gate", "ranked_gate_with_memory")]
    rewrites = gates[2] is not None
    convert, (alone, with_memory) = (from_trees, gates[2:]) if rewrites else (from_regression, gates[:2])
    return new | {
        "rewrites": rewrites,
        "gate": convert(alone or {}),
        "gate_with_memory": with_memory and convert(with_memory),
    }
