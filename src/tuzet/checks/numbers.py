"""Numbers of the source that the translation lost, changed, or moved to another sentence."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from itertools import product

import regex
from rapidfuzz.distance import Indel

from tuzet.checks.base import Check, Line
from tuzet.checks.number_readings import Number, Side, read_source, read_translation
from tuzet.languages.aligner import aligner_for
from tuzet.languages.identification import language_of_source
from tuzet.languages.numerals import Numerals, has_source_numeral, numerals_of, source_numerals
from tuzet.languages.sources import source_tables
from tuzet.reasons import Reason
from tuzet.text.protected import MASK, Protected
from tuzet.text.results import Flag, Severity
from tuzet.text.segment import Segment

# Without a pack's numerals, a lost number up to this one may well be written as a word.
WORDED = 20
# The largest number that a plural message gives a branch of its own.
LAST_BRANCH = 2
# Among more differing numbers than this, in one sentence, it is not guessed which stands for which.
MOST_PAIRED = 8

_DIGIT = re.compile(r"\d")
# A run of digits, and its decimals after either mark. Three digits after a mark are a run of their own.
_FIGURE = re.compile(r"(\d+)(?:[.,](\d\d?)(?!\d))?")
_THOUSANDS = re.compile(r"\d[., \u00a0]\d\d\d")
_INNER_STOP = re.compile(r"[.!?…]\W*\s\W*\w")
# Markup that has a check of its own. The digits of a version or a path are compared here.
_NOT_PROSE = frozenset({"placeholder", "icu", "tag", "escape", "url", "address"})

Pair = tuple[Number, Number]
"""A number of the source, and the one that stands in its place."""


class Numbers(Check):
    """Compares a line's numbers with its source's by value, in digits or in words, and sentence by sentence."""

    rule = "number"

    @cached_property
    def _numerals(self) -> Numerals | None:
        return numerals_of(self.pack) if self.pack else None

    def flags(self, segment: Segment) -> Iterator[Flag]:
        if not segment.source or not self._may_differ(segment, segment.source):
            return
        line = Line.of(segment)
        if not line.comparable:
            return
        language = language_of_source(segment)
        text, original = _prose(line.text, line.markup), _prose(line.source, line.source_markup)
        source = read_source(original, language)
        translation = read_translation(text, self._numerals, segment.working_spellings)
        yield from self._magnitudes(segment, source, translation)

        lost, added = source.lacking_in(translation), translation.lacking_in(source)
        pairs = self._pairs_by_sentence(segment, source, translation, lost, added)
        pairs += _pair(*_unpaired(lost, added, pairs))
        for expected, written in pairs:
            if expected.value != written.value or min(expected.scale, written.scale) == 1:
                yield self._differs(segment, expected, written)

        lost, added = map(_in_digits, _unpaired(lost, added, pairs))
        if any(span.kind == "icu" for span in line.source_markup):
            # A translation needs no branch for "1 file" or "0 files".
            lost = [number for number in lost if number.value > LAST_BRANCH]
        for number in {number.written: number for number in lost}.values():
            if not (number.convertible and (added or number.doubtful)):
                yield self._missing(number)
        table = source_tables().get(language or "")
        converted = any(number.convertible for number in source.numbers)
        if (
            added
            and not lost
            and not converted
            and table
            and not regex.search(table.number_words, original, regex.IGNORECASE)
        ):
            for number in added:
                if number.value > 1 and not number.doubtful:
                    yield self.flag(
                        Reason("number-added", number=number.written), (number.start, number.end), "warning"
                    )

    def _may_differ(self, segment: Segment, source: str) -> bool:
        """A quick test that clears most lines: they have no number, or the source's own in the source's order."""
        text = segment.text
        expected, written = (_FIGURE.findall(side) if _DIGIT.search(side) else [] for side in (source, text))
        if expected != written:
            # Within one sentence the order is free, but not that of the groups of one number.
            one_sentence = not _INNER_STOP.search(source) and not _INNER_STOP.search(text)
            if not one_sentence or sorted(expected) != sorted(written) or _THOUSANDS.search(source):
                return True
        if self._numerals is None or not (expected or has_source_numeral(source)):
            return False
        worded = self._numerals.word_values(text)
        if not worded:
            return False
        language = language_of_source(segment)
        return language in source_tables() and source_numerals(language).word_values(source) != worded

    def _pairs_by_sentence(
        self, segment: Segment, source: Side, translation: Side, lost: list[Number], added: list[Number]
    ) -> list[Pair]:
        """The numbers that differ between a sentence and its own source, given those `lost` and `added` in the line."""
        if len(source.numbers) < 2 and not lost:
            return []
        # The numbers in question would mislead the aligner, which takes no notice of zeros.
        links = aligner_for(self.lang).sentences(_DIGIT.sub("0", segment.text), _DIGIT.sub("0", segment.source or ""))
        pairs: list[Pair] = []
        for ours, theirs in links if len(links) > 1 else ():
            if ours and theirs:
                expected, written = source.within(theirs), translation.within(ours)
                pairs += _pair(expected.lacking_in(written), written.lacking_in(expected))
        # Numbers that the line does have may only have crossed the end of a sentence, unless they changed places.
        differing = {*lost, *added}
        moved = {pair for pair in pairs if differing.isdisjoint(pair)}
        in_wrong_place = {written.value for _, written in moved}
        return [pair for pair in pairs if pair not in moved or not in_wrong_place.isdisjoint(pair[0].readings)]

    def _differs(self, segment: Segment, expected: Number, written: Number) -> Flag:
        doubtful = expected.doubtful or (expected.in_words and written.in_words)
        reason = Reason("number-differs", expected=expected.written, written=written.written)
        flag = self.flag(reason, (written.start, written.end), "warning" if doubtful else None)
        # An hour may be on either clock.
        if not expected.is_hour and MASK not in segment.masked[written.start : written.end]:
            flag = replace(flag, suggestions=(self._in_place_of(written, expected),))
        return replace(flag, source_start=expected.start, source_end=expected.end)

    def _in_place_of(self, written: Number, expected: Number) -> str:
        """The source's number in the language's digits, to stand before the same word such as "million"."""
        # A number in words is replaced whole, with its magnitude.
        scale = 1 if written.in_words else written.scale
        if expected.written.isascii() and expected.written.isdigit() and expected.scale == scale:
            return expected.written
        number = (expected.value * expected.scale / scale).normalize()
        table = self.pack.tables.numbers if self.pack else None
        digits = f"{number:,f}" if table and number >= 10_000 else f"{number:f}"
        sign = expected.written[0] if expected.written[0] in "-−" else ""
        return sign + (digits.translate(str.maketrans({",": table.group, ".": table.decimal})) if table else digits)

    def _missing(self, number: Number) -> Flag:
        # 1 is often an article or a plural form.
        worded = number.value <= 1 or (self._numerals is None and (number.value <= WORDED or number.value % 10 == 0))
        severity: Severity = "warning" if number.doubtful or worded else "error"
        flag = self.flag(Reason("number-missing", number=number.written), None, severity)
        return replace(flag, source_start=number.start, source_end=number.end)

    def _magnitudes(self, segment: Segment, source: Side, translation: Side) -> Iterator[Flag]:
        """The digits are right, but a billion has become a million."""
        for expected in source.numbers:
            if expected.scale < 1000:
                continue
            values = {expected.value, *expected.readings}
            same_digits = [each for each in translation.numbers if each.value in values and each.scale > 1]
            if same_digits and all(each.scale != expected.scale for each in same_digits):
                word = None if expected.in_words else regex.match(r"\W?\w+", segment.source or "", pos=expected.end)
                reason = Reason("magnitude-differs", expected=expected.written + (word[0] if word else ""))
                flag = self.flag(reason, (same_digits[0].start, same_digits[0].end))
                yield replace(flag, source_start=expected.start, source_end=word.end() if word else expected.end)


def _prose(text: str, markup: list[Protected]) -> str:
    """`text` at the same length, without the markup that has checks of its own."""
    for start, end, kind in markup:
        money = kind == "placeholder" and text[start] == "$" and text[start + 1].isdigit()
        if kind in _NOT_PROSE and not money:
            text = text[:start] + MASK * (end - start) + text[end:]
    return text


def _in_digits(numbers: list[Number]) -> list[Number]:
    return [number for number in numbers if not number.in_words]


def _unpaired(lost: list[Number], added: list[Number], pairs: list[Pair]) -> tuple[list[Number], list[Number]]:
    expected, written = {pair[0] for pair in pairs}, {pair[1] for pair in pairs}
    return [number for number in lost if number not in expected], [number for number in added if number not in written]


def _pair(lost: list[Number], added: list[Number]) -> list[Pair]:
    """Which added number stands for which lost one. Digits are paired first, and those most alike."""
    if any(number.convertible for number in lost):
        return []
    lost, added = _in_digits(lost) or lost, _in_digits(added) or added
    if any(number.in_words for number in (*lost, *added)):
        # A numeral may be another word, or part of an idiom, so it is paired only when there is no choice.
        return [(lost[0], added[0])] if len(lost) == len(added) == 1 and not added[0].doubtful else []
    if max(len(lost), len(added)) > MOST_PAIRED:
        return []
    pairs: list[Pair] = []
    for expected, written in sorted(product(lost, added), key=_likeness, reverse=True):
        free = all(expected != pair[0] and written != pair[1] for pair in pairs)
        if free and (len(lost) == len(added) or _likeness((expected, written)) >= 0.5):
            pairs.append((expected, written))
    return sorted(pairs, key=lambda pair: pair[1].start)


def _likeness(pair: Pair) -> float:
    return Indel.normalized_similarity(*("".join(filter(str.isdigit, number.written)) for number in pair))
