"""A visitor's corrections. They live in the visitor's browser, and come with each request."""

import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from config import LIMITS
from refusals import Refusal
from schemas import Correction, Corrections
from tuzet.stages.memory import Memory, Pair
from tuzet.stages.memory.learning import learn
from tuzet.text.diff import diff
from tuzet.text.edits import apply_edits, landed
from tuzet.training.house_style import losing_rules


def memory_of(corrections: Sequence[Correction], lang: str) -> Memory | None:
    own = [correction for correction in corrections if correction.lang == lang]
    if not own:
        return None
    learned, _ = learn(Memory(lang), [Pair(_unmended(pair), pair.pe, pair.src) for pair in own], trusting=True)
    pairs = [Pair(pair.mt, pair.pe, pair.src) for pair in own]
    return replace(learned, pairs=pairs, rules=losing_rules(pairs, lang))


def _unmended(correction: Correction) -> str:
    """The MT with the chain's edits, but for the places that the visitor changed.

    Learning from the bare MT would take the chain's edits for the visitor's, and turn every Thursday into Friday.
    """
    chain, own = diff(correction.mt, correction.shown), diff(correction.shown, correction.pe)
    kept = [
        edit
        for edit, (start, end) in zip(chain, landed(chain), strict=True)
        if not any(max(start, other.start) < min(end, other.end) or start == other.start for other in own)
    ]
    return apply_edits(correction.mt, kept)


def collect(path: Path, asked: Corrections) -> dict[str, int]:
    """Add the corrections to the operator's file."""
    with path.open("a", encoding="utf-8") as stream:
        if stream.tell() > LIMITS.collected:
            raise Refusal("not-collected", 507)
        for correction in asked.corrections:
            print(json.dumps(correction.model_dump(exclude={"shown"}), ensure_ascii=False), file=stream)
    return {"collected": len(asked.corrections)}
