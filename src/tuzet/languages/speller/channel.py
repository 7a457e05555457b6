"""The error model: how a word comes to be typed wrongly, and how likely each way is."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import regex
from rapidfuzz.distance import Prefix

from tuzet.io.settings import read_yaml
from tuzet.languages.morphology.grammar import Grammar
from tuzet.languages.schema import parse
from tuzet.languages.speller.schema import ConfusionTable, Kind, SpellingTables
from tuzet.reasons import Reason

MAX_CONFUSIONS = 6


class Confusion(NamedTuple):
    """Letters that are often typed for others. `ConfusionTable` describes the fields."""

    typed: str
    intended: str
    cost: float
    kind: Kind
    keyboard: bool
    after: str


class Slip(NamedTuple):
    """How a word came to be typed as it was.

    Attributes:
        cost: Minus the log of its probability.
        kind: The rule that corrects it.
        reason: Its explanation.
        systematic: False for a slip of the fingers, which can strike any letter.
        confusions: The confusions that it consists of, if any.
        listed: It is one of the error model's `misspellings`.
    """

    cost: float
    kind: Kind
    reason: Reason
    systematic: bool = True
    confusions: tuple[Confusion, ...] = ()
    listed: bool = False

    @property
    def keyboard(self) -> bool:
        """Whether a keyboard without the language's special letters explains it."""
        return bool(self.confusions) and all(confusion.keyboard for confusion in self.confusions)


class Channel:
    """The tables of a ``spelling.yaml``, which `SpellingTables` describes.

    Args:
        path: The file.
        grammar: The grammar of the same language.
    """

    def __init__(self, path: Path, grammar: Grammar) -> None:
        self.tables = tables = parse(SpellingTables, read_yaml(path), path)
        self.costs = tables.costs
        self.loan_ending = regex.compile(tables.loan_endings)
        self.impossible = regex.compile(tables.impossible)
        entries = [parse(ConfusionTable, entry, f"{path}: confusions") for entry in tables.confusions]
        self.confusions = [
            Confusion(typed, intended, entry.cost, entry.kind, entry.keyboard, entry.after)
            for entry in entries
            for typed, options in entry.typed.items()
            for intended in options.split()
        ]
        self._by_first_letter: dict[str, list[Confusion]] = defaultdict(list)
        for confusion in self.confusions:
            self._by_first_letter[confusion.typed[:1]].append(confusion)
        self._left_out = self._by_first_letter.pop("", [])
        self._vowels = grammar.vowels
        self._next_keys = {frozenset(pair) for row in tables.keys for pair in pairwise(row)}
        self._one_mark = str.maketrans(dict.fromkeys(tables.marks, tables.marks[:1]))

    def sites(self, typed: str) -> list[tuple[int, Confusion]]:
        """Each confusion that could have produced part of `typed`, with its offset, from left to right."""
        sites = []
        for at, letter in enumerate(typed):
            for confusion in self._by_first_letter.get(letter, ()):
                in_place = not confusion.after or (at and typed[at - 1] in confusion.after)
                if in_place and typed.startswith(confusion.typed, at):
                    sites.append((at, confusion))
            for confusion in self._left_out:
                if not confusion.after or letter in confusion.after:
                    sites.append((at + 1, confusion))
        return sites

    def undo_confusions(self, typed: str, may_begin: Callable[[str], bool]) -> list[tuple[str, tuple[Confusion, ...]]]:
        """What `typed` may have been before any number of confusions, each string with those confusions.

        Args:
            typed: A word in lower case.
            may_begin: Whether any word begins with a string. The search goes no further where none does.
        """
        sites, found = self.sites(typed), []

        def extend(written: str, read: int, first_site: int, made: tuple[Confusion, ...]) -> None:
            """Go on from `written`, which is what the first `read` letters become through the confusions `made`."""
            for index in range(first_site, len(sites)):
                at, confusion = sites[index]
                if at < read:
                    continue
                before = written + typed[read:at]
                longer, end = before + confusion.intended, at + len(confusion.typed)
                if may_begin(longer):
                    found.append((longer + typed[end:], (*made, confusion)))
                    if len(made) + 1 < MAX_CONFUSIONS:
                        extend(longer, end, index + 1, (*made, confusion))
                elif not may_begin(before):
                    return

        extend("", 0, 0, ())
        return found

    def swaps(self, typed: str) -> Iterator[str]:
        """`typed` with each two neighbouring letters exchanged."""
        marks = self.tables.marks
        for at in range(len(typed) - 1):
            pair = typed[at + 1] + typed[at]
            yield typed[:at] + pair + typed[at + 2 :]
            # A mark takes its form from the letter before it, so one that has moved has the wrong form.
            if marks and (respelt := pair.translate(self._one_mark)) != pair:
                yield typed[:at] + respelt + typed[at + 2 :]

    def confused(self, confusions: Sequence[Confusion]) -> Slip:
        """The slip that consists of these `confusions`."""
        cost = sum(confusion.cost for confusion in confusions) - self.costs.again * (len(confusions) - 1)
        kinds = {confusion.kind for confusion in confusions}
        how = dict.fromkeys(
            Reason("letter-for-letter", typed=typed, meant=meant) if typed else Reason("letter-left-out", letter=meant)
            for typed, meant, *_ in confusions
        )
        kind: Kind = kinds.pop() if len(kinds) == 1 else "typo"
        return Slip(cost, kind, Reason("misspelt", how=tuple(how)), confusions=tuple(confusions))

    def slipped(self, typed: str, intended: str) -> Slip | None:
        """The one slip of the fingers that turns `intended` into `typed`, if there is one."""
        start = Prefix.similarity(typed, intended)
        rest, meant = typed[start:], intended[start:]
        if rest == meant:
            return None
        if rest == meant[1:]:
            cost, how = self.costs.drop, Reason("letter-left-out", letter=meant[0])
        elif rest[1:] == meant and typed[start - 1 : start] == rest[0]:
            cost, how = self.costs.double, Reason("letter-doubled", letter=rest[0])
        elif rest[1:] == meant:
            cost, how = self.costs.insert, Reason("letter-stray", letter=rest[0])
        elif rest[1:] == meant[1:]:
            pair = frozenset((rest[0], meant[0]))
            cost = self.costs.near if pair in self._next_keys or pair <= self._vowels else self.costs.replace
            how = Reason("letter-for-letter", typed=rest[0], meant=meant[0])
        elif (rest[1::-1] + rest[2:]).translate(self._one_mark) == meant.translate(self._one_mark):
            cost, how = self.costs.swap, Reason("letters-exchanged", first=meant[0], second=meant[1])
        else:
            return None
        return Slip(cost, "typo", Reason("misspelt", how=(how,)), systematic=False)
