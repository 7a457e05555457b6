"""Whether a change to the MT is a gain that can be trusted."""

from collections.abc import Sequence

import numpy as np

from tuzet.evaluation import bootstrap
from tuzet.evaluation.metrics import get_metric

# The share of resamples in which each metric may lose.
RISK = 0.05


class ClearGain:
    """TER alone rewards deleting words, and chrF++ alone rewards adding them, so both must gain."""

    def __init__(self, mt: Sequence[str], pe: Sequence[str]) -> None:
        self._mt, self._pe = mt, pe
        self._metrics = [get_metric("chrf++"), get_metric("ter")]

    def __call__(self, edited: Sequence[str]) -> float:
        """The points gained in the two together, or 0 unless each surely gains."""
        total = 0.0
        for metric in self._metrics if list(edited) != list(self._mt) else []:
            counts = [metric.count(lines, [self._pe]) for lines in (self._mt, edited)]
            before, after = (bootstrap.scores(metric, totals) for totals in bootstrap.resample(counts))
            gains = before - after if metric.lower_is_better else after - before
            if np.quantile(gains, RISK) < 0 or gains.mean() <= 0:
                return 0.0
            total += float(gains.mean())
        return total

    def scores(self, edited: Sequence[str]) -> dict[str, tuple[float, float]]:
        """By metric, before and after."""
        return {
            metric.title: (metric.corpus_score(self._mt, [self._pe]), metric.corpus_score(edited, [self._pe]))
            for metric in self._metrics
        }
