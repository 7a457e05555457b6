"""Learning a memory from post-edits."""

import logging
import math
from collections.abc import Iterable, Sequence
from dataclasses import astuple, replace
from typing import NamedTuple

from tuzet.evaluation.gain import ClearGain
from tuzet.languages.pack import Pack, load_pack
from tuzet.stages.memory.patterns import Matcher, Pattern
from tuzet.stages.memory.store import Learned, Memory, Pair
from tuzet.stages.memory.trials import Judge, Trial, Trials, is_word_for_word
from tuzet.text.edits import Edit, apply_edits

log = logging.getLogger(__name__)

FOLDS = 5
MAX_PAIRS = 50_000
"""Edits are learned from the newest pairs; all pairs are recalled."""
MAX_WORDS = 200
CHECKED_LINES = 500
HARM = 2.0
"""A wrong edit is worse than a missed one, so a word harmed weighs as much as this many mended."""


class Strictness(NamedTuple):
    caution: float
    """Standard errors by which a pattern must gain, leaving out the pair that speaks most for it."""
    once: bool = False
    """Also keep a word for a word that no other pair could test."""


class Record(NamedTuple):
    merit: float
    """What a pattern can be expected to gain at a new place."""
    sureness: float | None
    """Its gain in standard errors; None if only one pair shows it."""


LEVELS = [Strictness(0.0, once=True), Strictness(0.3), Strictness(0.9), Strictness(2.0), Strictness(3.0)]
UNTESTED = LEVELS[2]


HeldOut = dict[str, tuple[float, float]]
"""By metric: the score of some pairs' MT, and of that MT edited with what was learned without them."""


def learn(memory: Memory, pairs: Iterable[Pair], *, trusting: bool = False) -> tuple[Memory, HeldOut]:
    """`memory` with more pairs, and its edits learned afresh from all of them.

    Args:
        memory: What was learned before. Its `rules`, `never` and `trust` are kept.
        pairs: New post-edits.
        trusting: Keep every word correction that no pair contradicts, for a person who corrects as they go.
    """
    added = [*memory.pairs, *(line for pair in pairs for line in _lines(pair))]
    newest = {(pair.mt, pair.src): place for place, pair in enumerate(added)}
    kept = [added[place] for place in sorted(newest.values())]
    usable = usable_pairs(kept)
    pack = load_pack(memory.lang)
    trials = Trials(usable, pack)
    level, held_out = (LEVELS[0], {}) if trusting else _validate(usable, trials, pack)
    edits = (
        [_learned(pattern, trials.results[pattern]) for pattern in _select(_records(trials), level)] if level else []
    )
    return replace(memory, pairs=kept, edits=edits), held_out


def usable_pairs(pairs: Sequence[Pair]) -> list[Pair]:
    """Those that edits are learned from: the newest, without the very long ones."""
    return [pair for pair in pairs[-MAX_PAIRS:] if max(pair.mt.count(" "), pair.pe.count(" ")) < MAX_WORDS]


def _lines(pair: Pair) -> list[Pair]:
    """The chain edits line by line, so a pair of several lines is of use only if they correspond."""
    mt, pe, src = (text.strip().replace("\r\n", "\n").replace("\r", "\n").split("\n") for text in astuple(pair))
    if len(mt) != len(pe):
        log.info("dropped a pair whose mt has %d lines and pe %d: %r", len(mt), len(pe), mt[0][:40])
        return []
    rows = zip(mt, pe, src if len(src) == len(mt) else [""] * len(mt), strict=True)
    return [Pair(*map(str.strip, row)) for row in rows if row[0].strip() and row[1].strip()]


def _validate(pairs: Sequence[Pair], trials: Trials, pack: Pack | None) -> tuple[Strictness | None, HeldOut]:
    """The level that does best in cross-validation, of those at which chrF++ and TER both gain."""
    folds = [_records(trials, fold) for fold in range(FOLDS)]
    edited = {
        level: _cross_validate(pairs, trials, [Matcher(_select(fold, level), pack) for fold in folds])
        for level in LEVELS
    }
    judges = [Judge(pair) for pair in pairs]

    def worth(level: Strictness) -> float:
        changed = (row for row, pair in enumerate(pairs) if edited[level][row] != pair.mt)
        gains = (judges[row].errors(pairs[row].mt) - judges[row].errors(edited[level][row]) for row in changed)
        return sum(gain if gain > 0 else HARM * gain for gain in gains)

    rows = range(0, len(pairs), len(pairs) // CHECKED_LINES + 1)
    mt, pe = [pairs[row].mt for row in rows], [pairs[row].pe for row in rows]
    gain = ClearGain(mt, pe)
    worths = {level: worth(level) for level in LEVELS}
    for level in sorted(LEVELS, key=lambda level: (-worths[level], -level.caution)):
        if worths[level] >= 0 and gain(texts := [edited[level][row] for row in rows]):
            return level, gain.scores(texts)
    # With few pairs, no fold holds a pattern twice; each pattern's own test is then all the evidence there is.
    untested = all(text == pair.mt for text, pair in zip(edited[UNTESTED], pairs, strict=True))
    return UNTESTED if untested else None, {}


def _cross_validate(pairs: Sequence[Pair], trials: Trials, matchers: Sequence[Matcher]) -> list[str]:
    texts = []
    for line, pair in enumerate(pairs):
        chosen = matchers[line % FOLDS].choose(pair.mt, trials.matches[line])
        texts.append(apply_edits(pair.mt, [Edit(start, end, pair.mt[start:end], new) for _, start, end, new in chosen]))
    return texts


def _records(trials: Trials, without_fold: int | None = None) -> dict[Pattern, Record]:
    """The patterns that gain at all, the surest first."""
    records = {}
    for pattern, results in trials.results.items():
        if without_fold is not None:
            # Only a pattern that the other folds suggest, and that this fold can show, matters here.
            others = [trial for trial in results if trial.line % FOLDS != without_fold]
            if len(others) == len(results) or all(line % FOLDS == without_fold for line in trials.origins[pattern]):
                continue
            results = others
        if results and (record := _record(pattern, results)):
            records[pattern] = record
    return dict(sorted(records.items(), key=lambda item: (-item[1].merit, item[0].kind, item[0].key, item[0].after)))


def _record(pattern: Pattern, results: Sequence[Trial]) -> Record | None:
    best = max(results, key=lambda trial: trial.gain)
    held_out = [trial for trial in results if trial.line != best.line]
    if not held_out:
        return Record(0.05 * best.gain, None) if min(best.words, best.gain) > 0 and is_word_for_word(pattern) else None
    words, characters = sum(trial.words for trial in held_out), sum(trial.characters for trial in held_out)
    if words < 0 or words + characters <= 0 or characters < -0.3 * words:
        return None
    sureness = (words + characters) / math.hypot(*(trial.gain for trial in held_out))
    return Record((words + characters + best.gain / 2) / (len(held_out) + 2), sureness)


def _select(records: dict[Pattern, Record], level: Strictness) -> list[Pattern]:
    """The patterns that pass, without those that a wider or a surer one makes needless."""
    passed = dict.fromkeys(
        pattern
        for pattern, (_, sureness) in records.items()
        if (level.once if sureness is None else sureness > level.caution)
    )
    needed = [p for p in passed if p.key == p.before or Pattern(p.kind, p.before, p.after) not in passed]
    surest = {(p.before, p.left, p.right): p for p in reversed(needed) if p.kind == "phrase"}
    return [p for p in needed if p.kind != "phrase" or surest[p.before, p.left, p.right] is p]


def _learned(pattern: Pattern, results: Sequence[Trial]) -> Learned:
    helped, harmed = sum(trial.gain > 0 for trial in results), sum(trial.words < 0 for trial in results)
    return Learned(pattern.kind, pattern.before, pattern.after, pattern.left, pattern.right, helped, harmed)
