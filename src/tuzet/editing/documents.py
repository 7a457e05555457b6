"""A file that has a format: only its passages are edited, and the edits are spliced back into it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain

from tuzet.chain import PostEditor
from tuzet.documents.cells import Cell
from tuzet.documents.document import Changes, Request, read_document
from tuzet.documents.keyed import is_keyed, join_by_key
from tuzet.documents.passages import Outcome, Passage, Splice
from tuzet.documents.review import Edited
from tuzet.editing.alignment import align
from tuzet.editing.file import File, FileSegment
from tuzet.errors import InputError
from tuzet.io.files import StrPath, write_whole
from tuzet.reasons import Reason
from tuzet.text.edits import Edit, apply_edits, landed
from tuzet.text.results import Flag, Result, should_be
from tuzet.text.segment import Context


class DocumentFile(File):
    """A file whose segments are its passages. `is_table` says that they are cells, each in the row of its source."""

    is_document = True

    def __init__(self, path: StrPath, request: Request, is_table: bool) -> None:
        self.parsed = self._document = document = read_document(path, request)
        self._passages, self._is_table = document.join() if document.join else document.passages, is_table
        self.name = "standard input" if path == "-" else str(path)
        self.lang, self.source_lang = document.lang or request.lang, document.source_lang
        self.inputs, self.binary = [path], document.binary
        self.columns, self.header = document.columns, document.header
        self.tracks_changes, self.takes_notes = bool(document.track), bool(document.annotate)
        # Only a source that is paired by position can slip; a key, or the format itself, keeps others in place.
        self._source_name = f"the source column of {self.name}" if "src" in self.columns else ""

    def take_source(self, sources: File) -> None:
        """Give each passage its text from `sources`: by key, by position, or else by aligning the two."""
        self.inputs += sources.inputs
        if isinstance(sources, DocumentFile) and is_keyed(self._passages) and is_keyed(sources._passages):
            join_by_key(self._passages, sources._passages, self.name, sources.name)
            return
        if any(passage.source is not None for passage in self._passages):
            raise InputError(f"{self.name} has its own source; leave out --source")
        document = self._document
        if isinstance(sources, DocumentFile):
            texts = [passage.masked for passage in sources._document.passages]
        else:
            texts = [source.text for source in sources]
        if len(texts) == len(document.passages):
            self._source_name = sources.name
            for passage, text in zip(document.passages, texts, strict=True):
                passage.source = text
            self._passages = document.join() if document.join else self._passages
        elif not self._align(texts, self.lang):
            counts = f"{self.name} has {len(document.passages)}, {sources.name} has {len(texts)}"
            raise InputError(
                f"the files must have the same number of segments, or be translations of each other: {counts}"
            )

    def _align(self, sources: list[str], lang: str | None) -> bool:
        """Whether the passages could be aligned with `sources`. The rows of a table are no running text to align."""
        aligned = align(self._masked(), sources, lang) if lang and not self._is_table else None
        if not aligned:
            return False
        self._source_name = ""
        for passage, (source, flags) in zip(self._passages, aligned, strict=True):
            passage.source = source
            passage.flags += flags
        return True

    def _check_source(self, editor: PostEditor) -> None:
        if not self._source_name:
            return
        try:
            editor.refuse_slipped(self, self._source_name)
        except InputError:
            if not self._align([source or "" for source in self._sources()], editor.lang):
                raise

    def __iter__(self) -> Iterator[FileSegment]:
        return (FileSegment(passage.place, passage.text, passage.source) for passage in self._passages)

    def __len__(self) -> int:
        return len(self._passages)

    def passage(self, index: int) -> Passage:
        return self._passages[index]

    def _masked(self) -> list[str]:
        return [passage.masked for passage in self._passages]

    def _sources(self) -> list[str | None]:
        return [passage.source for passage in self._passages]

    def _contexts(self) -> list[Context]:
        return [passage.context for passage in self._passages]

    def _edit(self, editor: PostEditor) -> Iterator[Result]:
        return map(_fitted, self._passages, editor.stream(self._masked(), self._sources(), contexts=self._contexts()))

    def _inspect(self, editor: PostEditor) -> Iterator[Result]:
        return map(_fitted, self._passages, editor.review(self._masked(), self._sources(), contexts=self._contexts()))

    def _write(self, edited: Iterable[Edited], path: StrPath, track_changes: bool, notes: bool, lang: str, /) -> None:
        changes: dict[str, list[Splice]] = defaultdict(list)
        outcomes = []
        for passage, (_, _, result) in zip(self._passages, edited, strict=True):
            if result.mt != passage.text:
                raise InputError(f"{self.name}, {passage.place}: the result belongs to another text")
            for part, splices in _changes(passage, result.edits).items():
                changes[part] += splices
            outcomes.append(Outcome(passage, bool(result.edits), result.flags))
        document = self._document
        if notes and document.annotate:
            changes[""] += document.annotate(outcomes, lang)
        data = document.track(changes, outcomes, lang) if track_changes and document.track else document.render(changes)
        with write_whole(path, as_private_as=self.inputs[:1]) as stream:
            stream.buffer.write(data)


def _changes(passage: Passage, edits: list[Edit]) -> Changes:
    made, splices = passage.fit(edits)
    if len(made) < len(edits) and isinstance(passage, Cell):
        return passage.replace(apply_edits(passage.text, edits))
    return {passage.part: splices}


def _fitted(passage: Passage, result: Result) -> Result:
    """The result in the passage's own words. An edit or a group that would harm its markup is left to a person."""
    made, _ = passage.fit(result.edits)
    flags = list(result.flags)
    text = apply_edits(passage.text, made)
    if len(made) < len(result.edits):
        kept = set(made)
        placed = zip(landed(result.edits), result.edits, strict=True)
        left_out = [(span, edit) for span, edit in placed if edit not in kept]
        undoing = [Edit(*span, edit.after, edit.before) for span, edit in left_out]
        flags = [_moved(flag, undoing) for flag in flags]
        groups = defaultdict(list)
        for (wanted, edit), span in zip(left_out, landed(undoing), strict=True):
            groups[edit if edit.group is None else edit.group].append((span, wanted, edit.reasons))
        for group in groups.values():
            spans, wanteds, reasons = zip(*group, strict=True)
            start, end = spans[0][0], spans[-1][1]
            after, why = result.text[wanteds[0][0] : wanteds[-1][1]], tuple(dict.fromkeys(chain(*reasons)))
            change = should_be(text[start:end], after, why)
            flags.append(Flag("layout", "warning", Reason("markup-in-the-way", edit=change), start, end))
    return Result(passage.text, text, made, passage.judged(flags), result.score, result.reading)


def _moved(flag: Flag, edits: list[Edit]) -> Flag:
    """A flag once `edits` are made. Its suggestions no longer hold if they change its words."""
    if flag.span is None:
        return flag
    start, end = flag.span
    is_touched = any(edit.start < end and start < edit.end for edit in edits)
    return replace(flag.after(edits), suggestions=() if is_touched else flag.suggestions)
