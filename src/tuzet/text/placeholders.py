"""The placeholders of a software string, read as the program that fills them in reads them."""

from collections.abc import Sequence
from typing import NamedTuple

import regex

from tuzet.text.icu import Choice, find_choices
from tuzet.text.protected import COLON_NAME, MATHS, NESTED_KEY, PERCENT_NAME, PRINTF, SIGIL_NAME, SPACED_OUT

_NAME = r"\s*+(?P<name>(?:[$#/]|- ?)?[\w.\[\]-]*+)\s*+(?:[:!][^{}|]{1,24}|,\s*+(?P<format>\w++)[^{}]*+|\|[\w :'\"]++)?"
_VARIABLE = regex.compile(
    rf"%%|{SPACED_OUT}|(?P<named>{PERCENT_NAME})|(?P<printf>{PRINTF})|(?P<named>%L?\d++)|(?P<nested>{NESTED_KEY})"
    rf"|(?P<open>[%$]?\{{\{{\{{){_NAME}\}}\}}\}}|(?P<open>[%$]?\{{\{{){_NAME}\}}\}}|(?P<open>[%$]?\{{){_NAME}\}}"
    rf"|(?P<named>{SIGIL_NAME})|(?P<colon>{COLON_NAME})"
)
_ANY_VARIABLE = regex.compile(r"[%{$^\[\\]|:[A-Za-z_]|@[:.]")
# A formula, and the percent-encoding of a URL.
_NO_VARIABLES = regex.compile(rf"{MATHS}|%[\dA-Fa-f]{{2}}(?![$\w]*\$)(?<=(?:://|www\.)[^\s\"'<>]{{1,400}})")
_STANDARD_FORMATS = (None, "number", "date", "time", "spellout", "ordinal", "duration")
_SAME_ARGUMENT = str.maketrans("ioxXeEFgG", "duuufffff")
_COUNT_NAME = regex.compile(r"(?i)count|num|total|amount|quantity|\bn\b")


class Variable(NamedTuple):
    """One placeholder.

    Attributes:
        text: As it is written.
        start: Where it stands.
        key: Equal for placeholders that take the same value: `{ name }` and `{name}`, or `%i` and `%2$d`.
        position: For a printf directive that has no name, the argument that it takes, from 1.
        numbered: Whether it names that position itself, as `%2$d` does.
    """

    text: str
    start: int
    key: str
    position: int | None = None
    numbered: bool = False

    @property
    def span(self) -> tuple[int, int]:
        return self.start, self.start + len(self.text)


def find_variables(text: str, known: Sequence[Variable] = ()) -> list[Variable]:
    """The placeholders of `text`, in order. In a plural, `#` is its argument.

    Args:
        text: A software string.
        known: The placeholders of its source. They show where a name ends and its ending begins, as in `:countta`.
    """
    if not _ANY_VARIABLE.search(text):
        return []
    choices = find_choices(text)
    text = _without_syntax(text, choices)
    distinct = {each.text: each for each in known if each.position is None}
    names = sorted(distinct.values(), key=lambda each: -len(each.text))
    found = [Variable("#", at, f"{{{choice.name}}}") for choice in choices for at in choice.counts]
    position = unnumbered = 0
    while match := _VARIABLE.search(text, position):
        variable = _known_at(text, match.start(), names) or _read(match, unnumbered + 1)
        position = variable.span[1] if variable else match.end()
        if variable:
            found.append(variable)
            unnumbered += variable.position is not None and not variable.numbered
    return sorted(found, key=lambda variable: variable.start)


def _without_syntax(text: str, choices: Sequence[Choice]) -> str:
    if text.startswith((".input", ".match")):
        # In MessageFormat 2, double braces enclose text.
        text = text.replace("{{", "  ")
    characters = list(_NO_VARIABLES.sub(lambda match: " " * len(match[0]), text))
    for choice in choices:
        for start, end in choice.syntax():
            characters[start:end] = " " * (end - start)
    return "".join(characters)


def _known_at(text: str, start: int, names: Sequence[Variable]) -> Variable | None:
    for name in names:
        if text.startswith(name.text, start):
            following = text[start + len(name.text) : start + len(name.text) + 1]
            if following.isalpha() and not (following.isupper() and name.text[-1].isalpha()):
                return name._replace(start=start)
    return None


def _read(match: regex.Match[str], next_position: int) -> Variable | None:
    """None for `%%`, and for a placeholder that is spaced out, which no program fills in."""
    written, start = match[0], match.start()
    if match["printf"]:
        kind = f"{match['precision'] or ''}{match['conversion'].translate(_SAME_ARGUMENT)}"
        if match["mapping"]:
            return Variable(written, start, f"%{match['mapping']}{kind}")
        return Variable(written, start, f"%{kind}", int(match["position"] or next_position), bool(match["position"]))
    if match["open"]:
        custom = "" if match["format"] in _STANDARD_FORMATS else f", {match['format']}"
        return Variable(written, start, f"{match['open']}{match['name'].replace(' ', '')}{custom}}}")
    if match["colon"]:
        # Laravel writes the value in the letter case of its placeholder.
        return Variable(written, start, written.lower())
    if match["nested"]:
        return Variable(written, start, written.replace(" ", ""))
    return Variable(written, start, written) if match["named"] else None


def optional_counts(source: str) -> list[Variable]:
    """The placeholders that a plural form for one number alone may leave out: `%d photo` may become `one photo`."""
    variables = find_variables(source)
    # An unnumbered directive takes the next argument, so only the last can go.
    unnumbered = [each for each in variables if each.position and not each.numbered]
    return [
        each
        for each in variables
        if each not in unnumbered[:-1]
        and (len(variables) == 1 or _COUNT_NAME.search(each.key) or regex.fullmatch(r"%.*[du]", each.key))
    ]
