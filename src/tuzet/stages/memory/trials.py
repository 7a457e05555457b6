"""Each suggested pattern, tried at every place where it applies in the pairs."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from rapidfuzz.distance import Indel, Levenshtein

from tuzet.languages.pack import Pack
from tuzet.stages.memory.extraction import extract_patterns, letter_patterns
from tuzet.stages.memory.patterns import Match, Matcher, Pattern
from tuzet.stages.memory.store import Pair
from tuzet.text.diff import TOKEN

# A pattern that the editors followed at fewer of its places than this is not worth trying.
MIN_SHARE = 0.12
# Letters must change alike in this many different words, or the pattern is only a word's.
MIN_WORDS = 3
NGRAM = 3


class Trial(NamedTuple):
    line: int
    words: float
    characters: float

    @property
    def gain(self) -> float:
        return self.words + self.characters


class Trials:
    def __init__(self, pairs: Sequence[Pair], pack: Pack | None) -> None:
        self.origins: dict[Pattern, list[int]] = defaultdict(list)
        """The lines that suggested each pattern."""
        words: dict[Pattern, set[str]] = defaultdict(set)
        for line, pair in enumerate(pairs):
            patterns, respelt = extract_patterns(pair.mt, pair.pe, pack) if pair.mt != pair.pe else (set(), set())
            for before, after in respelt:
                for pattern in letter_patterns(before, after):
                    words[pattern].add(before)
                    patterns.add(pattern)
            for pattern in patterns:
                self.origins[pattern].append(line)
        worthy = [
            pattern
            for pattern, lines in self.origins.items()
            if (
                len(words[pattern]) >= MIN_WORDS
                if pattern.kind == "letters"
                else len(lines) > 1 or is_word_for_word(pattern)
            )
        ]
        matcher = Matcher(self._followed(worthy, pairs, pack), pack)
        self.matches = [list(matcher.matches(pair.mt)) for pair in pairs]
        self.results: dict[Pattern, list[Trial]] = defaultdict(list)
        for line, (pair, matches) in enumerate(zip(pairs, self.matches, strict=True)):
            judge = Judge(pair)
            for match in matches:
                self.results[match.pattern].append(Trial(line, *judge.gain(match)))

    def _followed(self, patterns: Sequence[Pattern], pairs: Sequence[Pair], pack: Pack | None) -> list[Pattern]:
        matcher = Matcher(patterns, pack)
        phrases = Counter(key for pair in pairs for key, *_ in matcher.phrases(pair.mt))
        places: Counter[Pattern] = Counter()
        for word, count in Counter(token for pair in pairs for token in TOKEN.findall(pair.mt)).items():
            places.update(dict.fromkeys((pattern for pattern, _ in matcher.in_word(word)), count))
        return [
            pattern
            for pattern in patterns
            if len(self.origins[pattern])
            >= MIN_SHARE * (phrases[pattern.key] if pattern.kind == "phrase" else places[pattern])
        ]


def is_word_for_word(pattern: Pattern) -> bool:
    return pattern.key == pattern.before and all(
        len(text.split()) == 1 and text[0].isalnum() for text in (pattern.before, pattern.after)
    )


class Judge:
    """Quick stand-ins for what an edit gains in TER and in chrF++, both in words."""

    def __init__(self, pair: Pair) -> None:
        self._mt, self._wanted, self._letters = pair.mt, pair.pe.split(), "".join(pair.pe.split())
        self._sorted = sorted(self._wanted)
        self._errors = self.errors(pair.mt)
        self._known: dict[tuple[int, int, str], tuple[float, float]] = {}

    def errors(self, text: str) -> float:
        """TER lets words move, so it lies between the edit distance and the distance with the order ignored."""
        words = text.split()
        matched = (len(words) + len(self._wanted) - Indel.distance(sorted(words), self._sorted)) / 2
        return (Levenshtein.distance(words, self._wanted) + max(len(words), len(self._wanted)) - matched) / 2

    def gain(self, match: Match) -> tuple[float, float]:
        _, start, end, after = match
        if (start, end, after) not in self._known:
            head, tail = self._mt[:start], self._mt[end:]
            old, new = (self._fit(head[-NGRAM:] + middle + tail[:NGRAM]) for middle in (self._mt[start:end], after))
            self._known[start, end, after] = self._errors - self.errors(head + after + tail), (new - old) / 6
        return self._known[start, end, after]

    def _fit(self, text: str) -> float:
        """Character n-grams found in the post-edit, less a little for length: chrF weighs recall most."""
        text = "".join(text.split())
        return sum(text[at : at + NGRAM] in self._letters for at in range(len(text) - NGRAM + 1)) - 0.2 * len(text)
