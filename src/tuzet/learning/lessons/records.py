"""The record of each pattern that the post-edits suggest, from trying it wherever it applies in them."""

from collections import Counter, defaultdict
from collections.abc import Container, Sequence
from typing import NamedTuple

from tuzet.languages.pack import Pack
from tuzet.learning.gate.objective import Objective
from tuzet.learning.lessons.extraction import extract_patterns, letter_patterns
from tuzet.learning.lessons.patterns import Lesson, Matcher, Pattern, parts_of
from tuzet.learning.memory import Pair
from tuzet.learning.tokens import is_word, keys
from tuzet.text.diff import TOKEN

MIN_SHARE = 0.15
"""A pattern that the post-editors followed at fewer of its places is not worth proposing."""
MIN_WORDS = 3
"""Letters must change alike in this many different words, or the pattern is only a word's."""


class _Outcome(NamedTuple):
    """What a pattern gained at one place of the pair at `row`."""

    row: int
    words: float
    gain: float


class Records:
    """Every pattern of `pairs`, tried on all of them.

    Args:
        pairs: The post-edits, sentence by sentence, as `index.sentence_pairs` gives them.
        pack: The language's tables, if it has any.
    """

    def __init__(self, pairs: Sequence[Pair], pack: Pack | None) -> None:
        self._sources = [frozenset(filter(is_word, keys(pair.src))) for pair in pairs]
        self._origins: dict[Pattern, dict[int, str]] = defaultdict(dict)
        """The rows that suggest each pattern, each with its word if the pattern is of letters."""
        for row, pair in enumerate(pairs):
            if pair.mt != pair.pe:
                self._extract(row, pair, pack)
        suggested = [pattern for pattern, origins in self._origins.items() if _recurs(pattern, origins)]
        matcher = Matcher(self._frequent(suggested, pairs, pack), pack)
        self._outcomes: dict[Pattern, list[_Outcome]] = defaultdict(list)
        for row, pair in enumerate(pairs):
            objective = Objective(pair.mt, pair.pe)
            for pattern, start, end, after in matcher.matches(pair.mt):
                words, characters = objective.gains(start, end, after)
                self._outcomes[pattern].append(_Outcome(row, words, words + characters))

    def _extract(self, row: int, pair: Pair, pack: Pack | None) -> None:
        patterns, respelt = extract_patterns(pair.mt, pair.pe, pack)
        for pattern in patterns:
            self._origins[pattern][row] = ""
        for before, after in sorted(respelt):
            for pattern in letter_patterns(before, after):
                self._origins[pattern][row] = before

    def _frequent(self, patterns: Sequence[Pattern], pairs: Sequence[Pair], pack: Pack | None) -> list[Pattern]:
        """The patterns that the post-editors followed at enough of their places to be worth trying everywhere.

        The bar is half of `MIN_SHARE`, since a pattern may reach that share once some rows are held out.
        """
        # Rewordings suggest thousands of patterns of letters that fit most words, so those are only counted.
        matcher = Matcher((pattern for pattern in patterns if pattern.kind != "letters"), pack)
        phrases = Counter(key for pair in pairs for key, *_ in matcher.phrases(pair.mt))
        longest = max((len(each.key) + len(each.after) for each in patterns if each.kind == "letters"), default=0)
        in_words = Counter(found.pattern for pair in pairs for found in matcher.terms(pair.mt))
        having: Counter[str] = Counter()
        for word, count in Counter(token for pair in pairs for token in TOKEN.findall(pair.mt)).items():
            for pattern, _ in matcher.in_word(word):
                in_words[pattern] += count
            for part in parts_of(word, longest):
                having[part] += count

        def places(pattern: Pattern) -> int:
            if pattern.kind == "letters":
                return having[pattern.key] - (having[pattern.result] if pattern.key in pattern.result else 0)
            return phrases[pattern.key] if pattern.kind == "phrase" else in_words[pattern]

        return [pattern for pattern in patterns if len(self._origins[pattern]) >= MIN_SHARE / 2 * places(pattern)]

    def lessons(self, held_out: Container[int] = (), only_theirs: bool = False) -> list[Lesson]:
        """The patterns with their records, the best first.

        Args:
            held_out: Rows to learn nothing from.
            only_theirs: Give only the patterns that apply in those rows, which is quicker.
        """
        found = []
        for pattern, outcomes in self._outcomes.items():
            kept = [outcome for outcome in outcomes if outcome.row not in held_out]
            if only_theirs and len(kept) == len(outcomes):
                continue
            origins = {row: word for row, word in self._origins[pattern].items() if row not in held_out}
            if _recurs(pattern, origins) and len(origins) >= MIN_SHARE * len(kept) and any(o.gain > 0 for o in kept):
                found.append(self._record(pattern, kept))
        return sorted(found, key=lambda each: (-each.expected_gain, each.kind, each.key, each.before, each.after))

    def _record(self, pattern: Pattern, outcomes: Sequence[_Outcome]) -> Lesson:
        # A change of letters or marks may mend only a part of a word. Any other helps only by writing a right word.
        is_partial = pattern.is_within_word or not any(map(str.isalnum, pattern.before + pattern.after))
        helped = [o for o in outcomes if o.gain > 0 and (o.words >= 0 if is_partial else o.words > 0)]
        sources = [source for outcome in helped if (source := self._sources[outcome.row])]
        return Lesson(
            **vars(pattern),
            helped=len(helped),
            harmed=sum(outcome.words < 0 for outcome in outcomes),
            places=len(outcomes),
            gain=round(sum(outcome.gain for outcome in outcomes), 1),
            cues=" ".join(sorted(frozenset.intersection(*sources))) if len(sources) > 1 else "",
        )


def _recurs(pattern: Pattern, origins: dict[int, str]) -> bool:
    """Whether enough pairs suggest a pattern. One is enough for a term, or for a word in the place of a word."""
    if pattern.kind == "letters":
        return len(set(origins.values())) >= MIN_WORDS
    word_for_word = pattern.key == pattern.before and all(
        len(text.split()) == 1 and is_word(text) for text in (pattern.before, pattern.after)
    )
    return len(origins) >= (1 if word_for_word or pattern.kind == "stem" else 2)
