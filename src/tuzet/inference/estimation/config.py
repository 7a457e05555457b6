"""An estimator's folder: an adapter, a graph without weights, its sizes, and a manifest that names the base encoder."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tuzet.errors import InputError
from tuzet.inference.estimation.base import base_folder
from tuzet.inference.manifest import Manifest
from tuzet.io.files import write_whole
from tuzet.io.settings import Settings, read_json, validate

TASK = "estimate"
CONFIG, GRAPH, ADAPTER_WEIGHTS = "estimator.json", "estimator.onnx", "adapter_model.safetensors"
SHIPPED = "estimator"
"""The name of the shipped one."""


@dataclass
class EstimatorConfig(Settings):
    """The shape of an estimator."""

    layers: int = 10
    """How many of the encoder's layers are used. The last of them gives the word alignment."""
    shared_layers: int = 5
    """How many of those read each side alone for both views."""
    head_width: int = 256
    effort: bool = False
    """Whether the score also counts the predicted effort of post-editing, or is only what it was trained to be."""
    risk: dict[str, float] = field(default_factory=dict)
    """The weight of each of `risk.evidence`, if it was fitted to verdicts. The score then follows from the risk."""
    version: int = 1

    def __post_init__(self) -> None:
        if not 0 < self.shared_layers < self.layers:
            raise ValueError("shared_layers must be at least 1, and less than layers")

    @classmethod
    def load(cls, folder: Path) -> "EstimatorConfig":
        return validate(cls, read_json(folder / CONFIG), folder / CONFIG)

    def save(self, folder: Path) -> None:
        with write_whole(folder / CONFIG) as stream:
            print(json.dumps(asdict(self), indent=1), file=stream)


def open_folder(folder: Path, manifest: Manifest | None = None) -> tuple[Manifest, EstimatorConfig, Path]:
    """An estimator's manifest and sizes, and the folder of its base encoder, which is downloaded if need be."""
    manifest = manifest or Manifest.load(folder)
    if manifest.task != TASK or not manifest.base:
        raise InputError(f"{folder} holds no estimator; `tuzet train --task {TASK}` makes one")
    return manifest, EstimatorConfig.load(folder), base_folder(manifest.base.name, manifest.base.revision)
