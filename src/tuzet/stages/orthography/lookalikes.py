"""Latin letters inside Cyrillic words, and the reverse."""

from collections.abc import Iterator

import regex

from tuzet.reasons import Reason
from tuzet.stages.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment
from tuzet.text.words import script_counts

_LETTERS = regex.compile(r"[\p{L}\p{M}]+")
_REASONS = {"Latn": "lookalike-in-latin", "Cyrl": "lookalike-in-cyrillic"}
# YouTubeте or Appleдің: a foreign word with an ending, not a slip of the keyboard.
_JOINED_ENDING = regex.compile(r"\p{Latin}{3,}\p{Cyrillic}{2,}")
_ON_AN_ABBREVIATION = regex.compile(r"[A-Z]{2,}[^\P{Cyrillic}\P{Ll}]{2,}")


class Lookalikes(Rule):
    stage, rule, table = "orthography", "lookalikes", "lookalikes"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._tables = {script: str.maketrans(table) for script, table in self.pack.tables.lookalikes.items()}
        strays = "".join(letter for letter in self.pack.tables.lookalikes["Cyrl"] if not letter.isascii())
        mixed = r"\p{Latin}\p{Lm}?\p{Cyrillic}|\p{Cyrillic}\p{Lm}?\p{Latin}"
        self._suspect = regex.compile(f"{mixed}|[{strays}]" if strays else mixed)
        self._other = {script: regex.compile(rf"[^\P{{L}}\p{{Lm}}\p{{{script}}}]") for script in _REASONS}
        self._other["Cyrl"] = regex.compile(rf"[\p{{Latin}}{strays}]")

    def edits(self, segment: Segment) -> Iterator[Edit]:
        own = self.pack.alphabets[str(segment.alphabet)].script
        if not self._other[own].search(segment.masked) or not self._suspect.search(segment.masked):
            return
        for match in _LETTERS.finditer(segment.masked):
            word = match[0]
            if not self._suspect.search(word) or _ON_AN_ABBREVIATION.fullmatch(word):
                continue
            readings = {script: word.translate(table) for script, table in self._tables.items()}
            pure = {script: new for script, new in readings.items() if set(script_counts(new)) == {script}}
            counts = script_counts(word)
            if own in pure and self.pack.morphology.is_word(self.pack.to_working(pure[own]).lower()):
                script = own
            else:
                script = max(counts, key=lambda script: (counts[script], script == own))
                if script not in pure or _JOINED_ENDING.fullmatch(word):
                    continue
            strays = ", ".join(dict.fromkeys(old for old, new in zip(word, pure[script], strict=True) if old != new))
            if strays:
                yield segment.edit(*match.span(), pure[script], Reason(_REASONS[script], letters=strays))
