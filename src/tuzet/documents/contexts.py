"""What a file says of a string besides its text, read alike for a memory and for the file that is edited."""

from collections.abc import Sequence

import regex

from tuzet.text.segment import NO_CONTEXT, Context

# Numbers, `row-12`, hashes and GUIDs.
_NUMBERING = regex.compile(
    r"(?i)\P{L}*|(?:id|no|row|line|seg(?:ment)?|unit|tu|str(?:ing)?|msg|key)[\W_]*\d\P{L}*|\{?[\da-f-]{16,}\}?"
)
# As Android's developers write it.
_LIMIT = regex.compile(r"(?i)\[CHAR[ _-]?LIMIT ?[=:] ?([1-9]\d{0,8})\]")


def context_name(text: str) -> str:
    """`text` as the name that tells two equal sources apart, or nothing if it merely numbers the strings."""
    name = " ".join(text.split())
    return "" if _NUMBERING.fullmatch(name) else name


def make_context(name: str = "", notes: Sequence[str] = (), limit: int | None = None) -> Context:
    """A `Context` with its `name` cleaned, and the developer's `notes` on one line."""
    if not (name or notes or limit):
        return NO_CONTEXT
    note = " ".join(" ".join(notes).split())
    noted = _LIMIT.search(note)
    return Context(context_name(name), note, limit or (int(noted[1]) if noted else None))
