"""Numbers by value, whatever their digits, decimal mark and grouping."""

import unicodedata
from collections import Counter

import regex

# No quantity has more digits; a longer string is a code, and is compared by its beginning.
MAX_DIGITS = 24

NUMBER = regex.compile(
    r"(?P<sign>(?<![^\s(])[-−])?"
    r"(?P<whole>\d{1,3}(?P<group>[,.' \u00a0\u202f\u2009])\d{3}(?:(?P=group)\d{3})*(?!\d)|\d+)"
    r"(?:[.,](?P<fraction>\d+))?"
)


def value(number: regex.Match[str]) -> str:
    """`1 500`, `1,500` and `१५००` all give `1500`; `3,5` and `3.5` give `3.5`."""
    if number[0].isascii() and number[0].isdigit():
        return number[0]
    whole, fraction = (
        "".join(str(unicodedata.digit(character, 0)) for character in digits or "" if character.isdigit())
        for digits in number.group("whole", "fraction")
    )
    return ("-" if number["sign"] else "") + whole + (f".{fraction}" if fraction else "")


def values(text: str) -> Counter[str]:
    """How often `text` has each value in digits."""
    return Counter(map(value, NUMBER.finditer(text)))
