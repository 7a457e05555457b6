"""A language's suffix grammar, read from its pack's ``grammar.yaml``."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import regex

from tuzet.errors import InputError, unknown
from tuzet.io.settings import read_yaml
from tuzet.languages.morphology.schema import GrammarTables, SandhiTable
from tuzet.languages.schema import parse

Tags = tuple[str, ...]

NOUN = "noun"
VERB = "verb"
PLURAL, THIRD_PERSON = "PL", "POSS3"
MAIN_CASES = frozenset({"GEN", "DAT", "ACC", "LOC", "ABL", "INS"})
END = "$"
DEFAULT = "else"


class Lexeme(NamedTuple):
    """A stem with all that decides its forms."""

    stem: str
    word_class: str
    harmony: str
    stable: bool = False
    """True for an exception to the lexical sandhi rules, as Uzbek huquq: huquqi, not huqugʻi."""


@dataclass(frozen=True, slots=True)
class Sandhi:
    """A change where two morphemes meet: ``coda + onset`` is written ``new_coda + new_onset``."""

    coda: str
    onset: str
    new_coda: str
    new_onset: str
    context: regex.Pattern[str]
    tags: regex.Pattern[str]
    lexical: bool


class Grammar:
    """The tables of a grammar, with groups expanded and patterns compiled. `GrammarTables` describes them.

    Args:
        path: A ``grammar.yaml``.
    """

    def __init__(self, path: Path) -> None:
        tables = parse(GrammarTables, read_yaml(path), path)
        self.alphabet = tables.alphabet
        self.vowels = frozenset(tables.vowels)
        self.silent = tables.silent
        self.finals = {letter: name for name, letters in tables.finals.items() for letter in letters}
        self.separator = tables.separator
        self.spoken = tables.spoken

        self.series = {name: str.maketrans(letters) for name, letters in tables.harmony.series.items()}
        self.unsettled = regex.compile(tables.harmony.unsettled)
        self._ignored = regex.compile(tables.harmony.ignore)
        self._harmony_rules = [(name, regex.compile(rule)) for name, rule in tables.harmony.rules]

        self.templates = {
            tag: {key: form for keys, form in forms.items() for key in keys.split()}
            for tag, forms in tables.morphemes.items()
        }
        self.derivations = tables.derivations
        self.unfinished = frozenset(tables.unfinished.split())
        self.possessives = frozenset(_expand("possessive", tables.groups))
        self.finite = frozenset(_expand("finite", tables.groups))
        self.cases = frozenset(_expand("case", tables.groups))
        self.follows: dict[str, list[str]] = {tag: [] for tag in self.templates}
        for states, tags in tables.order.items():
            for state in _expand(states, tables.groups):
                self.follows.setdefault(state, []).extend(_expand(tags, tables.groups))

        entries = [parse(SandhiTable, entry, f"{path}: sandhi") for entry in tables.sandhi]
        self.sandhi = [rule for entry in entries for rule in _sandhi_rules(entry)]
        self.irregular = {
            (stem, tag): form.split("-") for stem, forms in tables.irregular.items() for tag, form in forms.items()
        }
        self.clitics = {form: base for base, forms in tables.clitics.items() for form in forms.split()}
        self.closed = {name: words.split() for name, words in tables.closed.items()}
        self._check_names(path)

    def harmony(self, stem: str) -> str:
        """The vowel series that the spelling of `stem` calls for."""
        if self._harmony_rules:
            stem = self._ignored.sub("", stem)
            for name, rule in self._harmony_rules:
                if rule.search(stem):
                    return name
        return next(iter(self.series))

    def final(self, text: str) -> str:
        """The class of the last sound of `text`."""
        return self.finals.get(text.rstrip(self.silent)[-1:], "")

    def _check_names(self, path: Path) -> None:
        """Refuse a misspelt tag or class, which would otherwise switch off part of the grammar in silence."""
        tags = set(self.templates)
        following = {tag for each in self.follows.values() for tag in each}
        conditions = {key for forms in self.templates.values() for key in forms}
        uses = [
            ("tag", following.union(self.derivations, self.unfinished, (tag for _, tag in self.irregular)), tags),
            ("tag or word class", set(self.follows), tags.union(self.closed, (NOUN, VERB))),
            ("tag or final sound", conditions, tags.union(self.finals.values(), [DEFAULT])),
        ]
        for what, used, declared in uses:
            if undeclared := used - declared:
                raise InputError(f"{path}: {unknown(what, min(undeclared), declared)}")


def _expand(names: str, groups: Mapping[str, str]) -> Iterator[str]:
    for name in names.split():
        if name in groups:
            yield from _expand(groups[name], groups)
        else:
            yield name


def _sandhi_rules(entry: SandhiTable) -> Iterator[Sandhi]:
    onsets = {letter: letter for letter in entry.onset} if isinstance(entry.onset, str) else entry.onset
    tags = regex.compile(entry.tags)
    context = regex.compile(f"(?:{entry.after})$")
    for coda, new_coda in entry.change.items():
        for onset, new_onset in onsets.items():
            yield Sandhi(coda, onset, new_coda, new_onset, context, tags, entry.lexical)
