"""The mark before the letter that opens a menu's item: `_Open` in GTK, `E&xit` in Qt and Windows, `~Save` elsewhere."""

from collections.abc import Container
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import regex

from tuzet.languages.pack import load_pack
from tuzet.languages.traits import traits
from tuzet.reasons import Reason
from tuzet.text.edits import Edit, apply_edits, compose
from tuzet.text.protected import find_markup, find_protected, mask
from tuzet.text.results import Result

RULE = "accelerator"
MAX_WORDS = 12
# Each half of `user_name` or `rock&roll` is a word of at least so many letters.
HALF = 3

_MARKED = regex.compile(r"(?<![\w&~/\\$@.])(?P<before>\p{L}*+)(?P<mark>[_&~])(?P<after>\p{L}++)(?![\w&~;=(]|\.\w)")
_LETTER = regex.compile(r"\p{L}")


class Label(NamedTuple):
    """A `text` without its accelerator. `mark` stood before `letter`; both are empty in a text that had none."""

    text: str
    mark: str = ""
    letter: str = ""


def read_label(source: str) -> Label:
    """`source` as a translator should see it."""
    if not _MARKED.search(source) or len(source.split()) > MAX_WORDS:
        return Label(source)
    found = [match for match in _marked(source) if _is_accelerator(match)]
    # A second underscore or tilde closes an emphasis.
    if len(found) != 1 or regex.search(r"\p{L}[_~](?!\w)", source):
        return Label(source)
    at = found[0].start("mark")
    return Label(source[:at] + source[at + 1 :], source[at], source[at + 1])


def with_accelerator(result: Result, label: Label) -> Result:
    """The translation of `label` with the mark before the same letter if it has that, or else before its first."""
    text = result.text
    if not label.mark or any(match["mark"] == label.mark for match in _marked(text)):
        return result
    letters = [letter for letter in _LETTER.finditer(mask(text, find_protected(text))) if letter[0] not in "ʻʼ"]
    if not letters:
        return result
    at = next((letter for letter in letters if letter[0].lower() == label.letter.lower()), letters[0]).start()
    edits = [Edit(at, at + 1, text[at], label.mark + text[at], RULE, (Reason("menu-accelerator"),), RULE)]
    flags = [flag.after(edits) for flag in result.flags]
    return replace(result, text=apply_edits(text, edits), edits=compose(result.mt, result.edits, edits), flags=flags)


def _marked(text: str) -> list[regex.Match[str]]:
    return list(_MARKED.finditer(mask(text, [span for span in find_markup(text) if span.kind != "identifier"], "\0")))


def _is_accelerator(match: regex.Match[str]) -> bool:
    """Not `R&D`, `user_id` or `_private`."""
    before, after = match["before"], match["after"]
    word = before + after
    if not before:
        is_label = match.string[0].isupper() and not regex.search(r"\w\.$", match.string)
        return match["mark"] != "_" or not word.islower() or is_label
    if word.istitle() and _is_word(word):
        return True
    if not after.islower() or (len(before) >= HALF <= len(after) and _is_word(before) and _is_word(after)):
        return False
    return match["mark"] != "_" or not word.isascii() or _is_word(word)


def _is_word(word: str) -> bool:
    return any(word.lower() in words for words in _source_words())


@cache
def _source_words() -> list[Container[str]]:
    """The English and Russian words that the packs list, to tell them from their own."""
    return [pack.morphology.parser.lexicon.foreign for pack in map(load_pack, traits()) if pack]
