"""Strings that an app stores or looks up, and never shows: slugs, routes, icons and the values of its settings."""

import logging
from collections.abc import Sequence

import regex

from tuzet.io.files import StrPath

log = logging.getLogger(__name__)

_KEY_WORD = regex.compile(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})")
# A key that ends in one of these holds such a string, and so does every key below it.
_HOLDER = r"(?:slug|route|permalink|href|url|uri|path(?:name)?|endpoint|src|icon|id|uid|uuid|guid|class(?:name)?)e?s?"
_ABOVE = regex.compile(rf"(?:.* )?{_HOLDER}")
# These also name a group of texts, as `types` and `colors` do, so they count only as the last key.
_LAST = regex.compile(
    rf"(?:.* )?(?:{_HOLDER}(?: name)?|(?:key|code|value|alias|anchor|link|image|img|file(?: ?name)?|ref|token)e?s?"
    r"|type|kind|variant|mode|theme|layout|template|component|event|action|role|colou?r|font|format|handle|sku)"
    r"|(?:pref(?:erence)? )?key .+"
)
_LIST = regex.compile(r"(?:.* )?(?:(?:entry)?values?|vals|keys|ids|codes)")
# One word, in lower case or in capitals. A label begins with a capital and goes on in lower case.
_TOKEN = regex.compile(r"[\p{Ll}\d/#._-][^\s{}%<]*+|[^\s{}%<\p{Ll}\p{Lo}]++")
# Three words or more. Two may be a compound, or a choice with a slash.
_SLUG = regex.compile(r"(?=.*(?:[-/].*){2})[\p{Ll}\p{Lm}\d'‘’`/_-]++")
_PATTERN_KEY = regex.compile(r"(?:.* )?(?:pattern|regexp?|reg exp?|mask|format|fmt)e?s?")
# A regular expression, or the fields of a date or a time.
_PATTERN = regex.compile(
    r"\^.*|.*(?:\\[dwsp]|\][*+{]).*"
    r"|(?=.*(?:yy|YY|MM|mm))(?:(?P<field>[yYMLdDEHhmsSaAzZ])\g<field>*+(?!\p{L})|'[^']*+'|\[[^]]*+\]|[^\p{L}'[])++"
)


def is_stored(keys: Sequence[str], text: str) -> bool:
    """Whether `text`, which stands under these nested `keys`, is a value for the program."""
    if _PATTERN.fullmatch(text) and any(_PATTERN_KEY.fullmatch(_words(key)) for key in keys):
        return True
    if not _TOKEN.fullmatch(text):
        return False
    *above, last = map(_words, keys)
    return bool(_SLUG.fullmatch(text) or _LAST.fullmatch(last) or any(map(_ABOVE.fullmatch, above)))


def is_list_of_values(name: str) -> bool:
    """Whether an array is named as the values that go with a list of labels, as `sort_values` is."""
    return _LIST.fullmatch(_words(name)) is not None


def say_left(places: Sequence[str], path: StrPath) -> None:
    """Tell the user of the strings at these `places`, which were taken for values."""
    if places:
        log.info("%s: values that the app stores are left alone: %d, the first at %s", path, len(places), places[0])


def _words(key: str) -> str:
    return " ".join(_KEY_WORD.findall(key)).lower()
