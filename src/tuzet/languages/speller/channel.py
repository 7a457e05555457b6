"""The error model: what a typed string may have been meant as, and at what cost."""

import math
from collections import defaultdict
from itertools import product
from os.path import commonprefix
from pathlib import Path
from typing import Literal, NamedTuple

from tuzet.text.config import read_yaml

Kind = Literal["ending", "lost-letter", "typo"]

MAX_COMBINATIONS = 1024


class Slip(NamedTuple):
    """How a word came to be typed as it was."""

    cost: float
    kind: Kind
    note: str
    keyboard: bool = False


class Confusion(NamedTuple):
    """Letters often typed for others. A ``keyboard`` one comes from a layout that lacks the right letter."""

    cost: float
    typed: str
    intended: str
    kind: Kind
    keyboard: bool


class Channel:
    """The tables of ``spelling.yaml``. A cost is minus a log-probability."""

    def __init__(self, path: Path, alphabet: str) -> None:
        table = read_yaml(path)
        self._alphabet = alphabet
        self.foreign: str = table["foreign"]
        self.costs: dict[str, float] = table["costs"]
        self.confusions = [
            Confusion(entry["cost"], typed, intended, entry["kind"], entry.get("keyboard", False))
            for entry in table["confusions"]
            for typed, options in entry["typed"].items()
            for intended in options.split()
        ]
        self._by_typed: dict[str, list[Confusion]] = defaultdict(list)
        for confusion in self.confusions:
            self._by_typed[confusion.typed].append(confusion)

    def edits(self, text: str) -> list[str]:
        """The strings one slip away: a letter left out, added, replaced or exchanged with the next."""
        splits = [(text[:cut], text[cut:]) for cut in range(len(text) + 1)]
        shorter = [(left, right[1:]) for left, right in splits[:-1]]
        return [
            *(left + right for left, right in shorter),
            *(left + right[1] + right[0] + right[2:] for left, right in splits[:-2]),
            *(f"{left}{letter}{right}" for left, right in splits + shorter for letter in self._alphabet),
        ]

    def explain(self, typed: str, intended: str) -> Slip:
        """The cheapest account of a typed string as confusions or as one slip."""
        confusions = self._align(typed, intended)
        slip = self._slip(typed, intended)
        if not confusions:
            return slip
        cost = max(c.cost for c in confusions) + sum(c.cost - self.costs["again"] for c in sorted(confusions)[:-1])
        kind: Kind = "lost-letter" if all(c.kind == "lost-letter" for c in confusions) else "typo"
        changes = dict.fromkeys(f"{c.typed} for {c.intended}" if c.typed else f"no {c.intended}" for c in confusions)
        return min(slip, Slip(cost, kind, ", ".join(changes), all(c.keyboard for c in confusions)))

    def _align(self, typed: str, intended: str) -> list[Confusion] | None:
        """The confusions that turn one string into the other, if there are such."""
        if typed == intended:
            return []
        if typed and typed[0] == intended[:1] and (rest := self._align(typed[1:], intended[1:])) is not None:
            return rest
        for key in dict.fromkeys((typed[:2], typed[:1], "")):
            for confusion in self._by_typed.get(key, ()):
                if intended.startswith(confusion.intended):
                    rest = self._align(typed[len(key) :], intended[len(confusion.intended) :])
                    if rest is not None:
                        return [confusion, *rest]
        return None

    def _slip(self, typed: str, intended: str) -> Slip:
        start = len(commonprefix([typed, intended]))
        rest, meant = typed[start:], intended[start:]
        if rest == meant[1:]:
            name, note = "drop", f"{meant[:1]} left out"
        elif rest[1:] == meant:
            name, note = (
                ("double", f"{rest[0]} doubled")
                if typed[start - 1 : start] == rest[0]
                else ("insert", f"a stray {rest[0]}")
            )
        elif rest[1:] == meant[1:]:
            name, note = "replace", f"{rest[0]} for {meant[0]}"
        elif rest[1::-1] + rest[2:] == meant:
            name, note = "swap", f"{rest[0]} and {rest[1]} exchanged"
        else:
            return Slip(math.inf, "typo", "")
        return Slip(self.costs[name], "typo", note)

    def restorations(self, text: str) -> set[str]:
        """The text with any of its confusable letters changed, itself included."""
        sites, position = [], 0
        while position < len(text):
            typed = text[position : position + 2]
            typed = typed if typed in self._by_typed else typed[0]
            sites.append([typed, *(confusion.intended for confusion in self._by_typed.get(typed, ()))])
            position += len(typed)
        if math.prod(map(len, sites)) > MAX_COMBINATIONS:
            return {text}
        return set(map("".join, product(*sites)))
