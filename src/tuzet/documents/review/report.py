"""What the web page and the spreadsheet both show."""

from dataclasses import dataclass, field

from tuzet.documents.review.display import Edited
from tuzet.documents.review.keys import Key, digest
from tuzet.reasons import Reason

_PLACES = {"line": "place-line", "paragraph": "place-paragraph", "cell": "place-cell", "unit": "place-unit"}


@dataclass
class Report:
    """The segments that a reviewer is shown.

    Attributes:
        title: The name of their file.
        lang: Its language, if that is known.
        report_lang: The language of the reviewer.
        total: The number of segments in the file, listed or not.
    """

    title: str
    lang: str | None
    report_lang: str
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
        return sorted(self._listed, key=lambda listed: _urgency(listed[1]), reverse=True)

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
        return " ".join(self.say(_PLACES[word]) if word in _PLACES else word for word in segment.place.split(" "))


def _urgency(segment: Edited) -> tuple[float, ...]:
    result = segment.result
    errors = sum(flag.severity == "error" for flag in result.flags)
    return -(100 if result.score is None else result.score), errors, len(result.flags), len(result.edits)
