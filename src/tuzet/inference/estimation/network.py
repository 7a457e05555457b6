"""Running an estimator on pairs of sentences."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from tuzet.errors import failing_as
from tuzet.inference.backend import token_batches
from tuzet.inference.estimation.config import GRAPH, open_folder
from tuzet.inference.estimation.encoding import PairEncoder
from tuzet.inference.estimation.estimates import Pair, PairEstimate, pair_estimate
from tuzet.inference.estimation.risk import UNFITTED, risk
from tuzet.inference.estimation.weights import graph_weights
from tuzet.inference.manifest import Manifest
from tuzet.inference.onnx_backend import open_session

# As in MQM, a point for each minor error, and a segment with this many points is as bad as can be.
MOST_EDITS = 25


class Network:
    """An estimator on ONNX Runtime, on all the CPU's cores. It downloads the base encoder if need be.

    Args:
        folder: The estimator's.
        manifest: For a folder that has none yet.
    """

    batch_tokens = 400
    """Small batches stay in the CPU's cache, and larger ones are no faster."""

    def __init__(self, folder: Path, manifest: Manifest | None = None) -> None:
        self.manifest, self.config, base = open_folder(folder, manifest)
        with failing_as(f"{folder} holds no estimator that can be loaded"):
            self.encoder = PairEncoder(base)
            self._load(folder, base)

    def _load(self, folder: Path, base: Path) -> None:
        self._session = open_session(folder / GRAPH, graph_weights(folder, self.config, base))

    def _forward(self, batch: Mapping[str, np.ndarray]) -> Sequence[np.ndarray]:
        return self._session.run(None, batch)

    def run(self, pairs: Sequence[Pair]) -> list[PairEstimate]:
        """Each side needs a word, and has at most `manifest.max_tokens` pieces."""
        estimates, lengths = {}, [len(source.ids) + len(target.ids) for source, target in pairs]
        for numbers in token_batches(lengths, self.batch_tokens):
            outputs = self._forward(self.encoder.batch([pairs[number] for number in numbers]))
            for number, *own in zip(numbers, *outputs, strict=True):
                estimates[number] = pair_estimate(pairs[number], *own)
        return [estimates[number] for number in range(len(pairs))]

    def risk(self, estimate: PairEstimate) -> float:
        """The chance of a serious error. It is calibrated if the estimator has learned from verdicts."""
        return risk(estimate, self.config.risk or UNFITTED)

    def score(self, estimate: PairEstimate) -> float:
        """From 0 to 100: the risk turned round or, for an estimator that had no verdicts, the score that it learned.

        With `effort`, that is averaged with the share of words kept and the fewness of edits. Edits are counted in the
        source, which is the same for every translation of it.
        """
        if self.config.risk:
            return 100 * (1 - self.risk(estimate))
        parts = [estimate.assessment]
        if self.config.effort:
            parts += 1 - estimate.hter, 1 - float(estimate.source.edited.sum()) / MOST_EDITS
        return 100 * float(np.clip(parts, 0, 1).mean())
