"""SubRip subtitles."""

import io
from functools import partial

import regex

from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.passages import BREAK, WRAP, Passage, Piece, Splice, flowed, spliced, unescaped
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_TIME = r"\d+:\d+(?::\d+)?(?:[,.:]\d+)?"
_TIMING = regex.compile(rf"\s*{_TIME}\s*-+>\s*{_TIME}")
_TAG = regex.compile(r"(?i)</?(?:[ibus]|font)\b[^<>]*+>|\{\\[^{}]*+\}|\{/?[ibu]\}")
_SPEAKER = regex.compile(r"\s*[-–—]")


def read(path: StrPath, request: Request) -> Document:
    file = StoredText(path, request.encoding)
    text = file.whole()
    lines = list(io.StringIO(text, newline=""))
    cues: list[tuple[int, list[tuple[int, int]]]] = []
    start = 0
    for number, (line, following) in enumerate(zip(lines, [*lines[1:], ""], strict=False), 1):
        if _TIMING.match(line):
            cues.append((number + 1, []))
        elif line.strip() and not (line.strip().lstrip("\ufeff").isdigit() and _TIMING.match(following)):
            if not cues or "-->" in line:
                raise InputError(f"{path}, line {number}: expected a timing such as 00:00:01,000 --> 00:00:02,500")
            cues[-1][1].append((start + len(line) - len(line.lstrip()), start + len(line.rstrip())))
        start += len(line)
    return Document([_passage(text, number, spans) for number, spans in cues if spans], file.renderer(text))


def _passage(text: str, number: int, spans: list[tuple[int, int]]) -> Passage:
    pieces: list[Piece] = []
    tags = 0
    for start, end in spans:
        pieces.append(BREAK if pieces and _SPEAKER.match(_TAG.sub("", text[start:end])) else WRAP)
        for piece in unescaped(text[start:end], start, _TAG, lambda _: "", str):
            tags += not piece.escape
            pieces.append(piece._replace(look=tags))
    return Passage(f"line {number}", flowed(pieces), finish=partial(_no_blank_line, text, spans))


def _no_blank_line(text: str, spans: list[tuple[int, int]], splices: list[Splice]) -> list[Splice] | None:
    """A blank line would end the subtitle."""
    lines = regex.split(r"\r\n?|\n", spliced(text, splices, spans[0][0], spans[-1][1]))
    return splices if sum(bool(line.strip()) for line in lines) == len(spans) else None
