"""Fitting a memory's gate, or an editor's, by cross-validation on the user's own text."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import NamedTuple

from tuzet.learning.decision import Decider
from tuzet.learning.entries import index_of
from tuzet.learning.gate.calibration import PARTS, Calibration, Example, calibrate
from tuzet.learning.gate.gate import OPEN, SUGGEST_FROM, shipped_gate
from tuzet.learning.gate.kinds import FORM, SYNONYM
from tuzet.learning.index import MemoryIndex
from tuzet.learning.lessons.records import Records
from tuzet.learning.limits import Limits
from tuzet.learning.memory import Memory, Pair, Unit
from tuzet.learning.opened import memory_proposers
from tuzet.learning.proposers.base import Proposer, propose
from tuzet.learning.sentence import Sentence
from tuzet.learning.steps import BATCH
from tuzet.learning.tokens import official, spaced

FOLDS = 9
"""Each is a run of neighbouring pairs, since those of one document would flatter each other."""
MAX_HELD_OUT = 4000
MIN_CHECKED = 60
"""Fewer post-edited sentences say too little of the shipped gate to overrule it."""
MIN_OWN, MAX_SHIPPED = 200, 1000
"""Trees are fitted from the first number of sentences on, and the shipped ones compete with them up to the second."""
MIN_UNITS, MAX_RIGHT_UNITS, RIGHT_SHARE = 200, 3000, 0.15
"""From so many segments on, up to so many of them and such a share are held out as right text."""
EDITORS_RIGHT_TEXT = 0.001
"""An editor may change a smaller share than a memory. Its changes come on top, and few sentences are new to it."""
WITHOUT_SOURCE = 5
"""Every fifth sentence is also shown without its source, as a line may come."""


class Fold(NamedTuple):
    """Some post-edits, with a memory that was learned without them."""

    pairs: Sequence[Pair]
    memory: MemoryIndex
    proposers: Sequence[Proposer]


def examples_of(
    rows: Sequence[tuple[str, str, str | None]],
    index: MemoryIndex,
    proposers: Sequence[Proposer],
    limits: Limits,
    part: int | None = None,
    tolerated: Sequence[str] = (),
) -> Iterator[Example]:
    """What `proposers` make of some sentences.

    Args:
        rows: Each sentence, its source, and its right text, which is None if it is right itself.
        index: The memory that the proposers look things up in.
        proposers: They have seen none of the rows.
        limits: Those of the chain.
        part: As for `Example`. By default the rows are cut into as many runs as there are parts.
        tolerated: As for `Example`.
    """
    for at in range(0, len(rows), BATCH):
        batch = rows[at : at + BATCH]
        sentences = [
            Sentence(limits.read(official(text, index.pack), source or None), index) for text, source, _ in batch
        ]
        for place, (proposed, (*_, right)) in enumerate(
            zip(propose(sentences, proposers, OPEN), batch, strict=True), at
        ):
            own = place * PARTS // len(rows) if part is None else part
            yield Example(Decider(proposed, limits), right and official(right, index.pack), own, tolerated)


def fit_memory(
    index: MemoryIndex, records: Records, limits: Limits, others: Sequence[Proposer], harm: float
) -> tuple[Calibration, list[Fold]]:
    """A memory's gate, and the folds in which it was cross-validated.

    Args:
        index: All of the memory's text.
        records: The lessons of its post-edits.
        limits: Those of the chain that it will serve.
        others: Further proposers, which are judged with its own.
        harm: As `objective.HARM`.
    """
    pairs = index.pairs
    right_units = held_out_units(index.units)
    # A translation memory often holds the post-edits themselves, and would give each its own answer.
    hidden = {spaced(pair.src) for pair in pairs} | {unit.src for unit in right_units}
    base = MemoryIndex(index.lang, pairs, [unit for unit in index.units if unit.src not in hidden])
    examples: list[Example] = []
    teaching: list[Example] = []
    if right_units:
        sources = {unit.src for unit in right_units}
        own = base.with_pairs([pair for pair in pairs if spaced(pair.src) not in sources])
        rows = [(unit.tgt, unit.src, None) for unit in right_units]
        examples += examples_of(rows, own, [*others, *memory_proposers(records.lessons(), own)], limits)
    folds = list(_folds(base, records, others)) if len(pairs) >= MIN_CHECKED else []
    for part, (own_pairs, own, proposers) in enumerate(folds):
        shown = (own, proposers, limits, part)
        examples += examples_of([(pair.mt, pair.src, pair.pe) for pair in own_pairs], *shown)
        # Post-editors leave much of the MT as it is, so their texts are less uniform than a translation memory's.
        examples += examples_of([(pair.pe, pair.src, None) for pair in own_pairs[::2]], *shown, (FORM, SYNONYM))
        teaching += examples_of([(pair.mt, "", pair.pe) for pair in own_pairs[::WITHOUT_SOURCE] if pair.src], *shown)

    # Pairs without sources cannot teach the trees what a translation memory is worth.
    usable = sum(bool(pair.src or not index.units) for fold in folds for pair in fold.pairs)
    rivals = []
    if usable >= MIN_OWN:
        rivals.append(calibrate(examples, harm=harm, teaching=teaching))
    if usable < MAX_SHIPPED or not rivals[0].gate.trees:
        rivals.append(calibrate(examples, harm=harm, prior=shipped_gate()))
    return max(rivals, key=lambda each: each.worth), folds


def held_out_units(units: Sequence[Unit], most: int = MAX_RIGHT_UNITS) -> list[Unit]:
    """They are drawn at random, so that their near copies stay in the memory, as those of a new text's would."""
    count = min(int(RIGHT_SHARE * len(units)), most) if len(units) >= MIN_UNITS else 0
    return [units[row] for row in sorted(Random(1).sample(range(len(units)), count))]


def fold_of_units(units: Sequence[Unit], memory: Memory) -> Fold:
    """Those of the `units` that a memory took in, each as an MT that needs no edit, with the rest of the memory."""
    index, sources = index_of(memory), {spaced(unit.src) for unit in units}
    pairs = [pair for pair in index.pairs if spaced(pair.src) not in sources]
    rest = MemoryIndex(index.lang, pairs, [unit for unit in index.units if unit.src not in sources])
    right = {unit.src: Pair(unit.tgt, unit.tgt, unit.src) for unit in index.units if unit.src in sources}
    return Fold(list(right.values()), rest, memory_proposers(memory.edits, rest))


def _folds(index: MemoryIndex, records: Records, others: Sequence[Proposer]) -> Iterator[Fold]:
    """The newest pairs come first."""
    pairs = index.pairs
    size = min(math.ceil(len(pairs) / FOLDS), MAX_HELD_OUT // PARTS)
    for end in range(len(pairs), max(len(pairs) - MAX_HELD_OUT + size - 1, 0), -size):
        rows = range(max(end - size, 0), end)
        own = index.with_pairs([*pairs[: rows.start], *pairs[rows.stop :]])
        lessons = records.lessons(rows, only_theirs=True)
        yield Fold(pairs[rows.start : rows.stop], own, [*others, *memory_proposers(lessons, own)])


def fit_editor(
    editor: Proposer,
    folds: Sequence[Fold],
    units: Fold,
    memory: Calibration | None,
    limits: Limits,
    harm: float,
) -> Calibration:
    """The gate of an editor that revises a memory's drafts, or that works alone.

    Args:
        editor: It has seen none of the folds' pairs.
        folds: Each with a memory that has not either, which may be empty.
        units: Segments of a translation memory that it has not seen either, as `fold_of_units` gives them.
        memory: The cross-validation of that memory's gate in the same folds, if it has any text.
        limits: Those of the chain.
        harm: As `objective.HARM`.
    """
    from tuzet.learning.proposers.beams import Shortlist

    drafts = dict(zip(zip(memory.mt, memory.pe, strict=True), memory.edited, strict=True)) if memory else {}
    examples: list[Example] = []
    right: list[Example] = []

    def with_editor(proposers: Sequence[Proposer], part: int) -> list[Proposer]:
        return [*proposers, Shortlist(memory.part_gates[part]), editor] if memory and memory.part_gates else [editor]

    for part, (pairs, index, proposers) in enumerate(folds):
        own = with_editor(proposers, part % PARTS)
        texts = [(official(pair.mt, index.pack), official(pair.pe, index.pack), pair.src) for pair in pairs]
        rows: list[tuple[str, str, str | None]] = [(drafts.get((mt, pe), mt), src, pe) for mt, pe, src in texts]
        examples += examples_of(rows, index, own, limits)
        rows = [(pe, src, None) for _, pe, src in texts]
        right += examples_of(rows, index, own, limits, None, (FORM, SYNONYM))
    # The parts run across the folds, so that few documents are in two.
    for place, pair in enumerate(zip(examples, right, strict=True)):
        for example in pair:
            example.part = place * PARTS // len(right)
    rows = [(pair.pe, pair.src, None) for pair in units.pairs]
    right += examples_of(rows, units.memory, with_editor(units.proposers, 0), limits)
    found = calibrate([*examples, *right], harm=harm, right_text=EDITORS_RIGHT_TEXT)
    return found._replace(gate=replace(found.gate, suggest_from=SUGGEST_FROM))
