"""App strings in JSON: flat or nested, i18next, Flutter's ARB, browser extensions' messages and FormatJS."""

import json
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

import regex

from tuzet.documents import jsonarray
from tuzet.documents.bilingual import choose_language, code_of
from tuzet.documents.columns import Row, Schema
from tuzet.documents.contexts import make_context
from tuzet.documents.document import Changes, Document, KeyMark, Request, StoredText
from tuzet.documents.jsonl import parse
from tuzet.documents.keyed import keyed_place, keyed_rows, path_language, source_language
from tuzet.documents.multilingual import Version, find_versions
from tuzet.documents.passages import OBJECT, Fragment, Passage, Splice, to_fill, unescaped
from tuzet.documents.stored_values import is_stored, say_left
from tuzet.errors import InputError
from tuzet.io.files import StrPath
from tuzet.text.segment import NO_CONTEXT, Context

log = logging.getLogger(__name__)

_STRING = r'"(?:[^"\\\n]++|\\.)*+"'
_COMMENT = regex.compile(rf"{_STRING}(*SKIP)(*FAIL)|//[^\r\n]*+|/\*(?s:.*?)\*/")
_TRAILING_COMMA = regex.compile(rf"{_STRING}(*SKIP)(*FAIL)|,(?=\s*+[}}\]])")
_TOKEN = regex.compile(rf"(?P<string>{_STRING})(?P<colon>\s*+:)?|[][{{}},]")
_ESCAPE = regex.compile(r"(?i)\\ud[89ab]..\\ud[c-f]..|\\u....|\\.")
_ESCAPED_LETTER = regex.compile(r"\\u(?!00[0-7])")
_NEXT_RECORD = regex.compile(r"\s*+\{[^\n]*\}[ \t\r]*+\n\s*+\{")

_METADATA = regex.compile(r"@.*|//.*|\$schema|[_$]+(?:comment|meta|note)\w*")
_LANGUAGE_KEYS = ("@@locale", "locale", "lang", "language", "dir", "direction")
_LANGUAGE_VALUE = regex.compile(r"[a-z]{2,3}(?:[-_][A-Za-z\d]+)*")
_MESSAGE_KEYS = {"message", "defaultMessage"}
_DESCRIBING_KEYS = {"description", "placeholders", "id"}


class _String(NamedTuple):
    """A string value: the keys and indices that lead to it, and the text between its quotes as it is written."""

    path: tuple[str | int, ...]
    line: int
    start: int
    raw: str

    @property
    def key(self) -> str:
        return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in self.path).removeprefix(".")


def rows(path: StrPath, schema: Schema, encoding: str | None) -> Iterator[Row]:
    """The rows of the file at `path` that have the columns of `schema`. `encoding` names its code page, if any."""
    if _is_table(next(StoredText(path, encoding).chunks(), ""), schema):
        return jsonarray.rows(path, schema, encoding)
    return keyed_rows(read, path, schema, encoding)


def read(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to edit, in the language and encoding of `request`."""
    strings, render, locale = _read(path, request)
    lang = choose_language([code_of(locale.raw) if locale else None], request.lang, path) or path_language(path)
    sources = [request.source_lang] if request.source_lang else ["en", "ru"]
    versions = _versions(strings, [lang, *sources]) if lang else {}
    passages = _in_language(strings, versions, lang, sources, path)
    if _keys_are_sentences(passages):
        for passage in passages:
            passage.source = passage.key if _is_sentence(passage.key) else None
    texts = set(passages)
    codes: dict[str, KeyMark] = {each.key: "code" for each, passage in strings.items() if passage not in texts}
    return Document(passages, render, lang, key_marks=codes)


def untranslated(path: StrPath, request: Request) -> Document:
    """The file at `path` as a document to translate. Of a string in several languages, an empty version is filled."""
    strings, render, locale = _read(path, request)
    source_lang = source_language(path, request, code_of(locale.raw) if locale else None)
    sources = [source_lang or "en"]
    versions = _versions(strings, sources)
    starts = {passage: each.start for each, passage in strings.items()}
    passages = []
    for passage in _in_language(strings, versions, request.lang, sources, path):
        if passage not in versions:
            passages.append(passage)
        elif passage.source and not passage.text:
            passages.append(to_fill(passage.place, passage.source, partial(_filled, starts[passage])))
    relabel = [Splice(locale.start, locale.start + len(locale.raw), request.tag.replace("-", "_"))] if locale else []
    return Document(passages, render, source_lang=source_lang, relabel=relabel)


def _filled(start: int, text: str) -> list[Splice]:
    return [Splice(start, start, _escape(text, only_ascii=False))]


def _versions(strings: Mapping[_String, Passage], expected: Sequence[str]) -> dict[Passage, Version]:
    found = find_versions({each.path: each.raw for each in strings}, expected)
    return {passage: found[each.path] for each, passage in strings.items() if each.path in found}


def _in_language(
    strings: Mapping[_String, Passage],
    versions: Mapping[Passage, Version],
    lang: str | None,
    sources: Sequence[str],
    path: StrPath,
) -> list[Passage]:
    """The texts that are not another language's, each with its version in the first of the `sources` that it has.

    Where most texts are marked with their language, the others are the program's.
    """
    texts = {version: passage.text for passage, version in versions.items()}
    is_marked = 2 * len(versions) > len(strings)
    passages, stored = [], []
    for each, passage in strings.items():
        if each.path[-1] in _LANGUAGE_KEYS and _LANGUAGE_VALUE.fullmatch(each.raw):
            continue
        if version := versions.get(passage):
            if version.lang == lang:
                found = (texts.get(Version(version.text, other)) for other in sources if other != lang)
                passage.source = next(filter(None, found), None)
                passages.append(passage)
        elif is_stored([step for step in each.path if isinstance(step, str)], passage.text.strip()):
            stored.append(passage.place)
        elif not is_marked:
            passages.append(passage)
    say_left(stored, path)
    if others := sum(version.lang != lang for version in versions.values()):
        log.info("%s: strings in other languages are left alone: %d", path, others)
    return passages


def _is_table(text: str, schema: Schema | None = None) -> bool:
    """Whether `text` starts an array or JSON Lines, or is one record with the columns of `schema`."""
    if text.lstrip().startswith("[") or _NEXT_RECORD.match(text):
        return True
    if schema is None:
        return False
    keys = [match["string"][1:-1] for match in _TOKEN.finditer(text) if match["colon"]]
    return ("mt" in schema.required and "mt" in keys) or ("\n" not in text.strip() and schema.accepts(keys))


def _read(path: StrPath, request: Request) -> tuple[dict[_String, Passage], Callable[[Changes], bytes], _String | None]:
    """The passage of each string, the `Document.render`, and the `@@locale` of an ARB file."""
    file = StoredText(path, request.encoding)
    text = file.whole()
    strict = _TRAILING_COMMA.sub(" ", _COMMENT.sub(lambda comment: regex.sub(r".", " ", comment[0]), text))
    if _is_table(strict):
        raise InputError(
            f"{path}: a list of records, not an object of app strings; save it as .jsonl, an object a line"
        )
    if not isinstance(root := parse(strict, path), dict):
        raise InputError(f"{path}: expected a JSON object of app strings")
    strings, described = list(_strings(strict)), _is_described(root)
    # A file of ASCII alone that has escapes beyond ASCII was written with escapes for all such characters.
    escape = partial(_escape, only_ascii=text.isascii() and _ESCAPED_LETTER.search(text) is not None)
    passages = {
        each: Passage(
            keyed_place(each.line, each.key),
            list(unescaped(each.raw, each.start, _ESCAPE, _unescape, escape)),
            key=each.key,
            context=_context(root.get(str(each.path[0]) if described else f"@{each.path[0]}")),
        )
        for each in strings
        if not _is_metadata(each) and (not described or each.path[1] in _MESSAGE_KEYS)
    }
    locale = next((each for each in strings if each.path == ("@@locale",)), None)
    return passages, file.renderer(text), locale


def _context(about: object) -> Context:
    """From an ARB file's `@key`, or from the object that holds a described message."""
    if not isinstance(about, dict):
        return NO_CONTEXT
    name, note = (value if isinstance(value := about.get(key), str) else "" for key in ("context", "description"))
    return make_context(name, [note])


def _strings(text: str) -> Iterator[_String]:
    """The string values of valid JSON."""
    path: list[str | int] = []
    line, position = 1, 0
    for token in _TOKEN.finditer(text):
        if token["colon"]:
            path[-1] = json.loads(token["string"]).encode(errors="replace").decode()
        elif token["string"]:
            line, position = line + text.count("\n", position, token.start()), token.start()
            yield _String(tuple(path), line, token.start() + 1, token[0][1:-1])
        elif token[0] in "[{":
            path.append(0 if token[0] == "[" else "")
        elif token[0] in "]}":
            path.pop()
        elif isinstance(index := path[-1], int):
            path[-1] = index + 1


def _is_metadata(string: _String) -> bool:
    return any(isinstance(step, str) and _METADATA.fullmatch(step) for step in string.path)


def _is_described(root: dict[str, Any]) -> bool:
    """Whether every string is an object of its message and of notes for its translator."""
    return all(
        isinstance(value, dict) and value.keys() & _MESSAGE_KEYS and value.keys() <= _MESSAGE_KEYS | _DESCRIBING_KEYS
        for key, value in root.items()
        if not _METADATA.fullmatch(key)
    )


def _keys_are_sentences(passages: list[Passage]) -> bool:
    """In Laravel's files and some of i18next's, the key is the source text."""
    return sum(_is_sentence(passage.key) for passage in passages) * 2 > len(passages)


def _is_sentence(key: str | None) -> bool:
    """Not `Login page.title`, which is a path, nor `Two files_other`, which is a plural form."""
    return bool(key and " " in key and key[0].isupper() and not regex.search(r"\w[._]\p{L}|\[\d+\]", key))


def _unescape(raw: str) -> str | Fragment:
    character: str = json.loads(f'"{raw}"')
    is_half = "\ud800" <= character <= "\udfff"
    return OBJECT if is_half else character


def _escape(character: str, only_ascii: bool) -> str:
    return json.dumps(character, ensure_ascii=only_ascii)[1:-1]
