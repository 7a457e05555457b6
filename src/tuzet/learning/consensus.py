"""Second opinions: of several systems' translations of a line, the one that agrees most with the others."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from tuzet.checks.markup import Addresses, Tags
from tuzet.checks.numbers import Numbers
from tuzet.checks.placeholders import Placeholders
from tuzet.errors import InputError
from tuzet.reasons import Reason
from tuzet.rules.base import Setup, Step
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment
from tuzet.text.words import fold

ORDERS = (2, 4, 6)


def agreement(texts: Sequence[str]) -> list[list[float]]:
    """Each text against each, from 0 to 1: the F-score of their character n-grams, with typography folded."""
    joined = ["".join(fold(text).split()) for text in texts]
    grams = [Counter(text[at : at + size] for size in ORDERS for at in range(len(text) - size + 1)) for text in joined]
    return [[2 * (one & other).total() / max(one.total() + other.total(), 1) for other in grams] for one in grams]


def support(matrix: Sequence[Sequence[float]], trust: Sequence[float]) -> list[float]:
    """Rounded, so that a tie stays one."""
    return [round(sum(weight * value for weight, value in zip(trust, row, strict=True)), 9) for row in matrix]


class Consensus(Step):
    """Minimum Bayes risk selection in `lang`. `read` makes a segment of a line, and `trust` weighs the systems."""

    stage = rule = "consensus"
    builtin, whole_line = False, True

    def __init__(
        self, lang: str, setup: Setup | None, read: Callable[[str, str | None], Segment], trust: Sequence[float]
    ) -> None:
        self._checks = [check(lang, setup) for check in (Numbers, Placeholders, Tags, Addresses)]
        self._read, self._trust = read, trust

    def edits(self, segment: Segment) -> Iterator[Edit]:
        if not segment.others or segment.is_confirmed():
            return
        texts = [text.strip() for text in (segment.text, *segment.others)]
        if self._trust and len(self._trust) != len(texts):
            raise InputError(f"the memory learned to weigh {len(self._trust)} systems, but {len(texts)} were given")
        scores = support(agreement(texts), self._trust or [1.0] * len(texts))
        unusable = not texts[0] or segment.foreign
        for system in sorted(range(len(texts)), key=lambda system: -scores[system]):
            if system == 0 and not unusable:
                return
            if system and texts[system] and self._is_sound(texts[system], segment):
                if unusable:
                    reason = Reason("second-opinion-fills", system=system)
                else:
                    reason = Reason("second-opinion-agrees", system=system)
                start = segment.text.index(texts[0])
                yield segment.edit(start, start + len(texts[0]), texts[system], reason)
                return

    def _is_sound(self, text: str, segment: Segment) -> bool:
        """Its language is right, and it has the numbers and markup of the source or, without one, of the MT."""
        other = self._read(text, segment.source or segment.text)
        kept = all(segment.text[start:end] in text for start, end, kind in segment.protected if kind == "user")
        errors = (flag for check in self._checks for flag in check.flags(other) if flag.severity == "error")
        return kept and not other.foreign and len(text.splitlines()) == 1 and not any(errors)
