"""A language pack: a folder of tables."""

from collections import Counter
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import regex

from tuzet.io.settings import read_yaml
from tuzet.languages.alphabet import Alphabet
from tuzet.languages.schema import AlphabetTable, NameTables, PackTables, parse
from tuzet.text.words import APOSTROPHE, LOWER_CASE_WORD, script_counts

if TYPE_CHECKING:
    from tuzet.languages.morphology import Morphology
    from tuzet.languages.speller import Speller


class Pack:
    """The tables of one language. Each is read on first use.

    Args:
        folder: The pack's folder, named by the language's ISO 639 code.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.code = folder.name
        self._in_working = lru_cache(1 << 16)(self._to_working)

    @cached_property
    def tables(self) -> PackTables:
        """The tables of the rules and checks."""
        return parse(PackTables, read_yaml(self.folder / "pack.yaml"), self.folder / "pack.yaml")

    @cached_property
    def names(self) -> NameTables:
        """What tells a name from its neighbours and its misspellings."""
        path = self.folder / "dictionaries" / "names.yaml"
        return parse(NameTables, read_yaml(path), path) if path.is_file() else NameTables()

    @cached_property
    def renderings(self) -> dict[str, list[str]]:
        """Terms with rival translations, by a pattern for the beginning of the source's word."""
        path = self.folder / "renderings.yaml"
        return read_yaml(path) if path.is_file() else {}

    @cached_property
    def morphology(self) -> "Morphology":
        from tuzet.languages.morphology import Morphology

        return Morphology(self.folder)

    @cached_property
    def speller(self) -> "Speller":
        from tuzet.languages.speller import Speller

        return Speller(self.morphology, self.folder)

    @cached_property
    def alphabets(self) -> dict[str, Alphabet]:
        """The language's alphabets by name, the working one first."""
        path = self.folder / "alphabets.yaml"
        tables = read_yaml(path).items()
        return {name: Alphabet(name, parse(AlphabetTable, table, f"{path}: {name}")) for name, table in tables}

    @cached_property
    def working(self) -> Alphabet:
        """The alphabet of the grammar, the dictionaries and the shipped models."""
        return next(iter(self.alphabets.values()))

    def alphabet_of(self, text: str) -> Alphabet | None:
        """The alphabet a line is written in; None if its script is not one of the language's."""
        # Most lines have one script, and finding that out is cheaper than counting letters.
        scripts = script_counts(text) if self._other_script.search(text) else Counter[str]()
        if len(scripts) > 1:
            # Brands and quoted titles are capitalised, so the lower-case words say more.
            lower = script_counts(" ".join(word for word in LOWER_CASE_WORD.findall(text) if len(word) > 1))
            scripts = Counter({script: count + 9 * lower[script] for script, count in scripts.items()})
            # Latin words stray into text of any script, and above all where they cannot be the language's own.
            latin = any(alphabet.script == "Latn" and alphabet.editable for alphabet in self.alphabets.values())
            scripts["Latn"] //= 2 if latin else 6
        script = max(scripts, key=scripts.__getitem__, default=self.working.script)
        candidates = [alphabet for alphabet in self.alphabets.values() if alphabet.script == script]
        if any(alphabet.marks.search(text) for alphabet in candidates[1:]):
            return max(candidates, key=lambda alphabet: len(alphabet.marks.findall(text)))
        return candidates[0] if candidates else None

    @cached_property
    def _other_script(self) -> regex.Pattern[str]:
        return regex.compile(rf"[^\P{{L}}\p{{Lm}}\p{{{self.working.script}}}]")

    def with_apostrophes(self, word: str, marks: str | None = None) -> str:
        """`word` with each apostrophe as one of two `marks`, by default the official ones.

        The first mark is part of a letter, as in Uzbek oʻ and gʻ; the second stands anywhere else.
        """
        if not (table := self.tables.apostrophes):
            return word
        letter, other = tuple(marks or table.forms["official"])
        return APOSTROPHE.sub(
            lambda mark: letter if mark.start() and word[mark.start() - 1].lower() in table.after else other, word
        )

    def to_working(self, word: str, alphabet: Alphabet | None = None) -> str:
        """A word as the grammar and the dictionaries spell it."""
        return self._in_working(word, alphabet)

    def in_latin(self, word: str) -> str:
        """A word of a text or of its source in lower-case Latin letters, by which two spellings of a name compare."""
        latin = next((alphabet for alphabet in self.alphabets.values() if alphabet.script == "Latn"), self.working)
        return word.lower() if word.isascii() else latin.write(self.to_working(word.lower()))

    def _to_working(self, word: str, alphabet: Alphabet | None) -> str:
        alphabet = alphabet or self.alphabet_of(word) or self.working
        return self.with_apostrophes(alphabet.read(word))


@cache
def load_pack(code: str) -> Pack | None:
    """The pack for an ISO 639 code, if the language has one."""
    folder = Path(__file__).parent / code
    return Pack(folder) if (folder / "pack.yaml").is_file() else None
