"""The error model: what a typed string may have been meant as, and at what cost."""

import math
from collections import defaultdict
from pathlib import Path
from typing import Literal, NamedTuple

from rapidfuzz.distance import Prefix

from tuzet.io.settings import read_yaml

Kind = Literal["ending", "lost-letter", "typo"]


class Slip(NamedTuple):
    """How a word came to be typed as it was."""

    cost: float
    kind: Kind
    reason: str
    keyboard: bool = False


class Confusion(NamedTuple):
    """Letters often typed for others. A ``keyboard`` one comes from a layout that lacks the right letter."""

    cost: float
    typed: str
    intended: str
    kind: Kind
    keyboard: bool
    after: tuple[str, ...]


class Channel:
    """The tables of ``spelling.yaml``. A cost is minus a log-probability."""

    def __init__(self, path: Path, alphabet: str) -> None:
        table = read_yaml(path)
        self._alphabet = alphabet
        self.foreign: str = table["foreign"]
        self.costs: dict[str, float] = table["costs"]
        self.marks: str = table.get("marks", "")
        self.abbreviations = frozenset(table.get("abbreviations", "").split())
        self._one_mark = str.maketrans(dict.fromkeys(self.marks, self.marks[:1]))
        self.confusions = [
            Confusion(e["cost"], typed, intended, e["kind"], e.get("keyboard", False), tuple(e.get("after", [""])))
            for e in table["confusions"]
            for typed, options in e["typed"].items()
            for intended in options.split()
        ]
        self._by_typed: dict[str, list[Confusion]] = defaultdict(list)
        self._merges: list[tuple[str, str]] = []
        for confusion in sorted(self.confusions, key=lambda c: (len(c.typed + c.intended), c.cost)):
            self._by_typed[confusion.typed].append(confusion)
            shorter, longer = sorted(map(self.skeleton, (confusion.typed, confusion.intended)), key=len)
            if shorter != longer:
                self._merges.append((longer, shorter))

    def skeleton(self, text: str) -> str:
        """What a text shares with all the strings that it can be confused with."""
        for old, new in self._merges:
            text = text.replace(old, new)
        return text

    def edits(self, text: str) -> list[str]:
        """The strings one slip away: a letter left out, added, replaced or exchanged with the next."""
        splits = [(text[:cut], text[cut:]) for cut in range(len(text) + 1)]
        shorter = [(left, right[1:]) for left, right in splits[:-1]]
        swaps = [left + right[1] + right[0] + right[2:] for left, right in splits[:-2]]
        if self.marks:
            # A mark takes its form from the letter before it, so one that has moved comes in the wrong form.
            swaps += [swap.replace(mark, self.marks[0], 1) for swap in swaps for mark in self.marks[1:] if mark in swap]
        return [
            *[left + right for left, right in shorter],
            *swaps,
            *[f"{left}{letter}{right}" for left, right in splits + shorter for letter in self._alphabet],
        ]

    def confused(self, typed: str, intended: str) -> Slip | None:
        """The account of a typed string as confusions alone, if there is one."""
        confusions = self._align(typed, intended, 0, 0)
        if not confusions:
            return None
        cost = sum(c.cost for c in confusions) - self.costs["again"] * (len(confusions) - 1)
        kinds = {c.kind for c in confusions}
        changes = dict.fromkeys(f"{c.typed} for {c.intended}" if c.typed else f"no {c.intended}" for c in confusions)
        reason = f"misspelt with {' and '.join(changes)}"
        return Slip(cost, kinds.pop() if len(kinds) == 1 else "typo", reason, all(c.keyboard for c in confusions))

    def slipped(self, typed: str, intended: str) -> Slip:
        """The account of a typed string as one slip of the fingers; its cost is infinite if there is none."""
        start = Prefix.similarity(typed, intended)
        rest, meant = typed[start:], intended[start:]
        if rest == meant[1:]:
            name, note = "drop", f"{meant[:1]} left out"
        elif rest[1:] == meant:
            doubled = typed[start - 1 : start] == rest[0]
            name, note = ("double", f"{rest[0]} doubled") if doubled else ("insert", f"a stray {rest[0]}")
        elif rest[1:] == meant[1:]:
            name, note = "replace", f"{rest[0]} for {meant[0]}"
        elif (rest[1::-1] + rest[2:]).translate(self._one_mark) == meant.translate(self._one_mark):
            name, note = "swap", f"{meant[0]} and {meant[1]} exchanged"
        else:
            return Slip(math.inf, "typo", "")
        return Slip(self.costs[name], "typo", f"misspelt with {note}")

    def _align(self, typed: str, intended: str, at: int, meant_at: int) -> list[Confusion] | None:
        """The confusions that turn the rest of one string into the rest of the other, if there are such."""
        start = at
        while at < len(typed) and typed[at] == intended[meant_at : meant_at + 1]:
            at, meant_at = at + 1, meant_at + 1
        if at == len(typed) and meant_at == len(intended):
            return []
        # A confusion of two letters can begin with one that matched, as o for oʻ does.
        for back in range(min(1, at - start) + 1):
            here, there = at - back, meant_at - back
            for key in dict.fromkeys((typed[here : here + 2], typed[here : here + 1], "")):
                for confusion in self._by_typed.get(key, ()):
                    if intended.startswith(confusion.intended, there) and typed.endswith(confusion.after, 0, here):
                        rest = self._align(typed, intended, here + len(key), there + len(confusion.intended))
                        if rest is not None:
                            return [confusion, *rest]
        return None
