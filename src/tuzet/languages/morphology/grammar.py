"""A language's suffix grammar, read from its pack's ``grammar.yaml``."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import regex

from tuzet.io.settings import read_yaml

Tags = tuple[str, ...]

NOUN = "noun"
VERB = "verb"
END = "$"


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
    """The tables of ``grammar.yaml``, with groups expanded and patterns compiled."""

    def __init__(self, path: Path) -> None:
        table = read_yaml(path)
        self.alphabet: str = table["alphabet"]
        self.vowels = frozenset(table["vowels"])
        self.silent: str = table["silent"]
        self.finals = {letter: name for name, letters in table["finals"].items() for letter in letters}
        self.separator: str = table["separator"]
        self.spoken: dict[str, Any] = table["spoken"]

        harmony = table["harmony"]
        self.series = {name: str.maketrans(letters) for name, letters in harmony["series"].items()}
        self._ignored = regex.compile(harmony.get("ignore", "$^"))
        self.unsettled = regex.compile(harmony.get("unsettled", "(?!)"))
        self._harmony_rules = [(name, regex.compile(rule)) for name, rule in harmony.get("rules", [])]

        self.templates: dict[str, dict[str, str]] = {
            tag: {key: form for keys, form in forms.items() for key in keys.split()}
            for tag, forms in table["morphemes"].items()
        }
        self.derivations: dict[str, str] = table["derivations"]
        self.unfinished = frozenset(table["unfinished"].split())
        self.possessives = frozenset(_expand("possessive", table["groups"]))
        self.cases = frozenset(_expand("case", table["groups"]))
        self.follows: dict[str, list[str]] = {tag: [] for tag in self.templates}
        for states, tags in table["order"].items():
            for state in _expand(states, table["groups"]):
                self.follows.setdefault(state, []).extend(_expand(tags, table["groups"]))

        self.sandhi = [rule for entry in table["sandhi"] for rule in _sandhi_rules(entry)]
        self.irregular: dict[tuple[str, str], list[str]] = {
            (stem, tag): form.split("-") for stem, forms in table["irregular"].items() for tag, form in forms.items()
        }
        self.clitics = {form: base for base, forms in table["clitics"].items() for form in forms.split()}
        self.closed: dict[str, list[str]] = {name: words.split() for name, words in table["closed"].items()}

    def harmony(self, stem: str) -> str:
        """The vowel series that the spelling of a stem calls for."""
        if self._harmony_rules:
            stem = self._ignored.sub("", stem)
            for name, rule in self._harmony_rules:
                if rule.search(stem):
                    return str(name)
        return str(next(iter(self.series)))

    def final(self, text: str) -> str:
        """The class of the last sound of a text."""
        return self.finals.get(text.rstrip(self.silent)[-1:], "")


def _expand(names: str, groups: Mapping[str, str]) -> Iterator[str]:
    for name in names.split():
        if name in groups:
            yield from _expand(groups[name], groups)
        else:
            yield name


def _sandhi_rules(entry: Mapping[str, Any]) -> Iterator[Sandhi]:
    onsets = entry["onset"]
    if isinstance(onsets, str):
        onsets = {letter: letter for letter in onsets}
    tags = regex.compile(entry.get("tags", ".*"))
    context = regex.compile(f"(?:{entry.get('after', '')})$")
    for coda, new_coda in entry["change"].items():
        for onset, new_onset in onsets.items():
            yield Sandhi(coda, onset, new_coda, new_onset, context, tags, entry.get("lexical", False))
