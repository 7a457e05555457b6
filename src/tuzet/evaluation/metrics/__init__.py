"""The metrics. Each module lists its own in `METRICS`."""

import pkgutil
from importlib import import_module

from tuzet.errors import unknown
from tuzet.evaluation.metrics.base import Metric

DEFAULT = ("bleu", "chrf++", "ter", "wer", "atec")


def metric_kinds() -> dict[str, type[Metric]]:
    modules = (import_module(f"{__name__}.{module.name}") for module in pkgutil.iter_modules(__path__))
    return {kind.name: kind for module in modules for kind in getattr(module, "METRICS", ())}


def get_metric(name: str, lang: str | None = None) -> Metric:
    if name.lower() not in (kinds := metric_kinds()):
        raise unknown("metric", name, kinds)
    return kinds[name.lower()](lang)
