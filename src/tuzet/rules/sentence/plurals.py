"""A plural after a numeral: 5 soatlar for 5 soat. A Turkic noun stays singular when it is counted."""

import re
from collections.abc import Iterator
from functools import cached_property

import regex

from tuzet.languages.identification import source_table
from tuzet.languages.morphology.grammar import NOUN, PLURAL, THIRD_PERSON, VERB
from tuzet.languages.schema import NEVER, required
from tuzet.reasons import Reason
from tuzet.rules.base import Proposal, Rule, Setup, edit_or_suggest
from tuzet.rules.dictionaries.context import WORD_AFTER, WORD_BEFORE, starts_sentence
from tuzet.text.protected import MASK
from tuzet.text.segment import Segment

# The part of a line in which a noun's numeral is looked for.
_REACH = 60
_DIGITS = r"(?<![\w.,:/#№%$-])(?P<digits>[1-9]\d{0,2}(?:[ \u00a0]\d{3})+|[1-9]\d*(?:[.,]\d+)?)"
_YEAR = re.compile(r"(?:1\d|20)\d\d")
_COUNT_PLACEHOLDER = re.compile(r"%(?:\d+\$)?l{0,2}[diu]|#|\{+(?:n|count|num\w*)\}+")
# Before a number, another number makes it one of a list or a range, which may take a plural: 5 va 6 sinflar.
_LISTED = re.compile(r"\d(?:-\w+)?(?: \w+)?(?:,| ?[-–—]| \w{2,4}) ?$")


class PluralAfterNumeral(Rule):
    """An edit if the source counts a plural noun with the same digits, and otherwise a suggestion."""

    stage, rule, table = "sentence", "plural-after-numeral", "counting"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._table = required(self.pack.tables.counting)
        self._numerals = frozenset(self._table.numerals)
        self._end_of_number = re.compile(f"[\\d{MASK}] ")
        self._classifiers = [f"{word} " for word in self._table.classifiers]

    @cached_property
    def _numeral(self) -> regex.Pattern[str]:
        """What stands before a counted noun, matched backwards from it."""
        table = self._table
        words = "|".join(table.numerals)
        classifier = f"(?P<classifier> ?(?:{'|'.join(table.classifiers) or NEVER}))?"
        return regex.compile(
            rf"(?r)(?:{_DIGITS}(?P<magnitude> (?:{'|'.join(table.magnitudes)}))?"
            rf"|(?<![\w-])(?P<word>(?i:{words}))|(?<!{MASK})(?P<placeholder>{MASK}++))"
            rf"{classifier}(?P<adjective> (?:{'|'.join(table.adjectives)}))? "
        )

    @cached_property
    def _noun(self) -> re.Pattern[str]:
        return re.compile(rf" (?P<noun>\w\w+?(?:{self._table.plural})\w*)(?![\w'’-])")

    def edits(self, segment: Segment) -> Iterator[Proposal]:
        text = segment.masked
        if not self._may_have_numeral(text):
            return
        for noun in self._noun.finditer(text):
            numeral = self._numeral.match(text, max(noun.start("noun") - _REACH, 0), noun.start("noun"))
            if not numeral or not noun["noun"].islower() or not self._counts(numeral, segment):
                continue
            if singular := self._singular(noun, numeral):
                plain = not self._is_possessed(noun["noun"]) and not self._is_coordinated(noun)
                sure = plain and self._source_counts(numeral, segment)
                yield edit_or_suggest(segment, noun.span("noun"), singular, Reason("singular-after-numeral"), sure=sure)

    def _may_have_numeral(self, text: str) -> bool:
        """A quick test that clears most lines."""
        if self._end_of_number.search(text) or any(map(text.__contains__, self._classifiers)):
            return True
        return not self._numerals.isdisjoint(text.lower().split())

    def _counts(self, numeral: regex.Match[str], segment: Segment) -> bool:
        """Whether the number counts the noun, and is no year, label or item of a list: Office 365, 1980 жылдары."""
        text, start = segment.masked, numeral.start()
        if regex.match(self._table.unless, text, pos=start) or _LISTED.search(text, max(start - _REACH, 0), start):
            return False
        if numeral["classifier"] or numeral["magnitude"]:
            return True
        if numeral["placeholder"]:
            return _COUNT_PLACEHOLDER.fullmatch(segment.text, *numeral.span("placeholder")) is not None
        if numeral["word"]:
            return True
        before = WORD_BEFORE.search(text, max(start - _REACH, 0), start)
        if before and not before[1].islower():
            common = starts_sentence(text, before.start()) and self.pack.morphology.is_word(before[1])
            if not common:
                return False
        return numeral["digits"] != "1" and not _YEAR.fullmatch(numeral["digits"])

    def _singular(self, noun: re.Match[str], numeral: regex.Match[str]) -> str | None:
        """The noun without its plural ending, if it has one that the numeral makes wrong."""
        morphology = self.pack.morphology
        best = morphology.analyze(noun["noun"])
        if not best.known or best.word_class != NOUN or best.tags[:1] != (PLURAL,) or best.stem in self._table.labelled:
            return None
        # Dollar and пәтер only look like plurals.
        if any(other.word_class != VERB and PLURAL not in other.tags for other in morphology.analyses(noun["noun"])):
            return None
        # A plural may be the first part of the compound that is counted: 5 bolalar bogʻchasi.
        following = WORD_AFTER.match(noun.string, noun.end())
        if best.tags == (PLURAL,) and following and self._is_possessed(following[1]):
            return None
        # Before a possessive, bare digits are often a name: 111 raqamlari.
        if (
            self._is_possessed(noun["noun"])
            and numeral["digits"]
            and not (numeral["classifier"] or numeral["magnitude"])
        ):
            return None
        return morphology.inflect(best.stem, best.tags[1:])

    def _is_coordinated(self, noun: re.Match[str]) -> bool:
        """Whether "and" follows, so that the number may count the next noun too."""
        following, clauses = WORD_AFTER.match(noun.string, noun.end()), self.pack.tables.clauses
        return bool(following and clauses and following[1] in clauses.coordinators)

    def _is_possessed(self, word: str) -> bool:
        return THIRD_PERSON in self.pack.morphology.analyze(word).tags

    @staticmethod
    def _source_counts(numeral: regex.Match[str], segment: Segment) -> bool:
        table = source_table(segment)
        if not table or not numeral["digits"]:
            return False
        digits = r"[,. \u00a0]?".join(filter(str.isdigit, numeral["digits"]))
        return regex.search(rf"(?<![\d.,]){digits}(?={table.counted_plural})", segment.source or "") is not None
