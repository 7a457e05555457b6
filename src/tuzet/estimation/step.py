"""The check of meaning as a step of the chain: a score for each segment, and flags on both sides' words."""

from collections.abc import Sequence
from typing import TYPE_CHECKING
from weakref import WeakKeyDictionary

from tuzet.io.files import StrPath
from tuzet.rules.base import Setup, Step
from tuzet.rules.glossary import Concept
from tuzet.text.results import Flag
from tuzet.text.segment import Segment

if TYPE_CHECKING:
    from tuzet.estimation.judge import Judgement


class Meaning(Step):
    """Compares each segment with its source. One without a source gets no score and no flags.

    Args:
        lang: The language of the translations.
        setup: That language's pack and the user's style, if it has a pack.
        estimator: A folder or a Hub id; by default, the shipped estimator.
        terms: The user's glossary, for suggestions.
    """

    stage = rule = "meaning"
    builtin = False

    def __init__(
        self, lang: str, setup: Setup | None, estimator: StrPath | None = None, terms: Sequence[Concept] = ()
    ) -> None:
        from tuzet.estimation.judge import Judge

        self._judge = Judge(lang, setup, estimator, terms)
        self._judged: WeakKeyDictionary[Segment, Judgement] = WeakKeyDictionary()

    def check(self, segments: Sequence[Segment]) -> list[list[Flag]]:
        return [judgement.flags for judgement in self.judge(segments)]

    def scores(self, segments: Sequence[Segment]) -> list[float | None]:
        return [judgement.score for judgement in self.judge(segments)]

    def judge(self, segments: Sequence[Segment]) -> "list[Judgement]":
        """A segment is estimated again only if its text or its source has changed."""
        new = [segment for segment in segments if not self._is_judged(segment)]
        self._judged.update(zip(new, self._judge(new), strict=True))
        return [self._judged[segment] for segment in segments]

    def _is_judged(self, segment: Segment) -> bool:
        judgement = self._judged.get(segment)
        return judgement is not None and (judgement.text, judgement.source) == (segment.text, segment.source)
