"""An alphabet of a language, and transliteration to and from the pack's working alphabet."""

import unicodedata
from collections.abc import Mapping
from functools import cached_property, lru_cache

import regex

from tuzet.languages.schema import AlphabetTable
from tuzet.text.words import match_case


class Transliteration:
    """A table from lower-case patterns to letters. At each position the first pattern that matches wins."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self._pattern = regex.compile("|".join(f"({pattern})" for pattern in table) or "(?!)", regex.IGNORECASE)
        self._replacements = list(table.values())

    def __call__(self, word: str, capitals: Mapping[int, str] | None = None, start: int = 0) -> str:
        """Convert `word` from `start` on; what stands before is context."""

        def convert(match: regex.Match[str]) -> str:
            letters = self._replacements[(match.lastindex or 1) - 1]
            if not match[0][:1].isupper():
                return letters
            upper = letters.translate(capitals or {}).upper()
            # Ш is Sh at the start of a name, but SH beside another capital.
            shouted = word[match.end() : match.end() + 1].isupper() or (
                sum(map(str.isupper, word[max(match.end() - 3, 0) : match.end()])) > 1
            )
            return upper if shouted else upper[:1] + letters[1:]

        return self._pattern.sub(convert, word, pos=start)[start:]


class Alphabet:
    """The alphabet that `table`, the entry `name` of a pack's `alphabets.yaml`, describes."""

    def __init__(self, name: str, table: AlphabetTable) -> None:
        self.name = name
        self.script: str = table.script
        self.letters: frozenset[str] = frozenset(table.letters)
        self.editable: bool = table.editable
        self.marks = regex.compile(table.marks, regex.IGNORECASE)
        """What tells this alphabet from another in the same script."""
        self._table = table
        self._capitals = str.maketrans(table.capitals)
        self._reader = Transliteration(table.read)
        self._writer = Transliteration(table.write)
        self.read = lru_cache(1 << 16)(self._read)
        self.write = lru_cache(1 << 16)(self._write)

    def _read(self, word: str) -> str:
        """A word of this alphabet in the working one."""
        return self._reader(unicodedata.normalize("NFC", word))

    def _write(self, word: str) -> str:
        """A word of the working alphabet in this one."""
        word = unicodedata.normalize("NFC", word)
        for length in range(min(len(word), 30), 2, -1):
            if loan := self._loans.get(word[:length].lower()):
                rest = self._writer(word, self._capitals, length)
                return match_case(word, loan.rstrip(self._table.drops) if rest[:1].isalpha() else loan) + rest
        return self._writer(word, self._capitals)

    @cached_property
    def _loans(self) -> dict[str, str]:
        """Stems with letters that the working alphabet does not record, by their working spelling."""
        return {self._read(loan): loan for loan in self._table.loans.split()}
