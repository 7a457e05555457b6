"""SubRip subtitles."""

from collections.abc import Iterator

import regex

from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.passages import Fragment, unescaped
from tuzet.documents.subtitles import BROKEN_TIMING, TIMING, CueLine, cue_passage, lines_of
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_TAG = regex.compile(r"(?i)</?(?:[ibus]|font)\b[^<>]*+>|\{\\[^{}]*+\}|\{/?[ibu]\}")


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    file = StoredText(path, request.encoding)
    text = file.whole()
    lines = list(lines_of(text))
    cues: list[list[CueLine]] = []
    for line, following in zip(lines, [*(line.text for line in lines[1:]), ""], strict=False):
        is_counter = line.text.lstrip("\ufeff").isdigit() and TIMING.match(following)
        if TIMING.match(line.text):
            cues.append([])
        elif line.text and not is_counter:
            if not cues or BROKEN_TIMING.match(line.text):
                raise InputError(f"{path}, line {line.number}: expected a timing such as 00:00:01,000 --> 00:00:02,500")
            cues[-1].append(line)
    return Document([cue_passage(text, cue, _pieces) for cue in cues if cue], file.renderer(text))


def _pieces(line: CueLine) -> Iterator[Fragment]:
    return unescaped(line.text, line.start, _TAG, lambda _: "", str)
