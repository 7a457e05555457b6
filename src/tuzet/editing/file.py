"""What can be done with a file, whatever its format."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from tuzet.chain import PostEditor
from tuzet.chain.workers import Workers, work_in
from tuzet.documents.document import Document
from tuzet.documents.passages import Passage
from tuzet.documents.review import Edited, reported
from tuzet.documents.review.corrections import STAGE, corrected
from tuzet.documents.review.decisions import Review, keep_answers
from tuzet.documents.review.keys import Decision, comparable
from tuzet.errors import InputError
from tuzet.estimation.ranking import need_of_review
from tuzet.io.files import StrPath, write_whole
from tuzet.reasons import Reason
from tuzet.text.codes import language_code
from tuzet.text.results import Flag, Result
from tuzet.text.segment import NO_CONTEXT

log = logging.getLogger(__name__)


class FileSegment(NamedTuple):
    """A line, a paragraph, a cell or the like.

    Attributes:
        place: `line 7`, `paragraph 3`, `cell B2`, `unit 12/1`.
        text: Without its formatting.
        source: What it translates, if that is known.
    """

    place: str
    text: str
    source: str | None


def need_of_person(lang: str | None, source_lang: str | None = None) -> Callable[[Edited], float]:
    """How much a segment in `lang` needs a reviewer, as a key to sort by. `source_lang` is detected by default."""
    return lambda segment: need_of_review(segment.result, segment.source, lang or "", source_lang)


class File(ABC):
    """A translation that `open_file` has read. Iterating gives its segments.

    Attributes:
        name: For messages.
        lang, source_lang: As the file or the caller named them.
        columns: For a table, the headings of the columns that were taken as `mt` and `src`.
        header: For a table, all its headings; in a workbook, those of the first sheet that has the table.
        inputs: The files that its text and its source come from.
        is_document: Its segments are one text, and not independent lines.
        binary: It is not a text file.
        parsed: What its format made of it. Plain text has none.
        tracks_changes, takes_notes: Whether `write` can have `track_changes`, and `notes`.
    """

    name: str
    lang: str | None
    source_lang: str | None = None
    columns: Mapping[str, str] = {}
    header: Sequence[str] = ()
    inputs: list[StrPath]
    is_document = False
    binary = False
    parsed: Document | None = None
    tracks_changes = False
    takes_notes = False

    def editor(self, **options: Any) -> PostEditor:
        """A `PostEditor` for this file's languages, with these `options`."""
        if not self.lang:
            raise InputError(f"--lang is required, since {self.name} does not name its language")
        source_lang = options.pop("source_lang", None) or self.source_lang
        if source_lang and self.source_lang not in (None, language_code(source_lang)):
            raise InputError(f"{self.name}: its source is in {self.source_lang}, but --source-lang says {source_lang}")
        document = options.pop("document", False) or self.is_document
        return PostEditor(self.lang, source_lang=source_lang, document=document, **options)

    def edit(
        self, editor: PostEditor, review: Review | None = None, workers: Workers | None = None
    ) -> Iterator[Edited]:
        """The result for each segment. Nothing is written.

        Args:
            editor: Makes the edits.
            review: From `open_review`. A segment that it has gets the text in its `pe`, whatever `editor` makes of it.
            workers: They share the work of a long file, and the results are the same.
        """
        decisions = review.match(list(self), self.name) if review else {}
        edited = self._placed(self._edit(self._prepared(editor, workers)))
        return iter(self._reviewed(list(edited), decisions, editor)) if decisions else edited

    def inspect(self, editor: PostEditor, workers: Workers | None = None) -> Iterator[Edited]:
        """Each segment as it stands, with the flags of `editor` and no edits. What it would reword is a suggestion."""
        return self._placed(self._inspect(self._prepared(editor, workers)))

    def check(self, editor: PostEditor) -> Iterator[tuple[str, list[Flag]]]:
        """The place and the flags of each segment, as `inspect` finds them."""
        return ((segment.place, segment.result.flags) for segment in self.inspect(editor))

    def write(
        self,
        edited: Iterable[Edited],
        path: StrPath,
        *,
        track_changes: bool = False,
        notes: bool = False,
        report_lang: str = "en",
    ) -> None:
        """Write the file with the `edits` of each segment's result, from which any may have been removed.

        Args:
            edited: Every segment, in order, as `edit` gave them.
            path: May be the file itself. It is written whole or not at all.
            track_changes: In a DOCX, write the edits as tracked changes and the flags as comments.
            notes: In an XLIFF or PO file, write the flags as notes.
            report_lang: The language of the comments and notes: `en`, `kk`, `ru` or `uz`.
        """
        self.require(track_changes=track_changes, notes=notes)
        self._write(edited, path, track_changes, notes, report_lang)

    def write_report(self, edited: Iterable[Edited], path: StrPath, *, report_lang: str = "en") -> None:
        """Write a review sheet (`.xlsx`), a web page (`.html`) or JSON Lines, in `report_lang`, for all of `edited`."""
        title, need = Path(self.name).name, need_of_person(self.lang, self.source_lang)
        keep_answers(path)
        with write_whole(path, as_private_as=self.inputs) as stream:
            for _ in reported(edited, stream, path, title, lang=self.lang, report_lang=report_lang, need=need):
                pass

    def check_source(self, editor: PostEditor) -> None:
        """Raise an `InputError` if the source has slipped against the text, as `edit` and `inspect` would."""
        self._check_source(editor)

    def require(self, *, track_changes: bool = False, notes: bool = False) -> None:
        """Raise an `InputError` if the format lacks what these options of `write` need."""
        if track_changes and not self.tracks_changes:
            raise InputError(f"--track-changes is for DOCX files, and {self.name} is not one")
        if notes and not self.takes_notes:
            raise InputError(f"--notes is for XLIFF and PO files, and {self.name} is not one")

    def _prepared(self, editor: PostEditor, workers: Workers | None) -> PostEditor:
        """`editor` with the `workers` that this file repays, once the file is found fit for it."""
        if self.lang not in (None, editor.lang):
            raise InputError(f"{self.name} is in {self.lang}, but the editor is for {editor.lang}")
        if workers and workers.count > 1 and editor.can_use_workers:
            workers.expect(work_in((segment.text for segment in self), workers.count))
            editor = editor.with_workers(workers)
        self._check_source(editor)
        return editor

    def _placed(self, results: Iterable[Result]) -> Iterator[Edited]:
        return (Edited(segment.place, segment.source, result) for segment, result in zip(self, results, strict=True))

    def _reviewed(self, edited: list[Edited], decisions: Mapping[int, Decision], editor: PostEditor) -> list[Edited]:
        """`edited` with the reviewer's decisions. A reviewer can slip too, so a new text is checked for errors."""
        rewritten = []
        for index, decision in decisions.items():
            place, source, result = edited[index]
            if not decision.reviewed and comparable(decision.pe) == comparable(result.text):
                continue
            reason = Reason("review-correction") if decision.reviewed else Reason("review-as-proposed")
            if decided := corrected(result, decision.pe, reason, self.passage(index)):
                if decided.text != result.text:
                    rewritten.append(index)
            else:
                flag = Flag(STAGE, "error", Reason("review-does-not-fit", text=decision.pe))
                log.warning("%s, %s: %s", self.name, place, flag.message)
                decided = replace(result, flags=[flag, *result.flags])
            edited[index] = Edited(place, source, decided)

        rewritten.sort()
        texts, sources = [edited[at].result.text for at in rewritten], [edited[at].source for at in rewritten]
        passages = list(map(self.passage, rewritten))
        checked = editor.review(texts, sources, [passage.context if passage else NO_CONTEXT for passage in passages])
        for index, passage, found in zip(rewritten, passages, checked, strict=True):
            flags = passage.judged(found.flags) if passage else found.flags
            errors = [flag for flag in flags if flag.severity == "error"]
            edited[index].result.flags.extend(errors)
            for flag in errors if decisions[index].reviewed else ():
                log.warning("%s, %s, as reviewed: %r", self.name, edited[index].place, flag.message)
        return edited

    def passage(self, index: int) -> Passage | None:
        """The markup of a segment, in a format that has any."""
        return None

    @abstractmethod
    def __iter__(self) -> Iterator[FileSegment]: ...
    @abstractmethod
    def __len__(self) -> int: ...
    @abstractmethod
    def _check_source(self, editor: PostEditor) -> None: ...
    @abstractmethod
    def _edit(self, editor: PostEditor) -> Iterator[Result]: ...
    @abstractmethod
    def _inspect(self, editor: PostEditor) -> Iterator[Result]: ...
    @abstractmethod
    def _write(
        self, edited: Iterable[Edited], path: StrPath, track_changes: bool, notes: bool, report_lang: str, /
    ) -> None: ...
