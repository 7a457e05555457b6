"""A unigram F-score in which a right stem with a wrong ending earns half a match."""

from collections import Counter
from collections.abc import Sequence
from functools import cache

from tuzet.errors import InputError
from tuzet.evaluation.metrics.unigram import UnigramF
from tuzet.languages.analysis import analyze
from tuzet.languages.pack import load_pack

STEM_CREDIT = 0.5


class StemF(UnigramF):
    """The unigram F-score over stems, for a `lang` that has a pack."""

    name, title = "stem-f", "Stem F"
    needs_pack = True

    def __init__(self, lang: str | None = None) -> None:
        super().__init__(lang)
        if not (pack := load_pack(lang) if lang else None):
            raise InputError("stem-f needs a language with a grammar: give --lang kk or --lang uz")
        self._stem = cache(lambda word: pack.to_working(analyze(word, pack).stem))

    def matched(self, hypothesis: Sequence[str], reference: Sequence[str]) -> float:
        written, wanted = Counter(hypothesis), Counter(reference)
        left, missed = (Counter(map(self._stem, rest.elements())) for rest in (written - wanted, wanted - written))
        return (written & wanted).total() + STEM_CREDIT * (left & missed).total()

    def signature(self, references: int) -> str:
        return f"{super().signature(references)}|lang:{self.lang}|stem:{STEM_CREDIT}"
