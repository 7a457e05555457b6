"""A visitor's corrections. They live in the visitor's browser, and come with each request."""

import json
from collections.abc import Sequence
from pathlib import Path

from config import LIMITS
from refusals import Refusal
from schemas import Correction, Corrections
from tuzet import Memory, Pair, Unit, learn


def memory_of(corrections: Sequence[Correction], units: Sequence[Sequence[str]], lang: str) -> Memory | None:
    """What `tuzet learn` makes of the corrections in `lang`, and of a translation memory's sources and targets."""
    pairs = [Pair(each.mt, each.pe, each.src) for each in corrections if each.lang == lang]
    if not (pairs or units):
        return None
    memory, _ = learn(Memory(lang), pairs, units=[Unit(source, target) for source, target in units])
    return memory


def collect(path: Path, asked: Corrections) -> dict[str, int]:
    """Add the corrections to the operator's file."""
    with path.open("a", encoding="utf-8") as stream:
        if stream.tell() > LIMITS.collected:
            raise Refusal("not-collected", 507)
        for correction in asked.corrections:
            print(json.dumps(correction.model_dump(), ensure_ascii=False), file=stream)
    return {"collected": len(asked.corrections)}
