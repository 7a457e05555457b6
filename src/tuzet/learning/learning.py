"""Learning a memory from post-edits and translation memories."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import astuple, replace

from tuzet.languages.pack import Pack, load_pack
from tuzet.learning.calibration import Calibration, calibrate
from tuzet.learning.store import DEFAULT_THRESHOLD, Memory, Pair, Unit
from tuzet.learning.tokens import abbreviations_of, parallel_sentences
from tuzet.learning.trials import Trials
from tuzet.learning.wording import MAX_PAIRS, index_units, sentence_pairs

__all__ = ["MAX_PAIRS", "as_sentences", "learn"]

log = logging.getLogger(__name__)

MIN_CHECKED = 60
"""Fewer sentences say too little of the shipped gate to overrule it."""


def learn(memory: Memory, pairs: Iterable[Pair] = (), *, units: Iterable[Unit] = ()) -> tuple[Memory, Calibration]:
    """`memory` with more text, and its edits and its gate learned afresh from all of it.

    Args:
        memory: What was learned before. Its `rules`, `never` and `trust` are kept.
        pairs: New post-edits.
        units: New segments of a translation memory.

    Returns:
        The new memory, and what its gate did to post-edits that were held out, if there were enough.
    """
    pack = load_pack(memory.lang)
    added = [*memory.pairs, *(line for pair in pairs for line in _lines(pair))]
    newest = {(pair.mt, pair.src): place for place, pair in enumerate(added)}
    kept = [added[place] for place in sorted(newest.values())]
    all_units = list(reversed(dict.fromkeys(reversed([*memory.units, *_sentence_units(units, pack)]))))

    sentences = sentence_pairs(kept, pack)
    trials = Trials(sentences, pack)
    gate = Calibration(None, DEFAULT_THRESHOLD, [], [])
    if len(sentences) >= MIN_CHECKED:
        # A translation memory often holds the post-edits themselves, and would give each its own answer.
        sources = {_spaced(pair.src) for pair in [*kept, *sentences]}
        others = [unit for unit in all_units if unit.src not in sources]
        gate = calibrate(memory.lang, sentences, trials, index_units(others, pack))
    learned = replace(memory, version=Memory.version, edits=trials.learned(), pairs=kept, units=all_units)
    return replace(learned, ranker=gate.ranker, threshold=gate.threshold), gate


def as_sentences(pairs: Iterable[Pair], pack: Pack | None) -> list[Pair]:
    """The sentences that `learn` makes of `pairs`."""
    return sentence_pairs([line for pair in pairs for line in _lines(pair)], pack)


def _spaced(text: str) -> str:
    return " ".join(text.split())


def _split_lines(text: str) -> list[str]:
    return text.strip().replace("\r\n", "\n").replace("\r", "\n").split("\n")


def _lines(pair: Pair) -> list[Pair]:
    """The chain edits line by line, so a pair of several lines is of use only if they correspond."""
    mt, pe, src = map(_split_lines, astuple(pair))
    if len(mt) != len(pe):
        log.info("dropped a pair whose mt has %d lines and pe %d: %r", len(mt), len(pe), mt[0][:40])
        return []
    rows = zip(mt, pe, src if len(src) == len(mt) else [""] * len(mt), strict=True)
    return [Pair(*map(str.strip, row)) for row in rows if row[0].strip() and row[1].strip()]


def _sentence_units(units: Iterable[Unit], pack: Pack | None) -> Iterable[Unit]:
    """Each unit on one line. One of several sentences is kept whole, to be recalled, and also sentence by sentence."""
    abbreviations = abbreviations_of(pack)
    for unit in units:
        texts: Sequence[str] = _spaced(unit.src), unit.tgt.strip()
        if not all(texts):
            continue
        if len(_split_lines(texts[1])) > 1:
            texts = texts[0], _spaced(texts[1])
        yield Unit(*texts)
        for source, target in parallel_sentences(texts, abbreviations):
            yield Unit(texts[0][slice(*source)], texts[1][slice(*target)])
