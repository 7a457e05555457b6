"""Strings that one file keeps in several languages: `{"ru": …, "kk": …}`, `title_ru`, or beside `"lang": "ru"`."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Mapping
from functools import lru_cache
from typing import NamedTuple

import regex

from tuzet.documents.headings import read_heading

KeyPath = tuple[str | int, ...]

_TAG = regex.compile(
    r"(?:^|[_.-]|(?<=\p{Ll})(?=\p{Lu}))(?P<name>[A-Za-z]{2,3}|^\p{L}+)"
    r"(?:[-_@]?(?i:latn|cyrl|latin|cyrillic|hans|hant))?(?:[-_][A-Z]{2}|-[a-z]{2})?$"
)
_NAMING_KEYS = ("lang", "locale", "language", "lng", "languageCode", "language_code")


class Version(NamedTuple):
    """A string in the language `lang`, which is "" for the file's default. Its other versions have the same `text`."""

    text: Hashable
    lang: str


def find_versions(strings: Mapping[KeyPath, str], expected: Collection[str]) -> dict[KeyPath, Version]:
    """Those of `strings`, by the keys that lead to them, that the file marks with a language.

    Many keys look like a language's code. They are taken for one once some string has two versions, of which one is in
    an `expected` language.
    """
    named = {path[:-1]: lang for path, text in strings.items() if path[-1] in _NAMING_KEYS and (lang := _code(text))}
    versions = {path: found for path, text in strings.items() if (found := _version(path, text, named))}
    texts = {version.text for version in versions.values()}
    versions |= {path: Version(path, "") for path in strings if path in texts and path not in versions}
    languages = defaultdict(set)
    for text, lang in versions.values():
        languages[text].add(lang)
    used = {lang for own in languages.values() if len(own) > 1 and not own.isdisjoint(expected) for lang in own}
    return {path: version for path, version in versions.items() if version.lang in used}


def _version(path: KeyPath, text: str, named: Mapping[KeyPath, str]) -> Version | None:
    for at in reversed(range(len(path))):
        before, step, after = path[:at], path[at], path[at + 1 :]
        if lang := named.get(path[: at + 1]):
            return Version((*before, None, *after), lang)
        stem, lang = _split(step) if isinstance(step, str) else ("", None)
        # A menu of languages has each one's name under its code, and is in one language.
        if lang and read_heading(text).lang != lang:
            return Version((*before, stem, *after), lang)
    return None


@lru_cache(1 << 12)
def _split(key: str) -> tuple[str, str | None]:
    """A key without its language, and that language."""
    for match in _TAG.finditer(key, overlapped=True):
        if lang := read_heading(match["name"]).lang:
            return key[: match.start()], lang
    return key, None


def _code(tag: str) -> str | None:
    stem, lang = _split(tag)
    return None if stem else lang
