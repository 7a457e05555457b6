"""An estimator run by torch, for a GPU."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from tuzet.inference.estimation.network import Network
from tuzet.models.estimator_files import load_estimator
from tuzet.models.loading import device, half_precision


class TorchNetwork(Network):
    """Runs on torch's `device`, and on CUDA in 16 bits."""

    batch_tokens = 8000

    def _load(self, folder: Path, base: Path) -> None:
        self._device = torch.device(device())
        self._model = load_estimator(folder).eval().to(self._device)
        self._half = half_precision(self._model) if self._device.type == "cuda" else None

    @torch.inference_mode()
    def _forward(self, batch: Mapping[str, np.ndarray]) -> Sequence[np.ndarray]:
        inputs = {name: torch.from_numpy(values).to(self._device) for name, values in batch.items()}
        with torch.autocast(self._device.type, self._half, enabled=self._half is not None):
            return [output.float().cpu().numpy() for output in self._model(**inputs)]
