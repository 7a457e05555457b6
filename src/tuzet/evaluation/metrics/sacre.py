"""BLEU, chrF, chrF++ and TER: sacreBLEU's own, with its defaults."""

from collections.abc import Sequence
from typing import Any, ClassVar

import sacrebleu

from tuzet.evaluation.metrics.base import Counts, Metric
from tuzet.evaluation.metrics.ter import count_edits

# TER searches for shifts in cubic time: a line of this many words takes several seconds.
MAX_TER_WORDS = 1000


def too_long_for_ter(line: str) -> bool:
    """Whether `line` has more words than TER can score in good time."""
    return len(line.split()) > MAX_TER_WORDS


class _Sacre(Metric):
    kind: ClassVar[Any]
    options: ClassVar[dict[str, Any]] = {}

    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang)
        self._metric = self.kind(**self.options)

    # These two underscored methods are what sacreBLEU's own significance tests are built on.
    def count_line(self, hypothesis: str, references: Sequence[str]) -> Sequence[float]:
        return self._metric._extract_corpus_statistics([hypothesis], [[line] for line in references])[0]

    def score(self, totals: Counts) -> float:
        return float(self._metric._compute_score_from_stats(totals.tolist()).score)

    def signature(self, references: int) -> str:
        self._metric.num_refs = references
        return str(self._metric.get_signature())


class Bleu(_Sacre):
    """sacreBLEU's BLEU."""

    name, title, kind = "bleu", "BLEU", sacrebleu.BLEU


class Chrf(_Sacre):
    """sacreBLEU's chrF."""

    name, title, kind = "chrf", "chrF", sacrebleu.CHRF


class ChrfPlusPlus(_Sacre):
    """sacreBLEU's chrF with word bigrams."""

    name, title, kind = "chrf++", "chrF++", sacrebleu.CHRF
    options: ClassVar[dict[str, Any]] = {"word_order": 2}


class Ter(_Sacre):
    """sacreBLEU's TER."""

    name, title, kind = "ter", "TER", sacrebleu.TER
    lower_is_better = True

    def count_line(self, hypothesis: str, references: Sequence[str]) -> Sequence[float]:
        words, *wanted = (self._metric._preprocess_segment(line).split() for line in (hypothesis, *references))
        return min(count_edits(words, each) for each in wanted), sum(map(len, wanted)) / len(wanted)
