"""What a metric is: counts for each line, and a score from their sum."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

Counts = NDArray[np.float64]
References = Sequence[Sequence[str]]
"""One list of lines for each reference translation."""


class Metric:
    """A corpus metric for text in `lang`, computed from counts that add up over lines."""

    name: ClassVar[str]
    """Its key in `--metrics` and in JSON."""
    title: ClassVar[str]
    lower_is_better: ClassVar[bool] = False
    needs_pack: ClassVar[bool] = False

    def __init__(self, lang: str | None = None) -> None:
        self.lang = lang
        self._known: dict[tuple[str, ...], Sequence[float]] = {}

    def count_line(self, hypothesis: str, references: Sequence[str]) -> Sequence[float]:
        raise NotImplementedError

    def score(self, totals: Counts) -> float:
        """From 0 to 100; an error rate can pass 100."""
        raise NotImplementedError

    def signature(self, references: int) -> str:
        raise NotImplementedError

    def count(self, hypotheses: Sequence[str], references: References) -> Counts:
        """A row for each line. Post-editing leaves most lines alone, so a line met before is not counted again."""
        lines = list(zip(hypotheses, *references, strict=True))
        for line in lines:
            if line not in self._known:
                self._known[line] = self.count_line(line[0], line[1:])
        return np.array([self._known[line] for line in lines], dtype=float)

    def corpus_score(self, hypotheses: Sequence[str], references: References) -> float:
        return self.score(self.count(hypotheses, references).sum(0))
