"""Conversion into another alphabet of the language. Foreign names and protected spans keep their letters."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

import regex
from rapidfuzz.distance import Prefix

from tuzet.errors import InputError, unknown
from tuzet.languages.alphabet import Alphabet
from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup, Step, build
from tuzet.rules.loanwords import ForeignWords
from tuzet.rules.orthography.dates import Dates
from tuzet.rules.working import InWorkingAlphabet, apostrophe_marks
from tuzet.text.edits import Edit, apply_edits
from tuzet.text.protected import Protected, find_markup
from tuzet.text.results import Flag
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHE, APOSTROPHES, WORD

_INITIAL = regex.compile(r"\. ?\p{Lu}")
_ACCELERATOR = "accelerator"
_ACCELERATED = regex.compile(rf"([\p{{L}}{APOSTROPHES}]*)[_&]([\p{{L}}{APOSTROPHES}]+)")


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

    def unlock(self, segment: Segment) -> None:
        """Open to conversion what is language: locked words, a placeholder's ending, a word with an accelerator."""
        had_words, spans = bool(segment.words), []
        for start, end, kind in segment.protected:
            text = segment.text[start:end]
            marked = _ACCELERATED.fullmatch(text) if kind == "identifier" else None
            if marked and self._is_native(marked[1] + marked[2]):
                start, end, kind = start + marked.end(1), start + marked.start(2), _ACCELERATOR
            elif kind == "placeholder" and (ending := self._ending(text)):
                name = text.removesuffix(ending)
                converted = name + self.target.write(self.pack.to_working(ending))
                # In Latin letters, an ending may become a part of the name.
                if find_markup(converted) == find_markup(name):
                    end -= len(ending)
            if kind != "locked":
                spans.append(Protected(start, end, kind))
        segment.held = []
        segment.protect(spans)
        if not had_words and (own := self.pack.alphabet_of(segment.masked)) and own.editable:
            segment.alphabet = own.name
        if segment.alphabet == self.target.name:
            segment.alphabet = self._of_strays(segment) or segment.alphabet

    def _of_strays(self, segment: Segment) -> str | None:
        """The alphabet of a line's words in another script, if all are the language's own and so no quotation."""
        strays = [word[0] for word in segment.words if not self._runs[self.target.script].search(word[0])]
        strays = [word for word in strays if word.isalpha() or APOSTROPHE.search(word)]
        other = self.pack.alphabet_of(" ".join(strays))
        if not (other and other.editable and any(word.islower() and self._is_native(word) for word in strays)):
            return None
        is_word = self.pack.morphology.is_word
        if all(is_word(self.pack.to_working(word)) and not self._foreign.is_english(word) for word in strays):
            return other.name
        return None

    def _ending(self, placeholder: str) -> str:
        """What is written on a placeholder, if that is an ending or a word of the language."""
        ending = placeholder[max((span.end for span in find_markup(placeholder)), default=len(placeholder)) :]
        working = self.pack.to_working(ending.lstrip(f"-{APOSTROPHES}"))
        counts = self.pack.tables.numerals and working in self.pack.tables.numerals.suffixes
        is_ending = working and (counts or self.pack.morphology.read_endings(working))
        return ending if is_ending or self._is_native(working) else ""

    def _is_native(self, word: str) -> bool:
        return len(word) > 2 and self.pack.morphology.is_word(self.pack.to_working(word))

    def convert(self, segment: Segment) -> tuple[list[Edit], dict[str, str]]:
        """The edits that convert a line, and the working spelling of each word as they leave it."""
        own, text = self.pack.alphabets[str(segment.alphabet)], segment.masked
        marks, shouted = apostrophe_marks(self.setup, segment.text), text.isupper()
        copied = set(WORD.findall(segment.source or "")) if own.script == "Latn" else set()
        edits: list[Edit] = []
        words, name_end = {}, -2
        keys = [start for start, _, kind in segment.protected if kind == _ACCELERATOR]
        for at in keys:
            edits += self._around_accelerator(segment, at, own, marks)
        for match in segment.words:
            if keys and (match.end() in keys or match.start() - 1 in keys):
                continue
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

    def _around_accelerator(self, segment: Segment, at: int, own: Alphabet, marks: str | None) -> Iterator[Edit]:
        """The word is converted whole, and the mark at `at` stays before the same sound."""
        before = next((word[0] for word in segment.words if word.end() == at), "")
        after = next((word[0] for word in segment.words if word.start() == at + 1), "")
        whole = self._word(before + after, own, marks, False)[0]
        cut = Prefix.similarity(whole[:-1], self.target.write(self.pack.to_working(before, own)))
        for start, old, new in (at - len(before), before, whole[:cut]), (at + 1, after, whole[cut:]):
            if new != old:
                yield replace(segment.edit(start, start + len(old), new, Reason("in-alphabet")), stage=self.stage)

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
        """An ending that could not be converted without renaming its placeholder is left for a person."""
        for start, end, kind in segment.protected:
            ending = self._ending(segment.text[start:end]) if kind == "placeholder" else ""
            if ending and self.target.write(self.pack.to_working(ending)) != ending:
                yield Flag(self.rule, "warning", Reason("placeholder-ending-alphabet"), start, end)
