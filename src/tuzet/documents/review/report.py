"""What the web page and the spreadsheet both show."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field

import regex

from tuzet.documents.review.display import Edited
from tuzet.documents.review.keys import Key, digest
from tuzet.reasons import Reason

_PLACES = {"line": "place-line", "paragraph": "place-paragraph", "cell": "place-cell", "unit": "place-unit"}
_PLACES |= {"hidden": "place-hidden", "partly hidden": "place-partly-hidden"}
_PLACE_WORD = regex.compile(r"(?<!\S)(?:line|paragraph|cell|unit)(?!\S)|(?<=\()(?:partly )?hidden(?=\)$)")


@dataclass
class Report:
    """The segments that a reviewer is shown.

    Attributes:
        title: The name of their file.
        lang: Its language, if that is known.
        report_lang: The language of the reviewer.
        need: How much a segment needs a person.
        limit: Show only so many segments, those of the greatest `need`.
        total: The number of segments in the file, listed or not.
    """

    title: str
    lang: str | None
    report_lang: str
    need: Callable[[Edited], float]
    limit: int | None = None
    total: int = 0
    _listed: list[tuple[Key, Edited]] = field(default_factory=list)

    def add(self, segment: Edited, *, listed: bool) -> None:
        """Count the file's next segment, and keep it if it is to be `listed`."""
        self.total += 1
        if listed:
            key = Key(self.lang or "", self.total, digest(segment.result.mt), digest(segment.result.text))
            self._listed.append((key, segment))

    def worst_first(self) -> list[tuple[Key, Edited]]:
        """The listed segments, those most in need of a person first."""
        by_need = sorted(self._listed, key=lambda listed: self.need(listed[1]), reverse=True)
        if self.limit:
            return by_need[: self.limit]
        return sorted(by_need, key=lambda listed: _score(listed[1])) if self.is_scored else by_need

    @property
    def is_scored(self) -> bool:
        return any(segment.result.score is not None for _, segment in self._listed)

    def summary(self) -> str:
        """A sentence or two with the counts."""
        edited = sum(bool(segment.result.edits) for _, segment in self._listed)
        flagged = sum(bool(segment.result.flags) for _, segment in self._listed)
        counts = Reason("review-counts", total=self.total, edited=edited, flagged=flagged).worded(self.report_lang)
        return f"{counts} {self.say('review-score-help' if self.is_scored else 'review-meaning-unchecked')}"

    def say(self, name: str) -> str:
        """The entry of the table of reasons that has this `name` and no arguments, in the reviewer's language."""
        return Reason(name).worded(self.report_lang)

    def place(self, segment: Edited) -> str:
        """`line 7` in the reviewer's language."""
        return _PLACE_WORD.sub(lambda word: self.say(_PLACES[word[0]]), segment.place)


def _score(segment: Edited) -> float:
    """A segment that could not be scored, such as one without a source, goes first if it has an error, or else last."""
    if segment.result.score is not None:
        return segment.result.score
    return -math.inf if any(flag.severity == "error" for flag in segment.result.flags) else math.inf
