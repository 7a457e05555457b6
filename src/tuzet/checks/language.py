"""Text that is missing, or in the wrong language or script."""

import re
from collections.abc import Iterator
from functools import cached_property

import langcodes
import regex

from tuzet.checks.base import Check, Line
from tuzet.checks.degeneration import is_mostly_unknown
from tuzet.checks.untranslated import PROSE_WORD, SENTENCE, copied_runs, is_copy
from tuzet.languages.identification import UNDETERMINED
from tuzet.reasons import Reason
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHES, LETTER, LETTERS, script_name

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
            elif not copied_runs(Line.of(segment), self.pack) and not is_mostly_unknown(segment, self.pack):
                yield self.flag(Reason("language-in-doubt", expected=self.lang), None, "warning")


class WrongScript(Check):
    """Letters of a script that the language does not have, or that no rule can edit."""

    rule = "wrong-script"

    @cached_property
    def _strays(self) -> dict[str, re.Pattern[str]]:
        """For each alphabet, any letter that it lacks. Most lines have none, which this shows soonest."""
        alphabets = self.pack.alphabets if self.pack else {}
        letters = {name: re.escape("".join(each.letters) + APOSTROPHES) for name, each in alphabets.items()}
        return {name: re.compile(rf"[^{own}{own.upper()}\W\d]") for name, own in letters.items()}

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
        if segment.alphabet and not self._strays[segment.alphabet].search(line.masked):
            return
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
            plain = [word for word in PROSE_WORD.findall(line.masked) if word not in line.source]
            if not segment.foreign and len(plain) >= SENTENCE:
                yield self.flag(Reason("uneditable-alphabet"), None, "warning")
        elif not segment.working_spellings and not line.masked.isascii() and (mixed := _MIXED.search(line.masked)):
            yield self.flag(Reason("mixed-letters"), mixed.span(), "warning")
