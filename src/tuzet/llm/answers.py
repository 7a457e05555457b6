"""Reading an answer: the errors that it names, and its post-edit."""

import json
from typing import Any, NamedTuple

import regex

from tuzet.llm.prompt import KINDS, NOTHING_WRONG, Brief
from tuzet.text.words import fold
from tuzet.text.wrappers import unwrap

# Models that follow no schema choose their own name for the post-edit.
_TEXT_KEYS = ("post_edit", "corrected_translation", "corrected", "translation", "text")
_OBJECT = regex.compile(r'\{\s*"(?:errors|words|source|post_edit|corrected\w*|translation|text)"\s*:')
_NOTHING_WRONG = regex.compile(rf"(?i)\W*(?:{NOTHING_WRONG}|no (?:errors?|changes?)(?: (?:found|needed))?)\W*")


class NamedError(NamedTuple):
    """An error of the draft, as a model names it.

    Attributes:
        kind: One of `KINDS`.
        words, source: What it quotes of the draft and of the source. Either may be empty, but not both.
        serious: A reader is misled or loses a fact.
    """

    kind: str
    words: str
    source: str
    serious: bool


class Answer(NamedTuple):
    """What a model makes of a draft.

    Attributes:
        text: Its post-edit, which is the draft if it finds nothing wrong. It is empty if the answer holds none.
        errors: Those whose quotes are really in the segment. None for an answer in plain text, which can name none.
    """

    text: str
    errors: tuple[NamedError, ...] | None = None


def read_answer(content: str, brief: Brief) -> Answer:
    """The answer in what a model wrote for a `brief`, without any wrapper."""
    own = brief.source or brief.translation
    # A segment may itself be JSON.
    found = next((each for each in _OBJECT.finditer(content) if each[0] not in own), None)
    if not found:
        return Answer(_post_edit(content, brief))
    try:
        keys, _ = json.JSONDecoder(strict=False).raw_decode(content, found.start())
    except (ValueError, RecursionError):
        return Answer("")
    text = next((keys[key] for key in _TEXT_KEYS if isinstance(keys.get(key), str)), "")
    if not isinstance(listed := keys.get("errors"), list):
        return Answer(_post_edit(text, brief))
    errors = tuple(error for each in listed if (error := _error(each, brief)))
    return Answer(_post_edit(text, brief) if text.strip() else brief.translation, errors)


def _post_edit(text: str, brief: Brief) -> str:
    text = unwrap(text, brief.source or brief.translation)
    return brief.translation if brief.translation and _NOTHING_WRONG.fullmatch(text) else text


def _error(keys: Any, brief: Brief) -> NamedError | None:
    if not isinstance(keys, dict):
        return None
    words, source = _quoted(keys.get("words"), brief.translation), _quoted(keys.get("source"), brief.source)
    kind = str(keys.get("kind")).lower()
    is_serious = str(keys.get("serious")).lower() == "true" or keys.get("severity") in ("serious", "major")
    return NamedError(kind if kind in KINDS else KINDS[0], words, source, is_serious) if words or source else None


def _quoted(quote: Any, text: str) -> str:
    """A quote as `text` has it, or nothing."""
    span = find_quote(quote, text) if isinstance(quote, str) else None
    return text[slice(*span)] if span else ""


def find_quote(quote: str, text: str) -> tuple[int, int] | None:
    """Where a `quote` stands in `text`, in any letter case and typography. A whole word wins over part of one."""
    if not (wanted := regex.escape(fold(quote.strip()))):
        return None
    patterns = (rf"(?<!\w){wanted}(?!\w)", rf"(?i)(?<!\w){wanted}", wanted)
    return next((found.span() for pattern in patterns if (found := regex.search(pattern, fold(text)))), None)
