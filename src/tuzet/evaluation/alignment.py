"""Refusing a hypothesis that is plainly shifted against its reference."""

from collections.abc import Sequence

from tuzet.errors import InputError
from tuzet.text.alignment import find_mismatched_versions


def check_alignment(name: str, hypotheses: Sequence[str], references: Sequence[str]) -> None:
    """Raise `InputError` if the `hypotheses`, called `name`, are shifted against the `references`."""
    for start, _, offset in find_mismatched_versions(hypotheses, references):
        if offset:
            where, cause = ("later", "missing") if offset > 0 else ("earlier", "extra")
            raise InputError(
                f"{name} is shifted: from about line {start + 1}, its lines match the reference's "
                f"{abs(offset)} {where}; look there for a line that is {cause}"
            )
