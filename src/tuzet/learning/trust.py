"""How far to trust each of several MT systems, learned from validation lines."""

from collections.abc import Sequence

import numpy as np

from tuzet.learning.consensus import agreement, support
from tuzet.learning.gate.objective import is_significant

WEIGHTS = (1.0, 0.0, 0.5, 0.8, 1.25, 2.0, 4.0, 16.0)
ROUNDS = 2
MAX_LINES = 2000


def learn_trust(outputs: Sequence[Sequence[str]], references: Sequence[str]) -> list[float]:
    """`outputs` has every system's translation for each line. A weight moves only for a gain beyond chance."""
    lines = list(zip(outputs, references, strict=True))[:MAX_LINES]
    tables = [np.array(agreement([*texts, reference])) for texts, reference in lines]

    def quality(trust: Sequence[float]) -> np.ndarray:
        return np.array([table[-1, np.argmax(support(table[:-1, :-1].tolist(), trust))] for table in tables])

    trust = [1.0] * len(outputs[0])
    for system in [*range(len(trust))] * ROUNDS:
        now = quality(trust)
        options = [[*trust[:system], weight, *trust[system + 1 :]] for weight in WEIGHTS]
        gains = [quality(option) - now for option in options]
        sure = [gain.sum() if is_significant(gain) else 0 for gain in gains]
        if max(sure) > 0:
            trust = options[int(np.argmax(sure))]
    return trust
