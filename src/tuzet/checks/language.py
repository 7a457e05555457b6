"""Text that is missing, left in the source language, or in the wrong language or script."""

from collections.abc import Iterator
from functools import cached_property

import langcodes
import regex

from tuzet.checks.base import Check, Line
from tuzet.checks.degeneration import is_mostly_unknown
from tuzet.languages.identification import UNDETERMINED
from tuzet.reasons import Reason
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import LETTER, LETTERS, QUOTATION, script_name

# A run this long, copied from the source, is a clause and not a name or a term.
COPIED_RUN = 6
# A line with this many lower-case words is a sentence and not a label or a product name.
SENTENCE = 2

# Not a name, nor a part of a path, an option or a call.
_PROSE_WORD = regex.compile(r"(?<![\w=/.-])(?:\p{Ll}{2,}+|[\p{Lo}\p{M}]{2,}+)(?![\w=/(])")
_RARE_LETTERS = regex.compile(r"[^\P{L}\p{Latin}\p{Cyrillic}\p{Greek}\p{Lm}\p{Common}]++")
_MIXED = regex.compile(r"\p{Cyrillic}\p{Latin}++\p{Cyrillic}|\p{Latin}\p{Cyrillic}++\p{Latin}")


class Empty(Check):
    """A translation that has no words where the source has some."""

    rule = "empty"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        if segment.source and not any(map(str.isalnum, segment.text)) and LETTER.search(segment.source):
            if not segment.text.strip():
                yield self.flag(Reason("translation-empty"))
            elif len(LETTERS.findall(Line.of(segment).source_masked)) > 1:
                yield self.flag(Reason("translation-wordless"))


class Untranslated(Check):
    """A line, or a run of words, that is copied from the source."""

    rule = "untranslated"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        if not line.comparable or segment.source_lang == self.lang:
            return
        if is_copy(line):
            plain = [word for word in _PROSE_WORD.findall(line.masked) if not self._is_own(word)]
            if plain and not (self.pack and len(line.text.split()) == 1 and self.pack.morphology.is_word(plain[0])):
                yield self.flag(Reason("text-is-source"), None, "error" if len(plain) >= SENTENCE else "warning")
        elif span := _copied_run(line):
            yield self.flag(Reason("words-are-source"), span, "warning")

    def _is_own(self, word: str) -> bool:
        """A word that the two languages share, such as video."""
        if self.pack is None:
            return False
        return word not in self.pack.morphology.parser.lexicon.foreign and self.pack.morphology.is_word(word)


def is_copy(line: Line) -> bool:
    """Whether the text has the words of the source and no others."""
    if abs(len(line.text) - len(line.source)) > 0.2 * len(line.source) + 4:
        return False
    first = LETTERS.search(line.masked)
    if not first or first[0].lower() not in line.source.lower():
        return False
    return LETTERS.findall(line.masked.lower()) == LETTERS.findall(line.source_masked.lower())


def _copied_run(line: Line) -> tuple[int, int] | None:
    source = set(line.source_masked.split())
    if len(source.intersection(line.masked.split())) < COPIED_RUN - 1:
        return None
    text = QUOTATION.sub(lambda quotation: "\0" * len(quotation[0]), line.masked)
    source, words = set(LETTERS.findall(line.source_masked)), list(LETTERS.finditer(text))
    first = 0
    for end in range(len(words) + 1):
        if end == len(words) or words[end][0] not in source:
            run = words[first:end]
            if len(run) >= COPIED_RUN and sum(word[0].islower() for word in run) > len(run) / 2:
                return run[0].start(), run[-1].end()
            first = end + 1
    return None


class WrongLanguage(Check):
    """A line that is in another language, or may be."""

    rule = "wrong-language"

    def flags(self, segment: Segment) -> Iterator[Flag]:
        if not segment.foreign or is_copy(Line.of(segment)):
            return
        # A script that the pack lacks has a flag of its own, and py3langid would take Kazakh in it for Uyghur.
        if self.pack is None or self.pack.alphabet_of(segment.masked):
            if segment.foreign != UNDETERMINED:
                yield self.flag(Reason("other-language", found=segment.foreign, expected=self.lang))
            elif not _copied_run(Line.of(segment)) and not is_mostly_unknown(segment, self.pack):
                yield self.flag(Reason("language-in-doubt", expected=self.lang), None, "warning")


class WrongScript(Check):
    """Letters of a script that the language does not have, or that no rule can edit."""

    rule = "wrong-script"

    @cached_property
    def _other_letters(self) -> regex.Pattern[str]:
        """Runs of letters of any script but the language's."""
        if self.pack:
            scripts = {alphabet.script for alphabet in self.pack.alphabets.values()}
        else:
            scripts = {str(langcodes.Language.get(self.lang).maximize().script)}
        try:
            own = "".join(rf"\p{{Script={script}}}" for script in sorted(scripts))
            return regex.compile(rf"[^\P{{L}}\p{{Lm}}\p{{Common}}{own}][^\P{{L}}{own}]*+")
        except regex.error:  # Jpan, Kore and Hans name no single Unicode script.
            return regex.compile("(?!)")

    def flags(self, segment: Segment) -> Iterator[Flag]:
        line = Line.of(segment)
        runs = [run for run in self._other_letters.finditer(line.masked) if run[0] not in line.source]
        if runs and not self.pack:
            runs = [run for run in runs if not run[0][0].isupper()]
        if runs and sum(len(run[0]) for run in runs) * 2 > len(LETTER.findall(line.masked)):
            # Without a pack nothing says which other scripts the language has.
            severity = self.severity if self.pack else "warning"
            if self.pack or not segment.foreign:
                yield self.flag(Reason("other-script", script=script_name(runs[0][0][0])), None, severity)
        elif self.pack:
            yield from self._within_the_language(segment, line, runs)

    def _within_the_language(self, segment: Segment, line: Line, runs: list[regex.Match[str]]) -> Iterator[Flag]:
        if stray := next((run for run in runs if _RARE_LETTERS.match(run[0])), None):
            yield self.flag(Reason("stray-letters", script=script_name(stray[0][0])), stray.span(), "warning")
        if segment.alphabet is None:
            plain = [word for word in _PROSE_WORD.findall(line.masked) if word not in line.source]
            if not segment.foreign and len(plain) >= SENTENCE:
                yield self.flag(Reason("uneditable-alphabet"), None, "warning")
        elif not segment.working_spellings and not line.masked.isascii() and (mixed := _MIXED.search(line.masked)):
            yield self.flag(Reason("mixed-letters"), mixed.span(), "warning")
