"""sacreBLEU's count of TER's edits, several times as fast."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from rapidfuzz.distance import Levenshtein
from sacrebleu.metrics import lib_ter


def count_edits(hypothesis: Sequence[str], reference: Sequence[str]) -> int:
    """The shifts, insertions, deletions and substitutions that turn the words of `hypothesis` into `reference`.

    sacreBLEU tries each shift with a banded edit distance, in Python. The exact distance is far quicker and never
    greater, so a shift that wins by it also wins by the banded one, provided that the two agree on that shift.
    """
    if not reference:
        return len(hypothesis)
    numbers: dict[str, Any] = {}
    words, wanted = ([numbers.setdefault(word, len(numbers)) for word in line] for line in (hypothesis, reference))
    banded, shifts, tried = lib_ter.BeamEditDistance(wanted), 0, 0
    distance, trace = banded(words)
    while True:
        exact = partial(_exact_if_shifted, words, (distance, trace), wanted)
        gain, shifted, tried_now = lib_ter._shift(words, wanted, exact, tried)
        if gain > 0 and (after := banded(shifted))[0] != distance - gain:
            gain, shifted, tried_now = lib_ter._shift(words, wanted, banded, tried)
            after = banded(shifted)
        if gain <= 0 or tried_now >= lib_ter._MAX_SHIFT_CANDIDATES:
            return shifts + distance
        words, (distance, trace), shifts, tried = shifted, after, shifts + 1, tried_now


def _exact_if_shifted(unshifted: list[Any], known: tuple[int, str], wanted: list[Any], words: list[Any]) -> Any:
    """A distance with its trace. Only the unshifted words need one."""
    return known if words is unshifted else (Levenshtein.distance(words, wanted), "")
