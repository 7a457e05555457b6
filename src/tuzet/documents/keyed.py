"""What the formats of app strings share: each text has a key, and its source stands in another file."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import regex

from tuzet.documents.bilingual import Unit, code_of, unit_rows
from tuzet.documents.columns import Row, Schema
from tuzet.documents.document import Document, Request
from tuzet.documents.passages import Passage
from tuzet.documents.plurals import singular_source, waive_count
from tuzet.errors import InputError
from tuzet.io.files import StrPath

log = logging.getLogger(__name__)

MAX_SHOWN_KEY = 60

# As i18next, Rails and Android name a plural form: files_one, files.one, files[one].
_PLURAL_FORM = regex.compile(r"(?<=[_.\[])(?:zero|one|two|few|many)(?=\]?$)")
_TAG = r"(?P<tag>(?P<code>[a-z]{2})(?:[-_+]r?[A-Z][A-Za-z]{1,3}){0,2})"
# uz.json, talk.uz.vtt, app_uz.arb, values-uz/strings.xml, locales/uz/common.json
_IN_PATH = [
    regex.compile(rf"(?:[./]|(?:messages|strings|intl)[-_]|_(?=.*\.arb$)){_TAG}\.\w+$"),
    regex.compile(rf"/values(?P<qualifier>-(?:b\+)?{_TAG})/[^/]+$"),
    regex.compile(rf"/_?(?:locales?|langs?|i18n|l10n|translations|messages)/{_TAG}/[^/]+$"),
]


def keyed_place(line: int, key: str) -> str:
    """`line 7, menu.open`."""
    return f"line {line}, {' '.join(key.split())[:MAX_SHOWN_KEY]}"


def path_language(path: StrPath) -> str | None:
    """The language that the name or the folder of a file gives it."""
    match = _language_in(path)
    return code_of(match["code"]) if match else None


def source_language(path: StrPath, request: Request, declared: str | None = None) -> str | None:
    """The language of a file to translate: the one it has `declared`, or that of its name, if the user named none."""
    lang = request.source_lang or declared or path_language(path)
    # A copy of the source is often renamed before it is translated.
    return lang if lang != request.lang else None


def _language_in(path: StrPath) -> regex.Match[str] | None:
    from babel.localedata import exists

    name = Path(path).absolute().as_posix()
    return next((match for pattern in _IN_PATH if (match := pattern.search(name)) and exists(match["code"])), None)


def is_keyed(passages: Sequence[Passage]) -> bool:
    """Whether these are the passages of a file of app strings."""
    return bool(passages) and all(passage.key is not None for passage in passages)


def join_by_key(passages: Sequence[Passage], sources: Sequence[Passage], name: str, source_name: str) -> None:
    """Give each of `passages` the text of the one of `sources` that has its key.

    Args:
        passages: The strings of the translated file.
        sources: The strings of the source file, in any order.
        name, source_name: The two files' names, for messages.
    """
    unmatched = give_sources(passages, {source.key: source.masked for source in sources})
    if len(unmatched) == len(passages):
        raise InputError(f"{source_name} has none of the keys of {name}, such as {unmatched[0]!r}")
    if unmatched:
        log.warning("%s lacks %d of the keys of %s, such as %r", source_name, len(unmatched), name, unmatched[0])


def give_sources(passages: Sequence[Passage], texts: Mapping[str | None, str]) -> list[str]:
    """Set the source of each passage from `texts`. Gives the keys that it lacks."""
    unmatched = []
    for passage in passages:
        key = passage.key or ""
        form = _PLURAL_FORM.search(key)
        plural = texts.get(_PLURAL_FORM.sub("other", key) if form else f"{key}_plural")
        # A language may have plural forms that its source lacks.
        passage.source = texts.get(key, plural)
        if passage.source is None:
            unmatched.append(key)
        elif plural is not None and not (form and form[0] in ("few", "many")):
            passage.source = singular_source(passage.text, passage.source, plural)
            waive_count(passage, passage.source)
    return unmatched


def keyed_rows(
    read: Callable[[StrPath, Request], Document], path: StrPath, schema: Schema, encoding: str | None
) -> Iterator[Row]:
    """The strings that `read` finds in `path`, as rows. Their source is the English file beside it, if there is one."""
    document = read(path, Request(encoding=encoding))
    if source := _english_file(path):
        log.info("%s: the source is taken from %s", path, source)
        give_sources(document.passages, {each.key: each.text for each in read(source, Request()).passages})
    units = [
        Unit(
            passage.place,
            passage.key or "",
            passage.source,
            passage,
            "en",
            document.lang or "",
            context=passage.context,
        )
        for passage in document.passages
    ]
    return unit_rows(lambda: iter(units), schema, path)


def _english_file(path: StrPath) -> Path | None:
    """`en.json` for `uz.json`, and `values/strings.xml` for `values-uz/strings.xml`."""
    match = _language_in(path)
    if not match or match["code"] == "en":
        return None
    before, after = match.string[: match.start("tag")], match.string[match.end("tag") :]
    names = [f"{before}{tag}{after}" for tag in ("en", "en-US", "en_US")]
    if "qualifier" in match.groupdict():
        names.insert(0, match.string[: match.start("qualifier")] + after)
    return next((Path(name) for name in names if Path(name).is_file()), None)
