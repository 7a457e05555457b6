"""What the formats of app strings share: each text has a key, and its source stands in another file."""

import logging
from collections.abc import Sequence

import regex

from tuzet.documents.passages import Passage
from tuzet.errors import InputError

log = logging.getLogger(__name__)

# As i18next, Rails and Android name a plural form: files_one, files.one, files[one].
_PLURAL_FORM = regex.compile(r"(?<=[_.\[])(?:zero|one|two|few|many)(?=\]?$)")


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
    texts = {source.key: source.masked for source in sources}
    unmatched = []
    for passage in passages:
        # A language may have plural forms that its source lacks.
        general = _PLURAL_FORM.sub("other", passage.key or "")
        passage.source = texts.get(passage.key, texts.get(general))
        if passage.source is None:
            unmatched.append(passage.key)
    if len(unmatched) == len(passages):
        raise InputError(f"{source_name} has none of the keys of {name}, such as {unmatched[0]!r}")
    if unmatched:
        log.warning("%s lacks %d of the keys of %s, such as %r", source_name, len(unmatched), name, unmatched[0])
