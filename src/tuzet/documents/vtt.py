"""WebVTT subtitles. The header, notes, styles, cue names, timings and settings are left alone."""

import html
from collections.abc import Iterator
from functools import partial

import regex

from tuzet.documents.bilingual import code_of
from tuzet.documents.columns import Row, Schema
from tuzet.documents.document import Document, Request, StoredText
from tuzet.documents.keyed import keyed_rows, path_language, source_language
from tuzet.documents.passages import Fragment, Splice, unescaped
from tuzet.documents.subtitles import BROKEN_TIMING, TIMING, Cue, CueLine, lines_of, read_cue, sentences
from tuzet.documents.xmltree import escaper
from tuzet.errors import InputError
from tuzet.io.files import StrPath

_LANGUAGE = regex.compile(r"\A\s*WEBVTT.*(?:\n.*\S.*){0,20}?\nLanguage: *\K[\w-]+")
_SPECIAL = regex.compile(r"<rt>.*?</rt>|<lang [\w-]+>.*?</lang>|<[^\s<>][^<>]*+>|&#?\w++;")
_TAG = regex.compile(r"<[^<>]*+>")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    return keyed_rows(partial(_read, keyed=True), path, schema, encoding)


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    return _read(path, request)


def untranslated(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to translate into the language of `request`."""
    file = StoredText(path, request.encoding)
    text = file.whole()
    named = _LANGUAGE.search(text)
    lang = source_language(path, request, code_of(named[0]) if named else None)
    passages = sentences(_cues(text, file), to_translate=True)
    relabel = [Splice(*named.span(), request.tag)] if named and request.lang else []
    return Document(passages, file.renderer(text), source_lang=lang, relabel=relabel)


def _read(path: StrPath, request: Request, keyed: bool = False) -> Document:
    """With `keyed`, a cue's key is its timing. An edited file's source is paired by order, as it may be retimed."""
    file = StoredText(path, request.encoding)
    text = file.whole()
    named = _LANGUAGE.search(text)
    # MT leaves the header as it was, so the name of the file says more.
    lang = request.lang or path_language(path) or (code_of(named[0]) if named else None)
    cues = _cues(text, file)
    for cue in cues if keyed else ():
        cue.key = f"{cue.timing['start']} --> {cue.timing['end']}"
    return Document([*cues], file.renderer(text), lang, join=partial(sentences, cues))


def _cues(text: str, file: StoredText) -> list[Cue]:
    """Those that have text."""
    path = file.path
    if not text.lstrip().startswith("WEBVTT"):
        raise InputError(f"{path}, line 1: not WebVTT, which starts with WEBVTT")
    cues: list[tuple[regex.Match[str], list[CueLine]]] = []
    is_open = False
    for line in lines_of(text):
        if timing := TIMING.match(line.text):
            cues.append((timing, []))
            is_open = True
        elif BROKEN_TIMING.match(line.text):
            raise InputError(f"{path}, line {line.number}: expected a timing such as 00:01.000 --> 00:02.500")
        elif line.text and is_open:
            cues[-1][1].append(line)
        elif is_open:
            # Automatic captions start a cue with a line of one space.
            is_open = not cues[-1][1] and text.endswith((" \n", " \r\n"), 0, line.start)
    return [read_cue(text, timing, lines, partial(_pieces, file.encoding.codec)) for timing, lines in cues if lines]


def _pieces(codec: str, line: CueLine) -> Iterator[Fragment]:
    return unescaped(line.text, line.start, _SPECIAL, _unescape, escaper(codec))


def _unescape(raw: str) -> str | Fragment:
    if raw[0] == "&":
        return html.unescape(raw)
    return Fragment(html.unescape(_TAG.sub("", raw)), hidden=True) if raw.startswith("<lang ") else ""
