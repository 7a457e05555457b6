"""Every metric as an `evaluate` module that needs no network."""

from collections.abc import Sequence
from typing import Any

from tuzet.errors import require
from tuzet.evaluation.compare import Test, compare
from tuzet.evaluation.metrics import DEFAULT

require("train", "the evaluate module", "datasets", "evaluate")

import datasets  # noqa: E402
import evaluate  # noqa: E402


class Tuzet(evaluate.Metric):
    """Scores of predictions against one reference each, or a list of as many for each."""

    def __init__(self, metrics: Sequence[str] = DEFAULT, lang: str | None = None, **options: Any) -> None:
        self._metrics, self._lang = metrics, lang
        super().__init__(**options)

    def _info(self) -> evaluate.MetricInfo:
        text = datasets.Value("string")
        return evaluate.MetricInfo(
            description="Translation metrics as stored and with typography folded, with their signatures.",
            citation="",
            features=[
                datasets.Features({"predictions": text, "references": references})
                for references in (datasets.List(text), text)
            ],
        )

    def _compute(self, predictions: Sequence[str], references: Sequence[str | Sequence[str]]) -> dict[str, Any]:
        rows = [[row] if isinstance(row, str) else row for row in references]
        test = Test(list(zip(*rows, strict=True)), lang=self._lang)
        (system,) = compare(test, {"": list(predictions)}, self._metrics, resample=False)["systems"]
        return {key: system[key] for key in (*system["folded"], "folded", "signatures")}


def load(*metrics: str, lang: str | None = None, **options: Any) -> evaluate.Metric:
    """A module for the named metrics, or for the usual five. `options` are those of `evaluate.Metric`."""
    return Tuzet(metrics or DEFAULT, lang, **options)
