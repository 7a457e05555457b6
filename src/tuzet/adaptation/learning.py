"""`learn` and `forget`: a memory with more or less text, and all that follows from it fitted afresh."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from tuzet.adaptation.house_style import learn_rules
from tuzet.adaptation.intake import Pairs, Units, admitted, read_pairs, read_units, sound_units
from tuzet.chain import PostEditor
from tuzet.learning.entries import current_pairs, fingerprint, has_text, index_of, lines_of, merged
from tuzet.learning.fitting import Fold, fit_memory
from tuzet.learning.gate.calibration import Calibration
from tuzet.learning.gate.gate import shipped_gate
from tuzet.learning.gate.objective import HARM
from tuzet.learning.gate.trees import load_lightgbm
from tuzet.learning.index import MemoryIndex
from tuzet.learning.lessons.patterns import Lesson
from tuzet.learning.lessons.records import Records
from tuzet.learning.limits import Limits
from tuzet.learning.memory import Memory, Pair, Unit
from tuzet.learning.proposers.base import Proposer
from tuzet.learning.trust import learn_trust
from tuzet.rules.style import Style

GATE_EVERY = 1000
"""From so many post-edits on, `refit` fits the gate only at each multiple. A few more would just redraw its noise."""


class Report(NamedTuple):
    """How a memory's gate was fitted: its `calibration`, and the `folds` of post-edits that were held out for that."""

    calibration: Calibration
    folds: Sequence[Fold]


def learn(
    memory: Memory,
    pairs: Pairs = (),
    *,
    units: Units = (),
    also: Sequence[Sequence[str]] = (),
    proposers: Sequence[Proposer] = (),
    harm: float = HARM,
) -> tuple[Memory, Report]:
    """`memory` with more text, and its lessons, its house style and its gate learned afresh from all of it.

    Args:
        memory: What was learned before, or `Memory(lang)`. What the user has set in it is kept.
        pairs: New post-edits: a file, or several files, `Pair`s or rows with `mt`, `pe` and perhaps `src`.
        units: New segments of a translation memory: a file, or several files, `Unit`s or rows with `src` and `tgt`.
        also: For each other MT system, its translation for each of `pairs`. It is learned how far to trust each.
        proposers: Your own, to be calibrated with the memory's. Give `PostEditor` the same ones.
        harm: A sentence made worse weighs as much as so many made better. At 1, right text may change too.

    Returns:
        The new memory, and what its gate did to the text that was held out, if there was enough.
    """
    if sys.platform == "darwin":
        load_lightgbm()  # It is needed last, and a Mac may well be unable to load it.
    lang = memory.lang
    new_pairs, new_units = read_pairs(pairs, lang), read_units(units, lang)
    if also:
        outputs = list(zip((pair.mt for pair in new_pairs), *also, strict=True))
        memory = replace(memory, trust=learn_trust(outputs, [pair.pe for pair in new_pairs]))
    known = set(memory.units)
    new_units = admitted(new_units, memory)
    sound = known.union(
        sound_units([unit for unit in new_units if unit not in known], lang, PostEditor(lang, neural=False).limits)
    )
    all_pairs = current_pairs(
        [*memory.pairs, *admitted([line for pair in new_pairs for line in lines_of(pair)], memory)]
    )
    return _refitted(
        memory,
        replace(memory, pairs=all_pairs, units=merged(memory.units, filter(sound.__contains__, new_units))),
        proposers,
        harm,
    )


def refit(memory: Memory, had: int = 0) -> Memory:
    """`memory` learned afresh from the text that it has. It runs unattended, so the user's own `threshold` stays.

    So does the gate, unless it is due by `GATE_EVERY` since the memory `had` so many post-edits.
    """
    pairs = current_pairs(memory.pairs)
    if 0 < had // GATE_EVERY == len(pairs) // GATE_EVERY:
        return _with_lessons(memory, replace(memory, pairs=pairs))[0]
    fitted = learn(memory)[0]
    thresholds = shipped_gate().thresholds if memory.thresholds is None else memory.thresholds
    is_own = thresholds and (memory.threshold is None or memory.threshold > min(thresholds.values()))
    return replace(fitted, threshold=memory.threshold) if is_own else fitted


def forget(memory: Memory, text: str) -> Memory:
    """`memory` without the entries and lessons that have `text`, or that came from a file of that name.

    The entries are not learned again, though their file is.
    """
    entries: list[Pair | Unit] = [*memory.pairs, *memory.units]
    gone = [entry for entry in entries if has_text(entry, text)]
    forgotten = list(dict.fromkeys([*memory.forgotten, *map(fingerprint, gone)]))
    pairs = [pair for pair in memory.pairs if not has_text(pair, text)]
    units = [unit for unit in memory.units if not has_text(unit, text)]
    # A lesson may have the text in a form that no entry has. Leaving it out here deletes it as a user would.
    before = replace(
        memory,
        edits=[lesson for lesson in memory.edits if not has_text(lesson, text)],
        written=memory.written or _written(memory.edits),
    )
    unlearned = [lesson for lesson in memory.unlearned if not has_text(lesson, text)]
    return _refitted(
        before, replace(memory, pairs=pairs, units=units, forgotten=forgotten, unlearned=unlearned), (), HARM
    )[0]


def _with_lessons(before: Memory, memory: Memory) -> tuple[Memory, MemoryIndex, Records, Limits]:
    """`memory` with the house style and the lessons of its new text, and what its gate is fitted from.

    `before` shows which lessons were deleted.
    """
    memory = memory.with_house_style(learn_rules(memory.pairs, memory.lang))
    index = index_of(memory)
    records = Records(index.pairs, index.pack)
    lessons = records.lessons()
    deleted = set(before.written) - set(map(fingerprint, before.edits))
    memory.unlearned = [
        *memory.unlearned,
        *(lesson for lesson in lessons if deleted and fingerprint(lesson) in deleted),
    ]
    vetoes = Memory(memory.lang, never=memory.never, unlearned=memory.unlearned)
    limits = PostEditor(memory.lang, neural=False, memory=vetoes, style=Style(rules=memory.rules)).limits
    lessons = [lesson for lesson in lessons if not limits.is_unlearned(lesson)]
    return replace(memory, edits=lessons, written=_written(lessons)), index, records, limits


def _refitted(before: Memory, memory: Memory, proposers: Sequence[Proposer], harm: float) -> tuple[Memory, Report]:
    """As `_with_lessons`, and with its gate too."""
    memory, index, records, limits = _with_lessons(before, memory)
    calibration, folds = fit_memory(index, records, limits, proposers, harm)
    gate = calibration.gate
    is_shipped = gate.trees is shipped_gate().trees
    fitted = replace(
        memory,
        ranker=None if is_shipped else gate.trees,
        threshold=min(gate.thresholds.values(), default=None),
        thresholds=None if is_shipped and gate.thresholds == shipped_gate().thresholds else gate.thresholds,
    )
    return fitted, Report(calibration, folds)


def _written(lessons: Sequence[Lesson]) -> list[str]:
    return list(map(fingerprint, lessons))
