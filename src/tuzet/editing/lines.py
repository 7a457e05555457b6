"""Plain text, which is streamed line for line."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import repeat

from tuzet.chain import PostEditor
from tuzet.chain.pairing import refuse_slipped
from tuzet.documents.document import Request
from tuzet.documents.review import Edited
from tuzet.editing.alignment import align
from tuzet.editing.file import File, FileSegment
from tuzet.errors import InputError
from tuzet.io.files import StrPath, TextFile, check_aligned
from tuzet.text.edits import apply_edits
from tuzet.text.results import Flag, Result


class LinesFile(File):
    """A file whose segments are its lines. The arguments are those of `open_file`."""

    def __init__(
        self, path: StrPath, request: Request, source: StrPath | None, also: Sequence[StrPath], document: bool
    ) -> None:
        self._lines = TextFile(path, request.encoding)
        self._also = [TextFile(other, request.encoding) for other in also]
        self.name, self.lang = self._lines.name, request.lang
        self.inputs = [each for each in (path, source, *also) if each]
        self._sources: Iterable[str | None] | None = None
        self._source_name = ""
        self._flags: dict[int, list[Flag]] = {}
        check_aligned([self._lines, *self._also])
        if source:
            self._take_source(TextFile(source, request.encoding), document)

    def _take_source(self, sources: TextFile, document: bool) -> None:
        if len(sources) == len(self):
            self._sources, self._source_name = sources, sources.name
        elif document and self.lang and (aligned := align(list(self._lines), list(sources), self.lang)):
            self._sources = [each.source for each in aligned]
            self._flags = dict(enumerate(each.flags for each in aligned))
        else:
            self._refuse(sources)

    def _refuse(self, sources: TextFile) -> None:
        """Give the numbers of lines, and where the two files part, if that can be told."""
        pairs = enumerate(zip(self._lines, sources, strict=False), 1)
        try:
            if self.lang:
                refuse_slipped(((f"line {number}", *pair) for number, pair in pairs), sources.name, self.lang)
        except InputError as slip:
            counts = f"{self.name} has {len(self)}, {sources.name} has {len(sources)}"
            raise InputError(f"the files must have the same number of lines: {counts}; {slip}") from slip
        check_aligned([self._lines, sources])

    def __iter__(self) -> Iterator[FileSegment]:
        for number, pair in enumerate(zip(self._lines, self._sources or repeat(None), strict=False), 1):
            yield FileSegment(f"line {number}", *pair)

    def __len__(self) -> int:
        return len(self._lines)

    def _check_source(self, editor: PostEditor) -> None:
        if self._source_name:
            editor.refuse_slipped(self, self._source_name)

    def _edit(self, editor: PostEditor) -> Iterator[Result]:
        return self._flagged(editor.stream(self._lines, self._sources, self._also))

    def _inspect(self, editor: PostEditor) -> Iterator[Result]:
        return self._flagged(editor.review(self._lines, self._sources))

    def _flagged(self, results: Iterable[Result]) -> Iterator[Result]:
        for index, result in enumerate(results):
            flags = self._flags.get(index)
            yield replace(result, flags=[*result.flags, *flags]) if flags else result

    def _write(self, edited: Iterable[Edited], path: StrPath, *_: object) -> None:
        pairs = zip(self._lines, edited, strict=True)
        self._lines.write_like((apply_edits(text, segment.result.edits) for text, segment in pairs), path)
