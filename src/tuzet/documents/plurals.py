"""The source of a plural's singular form, whose translation may name the number or not, whatever its source does."""

from tuzet.documents.passages import Passage
from tuzet.reasons import Reason
from tuzet.text.placeholders import find_variables, optional_counts


def singular_source(text: str, singular: str, plural: str) -> str:
    """`singular`, unless its translation `text` has a placeholder that only `plural` has: `One photo`, `%d ta rasm`."""
    only_in_plural = _keys(plural) - _keys(singular)
    return plural if only_in_plural & _keys(text) else singular


def waive_count(passage: Passage, source: str) -> None:
    """Let `passage` leave out the number that its `source` has: `%d photo`, `Bitta rasm`."""
    passage.waived = {Reason("placeholder-missing", placeholder=each.text) for each in optional_counts(source)}


def _keys(text: str) -> set[str]:
    return {variable.key for variable in find_variables(text)}
