"""Errors planted in human translations, to measure recall. This shares no code and no tables with the training data.

Each function gives a damaged line, or None if the line has no place for its error.
"""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

import regex

# How the last verb of a clause changes its polarity, in order of preference.
NEGATIONS: dict[str, list[tuple[str, str | dict[str, str]]]] = {
    "kk": [
        (r"(\w\w)[мбп][ае](ды|ді|ған|ген)", r"\1\2"),
        (r"(\w+[ае])(ды|ді)", {"а": "май", "е": "мей"}),
        (r"(\w+)ты", r"\1пады"),
        (r"(\w+)ті", r"\1педі"),
        (r"(\w+[лрйуы])ды", r"\1мады"),
        (r"(\w+[лрйуі])ді", r"\1меді"),
        (r"(\w\w+[лрйаы])ған", r"\1маған"),
        (r"(\w\w+[лрйеі])ген", r"\1меген"),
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
    """For `lines` in `lang`, which also lend their words."""

    def __init__(self, lines: Sequence[str], lang: str) -> None:
        self._lines, self._lang, self._random = lines, lang, Random(1)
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
                if match := regex.fullmatch(pattern, word[0]):
                    verb = match.expand(new) if isinstance(new, str) else match[1][:-1] + new[match[1][-1]] + match[2]
                    return line[: word.start()] + verb + line[word.end() :]
        return None

    def another_line(self, line: str) -> str | None:
        """The one of five that is nearest in length."""
        others = [other for other in self._random.sample(self._lines, 5) if other != line]
        return min(others, key=lambda other: abs(len(other) - len(line)))
