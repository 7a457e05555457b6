"""Conversion into another alphabet of the language. Foreign names and protected spans keep their letters."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import regex

from tuzet.errors import InputError, unknown
from tuzet.languages.alphabet import Alphabet
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup, Step, build
from tuzet.rules.loanwords import ForeignWords
from tuzet.rules.orthography.dates import Dates
from tuzet.rules.working import InWorkingAlphabet, apostrophe_marks
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHE, APOSTROPHES, WORD

_INITIAL = regex.compile(r"\. ?\p{Lu}")
_PLACEHOLDER_ENDING = regex.compile(rf"(?:%(?:\d+\$)?[A-Za-z]|[^\p{{L}}])[-{APOSTROPHES}]?(\p{{Ll}}{{2,20}})$")


def script_conversion(script: str, lang: str, setup: Setup | None) -> list[Step]:
    """The steps that write `lang` in the alphabet `script` of the pack in `setup`."""
    if setup is None:
        raise InputError(f"--script needs a language pack, and {lang} has none")
    if script not in setup.pack.alphabets:
        raise unknown(f"{setup.pack.tables.name} script", script, setup.pack.alphabets)
    steps: list[Step] = [Conversion(setup, setup.pack.alphabets[script])]
    # Cyrillic writes 2018 йил where Latin writes 2018-yil.
    for dates in build([Dates], setup) if setup.style.is_on(Dates.stage) else ():
        dates.stage = Conversion.stage
        steps.append(InWorkingAlphabet(dates, setup))
    return steps


class Conversion(Rule):
    """Writes every line in the alphabet `target`. The chain calls `convert`, since locked words change too."""

    stage = rule = "script"

    def __init__(self, setup: Setup, target: Alphabet) -> None:
        super().__init__(setup)
        self.target = target
        self._foreign = ForeignWords(self.pack)
        self._word = lru_cache(1 << 16)(self._convert_word)
        self._runs = {
            script: regex.compile(
                rf"\p{{{script}}}[\p{{{script}}}\p{{M}}]*+(?:[{APOSTROPHES}][\p{{{script}}}\p{{M}}]*+)*+"
            )
            for script in {alphabet.script for alphabet in self.pack.alphabets.values()}
        }

    def needs_converting(self, segment: Segment) -> bool:
        """A line that is mostly in the target alphabet may have words in another of the same script."""
        if segment.alphabet != self.target.name:
            return True
        return any(other.marks.search(segment.masked) for other in self._siblings(self.target))

    def _siblings(self, own: Alphabet) -> list[Alphabet]:
        return [other for other in self.pack.alphabets.values() if other.script == own.script and other is not own]

    def convert(self, segment: Segment) -> tuple[list[Edit], dict[str, str]]:
        """The edits that convert a line, and the working spelling of each word as they leave it."""
        own, text = self.pack.alphabets[str(segment.alphabet)], segment.masked
        marks, shouted = apostrophe_marks(self.setup, segment.text), text.isupper()
        copied = set(WORD.findall(segment.source or "")) if own.script == "Latn" else set()
        edits, words, name_end = [], {}, -2
        for match in segment.words:
            word = match[0]
            # The mark at the end of togʻ belongs to the word, though it looks like a closing quote.
            if APOSTROPHE.match(text, match.end()) and self._foreign.ends_in_mark(word):
                word += text[match.end()]
            end = match.start() + len(word)
            initial = len(word) == 1 and _INITIAL.match(text, end) is not None
            new, working = self._word(word, own, marks, shouted or initial)
            # Google Lens: an English word that continues a foreign name is part of it.
            if match.start() == name_end + 1 and word.istitle() and self._foreign.is_english(word):
                new = working = word
            # A name that the translator copied from the source is in the source's spelling.
            if word in copied and word[0].isupper() and not self.pack.morphology.is_word(working):
                new = working = word
            if new == word and word[0].isupper() and own.script != self.target.script and text[end : end + 1] == " ":
                name_end = end
            words[new] = working
            if new != word:
                edits.append(replace(segment.edit(match.start(), end, new, Reason("in-alphabet")), stage=self.stage))
        return edits, words

    def convert_flag(self, flag: Flag, segment: Segment) -> Flag:
        """A flag of a line that is yet to be converted, with its suggestions and words in the target alphabet."""

        def write(text: str) -> str:
            piece = Segment(text, segment.source, alphabet=segment.alphabet)
            return apply_edits(text, self.convert(piece)[0])

        suggestions = tuple(map(write, flag.suggestions))
        return replace(flag, reason=flag.reason.respelt(write), suggestions=suggestions)

    def _convert_word(self, word: str, own: Alphabet, marks: str | None, capitals: bool) -> tuple[str, str]:
        """A word in the target alphabet, and in the working one. With `capitals`, these are no sign of an acronym."""
        for other in self._siblings(own):
            # Köln in a line of the old alphabet is German, but köl would be Uzbek in the new one.
            if other.marks.search(word) and not own.marks.search(word):
                if not self.pack.morphology.is_word(self.pack.to_working(word, other).lower()):
                    return word, word
                own = other
        if own is self.target:
            return word, self.pack.to_working(word, own)
        new: list[str] = []
        working: list[str] = []
        position = 0
        for run in self._runs[own.script].finditer(word):
            kept = self._foreign.prefix(run, own, capitals) if own.script == "Latn" else 0
            native = self.pack.to_working(run[0][kept:], own)
            between = word[position : run.start() + kept]
            new += between, self.pack.with_apostrophes(self.target.write(native), marks)
            working += between, native
            position = run.end()
        # A soft sign on its own would vanish.
        return "".join([*new, word[position:]]) or word, "".join([*working, word[position:]])

    def flags(self, segment: Segment) -> Iterator[Flag]:
        """The guard keeps a placeholder together with its ending, so that ending is left for a person."""
        for start, end, kind in segment.protected:
            ending = _PLACEHOLDER_ENDING.search(segment.text, start, end) if kind == "placeholder" else None
            working = self.pack.to_working(ending[1]) if ending else ""
            if ending and self.target.write(working) != ending[1] and self.pack.morphology.read_endings(working):
                yield Flag(self.rule, "warning", Reason("placeholder-ending-alphabet"), start, end)
