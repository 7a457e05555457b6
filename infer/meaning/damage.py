"""Errors planted in human translations, to measure recall. This shares no code and no tables with the training data.

Each function gives a damaged line, or None if the line has no place for its error.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

import regex

from tuzet.text.words import fold

# The ways in which a verb may change its polarity. Only one that gives a word of real text is taken.
NEGATIONS = {
    "kk": [
        (r"(\w\w)[мбп][ае](ды|ді|ған|ген)", r"\1\2"),
        (r"(\w\w+)п[ае]д([ыі])", r"\1т\2"),
        (r"(\w\w+)[мбп]([ае])й(д[ыі])", r"\1\2\3"),
        *((r"(\w\w+?)([ае])й?(д[ыі])", rf"\1{first}\2й\3") for first in "мбп"),
        *((r"(\w\w+)[дт]ы", rf"\1{first}ады") for first in "мбп"),
        *((r"(\w\w+)[дт]і", rf"\1{first}еді") for first in "мбп"),
        *((r"(\w\w+)[ғқ]ан", rf"\1{first}аған") for first in "мбп"),
        *((r"(\w\w+)[гк]ен", rf"\1{first}еген") for first in "мбп"),
    ],
    "uz": [
        (r"([\w‘’ʻ']{2,})ma(di|gan)", r"\1\2"),
        (r"([\w‘’ʻ']{2,})maydi", r"\1adi"),
        (r"([\w‘’ʻ']{2,})(?:a|y)di", r"\1maydi"),
        (r"([\w‘’ʻ']{2,})(di|gan)", r"\1ma\2"),
    ],
}
# Forms of "to be" and "to say", and adverbs, that only look like verbs to be negated.
NOT_NEGATED = {"еді", "деді", "дейді", "деген", "енді", "туралы", "edi", "dedi", "deydi", "degan", "endi", "xuddi"}
_WORD = regex.compile(r"(?<![\w‘’ʻ'-])\p{Ll}[\p{Ll}‘’ʻ']+\p{Ll}(?![\w‘’ʻ'-])")


class Damage:
    """For `lines` in `lang`, which also lend their words. A negated verb must stand in them or in the `other` lines."""

    def __init__(self, lines: Sequence[str], lang: str, other: Iterable[str]) -> None:
        self._lines, self._lang, self._random = lines, lang, Random(1)
        self._real = {fold(word) for line in (*lines, *other) for word in _WORD.findall(line)}
        self._by_ending = defaultdict(list)
        for word in sorted({word for line in lines for word in _WORD.findall(line) if len(word) > 5}):
            self._by_ending[word[-3:]].append(word)

    def cut_tail(self, line: str) -> str | None:
        words = line.split()
        return " ".join(words[: len(words) * 2 // 3]).rstrip(",;:-–—") + "." if len(words) >= 9 else None

    def cut_clause(self, line: str) -> str | None:
        """Three words or more that end at a comma, and are at most half of the line."""
        clauses = line.split(", ")
        fitting = [n for n, clause in enumerate(clauses[:-1]) if 3 <= len(clause.split()) <= len(line.split()) / 2]
        if not fitting:
            return None
        del clauses[self._random.choice(fitting)]
        cut = ", ".join(clauses)
        return cut[0].upper() + cut[1:]

    def wrong_word(self, line: str) -> str | None:
        """Another word with the same last three letters, so that the ending still fits."""
        words = [word for word in _WORD.finditer(line) if len(word[0]) > 5]
        if not words:
            return None
        word = self._random.choice(words)
        others = [other for other in self._by_ending[word[0][-3:]] if other[:3] != word[0][:3]]
        return line[: word.start()] + self._random.choice(others) + line[word.end() :] if others else None

    def negation(self, line: str) -> str | None:
        """The last verb that stands before a punctuation mark."""
        for word in reversed(list(_WORD.finditer(line))):
            if word[0] in NOT_NEGATED or line[word.end() : word.end() + 1] not in '.,"»”':
                continue
            for pattern, new in NEGATIONS[self._lang]:
                match = regex.fullmatch(pattern, word[0])
                if match and fold(verb := match.expand(new)) in self._real:
                    return line[: word.start()] + verb + line[word.end() :]
        return None

    def another_line(self, line: str) -> str | None:
        """The one of five that is nearest in length."""
        others = [other for other in self._random.sample(self._lines, 5) if other != line]
        return min(others, key=lambda other: abs(len(other) - len(line)))
