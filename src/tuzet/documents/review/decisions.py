"""A reviewer's answer: a review sheet, the file that the web page saves, or any table of `mt` and `pe`."""

import logging
import shutil
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from tuzet.documents.columns import Clues, Schema
from tuzet.documents.review.keys import Decision, Key, comparable, digest, read_decisions, with_review_columns
from tuzet.documents.tables import all_rows
from tuzet.errors import InputError
from tuzet.io.files import StrPath

log = logging.getLogger(__name__)

_ADVICE = "--review takes a sheet that --report FILE.xlsx wrote, or the decisions saved from --report FILE.html"

Segments = Sequence[tuple[str, str, str | None]]
"""The place, text and source of each segment of a file."""
_Answer = tuple[StrPath, Decision]


class Review:
    """The decisions in one or more files.

    Args:
        paths: The files.
        encoding: The code page of those that are not Unicode.
        identify: Gives the language of a text, to find unusual columns by.

    Attributes:
        files: The decisions in each.
    """

    def __init__(
        self,
        paths: Sequence[StrPath],
        encoding: str | None = None,
        identify: Callable[[str], str | None] | None = None,
    ) -> None:
        advice = dict.fromkeys(["mt", "pe"], _ADVICE)
        clues = Clues(["pe", "mt"], {}, identify=identify)
        schema = with_review_columns(
            Schema({role: [role] for role in ("src", "mt", "pe")}, ["pe", "mt"], advice, clues)
        )
        self.files = {path: read_decisions(all_rows(path, schema, encoding), path) for path in paths}
        for path, decisions in self.files.items():
            if not decisions:
                raise InputError(f"{path}: it has no rows")

    @property
    def decisions(self) -> list[Decision]:
        """Those of all the files."""
        return [decision for decisions in self.files.values() for decision in decisions]

    @property
    def lang(self) -> str | None:
        """The language of the file that was reviewed, if the rows say."""
        return next((each.key.lang for each in self.decisions if each.key and each.key.lang), None)

    def match(self, segments: Segments, name: str) -> dict[int, Decision]:
        """The decision for each of the `segments` that has one, by its index.

        `name` is that of their file, for the error if any row belongs to another text.
        """
        # Equal segments share a list, and the rows for it are settled before any of its segments is visited.
        alike: dict[tuple[str, str | None], list[int]] = defaultdict(list)
        for index, (_, text, source) in enumerate(segments):
            alike[comparable(text), None].append(index)
            alike[comparable(text), comparable(source or "")].append(index)
        by_text: dict[tuple[str, str | None], _Answer] = {}
        matched: dict[int, _Answer] = {}
        for path, decisions in self.files.items():
            # `check` proposes no edits, so what nobody reviewed in its sheet is edited as usual.
            has_edits = any(comparable(each.proposed or each.mt) != comparable(each.mt) for each in decisions)
            for decision in decisions:
                key, mt, source = decision.key, comparable(decision.mt), comparable(decision.source)
                if not (_is_in_place(decision, key, segments) if key else (mt, None) in alike):
                    raise InputError(
                        f"{path} was made from another text: {name} does not have "
                        f"{decision.mt[:60]!r} ({decision.row.place}) in that place"
                    )
                if not (decision.reviewed or (has_edits and decision.pe.strip())):
                    continue
                if key:
                    matched[key.number - 1] = _settled(matched.get(key.number - 1), (path, decision))
                else:
                    wording = mt, source if (mt, source) in alike else None
                    by_text[wording] = _settled(by_text.get(wording), (path, decision))
        for wording, answer in by_text.items():
            for index in alike[wording]:
                matched[index] = _settled(matched.get(index), answer)
        return {index: decision for index, (_, decision) in matched.items()}


def _settled(earlier: _Answer | None, later: _Answer) -> _Answer:
    """Of two rows for one segment, which come from several reviewers, the one that holds."""
    if not earlier or not earlier[1].reviewed:
        return later
    if later[1].reviewed and comparable(later[1].pe) != comparable(earlier[1].pe):
        first, second = (f"{path}, {decision.row.place}" for path, decision in (earlier, later))
        raise InputError(
            f"{first} and {second} correct one segment differently: {earlier[1].pe[:60]!r} and {later[1].pe[:60]!r}"
        )
    return earlier


def _is_in_place(decision: Decision, key: Key, segments: Segments) -> bool:
    """The file may be as it was before tuzet edited it, or after that, or after this very review."""
    if not 0 < key.number <= len(segments):
        return False
    text = segments[key.number - 1][1]
    return digest(text) in (key.mt, key.text) or text.split() == decision.pe.split() != []


def keep_answers(path: StrPath) -> None:
    """Before a new report takes the place of a workbook, copy that, unless it is a sheet that nobody has typed in."""
    path = Path(path)
    if path.suffix.lower() != ".xlsx" or not path.is_file():
        return
    try:
        if not any(decision.reviewed or decision.has_remarks for decision in Review([path]).decisions):
            return
    except InputError:
        pass  # It may have been answered in the wrong column, or under other headings.
    copies = (path.with_stem(f"{path.stem}.answered{number or ''}") for number in count())
    copy = shutil.copy2(path, next(copy for copy in copies if not copy.exists()))
    log.info("%s may hold a reviewer's work, which is kept as %s", path, copy)
