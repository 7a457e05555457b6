"""The metrics. To add one, write a subclass of `Metric` and name it in `METRICS`."""

from tuzet.errors import unknown
from tuzet.evaluation.metrics.base import Metric
from tuzet.evaluation.metrics.sacre import Bleu, Chrf, ChrfPlusPlus, Ter
from tuzet.evaluation.metrics.stem import StemF
from tuzet.evaluation.metrics.unigram import Atec, Cosine, Jaccard, Precision, Recall, UnigramF
from tuzet.evaluation.metrics.wer import Wer

METRICS = (Bleu, Chrf, ChrfPlusPlus, Ter, StemF, Precision, Recall, UnigramF, Atec, Jaccard, Cosine, Wer)
DEFAULT = ("bleu", "chrf++", "ter", "wer", "atec")


def metric_kinds() -> dict[str, type[Metric]]:
    """Each metric's class, by its name."""
    return {kind.name: kind for kind in METRICS}


def get_metric(name: str, lang: str | None = None) -> Metric:
    """The metric called `name`, for text in `lang`."""
    if name.lower() not in (kinds := metric_kinds()):
        raise unknown("metric", name, kinds)
    return kinds[name.lower()](lang)
