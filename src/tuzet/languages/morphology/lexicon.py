"""The induced statistics of a language, and the file that holds them."""

import gzip
from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from tuzet.languages.morphology.grammar import END, Lexeme, Tags
from tuzet.languages.morphology.letters import LetterModel

FILE_NAME = "lexicon.tsv.gz"
UNSEEN_TRANSITION = -12.0

Tables = Mapping[str, Mapping[str, float]]


class Lexicon:
    """Named tables of log-probabilities.

    Args:
        tables: The tables by name, as `read_tables` gives them.

    Attributes:
        forms: The attested words.
        stems: The dictionary form of every stem. `lexemes` gives their log-probabilities.
        changed_stems: Stems as sandhi leaves them, such as халқ and кітаб.
        endings: The attested chains of endings.
        collocations: For two words joined by ``+``, the log of how much more often they meet than by chance.
        foreign: Words of the contact language, which is the source of most loans.
        letters, foreign_letters: Letter models of the stems and of the contact language.
    """

    def __init__(self, tables: Tables) -> None:
        self.forms = tables["forms"]
        self.endings = tables["endings"]
        self.collocations = tables["collocations"]
        self.changed_stems = tables["changed-stems"]
        self.foreign = tables["foreign"]
        self.letters = LetterModel(tables["letters"])
        self.foreign_letters = LetterModel(tables["foreign-letters"])
        self._transitions = tables["transitions"]
        self._paradigms = [
            (fields[1], fields[2], "stable" in fields, table)
            for name, table in tables.items()
            if (fields := name.split())[0] == "stems"
        ]
        self.stems: set[str] = set().union(*(paradigm[-1] for paradigm in self._paradigms))
        self.lexemes = lru_cache(maxsize=1 << 14)(self._lexemes)
        self.chain_score = lru_cache(maxsize=1 << 13)(self._chain_score)

    def _lexemes(self, stem: str) -> list[tuple[Lexeme, float]]:
        """The lexemes spelled ``stem``, each with its log-probability."""
        return [
            (Lexeme(stem, word_class, harmony, stable), table[stem])
            for word_class, harmony, stable, table in self._paradigms
            if stem in table
        ]

    def score(self, lexeme: Lexeme) -> float:
        """The log-probability of `lexeme` in any of its forms. It is 0 for an irregular stem that is not listed."""
        return dict(self.lexemes(lexeme.stem)).get(lexeme, 0.0)

    def _chain_score(self, word_class: str, tags: Tags) -> float:
        """The log-probability that a word of this class takes exactly these tags."""
        return sum(self._transitions.get(key, UNSEEN_TRANSITION) for key in transitions(word_class, tags))


def transitions(word_class: str, tags: Tags) -> list[str]:
    """The keys of the tag bigrams in a chain."""
    return [f"{state}>{tag}" for state, tag in zip((word_class, *tags), (*tags, END), strict=True)]


def read_tables(path: Path) -> Tables:
    """Read lines of ``table, log-probability, keys``. Keys share a line so that loading takes few steps."""
    tables: dict[str, dict[str, float]] = defaultdict(dict)
    with gzip.open(path, "rt", encoding="utf-8") as lines:
        for line in lines:
            name, score, keys = line.split("\t")
            tables[name].update(dict.fromkeys(keys.split(), float(score)))
    return tables
