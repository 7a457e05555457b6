"""Latin letters inside Cyrillic words, and the reverse."""

import re
from collections.abc import Iterator
from functools import cached_property

import regex

from tuzet.reasons import Reason
from tuzet.rules.base import Rule, Setup
from tuzet.text.edits import Edit
from tuzet.text.segment import Segment
from tuzet.text.words import LETTERS, script_counts

# In an unknown word of this many letters, one letter of another script is a slip.
LONG_WORD = 5

_REASONS = {"Latn": "lookalike-in-latin", "Cyrl": "lookalike-in-cyrillic"}
# YouTubeте or Appleдің: a foreign word with an ending, not a slip of the keyboard.
_JOINED_ENDING = r"\p{Latin}{3,}\p{Cyrillic}{2,}"
_ON_AN_ABBREVIATION = r"[A-Z]{2,}[^\P{Cyrillic}\P{Ll}]{2,}"
# Letters that sound as their look-alikes do. In Росenberg the Р and the с are a transcription, and no P or c.
_SAME_SOUND = frozenset("aeoikmtəɵаеоікмтӊҡӄӈ")


class Lookalikes(Rule):
    """Writes a word of two scripts in one, by the pack's table of letters that look alike."""

    stage, rule, table = "orthography", "lookalikes", "lookalikes"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        letters = self.pack.tables.lookalikes
        self._tables = {script: str.maketrans(table) for script, table in letters.items()}
        self._any_stray = {script: re.compile(f"[{''.join(table)}]") for script, table in letters.items()}

    @cached_property
    def _suspect(self) -> regex.Pattern[str]:
        mixed = r"\p{Latin}\p{Lm}?\p{Cyrillic}|\p{Cyrillic}\p{Lm}?\p{Latin}"
        strays = "".join(letter for letter in self.pack.tables.lookalikes["Cyrl"] if not letter.isascii())
        return regex.compile(f"{mixed}|[{strays}]" if strays else mixed)

    def edits(self, segment: Segment) -> Iterator[Edit]:
        text, own = segment.masked, self.pack.alphabets[str(segment.alphabet)].script
        if not self._any_stray[own].search(text) or not self._suspect.search(text):
            return
        for match in LETTERS.finditer(text):
            word = match[0]
            if not self._suspect.search(word) or regex.fullmatch(_ON_AN_ABBREVIATION, word):
                continue
            if script := self._meant_script(word, own, segment.source or ""):
                new = word.translate(self._tables[script])
                if strays := _strays(word, new):
                    yield segment.edit(
                        *match.span(), new, Reason(_REASONS[script], letters=tuple(dict.fromkeys(strays)))
                    )

    def _meant_script(self, word: str, own: str, source: str) -> str | None:
        """The script that a mixed word was surely meant in, in a line whose script is `own`."""
        readings = {script: word.translate(table) for script, table in self._tables.items()}
        pure = {script: new for script, new in readings.items() if set(script_counts(new)) == {script}}
        if own in pure and self.pack.morphology.is_word(self.pack.to_working(pure[own]).lower()):
            return own
        counts = script_counts(word)
        script = max(counts, key=lambda script: (counts[script], script == own))
        if script not in pure or regex.fullmatch(_JOINED_ENDING, word):
            return None
        strays = _strays(word, pure[script]).lower()
        slip = _SAME_SOUND.issuperset(strays) or (len(strays) == 1 and (len(word) >= LONG_WORD or word.isupper()))
        return script if slip or pure[script] in source else None


def _strays(word: str, new: str) -> str:
    return "".join(old for old, meant in zip(word, new, strict=True) if old != meant)
