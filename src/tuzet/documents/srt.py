"""SubRip subtitles."""

from collections.abc import Callable, Iterator
from functools import partial

import regex

from tuzet.documents.document import Changes, Document, Request, StoredText
from tuzet.documents.passages import Fragment, unescaped
from tuzet.documents.subtitles import BROKEN_TIMING, TIMING, Cue, CueLine, lines_of, read_cue, sentences
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_TAG = regex.compile(r"(?i)</?(?:[ibus]|font)\b[^<>]*+>|\{\\[^{}]*+\}|\{/?[ibu]\}")


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    cues, render = _read(path, request)
    return Document([*cues], render, join=partial(sentences, cues))


def untranslated(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to translate."""
    cues, render = _read(path, request)
    return Document(sentences(cues, to_translate=True), render)


def _read(path: StrPath, request: Request) -> tuple[list[Cue], Callable[[Changes], bytes]]:
    file = StoredText(path, request.encoding)
    text = file.whole()
    lines = list(lines_of(text))
    cues: list[tuple[regex.Match[str], list[CueLine]]] = []
    for line, following in zip(lines, [*(line.text for line in lines[1:]), ""], strict=False):
        is_counter = line.text.lstrip("\ufeff").isdigit() and TIMING.match(following)
        if timing := TIMING.match(line.text):
            cues.append((timing, []))
        elif line.text and not is_counter:
            if not cues or BROKEN_TIMING.match(line.text):
                raise InputError(f"{path}, line {line.number}: expected a timing such as 00:00:01,000 --> 00:00:02,500")
            cues[-1][1].append(line)
    return [read_cue(text, timing, own, _pieces) for timing, own in cues if own], file.renderer(text)


def _pieces(line: CueLine) -> Iterator[Fragment]:
    return unescaped(line.text, line.start, _TAG, lambda _: "", str)
