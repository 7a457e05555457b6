"""Endings on numbers and abbreviations, which follow how these are spoken."""

import math
from collections.abc import Container

import regex

from tuzet.languages.morphology import Morphology
from tuzet.languages.speller.channel import Slip
from tuzet.languages.speller.verdict import Option, Verdict
from tuzet.reasons import Reason

ORDINAL = "ORD"

_SET_OFF = regex.compile(r"(?:(?P<number>[1-9][0-9]{0,11})|(?P<capitals>\p{Lu}+))-(?P<rest>\p{Ll}{2,12})")


def check_spoken(word: str, morphology: Morphology, abbreviations: Container[str]) -> Verdict | None:
    """The correction of a case ending on a whole number, or on one of the abbreviations that have one reading."""
    match, grammar = _SET_OFF.fullmatch(word), morphology.grammar
    if not match or grammar.separator != "-" or (match["capitals"] and match["capitals"] not in abbreviations):
        return None
    stem, chains = match["number"] or match["capitals"], morphology.read_endings(match["rest"])
    if not chains or chains[0][0] not in grammar.cases:
        return None
    forms = [morphology.inflect(stem, tags) for tags in chains]
    if word in forms:
        return None
    if match["number"]:
        # A number can be read as an ordinal too: 5-ке is беске, and 5-ге бесіншіге.
        ordinal = morphology.inflect(stem, [ORDINAL])
        if any(morphology.inflect(stem, [ORDINAL, *tags]) == ordinal + match["rest"] for tags in chains):
            return None
    # No such string is a word, so there is nothing to weigh the correction against.
    return Verdict((Option(forms[0], math.inf, Slip(0.0, "ending", Reason("ending-spoken", stem=stem))),))
