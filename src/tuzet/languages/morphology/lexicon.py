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

    ``forms`` holds attested words, ``endings`` attested chains of endings, ``transitions`` tag bigrams, and
    ``stems CLASS HARMONY [stable]`` the stems of one paradigm. ``heads`` holds stems as sandhi leaves them, and
    ``foreign`` holds words of the contact language.
    """

    def __init__(self, tables: Tables) -> None:
        self.forms = tables["forms"]
        self.endings = tables["endings"]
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
        self.heads = self.stems.union(tables["heads"])
        self.lexemes = lru_cache(maxsize=1 << 15)(self._lexemes)
        self.chain_score = lru_cache(maxsize=1 << 15)(self._chain_score)

    def _lexemes(self, stem: str) -> list[tuple[Lexeme, float]]:
        """The lexemes spelled ``stem``, each with its log-probability."""
        return [
            (Lexeme(stem, word_class, harmony, stable), table[stem])
            for word_class, harmony, stable, table in self._paradigms
            if stem in table
        ]

    def _chain_score(self, word_class: str, tags: Tags) -> float:
        """The log-probability that a word of this class takes exactly these tags."""
        return sum(self._transitions.get(key, UNSEEN_TRANSITION) for key in transitions(word_class, tags))


def transitions(word_class: str, tags: Tags) -> list[str]:
    """The keys of the tag bigrams in a chain."""
    return [f"{state}>{tag}" for state, tag in zip((word_class, *tags), (*tags, END), strict=True)]


def paradigm_name(lexeme: Lexeme) -> str:
    """The table in which a lexeme is stored."""
    return f"stems {lexeme.word_class} {lexeme.harmony}" + " stable" * lexeme.stable


def read_tables(path: Path) -> Tables:
    """Read lines of ``table, log-probability, keys``. Keys share a line so that loading takes few steps."""
    tables: dict[str, dict[str, float]] = defaultdict(dict)
    for line in gzip.decompress(path.read_bytes()).decode().splitlines():
        name, score, keys = line.split("\t")
        tables[name].update(dict.fromkeys(keys.split(), float(score)))
    return tables


def write_tables(tables: Tables, path: Path) -> None:
    """Write the tables, rounded to a tenth of a nat; the same tables give the same bytes."""
    lines = []
    for name in sorted(tables):
        by_score = defaultdict(list)
        for key, score in tables[name].items():
            by_score[round(score * 10)].append(key)
        for tenths in sorted(by_score, reverse=True):
            lines.append(f"{name}\t{tenths / 10}\t{' '.join(sorted(by_score[tenths]))}\n")
    draft = path.with_name(f".{path.name}.part")
    draft.write_bytes(gzip.compress("".join(lines).encode(), mtime=0))
    draft.replace(path)
