"""An editor is what `--model` names: a proposer, with the gates that were calibrated for it."""

from dataclasses import dataclass
from functools import cached_property
from importlib.util import find_spec
from pathlib import Path

from tuzet.errors import InputError
from tuzet.inference.backend import Backend
from tuzet.inference.folders import INT8_FOLDER, ONNX_INDEX, SAFETENSORS, find_model
from tuzet.inference.manifest import MANIFEST, Manifest
from tuzet.inference.tokenizer import FileTokenizer, Tokenizer
from tuzet.io.files import StrPath
from tuzet.io.settings import validate
from tuzet.learning.gate.gate import Gate
from tuzet.learning.limits import Limits
from tuzet.learning.opened import OpenMemory
from tuzet.learning.proposers.base import Proposer
from tuzet.learning.steps import Learned

MODEL = ("model", "model")
"""Its stage and its rule."""
# With smaller weights than this, a GPU would seldom repay the seconds that it takes to import torch and ask for one.
GPU_FROM_BYTES = 50_000_000


@dataclass
class Editor:
    """A `proposer`, its `manifest`, and the `folder` that it was loaded from, if any."""

    proposer: Proposer
    manifest: Manifest
    folder: Path | None = None

    @classmethod
    def load(cls, name: StrPath) -> "Editor":
        """The editor in a folder, on the Hub or among the shipped ones."""
        folder = find_model(str(name))
        manifest = Manifest.load(folder)
        if manifest.task != "edit":
            raise InputError(f"{name} is not an editor: its task is {manifest.task}")
        return cls.trained(*_runtime(folder, manifest), manifest, folder)

    @classmethod
    def trained(
        cls, backend: Backend, tokenizer: Tokenizer, manifest: Manifest, folder: Path | None = None
    ) -> "Editor":
        """The editor of a seq2seq model that is ready to run."""
        from tuzet.learning.proposers.beams import Beams
        from tuzet.learning.proposers.corrector import Corrector

        return cls((Beams if manifest.rewrites else Corrector)(backend, tokenizer, manifest), manifest, folder)

    @cached_property
    def gate(self) -> Gate:
        """Its gate for use without a memory."""
        return validate(Gate, self.manifest.gate, (self.folder or Path()) / MANIFEST)

    def steps(self, memory: OpenMemory, limits: Limits) -> list[Learned]:
        """Its step in a chain, unless its gate accepts nothing. On a memory's draft, the memory's proposers join it."""
        stored = self.manifest.gate_with_memory if memory.has_text else None
        gate = self.gate if stored is None else validate(Gate, stored, (self.folder or Path()) / MANIFEST)

        def proposers() -> list[Proposer]:
            from tuzet.learning.proposers.beams import Shortlist

            is_joint = stored is not None and self.proposer.rewrites
            return [*memory.proposers, Shortlist(memory.memory.gate), self.proposer] if is_joint else [self.proposer]

        return [Learned(MODEL, proposers, gate, memory, limits)] if gate.thresholds else []


def _runtime(folder: Path, manifest: Manifest) -> tuple[Backend, Tokenizer]:
    """With an ONNX export, a model needs no torch."""
    if _runs_on_onnx(folder):
        from tuzet.inference.onnx_backend import OnnxBackend

        return OnnxBackend(folder), FileTokenizer(folder, manifest.prefix)

    from tuzet.models.backends import load_backend

    return load_backend(folder, manifest, manifest.lang, manifest.lang)


def _runs_on_onnx(folder: Path) -> bool:
    weights = folder / SAFETENSORS
    if not (weights.is_file() and (folder / ONNX_INDEX).is_file()) or (folder / INT8_FOLDER).is_dir():
        return False
    if weights.stat().st_size < GPU_FROM_BYTES or not find_spec("torch"):
        return True

    from tuzet.models.loading import device

    return device() == "cpu"
