"""A reviewer's answer: a review sheet, the file that the web page saves, or any table of `mt` and `pe`."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from tuzet.documents.columns import Clues, Schema
from tuzet.documents.review.keys import Key, comparable, digest, is_reviewed, key_of, with_review_columns
from tuzet.documents.tables import all_rows
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_ADVICE = "--review takes a sheet that --report FILE.xlsx wrote, or the decisions saved from --report FILE.html"


class Decision(NamedTuple):
    """One row of the answer.

    Attributes:
        place: Of the row, for messages.
        key: None in a table that tuzet did not write.
        source, mt, pe: Its cells.
        reviewed: Whether a person corrected or approved it. If not, `pe` is the text that tuzet proposed.
    """

    place: str
    key: Key | None
    source: str
    mt: str
    pe: str
    reviewed: bool


class Review:
    """The decisions in the file `path`. `identify` gives the language of a text, to find unusual columns by."""

    def __init__(self, path: StrPath, identify: Callable[[str], str | None] | None = None) -> None:
        self.path = path
        advice = dict.fromkeys(["mt", "pe"], _ADVICE)
        clues = Clues(["pe", "mt"], {}, identify=identify)
        schema = with_review_columns(
            Schema({role: [role] for role in ("src", "mt", "pe")}, ["pe", "mt"], advice, clues)
        )
        self.decisions = [
            Decision(
                row.place,
                key_of(row),
                row.cells.get("src", ""),
                row.cells["mt"],
                row.cells["pe"],
                is_reviewed(row, path),
            )
            for row in all_rows(path, schema)
        ]
        if not self.decisions:
            raise InputError(f"{path}: it has no rows")

    @property
    def lang(self) -> str | None:
        """The language of the file that was reviewed, if the rows say."""
        return next((each.key.lang for each in self.decisions if each.key and each.key.lang), None)

    def match(self, segments: Sequence[tuple[str, str, str | None]], name: str) -> dict[int, Decision]:
        """The decision for each segment that has one, by its index.

        Args:
            segments: The place, text and source of each segment of a file.
            name: That file's name, for the error if any row belongs to another text.
        """
        by_text = defaultdict(list)
        for index, (_, text, _) in enumerate(segments):
            by_text[comparable(text)].append(index)
        matched: dict[int, Decision] = {}
        for decision in self.decisions:
            if decision.key:
                indices = _by_key(decision, decision.key, segments)
            else:
                alike = by_text[comparable(decision.mt)]
                source = comparable(decision.source)
                indices = [index for index in alike if comparable(segments[index][2] or "") == source] or alike
            if not indices:
                raise InputError(
                    f"{self.path} was made from another text: {name} does not have "
                    f"{decision.mt[:60]!r} ({decision.place}) in that place"
                )
            if decision.pe.strip():
                for index in indices:
                    matched[index] = self._settle(matched.get(index), decision)
        return matched

    def _settle(self, earlier: Decision | None, later: Decision) -> Decision:
        """Two rows for one segment come of pasting several reviewers' sheets together."""
        if not earlier or not earlier.reviewed:
            return later
        if later.reviewed and comparable(later.pe) != comparable(earlier.pe):
            raise InputError(f"{self.path}: {earlier.place} and {later.place} correct one segment differently")
        return earlier


def _by_key(decision: Decision, key: Key, segments: Sequence[tuple[str, str, str | None]]) -> list[int]:
    """The file may be as it was before tuzet edited it, or after that, or after this very review."""
    index = key.number - 1
    if not 0 <= index < len(segments):
        return []
    text = segments[index][1]
    is_same = digest(text) in (key.mt, key.text) or text.split() == decision.pe.split() != []
    return [index] if is_same else []
