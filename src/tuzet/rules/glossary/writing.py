"""Between the spelling of a line and the working one, for a glossary.

A glossary sees lines before their apostrophes and look-alike letters are put right, and locks what it finds, so it
has to put them right itself. It also keeps the user's spelling of a term, which transliteration might not restore.
"""

import unicodedata
from collections.abc import Sequence

from tuzet.rules.base import Setup
from tuzet.rules.dictionaries.entries import in_working
from tuzet.rules.working import apostrophe_marks
from tuzet.text.segment import Segment
from tuzet.text.words import APOSTROPHE, SIMPLE_WORD, match_case, script_counts


class Writing:
    """Reads and writes a glossary's terms in the alphabets of `setup.pack`. Without a setup it changes nothing."""

    def __init__(self, setup: Setup | None) -> None:
        self._setup = setup
        self._typed: dict[tuple[str, str], str] = {}
        """The words of the targets as they were typed, by script and working spelling."""
        self._untranslated: set[str] = set()

    def working(self, text: str) -> str:
        """A term or a line in the working alphabet."""
        return in_working(text, self._setup.pack) if self._setup else text

    def learn(self, target: str, sources: Sequence[str]) -> str:
        """The working spelling of a target, whose own is remembered."""
        for word in SIMPLE_WORD.findall(target):
            if any(word in SIMPLE_WORD.findall(source) for source in sources):
                self._untranslated.add(word)
            for script in script_counts(word):
                self._typed[script, self.working(word).lower()] = word
        return self.working(target)

    def read(self, word: str, alphabet: str | None) -> str:
        """A word of a line in `alphabet`, as the glossary's index spells it."""
        word = unicodedata.normalize("NFC", word).replace("\u00ad", "")
        return self.working(self._one_script(word, alphabet))

    def _one_script(self, word: str, alphabet: str | None) -> str:
        if not self._setup or not alphabet or len(script_counts(word)) < 2:
            return word
        pack = self._setup.pack
        letters = pack.tables.lookalikes.get(pack.alphabets[alphabet].script, {})
        mended = "".join(letters.get(letter, letter) for letter in word)
        return mended if len(script_counts(mended)) == 1 else word

    def tidy(self, written: str, target: str, segment: Segment) -> str:
        """A right term with the letters and apostrophes that the rest of the line will get."""
        style = self._setup.style if self._setup else None
        if not style or not style.is_on("orthography"):
            return written
        if style.is_on("lookalikes") and len(script_counts(target)) == 1:
            written = SIMPLE_WORD.sub(lambda word: self._one_script(word[0], segment.alphabet), written)
        # An apostrophe before the ending of a brand is no letter: Chrome’dan.
        if style.is_on("apostrophes") and (target.islower() or APOSTROPHE.search(target)):
            return self._with_marks(written, segment, target)
        return written

    def _with_marks(self, text: str, segment: Segment, target: str) -> str:
        """Only a foreign name, such as McDonald's, still has a typed apostrophe in its working spelling."""
        if not self._setup or any(mark in target for mark in "'’"):
            return text
        return self._setup.pack.with_apostrophes(text, apostrophe_marks(self._setup, segment.text))

    def write(self, text: str, target: str, segment: Segment) -> str:
        """A form of `target`, from the working alphabet into the line's."""
        if not self._setup or not segment.alphabet:
            return text
        stems = SIMPLE_WORD.findall(target.lower())
        return SIMPLE_WORD.sub(lambda word: self._write_word(word[0], stems, target, segment), text)

    def _write_word(self, word: str, stems: list[str], target: str, segment: Segment) -> str:
        assert self._setup and segment.alphabet
        pack = self._setup.pack
        alphabet = pack.alphabets[segment.alphabet]
        stem = max(filter(word.lower().startswith, stems), key=len, default="")
        if alphabet is pack.working or not stem:
            return self._with_marks(alphabet.write(word), segment, target)
        ending = alphabet.write(word)[len(alphabet.write(word[: len(stem)])) :]
        typed = self._typed.get((alphabet.script, stem))
        if typed and alphabet.script != pack.working.script and typed.lower() != alphabet.write(stem):
            return match_case(word, typed) + ending
        # A capitalised term that is the source’s own, or no word of the language, is a brand and keeps its letters.
        brand = self._typed.get((pack.working.script, stem), "")
        if brand != brand.lower() and (brand in self._untranslated or not pack.morphology.is_word(stem)):
            return word[: len(stem)] + ending
        return self._with_marks(alphabet.write(word), segment, target)
